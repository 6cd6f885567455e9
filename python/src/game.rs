//! `bloodberets.Game`.

use bloodberets_core::{AnyGame, ErrorKind, Setup, bindings};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyType};
use serde_json::{Value, json};

use crate::convert::{count, mission_or_position, saved_text, shown, to_json, to_python, whole_or};
use crate::errors::{Raise, exception};
use crate::lab::{Chances, tool};
use crate::outcome::Outcome;
use crate::rules::{Rules, given_rules};
use crate::seats::{Seat, let_play, seats};

/// The built-in missions have no id past this.
const KEPT_IDS: u32 = 4096;

/// One game of a mission, from its first set-up decision; or of a position.
///
/// `dice` is "seeded" or "supplied". `quick_setup` draws a sensible set-up from the seed, which is
/// 0 unless given. Queries hold what the side to act knows; while a roll is due, what both know.
#[pyclass(module = "bloodberets", weakref)]
pub(crate) struct Game(pub(crate) AnyGame);

impl Game {
    fn start(
        mut setup: Value,
        rules: Option<&Bound<'_, PyAny>>,
        seed: Option<&Bound<'_, PyAny>>,
        dice: &str,
    ) -> PyResult<Self> {
        setup["seed"] = whole_or(seed, "seed", 0)?.into();
        setup["dice"] = dice.into();
        let mut setup = Setup::from_value(&setup).raise()?;
        if let Some(rules) = rules {
            setup = setup.rules(&given_rules(rules)?.0);
        }
        setup.start_any().raise().map(Self)
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (mission, seed = None, *, rules = None, dice = "seeded", quick_setup = false))]
    fn new(
        mission: &Bound<'_, PyAny>,
        seed: Option<&Bound<'_, PyAny>>,
        rules: Option<&Bound<'_, PyAny>>,
        dice: &str,
        quick_setup: bool,
    ) -> PyResult<Self> {
        let setup = match mission_or_position(mission)? {
            (_, Some(position)) => json!({"position": position}),
            (mission, None) => json!({"mission": mission, "quick_setup": quick_setup}),
        };
        Self::start(setup, rules, seed, dice)
    }

    /// A game from a map and some figures, for tests, puzzles and what-ifs.
    #[staticmethod]
    #[pyo3(signature = (position, seed = None, *, rules = None, dice = "seeded"))]
    fn from_position(
        position: &Bound<'_, PyAny>,
        seed: Option<&Bound<'_, PyAny>>,
        rules: Option<&Bound<'_, PyAny>>,
        dice: &str,
    ) -> PyResult<Self> {
        Self::start(json!({"position": to_json(position, ErrorKind::Rules)?}), rules, seed, dice)
    }

    /// The game that `save` wrote.
    #[staticmethod]
    fn load(text: &Bound<'_, PyAny>) -> PyResult<Self> {
        AnyGame::load(&saved_text(text)?).raise().map(Self)
    }

    /// The whole game as JSON text, rules and secrets included. It is the referee's.
    fn save(&self) -> String {
        self.0.save()
    }

    /// Sixteen hex digits that stand for the whole state. It is the referee's.
    #[getter]
    fn checksum(&self) -> String {
        self.0.checksum()
    }

    /// The rules that it is played under.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.0.rules().clone())
    }

    /// The id of its mission; None for a position.
    #[getter]
    fn mission(&self) -> Option<&str> {
        self.0.mission()
    }

    /// Its seed. It is the referee's.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The names of its two sides.
    #[getter]
    fn sides(&self) -> (&'static str, &'static str) {
        self.0.sides().into()
    }

    /// A side, "dice" if a supplied roll is due, or None at the end.
    #[getter]
    fn to_act(&self) -> Option<&'static str> {
        self.0.to_act()
    }

    /// None until the game is over.
    #[getter]
    fn outcome(&self) -> Option<Outcome> {
        self.0
            .outcome()
            .map(|end| Outcome::new(end.winner.map(str::to_owned), end.reason.to_owned()))
    }

    /// The die that a game with supplied dice waits for, or None.
    #[getter]
    fn pending_roll<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.pending_roll())
    }

    /// Everything that may be done now. It is empty only when the game is over.
    fn legal_actions<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.legal_actions())
    }

    /// The ids of `legal_actions()`, in the same order.
    fn legal_ids<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        // A new int for each id would cost a tenth of a loop on ids.
        static KEPT: PyOnceLock<Vec<Py<PyInt>>> = PyOnceLock::new();
        let kept =
            KEPT.get_or_init(py, || (0..KEPT_IDS).map(|id| PyInt::new(py, id).unbind()).collect());
        let int = |id: u32| match kept.get(id as usize) {
            Some(int) => int.bind(py).clone(),
            None => PyInt::new(py, id),
        };
        PyList::new(py, bindings::legal_ids(&self.0).map(int))
    }

    /// Every id of a side's decision is under this.
    #[getter]
    fn id_count(&self) -> u32 {
        self.0.id_count()
    }

    /// Takes an action, and returns the events as the acting side sees them.
    fn apply<'py>(
        this: &Bound<'py, Self>,
        action: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let action = to_json(action, ErrorKind::IllegalAction)?;
        let events = this.try_borrow_mut()?.0.apply(&action).raise()?;
        to_python(this.py(), &events)
    }

    /// Takes the action that has this id, without building its events.
    fn apply_id(&mut self, id: &Bound<'_, PyAny>) -> PyResult<()> {
        match count(id, "id") {
            Ok(id) => self.0.apply_id(id).raise(),
            Err(_) => Err(exception(
                ErrorKind::IllegalAction,
                "unknown_id",
                &format!("{} is not a legal id", shown(id)),
            )),
        }
    }

    /// All that a viewer may know, as plain JSON data: a side, "referee" or "spectator".
    fn view<'py>(&self, py: Python<'py>, viewer: &str) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.view(viewer).raise()?)
    }

    /// That view as a board of text.
    fn board(&self, viewer: &str) -> PyResult<String> {
        self.0.board(viewer).raise()
    }

    /// That view as a flat array of bytes, for learning: `numpy.asarray` takes it as it is.
    fn observe<'py>(&self, py: Python<'py>, viewer: &str) -> PyResult<Bound<'py, PyAny>> {
        let bytes = PyBytes::new(py, &self.0.observe(viewer).raise()?);
        py.import("array")?.call_method1("array", ("B", bytes))
    }

    /// All that a viewer has seen happen, but for the first `since` events.
    #[pyo3(signature = (viewer, since = None))]
    fn events<'py>(
        &self,
        py: Python<'py>,
        viewer: &str,
        since: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let since = since.map_or(Ok(0), |since| count(since, "since"))?;
        to_python(py, &self.0.events(viewer, since).raise()?)
    }

    /// The cover of `target` as `unit` sees it, or None without sight; arcs and abilities aside.
    ///
    /// In Blood Berets either may be a cell, such as `[3, 5]`.
    fn sight<'py>(
        &self,
        unit: &Bound<'py, PyAny>,
        target: &Bound<'py, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let [from, to] = [unit, target].map(|end| to_json(end, ErrorKind::Argument));
        to_python(unit.py(), &bindings::sight(&self.0, &from?, &to?).raise()?)
    }

    /// Where the active figure can go, and at what cost.
    fn reachable<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.reachable())
    }

    /// The exact odds of a legal action, as far as the side to act can know them.
    fn odds<'py>(&self, action: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let odds = self.0.odds(&to_json(action, ErrorKind::IllegalAction)?).raise()?;
        tool(action.py(), "_lab.odds", "Odds")?.call1((Chances(odds),))
    }

    /// A game that goes on exactly as this one would.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Takes back the last action of the side to act, unless a die was rolled or a secret shown.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().raise()
    }

    /// A whole game that fits all that a viewer knows, with its secrets and dice drawn afresh.
    #[pyo3(signature = (viewer, seed = None))]
    fn sample(&self, viewer: &str, seed: Option<&Bound<'_, PyAny>>) -> PyResult<Self> {
        self.0.sample(viewer, whole_or(seed, "seed", 0)?).raise().map(Self)
    }

    /// Every action so far. Applying them to `rewind(0)` replays the game. It is the referee's.
    fn history<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.0.history())
    }

    /// A copy of the game as it stood after the first `actions` of its history.
    fn rewind(&self, actions: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.rewind(count(actions, "actions")?).raise().map(Self)
    }

    /// Lets players decide until another side must, a supplied die is due, or the game is over.
    ///
    /// `agents` maps sides to players, or is one player for both. A player is an agent's name, an
    /// `Agent`, or a callable that takes a view and the legal actions and returns an action.
    /// Returns the outcome, if there is one.
    fn play(this: &Bound<'_, Self>, agents: &Bound<'_, PyAny>) -> PyResult<Option<Outcome>> {
        let py = this.py();
        let mut seats = seats(&this.try_borrow()?.0, agents)?;
        let sides = this.try_borrow()?.0.sides();
        loop {
            py.check_signals()?;
            let mut game = this.try_borrow_mut()?;
            let Some(side) = sides.iter().position(|&side| game.to_act() == Some(side)) else {
                return Ok(game.outcome());
            };
            match &mut seats[side] {
                None => return Ok(None),
                Some(Seat::Named(agent)) => let_play(py, agent, &mut game.0)?,
                Some(Seat::Agent(agent)) => {
                    let_play(py, &mut agent.try_borrow_mut()?.agent, &mut game.0)?
                }
                Some(Seat::Callable(choose)) => {
                    let known = (game.view(py, sides[side])?, game.legal_actions(py)?);
                    drop(game);
                    Self::apply(this, &choose.call1(known)?)?;
                }
            }
        }
    }

    /// What both sides know, for a notebook to show.
    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        tool(this.py(), "_board.picture", "draw")?.call1((this,))?.getattr("svg")
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(py).getattr("load")?, (self.save(),)))
    }

    fn __repr__(&self) -> String {
        let stage = self.to_act().map_or("over".to_owned(), |side| format!("{side} to act"));
        format!("<Game {}, {stage}>", self.mission().unwrap_or("from a position"))
    }
}
