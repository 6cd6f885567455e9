//! The missions that an evaluation is fitted on: the built-in ones under other numbers, and many made
//! up by chance, so that it learns what holds of a user's missions too.

use bloodberets_core::Rules;
use serde_json::{Value, json};

use crate::{Chance, Result};

pub const BERETS: [&str; 5] = ["descent", "ambush", "lightning", "canyon", "dreadnought"];
pub const ALKEMY: [&str; 3] = ["kourat_qadam", "sous_controle", "bornes_jins"];

pub struct Drill {
    pub rules: Rules,
    pub mission: &'static str,
}

pub fn of_berets(chance: &mut Chance) -> Result<Drill> {
    let mut rules = Rules::default();
    let is_on_map = chance.below(3) == 0;
    if is_on_map || chance.below(2) == 0 {
        let mut changes = json!({});
        for profile in ["trooper", "specialist", "nepharite", "necromutant", "legionnaire"] {
            for statistic in ["melee", "shooting", "armour"] {
                let key = format!("profiles.{profile}.{statistic}");
                let usual = rules.get(&key)?.as_i64().ok_or("a statistic is a number")?;
                changes[key] = (usual + chance.between(-2, 3)).max(1).into();
            }
        }
        rules = rules.tweak(&changes)?;
    }
    if !is_on_map {
        return Ok(Drill { rules, mission: chance.pick(&BERETS) });
    }
    Ok(Drill {
        rules: rules.tweak(&json!({"missions.drill": on_a_map(chance)}))?,
        mission: "drill",
    })
}

fn on_a_map(chance: &mut Chance) -> Value {
    let [width, height] = [chance.between(16, 32), chance.between(9, 18)];
    let clutter = chance.between(5, 30) as usize;
    let mut sign = |x| match (3..width - 3).contains(&x) && chance.below(100) < clutter {
        true => chance.pick(&['t', 't', 'J', 'r', '#', '#']),
        false => '.',
    };
    let map: Vec<String> = (0..height).map(|_| (0..width).map(&mut sign).collect()).collect();
    let mut force = |leader, others: &[&'static str], least, most| {
        let count = chance.between(least, most);
        [leader].into_iter().chain((0..count).map(|_| chance.pick(others))).collect::<Vec<_>>()
    };
    let berets = force("sergeant", &["trooper"], 2, 7);
    let legion = force("nepharite", &["necromutant", "legionnaire", "legionnaire"], 2, 11);
    let [x, y] = [chance.between(width / 3, 2 * width / 3), chance.between(0, height - 4)];
    let mut mission = json!({
        "map": map,
        "berets": berets,
        "legion": legion,
        "equipment": {"b2": [chance.pick(&["flamer", "autocannon"])]},
        "areas": {
            "berets": [[0, 0], [2, height - 1]],
            "legion": [[width - 3, 0], [width - 1, height - 1]],
            "middle": [[x - 1, y], [x + 1, y + 3]],
        },
        "deploy": {"berets": "berets", "legion": "legion"},
        "turn_limit": chance.between(6, 14),
    });
    set_goals(&mut mission, chance);
    mission
}

fn set_goals(mission: &mut Value, chance: &mut Chance) {
    let mut sides = [("berets", "b1"), ("legion", "l1")];
    sides.rotate_left(chance.below(2));
    let [(side, leader), (enemy, their_leader)] = sides;
    let deadline = chance.between(3, 7);
    mission["goals"] = match chance.below(6) {
        0 => json!([
            {"side": side, "kill": their_leader},
            {"side": enemy, "survive": deadline, "unit": their_leader},
        ]),
        1 => json!([
            {"side": side, "reach": enemy, "unit": leader},
            {"side": enemy, "kill": leader},
            {"side": enemy, "survive": deadline + 2},
        ]),
        2 => json!([{"side": side, "hold": enemy}, {"side": enemy, "survive": deadline}]),
        3 => json!([{"side": side, "kill": their_leader}, {"side": enemy, "kill": leader}]),
        _ => {
            mission["points_to_win"] = chance.between(2, 5).into();
            json!([
                {"side": side, "hold": "middle", "points": 1},
                {"side": enemy, "hold": chance.pick(&["middle", side]), "points": 1},
                {"side": side, "kill": their_leader, "points": chance.between(1, 3)},
            ])
        }
    };
}

pub fn of_alkemy(chance: &mut Chance) -> Result<Drill> {
    let mission = chance.pick(&[ALKEMY[0], ALKEMY[0], ALKEMY[1], ALKEMY[1], ALKEMY[2]]);
    let mut drill = json!({"base": mission});
    if chance.below(2) == 0 {
        for side in ["south", "north"] {
            drill[side] = chance.pick(&["caravan", "wreckers"]).into();
        }
    }
    if mission == "bornes_jins" && chance.below(2) == 0 {
        let of_both = |goal: fn(&str, &str) -> Value| [goal("south", "n1"), goal("north", "s1")];
        let holds = of_both(|side, _| json!({"side": side, "hold": "middle", "points": 1}));
        let kills = of_both(|side, hero| json!({"side": side, "kill": hero, "points": 2}));
        let x = chance.between(2, 16);
        drill["markers"] = json!([]);
        drill["abilities"] = json!([]);
        drill["areas"] = json!({"middle": [[x, 9], [x + 6, 15]]});
        drill["goals"] = [holds, kills].concat().into();
        drill["no_fighters"] = "loss".into();
        drill["at_limit"] = "points".into();
    }
    let rules = Rules::new("alkemy")?.tweak(&json!({"missions.drill": drill}))?;
    Ok(Drill { rules, mission: "drill" })
}
