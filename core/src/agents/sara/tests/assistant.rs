use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::deck_of;
use crate::ErrorKind;
use crate::agents::sara::Role;
use crate::agents::sara::assistant::Assistant;
use crate::agents::sara::clauses::{Forced, Way};
use crate::agents::sara::deck::{Deck, Order};
use crate::agents::sara::situation::{Enemy, Situation, Unit};
use crate::agents::sara::{Gait, Spot};

fn archers() -> Unit {
    Unit::new("Archers", 4.0).armed("bow", 24.0, 1.0).armed("javelin", 8.0, 2.0)
}

fn ogres() -> Unit {
    Unit { charge: Some(12.0), ..Unit::new("Ogres", 6.0).armed("club", 0.0, 3.0) }
}

fn army(size: usize, seed: u64) -> Assistant {
    let units = (0..size).map(|i| Unit::new(&format!("unit {i}"), 4.0));
    Assistant::new(units.collect(), Deck::default(), seed).unwrap()
}

fn activated(unit: Unit, card: &str) -> Assistant {
    let mut sara = Assistant::new(vec![unit], deck_of(card), 0).unwrap();
    sara.activate();
    sara
}

fn knights(distance: f64) -> Situation {
    Situation::new([Enemy::at("Knights", distance)])
}

/// Every instruction of an activation in which nothing changes.
fn told(unit: Unit, card: &str, situation: &Situation) -> Vec<String> {
    let mut sara = activated(unit, card);
    std::iter::from_fn(|| sara.step(situation).unwrap()).map(|step| step.text).collect()
}

fn turn_of(sara: &mut Assistant) -> Vec<(String, String)> {
    let draws = std::iter::from_fn(|| sara.activate()).map(|draw| (draw.unit, draw.card)).collect();
    sara.new_turn();
    draws
}

#[test]
fn s1_roles_come_from_the_weapons_or_are_set_by_hand() {
    let both = |name, melee| Unit::new(name, 4.0).armed("gun", 12.0, 2.0).armed("axe", 0.0, melee);
    let by_hand = Unit { role: Some(Role::Fighter), ..archers() };
    let units = vec![ogres(), both("a", 2.99), both("b", 3.0), by_hand];
    let sara = Assistant::new(units, Deck::default(), 0).unwrap();
    let roles: Vec<_> = sara.roles().into_iter().map(|(_, role)| role).collect();
    assert_eq!(roles, [Role::Fighter, Role::Shooter, Role::Fighter, Role::Fighter]);
}

#[test]
fn s2_a_full_section_is_rolled_again() {
    for sections in [6, 8, 10, 12] {
        let placed = army(2 * sections, 1).deploy(sections, Some(2)).unwrap();
        let count = |section| placed.iter().filter(|(_, at)| *at == section).count();
        assert!((1..=sections).all(|section| count(section) == 2));
    }
    assert_eq!(army(13, 0).deploy(6, Some(2)).unwrap_err().code(), "out_of_range");
    assert_eq!(army(3, 0).deploy(7, None).unwrap_err().code(), "out_of_range");
}

#[test]
fn s3_the_army_deck_is_shuffled_each_turn_without_the_dead() {
    let mut sara = army(10, 5);
    let units = |sara: &mut Assistant| turn_of(sara).into_iter().map(|d| d.0).collect::<Vec<_>>();
    let mut first = units(&mut sara);
    let mut second = units(&mut sara);
    assert_ne!(first, second);
    first.sort();
    second.sort();
    assert_eq!((first.len(), &first), (10, &second));
    sara.remove("unit 3").unwrap();
    assert_eq!((units(&mut sara).len(), units(&mut sara).len(), sara.turn()), (9, 9, 5));
    assert_eq!(sara.remove("unit 3").unwrap_err().code(), "unknown_unit");
}

#[test]
fn s4_melee_is_checked_before_too_close_and_both_before_the_card() {
    let ruled = |unit, distance| {
        let orders = activated(unit, "orders = ['move']").orders(&knights(distance)).unwrap();
        (orders.forced, orders.orders)
    };
    assert_eq!(ruled(ogres(), 0.0), (Some(Forced::Melee), vec![Order::Fight]));
    assert_eq!(ruled(ogres(), 6.0), (Some(Forced::TooClose), vec![Order::Charge]));
    assert_eq!(ruled(ogres(), 6.01), (None, vec![Order::Move]));
    assert_eq!(ruled(archers(), 0.0), (Some(Forced::Melee), vec![Order::Flee, Order::Shoot]));
    assert_eq!(ruled(archers(), 4.0), (Some(Forced::TooClose), vec![Order::Flee, Order::Shoot]));
    let lord = Enemy { leader: true, ..Enemy::at("Lord", 3.0) };
    let situation = Situation::new([lord, Enemy::at("Knights", 2.0)]);
    let orders = activated(ogres(), "target = 'leader'\norders = []").orders(&situation).unwrap();
    assert_eq!(orders.text, "Ogres, fighter: Too close, so Charge Knights");
}

#[test]
fn s5_a_unit_shoots_from_where_its_move_has_taken_it() {
    let mut sara = activated(archers(), "orders = ['charge', 'move', 'shoot']");
    assert_eq!(sara.step(&knights(27.0)).unwrap().unwrap().order, Order::Move);
    assert_eq!(sara.step(&knights(24.0)).unwrap().unwrap().text, "Shoot Knights with bow");
    assert_eq!(sara.step(&knights(24.0)), Ok(None));
}

#[test]
fn s6_orders() {
    let card = "fighter = ['charge']\nshooter = ['shoot_or_move']";
    assert_eq!(told(archers(), card, &knights(20.0)), ["Shoot Knights with bow"]);
    assert!(told(archers(), card, &knights(25.0))[0].starts_with("Move toward Knights"));
    assert_eq!(told(ogres(), card, &knights(12.0)), ["Charge Knights with club"]);
    assert!(told(ogres(), card, &knights(12.5)).is_empty());
    assert_eq!(
        told(ogres(), "orders = ['flee']", &knights(9.0)),
        ["Back straight away from Knights"]
    );
}

#[test]
fn s7_targets() {
    let situation = Situation::new([
        Enemy { armour: 5, ..Enemy::at("near", 9.0) },
        Enemy { armour: 1, wounds_lost: 1, ..Enemy::at("far and soft", 20.0) },
        Enemy { armour: 1, ..Enemy::at("soft", 15.0) },
        Enemy { armour: 5, wounds_lost: 2, ..Enemy::at("hurt", 22.0) },
        Enemy { armour: 5, leader: true, in_sight: false, ..Enemy::at("lord", 10.0) },
    ]);
    let aim = |target| {
        let mut sara = activated(archers(), &format!("target = '{target}'\norders = ['shoot']"));
        let chosen = sara.orders(&situation).unwrap().target.unwrap();
        [chosen, sara.step(&situation).unwrap().unwrap().target.unwrap()]
    };
    assert_eq!(aim("least_armoured"), ["soft", "soft"]);
    assert_eq!(aim("most_wounded"), ["hurt", "hurt"]);
    assert_eq!(aim("shooter"), ["near", "near"]);
    assert_eq!(aim("leader"), ["lord", "near"]);
}

#[test]
fn s8_the_strongest_weapon_that_reaches() {
    let shot = |distance| told(archers(), "orders = ['shoot']", &knights(distance));
    assert_eq!(shot(8.0), ["Shoot Knights with javelin"]);
    assert_eq!(shot(8.5), ["Shoot Knights with bow"]);
}

#[test]
fn s9_a_move_keeps_to_an_objective_and_a_shooter_out_of_contact() {
    let posted = Situation { on_objective: true, ..knights(30.0) };
    assert_eq!(
        told(archers(), "orders = ['move']", &posted),
        ["Move toward Knights by the shortest way, out of contact, and stop once in range, \
          as far as it can without leaving the objective"]
    );
    assert_eq!(told(ogres(), "target = 'objective'", &posted), ["Hold the objective"]);
    assert!(told(archers(), "orders = ['move', 'charge']", &knights(4.5)).is_empty());

    let spot = |left, objective, contact| Spot { left, objective, contact, ..Spot::default() };
    let spots =
        [spot(1, false, true), spot(2, false, false), spot(2, true, false), spot(3, true, false)];
    let best = |keeps_objective, stands_off, spots: &[Spot]| {
        let way = Way { gait: Gait::Advance, keeps_objective, stands_off };
        way.best(spots.iter().copied().enumerate().collect())
    };
    assert_eq!((best(false, false, &spots), best(false, true, &spots)), (Some(0), Some(2)));
    assert_eq!((best(true, false, &spots), best(true, false, &spots[..2])), (Some(2), None));
}

#[test]
fn s10_at_a_table_every_order_is_given_whatever_the_game_allows() {
    let card = "orders = ['shoot', 'shoot', 'shoot', 'shoot', 'shoot']";
    assert_eq!(told(archers(), card, &knights(10.0)).len(), 5);
}

#[test]
fn s11_the_deck_is_dealt_out_and_then_reshuffled() {
    let deck = "[cards]\na = {copies = 3, orders = []}\nb = {copies = 2, target = 'objective'}";
    let mut sara = Assistant::new(vec![ogres()], Deck::from_toml(deck).unwrap(), 0).unwrap();
    let cards: Vec<String> = (0..100).map(|_| turn_of(&mut sara).remove(0).1).collect();
    let mut deals = BTreeMap::new();
    for deal in cards.chunks(5) {
        assert_eq!(deal.iter().filter(|card| *card == "a").count(), 3);
        deals.insert(deal, ());
    }
    assert!(deals.len() > 1);
    let mission = ["Work toward the mission's objective"];
    assert_eq!(told(ogres(), "target = 'objective'", &knights(20.0)), mission);
    assert_eq!(told(ogres(), "orders = ['move']", &Situation::default()), mission);
}

#[test]
fn a_loaded_assistant_goes_on_alike() {
    let mut sara = army(7, u64::MAX);
    for _ in 0..60 {
        let mut twin = Assistant::load(&sara.save()).unwrap();
        assert_eq!(twin.step(&knights(9.0)), sara.step(&knights(9.0)));
        assert_eq!(
            Assistant::load(&sara.save()).unwrap().step(&knights(3.0)),
            sara.step(&knights(3.0))
        );
        let draw = sara.activate();
        assert_eq!(twin.activate(), draw);
        if draw.is_none() {
            sara.new_turn();
        }
    }
}

#[test]
fn a_damaged_save_is_refused() {
    let mut sara = army(3, 0);
    sara.activate();
    sara.orders(&knights(9.0)).unwrap();
    let text = sara.save();
    let code = |text: &str| {
        let error = Assistant::load(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Save);
        error.code()
    };
    assert_eq!(code(&text[..text.len() / 2]), "truncated");
    let changed = |pointer, value: Value| {
        let mut save: Value = text.parse().unwrap();
        *save.pointer_mut(pointer).unwrap() = value;
        code(&save.to_string())
    };
    assert_eq!(changed("/format", json!(2)), "newer_format");
    for (pointer, value) in [
        ("", json!([])),
        ("/kind", json!("game")),
        ("/deck/cards", json!({})),
        ("/state/army", json!([])),
        ("/state/army/0/move", json!(-1)),
        ("/state/removed", json!([0, 1, 2])),
        ("/state/piles/army", json!([3])),
        ("/state/piles/actions", json!([99])),
        ("/state/active/unit", json!(3)),
        ("/state/active/card", json!(99)),
        ("/state/active/plan/done", json!(99)),
    ] {
        assert_eq!(changed(pointer, value), "malformed", "{pointer}");
    }
}

#[test]
fn a_faulty_description_is_refused_and_changes_nothing() {
    assert!(Assistant::new(vec![ogres(), ogres()], Deck::default(), 0).is_err());
    assert_eq!(army(1, 0).orders(&knights(1.0)).unwrap_err().code(), "not_now");
    let mut sara = activated(ogres(), "orders = ['move']");
    let before = sara.save();
    for distance in [-1.0, f64::NAN, f64::INFINITY] {
        let error = sara.step(&knights(distance)).unwrap_err().to_string();
        assert!(error.starts_with("Knights: distance is from 0 to"), "{error}");
    }
    assert_eq!(sara.save(), before);
}
