//! Abilities as data. Under `abilities.toml` a trooper shoots on 7 and a Legionnaire on 5. Against
//! the Invader a Legionnaire saves on 10 + 6 - 14 = 2, and after a 1 to hit only on a 1.

use bloodberets_core::bindings::parse_json;
use bloodberets_core::{Agent, AnyGame, Rules, Setup};
use serde_json::{Value, json};

use crate::table::{Table, action, position_json, rules};

const FIELD: [&str; 7] = ["................"; 7];

fn samples(changes: Value) -> Rules {
    let samples: Value = toml::from_str(include_str!("abilities.toml")).unwrap();
    rules(samples).tweak(&changes).unwrap()
}

/// As [`position_json`], and `has=a+b` gives a figure abilities.
fn position(figures: &str) -> Value {
    let mut position = position_json(&FIELD, &figures.replace("has=", "abilities=+"));
    for figure in position["figures"].as_array_mut().unwrap() {
        if let Some(list) = figure["abilities"].as_str() {
            figure["abilities"] = list.split('+').skip(1).collect();
        }
        if let Some(weapon) = figure["equipment"].as_str() {
            figure["equipment"] = json!([weapon]);
        }
    }
    position
}

fn under(changes: Value, figures: &str) -> Table {
    let setup = Setup::position(position(figures)).rules(&samples(changes));
    Table::of(setup.dice(bloodberets_core::Dice::Supplied).start_any().unwrap())
}

fn field(figures: &str) -> Table {
    under(json!({}), figures)
}

fn terms(table: &Table) -> Vec<String> {
    let roll = table.game.pending_roll().unwrap();
    roll.modifiers.iter().map(|term| format!("{} {}", term.name, term.value)).collect()
}

fn refusal(changes: Value) -> String {
    samples(json!({})).tweak(&changes).unwrap_err().to_string()
}

#[test]
fn a_sniper_is_better_until_he_moves_and_again_next_turn() {
    let table = field("b4 0,0 e profile=marksman; l3 6,0 w");
    let shot = table.after("attack l3 invader");
    assert_eq!(shot.due(), "b4 attack 10");
    assert_eq!(terms(&shot), ["Shooting 7", "Sniper 3"]);
    assert_eq!(table.after("face e; attack l3 invader").due(), "b4 attack 10");
    let moved = table.after("step 1,0");
    assert_eq!(moved.after("attack l3 invader").due(), "b4 attack 7");
    assert_eq!(
        moved.after("end; activate l3; end; win; activate b4; attack l3 invader").due(),
        "b4 attack 10"
    );
}

#[test]
fn an_aura_reaches_friends_within_its_distance_and_counts_once() {
    let need = |others: &str| {
        field(&format!("b4 0,0 e; l3 1,0 w; {others}")).after("attack l3 invader").due()
    };
    assert_eq!(need("b5 3,3 n has=banner"), "b4 attack 8");
    assert_eq!(need("b5 4,3 n has=banner"), "b4 attack 7");
    assert_eq!(need("b5 3,3 n has=banner; b6 2,3 n has=banner"), "b4 attack 8");
    assert_eq!(need("l4 3,3 n has=banner"), "b4 attack 7");
    assert_eq!(
        field("b4 0,0 e has=banner; l3 1,0 w").after("attack l3 invader").due(),
        "b4 attack 7"
    );
    let stacked = json!({"abilities.banner.stacks": true});
    let both = under(stacked, "b4 0,0 e; l3 1,0 w; b5 3,3 n has=banner; b6 2,3 n has=banner");
    assert_eq!(both.after("attack l3 invader").due(), "b4 attack 9");
}

#[test]
fn a_prone_figure_is_harder_to_hit_from_afar_until_it_steps() {
    let mut table = field("b4 0,0 e profile=marksman; l3 4,0 w; l4 3,3 w");
    table.play("use dive");
    assert_eq!((table.left().0, table.figure("b4")["conditions"].clone()), (2, json!(["prone"])));
    assert_eq!(table.refusal("use dive"), "condition_unmet");
    assert_eq!(table.after("end; activate l3; attack b4 kratach").due(), "l3 attack 3");
    assert_eq!(table.after("end; activate l4; attack b4 kratach").due(), "l4 attack 5");
    table.game.clone().undo().unwrap();
    table.play("step 0,1");
    assert_eq!(table.told("lost")["ability"], "prone");
    assert_eq!(table.after("end; activate l3; attack b4 kratach").due(), "l3 attack 5");
}

#[test]
fn a_grenade_hits_friend_and_foe_around_a_cell_twice_a_game() {
    let mut table = field("b4 0,0 e profile=marksman; b5 5,1 n; l3 4,0 w; l4 3,2 w; l5 6,0 w");
    assert_eq!(table.refusal("throw grenade 7,0"), "out_of_range");
    assert_eq!(table.after("face w").refusal("throw grenade 4,1"), "out_of_arc");
    assert_eq!(table.refusal("use grenade l3"), "bad_target");
    assert_eq!(table.refusal("use grenad"), "unknown_ability");
    table.play("throw grenade 4,1");
    // His Shooting is read with its modifiers.
    assert_eq!(table.due(), "b4 ability 12");
    assert_eq!(terms(&table), ["Shooting 7", "Sniper 3", "distance -4", "grenade 6"]);
    assert_eq!(table.after("roll 13").to_act(), "berets");
    assert_eq!(table.play("roll 12").due(), "b5 armour 8");
    assert_eq!(table.play("roll 8").due(), "l3 armour 4");
    assert_eq!(table.play("roll 5").due(), "l4 armour 4");
    assert_eq!(
        (table.told("killed")["by"].clone(), table.told("killed")["cause"].clone()),
        (json!("b4"), json!("grenade"))
    );
    assert_eq!(table.play("roll 4").figure("b4")["uses"], json!({"grenade": 1}));
    assert_eq!(table.play("throw grenade 4,1; roll 20").refusal("throw grenade 4,1"), "no_uses");
}

#[test]
fn venom_poisons_before_armour_and_the_poison_lasts_two_ends_of_a_turn() {
    let mut table = field("b4 0,0 e has=venom; l3 6,0 w");
    table.play("attack l3 invader; roll 7");
    assert_eq!(
        (table.due(), table.figure("l3")["conditions"].clone()),
        ("l3 armour 2".into(), json!(["poisoned"]))
    );
    assert_eq!(table.play("roll 2; end; activate l3").due(), "l3 armour 8");
    assert_eq!(table.after("roll 9").outcome(), Some(("berets", "legion_destroyed")));
    assert_eq!(table.play("roll 8; end; lose; activate l3").due(), "l3 armour 8");
    let again = table.after("roll 8; end; activate b4; attack l3 invader; roll 7 2; end");
    assert_eq!(again.figure("l3")["conditions"], json!(["poisoned"]));
    table.play("roll 8; end; activate b4; end");
    assert_eq!(table.figure("l3")["conditions"], json!([]));
    assert_eq!(table.play("lose; activate l3").to_act(), "legion");
}

#[test]
fn the_undying_get_up_before_the_game_can_end_and_the_attack_goes_on() {
    let mut table = field("b4 0,0 e equipment=needler; l3 6,0 w has=undying");
    assert_eq!(table.play("attack l3 needler; roll 7 3").due(), "l3 trigger 6");
    assert_eq!(table.after("roll 7").outcome(), Some(("berets", "legion_destroyed")));
    assert_eq!(table.play("roll 6").due(), "b4 attack 7");
    assert_eq!(table.figure("l3")["wounds"], 1);
}

#[test]
fn a_needler_rolls_three_times_for_an_action_four_times_a_game() {
    let mut table = field("b4 0,0 e equipment=needler; l3 6,0 w; l4 6,3 w");
    assert_eq!(table.after("attack l3 needler; roll 8 7 3").to_act(), "berets");
    // Its venom is not the Invader's.
    assert_eq!(table.after("attack l3 invader; roll 7").figure("l3")["conditions"], json!([]));
    let misses = "attack l3 needler; roll 8 8 8";
    assert_eq!(table.play(misses).figure("b4")["ammo"], json!({"needler": 3}));
    table
        .play(misses)
        .play(misses)
        .play("end; activate l3; end; activate l4; end; win; activate b4")
        .play(misses);
    assert_eq!(table.refusal("attack l3 needler"), "no_ammo");
    assert!(table.can("attack l3 invader"));
}

#[test]
fn exact_odds_are_those_of_arithmetic_and_of_long_seeded_runs() {
    // Of 400: a shot kills on a 1 and any save but a 1, or on 2 to `need` and any save above 2.
    let shot = |need: i32| f64::from(19 + (need - 1) * 18) / 400.0;
    let cases = [
        ("b4 0,0 e profile=marksman; l3 6,0 w", "attack l3 invader", shot(10)),
        ("b4 0,0 e; l3 1,0 w; b5 3,3 n has=banner", "attack l3 invader", shot(8)),
        ("b4 0,0 e; l3 6,0 w has=prone", "attack l3 invader", shot(5)),
        ("b4 0,0 e profile=marksman; l3 4,0 w; l4 4,1 w", "throw grenade 4,1", 0.6 * 0.8),
        ("b4 0,0 e; l3 6,0 w has=undying", "attack l3 invader", shot(7) * 0.7),
        (
            "b4 0,0 e equipment=needler; l3 6,0 w",
            "attack l3 needler",
            1.0 - (1.0 - shot(7)).powi(3),
        ),
        (
            "b4 0,0 e equipment=needler; l3 6,0 w has=undying",
            "attack l3 needler",
            1.0 - (1.0 - 0.7 * shot(7)).powi(3),
        ),
    ];
    for (figures, command, kill) in cases {
        let game =
            Setup::position(position(figures)).rules(&samples(json!({}))).start_any().unwrap();
        let exact = game.odds(&action(command)).unwrap().kill.to_f64();
        assert!((exact - kill).abs() < 1e-12, "{figures}: {exact} is not {kill}");
        let victim = if command.starts_with("throw") { "l4" } else { "l3" };
        let kills = |&seed: &u64| {
            let mut game = game.sample("referee", seed).unwrap();
            let events = game.apply(&action(command)).unwrap();
            events
                .as_array()
                .unwrap()
                .iter()
                .any(|it| it["type"] == "killed" && it["unit"] == victim)
        };
        // Four standard errors.
        let share = (0..4000).filter(kills).count() as f64 / 4000.0;
        assert!((share - kill).abs() < 0.032, "{figures}: {share} is far from {kill}");
    }
}

#[test]
fn poison_kills_as_often_as_its_armour_test_fails() {
    let start = position("b4 0,0 e; l3 6,0 w has=poisoned; l4 9,0 w");
    let mut game = Setup::position(start).rules(&samples(json!({}))).start_any().unwrap();
    game.apply(&action("end")).unwrap();
    let dies = |&seed: &u64| {
        let events = game.sample("referee", seed).unwrap().apply(&action("activate l3")).unwrap();
        events.as_array().unwrap().iter().any(|it| it["type"] == "killed" && it["by"].is_null())
    };
    assert!(((0..4000).filter(dies).count() as f64 / 4000.0 - 0.6).abs() < 0.032);
}

#[test]
fn camouflage_and_the_medic_as_data_give_the_odds_of_the_built_in_ones() {
    let options = samples(json!({})).data()["options"].clone();
    let extra =
        options["camouflage_cover"].as_i64().unwrap() - options["veiled_cover"].as_i64().unwrap();
    let data = json!({
        "abilities.disguise": {"modifies": "shooting", "add": -extra, "affects": "attacker", "when": "cover == veiled"},
        "profiles.hidden": {"base": "legionnaire", "abilities": ["camouflage"]},
        "profiles.disguised": {"base": "legionnaire", "abilities": ["disguise"]},
        "profiles.trooper.wounds": 2,
    });
    let book = samples(data.clone());
    let ask = |defender, cover| {
        let odds = book
            .odds(&json!({"attacker": "trooper", "defender": defender, "cover": cover}))
            .unwrap();
        (odds.need, odds.success, odds.wounds)
    };
    for cover in ["none", "veiled", "light", "hard"] {
        assert_eq!(ask("hidden", cover), ask("disguised", cover), "{cover}");
    }
    assert_ne!(ask("disguised", "veiled"), ask("legionnaire", "veiled"));

    let table = under(data, "b4 0,0 e has=medic+first_aid; b5 1,0 n wounds=1; l3 9,0 w");
    let [built_in, written] =
        ["heal b5", "use first_aid b5"].map(|it| table.game.odds(&action(it)).unwrap());
    assert_eq!((written.need, written.success.to_string()), (Some(13), "13/20".to_owned()));
    assert_eq!(
        (built_in.need, built_in.success, built_in.wounds),
        (written.need, written.success, written.wounds)
    );
    assert_eq!(table.after("use first_aid b5; roll 13").figure("b5")["wounds"], 2);
}

#[test]
fn modifiers_set_then_add_then_bound_and_read_printed_statistics() {
    let abilities = json!({"abilities": {
        "a_most": {"modifies": "shooting", "at_most": 15},
        "b_least": {"modifies": "shooting", "at_least": 16},
        "c_add": {"modifies": "shooting", "add": "self.shooting"},
        "d_set": {"modifies": "shooting", "set": 2},
    }});
    let need = |has: &str| {
        under(abilities.clone(), &format!("b4 0,0 e has={has}; l3 6,0 w"))
            .after("attack l3 invader")
    };
    assert_eq!(need("c_add+d_set").due(), "b4 attack 9");
    assert_eq!(
        terms(&need("a_most+b_least+c_add+d_set")),
        ["Shooting 7", "d_set -5", "c_add 7", "b_least 7", "a_most -1"]
    );
    assert_eq!(need("sniper(1)+sniper(4)").due(), "b4 attack 11");
}

#[test]
fn arithmetic_rounds_down_and_never_overflows() {
    let cases = [
        ("7 / 2", 3),
        ("-7 / 2", -4),
        ("7 // -2", -4),
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("5 - 2 - 1", 2),
        ("min(3, 1, 2) + max(0, 5)", 6),
        ("4 / n", 0),
        ("2 if 1 < distance <= 6 else 3", 2),
        ("1 if not false and (turn == 2 or 'legion' == target.side) else 0", 1),
        ("count(within(6, self))", 2),
        ("2000000000 * 2000000000 + 2000000000", 999),
        ("-2000000000 * 9 / -1", 999),
    ];
    for (text, value) in cases {
        let table = under(
            json!({"abilities.x": {"modifies": "shooting", "add": text}}),
            "b4 0,0 e has=x; l3 6,0 w",
        );
        assert_eq!(
            table.after("attack l3 invader").due(),
            format!("b4 attack {}", 7 + value),
            "{text}"
        );
    }
}

#[test]
fn damage_armour_and_multiplier_are_modified_and_can_be_ignored() {
    let rules = json!({
        "abilities.hide": {"modifies": "armour", "add": 4},
        "abilities.flense": {"ignores": ["hide"]},
        "abilities.double": {"modifies": "multiplier", "add": 1},
    });
    let save = |figures: &str| under(rules.clone(), figures).after("attack l3 invader; roll 2");
    assert_eq!(save("b4 0,0 e; l3 6,0 w has=hide").due(), "l3 armour 6");
    assert_eq!(save("b4 0,0 e has=flense; l3 6,0 w has=hide").due(), "l3 armour 2");
    assert_eq!(
        terms(&save("b4 0,0 e has=point_blank+armour_piercing(1); l3 4,0 w")),
        ["base 10", "Armour 6", "Armour piercing -1", "damage -14", "Point blank -3"]
    );
    assert_eq!(save("b4 0,0 e has=double; l3 6,0 w").after("roll 1").due(), "l3 armour 2");
    assert_eq!(field("b4 0,0 e has=tough(2); l3 6,0 w").figure("b4")["max_wounds"], 3);
}

#[test]
fn smoke_blocks_sight_for_its_turns() {
    let mut table = field("b4 0,0 e has=smoke; l3 8,0 w");
    assert_eq!(table.play("throw smoke 4,0").refusal("attack l3 invader"), "no_sight");
    assert_eq!(table.view("legion")["smoke"], json!([{"at": [4, 0], "radius": 1, "turns": 2}]));
    let turn = "end; activate l3; end; win; activate b4";
    assert!(!table.play(turn).can("attack l3 invader"));
    assert!(table.play(turn).can("attack l3 invader"));
}

#[test]
fn an_optional_trigger_asks_its_own_side_and_a_free_attack_comes_first() {
    let mut table = field("b4 0,0 e; b5 9,5 n; l3 1,0 w has=first_strike");
    assert_eq!(table.play("attack l3 invader").to_act(), "legion");
    assert_eq!(table.kinds(), ["pass", "use"]);
    assert_eq!(table.after("pass").due(), "b4 attack 7");
    assert_eq!(table.play("use first_strike").due(), "l3 attack 3");
    assert!(table.after("roll 3 20").is_dead("b4"));
    assert_eq!(table.play("roll 4; roll 8; attack l3 invader").due(), "b4 attack 7");
}

#[test]
fn effects_push_score_and_change_actions() {
    let pushed =
        field("b4 0,0 e has=knockback(3); l3 2,0 w; l4 5,0 w").after("attack l3 invader; roll 2");
    assert_eq!(pushed.figure("l3")["at"], json!([4, 0]));
    let ordered = field("b4 0,0 e has=give_orders; b5 3,0 e; l3 9,0 w")
        .after("use give_orders b5; end; activate l3; end; activate b5");
    assert_eq!(ordered.left().0, 5);
    let mut boast = position("b4 0,0 e has=boast; l3 9,0 w");
    boast["turn_limit"] = 1.into();
    let book = samples(json!({"abilities.boast": {"on": "turn_end", "do": "score(self.side, 2)"}}));
    let mut table = Table::of(Setup::position(boast).rules(&book).start_any().unwrap());
    assert_eq!(table.play("end; activate l3; end").outcome(), Some(("berets", "turn_limit")));
}

#[test]
fn a_power_does_effects_in_place_of_its_own() {
    let rules =
        json!({"powers.rot": {"level": 0, "range": 9, "do": "give(within(1, target), poisoned)"}});
    let table = under(rules, "l1 0,0 e; b4 5,0 w; b5 5,1 w; b6 5,3 w").after("cast rot b4; roll 1");
    assert_eq!(
        ["b4", "b5", "b6"].map(|id| table.figure(id)["conditions"].clone()),
        [json!(["poisoned"]), json!(["poisoned"]), json!([])]
    );
}

#[test]
fn triggers_that_feed_each_other_and_free_actions_come_to_an_end() {
    let rules = json!({"abilities": {
        "echo": {"on": "wounded", "do": ["heal(within(9, self), 9)", "wound(within(9, self), 1)"]},
        "rush": {"on": "move", "do": "actions(self, 1)"},
        "yoyo": {"modifies": "move", "set": "36 if distance(self, self) == 0 and self.engaged else 1"},
    }});
    let crowd = "has=echo+tough(50)";
    let figures = format!(
        "b4 0,0 e {crowd}+rush+yoyo; b5 0,1 e {crowd}; l3 2,0 w {crowd}; l4 2,1 w {crowd}; l5 2,2 w {crowd}"
    );
    let mut table = under(rules, &figures);
    assert_eq!(table.after("attack l3 invader; roll 2 20").to_act(), "berets");
    let mut steps = 0;
    while let Some(step) = table.legal("step").first() {
        table.apply(step);
        steps += 1;
        assert!(steps <= 36 * 13, "three actions, and ten more at most");
    }
}

#[test]
fn a_ready_ability_is_copied_when_named_and_never_merges_with_an_own_one() {
    let plain = rules(json!({}));
    assert_eq!(plain.data()["abilities"], json!({}));
    let named = plain.tweak(&json!({"profiles.trooper.abilities": ["dive"]})).unwrap();
    assert_eq!(
        named.data()["abilities"].as_object().unwrap().keys().collect::<Vec<_>>(),
        ["dive", "get_up", "prone"]
    );
    assert_eq!(
        named
            .tweak(&json!({"abilities.prone.n": 4}))
            .unwrap()
            .get("abilities.prone.modifies")
            .unwrap(),
        "shooting"
    );
    let own = plain.tweak(&json!({"abilities.sniper": {"modifies": "melee", "add": 1}, "profiles.trooper.abilities": ["sniper"]})).unwrap();
    assert_eq!(own.get("abilities.sniper.when").unwrap(), "");
    let based = plain.tweak(&json!({"abilities.sniper": {"base": "sniper", "n": 5}})).unwrap();
    assert_eq!(based.get("abilities.sniper.when").unwrap(), "not self.moved");
    // A save holds what its position named, so that no later library can change it.
    let game = Setup::position(position("b4 0,0 e has=rocket; l3 6,0 w"))
        .rules(&plain)
        .start_any()
        .unwrap();
    assert_eq!(parse_json(&game.save()).unwrap()["rules"]["abilities"]["rocket"]["range"], 18);
    assert_eq!(AnyGame::load(&game.save()).unwrap().legal_actions(), game.legal_actions());
}

#[test]
fn a_wrong_expression_is_refused_with_its_key_a_mark_and_the_nearest_name() {
    assert_eq!(
        refusal(json!({"abilities.sniper.when": "not self.movd"})),
        "abilities.sniper.when: unknown name movd; did you mean moved?\n    not self.movd\n             ^^^^"
    );
    let deep = format!("{}1{}", "(".repeat(17), ")".repeat(17));
    let cases = [
        ("sniper.when", json!("distance > "), "expected a number, a name or a bracket"),
        ("sniper.when", json!("distance = 3"), "a comparison is written =="),
        ("sniper.when", json!("self.shooting"), "expected a condition, not a number"),
        ("sniper.add", json!("self.moved"), "expected a number, not a condition"),
        ("sniper.add", json!("shooting"), "did you mean self.shooting?"),
        ("sniper.add", json!("(1 + 2"), "expected a closing bracket"),
        ("sniper.add", json!("(1)"), "write 1 or -1"),
        ("sniper.add", json!("1.5"), "numbers are whole"),
        ("sniper.add", json!(1.5), "expected a whole number"),
        ("sniper.add", json!("n / 0"), "divides by 0"),
        ("sniper.add", json!(deep), "16 nested brackets"),
        ("sniper.add", json!("1+".repeat(200) + "1"), "120 terms"),
        ("sniper.add", json!("1 ".repeat(300)), "500 characters"),
        ("sniper.when", json!("other.moved"), "has no other"),
        ("sniper.when", json!("target.profile == troper"), "did you mean trooper?"),
        ("sniper.when", json!("has(self, pron)"), "did you mean prone?"),
        ("sniper.modifies", json!("shoting"), "did you mean shooting?"),
        ("sniper.on", json!("hit"), "not both"),
        ("sniper.range", json!(3), "is for an action"),
        ("sniper.modifies", json!("wounds"), "settled before the game"),
        ("prone.modifies", json!("move"), "never read in an attack"),
        ("get_up.do", json!("hit(target, 3)"), "a trigger on move has no target"),
        ("get_up.do", json!("heal(self)"), "expected heal(group, wounds)"),
        ("get_up.do", json!("giv(self, prone)"), "did you mean give?"),
        ("get_up.do", json!("give(self, tough)"), "cannot come or go"),
        ("get_up.on", json!("parry"), "this game has no moment parry"),
        ("get_up.includes", json!(["prone"]), "get_up includes prone includes get_up"),
        ("grenade.when", json!("target.moved"), "is a cell, not a figure"),
        ("dive.cost", json!(0), "a free action needs a limit"),
        ("dive.do", json!("actions(self, 1)"), "a free action needs a limit"),
        ("snipr.n", json!(3), "did you mean sniper?"),
        ("rocket.range", json!(3), "add base = \"rocket\""),
        ("dive.per", json!("turn"), "is for an ability with uses"),
        ("dive.do", json!("heal(self, 1), heal(self, 1)"), "parted by semicolons"),
        ("dive.do", json!("heal(self, 1) if self.moved"), "goes under when"),
    ];
    for (key, value, cause) in cases {
        let message = refusal(json!({format!("abilities.{key}"): value}));
        assert!(
            message.starts_with(&format!("abilities.{key}: ")) && message.contains(cause),
            "{key}: {message}"
        );
    }
    assert!(refusal(json!({"abilities.medic.text": "He heals."})).contains("the book's rule"));
    assert!(
        refusal(json!({"profiles.trooper.abilities": ["grenad"]}))
            .contains("did you mean grenade?")
    );
    assert!(
        refusal(json!({"profiles.trooper.abilities": ["sniper(x)"]}))
            .contains("expected a whole number")
    );
    assert!(
        refusal(json!({"weapons.invader.abilities": ["dive"]})).contains("put it on the profile")
    );
    let gifts: Value = (0..30)
        .map(|n| {
            (
                format!("abilities.gift{n}"),
                json!({"on": "use", "do": format!("give(self, sniper({n}))")}),
            )
        })
        .collect();
    let all: Value = (0..30).map(|n| format!("gift{n}")).collect();
    let crowded = samples(gifts).tweak(&json!({"profiles.trooper.abilities": all})).unwrap_err();
    assert_eq!(crowded.code(), "too_large", "{crowded}");
}

#[test]
fn odds_count_that_a_first_strike_may_kill_the_attacker() {
    let kill = |abilities: &[&str]| {
        let book = samples(json!({"profiles.trooper.abilities": abilities}));
        let question = json!({"attacker": "legionnaire", "defender": "trooper", "distance": 1});
        book.odds(&question).unwrap().wounds[1..].iter().map(|it| it.to_f64()).sum::<f64>()
    };
    // The trooper kills on a 1 and 19 faces of the save, or on 2 to 7 and 18 of them.
    let lives = 1.0 - (19.0 + 6.0 * 18.0) / 400.0;
    assert!((kill(&["first_strike"]) - kill(&[]) * lives).abs() < 1e-12);
}

#[test]
fn an_attack_stays_what_it_was_when_its_hit_pushes_the_victim() {
    let mut melee = field("b4 0,0 e has=knockback+bloodlust; l3 1,0 w; l4 9,6 w");
    melee.play("attack l3 invader; roll 2 20");
    assert_eq!((melee.told("killed")["at"].clone(), melee.left().0), (json!([2, 0]), 3));

    // From 4 cells the Invader has 3 more damage: 10 + 12 - 17.
    let tough = json!({"profiles.legionnaire.armour": 12});
    let mut shot = under(tough, "b4 0,0 e has=knockback+point_blank; l3 4,0 w");
    assert_eq!(shot.play("attack l3 invader; roll 2").due(), "l3 armour 5");
    assert_eq!(shot.figure("l3")["at"], json!([5, 0]));
}

#[test]
fn a_shot_at_a_door_takes_ammunition() {
    let book = samples(json!({"weapons.autocannon.ammo": 1}));
    let mut table = Table::position(&book, &["...D..", "......"], "b3 0,0 e; l3 5,1 w");
    table.play("breach 3,0 autocannon; roll 19");
    assert_eq!(table.refusal("breach 3,0 autocannon"), "no_ammo");
}

#[test]
fn an_included_ability_is_removed_by_itself_and_comes_back_with_its_status() {
    let changes = json!({
        "abilities.floored": {"includes": ["prone"]},
        "abilities.fall": {"on": "use", "do": "give(self, floored)"},
        "abilities.veteran": {"includes": ["sniper(2)", "fall"]},
        "abilities.forget": {"on": "use", "do": "remove(self, sniper)"},
    });
    let table = under(changes, "b4 0,0 e has=veteran+forget; l3 6,0 w");
    let need = |commands| table.after(commands).after("end; activate l3; attack b4 kratach").due();
    assert_eq!(need("use fall"), "l3 attack 3");
    assert_eq!(need("use fall; step 1,0"), "l3 attack 5");
    assert_eq!(need("use fall; step 1,0; use fall"), "l3 attack 3");
    assert_eq!(table.after("attack l3 invader").due(), "b4 attack 9");
    assert_eq!(table.after("use forget; use fall; attack l3 invader").due(), "b4 attack 7");
}

#[test]
fn a_modifier_of_the_wrong_party_is_refused() {
    let idle = |modifies, affects| {
        refusal(json!({"abilities.odd": {"modifies": modifies, "add": 1, "affects": affects}}))
    };
    assert!(idle("armour", "attacker").contains("belongs to whoever is attacked"));
    assert!(idle("shooting", "target").contains("belongs to whoever attacks"));
    for ability in [json!({"modifies": "armour", "add": 1}), json!({"base": "banner"})] {
        let changes = json!({"abilities.odd": ability, "weapons.invader.abilities": ["odd"]});
        assert!(refusal(changes).contains("would never count here"));
    }
}

fn first_use(agent: &str, figures: &str) -> Option<Value> {
    let mut game =
        Setup::position(position(figures)).rules(&samples(json!({}))).start_any().unwrap();
    let mut agent = Agent::new(agent, 1).unwrap().with_budget(100).unwrap();
    while game.view("berets").unwrap()["active"]["unit"] == "b4" {
        let action = agent.choose_any(&game).unwrap();
        if action["type"] == "use" {
            return Some(action);
        }
        game.apply(&action).unwrap();
    }
    None
}

#[test]
fn a_grenadier_throws_at_a_crowd_and_not_at_his_friends() {
    let crowd = "l3 5,2 w; l4 5,4 w; l5 6,3 w; l6 4,4 w";
    for agent in ["scripted", "search", "sara"] {
        let thrown = first_use(agent, &format!("b4 0,3 e has=grenade; l7 3,0 w; {crowd}"));
        assert!(
            agent != "scripted" || thrown.clone().unwrap()["at"] == json!([5, 3]),
            "{thrown:?}"
        );
        let mingled = "b4 0,3 e has=grenade; l3 5,3 w; b5 4,2 e; b6 4,4 e; b7 6,2 w; b1 6,4 w";
        assert_eq!(first_use(agent, mingled), None, "{agent}");
    }
}

#[test]
fn the_script_goes_for_a_sniper_before_a_trooper() {
    for (figures, sniper) in
        [("b4 6,1 w has=sniper; b5 6,5 w", "b4"), ("b4 6,1 w; b5 6,5 w has=sniper", "b5")]
    {
        let book = samples(json!({"profiles.legionnaire.actions": 1}));
        let game = Setup::position(position(&format!("l3 0,3 e; {figures}")))
            .rules(&book)
            .start_any()
            .unwrap();
        assert_eq!(Agent::new("scripted", 0).unwrap().choose_any(&game).unwrap()["target"], sniper);
    }
}

#[test]
fn the_script_gives_itself_a_status_that_works_when_it_hits() {
    let book = samples(json!({"abilities": {
        "load_shells": {"on": "use", "cost": 0, "uses": 1, "do": "give(self, shells)"},
        "shells": {"turns": 1, "on": "hit", "do": "wound(target, 1)"},
    }}));
    let figures = position("b4 0,3 e has=load_shells; l1 6,3 w");
    let game = Setup::position(figures).rules(&book).start_any().unwrap();
    let action = Agent::new("scripted", 0).unwrap().choose_any(&game).unwrap();
    assert_eq!(action["ability"], "load_shells");
}
