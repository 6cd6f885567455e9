//! The target for missions: it writes one, with terrain, goals and abilities, and plays it.

use bloodberets_core::{ErrorKind, Result, Rules};
use serde_json::{Value, json};

use super::abilities;
use super::corpus::CORPUS;
use super::mutate::Tape;
use super::play::{play_under, refused};

/// The id of the mission that is written.
pub const MISSION: &str = "written";

const SIGNS: &[u8] = b"...........tJr#D~^";
const AREAS: [&str; 3] = ["first", "second", "middle"];

/// Rules with abilities and a mission of their own. Many are rightly refused.
pub fn rules(input: &[u8]) -> Result<Rules> {
    write(&mut Tape(input))
}

pub(crate) fn mission(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    match write(tape) {
        Ok(rules) => play_under(&rules, Some(MISSION), tape),
        Err(error) => return refused(&error, ErrorKind::Rules),
    }
    true
}

fn write(tape: &mut Tape<'_>) -> Result<Rules> {
    let words = tape.pick(&abilities::GAMES);
    let (base, mut changes) = match words.system {
        "alkemy" => ("bornes_jins", on_the_table(tape)),
        _ if tape.below(4) == 3 => ("ambush", on_tiles(tape)),
        _ => ("descent", on_a_map(tape)),
    };
    let Value::Object(abilities) = abilities::written(words, tape) else { unreachable!() };
    changes.as_object_mut().unwrap().extend(abilities);
    CORPUS.rules.iter().find(|it| it.missions().eq([base])).unwrap().tweak(&changes)
}

fn on_a_map(tape: &mut Tape<'_>) -> Value {
    let [width, height] = [8 + tape.below(10), 4 + tape.below(6)];
    // The edges stay clear, to deploy on.
    let mut sign = |x| if x < 2 || x >= width - 2 { '.' } else { char::from(*tape.pick(SIGNS)) };
    let map: Vec<String> = (0..height).map(|_| (0..width).map(&mut sign).collect()).collect();
    let mut force = |profiles: [&'static str; 2]| -> Vec<_> {
        (0..2 + tape.below(4)).map(|_| *tape.pick(&profiles)).collect()
    };
    let (berets, legion) = (force(["trooper", "sergeant"]), force(["legionnaire", "nepharite"]));
    let mut mission = ending(["berets", "legion"], ["b", "l"], tape);
    mission["map"] = map.into();
    mission["berets"] = berets.into();
    mission["legion"] = legion.into();
    mission["deploy"] = json!({"berets": "first", "legion": "second"});
    mission["areas"] = json!({
        "first": [[0, 0], [1, height - 1]],
        "second": [[width - 2, 0], [width - 1, height - 1]],
        "middle": [[3, 1], [width - 3, 2]],
    });
    mission["points_to_win"] = (2 + tape.below(12)).into();
    json!({
        "terrains.own": terrain("~", tape),
        "terrains.other": terrain("^", tape),
        format!("missions.{MISSION}"): mission,
    })
}

fn terrain(sign: &str, tape: &mut Tape<'_>) -> Value {
    let abilities = tape.pick(&[None, None, Some("a"), Some("e"), Some("dive")]).as_slice();
    json!({
        "sign": sign,
        "cost": tape.pick(&[json!(1), json!(2), json!(5), json!(99), json!("action")]),
        "cover": tape.pick(&["none", "veiled", "light", "hard"]),
        "screens": tape.below(4) == 3,
        "abilities": abilities,
    })
}

fn on_tiles(tape: &mut Tape<'_>) -> Value {
    let mut mission = ending(["berets", "legion"], ["b", "l"], tape);
    mission["base"] = "ambush".into();
    mission["areas"] = json!({
        "first": [[0, 0], [7, 11]],
        "second": [[16, 24], [23, 35]],
        "middle": [[10, 16], [13, 19]],
    });
    json!({format!("missions.{MISSION}"): mission})
}

fn on_the_table(tape: &mut Tape<'_>) -> Value {
    let mut mission = ending(["south", "north"], ["s", "n"], tape);
    mission["base"] = "bornes_jins".into();
    mission["markers"] = json!([[4 + tape.below(4), 12], [16 + tape.below(4), 12]]);
    mission["points"] = json!({"to_win": 2 + tape.below(8), "most": 12});
    mission["areas"] = json!({
        "first": [[0, 18], [24, 24]],
        "second": [[0, 0], [24, 6]],
        "middle": [[8, 9], [16, 15]],
    });
    json!({format!("missions.{MISSION}"): mission})
}

/// The fields that say how a mission ends. `letters` start the ids of each side's units.
fn ending(sides: [&str; 2], letters: [&str; 2], tape: &mut Tape<'_>) -> Value {
    let turn_limit = 2 + tape.below(4);
    let goal = |_| {
        let side = tape.below(2);
        let [own, enemy] =
            [side, 1 - side].map(|it| format!("{}{}", letters[it], 1 + tape.below(2)));
        let mut goal = match tape.below(5) {
            0 => json!({"kill": enemy}),
            1 => json!({"reach": tape.pick(&[AREAS[1 - side], "middle"]), "unit": own}),
            2 => json!({"hold": tape.pick(&AREAS)}),
            3 => json!({"survive": 2 + tape.below(turn_limit - 1), "unit": own}),
            _ => json!({"when": condition(&own, &enemy, tape)}),
        };
        goal["side"] = sides[side].into();
        if tape.below(4) > 0 {
            goal["points"] = (1 + tape.below(3)).into();
        }
        goal
    };
    let goals: Value = (0..4).map(goal).collect();
    json!({
        "goals": goals,
        "turn_limit": turn_limit,
        "no_fighters": tape.pick(&["loss", "draw", "play_on"]),
        "at_limit": tape.pick(&["points", "draw", sides[0], sides[1]]),
    })
}

fn condition(own: &str, enemy: &str, tape: &mut Tape<'_>) -> String {
    let mut part = || match tape.below(7) {
        0 => format!("not {enemy}.alive"),
        1 => format!("{enemy}.wounds < {enemy}.max_wounds"),
        2 => format!("distance({own}, {enemy}) <= {}", tape.below(5)),
        3 => format!("inside({own}, middle)"),
        4 => format!("has({enemy}, {})", tape.pick(&["a", "b", "c"])),
        5 => "points(own) > points(enemy)".to_owned(),
        _ => format!("fighters(enemy, {}) == 0", tape.pick(&AREAS)),
    };
    let parts = [part(), part()];
    parts.join(*tape.pick(&[" and ", " or "]))
}
