//! A save opens anywhere, and a damaged one is refused with the reason.

use bloodberets_core::{Agent, AnyGame, ErrorKind, Setup};
use serde_json::{Value, json};

use crate::table::{field_under, rules};

/// A seeded game, some way in.
fn under_way() -> AnyGame {
    let mut game = Setup::mission("ambush").seed(u64::MAX).quick_setup().start_any().unwrap();
    let mut agent = Agent::new("scripted", 1).unwrap();
    for _ in 0..12 {
        agent.play_any(&mut game, usize::MAX).unwrap();
    }
    game
}

fn edited(game: &AnyGame, edit: impl FnOnce(&mut Value)) -> String {
    let mut save = serde_json::from_str(&game.save()).unwrap();
    edit(&mut save);
    save.to_string()
}

#[track_caller]
fn refusal(save: &str) -> (&'static str, String) {
    let error = AnyGame::load(save).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Save, "{error}");
    (error.code(), error.to_string())
}

#[test]
fn a_save_holds_its_changed_rules() {
    let changes = json!({"profiles.sniper": {"base": "trooper", "shooting": 15}});
    let table = field_under(changes.clone(), "b4 0,0 e profile=sniper; l3 6,0 w")
        .after("attack l3 invader");
    let loaded = AnyGame::load(&table.game.save()).unwrap();
    assert_eq!(loaded.pending_roll().unwrap().need, Some(15));
    assert_eq!(*loaded.rules(), rules(changes));
}

#[test]
fn a_save_survives_a_host_that_has_only_floats() {
    fn floats(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.as_f64().into(),
            Value::Array(items) => items.iter_mut().for_each(floats),
            Value::Object(fields) => fields.values_mut().for_each(floats),
            _ => {}
        }
    }
    let game = under_way();
    assert_eq!(AnyGame::load(&edited(&game, floats)).unwrap().save(), game.save());
    let sorted = edited(&game, Value::sort_all_objects);
    assert_eq!(AnyGame::load(&sorted).unwrap().checksum(), game.checksum());
}

#[test]
fn a_loaded_game_replays_one_action_at_a_time() {
    let game = AnyGame::load(&under_way().save()).unwrap();
    let mut replay = game.rewind(0).unwrap();
    let history = crate::table::list(game.history());
    for (done, action) in history.iter().enumerate() {
        assert_eq!(replay.checksum(), game.rewind(done).unwrap().checksum());
        replay.apply(action).unwrap();
    }
    assert_eq!(replay.events("referee", 0), game.events("referee", 0));
    assert_eq!(game.rewind(history.len() + 1).unwrap_err().code(), "out_of_range");
}

#[test]
fn a_save_cut_short_says_so() {
    let save = under_way().save();
    for end in (0..save.len()).step_by(97).chain([save.len() - 1]) {
        let (code, message) = refusal(&save[..end]);
        assert!(code == "truncated" && message.starts_with("the save is cut short"), "{message}");
    }
}

#[test]
fn a_save_from_a_newer_format_says_so() {
    let save = edited(&under_way(), |save| *save = json!({"format": 2, "all": "else has changed"}));
    assert_eq!(refusal(&save).0, "newer_format");
}

#[test]
fn what_is_no_save_is_malformed() {
    let game = under_way();
    let damaged = [
        edited(&game, |save| save["seed"] = json!(-1)),
        edited(&game, |save| save["system"] = json!("chess")),
        edited(&game, |save| drop(save.as_object_mut().unwrap().remove("faces"))),
    ];
    for text in ["[]", "{}", "null", "saved game", &"[".repeat(5000)]
        .into_iter()
        .chain(damaged.iter().map(String::as_str))
    {
        assert_eq!(refusal(text).0, "malformed");
    }
}

#[test]
fn a_save_edited_into_an_impossible_game_says_what_is_wrong() {
    let game = under_way();
    for (pointer, value, cause) in [
        ("/state/table/figures/l1/wounds", json!(9), "l1 has 9 of 3 wounds"),
        ("/state/table/frames", json!([]), "nothing is under way"),
        ("/state/table/turn", json!(0), "does not match its checksum"),
        ("/state/chart/pieces/0", json!(null), "a tile is missing"),
        ("/actions/0", json!({"type": "end"}), "action 0"),
        ("/actions", json!([]), "do not lead to its state"),
        ("/faces/0", json!(21), "no die has a face 21"),
        ("/rules/profiles/trooper/wounds", json!(0), "profiles.trooper.wounds"),
        ("/source/mission", json!("picnic"), "unknown mission picnic"),
    ] {
        let (code, message) =
            refusal(&edited(&game, |save| *save.pointer_mut(pointer).unwrap() = value));
        assert!(code == "impossible" && message.contains(cause), "{pointer}: {message}");
    }
}

#[test]
fn an_edited_sample_is_refused_before_the_rules_can_trip_over_it() {
    let table = crate::table::field("b4 0,0 e; l3 6,0 w; objective 3,3 n");
    let sample = table.game.sample("referee", 0).unwrap();
    for (pointer, value) in [
        ("/start/table/frames/1/figure/last", json!("shut_out")),
        ("/start/table/frames/1", json!({"approach": {"unit": "objective", "slots": [1, 0]}})),
    ] {
        let save = edited(&sample, |save| *save.pointer_mut(pointer).unwrap() = value);
        assert!(refusal(&save).1.contains("cannot be carried out"), "{pointer}");
    }
}

#[test]
fn a_save_never_opens_without_its_history() {
    let game = under_way();
    let renumbered = edited(&game, |save| save["revision"] = json!(0));
    assert_eq!(AnyGame::load(&renumbered).unwrap().history(), game.history());
    let broken = edited(&game, |save| {
        save["revision"] = json!(0);
        save["actions"][0] = json!({"type": "end"});
    });
    assert_eq!(refusal(&broken).0, "impossible");
}
