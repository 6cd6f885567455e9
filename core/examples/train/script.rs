//! Tunes a script's weights by simultaneous perturbation (SPSA).
//!
//! Each round nudges every weight up or down at random. That script plays the one with the opposite
//! nudges, on both sides of the same seeds, and the weights move toward the winner's.

use bloodberets_core::self_play::SelfPlay;
use bloodberets_core::{Playable, Rules};
use serde_json::{Map, Value};

use crate::{Chance, Result, in_parallel};

const ROUNDS: usize = 400;
/// For each mission in a round.
const SEEDS: usize = 30;
/// A nudge is this share of a weight, or the least one.
const NUDGE: f32 = 0.3;
const LEAST_NUDGE: f32 = 4.0;
/// How many nudges a weight moves for a margin of a whole game.
const RATE: f32 = 1.5;

pub fn tune<S: Playable>(start: &Value, missions: &[&str]) -> Result<Value> {
    let rules = Rules::new(S::NAME)?;
    let named = start.as_object().ok_or("the weights are no table")?;
    let mut weights: Vec<f32> =
        named.values().filter_map(Value::as_f64).map(|it| it as f32).collect();
    let nudges: Vec<f32> = weights.iter().map(|it| (NUDGE * it.abs()).max(LEAST_NUDGE)).collect();
    let table = |weights: &mut dyn Iterator<Item = f32>| {
        let numbers = weights.map(|weight| Value::from(weight.round() as i32));
        Value::Object(named.keys().cloned().zip(numbers).collect::<Map<_, _>>())
    };
    let mut chance = Chance::new(1);
    for _ in 0..ROUNDS {
        let steps: Vec<f32> =
            nudges.iter().map(|nudge| nudge * chance.pick(&[-1.0, 1.0])).collect();
        let nudged =
            |way: f32| table(&mut weights.iter().zip(&steps).map(|(it, step)| it + way * step));
        let margin =
            score::<S>(&rules, missions, [&nudged(1.0), &nudged(-1.0)], SEEDS, chance.seed())?
                - 0.5;
        weights.iter_mut().zip(&steps).for_each(|(weight, step)| *weight += RATE * margin * step);
    }
    let tuned = table(&mut weights.into_iter());
    for mission in missions {
        let score = score::<S>(&rules, &[mission], [&tuned, start], 1000, chance.seed())?;
        println!("{mission}: the tuned script scores {:.1}% against the one before", 100.0 * score);
    }
    Ok(tuned)
}

/// The first script's share of the games, half of which it plays on each side.
fn score<S: Playable>(
    rules: &Rules,
    missions: &[&str],
    [one, other]: [&Value; 2],
    seeds: usize,
    first_seed: u64,
) -> Result<f32> {
    let pairs = in_parallel(seeds * missions.len(), |job| {
        let play = |weights| {
            let mission = missions[job / seeds];
            let game = SelfPlay { rules, mission, weights, lapses: 0, keeps_positions: false };
            game.play::<S>(first_seed.wrapping_add(job as u64))
        };
        Ok((play([one, other])?.score + 1.0 - play([other, one])?.score) / 2.0)
    })?;
    Ok(pairs.iter().sum::<f32>() / pairs.len() as f32)
}
