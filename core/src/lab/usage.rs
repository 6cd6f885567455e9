//! How often each action, weapon, power and ability was on offer, and was used.

use std::collections::BTreeMap;
use std::mem::{Discriminant, discriminant};

use serde::Serialize;

use crate::engine::entry::Entry;
use crate::engine::usage::UsageModel;
use crate::engine::{Game, Log, Next, Side, Viewer, json};

/// The counts of one thing that a side may use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Usage {
    /// The side.
    pub side: &'static str,
    /// `action`, `weapon`, `power`, `formula` or `ability`.
    pub kind: &'static str,
    /// Its id, or the type of an action.
    pub id: String,
    /// The decisions at which it was legal. What needs no decision is offered as often as it is used.
    pub offered: u64,
    /// How often it was chosen, fired, or showed in a roll.
    pub used: u64,
}

/// Adds counts to a list that is in the order of sides, kinds and ids.
pub(super) fn merge(all: &mut Vec<Usage>, more: impl IntoIterator<Item = Usage>) {
    for row in more {
        let key = (row.side, row.kind, &row.id);
        match all.binary_search_by(|it| (it.side, it.kind, &it.id).cmp(&key)) {
            Ok(place) => {
                all[place].offered += row.offered;
                all[place].used += row.used;
            }
            Err(place) => all.insert(place, row),
        }
    }
}

#[derive(Default)]
struct Count {
    offered: u64,
    used: u64,
    /// The entry of the history that it was last on offer at, since one decision counts once.
    last_offer: Option<usize>,
}

/// By side and kind, and then by id.
#[derive(Default)]
struct Counts(BTreeMap<(usize, &'static str), BTreeMap<String, Count>>);

impl Counts {
    fn of(&mut self, side: usize, kind: &'static str, id: &str) -> &mut Count {
        let by_id = self.0.entry((side, kind)).or_default();
        if !by_id.contains_key(id) {
            by_id.insert(id.to_owned(), Count::default());
        }
        by_id.get_mut(id).expect("it is there now")
    }
}

/// Goes through a game's history again, with the legal actions of each decision.
pub(super) fn of_game<S: UsageModel>(game: &Game<S>) -> Vec<Usage> {
    let scenario = game.scenario();
    let mut counts = Counts::default();
    S::each_carried(scenario, &mut |side, kind, id| _ = counts.of(side, kind, id));
    let mut types: Vec<(Discriminant<S::Action>, String)> = Vec::new();
    let mut state = game.origin.state;
    let mut legal = Vec::new();
    let mut told = Vec::new();
    for (number, &entry) in game.history.iter().enumerate() {
        if let (Entry::Choice { choice: chosen, .. }, Next::Side(side)) = (entry, S::next(&state)) {
            let seen = S::seen(scenario, &state, side.into());
            legal.clear();
            // Without a grid, what is chosen may be off the menu.
            legal.push(chosen);
            S::legal(seen, &mut legal);
            for (place, &choice) in legal.iter().enumerate() {
                let action = S::action(seen, choice);
                let named = [Some(("action", type_of(&action, &mut types))), S::means_of(&action)];
                for (kind, id) in named.into_iter().flatten() {
                    let count = counts.of(side.index(), kind, id);
                    count.offered += u64::from(count.last_offer.replace(number) != Some(number));
                    count.used += u64::from(place == 0);
                }
            }
        }
        entry.play::<S>(scenario, &mut state, &mut Log::of_events(&mut told));
        for event in told.iter().filter_map(|told| told.to(Viewer::Referee)) {
            S::each_at_work(scenario, event, &mut |side, kind, id| {
                let count = counts.of(side, kind, id);
                count.offered += 1;
                count.used += 1;
            });
        }
        told.clear();
    }
    let rows = counts.0.into_iter().flat_map(|((side, kind), by_id)| {
        let side = S::Side::BOTH[side].name();
        let row = move |(id, Count { offered, used, .. })| Usage { side, kind, id, offered, used };
        by_id.into_iter().map(row)
    });
    rows.collect()
}

/// The `type` of an action. It is read from JSON once for each, and kept in `known`.
fn type_of<'a, A: Serialize>(action: &A, known: &'a mut Vec<(Discriminant<A>, String)>) -> &'a str {
    let variant = discriminant(action);
    let place = known.iter().position(|(it, _)| *it == variant).unwrap_or_else(|| {
        known.push((variant, json::write(action)["type"].as_str().unwrap_or_default().to_owned()));
        known.len() - 1
    });
    &known[place].1
}
