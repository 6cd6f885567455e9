//! The zip archive that a workbook is. The sizes that it states are not trusted.

use std::fmt::Display;
use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::engine::Fault;
use crate::engine::error::shorten;
use crate::engine::limits::too_large;

/// The most bytes that the sheets, texts and styles of a workbook may unpack to.
const MAX_UNPACKED: u64 = 8 << 20;
const MAX_PARTS: usize = 1000;

/// A file of the archive: its name, and what it holds.
pub(super) type Part = (String, Vec<u8>);

/// A workbook that cannot be read as the `kind` that its name says.
pub(super) fn damaged(kind: &str, cause: impl Display) -> Fault {
    let cause = shorten(&cause.to_string());
    let advice =
        format!("not a readable {kind} workbook; save it again as .{kind}, with no password");
    Fault { code: "malformed", ..Fault::at("", format_args!("{advice} ({cause})")) }
}

/// The parts whose names hold one of the `wanted` words.
pub(super) fn unpack(bytes: &[u8], kind: &str, wanted: &[&str]) -> Result<Vec<Part>, Fault> {
    let mut packed = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(kind, error))?;
    if packed.len() > MAX_PARTS {
        return Err(too_large("", format_args!("{MAX_PARTS} parts in a workbook")));
    }
    let mut parts = Vec::new();
    let mut room = MAX_UNPACKED;
    for index in 0..packed.len() {
        let part = packed.by_index(index).map_err(|error| damaged(kind, error))?;
        let name = String::from_utf8_lossy(part.name_raw()).into_owned();
        if wanted.iter().any(|word| name.to_lowercase().contains(word)) {
            let mut held = Vec::new();
            let size = part.take(room + 1).read_to_end(&mut held).map_err(|e| damaged(kind, e))?;
            room = room.checked_sub(size as u64).ok_or_else(|| {
                too_large("", format_args!("{} MiB for a workbook, unpacked", MAX_UNPACKED >> 20))
            })?;
            parts.push((name, held));
        }
    }
    Ok(parts)
}

/// An archive of these parts, without compression.
pub(super) fn pack(parts: &[Part]) -> zip::result::ZipResult<Cursor<Vec<u8>>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, held) in parts {
        archive.start_file(name, stored)?;
        archive.write_all(held)?;
    }
    let mut archive = archive.finish()?;
    archive.set_position(0);
    Ok(archive)
}

/// Whether the bytes are an archive, and if so whether it is OpenDocument's.
pub(super) fn is_open_document(bytes: &[u8]) -> Option<bool> {
    // An .xls file may carry an archive within it, for its theme.
    let archive = ZipArchive::new(Cursor::new(bytes)).ok().filter(|it| it.offset() == 0)?;
    Some(archive.index_for_name("content.xml").is_some())
}
