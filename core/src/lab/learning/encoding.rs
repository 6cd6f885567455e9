//! How a game looks to a learner: its observation as numbers, and its actions as ids.

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;

use crate::engine::error::unknown;
use crate::engine::game::game_over;
use crate::engine::learning::{Counters, IdBlock, LearningModel};
use crate::engine::menu::Menu;
use crate::engine::planes::{LIST_SIDE, Planes, Spot};
use crate::engine::{Error, Game, Log, Result, Viewer, json};

/// What comes before the colon in the name of a plane that only some rules have.
const KINDS: [&str; 9] =
    ["ability", "ammo", "area", "offered", "profile", "terrain", "turns", "uses", "weapon"];

/// The most planes that can be asked for by name.
const MAX_PLANES: usize = 4096;

/// What a learner has asked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mode {
    /// Whether observations are planes, and not bytes.
    pub planes: bool,
    /// The planes to give, in this order. With none, it is all that the game has.
    pub only: Option<Vec<String>>,
    /// Whether a whole move is one action, and decisions with one choice are skipped.
    pub moves: bool,
}

/// Room for one observation, or for several in a row.
#[derive(Debug)]
pub enum Observations<'a> {
    /// As [`Game::observe`] gives them.
    Bytes(&'a mut [u8]),
    /// Each plane, row by row.
    Planes(&'a mut [f32]),
}

impl<'a> Observations<'a> {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Bytes(bytes) => bytes.len(),
            Self::Planes(values) => values.len(),
        }
    }

    /// Takes the first `len` numbers off.
    pub(crate) fn split_off(&mut self, len: usize) -> Observations<'a> {
        const SHORT: &str = "its length was checked";
        match self {
            Self::Bytes(bytes) => Self::Bytes(bytes.split_off_mut(..len).expect(SHORT)),
            Self::Planes(values) => Self::Planes(values.split_off_mut(..len).expect(SHORT)),
        }
    }
}

/// A [`Mode`], fitted to one mission under some rules.
#[derive(Clone, Debug)]
pub struct Encoding {
    /// The name of each plane; none for bytes.
    pub planes: Vec<String>,
    /// That of an observation: its bytes, or its planes, rows and columns.
    pub shape: Vec<usize>,
    /// All the ids, in order: the game's own, and then a move to each cell.
    pub id_blocks: Vec<IdBlock>,
    /// How many they are.
    pub id_count: u32,
    pub(crate) moves: bool,
    first_move: u32,
    size: Spot,
    /// For each plane that the game draws, its place among `planes`.
    slots: Vec<Option<usize>>,
}

impl Encoding {
    pub(crate) fn of<S: LearningModel>(
        mode: &Mode,
        scenario: &S::Scenario,
        seen: S::Seen<'_>,
    ) -> Result<Self> {
        let size @ [width, height] = S::board_size(scenario).map(|side| side.max(LIST_SIDE));
        let mut drawn = Vec::new();
        let mut planes = Vec::new();
        let mut slots = Vec::new();
        let mut shape = vec![S::observation_len(scenario)];
        if mode.planes {
            S::draw_planes(seen, &mut Planes::of_names(size, &mut drawn));
            slots = slots_of(&drawn, mode.only.as_ref().unwrap_or(&drawn))?;
            planes = mode.only.clone().unwrap_or(drawn);
            shape = vec![planes.len(), height, width];
        }
        let mut id_blocks = S::id_blocks(scenario);
        if mode.moves && S::MOVES_BY_STEPS {
            id_blocks.push(("move".to_owned(), (width * height) as u32));
        }
        let id_count = id_blocks.iter().map(|(_, ids)| ids).sum();
        let first_move = S::id_count(scenario);
        Ok(Self { planes, shape, id_blocks, id_count, moves: mode.moves, first_move, size, slots })
    }

    /// The numbers in one observation.
    pub fn observation_len(&self) -> usize {
        self.shape.iter().product()
    }

    /// Whether `out` has room for exactly so many of its observations.
    pub(crate) fn check_room(&self, out: &Observations<'_>, count: usize) -> Result<()> {
        let is_for_planes = matches!(out, Observations::Planes(_));
        if out.len() == count * self.observation_len() && is_for_planes != self.planes.is_empty() {
            return Ok(());
        }
        let cause = format_args!("the array does not fit {count} observations of {:?}", self.shape);
        Err(Error::argument("bad_value", cause))
    }

    pub(crate) fn observe<S: LearningModel>(&self, seen: S::Seen<'_>, out: Observations<'_>) {
        match out {
            Observations::Bytes(bytes) => S::observe(seen, bytes),
            Observations::Planes(values) => {
                S::draw_planes(seen, &mut Planes::of_values(self.size, &self.slots, values));
            }
        }
    }

    pub(crate) fn show<S: LearningModel>(
        &self,
        game: &Game<S>,
        viewer: Viewer<S::Side>,
        out: Observations<'_>,
    ) {
        self.observe::<S>(game.seen_by(viewer), out);
    }

    /// The ids of a menu. With whole moves, they take the place of its steps.
    pub(crate) fn ids<S: LearningModel>(&self, seen: S::Seen<'_>, menu: &Menu<S>) -> Vec<u32> {
        let is_kept = |choice| !(self.moves && S::is_step(choice));
        let entries = menu.ids.iter().zip(&menu.choices);
        let mut ids: Vec<u32> =
            entries.filter(|&(_, &it)| is_kept(it)).map(|(&id, _)| id).collect();
        if ids.len() < menu.ids.len() {
            let id = |[x, y]: Spot| self.first_move + (y * self.size[0] + x) as u32;
            ids.extend(S::destinations(seen).into_iter().map(id));
        }
        ids
    }

    /// The action of one of those ids.
    pub(crate) fn action<S: LearningModel>(
        &self,
        seen: S::Seen<'_>,
        menu: &Menu<S>,
        id: u32,
    ) -> S::Action {
        match menu.ids.iter().position(|&listed| listed == id) {
            Some(place) => S::action(seen, menu.choices[place]),
            None => {
                let cell = (id - self.first_move) as usize;
                S::move_to([cell % self.size[0], cell / self.size[0]])
            }
        }
    }

    /// The ids of the side to act; none while a die is due, and at the end.
    pub(crate) fn legal_ids<S: LearningModel>(&self, game: &Game<S>) -> Vec<u32> {
        self.ids(game.seen(), game.menu())
    }

    /// The id, if it is legal now.
    pub(crate) fn checked<S: LearningModel>(&self, game: &Game<S>, id: i64) -> Result<u32> {
        let legal = self.legal_ids(game).into_iter().find(|&legal| i64::from(legal) == id);
        legal.ok_or_else(|| if game.outcome().is_some() { game_over() } else { illegal_id(id) })
    }

    /// The action of an id, if it is legal now.
    pub(crate) fn action_json<S: LearningModel>(&self, game: &Game<S>, id: i64) -> Result<Value> {
        Ok(json::write(&self.action(game.seen(), game.menu(), self.checked(game, id)?)))
    }

    /// Takes a legal id.
    pub(crate) fn take<S: LearningModel>(&self, game: &mut Game<S>, id: u32) -> Result<()> {
        if id < self.first_move {
            return game.apply_id(id);
        }
        game.take_action(&self.action(game.seen(), game.menu(), id), &mut Log::default())
    }

    /// With whole moves, makes the decision that is due if it has only one choice.
    pub(crate) fn take_forced<S: LearningModel>(&self, game: &mut Game<S>) -> Result<bool> {
        // A menu with several other choices needs no search for moves.
        let others = || game.menu().choices.iter().filter(|&&choice| !S::is_step(choice));
        if !self.moves || others().nth(1).is_some() {
            return Ok(false);
        }
        match self.legal_ids(game)[..] {
            [only] => self.take(game, only).map(|()| true),
            _ => Ok(false),
        }
    }
}

impl<S: LearningModel> Game<S> {
    pub(crate) fn counters(&self, side: S::Side) -> Counters {
        S::counters(self.seen_by(side.into()), side)
    }
}

pub(crate) fn illegal_id(id: i64) -> Error {
    Error::illegal("unknown_id", format_args!("{id} is not a legal id now"))
}

/// For each plane that is drawn, its place among those that are wanted.
fn slots_of(drawn: &[String], wanted: &[String]) -> Result<Vec<Option<usize>>> {
    if !(1..=MAX_PLANES).contains(&wanted.len()) {
        let cause = format_args!("there are from 1 to {MAX_PLANES} planes, not {}", wanted.len());
        return Err(Error::argument("out_of_range", cause));
    }
    let mut places = FxHashMap::default();
    for (place, name) in wanted.iter().enumerate() {
        if places.insert(name.as_str(), place).is_some() {
            return Err(Error::argument(
                "duplicate",
                format_args!("the plane {name} is named twice"),
            ));
        }
    }
    let slots = drawn.iter().map(|name| places.remove(name.as_str())).collect();
    // Other rules may have a profile or an ability that these lack. Its plane stays empty.
    let may_be_absent = |name: &str| name.split_once(':').is_some_and(|it| KINDS.contains(&it.0));
    match wanted.iter().find(|name| places.contains_key(name.as_str()) && !may_be_absent(name)) {
        Some(name) => {
            let cause = unknown("plane", name, drawn.iter().map(String::as_str));
            Err(Error::argument("bad_value", cause))
        }
        None => Ok(slots),
    }
}
