//! A game: a state, with its rules, its dice and its history.

use std::fmt::{self, Debug, Display};
use std::iter::{Chain, Copied};
use std::ops::Range;
use std::slice;
use std::sync::{Arc, OnceLock};

use serde_json::Value;

use super::dice::Dice;
use super::entry::{Entry, Past};
use super::error::unknown;
use super::event_cache::EventCache;
use super::menu::Menu;
use super::text::{Language, Phrase};
use super::{
    Error, Log, LogOf, Next, Outcome, Result, Rng, Roll, RuleSystem, Rules, Side, Size, Viewer,
};

/// Where a game comes from.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Mission(String),
    Position(Value),
}

/// What a game's history starts from.
pub(crate) struct Origin<S: RuleSystem> {
    pub rules: Rules,
    pub source: Source,
    pub scenario: Arc<S::Scenario>,
    pub state: S::State,
    /// The state is not the source's own first one, so a save must hold it.
    pub resumed: bool,
}

impl<S: RuleSystem> Origin<S> {
    pub(crate) fn new(rules: &Rules, source: Source) -> Result<Self> {
        let mut rules = rules.clone();
        if let Source::Position(json) = &source
            && let Some(ready) = S::ready_for(json, rules.data())
        {
            rules.compiled::<S>()?;
            rules = rules.changed(&ready)?;
        }
        let compiled = rules.compiled::<S>()?;
        let (scenario, state) = match &source {
            Source::Mission(id) => S::mission(compiled, id).ok_or_else(|| {
                Error::rules("unknown_mission", unknown("mission", id, rules.missions()))
            })?,
            Source::Position(json) => {
                let refuse = |code, fault| Error::rules(code, format_args!("position: {fault}"));
                Size::POSITION.admit(Size::of(json)).map_err(|fault| refuse(fault.code, fault))?;
                S::position(compiled, json).map_err(|fault| refuse("bad_position", fault))?
            }
        };
        Ok(Self { rules, source, scenario, state, resumed: false })
    }

    /// The same scenario, taken up at another state.
    pub(crate) fn resumed_at(&self, state: S::State) -> Self {
        let rules = self.rules.clone();
        let source = self.source.clone();
        Self { rules, source, scenario: self.scenario.clone(), state, resumed: true }
    }
}

/// One game of rule system `S`. Cloning it gives a game that goes on alike.
///
/// Queries, and the events that [`apply`](Self::apply) returns, hold what the side to act knows;
/// while a roll is due, what both sides know.
pub struct Game<S: RuleSystem> {
    pub(crate) origin: Arc<Origin<S>>,
    pub(crate) state: S::State,
    pub(crate) dice: Dice,
    pub(crate) seed: u64,
    pub(crate) rng: Rng,
    /// How many faces `rng` had given before the history starts.
    pub(crate) skipped: u64,
    pub(crate) history: Vec<Entry<S::Choice>>,
    /// A batch wants only results, and keeps no history.
    pub(crate) recording: bool,
    /// By side.
    pub(crate) decisions: [u64; 2],
    /// The side that has given up. The state stays as it was then, so it may be at any point.
    pub(crate) resigned: Option<S::Side>,
    pub(crate) event_cache: EventCache<S>,
    /// It is emptied whenever the state changes.
    menu: OnceLock<Menu<S>>,
}

impl<S: RuleSystem> Game<S> {
    /// A game at its origin, with no die rolled yet.
    pub(crate) fn at_origin(origin: Arc<Origin<S>>, seed: u64, dice: Dice) -> Self {
        Self {
            state: origin.state,
            origin,
            dice,
            seed,
            rng: Rng::new(seed),
            skipped: 0,
            history: Vec::new(),
            recording: true,
            decisions: [0; 2],
            resigned: None,
            event_cache: EventCache::default(),
            menu: OnceLock::new(),
        }
    }

    pub(crate) fn begin(origin: Origin<S>, seed: u64, dice: Dice) -> Self {
        let mut game = Self::at_origin(Arc::new(origin), seed, dice);
        game.roll_due_dice(&mut Log::default());
        game
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        &self.origin.rules
    }

    /// The id of its mission; none for a position.
    pub fn mission(&self) -> Option<&str> {
        match &self.origin.source {
            Source::Mission(id) => Some(id),
            Source::Position(_) => None,
        }
    }

    /// Its seed, which is the referee's to know.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many decisions the sides have made. It is the referee's: some of them are secret.
    pub fn decisions(&self) -> u64 {
        self.decisions.iter().sum()
    }

    /// What it waits for.
    #[inline]
    pub fn to_act(&self) -> Next<S::Side> {
        self.resignation().map_or_else(|| S::next(&self.state), Next::Over)
    }

    /// Ends the game, whoever is to act. The other side wins, for the reason `resigned`.
    pub fn resign(&mut self, side: S::Side) -> Result<()> {
        if self.outcome().is_some() {
            return Err(game_over());
        }
        self.resigned = Some(side);
        self.menu = Menu::default().into();
        Ok(())
    }

    #[inline]
    pub(crate) fn resignation(&self) -> Option<Outcome<S::Side>> {
        self.resigned.map(|side| Outcome { winner: Some(side.other()), reason: "resigned" })
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome<S::Side>> {
        self.to_act().outcome()
    }

    /// The die that a game with supplied dice waits for.
    pub fn pending_roll(&self) -> Option<Roll> {
        S::pending_roll(self.seen()).filter(|_| self.resigned.is_none())
    }

    /// Everything that may be done now. It is empty only when the game is over.
    pub fn legal_actions(&self) -> Vec<S::Action> {
        let seen = self.seen();
        let choices = self.menu().choices.iter().map(|&choice| S::action(seen, choice));
        choices.chain(self.faces().map(S::roll_action)).collect()
    }

    /// The ids of [`legal_actions`](Self::legal_actions), in the same order.
    pub fn legal_ids(&self) -> impl Iterator<Item = u32> {
        self.all_ids()
    }

    /// As a type that is the same for every rule system.
    #[inline]
    pub(crate) fn all_ids(&self) -> Chain<Copied<slice::Iter<'_, u32>>, Range<u32>> {
        self.menu().ids.iter().copied().chain(self.face_ids())
    }

    #[inline]
    pub(crate) fn face_ids(&self) -> Range<u32> {
        match self.faces().len() as u32 {
            0 => 0..0,
            faces => self.id_count()..self.id_count() + faces,
        }
    }

    /// Every id of a side's decision is under this. The faces of supplied dice follow.
    pub fn id_count(&self) -> u32 {
        S::id_count(self.scenario())
    }

    /// Takes an action, and returns what happened as the acting side sees it.
    pub fn apply(&mut self, action: &S::Action) -> Result<Vec<S::Event>> {
        let viewer = self.to_act().viewer();
        let mut told = Vec::new();
        self.take_action(action, &mut Log::of_events(&mut told))?;
        Ok(told.iter().filter_map(|told| told.to(viewer)).cloned().collect())
    }

    /// Takes the action that has this id, without building its events.
    pub fn apply_id(&mut self, id: u32) -> Result<()> {
        let Some(index) = self.legal_ids().position(|legal| legal == id) else {
            return Err(match self.outcome() {
                Some(_) => game_over(),
                None => Error::illegal("unknown_id", format_args!("{id} is not a legal id now")),
            });
        };
        // Whoever plays by ids reads every menu, so the next is listed in the memory of this one.
        let menu = self.menu.take().unwrap_or_default();
        match menu.choices.get(index) {
            Some(&choice) => self.take_choice(choice, false, &mut Log::default()),
            None => self.take_face(index as u8 + 1, &mut Log::default()),
        }
        self.menu = menu.relisted(self.scenario(), &self.state).into();
        Ok(())
    }

    /// All that `viewer` may know. It is safe to send to that player as it is.
    pub fn view(&self, viewer: impl Into<Viewer<S::Side>>) -> S::View {
        self.view_in(viewer, Language::english())
    }

    /// The same, with its words in a language.
    pub fn view_in(&self, viewer: impl Into<Viewer<S::Side>>, language: &Language) -> S::View {
        S::view(self.seen_by(viewer.into()), self.to_act(), language)
    }

    /// The view as bytes of a fixed layout, for learning.
    pub fn observe(&self, viewer: impl Into<Viewer<S::Side>>) -> Vec<u8> {
        let mut bytes = vec![0; S::observation_len(self.scenario())];
        S::observe(self.seen_by(viewer.into()), &mut bytes);
        bytes
    }

    /// The cover of `target` as `unit` sees it, or none without sight. Arcs and
    /// abilities are left aside. In Blood Berets either may be a cell, which prints as `[3, 5]`.
    pub fn sight(&self, unit: impl Display, target: impl Display) -> Result<Option<S::Cover>> {
        S::sight(self.seen(), &unit.to_string(), &target.to_string())
    }

    /// Where the active figure can go, and at what cost.
    pub fn reachable(&self) -> Vec<S::Reach> {
        if self.resigned.is_some() { Vec::new() } else { S::reachable(self.seen()) }
    }

    /// A whole game that fits all that `viewer` knows, with the secrets and the dice drawn afresh
    /// from `seed`. Its history starts here.
    pub fn sample(&self, viewer: impl Into<Viewer<S::Side>>, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let dice_seed = rng.seed();
        let past = Past { start: &self.origin.state, history: &self.history };
        let state = S::sample_after(self.seen_by(viewer.into()), past, &mut rng);
        Self::begin(self.origin.resumed_at(state), dice_seed, self.dice).resigned_like(self)
    }

    /// This game, given up if `other` is.
    pub(crate) fn resigned_like(mut self, other: &Self) -> Self {
        if let Some(side) = other.resigned {
            self.resign(side).expect("it stands where the other was given up");
        }
        self
    }

    pub(crate) fn scenario(&self) -> &S::Scenario {
        &self.origin.scenario
    }

    pub(crate) fn seen(&self) -> S::Seen<'_> {
        self.seen_by(self.to_act().viewer())
    }

    pub(crate) fn seen_by(&self, viewer: Viewer<S::Side>) -> S::Seen<'_> {
        S::seen(self.scenario(), &self.state, viewer)
    }

    fn faces(&self) -> Range<u8> {
        match self.to_act() {
            Next::Roll(sides) => 1..sides + 1,
            _ => 0..0,
        }
    }

    #[inline]
    pub(crate) fn menu(&self) -> &Menu<S> {
        self.menu.get_or_init(|| Menu::default().relisted(self.scenario(), &self.state))
    }

    pub(crate) fn take_action(&mut self, action: &S::Action, log: &mut LogOf<'_, S>) -> Result<()> {
        let plan = vet::<S>(self.seen(), self.to_act(), action)?;
        if let Some(face) = S::face_of(action) {
            self.take_face(face, log);
        }
        let mover = (self.to_act(), S::actor(&self.state));
        for (i, choice) in plan.into_iter().enumerate() {
            let goes_on = || {
                mover == (self.to_act(), S::actor(&self.state))
                    && S::check(self.seen(), choice).is_ok()
            };
            if i > 0 && !goes_on() {
                break;
            }
            self.take_choice(choice, i > 0, log);
        }
        Ok(())
    }

    /// Carries out a checked choice; `joined` ties it to the one before, as steps of one move.
    pub(crate) fn take_choice(&mut self, choice: S::Choice, joined: bool, log: &mut LogOf<'_, S>) {
        self.record(Entry::Choice { choice, joined }, log);
        self.roll_due_dice(log);
    }

    pub(crate) fn take_face(&mut self, face: u8, log: &mut LogOf<'_, S>) {
        self.record(Entry::Face(face), log);
    }

    pub(crate) fn record(&mut self, entry: Entry<S::Choice>, log: &mut LogOf<'_, S>) {
        if let Next::Side(side) = self.to_act() {
            self.decisions[side.index()] += 1;
        }
        self.menu.take();
        entry.play::<S>(&self.origin.scenario, &mut self.state, log);
        if self.recording {
            self.history.push(entry);
        }
    }

    pub(crate) fn roll_due_dice(&mut self, log: &mut LogOf<'_, S>) {
        while let (Dice::Seeded, Next::Roll(sides)) = (self.dice, self.to_act()) {
            let face = self.rng.face(sides);
            self.take_face(face, log);
        }
    }
}

impl<S: RuleSystem> Clone for Game<S> {
    /// The derived one copies the state twice, since it may have to unwind in between.
    #[inline]
    fn clone(&self) -> Self {
        let (origin, history, menu) =
            (self.origin.clone(), self.history.clone(), self.menu.clone());
        let rng = self.rng.clone();
        Self { origin, history, menu, rng, event_cache: EventCache::default(), ..*self }
    }
}

impl<S: RuleSystem> Debug for Game<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut game = f.debug_struct("Game");
        game.field("mission", &self.mission()).field("to_act", &self.to_act());
        game.finish_non_exhaustive()
    }
}

pub(crate) fn game_over() -> Error {
    Error::refused("game_over", Phrase::new("refused-game-over"))
}

/// The choices that an action stands for, if it may be taken. A roll stands for none.
pub(super) fn vet<S: RuleSystem>(
    seen: S::Seen<'_>,
    next: Next<S::Side>,
    action: &S::Action,
) -> Result<Vec<S::Choice>> {
    match (next, S::face_of(action)) {
        (Next::Over(_), _) => Err(game_over()),
        (Next::Roll(sides), Some(face)) if (1..=sides).contains(&face) => Ok(Vec::new()),
        (Next::Roll(sides), face) => Err(Error::refused(
            if face.is_some() { "bad_face" } else { "roll_due" },
            Phrase::new("refused-face").with("sides", i32::from(sides)),
        )),
        (Next::Side(_), Some(_)) => Err(no_roll_due()),
        (Next::Side(_), None) => {
            let plan = S::plan(seen, action)?;
            plan.first().map_or(Ok(()), |&first| S::check(seen, first)).map(|()| plan)
        }
    }
}

pub(crate) fn no_roll_due() -> Error {
    Error::refused("no_roll_due", Phrase::new("refused-no-roll-due"))
}

impl Source {
    /// The position if there is one, and else the mission.
    pub(crate) fn either(mission: &str, position: Option<&Value>) -> Self {
        position.map_or_else(|| Self::Mission(mission.to_owned()), |it| Self::Position(it.clone()))
    }
}
