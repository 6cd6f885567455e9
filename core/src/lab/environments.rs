//! Many games stepped together, for learning. The n-th game of lane i depends on the seed, on n and
//! on i alone.

use std::fmt::{self, Debug};
use std::sync::Arc;

use crate::agents::{Agent, Playable};
use crate::engine::dice::{Dice, derive_seed};
use crate::engine::game::{Origin, Source};
use crate::engine::{Error, Game, Log, Next, Result, Rng, Rules, Side};

const MAX_LANES: usize = 1 << 16;

/// What a set of [`Environments`] plays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Course {
    /// The rules.
    pub rules: Rules,
    /// The id of the mission.
    pub mission: String,
    /// A position to play in place of the mission.
    pub position: Option<serde_json::Value>,
    /// The learner's side, and the agent that plays the other. With none, the learner plays both.
    pub against: Option<(String, Agent)>,
    /// Whether each game starts after a set-up drawn from its seed.
    pub quick_setup: bool,
    /// How many illegal ids in a row are ignored. The next one forfeits the game.
    pub patience: u32,
}

impl Course {
    /// Self-play after a quick set-up, with a patience of 100.
    pub fn new(rules: &Rules, mission: &str) -> Self {
        let rules = rules.clone();
        let mission = mission.to_owned();
        Self { rules, mission, position: None, against: None, quick_setup: true, patience: 100 }
    }
}

/// What one lane's last step brought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The side whose observation and mask the lane shows, as an index: the side to act or, once
    /// the game is over, the side that acted last.
    pub side: u8,
    /// Once it is over: 1 if that side has won, -1 if it has lost. Otherwise 0.
    pub reward: i8,
    /// Whether the game is over. The lane's next step ignores its id, and starts another.
    pub over: bool,
    /// Whether the id was illegal.
    pub refused: bool,
}

/// A row of games, each in a lane of its own, that take one id each at a time.
///
/// ```
/// use bloodberets_core::Rules;
/// use bloodberets_core::bindings::{Course, Environments};
///
/// let mut games = Environments::new(&Course::new(&Rules::default(), "descent"), 8, 1)?;
/// let mut observations = vec![0; 8 * games.observation_len()];
/// let mut masks = vec![false; 8 * games.id_count()];
/// for _ in 0..100 {
///     games.observe(&mut observations, &mut masks)?;
///     let ids = games.random_ids();
///     games.step(&ids)?;
/// }
/// # Ok::<(), bloodberets_core::Error>(())
/// ```
pub struct Environments {
    lanes: Box<dyn Lanes>,
    steps: Vec<Step>,
    observation_len: usize,
    id_count: usize,
}

impl Environments {
    pub(crate) fn of<S: Playable>(course: &Course, count: usize, seed: u64) -> Result<Self> {
        if !(1..=MAX_LANES).contains(&count) {
            let cause = format_args!("there are from 1 to {MAX_LANES} environments, not {count}");
            return Err(Error::argument("out_of_range", cause));
        }

        let origin = Origin::<S>::new(
            &course.rules,
            Source::either(&course.mission, course.position.as_ref()),
        )?;
        let rival = match &course.against {
            Some((learner, agent)) => Some((S::Side::named(learner)?.other(), agent.clone())),
            None => None,
        };
        let Course { quick_setup, patience, .. } = *course;
        let observation_len = S::observation_len(&origin.scenario);
        let id_count = S::id_count(&origin.scenario) as usize;
        let dealer = Dealer { origin: origin.into(), rival, quick_setup, patience };
        let mut environments = Self {
            lanes: Box::new(Row { dealer, lanes: Vec::new(), whims: Rng::new(seed) }),
            steps: vec![Step::default(); count],
            observation_len,
            id_count,
        };
        environments.reset(seed).map(|()| environments)
    }

    /// The bytes of one observation.
    pub fn observation_len(&self) -> usize {
        self.observation_len
    }

    /// The length of one mask.
    pub fn id_count(&self) -> usize {
        self.id_count
    }

    /// Starts every lane over, from this seed.
    pub fn reset(&mut self, seed: u64) -> Result<()> {
        self.lanes.reset(seed, &mut self.steps)
    }

    /// Takes one id in each lane, and lets the opponent play until the learner must decide again.
    pub fn step(&mut self, ids: &[i64]) -> Result<&[Step]> {
        self.check_len("ids", ids.len(), 1)?;
        self.lanes.step(ids, &mut self.steps)?;
        Ok(&self.steps)
    }

    /// How each lane stands.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Writes each lane's observation and mask of legal ids, one after another. A game that is over
    /// has id 0 in its mask, so that no policy has to draw from an empty one.
    pub fn observe(&self, observations: &mut [u8], masks: &mut [bool]) -> Result<()> {
        self.check_len("bytes of observation", observations.len(), self.observation_len)?;
        self.check_len("flags of mask", masks.len(), self.id_count)?;
        self.lanes.observe(&self.steps, observations, masks);
        Ok(())
    }

    /// For each lane an id of its mask, drawn evenly.
    pub fn random_ids(&mut self) -> Vec<i64> {
        self.lanes.random_ids(&self.steps)
    }

    fn check_len(&self, what: &str, len: usize, each: usize) -> Result<()> {
        let lanes = self.steps.len();
        if len == lanes * each {
            return Ok(());
        }
        let cause = format_args!("{lanes} environments take {} {what}, not {len}", lanes * each);
        Err(Error::argument("bad_value", cause))
    }
}

impl Debug for Environments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environments").field("count", &self.steps.len()).finish_non_exhaustive()
    }
}

/// A `Row` of any rule system.
trait Lanes: Send + Sync {
    fn reset(&mut self, seed: u64, steps: &mut [Step]) -> Result<()>;
    fn step(&mut self, ids: &[i64], steps: &mut [Step]) -> Result<()>;
    fn observe(&self, steps: &[Step], observations: &mut [u8], masks: &mut [bool]);
    fn random_ids(&mut self, steps: &[Step]) -> Vec<i64>;
}

struct Row<S: Playable> {
    dealer: Dealer<S>,
    lanes: Vec<Lane<S>>,
    whims: Rng,
}

struct Dealer<S: Playable> {
    origin: Arc<Origin<S>>,
    rival: Option<(S::Side, Agent)>,
    quick_setup: bool,
    patience: u32,
}

struct Lane<S: Playable> {
    game: Game<S>,
    rival: Option<(S::Side, Agent)>,
    refusals: u32,
}

impl<S: Playable> Dealer<S> {
    fn deal(&self, seed: u64) -> Result<(Lane<S>, Step)> {
        let mut game = Game::at_origin(self.origin.clone(), seed, Dice::Seeded);
        game.recording = false;
        game.roll_due_dice(&mut Log::default());
        if self.quick_setup {
            game.set_up_quickly()?;
        }
        let seat =
            |(side, agent): &(S::Side, Agent)| (*side, agent.reseeded(game.agent_seed(*side)));
        let rival = self.rival.as_ref().map(seat);
        let learner = rival.as_ref().map_or(0, |(side, _)| side.other().index() as u8);
        let mut lane = Lane { game, rival, refusals: 0 };
        let Step { side, .. } = lane.settle(learner)?;
        // If it is over before the learner has had a say, the next step reports that.
        Ok((lane, Step { side, ..Step::default() }))
    }
}

impl<S: Playable> Lane<S> {
    /// Lets the opponent play, after a step by side `last`.
    fn settle(&mut self, last: u8) -> Result<Step> {
        while let Some((side, agent)) = &mut self.rival
            && self.game.to_act() == Next::Side(*side)
        {
            self.game.ask(*side, agent, &mut Log::default())?;
        }
        Ok(match self.game.to_act() {
            Next::Side(side) => Step { side: side.index() as u8, ..Step::default() },
            _ => {
                let winner = self.game.outcome().and_then(|outcome| outcome.winner);
                let reward =
                    winner.map_or(0, |side| if side.index() == usize::from(last) { 1 } else { -1 });
                Step { side: last, reward, over: true, refused: false }
            }
        })
    }

    fn take(&mut self, id: i64, side: u8, patience: u32) -> Result<Step> {
        let ids = &self.game.menu().ids;
        if let Some(&id) = ids.iter().find(|&&legal| i64::from(legal) == id) {
            self.game.apply_id(id)?;
            self.refusals = 0;
        } else if !ids.is_empty() {
            let over = self.refusals >= patience;
            self.refusals = self.refusals.saturating_add(1);
            return Ok(Step { side, reward: -i8::from(over), over, refused: true });
        }
        self.settle(side)
    }

    fn mask(&self, step: Step) -> &[u32] {
        let ids = &self.game.menu().ids;
        if step.over || ids.is_empty() { &[0] } else { ids }
    }
}

impl<S: Playable> Lanes for Row<S> {
    fn reset(&mut self, seed: u64, steps: &mut [Step]) -> Result<()> {
        self.whims = Rng::new(seed);
        self.lanes.clear();
        for (i, step) in (0..).zip(steps) {
            let (lane, first) = self.dealer.deal(derive_seed(seed, i))?;
            self.lanes.push(lane);
            *step = first;
        }
        Ok(())
    }

    fn step(&mut self, ids: &[i64], steps: &mut [Step]) -> Result<()> {
        for ((lane, step), &id) in self.lanes.iter_mut().zip(steps).zip(ids) {
            if step.over {
                (*lane, *step) = self.dealer.deal(derive_seed(lane.game.seed, u64::MAX - 2))?;
            } else {
                *step = lane.take(id, step.side, self.dealer.patience)?;
            }
        }
        Ok(())
    }

    fn observe(&self, steps: &[Step], observations: &mut [u8], masks: &mut [bool]) {
        let scenario = &self.dealer.origin.scenario;
        let observations = observations.chunks_exact_mut(S::observation_len(scenario));
        let outputs = observations.zip(masks.chunks_exact_mut(S::id_count(scenario) as usize));
        for ((lane, &step), (observation, mask)) in self.lanes.iter().zip(steps).zip(outputs) {
            let side = S::Side::BOTH[usize::from(step.side)];
            S::observe(lane.game.seen_by(side.into()), observation);
            mask.fill(false);
            lane.mask(step).iter().for_each(|&id| mask[id as usize] = true);
        }
    }

    fn random_ids(&mut self, steps: &[Step]) -> Vec<i64> {
        let masks = self.lanes.iter().zip(steps).map(|(lane, &step)| lane.mask(step));
        masks.map(|ids| ids[self.whims.below(ids.len())].into()).collect()
    }
}
