//! Abilities as data. A drover has Combat 3, Defence 10, Mind 6 and a row of 1/1/2/2/3/3 here. On a
//! white die, 1 and 4 are axes, 6 is a mace and the rest are swords.

use bloodberets_core::alkemy::Alkemy;
use bloodberets_core::{Agent, Game, Setup, Viewer};
use serde_json::{Value, json};

use crate::{Table, action, at_target, figure, go, plain, rules, with};

fn drovers() -> Value {
    json!({"profiles.drover": {"combat": 3, "defence": 10, "mind": 6, "reflexes": 3, "action_points": 3,
        "white": 3, "yellow": 3, "red": 3, "damage": [1, 1, 2, 2, 3, 3]}})
}

fn having(id: &str, x: f64, abilities: &[&str]) -> Value {
    with(figure(id, x, 10.0), json!({"abilities": abilities}))
}

fn duel(own: &[&str], gap: f64, other: &[&str]) -> Table {
    duel_under(json!({}), own, gap, other)
}

/// s5 is active, and `gap` inches west of n5.
fn duel_under(changes: Value, own: &[&str], gap: f64, other: &[&str]) -> Table {
    let figures = [
        having("s5", 5.0, own),
        having("n5", 6.2 + gap, other),
        figure("s1", 1.0, 22.0),
        figure("n1", 22.0, 1.0),
    ];
    Table::tweaked(&figures, json!({}), with(drovers(), changes))
}

fn using(ability: &str) -> Value {
    action("use", json!({"ability": ability}))
}

fn adjustments(table: &Table) -> Vec<String> {
    let roll = table.0.pending_roll().unwrap();
    roll.adjustments.iter().map(|it| format!("{} {} {}", it.name, it.modifies, it.value)).collect()
}

fn strike<'a>(table: &'a mut Table, cards: &[&str]) -> &'a mut Table {
    table.act(at_target("attack", "n5")).cards(cards)
}

#[test]
fn toughness_takes_wounds_off_the_row_but_leaves_one_unless_it_is_pierced() {
    let taken = |own: &[&str], faces: &[u8]| {
        strike(&mut duel(own, 0.0, &["tough(2)"]), &["normal", "inactive"]).roll(faces).taken("n5")
    };
    assert_eq!(taken(&[], &[6, 6]), 1);
    assert_eq!(taken(&[], &[5, 5]), 1);
    assert_eq!(taken(&["piercing_blows"], &[6, 6]), 3);
    assert_eq!(taken(&["piercing_shots"], &[6, 6]), 1);
}

#[test]
fn an_expert_has_a_bonus_die_with_his_card_only() {
    let mut table = duel(&["normal_expert"], 0.0, &[]);
    assert!(adjustments(strike(&mut table.clone(), &["brutal", "inactive"])).is_empty());
    assert_eq!(adjustments(strike(&mut table, &["normal", "inactive"])), ["Normal expert dice 1"]);
    assert_eq!(table.roll(&[1, 2]).due(), ("attack", "white", Some(7)));
    assert_eq!(table.roll(&[5]).taken("n5"), 1);
}

#[test]
fn exact_odds_with_a_bonus_die_and_a_follow_up_agree_with_arithmetic_and_with_seeded_runs() {
    let pairs = |dice: [i32; 3]| dice.iter().sum::<i32>() - dice.iter().min().unwrap();
    let best_of_three =
        (0..216).filter(|i| pairs([i % 6 + 1, i / 6 % 6 + 1, i / 36 + 1]) >= 7).count();
    let changes = with(
        drovers(),
        json!({"profiles.expert": {"base": "drover", "abilities": ["normal_expert", "follow_up"]}}),
    );
    let book = rules(changes).unwrap();
    let odds = book.odds(&json!({"attacker": "expert", "defender": "drover"})).unwrap();
    assert!((odds.success.to_f64() - best_of_three as f64 / 216.0).abs() < 1e-12);

    let figures =
        [with(figure("s1", 5.0, 10.0), json!({"profile": "expert"})), figure("n5", 6.2, 10.0)];
    let game = Setup::position(json!({"figures": figures, "active": "s1"}))
        .rules(&book)
        .start::<Alkemy>()
        .unwrap();
    let mut counts = [0.0; 10];
    for seed in 0..4000 {
        let mut table = Table(game.sample(Viewer::Referee, seed));
        if strike(&mut table, &["normal", "inactive"])
            .0
            .view(Viewer::Referee)
            .prompt
            .contains("Follow-up")
        {
            table.act(using("follow_up"));
        }
        counts[table.taken("n5").as_u64().unwrap() as usize] += 1.0 / 4000.0;
    }
    assert!(
        counts.iter().zip(&odds.wounds).all(|(seen, exact)| (seen - exact.to_f64()).abs() < 0.032),
        "{counts:?}"
    );
}

#[test]
fn a_follow_up_is_offered_after_a_hit_and_strikes_a_column_to_the_left() {
    let mut table = duel(&["follow_up"], 0.0, &[]);
    assert_eq!(
        strike(&mut table.clone(), &["normal", "inactive"]).roll(&[1, 1]).view()["phase"],
        "action"
    );
    assert_eq!(
        strike(&mut table, &["normal", "inactive"]).roll(&[6, 5]).view()["phase"],
        "trigger"
    );
    assert_eq!(table.clone().act(plain("pass")).taken("n5"), 2);
    table.act(using("follow_up")).roll(&[6, 5]);
    assert_eq!((table.taken("n5"), table.view()["phase"].clone()), (json!(3), json!("action")));
}

#[test]
fn a_reach_fights_across_a_gap_that_the_enemy_must_close() {
    assert_eq!(duel(&[], 1.0, &[]).refused(at_target("attack", "n5")), "no_contact");
    assert_eq!(duel(&["reach"], 1.1, &[]).refused(at_target("attack", "n5")), "no_contact");
    let mut table = duel(&["reach"], 1.0, &[]);
    assert_eq!(table.unit("n5")["in_combat"], false);
    assert_eq!(
        strike(&mut table, &["normal"]).refused(action("card", json!({"card": "quick"}))),
        "no_contact"
    );
    // A Parry that wins by far cannot strike back from there.
    assert_eq!(table.cards(&["parry"]).roll(&[1, 1, 6, 6, 6]).taken("s5"), 0);
    assert_eq!(table.unit("n5")["in_combat"], true);
    table.act(plain("end")).act(crate::activate("n5"));
    assert_eq!(table.clone().act(go(9.0, 10.0)).due().0, "disengage");
    assert_eq!(table.act(at_target("engage", "s5")).view()["phase"], "action");
    let charged = duel(&["reach"], 6.9, &[]).act(at_target("charge", "n5")).view();
    assert_eq!(charged["phase"], "card");
}

#[test]
fn fear_is_tested_once_as_a_combat_begins_and_lasts_as_long_as_it_does() {
    let mut table = duel(&[], 2.0, &["fear(14)"]);
    assert_eq!(table.act(at_target("engage", "n5")).due(), ("trigger", "white", Some(8)));
    assert_eq!(table.clone().roll(&[4, 4]).unit("s5")["conditions"], json!([]));
    assert_eq!(table.roll(&[4, 3]).unit("s5")["conditions"], json!(["afraid"]));
    assert_eq!(
        adjustments(strike(&mut table.clone(), &["normal", "inactive"])),
        ["Afraid dice -1"]
    );
    assert_eq!(table.act(go(4.0, 10.0)).roll(&[6, 6, 6, 1, 1]).unit("s5")["conditions"], json!([]));
    assert_eq!(
        duel(&["fearless"], 2.0, &["fear"]).act(at_target("engage", "n5")).view()["phase"],
        "action"
    );
}

#[test]
fn the_entangled_lose_defence_and_pay_more_to_leave() {
    let mut table = duel(&["entangle"], 2.0, &[]);
    assert_eq!(table.act(at_target("engage", "n5")).due(), ("trigger", "white", Some(7)));
    table.roll(&[3, 4]);
    assert_eq!(
        strike(&mut table.clone(), &["normal", "inactive"]).due(),
        ("attack", "white", Some(5))
    );
    assert_eq!(
        table.act(plain("end")).act(crate::activate("n5")).act(go(11.0, 10.0)).unit("n5")["action_points"],
        1
    );
}

#[test]
fn a_feint_swaps_a_shown_card_for_nothing_and_a_guard_has_a_blow_thrown_again() {
    let mut table = duel(&[], 0.0, &["feint"]);
    strike(&mut table, &["normal", "brutal"]).act(using("feint"));
    assert_eq!((table.due().0, table.unit("n5")["action_points"].clone()), ("attack", json!(3)));

    let mut table = duel(&[], 0.0, &["flawless_guard"]);
    strike(&mut table, &["normal", "parry"])
        .roll(&[6, 6])
        .act(using("flawless_guard"))
        .roll(&[1, 2])
        .roll(&[2, 2, 1]);
    assert_eq!(
        (table.last("opposed")["total"].clone(), table.last("opposed")["winner"].clone()),
        (json!(6), json!("n5"))
    );
}

#[test]
fn a_leader_lends_his_mind_as_far_as_it_reaches() {
    let need = |x: f64| {
        let leader = with(having("s1", x, &["leader"]), json!({"at": [5.0, 10.0 + x]}));
        let figures = [
            having("s5", 5.0, &["first_aid"]),
            with(figure("s6", 3.5, 10.0), json!({"wounds": 1})),
            leader,
            figure("n5", 20.0, 2.0),
        ];
        let changes = with(drovers(), json!({"profiles.caravan_master.mind": 8}));
        Table::tweaked(&figures, json!({}), changes)
            .act(action("use", json!({"ability": "first_aid", "target": "s6"})))
            .due()
            .2
    };
    assert_eq!([need(9.2), need(9.3)], [Some(13 - 8), Some(13 - 6)]);
}

#[test]
fn toxic_blood_wounds_back_once_its_bearer_is_hurt() {
    let mut table = duel(&[], 0.0, &["toxic_blood"]);
    assert_eq!(strike(&mut table, &["normal", "inactive"]).roll(&[6, 6]).taken("s5"), 0);
    assert_eq!(strike(&mut table, &["normal", "inactive"]).roll(&[6, 6]).taken("s5"), 1);
}

#[test]
fn a_weapon_has_shots_and_ammunition_and_smoke_stops_them() {
    let figures = [
        having("s3", 2.0, &["smoke"]),
        with(figure("n5", 10.0, 10.0), json!({"action_points": 0})),
    ];
    let mut table =
        Table::tweaked(&figures, json!({}), json!({"weapons.sling": {"shots": 2, "ammo": 1}}));
    let mut smoky = table.clone();
    assert_eq!(
        smoky
            .act(action("use", json!({"ability": "smoke", "at": [6, 10]})))
            .refused(at_target("attack", "n5")),
        "no_sight"
    );
    assert_eq!(table.act(at_target("attack", "n5")).roll(&[1, 1]).due().0, "shot");
    assert_eq!(table.roll(&[1, 1]).refused(at_target("attack", "n5")), "no_ammo");
}

#[test]
fn a_formula_does_effects_and_the_undying_stay_on_the_table() {
    let changes = json!({"formulas.gust": {"concentration": 0, "components": 0, "do": "push(target, 2); wound(target, 99)"}});
    let mut table = Table::tweaked(
        &[figure("s2", 5.0, 10.0), having("n5", 8.0, &["undying"])],
        json!({}),
        changes,
    );
    table.act(action("cast", json!({"formula": "gust", "target": "n5"})));
    assert_eq!(table.clone().roll(&[1, 1]).view()["outcome"]["winner"], "south");
    let unit = table.roll(&[6, 6]).unit("n5");
    assert_eq!(
        [&unit["at"], &unit["wounds"], &unit["down"]],
        [&json!([10, 10]), &json!(1), &json!(true)]
    );
}

#[test]
fn the_script_throws_a_grenade_at_a_crowd_and_not_at_a_friend() {
    let choice = |beside: &str| {
        let figures =
            [having("s5", 5.0, &["grenade"]), figure("n5", 9.0, 10.0), figure(beside, 9.0, 11.3)];
        let table = Table::tweaked(&figures, json!({}), drovers());
        json!(Agent::new("scripted", 0).unwrap().choose(&table.0).unwrap())
    };
    assert_eq!(choice("n6")["ability"], "grenade");
    assert_ne!(choice("s6")["type"], "use");
}

#[test]
fn toughness_adds_no_wound_to_a_column_that_has_none() {
    let feeble =
        json!({"profiles.drover": {"combat": 3, "defence": 10, "damage": [0, 1, 2, 2, 3, 3]}});
    let mut table = duel_under(feeble, &[], 0.0, &["tough"]);
    assert_eq!(strike(&mut table, &["normal", "inactive"]).roll(&[5, 5]).taken("n5"), 0);
    assert_eq!(table.last("wounded")["damage"], 0);
}

#[test]
fn harm_to_oneself_has_no_attacker() {
    let changes = json!({"abilities": {
        "strong": {"modifies": "damage", "add": 1},
        "trip": {"on": "use", "do": "hit(self, 2)"},
    }});
    let mut table = duel_under(changes, &["strong", "trip"], 5.0, &[]);
    assert_eq!(table.act(using("trip")).taken("s5"), 2);
}

#[test]
fn a_trigger_on_a_parry_leaves_the_blow_as_it_was_thrown() {
    let changes = json!({"abilities": {
        "weak": {"modifies": "combat", "add": -3},
        "hex": {"on": "parry", "do": "give(attacker, weak)"},
    }});
    let mut table = duel_under(changes, &[], 0.0, &["hex"]);
    // 3 + 5 + 5 against 3 + 5 + 4, and two swords.
    strike(&mut table, &["normal", "parry"]).roll(&[5, 5]).roll(&[5, 4, 1]);
    assert_eq!(table.taken("n5"), 1);
}

#[test]
fn a_sample_loads_between_two_triggers_on_a_parry() {
    let riposte = json!({"on": "parry", "optional": true, "do": "wound(attacker, 1)"});
    let mut table =
        duel_under(json!({"abilities.riposte": riposte}), &[], 0.0, &["flawless_guard", "riposte"]);
    strike(&mut table, &["normal", "parry"]).roll(&[6, 6]).act(using("flawless_guard"));
    let sample = table.0.sample(Viewer::Referee, 1);
    assert_eq!(Game::<Alkemy>::load(&sample.save()).unwrap().checksum(), sample.checksum());
}

#[test]
fn the_longest_chain_of_dying_blows_is_played_out() {
    let changes = json!({"abilities": {
        "flurry": {"modifies": "shots", "add": 1},
        "last_blow": {"on": "death", "do": "attack(enemies(0))"},
    }});
    let line = ["n4", "s4", "n5", "s5", "n6", "s6"].into_iter().zip(0..).map(|(id, i)| {
        let model = having(id, 5.0 + 1.2 * f64::from(i), &["flurry", "last_blow"]);
        with(model, json!({"profile": "drover", "wounds": 1}))
    });
    let figures: Vec<_> = line.chain([figure("s1", 1.0, 22.0), figure("n1", 22.0, 1.0)]).collect();
    let mut table = Table::tweaked(&figures, json!({"active": "s4"}), with(drovers(), changes));
    table.act(at_target("attack", "n4")).cards(&["normal", "normal"]).roll(&[6, 6, 1, 1]);
    while table.0.pending_roll().is_some() {
        table.roll(&[6]);
    }
    // The last of four abilities kills, and sets off no fifth.
    let killed = table.0.events(Viewer::Referee, 0).into_iter().map(|event| json!(event));
    assert_eq!(killed.filter(|event| event["type"] == "killed").count(), 5);
}

#[test]
fn a_melee_that_a_trigger_breaks_off_is_paid_for() {
    let changes = json!({"abilities.shove": {"on": "engage", "do": "push(target, 2)"}});
    let mut table = duel_under(changes, &["reach"], 0.5, &["shove"]);
    table.act(at_target("attack", "n5"));
    assert_eq!(
        (&table.view()["phase"], &table.unit("s5")["action_points"]),
        (&json!("action"), &json!(2))
    );
}

#[test]
fn a_reach_cannot_depend_on_being_in_combat() {
    let pike = json!({"modifies": "reach", "at_least": 2, "when": "not self.engaged"});
    let gate = json!({"includes": ["reach"], "when": "self.opponents == 0"});
    for ability in [pike, gate] {
        let error = rules(json!({"abilities.pike": ability})).unwrap_err().to_string();
        assert!(error.contains("a reach says who is in combat"), "{error}");
    }
}

#[test]
fn what_an_ability_costs_counts_against_the_band() {
    let changes = json!({"abilities.dear": {"modifies": "cost", "add": 500}, "profiles.drover.abilities": ["dear"]});
    assert_eq!(rules(changes).unwrap_err().code(), "illegal_band");
}
