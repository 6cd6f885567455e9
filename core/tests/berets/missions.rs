//! Missions of a designer's own: what is refused, and how the agents play the rest.

use std::sync::LazyLock;

use bloodberets_core::{Agent, AnyGame, Batch, Rules, Setup, Tally};
use serde_json::{Value, json};

use crate::table::list;

fn load(file: &str) -> Rules {
    Rules::load(format!("{}/../{file}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

static GOALS: LazyLock<Rules> = LazyLock::new(|| load("tests/expansions/berets_goals"));

fn play(mut batch: Batch, agents: [&str; 2]) -> Tally {
    batch.agents = agents.map(|name| Agent::new(name, 0).unwrap());
    batch.rows = true;
    batch.run().unwrap()
}

fn count(tally: &Tally, winner: &str, reasons: &[&str]) -> usize {
    let fits = |reason| reasons.is_empty() || reasons.contains(&reason);
    tally.rows.iter().filter(|row| row.winner == winner && fits(row.reason)).count()
}

#[test]
fn a_wrong_mission_is_refused_with_the_place_and_the_cause() {
    let wide = vec![".".repeat(63); 5];
    for (key, value, place, cause) in [
        ("map.1", json!("..."), "map", "row 1 is not 10 cells long"),
        ("map.2", json!("...Q......"), "map", "'Q' at [3, 2]"),
        ("map", json!(wide), "map", "limit of 62 by 62"),
        ("areas.east", json!([[8, 0], [10, 4]]), "areas.east", "[10, 4] is off the map of 10 by 5"),
        ("areas.east", json!([[8, 0], [99, 4]]), "areas.east", "[99, 4] is off"),
        ("areas.east", json!([[9, 0], [9, 2]]), "deploy.legion", "3 free cells for 4 figures"),
        ("areas.east", json!([[0, 0], [0, 4]]), "deploy.legion", "too small"),
        ("areas.east", json!([[9, 0]]), "areas.east", "two opposite corners, not 1"),
        ("goals.1.when", json!("wounds > 0"), "goals.1.when", "did you mean b1.wounds?"),
        ("deploy.legion", json!("eats"), "deploy.legion", "did you mean east?"),
        ("deploy.legion", json!([9, 0]), "deploy.legion", "only a unit has a cell"),
        ("deploy.b2", json!([0, 2]), "deploy.b2", "another unit's"),
        ("deploy.b2", json!([0, 5]), "deploy.b2", "off the map"),
        ("deploy.b9", json!([0, 0]), "deploy.b9", "unknown key"),
        ("goals.0.kill", json!("l9"), "goals.0.kill", "unknown unit l9"),
        ("goals.0.kill", json!("b1"), "goals.0.kill", "own side"),
        ("goals.0.hold", json!("ford"), "goals.0", "only one of"),
        ("goals.0.side", json!("beret"), "goals.0.side", "did you mean berets?"),
        ("goals.1.unit", json!("l1"), "goals.1.unit", "not on the goal's side"),
        ("goals.1.reach", json!("north"), "goals.1.reach", "unknown area north"),
        ("goals.1.when", json!("b7.alive"), "goals.1.when", "unknown unit b7"),
        ("goals.1.when", json!("self.wounds > 0"), "goals.1.when", "unknown unit self"),
        ("goals.1.when", json!("distance > 3"), "goals.1.when", "a goal has no distance"),
        ("goals.4.survive", json!(3), "goals.4", "4 items"),
        ("goals", json!([{"side": "legion"}]), "goals.0", "needs kill, reach"),
        ("goals", json!(vec![json!({"side": "legion", "survive": 1}); 17]), "goals", "limit of 16"),
        ("names.l9", json!("Nobody"), "names.l9", "no such fighter"),
        ("at_limit", json!("point"), "at_limit", "did you mean points?"),
        ("decoys", json!(2), "decoys", "mission of tiles"),
    ] {
        let message =
            GOALS.tweak(&json!({format!("missions.ford.{key}"): value})).unwrap_err().to_string();
        assert!(
            message.contains(&format!("missions.ford.{place}")) && message.contains(cause),
            "{key}: {message}"
        );
    }
}

#[test]
fn a_wrong_terrain_is_refused() {
    for (field, value, cause) in [
        ("sign", json!("t"), "already the sign of thicket"),
        ("sign", json!("L"), "already the sign of lava"),
        ("sign", json!("~~"), "one visible character"),
        ("sign", json!("\u{1b}"), "one visible character"),
        ("cost", json!(0), "from 1 to 99"),
        ("colour", json!("\"/><script>"), "a colour such as"),
        ("abilities", json!(["burnig"]), "did you mean burning?"),
        ("abilities", json!(["commander"]), "would never count"),
    ] {
        let key = format!("terrains.water.{field}");
        let message = GOALS.tweak(&json!({&key: value})).unwrap_err().to_string();
        assert!(message.contains(&key) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_terrain_may_not_take_a_built_in_id() {
    let error = GOALS.tweak(&json!({"terrains.rock.sign": "R"})).unwrap_err();
    assert!(error.to_string().contains("terrains.rock: is built in"), "{error}");
}

#[test]
fn a_copy_can_drop_the_areas_and_places_of_its_base() {
    let small = json!({
        "base": "ford",
        "map": vec!["...."; 5],
        "areas": {"east": [[3, 0], [3, 4]], "ford": []},
        "deploy": {"b1": ""},
        "goals": [],
    });
    let rules = GOALS.tweak(&json!({"missions.small": small})).unwrap();
    let view = Setup::mission("small").rules(&rules).start_any().unwrap().view("berets").unwrap();
    let ids: Vec<_> = view["areas"].as_array().unwrap().iter().map(|it| &it["id"]).collect();
    assert_eq!(ids, ["east", "west"]);
    assert_eq!(view["figures"], json!([]));
    assert_eq!(Rules::from_toml(&rules.to_toml()).unwrap(), rules);
}

#[test]
fn points_are_counted_past_255() {
    let goal =
        |side, points| json!({"side": side, "when": "true", "on": "turn_end", "points": points});
    let position = errand([""; 5], json!([goal("berets", 99), goal("legion", 98)]));
    let game = Batch::of_position(&GOALS, position, 1).replay(0).unwrap();
    assert_eq!(game.view("berets").unwrap()["score"], json!([8 * 99, 8 * 98]));
}

#[test]
fn a_key_reaches_a_goal_by_its_number() {
    let key = "missions.ford.goals.3.survive";
    let changed = GOALS.tweak(&json!({key: 5})).unwrap();
    assert_eq!([&GOALS, &changed].map(|rules| rules.get(key).unwrap().clone()), [8, 5]);
    assert_eq!(changed.diff(&GOALS).iter().map(|it| &*it.key).collect::<Vec<_>>(), [key]);
    assert_eq!(Rules::from_toml(&changed.to_toml()).unwrap(), changed);
}

#[test]
fn the_script_beats_random_and_either_side_wins_by_its_goals() {
    let march = load("examples/expansion/ashen_march");
    for (rules, mission, goals) in [
        (&*GOALS, "ford", [&["kill", "got_across"][..], &["points", "survive", "berets_dead"]]),
        (&march, "the_priest", [&["priest_slain"], &["rite_done"]]),
        (&march, "the_envoy", [&["envoy_safe"], &["envoy_slain"]]),
        (&march, "the_beacon", [&["dawn"], &["beacon_out"]]),
    ] {
        let games = |agents| play(Batch::new(rules, mission, 200), agents);
        let even = games(["scripted"; 2]);
        let wins = [
            count(&games(["scripted", "random"]), "berets", &[]),
            count(&games(["random", "scripted"]), "legion", &[]),
        ];
        assert!(wins[0] + wins[1] >= 360, "{mission}: {wins:?}");
        assert!(
            count(&even, "berets", goals[0]) > 0 && count(&even, "legion", goals[1]) > 0,
            "{mission}"
        );
    }
}

/// One Beret west of a bank of terrain, and a harmless Legionnaire walled in.
fn errand(bank: [&str; 5], goals: Value) -> Value {
    let rows = bank.map(|cells| format!("....{cells:.<14}#."));
    json!({
        "map": rows,
        "figures": [{"id": "b4", "at": [0, 2], "facing": "e"}, {"id": "l3", "at": [19, 2]}],
        "areas": {"far": [[17, 0], [17, 4]], "home": [[0, 0], [9, 4]]},
        "goals": goals,
        "turn_limit": 8,
    })
}

#[test]
fn every_agent_pursues_every_kind_of_goal() {
    for goal in [
        json!({"side": "berets", "reach": "far"}),
        json!({"side": "berets", "hold": "far"}),
        json!({"side": "berets", "when": "inside(b4, far)"}),
        json!({"side": "berets", "when": "not fighters(own, far) == 0"}),
        json!({"side": "berets", "when": "not inside(b4, home)"}),
    ] {
        let batch = Batch::of_position(&GOALS, errand([""; 5], json!([goal])), 4);
        for agent in ["scripted", "sara", "search"] {
            assert_eq!(
                count(&play(batch.clone(), [agent, "random"]), "berets", &[]),
                4,
                "{agent} {goal}"
            );
        }
    }
}

#[test]
fn every_agent_keeps_off_ground_that_hurts() {
    let goals = json!([{"side": "berets", "reach": "far"}]);
    for bank in [
        // Too wide to cross at a go, and then with no way round; thorns; a chasm.
        ["", "LLLLLLLLLLLL", "LLLLLLLLLLLL", "LLLLLLLLLLLL", "LLLLLLLLLLLL"],
        ["...LLLL"; 5],
        ["**", "**", "**", "**", ""],
        ["", "_", "_", "_", "_"],
    ] {
        let batch = Batch::of_position(&GOALS, errand(bank, goals.clone()), 3);
        for agent in ["scripted", "sara", "search"] {
            let mut batch = batch.clone();
            batch.agents[0] = Agent::new(agent, 0).unwrap();
            for game in (0..3).map(|number| batch.replay(number).unwrap()) {
                let events = list(game.events("referee", 0).unwrap());
                assert!(events.iter().all(|it| it["type"] != "triggered"), "{agent} {bank:?}");
                assert_eq!(game.outcome().unwrap().reason, "reach", "{agent} {bank:?}");
            }
        }
    }
}

#[test]
fn the_script_hinders_the_enemy() {
    // The two cannot wound each other, so only by walking in does the Beret stop the points.
    let rules = GOALS
        .tweak(&json!({"profiles.monk": {"base": "legionnaire", "equipment": [], "actions": 3}}))
        .unwrap();
    let position = json!({
        "map": vec![".".repeat(16); 3],
        "figures": [{"id": "b1", "at": [0, 1], "profile": "monk"}, {"id": "l1", "at": [15, 1], "profile": "monk"}],
        "areas": {"shrine": [[7, 0], [15, 2]]},
        "goals": [{"side": "legion", "hold": "shrine"}],
        "turn_limit": 4,
    });
    for agent in ["scripted", "sara"] {
        let tally = play(Batch::of_position(&rules, position.clone(), 10), [agent, "scripted"]);
        assert_eq!(count(&tally, "draw", &["turn_limit"]), 10, "{agent}");
    }
}

#[test]
fn the_script_makes_way_for_a_friend() {
    let position = |second: [u8; 2], goal| {
        json!({
            "map": ["....#####...#.", "............##", "....#####...##"],
            "figures": [
                {"id": "b4", "at": [0, 1]},
                {"id": "b5", "at": second},
                {"id": "l3", "at": [13, 0]},
            ],
            "areas": {"far": [[8, 0], [11, 2]]},
            "goals": [goal, {"side": "berets", "survive": 20}],
            "turn_limit": 8,
        })
    };
    for position in [
        position([6, 1], json!({"side": "berets", "reach": "far", "unit": "b4"})),
        position([8, 1], json!({"side": "berets", "when": "fighters(own, far) >= 2"})),
    ] {
        let tally = play(Batch::of_position(&GOALS, position, 5), ["scripted"; 2]);
        assert_eq!(count(&tally, "berets", &["reach", "when"]), 5);
    }
}

#[test]
fn the_script_spares_whom_it_needs_alive() {
    let monk = json!({"base": "legionnaire", "equipment": []});
    let rules = GOALS.tweak(&json!({"profiles.monk": monk})).unwrap();
    let position = json!({
        "map": ["......#.", "......##"],
        "figures": [
            {"id": "b4", "at": [0, 0], "facing": "e"},
            {"id": "l1", "at": [4, 0], "profile": "monk"},
            {"id": "l3", "at": [7, 0]},
        ],
        "goals": [{"side": "berets", "survive": 4, "when": "l1.alive"}],
    });
    let tally = play(Batch::of_position(&rules, position, 10), ["scripted"; 2]);
    assert_eq!(count(&tally, "berets", &["survive"]), 10);
}

#[test]
fn a_bodyguard_leaves_the_door_shut() {
    // The Beret cannot move, so only the Legion could open it.
    let statue = json!({"base": "trooper", "move": 0});
    let rules = GOALS.tweak(&json!({"profiles.statue": statue})).unwrap();
    let position = json!({
        "map": ["...#....", "...D....", "...#...."],
        "figures": [
            {"id": "b4", "at": [0, 1], "facing": "e", "profile": "statue"},
            {"id": "l1", "at": [7, 1]},
            {"id": "l3", "at": [5, 1]},
        ],
        "goals": [{"side": "legion", "survive": 4, "unit": "l1"}],
    });
    let mut batch = Batch::of_position(&rules, position, 1);
    batch.agents = ["scripted"; 2].map(|name| Agent::new(name, 0).unwrap());
    assert_eq!(batch.replay(0).unwrap().view("berets").unwrap()["map"][1], "...D....");
}

#[test]
fn caution_never_keeps_the_script_from_a_win() {
    let statue = json!({"base": "legionnaire", "move": 0, "equipment": []});
    let rules = GOALS.tweak(&json!({"profiles.statue": statue})).unwrap();
    let kill = json!({"side": "berets", "kill": "l1"});
    for (middle, goals) in [
        // An area that he must cross, a door before his ward, and a point that is already scored.
        ('.', json!([{"side": "berets", "kill": "l1", "when": "not inside(b5, the_marsh)"}])),
        ('D', json!([kill, {"side": "legion", "kill": "b4"}])),
        (
            '.',
            json!([{"side": "berets", "when": "l1.alive", "points": 1}, {"side": "berets", "when": "fighters(enemy) == 0", "name": "kill"}]),
        ),
    ] {
        let position = json!({
            "map": [format!("....{middle}{}", ".".repeat(45))],
            "figures": [
                {"id": "b4", "at": [0, 0], "facing": "e"},
                {"id": "b5", "at": [2, 0], "facing": "e"},
                {"id": "l1", "at": [49, 0], "profile": "statue"},
            ],
            "areas": {"The Marsh": [[5, 0], [20, 0]]},
            "goals": goals,
            "no_fighters": "play_on",
            "turn_limit": 30,
        });
        let tally = play(Batch::of_position(&rules, position, 5), ["scripted"; 2]);
        assert_eq!(count(&tally, "berets", &["kill"]), 5, "{goals}");
    }
}

#[test]
fn the_largest_forces_play_and_save_on_a_large_map() {
    let row = |y: usize| {
        (0..60)
            .map(|x| {
                "....t..~..r.....#......J.L...".chars().nth((7 * x + 11 * y * y) % 29).unwrap()
            })
            .collect()
    };
    let mission = json!({
        "map": (0..60).map(row).collect::<Vec<String>>(),
        "areas": {"north": [[0, 0], [59, 3]], "south": [[0, 56], [59, 59]]},
        "berets": vec!["trooper"; 24],
        "legion": vec!["legionnaire"; 39],
        "deploy": {"berets": "north", "legion": "south"},
        "turn_limit": 40,
    });
    let rules = GOALS.tweak(&json!({"missions.battle": mission})).unwrap();
    let game = Batch::new(&rules, "battle", 1).replay(0).unwrap();
    assert_ne!(game.outcome().unwrap().reason, "turn_limit");
    assert_eq!(AnyGame::load(&game.save()).unwrap().checksum(), game.checksum());
    let start = Setup::mission("battle").rules(&rules).quick_setup().start_any().unwrap();
    assert_eq!(list(start.view("berets").unwrap()["figures"].take()).len(), 63);
}
