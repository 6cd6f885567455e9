//! The targets for maps from Tiled.

use bloodberets_core::{ErrorKind, Setup, read_map};
use serde_json::{Value, json};

use super::mutate::{Donors, Tape, scratch};
use super::play::{play, refused};
use super::tables::damaged;

const TMX: &str = include_str!("../../tests/maps/crypt.tmx");
const TMJ: &str = include_str!("../../tests/maps/crypt.tmj");

pub fn tmx(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let file = tape.document().map_or_else(|| damaged(TMX.into(), tape), Vec::from);
    read("tmx", &file, tape)
}

pub fn tmj(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    if let Some(file) = tape.document() {
        return read("tmj", file, tape);
    }
    let mut map: Value = serde_json::from_str(TMJ).unwrap();
    let mut donors = Donors::default();
    donors.learn(&map);
    let chunk = json!({"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 2]});
    donors.learn(&json!({
        "infinite": true, "orientation": "isometric", "rotation": 45, "compression": "zstd",
        "layers": [{"type": "tilelayer", "chunks": [chunk], "offsetx": 9}],
    }));
    donors.mutate(&mut map, tape);
    read("tmj", scratch(map.to_string(), tape).as_bytes(), tape)
}

/// What is read must be a map that plays, with its areas on it.
fn read(extension: &str, file: &[u8], tape: &mut Tape<'_>) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map").with_extension(extension);
    std::fs::write(&path, file).unwrap();
    let found = match read_map(&path, [("Walls", 'J'), ("bush", 't'), ("3", 'r')]) {
        Ok(found) => found,
        Err(error) => return refused(&error, ErrorKind::Rules),
    };
    for &[x, y] in found.areas.values().flatten() {
        assert!((x as usize) < found.map[y as usize].len());
    }
    let position = json!({"map": found.map, "figures": [{"id": "b4", "at": [0, 0]}]});
    play(Setup::position(position).start_any().unwrap(), 5, tape);
    true
}
