//! Two games that differ only in what one side cannot know are played in step. Until the rules
//! show a secret, all that this side can get from either is the same.

use std::any::Any;
use std::fmt::Debug;

use serde_json::{Value, json};

use super::driver::{Driver, Forger};
use super::learning::planes;
use super::{size, start};
use crate::agents::Playable;
use crate::alkemy::Alkemy;
use crate::berets::BloodBerets;
use crate::engine::{Game, Log, Next, Rng, Side, Viewer, json};
use crate::{Agent, AnyGame, Dice, Language};

/// Twins are drawn afresh this often, so that each pair has not only the secrets of set-up.
const STEPS_TOGETHER: usize = 60;
/// What a screen asks for is slow to work out, so it is compared at about one step in so many.
const STEPS_A_SCREEN: usize = 24;
const STEPS_IN_A_GAME: usize = 900;

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("TWIN_GAMES", 1) {
        for side in S::Side::BOTH {
            let mut twins = Twins::<S>::at_start(mission, seed, side);
            for step in 1..STEPS_IN_A_GAME {
                let together = twins.step();
                if twins.game.outcome().is_some() {
                    break;
                } else if !together || step % STEPS_TOGETHER == 0 {
                    twins.draw_twin();
                }
            }
        }
    }
}

pub struct Twins<S: Playable> {
    pub game: Game<S>,
    pub twin: Game<S>,
    side: S::Side,
    driver: Driver,
    forger: Forger,
    label: String,
}

impl<S: Playable> Twins<S> {
    /// They start as one game, and part as the other side makes other secret choices in the twin.
    fn at_start(mission: &str, seed: u64, side: S::Side) -> Self {
        let game = start(mission, seed, Dice::Supplied);
        Self::new(game.clone(), game, side, seed)
    }

    pub fn new(game: Game<S>, twin: Game<S>, side: S::Side, seed: u64) -> Self {
        let label = format!("{:?}, seed {seed}, {}", game.mission(), side.name());
        let driver = Driver::new(seed);
        let forger = Forger::default();
        let mut twins = Self { game, twin, side, driver, forger, label };
        twins.assert_alike();
        twins
    }

    /// Both histories start again here, so that their logs and their undo can be compared.
    fn draw_twin(&mut self) {
        self.game = self.game.sample(Viewer::Referee, self.driver.rng.seed());
        self.twin = self.game.sample(self.side, self.driver.rng.seed());
        self.assert_alike();
    }

    fn assert_alike(&mut self) {
        self.forger.learn_units(&self.game);
        let seed = self.driver.rng.seed();
        if let Err(leak) = self.compare(&self.twin, seed) {
            panic!("{}: twins differ in {leak}", self.label);
        }
    }

    /// Plays one action in both, and returns whether they are twins still.
    pub fn step(&mut self) -> bool {
        let Some(action) = self.driver.choose(&self.game) else { return false };
        self.forger.learn_action(&action);
        let opposed = self.game.to_act() == Next::Side(self.side.other());
        let shown = advance(&mut self.game, &action);
        let mut replies = vec![Some(action.clone())];
        if opposed {
            replies = self.twin.legal_actions().into_iter().map(Some).collect();
            if !S::LISTS_EVERY_CHOICE && self.twin.clone().apply(&action).is_ok() {
                replies.push(Some(action.clone()));
            }
            self.driver.rng.shuffle(&mut replies);
            // The very same action mostly fits, and is tried first but for one time in four.
            let same = replies.iter().position(|reply| reply.as_ref() == Some(&action));
            if let Some(same) = same.filter(|_| self.driver.rng.below(4) > 0) {
                replies.swap(0, same);
            }
            // An action that shows nothing at all is matched by doing nothing.
            replies.insert(0, None);
        }
        let seed = self.driver.rng.seed();
        let mut best_leak = None;
        for reply in replies {
            let mut twin = self.twin.clone();
            let idle = reply.is_none();
            let shown_in_twin = reply.is_some_and(|reply| advance(&mut twin, &reply));
            if !opposed {
                assert_eq!(
                    shown, shown_in_twin,
                    "{}: a secret decides if one is shown",
                    self.label
                );
            }
            match self.compare(&twin, seed) {
                Ok(()) => {
                    self.twin = twin;
                    return true;
                }
                Err(_) if idle => {}
                // A reply whose view is another is most likely just the wrong reply.
                Err(leak) if best_leak.is_some() && leak.starts_with("a view") => {}
                Err(leak) => best_leak = Some(leak),
            }
        }
        let leak = best_leak.unwrap_or_default();
        assert!(shown, "{}: {action:?} shows no secret, yet twins differ in {leak}", self.label);
        false
    }

    /// The first thing that the side can get, and that tells the game from `twin`.
    fn compare(&self, twin: &Game<S>, seed: u64) -> Result<(), String> {
        let pair = Pair(&self.game, twin);
        let side = self.side;
        let rng = &mut Rng::new(seed);
        pair.same("who acts", Game::to_act)?;
        for viewer in [Viewer::Side(side), Viewer::Spectator] {
            pair.same("a view", |game| game.view(viewer))?;
            pair.same("the events", |game| game.events(viewer, 0))?;
            pair.same("an observation", |game| game.observe(viewer))?;
        }
        pair.same("the counters", |game| game.counters(side))?;
        pair.same("the board", |game| game.view(side).to_string())?;
        pair.same("the roll due", Game::pending_roll)?;
        pair.same("a sample", |game| {
            let sample = game.sample(side, seed);
            (sample.state, sample.seed())
        })?;
        if rng.below(STEPS_A_SCREEN) == 0 {
            self.compare_screens(&pair, rng)?;
        }
        if self.game.to_act() == Next::Side(side.other()) {
            return Ok(());
        }
        let legal = self.game.legal_actions();
        pair.same("the legal actions", Game::legal_actions)?;
        pair.same("the legal ids", |game| game.legal_ids().collect::<Vec<_>>())?;
        pair.same("what is reachable", Game::reachable)?;
        pair.same("undo's answer", |game| (game.can_undo(), game.clone().undo()))?;
        for _ in 0..4 {
            let mut unit = || rng.pick(self.forger.units.iter()).map_or("", String::as_str);
            let (from, to) = (unit(), unit());
            pair.same("sight", |game| game.sight(from, to))?;
            if let Some(forged) = self.forger.forge::<S>(&legal, rng) {
                pair.same("an error", |game| game.clone().apply(&forged).err())?;
            }
        }
        if let Some(action) = Driver::new(seed).whim(&self.game) {
            pair.same("the odds", |game| game.odds(&action))?;
        }
        let slow = if rng.below(16) == 0 { &["search", "easy"][..] } else { &[] };
        for name in ["random", "scripted", "sara"].iter().chain(slow) {
            // What `search` says of its choice has the figures of its simulations.
            pair.same(name, |game| {
                let mut agent = Agent::new(name, seed)?.with_budget(10)?;
                let thought = agent.think(game, 1)?;
                agent.choose(game).map(|action| (thought, action, agent.explain(), agent.save()))
            })?;
        }
        Ok(())
    }

    /// What a screen asks for, which the side that waits may ask too.
    fn compare_screens(&self, pair: &Pair<'_, S>, rng: &mut Rng) -> Result<(), String> {
        let side = self.side;
        let french = Language::french();
        pair.same("the planes", |game| planes(game, side.into()))?;
        pair.same("the updates", |game| json::write(&game.updates(side, None, french).unwrap()))?;
        pair.same("a resignation", |game| {
            let mut game = game.clone();
            (game.resign(side), game.view(side))
        })?;
        if rng.below(3) == 0 {
            pair.same("a client's copy", |game| game.save_for(side))?;
            pair.same("the names", |game| game.names(french))?;
        }
        // The true game's own choices are the likeliest to touch a secret.
        let legal = self.game.legal_actions();
        let actions = [rng.pick(legal.iter()).cloned(), self.forger.forge::<S>(&legal, rng)];
        let [action, after] = actions.map(|action| json::write(&action));
        let unit = rng.pick(self.forger.units.iter());
        let target = rng.pick(self.forger.units.iter());
        let queries = [
            json!({"type": "reachable"}),
            json!({"type": "visible", "unit": unit}),
            json!({"type": "sight", "unit": unit, "target": target}),
            json!({"type": "zones", "tile": rng.below(9)}),
            json!({"type": "odds", "action": action}),
            json!({"type": "check", "action": action}),
            json!({"type": "check", "action": after}),
            json!({"type": "describe", "action": action}),
        ];
        let area = (rng.below(8) == 0).then(|| json!({"type": "reach_area"}));
        let is_move = ["step", "face", "move"].iter().any(|kind| after["type"] == *kind);
        let viewer = if rng.below(4) == 0 { "spectator" } else { side.name() };
        for mut query in queries.into_iter().chain(area) {
            query["viewer"] = viewer.into();
            query["after"] = if is_move { after.clone() } else { Value::Null };
            pair.same(&query.to_string(), |game| as_any(game).query(&query))?;
        }
        Ok(())
    }
}

struct Pair<'a, S: Playable>(&'a Game<S>, &'a Game<S>);

impl<S: Playable> Pair<'_, S> {
    fn same<T: PartialEq + Debug>(
        &self,
        what: &str,
        ask: impl Fn(&Game<S>) -> T,
    ) -> Result<(), String> {
        let (one, other) = (ask(self.0), ask(self.1));
        if one == other {
            return Ok(());
        }
        let (one, other) = (format!("{one:?}"), format!("{other:?}"));
        let parting = one.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
        let near = |text: &str| -> String {
            text.chars().skip(parting.saturating_sub(100)).take(200).collect()
        };
        Err(format!("{what}:\n  {}\n  {}", near(&one), near(&other)))
    }
}

fn as_any<S: Playable>(game: &Game<S>) -> AnyGame {
    let game: &dyn Any = game;
    let berets = game.downcast_ref::<Game<BloodBerets>>().cloned().map(AnyGame::of);
    berets.or_else(|| game.downcast_ref::<Game<Alkemy>>().cloned().map(AnyGame::of)).unwrap()
}

/// Takes a legal action, and returns whether the rules say that it has shown a secret.
fn advance<S: Playable>(game: &mut Game<S>, action: &S::Action) -> bool {
    let mut log = Log::default();
    game.take_action(action, &mut log).unwrap();
    log.secret_shown()
}
