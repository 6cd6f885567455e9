//! The targets for rules in CSV files and workbooks.

use std::io::{Cursor, Read, Write};
use std::sync::LazyLock;

use bloodberets_core::{ErrorKind, Rules};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::mutate::Tape;
use super::play::{play_under, refused};

/// What is put in place of a word, or beside it. They are parted by `~`.
const SPLINTERS: &[u8] = b",~;~\t~\"~\n~\r~\0~\xff\xfe~\xc3~[[~{~#~.~'=~-1~0~1~36~99~1e999~4294967296~\
    999999999999999999999999999999~XFD1048577~ZZZZZZZZ1~id~name~base~key,value\n~system~none~trooper~\
    equipment.b1~<c>~</row>~<f/>~ t=\"s\"~ t=\"e\"~&#0;~_xD800_~";

const FRENCH: &str = "Profils\n\nNom;TIR;ARM;base\nSoldat;9;8,0;\nV\u{e9}t\u{e9}ran;10;;soldat\n";

static CSV: LazyLock<Vec<Vec<u8>>> =
    LazyLock::new(|| built_in("csv").chain([FRENCH.into()]).collect());
static XLSX: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| built_in("xlsx").collect());

// The engine writes neither of these.
const ODS: &[u8] = include_bytes!("../../tests/fixtures/1-goals/rules/house.ods");
const XLS: &[u8] = include_bytes!("../../tests/fixtures/1-goals/rules/house.xls");

fn built_in(extension: &str) -> impl Iterator<Item = Vec<u8>> {
    ["blood_berets", "alkemy"].into_iter().map(move |system| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rules").with_extension(extension);
        Rules::new(system).unwrap().save(&path).unwrap();
        std::fs::read(path).unwrap()
    })
}

pub fn csv(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let file = tape.document().map_or_else(|| damaged(tape.pick(&CSV).clone(), tape), Vec::from);
    read("csv", &file, tape)
}

/// Mostly one part of a workbook is damaged, and the archive is sound. A document is its first
/// sheet.
pub fn xlsx(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let file = match tape.document() {
        Some(sheet) => repacked(&XLSX[0], "sheet1.", |_| sheet.to_vec()),
        None if tape.below(8) == 7 => damaged(tape.pick(&XLSX).clone(), tape),
        None => {
            let sheet = format!("sheet{}.", 1 + tape.below(6));
            let part = *tape.pick(&[&sheet, &sheet, "Strings", "styles", "workbook.xml", ".rels"]);
            repacked(&tape.pick(&XLSX)[..], part, |old| damaged(old, tape))
        }
    };
    read("xlsx", &file, tape)
}

pub fn ods(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let file = match tape.below(8) {
        7 => damaged(ODS.to_vec(), tape),
        6 => repacked(ODS, "manifest", |old| damaged(old, tape)),
        _ => repacked(ODS, "content", |old| damaged(old, tape)),
    };
    read("ods", &file, tape)
}

/// Its records have lengths, so bytes are mostly changed in place.
pub fn xls(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let mut file = XLS.to_vec();
    let in_use: Vec<usize> = (1..file.len()).filter(|&at| file[at - 1] != file[at]).collect();
    for _ in 0..*tape.pick(&[1, 2, 4, 16]) {
        let at = *tape.pick(&in_use);
        let any = tape.below(256) as u8;
        file[at] = *tape.pick(&[any, any, 0, 0xff, file[at].wrapping_add(1)]);
    }
    let file = if tape.below(16) == 15 { damaged(file, tape) } else { file };
    read("xls", &file, tape)
}

/// The workbook, with each part whose name holds `part` changed.
fn repacked(workbook: &[u8], part: &str, mut change: impl FnMut(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let mut old = ZipArchive::new(Cursor::new(workbook)).unwrap();
    let mut new = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..old.len() {
        let mut file = old.by_index(index).unwrap();
        let name = String::from_utf8_lossy(file.name_raw()).into_owned();
        if name.contains(part) {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes).unwrap();
            new.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            new.write_all(&change(bytes)).unwrap();
        } else {
            new.raw_copy_file(file).unwrap();
        }
    }
    new.finish().unwrap().into_inner()
}

/// Some words of a file, changed, moved or cut.
pub fn damaged(mut bytes: Vec<u8>, tape: &mut Tape<'_>) -> Vec<u8> {
    let splinters: Vec<_> = SPLINTERS.split(|&byte| byte == b'~').collect();
    for _ in 0..*tape.pick(&[1, 1, 2, 8]) {
        let mut word = || {
            let start = tape.below(bytes.len());
            start..start + bytes[start..].iter().take_while(|b| b.is_ascii_alphanumeric()).count()
        };
        let (word, other) = (word(), word());
        let run = |start: usize, length| start..bytes.len().min(start + length);
        let (old, new) = match tape.below(6) {
            0 => (word, tape.pick(&splinters).to_vec()),
            1 => (run(word.end, 0), tape.pick(&splinters).to_vec()),
            2 => (word, bytes[other].to_vec()),
            3 => (run(word.start, 0), bytes[run(other.start, tape.below(200))].to_vec()),
            4 => (run(word.start, *tape.pick(&[1, 20, 1 << 20])), Vec::new()),
            _ => (run(word.end, 1), vec![tape.below(256) as u8]),
        };
        bytes.splice(old, new);
    }
    bytes
}

/// Rules that are read must come back the same from a file, and must play.
fn read(extension: &str, file: &[u8], tape: &mut Tape<'_>) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rules").with_extension(extension);
    std::fs::write(&path, file).unwrap();
    let rules = match Rules::load(&path) {
        Ok(rules) => rules,
        Err(error) => {
            assert!(error.to_string().starts_with(path.to_str().unwrap()), "{error}");
            assert!(error.to_string().chars().count() < 1000, "{error}");
            return refused(&error, ErrorKind::Rules);
        }
    };
    // This takes far longer than reading, so most inputs are spared it.
    let is_thorough = tape.document().is_some() || tape.below(8) == 7;
    if is_thorough && rules != Rules::new(rules.system()).unwrap() {
        let path = if extension == "csv" { path } else { path.with_extension("xlsx") };
        rules.save(&path).unwrap();
        assert_eq!(Rules::load(&path).unwrap().diff(&rules), []);
        play_under(&rules, None, tape);
    }
    true
}
