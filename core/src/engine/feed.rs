//! A viewer's events in words, each with what it changes in the view.
//!
//! The history is gone through a *beat* at a time: a decision with the dice that the game rolls
//! for it. A beat has its events, or one of type `awaiting` if it only changes the view.

use std::ops::Range;

use super::checksum::fnv_after;
use super::dice::Dice;
use super::entry::Entry;
use super::event_cache::{FeedIndex, Mark, Shown};
use super::narration::Narrated;
use super::text::Language;
use super::{Game, Log, Result, RuleSystem, Viewer, json};

impl<S: RuleSystem> Game<S> {
    /// As [`events`](Self::events), as a screen needs them. There are more of these, since a change
    /// of the view alone counts as one.
    pub fn narrated(
        &self,
        viewer: impl Into<Viewer<S::Side>>,
        since: usize,
        language: &Language,
    ) -> Vec<Narrated<S::Event>> {
        let viewer = viewer.into();
        let mark = self.with_index(viewer, |index| {
            let mut marks = [&index.end, &index.earlier].into_iter();
            marks.find(|mark| mark.events <= since).copied()
        });
        let mut mark = mark.unwrap_or(Mark { entries: 0, events: 0, state: self.origin.state });
        // The words of the beats that were heard already are not worked out.
        let counts = self.with_index(viewer, |index| index.counts[mark.entries..].to_vec());
        let heard = counts.iter().take_while(|&&count| count <= since).count();
        for entry in &self.history[mark.entries..][..heard] {
            entry.play::<S>(self.scenario(), &mut mark.state, &mut Log::default());
        }
        let told = heard.checked_sub(1).map_or(mark.events, |last| counts[last]);
        let mut events = self.narrate_from(mark.entries + heard, mark.state, viewer, language);
        events.drain(..(since - told).min(events.len()));
        events
    }

    /// As [`apply`](Self::apply), with the events as a screen needs them.
    pub(crate) fn apply_narrated(
        &mut self,
        action: &S::Action,
        language: &Language,
    ) -> Result<Vec<Narrated<S::Event>>> {
        let viewer = self.to_act().viewer();
        let (entries, state) = (self.history.len(), self.state);
        self.take_action(action, &mut Log::default())?;
        Ok(self.narrate_from(entries, state, viewer, language))
    }

    /// The hash of each beginning of a viewer's events, from the empty one. It holds nothing that
    /// the viewer has not seen, and is the same in every language.
    pub(super) fn with_hashes<T>(
        &self,
        viewer: Viewer<S::Side>,
        work: impl FnOnce(&[u64]) -> T,
    ) -> T {
        self.with_index(viewer, |index| {
            let events = index.hashes.len();
            if let Some(outcome) = self.resignation() {
                index.add(&json::write(&S::game_over(outcome)).to_string());
            }
            let answer = work(&index.hashes);
            index.hashes.truncate(events);
            answer
        })
    }

    /// The view before the first event.
    pub(super) fn first_view(&self, viewer: Viewer<S::Side>, language: &Language) -> S::View {
        self.view_of(&self.origin.state, viewer, language)
    }

    fn view_of(&self, state: &S::State, viewer: Viewer<S::Side>, language: &Language) -> S::View {
        S::view(S::seen(self.scenario(), state, viewer), S::next(state), language)
    }

    /// The entries of the beat that starts at this one.
    fn beat(&self, start: usize) -> Range<usize> {
        let is_rolled =
            |entry: &&Entry<_>| self.dice == Dice::Seeded && matches!(entry, Entry::Face(_));
        start..start + 1 + self.history[start + 1..].iter().take_while(is_rolled).count()
    }

    /// Plays a beat on `state`, and returns what the viewer hears of it.
    fn play_beat(
        &self,
        beat: Range<usize>,
        state: &mut S::State,
        viewer: Viewer<S::Side>,
    ) -> Vec<S::Event> {
        let mut told = Vec::new();
        for entry in &self.history[beat] {
            entry.play::<S>(self.scenario(), state, &mut Log::of_events(&mut told));
        }
        told.iter().filter_map(|told| told.to(viewer)).cloned().collect()
    }

    /// The events after so many entries, which have led to `state`.
    fn narrate_from(
        &self,
        mut entries: usize,
        mut state: S::State,
        viewer: Viewer<S::Side>,
        language: &Language,
    ) -> Vec<Narrated<S::Event>> {
        let kept = self.event_cache.shown().take();
        let kept = kept.filter(|it| (it.entries, it.viewer) == (entries, viewer));
        let kept = kept.filter(|it| it.language.is(language)).map(|it| it.view);
        let mut view = kept.unwrap_or_else(|| self.view_of(&state, viewer, language));
        let mut all = Vec::new();
        let mut tell = |events: Vec<S::Event>, before: &S::View, after: &S::View| {
            let changes = S::changes(before, after).0;
            let mut told: Vec<_> =
                events.into_iter().map(|it| self.narrate(it, language)).collect();
            if told.is_empty() && !changes.is_empty() {
                told.push(Narrated::awaiting(S::prompt(after)));
            }
            if let Some(last) = told.last_mut() {
                last.changes = changes;
            }
            all.append(&mut told);
        };
        while entries < self.history.len() {
            let beat = self.beat(entries);
            entries = beat.end;
            let events = self.play_beat(beat, &mut state, viewer);
            let next = self.view_of(&state, viewer, language);
            tell(events, &view, &next);
            view = next;
        }
        if let Some(outcome) = self.resignation() {
            tell(vec![S::game_over(outcome)], &view, &self.view_in(viewer, language));
        }
        let shown = Shown { entries, viewer, language: language.clone(), view };
        *self.event_cache.shown() = Some(shown.into());
        all
    }

    /// Brings a viewer's index up to date, and lends it.
    fn with_index<T>(
        &self,
        viewer: Viewer<S::Side>,
        work: impl FnOnce(&mut FeedIndex<S>) -> T,
    ) -> T {
        let english = Language::english();
        let mut indexes = self.event_cache.feeds();
        let index = indexes[viewer.index()].get_or_insert_with(|| {
            let first = json::write(&self.first_view(viewer, english)).to_string();
            let start = Mark { entries: 0, events: 0, state: self.origin.state };
            let hashes = vec![fnv_after(0, first.as_bytes())];
            FeedIndex { earlier: start, end: start, counts: Vec::new(), hashes }.into()
        });
        if index.end.entries < self.history.len() {
            index.earlier = index.end;
        }
        while index.end.entries < self.history.len() {
            let beat = self.beat(index.end.entries);
            let before = index.end.state;
            let events = self.play_beat(beat.clone(), &mut index.end.state, viewer);
            // The last event of a beat has its changes, so it is not the same as one that others follow.
            for (later, event) in events.iter().rev().enumerate().rev() {
                index.add(&format!("{}{later}", json::write(event)));
            }
            if events.is_empty() {
                let [old, new] =
                    [&before, &index.end.state].map(|it| self.view_of(it, viewer, english));
                if old != new {
                    index.add(&json::write(&S::changes(&old, &new).0).to_string());
                }
            }
            index.end.entries = beat.end;
            index.end.events = index.hashes.len() - 1;
            index.counts.resize(beat.end, index.end.events);
        }
        work(index)
    }
}

impl<S: RuleSystem> FeedIndex<S> {
    fn add(&mut self, event: &str) {
        let last = *self.hashes.last().expect("it starts with that of no events");
        self.hashes.push(fnv_after(last, event.as_bytes()));
    }
}
