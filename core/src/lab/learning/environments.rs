//! Many games stepped together, for learning. Each has a lane, and no lane depends on another, so
//! any number of threads play the same games.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::encoding::{Encoding, Mode, Observations};
pub use super::lane::Step;
use super::lane::{Dealer, Lane, SavedLane};
use super::policy::Policy;
use crate::agents::{Agent, Playable};
use crate::engine::dice::derive_seed;
use crate::engine::game::{Origin, Source};
use crate::engine::{Error, Result, Rng, Rules, Side, Viewer};

const MAX_LANES: usize = 1 << 16;
/// The most numbers in the observations of one step, which take 4 GiB as planes.
const MAX_OBSERVED: usize = 1 << 30;

/// What a set of [`Environments`] plays.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Course {
    /// The rules.
    pub rules: Rules,
    /// The id of the mission.
    pub mission: String,
    /// A position to play in place of the mission.
    pub position: Option<Value>,
    /// The learner's side, and the agent that plays the other. With none, the learner plays both.
    pub against: Option<(String, Agent)>,
    /// Whether each game starts after a set-up drawn from its seed.
    pub quick_setup: bool,
    /// How many illegal ids in a row are ignored. The next one forfeits the game.
    pub patience: u32,
    /// The observations and the actions.
    pub mode: Mode,
}

impl Course {
    /// Self-play after a quick set-up, by bytes and steps, with a patience of 100.
    pub fn new(rules: &Rules, mission: &str) -> Self {
        Self {
            rules: rules.clone(),
            mission: mission.to_owned(),
            position: None,
            against: None,
            quick_setup: true,
            patience: 100,
            mode: Mode::default(),
        }
    }
}

/// What each lane is to do.
#[derive(Clone, Copy, Debug)]
pub enum Orders<'a> {
    /// Start the game of a seed. A lane with none goes on as it was.
    Reset(&'a [Option<u64>]),
    /// Take an id, and let the opponent play until the learner must decide again.
    Step(&'a [i64]),
}

/// The work of some lanes, which any thread may do.
pub type Share<'a> = Box<dyn FnOnce() -> Result<()> + Send + 'a>;

/// Where each lane writes its observation and its mask, one after another.
#[derive(Debug)]
pub struct Arrays<'a> {
    /// The observations.
    pub observations: Observations<'a>,
    /// The masks of legal ids.
    pub masks: &'a mut [bool],
}

/// A row of games that take one id each at a time. Reset every lane before the first step.
///
/// ```
/// use bloodberets_core::Rules;
/// use bloodberets_core::bindings::{Arrays, Course, Environments, Observations, Orders};
///
/// let mut games = Environments::new(&Course::new(&Rules::default(), "descent"), 8)?;
/// let mut bytes = vec![0; 8 * games.encoding().observation_len()];
/// let mut masks = vec![false; 8 * games.encoding().id_count as usize];
/// let seeds: Vec<_> = games.seeds(1).into_iter().map(Some).collect();
/// for step in 0..100 {
///     let ids = games.random_ids();
///     let orders = if step == 0 { Orders::Reset(&seeds) } else { Orders::Step(&ids) };
///     let arrays = Arrays { observations: Observations::Bytes(&mut bytes), masks: &mut masks };
///     games.shares(orders, arrays, 1, None)?.into_iter().try_for_each(|share| share())?;
/// }
/// # Ok::<(), bloodberets_core::Error>(())
/// ```
pub struct Environments {
    lanes: Box<dyn Lanes>,
    steps: Vec<Step>,
    /// What `random_ids` draws on.
    whims: Rng,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    lanes: Vec<(SavedLane, Step)>,
    whims: Rng,
}

impl Environments {
    pub(crate) fn of<S: Playable>(course: &Course, count: usize) -> Result<Self> {
        if !(1..=MAX_LANES).contains(&count) {
            let cause = format_args!("there are from 1 to {MAX_LANES} environments, not {count}");
            return Err(Error::argument("out_of_range", cause));
        }
        let source = Source::either(&course.mission, course.position.as_ref());
        let origin = Origin::<S>::new(&course.rules, source)?;
        let seen = S::seen(&origin.scenario, &origin.state, Viewer::Spectator);
        let encoding = Encoding::of::<S>(&course.mode, &origin.scenario, seen)?;
        let most = MAX_OBSERVED / encoding.observation_len();
        if count > most {
            let shape = &encoding.shape;
            let cause = format_args!("at most {most} environments have planes of {shape:?}");
            return Err(Error::argument("too_large", cause));
        }
        let rival = match &course.against {
            Some((learner, agent)) => Some((S::Side::named(learner)?.other(), agent.clone())),
            None => None,
        };
        let Course { quick_setup, patience, .. } = *course;
        let dealer = Dealer { origin: origin.into(), encoding, rival, quick_setup, patience };
        let lanes = (0..count).map(|_| Lane::new(&dealer, 0)).collect();
        let steps = vec![Step::default(); count];
        Ok(Self { lanes: Box::new(Row { dealer, lanes }), steps, whims: Rng::new(0) })
    }

    /// The sizes and the names of what it shows.
    pub fn encoding(&self) -> &Encoding {
        self.lanes.encoding()
    }

    /// A seed for each lane, from one for them all. It also starts `random_ids` afresh.
    pub fn seeds(&mut self, seed: u64) -> Vec<u64> {
        self.whims = Rng::new(seed);
        (0..self.steps.len() as u64).map(|lane| derive_seed(seed, lane)).collect()
    }

    /// Splits the work into about `count` shares, all of which must then be done. With a `policy`,
    /// that is the opponent. If a share fails, its lanes must be reset.
    pub fn shares<'a>(
        &'a mut self,
        orders: Orders<'a>,
        arrays: Arrays<'a>,
        count: usize,
        policy: Option<&'a Policy<'a>>,
    ) -> Result<Vec<Share<'a>>> {
        let lanes = self.steps.len();
        let ordered = match orders {
            Orders::Reset(seeds) => seeds.len(),
            Orders::Step(ids) => ids.len(),
        };
        if ordered != lanes || arrays.masks.len() != lanes * self.encoding().id_count as usize {
            let cause = format_args!("the arrays do not fit {lanes} environments");
            return Err(Error::argument("bad_value", cause));
        }
        self.encoding().check_room(&arrays.observations, lanes)?;
        Ok(self.lanes.shares(orders, &mut self.steps, arrays, lanes.div_ceil(count), policy))
    }

    /// How each lane stands.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// For each lane an id of its mask, drawn evenly.
    pub fn random_ids(&mut self) -> Vec<i64> {
        self.lanes.random_ids(&self.steps, &mut self.whims)
    }

    /// The action that an id stands for in a lane, if it is legal there.
    pub fn action(&self, lane: usize, id: i64) -> Result<Value> {
        let Some(&step) = self.steps.get(lane) else {
            let cause = format_args!("there is no environment {lane} among {}", self.steps.len());
            return Err(Error::argument("out_of_range", cause));
        };
        self.lanes.action(lane, step, id)
    }

    /// All that changes, for a copy by this version. It is no save, and holds no rules.
    pub fn snapshot(&self) -> Vec<u8> {
        let lanes = self.lanes.saved().into_iter().zip(self.steps.iter().copied()).collect();
        serde_json::to_vec(&Saved { lanes, whims: self.whims.clone() }).expect("it serialises")
    }

    /// Takes up the snapshot of environments that were made alike.
    pub fn resume(&mut self, snapshot: &[u8]) -> Result<()> {
        let damaged = || Error::save("malformed", "this is no snapshot of these environments");
        let Saved { lanes, whims } = serde_json::from_slice(snapshot).map_err(|_| damaged())?;
        let (lanes, steps): (Vec<_>, Vec<Step>) = lanes.into_iter().unzip();
        if steps.len() != self.steps.len() || steps.iter().any(|step| step.side > 1) {
            return Err(damaged());
        }
        self.lanes.resume(&lanes)?;
        self.steps = steps;
        self.whims = whims;
        Ok(())
    }
}

impl Debug for Environments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Environments").field("count", &self.steps.len()).finish_non_exhaustive()
    }
}

/// A `Row` of any rule system.
trait Lanes: Send + Sync {
    fn encoding(&self) -> &Encoding;
    /// Shares of `width` lanes each.
    fn shares<'a>(
        &'a mut self,
        orders: Orders<'a>,
        steps: &'a mut [Step],
        arrays: Arrays<'a>,
        width: usize,
        policy: Option<&'a Policy<'a>>,
    ) -> Vec<Share<'a>>;
    fn random_ids(&self, steps: &[Step], rng: &mut Rng) -> Vec<i64>;
    fn action(&self, lane: usize, step: Step, id: i64) -> Result<Value>;
    fn saved(&self) -> Vec<SavedLane>;
    fn resume(&mut self, lanes: &[SavedLane]) -> Result<()>;
}

struct Row<S: Playable> {
    dealer: Dealer<S>,
    lanes: Vec<Lane<S>>,
}

impl<S: Playable> Lanes for Row<S> {
    fn encoding(&self) -> &Encoding {
        &self.dealer.encoding
    }

    fn shares<'a>(
        &'a mut self,
        orders: Orders<'a>,
        steps: &'a mut [Step],
        Arrays { mut observations, masks }: Arrays<'a>,
        width: usize,
        policy: Option<&'a Policy<'a>>,
    ) -> Vec<Share<'a>> {
        let dealer = &self.dealer;
        let observation_len = dealer.encoding.observation_len();
        let id_count = dealer.encoding.id_count as usize;
        let mut shares: Vec<Share<'a>> = Vec::new();
        let parts = self.lanes.chunks_mut(width).zip(steps.chunks_mut(width));
        for ((lanes, steps), masks) in parts.zip(masks.chunks_mut(width * id_count)) {
            let first = shares.len() * width;
            let mut observations = observations.split_off(lanes.len() * observation_len);
            shares.push(Box::new(move || {
                let rows = lanes.iter_mut().zip(steps).zip(masks.chunks_exact_mut(id_count));
                for (number, ((lane, step), mask)) in (first..).zip(rows) {
                    *step = match orders {
                        Orders::Step(ids) => lane.take(dealer, *step, ids[number], policy)?,
                        Orders::Reset(seeds) => {
                            seeds[number].map_or(Ok(*step), |it| lane.deal(dealer, it, policy))?
                        }
                    };
                    lane.show(dealer, *step, observations.split_off(observation_len), mask);
                }
                Ok(())
            }));
        }
        shares
    }

    fn random_ids(&self, steps: &[Step], rng: &mut Rng) -> Vec<i64> {
        let masks = self.lanes.iter().zip(steps).map(|(lane, &it)| lane.mask(&self.dealer, it));
        masks.map(|ids| ids[rng.below(ids.len())].into()).collect()
    }

    fn action(&self, lane: usize, step: Step, id: i64) -> Result<Value> {
        self.lanes[lane].action(&self.dealer, step, id)
    }

    fn saved(&self) -> Vec<SavedLane> {
        self.lanes.iter().map(Lane::saved).collect()
    }

    fn resume(&mut self, lanes: &[SavedLane]) -> Result<()> {
        let resumed = lanes.iter().map(|saved| Lane::resumed(&self.dealer, saved));
        self.lanes = resumed.collect::<Result<_>>()?;
        Ok(())
    }
}
