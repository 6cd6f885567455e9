//! Whatever reads outside input either refuses it, or gives a game that plays. Each target returns
//! whether its input was accepted.

use bloodberets_core::{Agent, AnyGame, Dice, ErrorKind, Rules, Setup, parse_json};
use serde_json::{Value, json};

use super::corpus::CORPUS;
use super::mutate::{Tape, scratch};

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
        let fold = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let checksum = state.to_string().bytes().fold(0xcbf2_9ce4_8422_2325, fold);
        save["checksum"] = format!("{checksum:016x}").into();
        (save["start"], save["state"]) = (state.clone(), state);
    }
    match AnyGame::load(&scratch(save.to_string(), tape)) {
        Ok(game) => drop(play(game, 40, tape)),
        Err(error) => return refused(error.kind(), ErrorKind::Save),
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

/// Changed rules, as JSON or as TOML, and then a game and some odds under them.
pub fn rules(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let sound = tape.pick(&CORPUS.rules);
    let mut data = sound.data().clone();
    CORPUS.donors.mutate(&mut data, tape);
    data["system"] = sound.system().into();
    let read = match toml::to_string(&data) {
        Ok(toml) if tape.below(2) == 1 => Rules::from_toml(&scratch(toml, tape)),
        _ => Rules::from_json(&scratch(data.to_string(), tape)),
    };
    let rules = match read {
        Ok(rules) => rules,
        Err(error) => return refused(error.kind(), ErrorKind::Rules),
    };
    assert_eq!(Rules::from_toml(&rules.to_toml()).as_ref(), Ok(&rules));
    let profiles: Vec<_> = rules.data()["profiles"].as_object().unwrap().keys().collect();
    let question = json!({"attacker": tape.pick(&profiles), "defender": tape.pick(&profiles)});
    drop(rules.odds(&question));
    if let Some(mission) = sound.missions().find(|&id| rules.missions().any(|own| own == id)) {
        let setup = Setup::mission(mission).rules(&rules).seed(tape.below(64) as u64);
        let setup = if tape.below(4) > 0 { setup.quick() } else { setup };
        reloads(&play(setup.start_any().unwrap(), 250, tape));
    }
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
        Err(error) => return refused(error.kind(), ErrorKind::Rules),
    }
    true
}

/// A changed action is taken, or else changes nothing.
pub fn action(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let mut game = tape.pick(&CORPUS.games).clone();
    let (legal, before) = (game.legal_actions(), game.checksum());
    let legal = legal.as_array().unwrap();
    let mut action = tape.pick(if tape.0.len() % 2 == 0 { legal } else { &CORPUS.actions }).clone();
    if action["type"] == "step" && tape.below(2) == 1 {
        let [to, path] =
            [json!({"to": action["to"]}), json!({"path": [action["to"], action["to"]]})];
        action = tape.pick(&[to, path]).clone();
        (action["type"], action["facing"]) = ("move".into(), "n".into());
    }
    CORPUS.donors.mutate(&mut action, tape);
    let Ok(action) = parse_json(&scratch(action.to_string(), tape)) else { return false };
    drop(game.odds(&action));
    match game.apply(&action) {
        Ok(_) => reloads(&game),
        Err(error) => {
            assert!(!legal.contains(&action) && game.checksum() == before);
            return refused(error.kind(), ErrorKind::IllegalAction);
        }
    }
    true
}

fn refused(kind: ErrorKind, expected: ErrorKind) -> bool {
    assert_eq!(kind, expected);
    false
}

fn reloads(game: &AnyGame) {
    assert_eq!(AnyGame::load(&game.save()).unwrap().checksum(), game.checksum());
}

/// Plays on, and asks on the way for all that a host can ask for.
fn play(mut game: AnyGame, steps: usize, tape: &mut Tape<'_>) -> AnyGame {
    let [first, second] = game.sides();
    let seed = tape.below(1 << 16) as u64;
    let agent = |name| Agent::new(name, seed).unwrap().with_budget(2).unwrap();
    let mut agents = ["scripted", "scripted", "random", "sara"].map(agent);
    for step in 0..steps {
        let mut ids = Vec::new();
        game.legal_ids(|id| ids.push(id));
        assert_eq!(ids.is_empty(), game.outcome().is_some(), "{}", game.save());
        if step % 32 == 0 {
            for viewer in [first, second] {
                drop((game.board(viewer), game.observe(viewer), game.reachable()));
                drop(game.sample(viewer, seed).unwrap().board("referee"));
            }
            drop(game.clone().undo());
        }
        let noise = (seed + step as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15) as usize >> 20;
        match game.to_act() {
            None => break,
            Some("dice") => game.apply_id(ids[(noise + tape.below(20)) % ids.len()]).unwrap(),
            Some(_) if step == 0 && seed % 16 == 15 => game.play(&mut agent("search"), 1).unwrap(),
            Some(_) => {
                let action = game.choose(&mut agents[(noise + tape.below(4)) % 4]).unwrap();
                if step < 3 {
                    drop(game.odds(&action));
                }
                game.apply(&action).unwrap();
            }
        }
    }
    drop(game.events("referee", 0));
    game
}
