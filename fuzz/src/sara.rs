//! The target for SARA's assistant. Its save holds an army and a deck, so it reads those too.

use std::sync::LazyLock;

use bloodberets_core::ErrorKind;
use bloodberets_core::bindings::read;
use bloodberets_core::sara::{Assistant, Deck, Enemy, Situation, Unit};
use serde_json::{Value, json};

use super::mutate::{Donors, Tape, scratch};
use super::play::refused;

fn situation() -> Value {
    json!({"on_objective": false, "enemies": [
        {"name": "Knights", "distance": 7.5, "leader": true, "armour": 4, "wounds_lost": 1},
        {"name": "Scouts", "distance": 20, "contact": false, "in_sight": false, "shooter": true},
    ]})
}

/// Saves from each moment of a turn, and the values in them.
static SAVES: LazyLock<(Vec<Value>, Donors)> = LazyLock::new(|| {
    let archers = Unit::new("Archers", 4.0).armed("bow", 24.0, 1.5);
    let army =
        vec![archers, Unit::new("Ogres", 6.0).armed("club", 0.0, 2.0), Unit::new("Cart", 1.0)];
    let mut sara = Assistant::new(army, Deck::default(), 7).unwrap();
    sara.remove("Cart").unwrap();
    let mut saves = vec![sara.save()];
    while sara.activate().is_some() {
        saves.push(sara.save());
        sara.step(&Situation::new([Enemy::at("Knights", 3.5)])).unwrap();
        saves.push(sara.save());
    }
    let saves: Vec<Value> = saves.iter().map(|save| serde_json::from_str(save).unwrap()).collect();
    let mut donors = Donors::default();
    saves.iter().chain([&situation()]).for_each(|document| donors.learn(document));
    (saves, donors)
});

pub fn assistant(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let (saves, donors) = &*SAVES;
    let mut save = tape.pick(saves).clone();
    donors.mutate(&mut save, tape);
    let mut sara = match Assistant::load(&scratch(save.to_string(), tape)) {
        Ok(sara) => sara,
        Err(error) => return refused(&error, ErrorKind::Save),
    };
    drop(sara.deploy(*tape.pick(&[6, 7, 12]), Some(tape.below(3))));
    for _ in 0..8 {
        let mut table = situation();
        donors.mutate(&mut table, tape);
        if let Ok(table) = read::<Situation>("situation", &table) {
            let steps = std::iter::from_fn(|| sara.step(&table).ok().flatten());
            assert!(steps.take(100).count() < 100, "an activation does not end");
        }
        if sara.activate().is_none() {
            sara.new_turn();
        }
    }
    assert_eq!(Assistant::load(&sara.save()).unwrap().save(), sara.save());
    true
}
