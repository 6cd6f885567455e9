//! Batches of games. Game `i` depends on the batch's seed and on `i` alone.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use serde_json::Value;

use super::tally::{Death, Tally};
use super::usage;
use crate::agents::{Agent, Playable, Player};
use crate::engine::dice::{Dice, derive_seed};
use crate::engine::game::{Origin, Source};
use crate::engine::{Casualty, Error, Game, Log, LogOf, Next, Result, RuleSystem, Rules, Side};

/// The most games in a batch.
pub const MAX_GAMES: u64 = 100_000_000;
/// The most games in a batch that keeps a row for each.
pub const MAX_ROWS: u64 = 2_000_000;
/// The most threads that a batch plays on.
pub const MAX_THREADS: usize = 1024;

/// Makes the player of one side for one game, from that side and a seed.
pub(crate) type Players<'a, S> =
    dyn Fn(<S as RuleSystem>::Side, u64) -> Box<dyn Player<S> + 'a> + Sync + 'a;

/// Lets another thread follow a batch, and stop it.
#[derive(Debug, Default)]
pub struct Progress {
    games: AtomicU64,
    cancelled: AtomicBool,
}

impl Progress {
    /// How many games have ended so far.
    pub fn games(&self) -> u64 {
        self.games.load(Relaxed)
    }

    /// Makes the batch fail with the code `cancelled`, at its next decision.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// Many games of one mission, or of one position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// The rules.
    pub rules: Rules,
    /// The id of the mission.
    pub mission: String,
    /// A position to play in place of the mission.
    pub position: Option<Value>,
    /// The numbers of the games to play.
    pub games: Range<u64>,
    /// The seed that each game's dice and agents are derived from.
    pub seed: u64,
    /// Who plays each side, in the order of [`Side::BOTH`]. Their own seeds are not used.
    pub agents: [Agent; 2],
    /// How many threads to play on; 0 for one a core.
    pub threads: usize,
    /// Whether to keep a row for each game.
    pub rows: bool,
    /// Whether to count what is on offer and what is used, which takes a few times as long.
    pub usage: bool,
}

impl Batch {
    /// Games 0 to `games` of a mission between scripted agents, from seed 0, on every core.
    pub fn new(rules: &Rules, mission: &str, games: u64) -> Self {
        Self {
            rules: rules.clone(),
            mission: mission.to_owned(),
            position: None,
            games: 0..games,
            seed: 0,
            agents: [Agent::scripted(0), Agent::scripted(0)],
            threads: 0,
            rows: false,
            usage: false,
        }
    }

    /// The same, of a position.
    pub fn of_position(rules: &Rules, position: Value, games: u64) -> Self {
        Self { position: Some(position), ..Self::new(rules, "", games) }
    }

    /// The batch's own agent for one side of one game.
    pub fn agent<S: Playable>(&self, side: S::Side, seed: u64) -> Box<dyn Player<S>> {
        Box::new(self.agents[side.index()].reseeded(seed))
    }

    /// Plays the batch with players that `players` makes for each game, from a side and a seed.
    pub fn run_with<'a, S: Playable>(
        &self,
        players: impl Fn(S::Side, u64) -> Box<dyn Player<S> + 'a> + Sync + 'a,
        progress: &Progress,
    ) -> Result<Tally> {
        self.share_out(&players, progress)
    }

    /// Game `number` as [`run_with`](Self::run_with) plays it, with its history.
    pub fn replay_with<'a, S: Playable>(
        &self,
        number: u64,
        players: impl Fn(S::Side, u64) -> Box<dyn Player<S> + 'a> + Sync + 'a,
    ) -> Result<Game<S>> {
        self.replay_unless_cancelled(number, &players, &Progress::default())
    }

    pub(crate) fn replay_unless_cancelled<S: Playable>(
        &self,
        number: u64,
        players: &Players<'_, S>,
        progress: &Progress,
    ) -> Result<Game<S>> {
        let mut game = self.deal(&self.origin()?.into(), number);
        play_out(&mut game, players, &mut Log::default(), progress)?;
        Ok(game)
    }

    fn origin<S: Playable>(&self) -> Result<Origin<S>> {
        Origin::new(&self.rules, Source::either(&self.mission, self.position.as_ref()))
    }

    fn deal<S: Playable>(&self, origin: &std::sync::Arc<Origin<S>>, number: u64) -> Game<S> {
        Game::at_origin(origin.clone(), derive_seed(self.seed, number), Dice::Seeded)
    }

    fn share_out<S: Playable>(
        &self,
        players: &Players<'_, S>,
        progress: &Progress,
    ) -> Result<Tally> {
        let origin = self.origin::<S>()?.into();
        let count = self.games.end.saturating_sub(self.games.start);
        let (most, what) = if self.rows { (MAX_ROWS, "rows") } else { (MAX_GAMES, "games") };
        if count > most {
            let cause = format_args!("{count} {what} are over the limit of {most} in a batch");
            return Err(Error::argument("too_large", cause));
        }
        let dealt = AtomicU64::new(0);
        let failed = AtomicBool::new(false);
        let work = || -> Result<Tally> {
            let mut tally = Tally::new::<S>();
            let mut death = Death::default();
            while let next = dealt.fetch_add(1, Relaxed)
                && next < count
                && !failed.load(Relaxed)
            {
                let mut game = self.deal(&origin, self.games.start + next);
                game.recording = self.usage;
                let mut count =
                    |casualty: Casualty<'_>| tally.count_death::<S>(&casualty, &mut death);
                play_out(&mut game, players, &mut Log::of_casualties(&mut count), progress)
                    .inspect_err(|_| failed.store(true, Relaxed))?;
                tally.count_game(self.games.start + next, &game, self.rows);
                if self.usage {
                    usage::merge(&mut tally.usage, usage::of_game(&game));
                }
                progress.games.fetch_add(1, Relaxed);
            }
            Ok(tally)
        };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let threads = if self.threads == 0 { cores() } else { self.threads }.min(MAX_THREADS);
        std::thread::scope(|scope| {
            // A thread that cannot be started leaves its share to the others.
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work).ok();
            let others: Vec<_> = (1..count.min(threads as u64)).map_while(spawn).collect();
            others.into_iter().fold(work(), |tally, other| {
                let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                let mut tally = tally?;
                tally.merge(other?);
                Ok(tally)
            })
        })
    }
}

fn play_out<S: Playable>(
    game: &mut Game<S>,
    players: &Players<'_, S>,
    log: &mut LogOf<'_, S>,
    progress: &Progress,
) -> Result<()> {
    let mut players = S::Side::BOTH.map(|side| players(side, game.agent_seed(side)));
    game.roll_due_dice(log);
    while let Next::Side(side) = game.to_act() {
        if progress.cancelled.load(Relaxed) {
            return Err(Error::argument("cancelled", "the batch was cancelled"));
        }
        game.ask(side, &mut *players[side.index()], log)?;
    }
    Ok(())
}
