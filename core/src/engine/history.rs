//! A game's past. Only choices and faces are kept: events, undo and replay are all worked out
//! from them, so a game that nobody reads pays for none.

use super::dice::Dice;
use super::entry::Entry;
use super::event_cache::Written;
use super::system::seen_by_actor;
use super::text::Phrase;
use super::{Error, Game, Log, LogOf, Next, Result, Rng, RuleSystem, Viewer};

impl<C: Copy> Entry<C> {
    pub(super) fn starts_action(&self) -> bool {
        matches!(self, Self::Choice { joined: false, .. })
    }

    pub(crate) fn play<S: RuleSystem<Choice = C>>(
        self,
        scenario: &S::Scenario,
        state: &mut S::State,
        log: &mut LogOf<'_, S>,
    ) {
        match self {
            Self::Choice { choice, .. } => S::decide(scenario, state, choice, log),
            Self::Face(face) => S::roll(scenario, state, face, log),
        }
    }
}

impl<S: RuleSystem> Game<S> {
    /// All that `viewer` has seen happen, but for the first `since` events.
    pub fn events(&self, viewer: impl Into<Viewer<S::Side>>, since: usize) -> Vec<S::Event> {
        let viewer = viewer.into();
        let mut event_cache = self.event_cache.written();
        let written = event_cache.get_or_insert_with(|| Written::new(self.origin.state).into());
        let Written { entries, state, told, .. } = &mut **written;
        for entry in &self.history[*entries..] {
            entry.play::<S>(self.scenario(), state, &mut Log::of_events(told));
        }
        *entries = self.history.len();
        let (mut events, count) = written.heard_by(viewer, since);
        events.extend(self.resignation().filter(|_| since <= count).map(S::game_over));
        events
    }

    /// Every action so far, supplied rolls included. It holds secrets, so it is the referee's.
    ///
    /// Applying them in turn to `self.rewind(0)` replays the game.
    pub fn history(&self) -> Vec<S::Action> {
        self.actions(self.dice == Dice::Supplied)
    }

    pub(crate) fn actions(&self, with_faces: bool) -> Vec<S::Action> {
        let mut state = self.origin.state;
        let mut actions = Vec::new();
        for &entry in &self.history {
            match entry {
                Entry::Choice { choice, .. } => {
                    actions.push(S::action(seen_by_actor::<S>(self.scenario(), &state), choice));
                }
                Entry::Face(face) if with_faces => actions.push(S::roll_action(face)),
                Entry::Face(_) => {}
            }
            entry.play::<S>(self.scenario(), &mut state, &mut Log::default());
        }
        actions
    }

    /// A copy of the game as it stood after the first `actions` of its [`history`](Self::history),
    /// which is before any resignation.
    pub fn rewind(&self, actions: usize) -> Result<Self> {
        let supplied = self.dice == Dice::Supplied;
        let is_action = |i: &usize| supplied || matches!(self.history[*i], Entry::Choice { .. });
        let mut starts = (0..self.history.len()).filter(is_action).chain([self.history.len()]);
        let count = starts.clone().count() - 1;
        let entries = starts.nth(actions).ok_or_else(|| {
            let cause = format!("cannot rewind to action {actions}: the game has only {count}");
            Error::argument("out_of_range", cause)
        })?;
        Ok(self.after(entries))
    }

    fn after(&self, entries: usize) -> Self {
        let mut game = Self::at_origin(self.origin.clone(), self.seed, self.dice);
        for &entry in &self.history[..entries] {
            game.record(entry, &mut Log::default());
        }
        game.resume(self.skipped);
        game
    }

    /// The same game, with no more history than its last `entries`.
    pub(crate) fn shortened(&self, entries: usize) -> Self {
        let all = self.history.len();
        let start = (all.saturating_sub(entries)..all).find(|&i| self.history[i].starts_action());
        let before = self.after(start.unwrap_or(all));
        let origin = self.origin.resumed_at(before.state);
        let mut game = Self::at_origin(origin.into(), self.seed, self.dice);
        for &entry in &self.history[before.history.len()..] {
            game.record(entry, &mut Log::default());
        }
        game.resume(before.draws());
        game.resigned_like(self)
    }

    /// Makes a game that was rebuilt from its history ready to go on.
    pub(crate) fn resume(&mut self, skipped: u64) {
        self.skipped = skipped;
        self.rng = Rng::new(self.seed);
        self.rng.skip(self.draws());
    }

    /// How many faces have been drawn since the seed.
    pub(crate) fn draws(&self) -> u64 {
        let faces = self.history.iter().filter(|entry| matches!(entry, Entry::Face(_)));
        self.skipped.wrapping_add(faces.count() as u64)
    }

    /// Takes back the last action of the side to act.
    ///
    /// It is refused once a die was rolled, a secret was shown or play has passed to the other
    /// side, so a host can offer it to players as it is.
    pub fn undo(&mut self) -> Result<()> {
        let refuse = |key| Error::refused("cannot_undo", Phrase::new(key));
        *self = self.undone().map_err(refuse)?;
        Ok(())
    }

    /// Whether [`undo`](Self::undo) would work. It is for the side to act to know.
    pub fn can_undo(&self) -> bool {
        self.undone().is_ok()
    }

    /// The game before the last action, or the key of the reason why there is no going back.
    fn undone(&self) -> Result<Self, &'static str> {
        if self.outcome().is_some() {
            return Err("undo-game-over");
        }
        let start = self.history.iter().rposition(Entry::starts_action).ok_or("undo-nothing")?;
        if self.history[start..].iter().any(|entry| matches!(entry, Entry::Face(_))) {
            return Err("undo-die");
        }
        let before = self.after(start);
        let mut state = before.state;
        let mut log = Log::default();
        for entry in &self.history[start..] {
            entry.play::<S>(self.scenario(), &mut state, &mut log);
        }
        match self.to_act() {
            now @ Next::Side(_) if now != before.to_act() => Err("undo-other-side"),
            _ if log.secret_shown() => Err("undo-secret"),
            _ => Ok(before),
        }
    }
}
