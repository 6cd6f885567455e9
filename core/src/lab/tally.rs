//! What a batch of games came to. Its size does not grow with the number of games.

use std::collections::BTreeMap;

use serde::ser::SerializeSeq;
use serde::{Serialize, Serializer};

use super::usage::{self, Usage};
use crate::engine::{Casualty, Game, RuleSystem, Side};

/// Counts over a batch of games. They are the same however the batch was split up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// How many games were played.
    pub games: u64,
    /// How many each side won, and how many were a `draw`.
    pub wins: BTreeMap<&'static str, u64>,
    /// How many ended for each reason.
    pub reasons: BTreeMap<&'static str, u64>,
    /// The decisions made in all of them.
    pub decisions: u64,
    /// At `n`, how many ended in turn `n`.
    pub turns: Vec<u64>,
    /// How many figures died in each way.
    #[serde(serialize_with = "counted")]
    pub deaths: BTreeMap<Death, u64>,
    /// How many figures died at each place.
    #[serde(serialize_with = "counted")]
    pub graves: BTreeMap<Grave, u64>,
    /// One for each game, in order, if the batch asked for them.
    pub rows: Vec<Row>,
    /// What was on offer and what was used, if the batch asked for that.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub usage: Vec<Usage>,
}

/// A way to die.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Death {
    /// The side that lost the figure.
    pub side: &'static str,
    /// Its profile.
    pub profile: String,
    /// The profile of whoever did it; none for a mine.
    pub killer: Option<String>,
    /// The weapon, power or object.
    pub weapon: String,
}

/// A place to die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Grave {
    /// The side that lost the figure.
    pub side: &'static str,
    /// The cell, or the square inch.
    pub at: [u8; 2],
}

/// How one game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Row {
    /// Its number in the batch.
    pub game: u64,
    /// A side, or `draw`.
    pub winner: &'static str,
    /// Why it ended.
    pub reason: &'static str,
    /// The turn in which it ended.
    pub turns: u32,
    /// The decisions made in it.
    pub decisions: u64,
}

/// Writes a map of counts as a list of its keys, each with a `count`.
fn counted<K: Serialize, S: Serializer>(map: &BTreeMap<K, u64>, to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Counted<'a, K> {
        #[serde(flatten)]
        key: &'a K,
        count: u64,
    }
    let mut list = to.serialize_seq(Some(map.len()))?;
    map.iter().try_for_each(|(key, &count)| list.serialize_element(&Counted { key, count }))?;
    list.end()
}

fn add<K: Ord>(counts: &mut BTreeMap<K, u64>, more: impl IntoIterator<Item = (K, u64)>) {
    for (key, count) in more {
        *counts.entry(key).or_default() += count;
    }
}

impl Tally {
    pub(crate) fn new<S: RuleSystem>() -> Self {
        let [first, second] = S::Side::BOTH.map(Side::name);
        let mut tally = Self::default();
        add(&mut tally.wins, [(first, 0), (second, 0), ("draw", 0)]);
        tally
    }

    /// `death` is scratch space, so that a way to die that is already known allocates nothing.
    pub(crate) fn count_death<S: RuleSystem>(
        &mut self,
        casualty: &Casualty<'_>,
        death: &mut Death,
    ) {
        death.side = S::Side::BOTH[casualty.side].name();
        casualty.profile.clone_into(&mut death.profile);
        casualty.weapon.clone_into(&mut death.weapon);
        match casualty.killer {
            Some(killer) => killer.clone_into(death.killer.get_or_insert_default()),
            None => death.killer = None,
        }
        match self.deaths.get_mut(death) {
            Some(count) => *count += 1,
            None => add(&mut self.deaths, [(death.clone(), 1)]),
        }
        add(&mut self.graves, [(Grave { side: death.side, at: casualty.at }, 1)]);
    }

    pub(crate) fn count_game<S: RuleSystem>(
        &mut self,
        number: u64,
        game: &Game<S>,
        keep_row: bool,
    ) {
        let Some(outcome) = game.outcome() else { return };
        let row = Row {
            game: number,
            winner: outcome.winner.map_or("draw", Side::name),
            reason: outcome.reason,
            turns: S::turn(&game.state),
            decisions: game.decisions(),
        };
        self.games += 1;
        self.decisions += row.decisions;
        add(&mut self.wins, [(row.winner, 1)]);
        add(&mut self.reasons, [(row.reason, 1)]);
        self.add_turns(row.turns as usize, 1);
        self.rows.extend(keep_row.then_some(row));
    }

    fn add_turns(&mut self, turn: usize, games: u64) {
        self.turns.resize(self.turns.len().max(turn + 1), 0);
        self.turns[turn] += games;
    }

    /// Adds the counts of other games.
    pub fn merge(&mut self, other: Self) {
        self.games += other.games;
        self.decisions += other.decisions;
        add(&mut self.wins, other.wins);
        add(&mut self.reasons, other.reasons);
        add(&mut self.deaths, other.deaths);
        add(&mut self.graves, other.graves);
        other.turns.into_iter().enumerate().for_each(|(turn, games)| self.add_turns(turn, games));
        usage::merge(&mut self.usage, other.usage);
        self.rows.extend(other.rows);
        self.rows.sort_by_key(|row| row.game);
    }
}
