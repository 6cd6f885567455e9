//! Every legal action is accepted, by value and by id. Any other is refused, and changes nothing.

use std::collections::BTreeSet;

use super::driver::{Driver, Forger};
use super::{size, start};
use crate::agents::Playable;
use crate::engine::{Game, Next, Rng, json};
use crate::{Dice, ErrorKind};

const STEPS_IN_A_GAME: usize = 700;

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("REFUSAL_GAMES", 2) {
        let dice = [Dice::Seeded, Dice::Supplied][seed as usize % 2];
        let mut game = start::<S>(mission, seed, dice);
        let mut driver = Driver::new(seed + 1);
        let mut forger = Forger::default();
        for step in 0..STEPS_IN_A_GAME {
            if step % 20 == 0 {
                forger.learn_units(&game);
            }
            accepts_the_legal(&game, &mut driver.rng);
            refuses_the_rest(&mut game, &forger, &mut driver.rng);
            let Some(action) = driver.choose(&game) else { break };
            forger.learn_action(&action);
            game.apply(&action).unwrap();
        }
    }
}

fn accepts_the_legal<S: Playable>(game: &Game<S>, rng: &mut Rng) {
    let legal = game.legal_actions();
    let ids = game.legal_ids().collect::<Vec<_>>();
    assert_eq!(legal.is_empty(), game.outcome().is_some());
    assert_eq!(ids.iter().collect::<BTreeSet<_>>().len(), legal.len(), "ids repeat: {legal:?}");
    let is_roll = matches!(game.to_act(), Next::Roll(_));
    assert!(ids.iter().all(|&id| (id >= game.id_count()) == is_roll));

    // Placings come by the hundred, and a few dozen stand for them.
    let mut pairs: Vec<_> = legal.iter().zip(ids).collect();
    rng.shuffle(&mut pairs);
    for (action, id) in pairs.into_iter().take(40) {
        assert_eq!(json::read(&json::write(action)).as_ref(), Ok(action));
        let mut by_value = game.clone();
        let mut by_id = game.clone();
        by_value.apply(action).unwrap_or_else(|why| panic!("{action:?} is listed, yet {why}"));
        by_id.apply_id(id).unwrap();
        assert_eq!(by_value.state, by_id.state, "{action:?} is not id {id}");
    }
}

fn refuses_the_rest<S: Playable>(game: &mut Game<S>, forger: &Forger, rng: &mut Rng) {
    let before = game.clone();
    let legal = game.legal_actions();
    let forged = (0..20).filter_map(|_| forger.forge::<S>(&legal, rng));
    for action in forged.chain([0, 1, 21, 255].map(S::roll_action)) {
        // Where the list is only a menu, an action off it may be legal, and must then be sound.
        if !S::LISTS_EVERY_CHOICE {
            let mut tried = game.clone();
            if tried.apply(&action).is_ok() {
                assert_eq!(super::soak::check(&tried, None), Ok(()), "after {action:?}");
                continue;
            }
        }
        // A `move` may name any place, and so stands for more than can be listed.
        if !legal.contains(&action) && json::write(&action)["type"] != "move" {
            let error = game.apply(&action).expect_err(&format!("{action:?} is not listed"));
            assert_eq!(error.kind(), ErrorKind::IllegalAction, "{error}");
        }
    }
    let near = before.legal_ids().take(20).flat_map(|id| [id.wrapping_sub(1), id + 1]);
    for id in near.chain([rng.below(game.id_count() as usize + 30) as u32, u32::MAX]) {
        if before.legal_ids().all(|legal| legal != id) {
            assert_eq!(game.apply_id(id).unwrap_err().kind(), ErrorKind::IllegalAction);
        }
    }
    assert_eq!(game.state, before.state);
    assert_eq!(game.history.len(), before.history.len());
    assert_eq!(game.rng.clone().seed(), before.rng.clone().seed(), "a die was drawn");
    assert_eq!(game.legal_actions(), legal);
}
