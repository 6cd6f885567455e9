//! Data that is legal but extreme plays to an end, and past each limit it is refused.

use bloodberets_core::{Agent, AnyGame, Batch, Rules, Setup};
use serde_json::{Map, Value, json};

use crate::table::{position_json, rules};

/// Plays it to the end with each quick agent, saves and loads the result, and returns both games.
fn plays(setup: &Setup) -> [AnyGame; 2] {
    ["random", "scripted"].map(|name| {
        let mut game = setup.clone().start_any().unwrap();
        let mut agent = Agent::new(name, 1).unwrap();
        while game.outcome().is_none() {
            agent.play_any(&mut game, usize::MAX).unwrap();
        }
        assert_eq!(AnyGame::load(&game.save()).unwrap().checksum(), game.checksum());
        game
    })
}

/// The same change to every entry of a section.
fn all(section: &str, change: Value) -> Value {
    let ids = Rules::default().data()[section].as_object().unwrap().clone();
    ids.into_iter().map(|(id, _)| (id, change.clone())).collect()
}

fn every_mission_plays(changes: &Value) {
    let short = json!({"missions": all("missions", json!({"turn_limit": 4}))});
    let rules = Rules::default().tweak(&short).unwrap().tweak(changes).unwrap();
    for id in rules.missions() {
        for game in plays(&Setup::mission(id).rules(&rules)) {
            assert!(game.view("referee").unwrap()["turn"].as_u64() <= Some(4), "{id} ran over");
        }
    }
}

#[test]
fn figures_that_can_do_nothing_still_finish() {
    every_mission_plays(
        &json!({"profiles": all("profiles", json!({"actions": 0, "advances": 0}))}),
    );
    every_mission_plays(&json!({"profiles": all("profiles", json!({"move": 0}))}));
    every_mission_plays(&json!({
        "profiles": all("profiles", json!({"equipment": [], "authority": 0})),
        "missions": all("missions", json!({"equipment": {"b2": [], "b3": []}})),
    }));
}

#[test]
fn the_largest_statistics_do_not_overflow() {
    let profile = json!({
        "melee": 99, "shooting": 99, "authority": 99, "actions": 20, "wounds": 99, "move": 36,
        "armour": 99, "dark_symmetry": 99, "advances": 9,
        "abilities": ["camouflage", "ruthless", "medic", "commander"],
    });
    let weapon = json!({"damage": 99, "multiplier": 10, "melee": true, "melee_modifier": 99, "bands": [[99, 99]]});
    let is_stat = |(key, value): &(String, Value)| {
        value.is_number() && Rules::default().tweak(&json!({"options": {key: 99}})).is_ok()
    };
    let options = Rules::default().data()["options"].as_object().unwrap().clone();
    let mut options: Value =
        options.into_iter().filter(is_stat).map(|(key, _)| (key, 99)).collect();
    options["solo"] = true.into();
    options["solo_extra_actions"] = 20.into();
    every_mission_plays(&json!({
        "profiles": all("profiles", profile), "weapons": all("weapons", weapon), "options": options,
    }));
}

#[test]
fn the_largest_forces_play() {
    let crowd = json!({
        "berets": vec!["trooper"; 24], "legion": vec!["legionnaire"; 39], "decoys": 0, "turn_limit": 4,
        "objects": {"entrance": 9, "mine": 22, "anti_personnel": 23}, "goal": "hold",
    });
    for terrain in ["open", "cave", "closet"] {
        let rules = rules(json!({"missions.drill": crowd, "missions.drill.terrain": [terrain]}));
        plays(&Setup::mission("drill").rules(&rules));
    }
}

#[test]
fn a_map_of_walls_is_a_draw() {
    let mut map = vec!["#".repeat(24); 36];
    map[0].replace_range(0..3, ".#.");
    let map: Vec<_> = map.iter().map(String::as_str).collect();
    for position in
        [position_json(&map, "b4 0,0 e; l3 2,0 w"), position_json(&["."], "objective 0,0 e")]
    {
        for game in plays(&Setup::position(position)) {
            let outcome = game.outcome().unwrap();
            assert_eq!((outcome.winner, outcome.reason), (None, "turn_limit"));
            assert_eq!(game.view("referee").unwrap()["dead"], json!([]));
        }
    }
}

fn copies(section: &str, base: &str, count: usize) -> Value {
    let copies: Map<_, _> =
        (0..count).map(|n| (format!("copy{n}"), json!({"base": base}))).collect();
    json!({section: copies})
}

#[test]
fn a_section_holds_a_thousand_entries_and_no_more() {
    let built_in = Rules::default();
    for (section, base) in [
        ("missions", "lightning"),
        ("tiles", "quarters"),
        ("profiles", "trooper"),
        ("weapons", "smg"),
    ] {
        let room = 1000 - built_in.data()[section].as_object().unwrap().len();
        let full = built_in.tweak(&copies(section, base, room)).unwrap();
        assert!(Setup::mission("descent").rules(&full).quick_setup().start_any().is_ok());
        for count in [room + 1, 20_000] {
            assert_eq!(
                built_in.tweak(&copies(section, base, count)).unwrap_err().code(),
                "too_large"
            );
        }
    }
}

#[test]
fn past_each_limit_rules_are_refused() {
    let mut doors = vec!["........"; 12];
    doors[1] = ".D.D.D..";
    doors[3] = ".D.D.D..";
    doors[5] = ".D......";
    let arsenal = ["knife", "smg", "flamer", "azogar", "kratach", "belzarach", "invader"];
    for (changes, limit) in [
        (json!({"missions.descent.berets": vec!["trooper"; 25]}), "limit of 24"),
        (json!({"missions.descent": {"legion": vec!["trooper"; 40], "decoys": 0}}), "limit of 39"),
        (json!({"missions.descent.decoys": 39}), "limit of 0"),
        (json!({"missions.descent.turn_limit": 1000}), "to 999"),
        (
            json!({"missions.ambush.objects": {"entrance": 9, "mine": 54, "anti_personnel": 0}}),
            "54",
        ),
        (json!({"profiles.trooper.equipment": arsenal}), "limit of 6"),
        (json!({"tiles.dunes.map": doors}), "limit of 6"),
        (copies("powers", "terror", 17), "limit of 16"),
        (json!({"profiles": {"x".repeat(65): {"base": "trooper"}}}), "1 to 64 bytes"),
    ] {
        let message = Rules::default().tweak(&changes).unwrap_err().to_string();
        assert!(message.contains(limit), "{message}");
    }
}

#[test]
fn past_each_limit_text_and_positions_are_refused() {
    let huge = " ".repeat((16 << 20) + 1);
    let errors =
        [Rules::from_toml(&huge).err(), Rules::from_json(&huge).err(), AnyGame::load(&huge).err()];
    assert_eq!(errors.map(|error| error.unwrap().code()), ["too_large"; 3]);
    assert!(Rules::from_toml(&format!("a = {}", "[".repeat(100_000))).is_err());
    assert!(Rules::from_toml(&format!("{}a = 1", "a.".repeat(100_000))).is_err());
    assert!(Rules::from_json(&"{\"a\":".repeat(100_000)).is_err());
    assert!(Rules::default().tweak(&json!({"a.".repeat(100_000): 1})).is_err());

    let wide = ".".repeat(63);
    let doors = ".DDDDDDDDDDDDD";
    for map in [vec![wide.as_str()], vec!["."; 63], vec![doors; 5]] {
        assert!(Setup::position(position_json(&map, "b4 0,0 e")).start_any().is_err());
    }
}

#[test]
fn a_game_too_long_for_a_save_keeps_its_state_its_dice_and_its_latest_history() {
    // With a wall between them, nobody does anything but move: over 100,000 decisions in all.
    let figures: Vec<_> = (1..=24)
        .flat_map(|n| [("b", 0), ("l", 20)].map(|(side, x)| (format!("{side}{n}"), [x, n])))
        .map(|(id, at)| json!({"id": id, "at": at, "profile": "trooper"}))
        .collect();
    let map = vec!["...........##..........."; 25];
    let position = json!({"map": map, "figures": figures, "turn_limit": 999});
    let mut game = Setup::position(position).start_any().unwrap();
    let mut agent = Agent::new("random", 1).unwrap();
    while game.decisions() < 150_000 {
        agent.play_any(&mut game, usize::MAX).unwrap();
    }
    let mut loaded = AnyGame::load(&game.save()).unwrap();
    let [all, kept] = [&game, &loaded].map(|game| game.history().as_array().unwrap().clone());
    assert!(kept.len() > 50_000 && kept.len() < all.len() && all.ends_with(&kept));
    for game in [&mut game, &mut loaded] {
        let mut agent = Agent::new("random", 2).unwrap();
        (0..200).for_each(|_| agent.play_any(game, usize::MAX).unwrap());
    }
    assert_eq!(loaded.checksum(), game.checksum());
}

#[test]
fn past_its_limit_a_batch_is_refused() {
    let mut batch = Batch::new(&Rules::default(), "descent", 100_000_001);
    assert_eq!(batch.run().unwrap_err().code(), "too_large");
    batch.games = 0..2_000_001;
    batch.rows = true;
    assert_eq!(batch.run().unwrap_err().code(), "too_large");
}
