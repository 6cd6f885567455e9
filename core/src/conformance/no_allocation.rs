//! Random play allocates nothing after set-up.

use super::start;
use crate::agents::Playable;
use crate::engine::{Log, Next, Side};
use crate::{Agent, Dice};

pub fn run<S: Playable>(mission: &str) {
    let allocations = |seed| {
        let mut game = start::<S>(mission, seed, Dice::Seeded);
        let mut agents = [seed, !seed].map(|seed| Agent::new("random", seed).unwrap());
        // As in a batch. A game that keeps its history grows that one list, by doubling.
        game.recording = false;
        let mut play_until = |turn| {
            while let (Next::Side(side), true) = (game.to_act(), S::turn(&game.state) < turn) {
                game.ask(side, &mut agents[side.index()], &mut Log::default()).unwrap();
            }
        };
        play_until(1);
        allocation_counter::measure(|| play_until(u32::MAX)).count_total
    };
    for seed in 0..3 {
        // The first time also fills the tables that all games share.
        allocations(seed);
        assert_eq!(allocations(seed), 0);
    }
}
