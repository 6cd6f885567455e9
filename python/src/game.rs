//! `bloodberets.Game`.

use bloodberets_core::{AnyGame, ErrorKind, Setup, bindings};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyInt, PyList, PyType};
use serde_json::{Value, json};

use crate::convert::{
    count, from_package, mission_or_position, saved_text, shown, to_json, to_python, whole_or,
};
use crate::errors::{Raise, exception};
use crate::guests::hosting;
use crate::language::given_language;
use crate::outcome::Outcome;
use crate::rules::{Rules, given_rules};
use crate::seats::{Seat, let_play, seats};

/// An argument that may be left out.
type Maybe<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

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

    fn ask<'py>(
        &self,
        py: Python<'py>,
        query: Value,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &bindings::ask(&self.0, &query, &given_language(language)?).raise()?)
    }
}

/// A query with the arguments that every preview takes.
fn preview(mut query: Value, viewer: Option<&str>, after: Maybe<'_, '_>) -> PyResult<Value> {
    query["viewer"] = viewer.into();
    query["after"] = after.map(|it| to_json(it, ErrorKind::IllegalAction)).transpose()?.into();
    Ok(query)
}

fn about_action(kind: &str, action: &Bound<'_, PyAny>) -> PyResult<Value> {
    Ok(json!({"type": kind, "action": to_json(action, ErrorKind::IllegalAction)?}))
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
    ///
    /// With a `viewer` it is a game made from that one's knowledge alone, for a client to preview on.
    #[pyo3(signature = (viewer = None))]
    fn save(&self, viewer: Option<&str>) -> PyResult<String> {
        viewer.map_or_else(|| Ok(self.0.save()), |viewer| self.0.save_for(viewer).raise())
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
        self.ask(py, json!({"type": "status"}), None)?.get_item("pending_roll")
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
    #[pyo3(signature = (action, *, language = None))]
    fn apply<'py>(
        this: &Bound<'py, Self>,
        action: &Bound<'py, PyAny>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let action = to_json(action, ErrorKind::IllegalAction)?;
        let language = given_language(language)?;
        let events =
            bindings::apply_in(&mut this.try_borrow_mut()?.0, &action, &language).raise()?;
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
    #[pyo3(signature = (viewer, *, language = None))]
    fn view<'py>(
        &self,
        py: Python<'py>,
        viewer: &str,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, json!({"type": "view", "viewer": viewer}), language)
    }

    /// A name for each id, by group: `units`, `sides`, `conditions`, `weapons` and so on.
    #[pyo3(signature = (*, language = None))]
    fn names<'py>(&self, py: Python<'py>, language: Maybe<'_, 'py>) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, json!({"type": "names"}), language)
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
    #[pyo3(signature = (viewer, since = None, *, language = None))]
    fn events<'py>(
        &self,
        py: Python<'py>,
        viewer: &str,
        since: Maybe<'_, 'py>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let since: usize = since.map_or(Ok(0), |since| count(since, "since"))?;
        self.ask(py, json!({"type": "events", "viewer": viewer, "since": since}), language)
    }

    /// What a viewer has missed: take back the last `drop` events, then add `events`.
    ///
    /// `cursor` is None at first, and then that of the last answer. It stays right across undo,
    /// save and load.
    #[pyo3(signature = (viewer, cursor = None, *, language = None))]
    fn updates<'py>(
        &self,
        py: Python<'py>,
        viewer: &str,
        cursor: Maybe<'_, 'py>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let cursor = cursor.map(|it| to_json(it, ErrorKind::Argument)).transpose()?;
        self.ask(py, json!({"type": "updates", "viewer": viewer, "cursor": cursor}), language)
    }

    /// The cover of `target` as `unit` sees it, or None without sight; arcs and abilities aside.
    ///
    /// In Blood Berets either may be a cell, such as `[3, 5]`. In Alkemy the target may be a point.
    #[pyo3(signature = (unit, target, *, viewer = None, after = None))]
    fn sight<'py>(
        &self,
        unit: &Bound<'py, PyAny>,
        target: &Bound<'py, PyAny>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let [from, to] = [unit, target].map(|end| to_json(end, ErrorKind::Argument));
        let query = json!({"type": "sight", "unit": from?, "target": to?});
        self.ask(unit.py(), preview(query, viewer, after)?, None)
    }

    /// In Blood Berets, the cells in a figure's arc and sight. In Alkemy, the models that it sees.
    #[pyo3(signature = (unit, *, viewer = None, after = None))]
    fn visible<'py>(
        &self,
        py: Python<'py>,
        unit: &str,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, preview(json!({"type": "visible", "unit": unit}), viewer, after)?, None)
    }

    /// In Blood Berets, the cells of each zone of a tile; none if the viewer does not know it.
    #[pyo3(signature = (tile, *, viewer = None, after = None))]
    fn zones<'py>(
        &self,
        tile: &Bound<'py, PyAny>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let query = json!({"type": "zones", "tile": to_json(tile, ErrorKind::Argument)?});
        self.ask(tile.py(), preview(query, viewer, after)?, None)
    }

    /// Where the active figure can go, at what cost, by what `path` and past what `hazards`.
    #[pyo3(signature = (*, viewer = None, after = None))]
    fn reachable<'py>(
        &self,
        py: Python<'py>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, preview(json!({"type": "reachable"}), viewer, after)?, None)
    }

    /// In Alkemy, where the deciding model can end a move, for each pace.
    #[pyo3(signature = (*, viewer = None, after = None))]
    fn reach_area<'py>(
        &self,
        py: Python<'py>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.ask(py, preview(json!({"type": "reach_area"}), viewer, after)?, None)
    }

    /// The exact odds of a legal action, as far as the viewer can know them.
    ///
    /// `after` is a move that is taken to be made first, with nothing coming of it.
    #[pyo3(signature = (action, *, viewer = None, after = None, language = None))]
    fn odds<'py>(
        &self,
        action: &Bound<'py, PyAny>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let query = preview(about_action("odds", action)?, viewer, after)?;
        let fields = self.ask(action.py(), query, language)?;
        from_package(action.py(), "_lab.odds", "Odds")?.call1((fields, self.rules()))
    }

    /// None, or the `IllegalAction` that `apply` would raise.
    #[pyo3(signature = (action, *, viewer = None, after = None, language = None))]
    fn check<'py>(
        &self,
        action: &Bound<'py, PyAny>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let py = action.py();
        let query = match about_action("check", action) {
            Ok(query) => preview(query, viewer, after)?,
            Err(no_json) => return Ok(no_json.into_value(py).into_bound(py).into_any()),
        };
        let refusal = self.ask(py, query, language)?;
        if refusal.is_none() {
            return Ok(refusal);
        }
        let [text, code, key, arguments] =
            ["text", "code", "key", "arguments"].map(|field| refusal.get_item(field));
        from_package(py, "_errors", "IllegalAction")?.call1((text?, code?, key?, arguments?))
    }

    /// An action in words, for a button: `text`, `key`, `arguments`, and the `cells` of its zone.
    #[pyo3(signature = (action, *, viewer = None, after = None, language = None))]
    fn describe<'py>(
        &self,
        action: &Bound<'py, PyAny>,
        viewer: Option<&str>,
        after: Maybe<'_, 'py>,
        language: Maybe<'_, 'py>,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.ask(action.py(), preview(about_action("describe", action)?, viewer, after)?, language)
    }

    /// A game that goes on exactly as this one would.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    /// Takes back the last action of the side to act, unless a die was rolled or a secret shown.
    fn undo(&mut self) -> PyResult<()> {
        self.0.undo().raise()
    }

    /// Whether `undo` would work. It is for the side to act to know.
    #[getter]
    fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Ends the game, whoever is to act. The other side wins, for the reason "resigned".
    fn resign(&mut self, side: &str) -> PyResult<()> {
        self.0.resign(side).raise()
    }

    /// Draws one side's set-up, until the other must decide or set-up is over.
    ///
    /// Call it whenever that side is to act: at any other time it does nothing.
    fn quick_setup(&mut self, side: &str) -> PyResult<()> {
        self.0.quick_setup(side).raise()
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
                Some(Seat::Guest(guest, script)) => {
                    // The guest may look at the game while it decides.
                    let copy = game.0.clone();
                    drop(game);
                    let action = hosting(py, [Some(&*guest)], &|_| Ok(()), |[guest]| {
                        guest.expect("it has its seat").choose(&copy, script)
                    })?;
                    bindings::apply_quietly(&mut this.try_borrow_mut()?.0, &action).raise()?;
                }
            }
        }
    }

    /// What both sides know, for a notebook to show.
    fn _repr_svg_<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyAny>> {
        from_package(this.py(), "_board.picture", "draw")?.call1((this,))?.getattr("svg")
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        Ok((PyType::new::<Self>(py).getattr("load")?, (self.0.save(),)))
    }

    fn __repr__(&self) -> String {
        let stage = self.to_act().map_or("over".to_owned(), |side| format!("{side} to act"));
        format!("<Game {}, {stage}>", self.mission().unwrap_or("from a position"))
    }
}
