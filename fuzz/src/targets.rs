//! The targets for saves, positions, actions, and rules in TOML and JSON.

use bloodberets_core::bindings::parse_json;
use bloodberets_core::{AnyGame, Dice, ErrorKind, Result, Rules, Setup};
use serde_json::{Value, json};

use super::corpus::CORPUS;
use super::mutate::{Tape, checksum, scratch};
use super::play::{play, play_under, refused, reloads};

/// Mostly the save of a sample, with its start, its state and its checksum changed to agree: no
/// replay can then tell that it was edited.
pub fn save(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let mut save = tape.pick(&CORPUS.saves).clone();
    if save["start"].is_null() || tape.below(16) == 15 {
        CORPUS.donors.mutate(&mut save, tape);
    } else {
        let mut state = save["state"].take();
        CORPUS.donors.mutate(&mut state, tape);
        put_in_order(&mut state);
        save["checksum"] = checksum(&state).into();
        save["start"] = state.clone();
        save["state"] = state;
    }
    match AnyGame::load(&scratch(save.to_string(), tape)) {
        Ok(game) => drop(play(game, 40, tape)),
        Err(error) => return refused(&error, ErrorKind::Save),
    }
    true
}

/// Sets of units, and tables by unit, as a state writes them.
fn put_in_order(value: &mut Value) {
    let rank = |id: &str| match id.split_at_checked(1) {
        Some((side @ ("b" | "l"), rank)) => Some((side == "l", rank.parse::<u8>().ok()?)),
        _ => (id == "objective").then_some((true, u8::MAX)),
    };
    match value {
        Value::Array(ids) if ids.iter().all(|id| id.as_str().and_then(rank).is_some()) => {
            ids.sort_by_key(|id| id.as_str().and_then(rank));
            ids.dedup();
        }
        Value::Array(items) => items.iter_mut().for_each(put_in_order),
        Value::Object(fields) => {
            if fields.keys().all(|id| rank(id).is_some()) {
                let mut entries: Vec<_> = std::mem::take(fields).into_iter().collect();
                entries.sort_by_key(|(id, _)| rank(id));
                fields.extend(entries);
            }
            fields.values_mut().for_each(put_in_order);
        }
        _ => {}
    }
}

pub fn toml(input: &[u8]) -> bool {
    // TOML has no null, and a document that holds one is then not TOML at all.
    rules(input, |data| toml::to_string(data).unwrap_or(data.to_string()), Rules::from_toml)
}

pub fn json(input: &[u8]) -> bool {
    rules(input, Value::to_string, Rules::from_json)
}

/// Changed rules, and then a game and some odds under them.
fn rules(input: &[u8], write: fn(&Value) -> String, read: fn(&str) -> Result<Rules>) -> bool {
    let tape = &mut Tape(input);
    let (text, mission) = match tape.document() {
        Some(document) => (String::from_utf8_lossy(document).into_owned(), None),
        None => {
            let sound = tape.pick(&CORPUS.rules);
            let mut data = sound.data().clone();
            CORPUS.donors.mutate(&mut data, tape);
            data["system"] = sound.system().into();
            (scratch(write(&data), tape), sound.missions().next())
        }
    };
    let rules = match read(&text) {
        Ok(rules) => rules,
        Err(error) => return refused(&error, ErrorKind::Rules),
    };
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
    assert_eq!(read(&write(&parse_json(&rules.to_json()).unwrap())).as_ref(), Ok(&rules));
    play_under(&rules, mission, tape);
    true
}

/// A changed position, and then its game.
pub fn position(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let (rules, mut position) = tape.pick(&CORPUS.positions).clone();
    CORPUS.donors.mutate(&mut position, tape);
    let Ok(position) = parse_json(&scratch(position.to_string(), tape)) else { return false };
    let dice = *tape.pick(&[Dice::Seeded, Dice::Supplied]);
    match Setup::position(position).rules(&rules).dice(dice).start_any() {
        Ok(game) => reloads(&play(game, 80, tape)),
        Err(error) => return refused(&error, ErrorKind::Rules),
    }
    true
}

/// A changed action is taken, or else changes nothing.
pub fn action(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let mut game = tape.pick(&CORPUS.games).clone();
    let legal = game.legal_actions();
    let before = game.checksum();
    let legal = legal.as_array().unwrap();
    let mut action = tape.pick(if tape.0.len() % 2 == 0 { legal } else { &CORPUS.actions }).clone();
    if action["type"] == "step" && tape.below(2) == 1 {
        let [to, path] =
            [json!({"to": action["to"]}), json!({"path": [action["to"], action["to"]]})];
        action = tape.pick(&[to, path]).clone();
        action["type"] = "move".into();
        action["facing"] = "n".into();
    }
    CORPUS.donors.mutate(&mut action, tape);
    let Ok(action) = parse_json(&scratch(action.to_string(), tape)) else { return false };
    drop(game.odds(&action));
    for viewer in game.sides() {
        for kind in ["check", "describe"] {
            drop(game.query(
                &json!({"type": kind, "action": action, "viewer": viewer, "language": "fr"}),
            ));
        }
        drop(game.query(&json!({"type": "reachable", "after": action, "viewer": viewer})));
    }
    match game.apply(&action) {
        Ok(_) => reloads(&game),
        Err(error) => {
            assert!(!legal.contains(&action) && game.checksum() == before);
            return refused(&error, ErrorKind::IllegalAction);
        }
    }
    true
}
