//! Fits an evaluation to games of the script against itself, by temporal differences: TD(λ).
//!
//! A position is taught a blend of what was made of the later ones and of the game's result, which
//! is far less noisy than the result alone.

use bloodberets_core::Playable;
use bloodberets_core::self_play::SelfPlay;
use serde_json::Value;

use crate::drills::Drill;
use crate::network::{Network, Trainer};
use crate::{Chance, Result, in_parallel};

const DRILLS: usize = 1500;
const GAMES_OF_EACH: usize = 40;
/// One drill in this many is kept back, to test on.
const KEPT_BACK: usize = 10;
/// Neighbours differ little, so one position in this many is kept.
const STRIDE: usize = 3;
/// A few careless moves show what follows from positions that the script would avoid.
const LAPSES: usize = 4;
/// The weight of what comes after the next position, in each pass over the games.
const LAMBDAS: [f32; 8] = [1.0, 0.9, 0.85, 0.8, 0.8, 0.8, 0.8, 0.8];

struct Game {
    /// The features of its positions, end to end.
    features: Vec<i16>,
    score: f32,
}

/// The weights, as TOML.
pub fn fit<S: Playable>(script: &Value, drill: fn(&mut Chance) -> Result<Drill>) -> Result<String> {
    let drills = in_parallel(DRILLS, |number| {
        let mut chance = Chance::new(number as u64);
        let Drill { rules, mission } = drill(&mut chance)?;
        let weights = [script; 2];
        let game =
            SelfPlay { rules: &rules, mission, weights, lapses: LAPSES, keeps_positions: true };
        let mut names = Vec::new();
        let mut games = Vec::new();
        for _ in 0..GAMES_OF_EACH {
            let played = game.play::<S>(chance.seed())?;
            let kept = played.positions.into_iter().skip(chance.below(STRIDE)).step_by(STRIDE);
            games.push(Game { features: kept.flatten().collect(), score: played.score });
            names = played.names;
        }
        Ok((names, games))
    })?;
    let names = &drills[0].0;
    let games = |is_kept_back: bool| {
        let drills = drills
            .iter()
            .enumerate()
            .filter(move |(number, _)| (number % KEPT_BACK == 0) == is_kept_back);
        drills.flat_map(|(_, (_, games))| games)
    };

    let mut chance = Chance::new(0);
    let mut trainer = Trainer::new(names.len(), &mut chance);
    for (pass, lambda) in LAMBDAS.into_iter().enumerate() {
        let mut lessons = Vec::new();
        for game in games(false) {
            let mut target = game.score;
            for position in game.features.chunks(names.len()).rev() {
                lessons.push((position, target));
                target = lambda * target + (1.0 - lambda) * trainer.network.chances(position);
            }
        }
        for last in (1..lessons.len()).rev() {
            lessons.swap(last, chance.below(last + 1));
        }
        trainer.learn(&lessons, 1.0 - pass as f32 / LAMBDAS.len() as f32);
    }
    let error = |judge: &dyn Fn(&[i16]) -> f32| brier(games(true), names.len(), judge);
    println!(
        "{}: the Brier score on drills that were kept back is {:.4}, against {:.4} for an even guess",
        S::NAME,
        error(&|position| Network::chances(&trainer.network, position)),
        error(&|_| 0.5),
    );
    Ok(trainer.network.to_toml(names))
}

/// The mean squared error of a judge's chances.
fn brier<'a>(
    games: impl Iterator<Item = &'a Game>,
    width: usize,
    judge: &dyn Fn(&[i16]) -> f32,
) -> f64 {
    let errors =
        games.flat_map(|game| game.features.chunks(width).map(|it| judge(it) - game.score));
    let (sum, count) = errors
        .fold((0.0, 0.0), |(sum, count), error| (sum + f64::from(error * error), count + 1.0));
    sum / count
}
