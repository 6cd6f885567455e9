//! Games of the script against itself, for the example `train`. It is not public API.

use serde_json::Value;

use crate::agents::Playable;
use crate::agents::evaluation::{features, network};
use crate::agents::playable::Script;
use crate::agents::player::Mind;
use crate::agents::scripted::Scripted;
use crate::engine::dice::{Dice, derive_seed};
use crate::engine::game::{Origin, Source};
use crate::engine::{Fault, Game, Log, Next, Result, Rng, Rules, Side, Viewer, json};

/// The feature that stands for 1.
pub const FEATURE_ONE: i32 = features::ONE;
/// The weight that stands for 1.
pub const WEIGHT_ONE: i32 = network::UNIT;
/// The width of the evaluation's hidden layer.
pub const HIDDEN: usize = network::HIDDEN;

/// How a game is played.
pub struct SelfPlay<'a> {
    /// The rules.
    pub rules: &'a Rules,
    /// The id of the mission.
    pub mission: &'a str,
    /// Each side's weights for the script, by name.
    pub weights: [&'a Value; 2],
    /// In how many decisions of a hundred a side plays any move that it thinks of.
    pub lapses: usize,
    /// Whether to keep the features before each activation.
    pub keeps_positions: bool,
}

/// How it went.
#[derive(Default)]
pub struct Played {
    /// 1 if the first side won, a half for a draw, and else 0.
    pub score: f32,
    /// The names of the features.
    pub names: Vec<String>,
    /// Their values before each activation.
    pub positions: Vec<Vec<i16>>,
}

impl SelfPlay<'_> {
    /// Plays the game of one seed.
    pub fn play<S: Playable>(&self, seed: u64) -> Result<Played> {
        let origin = Origin::new(self.rules, Source::either(self.mission, None))?;
        let mut game = Game::<S>::at_origin(origin.into(), seed, Dice::Seeded);
        game.recording = false;
        let seat = |side: usize| -> Result<_> {
            let weights = json::read(self.weights[side]).map_err(Fault::into_argument)?;
            let mind = Scripted::<S>::new(S::Script::with_weights(weights), self.lapses);
            Ok((mind, Rng::new(derive_seed(seed, side as u64))))
        };
        let mut seats = [seat(0)?, seat(1)?];
        let mut played = Played::default();
        let log = &mut Log::default();
        game.roll_due_dice(log);
        while let Next::Side(side) = game.to_act() {
            if self.keeps_positions && S::is_between_activations(&game.state) {
                played.note(&S::features(game.seen_by(Viewer::Referee)));
            }
            let (mind, rng) = &mut seats[side.index()];
            let choice = mind.choose(&game.decision()?, rng);
            game.take_choice(choice, false, log);
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        played.score = winner.map_or(0.5, |side| f32::from(side.index() == 0));
        Ok(played)
    }
}

impl Played {
    fn note(&mut self, features: &features::Features) {
        let list = features.list.iter();
        if self.names.is_empty() {
            self.names = list.clone().map(|it| format!("{}.{}", it.group, it.name)).collect();
        }
        self.positions.push(list.map(|feature| feature.value as i16).collect());
    }
}
