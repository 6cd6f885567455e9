use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::deck_of;
use crate::agents::sara::deck::Deck;
use crate::berets::{Action, BloodBerets, Side, UnitId};
use crate::dynamic::registry::SYSTEMS;
use crate::{Agent, AnyGame, Game, Rules, Setup};

const FIELD: [&str; 9] = ["........................"; 9];
const SHOOT: &str = "orders = ['shoot']";

fn at(id: &str, x: i32, y: i32, facing: &str) -> Value {
    json!({"id": id, "at": [x, y], "facing": facing})
}

/// What the first figure does in one activation, with every die a 19.
struct Played {
    actions: Vec<Value>,
    /// After its first action.
    reason: String,
    game: AnyGame,
}

fn play_under(changes: Value, map: &[&str], figures: &[Value], card: &str) -> Played {
    let position = json!({"map": map, "figures": figures, "active": figures[0]["id"]});
    // The assumed numbers that these tests count with, whatever the missions' balance needs.
    let pinned = json!({
        "profiles.legionnaire": {"melee": 4, "shooting": 4, "actions": 3, "move": 3, "armour": 7},
        "profiles.nepharite": {"melee": 8, "shooting": 6, "actions": 3, "move": 3, "dark_symmetry": 11},
        "weapons.azogar.bands": [],
        "weapons.kratach.bands": [[12, 0], [24, -3]],
        "powers": {
            "dark_fire": {"level": 4, "range": 12, "damage": 13},
            "terror": {"level": 1, "range": 12},
            "blindness": {"level": 3, "range": 12, "psychic": true},
            "invoke_pain": {"level": 2, "range": 12, "psychic": true},
        },
    });
    let rules = Rules::default().tweak(&pinned).unwrap().tweak(&changes).unwrap();
    let setup = Setup::position(position).rules(&rules).dice(crate::Dice::Supplied);
    let mut game = setup.start_any().unwrap();
    let mut sara = Agent::new("sara", 0).unwrap().with_deck(deck_of(card)).unwrap();
    let mut actions = Vec::<Value>::new();
    let mut reasons = Vec::new();
    while game.outcome().is_none() && actions.last().is_none_or(|action| action["type"] != "end") {
        actions.push(sara.choose_any(&game).unwrap());
        reasons.push(sara.explain().unwrap());
        game.apply(actions.last().unwrap()).unwrap();
        while game.to_act() == Some("dice") {
            game.apply(&json!({"type": "roll", "face": 19})).unwrap();
        }
    }
    Played { actions, reason: reasons.remove(0), game }
}

fn play(map: &[&str], figures: &[Value], card: &str) -> Played {
    play_under(json!({}), map, figures, card)
}

impl Played {
    fn kinds(&self) -> String {
        let kinds: Vec<_> = self.actions.iter().map(|a| a["type"].as_str().unwrap()).collect();
        kinds.join(" ")
    }

    fn first(&self, kind: &str) -> &Value {
        self.actions.iter().find(|action| action["type"] == kind).expect(kind)
    }

    fn figure(&self, id: &str) -> Value {
        let view = self.game.view("referee").unwrap();
        view["figures"].as_array().unwrap().iter().find(|f| f["id"] == id).unwrap().clone()
    }
}

/// Every action of one side in a game between two of her, with its reason.
fn game_of(mission: &str, seed: u64, side: &str, turns: u64) -> Vec<(u64, Value, String)> {
    let mut game = Setup::mission(mission).seed(seed).start_any().unwrap();
    let mut sara = Agent::new("sara", seed).unwrap();
    let mut record = Vec::new();
    let mut turn = 0;
    while let Some(actor) = game.to_act().filter(|_| turn <= turns) {
        let action = sara.choose_any(&game).unwrap();
        let events = game.apply(&action).unwrap();
        record.extend((actor == side).then(|| (turn, action, sara.explain().unwrap())));
        turn +=
            events.as_array().unwrap().iter().filter(|e| e["type"] == "turn_began").count() as u64;
    }
    record
}

#[test]
fn s1_a_unit_is_a_shooter_unless_it_has_no_gun_or_is_clearly_better_in_melee() {
    let role = |id, changes| {
        let played = play_under(changes, &FIELD, &[at(id, 0, 4, "e"), at("b4", 9, 4, "w")], SHOOT);
        played.reason[4..11].to_owned()
    };
    assert_eq!(role("l1", json!({})), "fighter");
    // The Kratach does the same damage both ways, so the two skills decide: 6 is half again of 4.
    let skills = |melee| json!({"profiles.legionnaire": {"melee": melee, "shooting": 4}});
    assert_eq!(role("l3", skills(5)), "shooter");
    assert_eq!(role("l3", skills(6)), "fighter");
    assert_eq!(role("l3", json!({"profiles.legionnaire.role": "fighter"})), "fighter");
}

#[test]
fn s2_markers_are_rolled_over_the_nine_tiles_and_figures_over_six_sections() {
    let rolled = |side, seed| game_of("descent", seed, side, 0).into_iter();
    let mut tiles = [0; 9];
    for (_, action, reason) in (0..40).flat_map(|seed| rolled("legion", seed)) {
        if action["type"] == "place_marker" {
            let tile = action["tile"].as_u64().unwrap() as usize;
            assert_eq!(reason, format!("Deployment: rolled section {} of 9", tile + 1));
            tiles[tile] += 1;
        }
    }
    // 600 markers and a few evacuations: about 70 a tile, give or take 8.
    assert!(tiles.iter().all(|count| (40..110).contains(count)), "{tiles:?}");
    let deployed = (0..5).flat_map(|seed| rolled("berets", seed)).map(|(.., reason)| reason);
    assert_eq!(deployed.filter(|reason| reason.ends_with("of 6")).count(), 5 * 7);
}

#[test]
fn s2_under_solo_the_human_activates_first() {
    let rules = Rules::default().tweak(&json!({"options.solo": true})).unwrap();
    for seed in 0..10 {
        let game =
            Setup::mission("ambush").rules(&rules).seed(seed).quick_setup().start_any().unwrap();
        assert_eq!(game.to_act(), Some("berets"));
    }
}

#[test]
fn s3_each_unit_is_drawn_once_a_turn_in_a_new_order() {
    let record = game_of("ambush", 3, "legion", 2);
    let order = |wanted| {
        let drawn = record.iter().filter(|(turn, a, _)| *turn == wanted && a["type"] == "activate");
        drawn.map(|(_, action, _)| action["unit"].to_string()).collect::<Vec<_>>()
    };
    let first = order(1);
    let second = order(2);
    assert!(first.len() > 5 && first.iter().collect::<BTreeSet<_>>().len() == first.len());
    let shared = |own: &[String], other: &[String]| {
        own.iter().filter(|unit| other.contains(unit)).cloned().collect::<Vec<_>>()
    };
    assert_ne!(shared(&first, &second), shared(&second, &first));
}

#[test]
fn s4_forced_actions_come_before_the_card() {
    let versus = |id, x| play(&FIELD, &[at(id, 10, 4, "e"), at("b4", x, 4, "w")], "orders = []");
    let close = versus("l5", 13);
    assert_eq!(close.reason, "l5, shooter: Too close, so Flee, then Shoot b4");
    assert_eq!(close.kinds(), "step step step face attack attack end");
    assert_eq!(versus("l5", 11).reason, "l5, shooter: Melee, so Flee, then Shoot b4");
    assert_eq!(versus("l5", 14).kinds(), "end");

    let engaged = versus("l1", 11);
    assert_eq!(engaged.reason, "l1, fighter: Melee, so Fight b4");
    assert_eq!(engaged.kinds(), "attack attack attack end");
    let charging = versus("l1", 13);
    assert_eq!(charging.reason, "l1, fighter: Too close, so Charge b4");
    assert_eq!(charging.kinds(), "step step attack attack end");
}

#[test]
fn s4_an_enemy_behind_a_wall_is_as_far_as_the_way_round() {
    let map = [".#.", ".#.", ".#.", ".#.", "..."];
    let played = play(&map, &[at("l5", 0, 0, "e"), at("b4", 2, 0, "w")], "orders = []");
    assert_eq!(played.reason, "l5, shooter: drew only, so nothing");
}

#[test]
fn s5_each_role_runs_its_own_list_and_skips_what_is_impossible() {
    let card = "fighter = ['shoot', 'power', 'move']\nshooter = ['fight', 'aim', 'shoot']";
    let versus = |id| play(&FIELD, &[at(id, 0, 4, "e"), at("b4", 10, 4, "w")], card).kinds();
    assert_eq!(versus("l5"), "aim attack attack end");
    assert!(versus("l1").starts_with("dark_symmetry step step step step step step"));
}

#[test]
fn s6_shoot_or_move_moves_only_when_it_cannot_shoot() {
    let card = "orders = ['shoot_or_move']";
    let versus = |x| play(&FIELD, &[at("l5", 0, 4, "e"), at("b4", x, 4, "w")], card);
    assert_eq!(versus(20).kinds(), "attack attack attack end");
    let short = json!({"weapons.kratach.bands": [[8, 0]]});
    let played = play_under(short, &FIELD, &[at("l5", 0, 4, "e"), at("b4", 23, 4, "w")], card);
    assert_eq!(played.figure("l5")["at"][0], 9);
}

#[test]
fn s6_a_charge_needs_an_enemy_in_reach_and_flight_is_straight_back() {
    let charge =
        |x| play(&FIELD, &[at("l1", 0, 4, "e"), at("b4", x, 4, "w")], "orders = ['charge']");
    // Two actions of 3 points bring it next to a cell 7 away, with one left to strike.
    assert_eq!(charge(7).first("attack")["target"], "b4");
    assert_eq!(charge(8).kinds(), "end");
    let flight = |x, y| play(&FIELD, &[at("l5", 10, 4, "e"), at("b4", x, y, "w")], SHOOT);
    assert_eq!(flight(12, 4).figure("l5")["at"], json!([7, 4]));
    assert_eq!(flight(12, 6).figure("l5")["at"], json!([7, 1]));
}

#[test]
fn s7_the_target_is_the_nearest_that_fits_or_else_the_nearest_that_can_be_shot() {
    let figures =
        [at("l5", 0, 4, "e"), at("b1", 12, 4, "w"), at("b4", 6, 1, "w"), at("b5", 9, 7, "w")];
    let shot = |map: &[&str], target| play(map, &figures, &format!("target = '{target}'\n{SHOOT}"));
    assert_eq!(shot(&FIELD, "nearest").first("attack")["target"], "b4");
    assert_eq!(shot(&FIELD, "leader").first("attack")["target"], "b1");
    assert_eq!(shot(&FIELD, "most_wounded").first("attack")["target"], "b4");
    let mut walled = FIELD;
    walled[3..6].fill("...........#............");
    let hidden = shot(&walled, "leader");
    assert_eq!(hidden.first("attack")["target"], "b4");
    assert_eq!(hidden.reason, "l5, shooter: drew only, so Shoot b1; out of reach, so b4 instead");
}

#[test]
fn s8_a_unit_uses_its_strongest_weapon_and_turns_to_the_nearest_enemy() {
    let figures = [at("b1", 0, 4, "e"), at("l3", 6, 4, "w")];
    let weapon = |damage| {
        let changes = json!({
            "weapons.smg": {"damage": damage, "bands": [[8, 0]]},
            "weapons.assault_rifle": {"damage": 14, "bands": [[8, 0]]},
            "profiles.sergeant.role": "shooter",
        });
        play_under(changes, &FIELD, &figures, SHOOT).first("attack")["weapon"].clone()
    };
    assert_eq!((weapon(2), weapon(30)), (json!("assault_rifle"), json!("smg")));
    let figures = [at("l5", 10, 4, "e"), at("b4", 4, 4, "w"), at("b5", 20, 4, "w")];
    assert_eq!(play(&FIELD, &figures, "orders = []").figure("l5")["facing"], "w");
}

#[test]
fn s7_when_the_target_falls_the_next_takes_its_place() {
    let figures = [at("b2", 5, 4, "e"), at("l3", 9, 4, "w"), at("l4", 5, 8, "n")];
    let played = play(&FIELD, &figures, SHOOT);
    let targets: Vec<_> = played.actions.iter().map(|action| &action["target"]).collect();
    assert_eq!(targets, ["l3", "l4"]);
}

#[test]
fn s8_a_template_is_never_laid_over_a_friend() {
    let figures = [at("b2", 0, 4, "e"), at("b4", 2, 4, "e"), at("l3", 5, 4, "w")];
    assert_eq!(play(&FIELD, &figures, SHOOT).kinds(), "end");
    assert_eq!(
        play(&FIELD, &[figures[0].clone(), figures[2].clone()], SHOOT).first("attack")["weapon"],
        "flamer"
    );
}

#[test]
fn s9_a_shooter_stops_once_in_range_where_the_fewest_can_shoot_it() {
    let short = json!({"weapons.kratach.bands": [[8, 0]], "weapons.invader.bands": [[5, 0]]});
    let end = |y| {
        let figures = [at("l5", 0, 4, "e"), at("b1", 10, 4, "w"), at("b4", 7, y, "w")];
        let card = "target = 'leader'\norders = ['move']";
        let mut map = FIELD.to_vec();
        map.extend(FIELD);
        let figures = figures.map(|mut figure| {
            figure["at"][1] = (figure["at"][1].as_i64().unwrap() + 4).into();
            figure
        });
        play_under(short.clone(), &map, &figures, card).figure("l5")["at"].clone()
    };
    // Five cells are two steps away and in range of b1. b4 reaches all but the last of them.
    assert_eq!(end(0), json!([2, 10]));
    assert_eq!(end(8), json!([2, 6]));
}

#[test]
fn s9_a_fighter_takes_the_shortest_way_round() {
    let map = [".#....", ".#....", ".#....", ".#....", "......"];
    let played = play(&map, &[at("l1", 0, 0, "s"), at("b4", 2, 0, "w")], "orders = ['move']");
    assert_eq!(played.kinds().matches("step").count(), 7);
    assert_eq!(played.figure("l1")["at"][1], 1);
}

#[test]
fn s9_a_unit_with_the_prisoners_stays_in_their_zone() {
    let mut stayed = 0;
    for seed in 0..500 {
        if stayed >= 5 {
            return;
        }
        let mut game =
            Setup::mission("descent").seed(seed).quick_setup().start::<BloodBerets>().unwrap();
        let mut sara = Agent::new("sara", seed).unwrap();
        while let Ok(action) = sara.choose(&game) {
            let posted = |game: &Game<BloodBerets>| {
                let seen = game.seen();
                let unit = seen.table.activation().filter(|active| !active.reaction)?.unit;
                let zone = seen.zone_at(seen.table.at(UnitId::OBJECTIVE));
                seen.table.board.has(UnitId::OBJECTIVE).then(|| zone.has(seen.table.at(unit)))
            };
            let reason = sara.explain().unwrap();
            let bound = posted(&game) == Some(true) && reason.contains("Flee");
            game.apply(&action).unwrap();
            if bound && matches!(action, Action::Step { .. }) {
                assert_ne!(posted(&game), Some(false), "{reason}");
                stayed += 1;
            }
        }
    }
    panic!("only {stayed} steps of flight began beside the prisoners");
}

#[test]
fn s10_extra_actions_come_from_the_rules_and_only_under_solo() {
    let shots = |solo| {
        let changes = json!({"options.solo": solo, "options.solo_extra_actions": 2});
        let figures = [at("l5", 0, 4, "e"), at("b4", 9, 4, "w")];
        play_under(changes, &FIELD, &figures, SHOOT).kinds().matches("attack").count()
    };
    assert_eq!((shots(false), shots(true)), (3, 5));
}

#[test]
fn s11_with_no_enemy_on_the_board_a_unit_does_the_mission() {
    let record = game_of("ambush", 1, "berets", 3);
    let works = |(_, action, reason): &(u64, Value, String)| {
        action["type"] == "detect" && reason.contains("so Mission")
    };
    assert!(record.iter().any(works));
    let markers = game_of("descent", 1, "legion", 1);
    let (.., reason) = markers.iter().find(|(_, action, _)| action["type"] == "advance").unwrap();
    assert!(reason.ends_with("No enemy, so Mission"), "{reason}");
}

#[test]
fn s11_a_faulty_deck_is_refused_with_its_line() {
    let error = |text| Deck::from_toml(text).unwrap_err().to_string();
    assert_eq!(
        error("[cards.a]\norders = ['shoot']\ntarget = 'leeder'"),
        "deck, line 3: cards.a.target: unknown value leeder; did you mean leader?"
    );
    assert!(error("[cards.a]\nfighter = ['charge']").contains("a list each"));
    assert!(error("[cards.a]\ncopies = 0\norders = []").contains("from 1 to 1000 cards"));
    assert_eq!(Deck::from_value(&Deck::default().to_value()), Ok(Deck::default()));
    assert!(Agent::new("random", 0).unwrap().with_deck(Deck::default()).is_err());
}

#[test]
fn she_stays_legal_with_any_deck_whoever_else_plays_her_side() {
    let cards = [
        "orders = ['flee', 'guard', 'aim', 'power', 'fight', 'charge', 'mission', 'move']",
        "target = 'objective'",
        "orders = []",
    ];
    for rules in SYSTEMS.all() {
        for (seed, mission) in (0..).zip(rules.missions()) {
            for deck in cards.map(deck_of).into_iter().chain([Deck::default()]) {
                let mut game = Setup::mission(mission).seed(seed).start_any().unwrap();
                let mut sara = Agent::new("sara", seed).unwrap().with_deck(deck).unwrap();
                let mut meddler = Agent::new("random", seed).unwrap();
                for decision in 0..700 {
                    let Ok(hers) = sara.choose_any(&game) else { break };
                    assert!(game.clone().apply(&hers).is_ok(), "{mission}: {hers}");
                    let other = meddler.choose_any(&game).unwrap();
                    game.apply(if decision % 7 == 0 { &other } else { &hers }).unwrap();
                }
            }
        }
    }
}

#[test]
fn s2_under_solo_the_human_deploys_first() {
    for (system, mission) in [("blood_berets", "lightning"), ("alkemy", "sous_controle")] {
        let rules = Rules::new(system).unwrap().tweak(&json!({"options.solo": true})).unwrap();
        let hers = rules.get("options.solo_side").unwrap().as_str();
        for seed in 0..4 {
            let mut game = Setup::mission(mission).rules(&rules).seed(seed).start_any().unwrap();
            let mut agent = Agent::scripted(seed);
            let mut order = Vec::new();
            while game.outcome().is_none() && game.view("referee").unwrap()["turn"] == 0 {
                let action = agent.choose_any(&game).unwrap();
                if action["type"] == "deploy" || action["type"] == "place_marker" {
                    order.push(game.to_act() == hers);
                }
                game.apply(&action).unwrap();
                let sample = game.sample("spectator", seed).unwrap();
                assert_eq!(AnyGame::load(&sample.save()).unwrap().checksum(), sample.checksum());
            }
            assert!(order.is_sorted() && !order[0] && order[order.len() - 1], "{order:?}");
        }
    }
}

#[test]
fn s9_a_shooter_is_placed_in_contact_only_for_want_of_room() {
    let rules = Rules::default().tweak(&json!({"profiles.legionnaire.role": "shooter"})).unwrap();
    let mut placings = 0;
    for seed in 0..12 {
        let setup = Setup::mission("ambush").rules(&rules).seed(seed);
        let mut game: Game<BloodBerets> = setup.start().unwrap();
        let mut sara = Agent::new("sara", seed).unwrap();
        while game.outcome().is_none() {
            let action = sara.choose(&game).unwrap();
            let seen = game.seen();
            if let Action::PlaceFigure { unit, at, .. } = action
                && seen.scenario.profile_id(unit) == "legionnaire"
                && seen.viewer.knows(Side::Legion)
            {
                let touches = |at| !seen.next_to(at, Side::Berets).is_empty();
                assert!(!touches(at) || seen.placing_cells(*seen.table.top()).iter().all(touches));
                placings += 1;
            }
            game.apply(&action).unwrap();
        }
    }
    assert!(placings > 12);
}
