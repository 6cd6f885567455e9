//! Saves: versioned JSON with the rules, a snapshot, the actions and the faces rolled.
//!
//! A game is loaded by replaying its history under its own rules, whose switches say how each
//! disputed clause was read when it was played. The snapshot only proves where that must lead, so it
//! may lack fields that the state has gained since.

use std::fmt::Display;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::checksum::{checksum, drop_later_fields};
use super::dice::Dice;
use super::entry::Entry;
use super::error::shorten;
use super::game::{Origin, Source};
use super::limits::check_json;
use super::number::wide;
use super::{Error, Fault, Game, Log, Next, Result, RuleSystem, Rules, Side, Size, Viewer, json};

/// The version of the save format.
const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save<R, A> {
    format: u64,
    system: String,
    /// Always 1: a corrected ruling is a switch of the rules, and no new revision.
    revision: u32,
    source: Source,
    dice: Dice,
    #[serde(with = "wide")]
    seed: u64,
    #[serde(with = "wide")]
    skipped: u64,
    rules: R,
    /// Where the actions start, if not at the start of the source.
    start: Option<Value>,
    actions: Vec<A>,
    /// The indexes of the actions that carry on the `move` before them.
    joined: Vec<usize>,
    faces: Vec<u8>,
    state: Value,
    checksum: String,
    /// The side that has given up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    resigned: Option<String>,
}

type Loaded = Save<Value, Value>;

impl Loaded {
    /// A state of this version, cut down to the fields that this save has.
    fn as_written(&self, mut state: Value) -> Value {
        drop_later_fields(&mut state, &self.state);
        state
    }

    /// The parts that may be large are moved, not copied.
    fn read(mut save: Value) -> Result<Self, Fault> {
        let mut take = |key: &str| save.get_mut(key).map(Value::take).unwrap_or_default();
        let [rules, start, state] = ["rules", "start", "state"].map(&mut take);
        let actions = save.get_mut("actions").and_then(Value::as_array_mut).map(std::mem::take);
        let start = Some(start).filter(|it| !it.is_null());
        let actions = actions.unwrap_or_default();
        Size::POSITION.admit(Size::of(&save["source"]["position"]))?;
        Ok(Self { rules, start, state, actions, ..json::read(&save)? })
    }
}

/// Parses a save as far as the name of its rule system.
pub(crate) fn open(text: &str) -> Result<(String, Value)> {
    let save = json::parse(text).map_err(|fault| match fault.code {
        "truncated" => Error::save(fault.code, format_args!("the save is cut short ({fault})")),
        "malformed" if !text.contains('{') => Error::save(
            fault.code,
            "this is not a save, which is JSON text; if it names a file, read the file first",
        ),
        "duplicate" => Error::save("malformed", format_args!("the save is damaged: {fault}")),
        _ => Error::save(fault.code, format_args!("the save is {fault}")),
    })?;
    match (json::read::<u64>(&save["format"]), save["system"].as_str()) {
        (Ok(1..=FORMAT), Some(system)) => Ok((system.to_owned(), save)),
        (Ok(newer), _) if newer > FORMAT => Err(Error::save(
            "newer_format",
            format_args!(
                "the save's format {newer} is newer than this version's {FORMAT}; upgrade"
            ),
        )),
        _ => Err(Error::save("malformed", "this is not a save: it names no format and system")),
    }
}

fn leads_elsewhere() -> Error {
    impossible("its actions and faces do not lead to its state")
}

fn impossible(cause: impl Display) -> Error {
    Error::save("impossible", format_args!("the save holds an impossible game: {cause}"))
}

impl<S: RuleSystem> Game<S> {
    /// Sixteen hex digits that stand for the whole state, secrets included and dice left out.
    /// It is the referee's.
    pub fn checksum(&self) -> String {
        checksum(&json::write(&self.state))
    }

    /// The whole game as JSON, rules and secrets included. It is the referee's.
    ///
    /// A save always loads. If the history is too long for that, which takes about 100,000
    /// decisions, its oldest part is left out.
    pub fn save(&self) -> String {
        let mut kept = self.history.len().min(Size::FILE.values);
        loop {
            let whole = kept == self.history.len();
            let save = if whole { self.write() } else { self.shortened(kept).write() };
            if kept == 0 || check_json(&save).is_ok() {
                return save;
            }
            kept = kept * 2 / 3;
        }
    }

    /// A whole game made from what `viewer` knows, for a client to load and to preview on. Its
    /// secrets and its dice are made up, and its history starts here. The referee's is the true one.
    pub fn save_for(&self, viewer: impl Into<Viewer<S::Side>>) -> String {
        match viewer.into() {
            Viewer::Referee => self.save(),
            viewer => self.sample(viewer, 0).save(),
        }
    }

    fn write(&self) -> String {
        let mut joined = Vec::new();
        let mut faces = Vec::new();
        for (i, entry) in self.history.iter().enumerate() {
            match *entry {
                Entry::Choice { joined: true, .. } => joined.push(i - faces.len()),
                Entry::Choice { .. } => {}
                Entry::Face(face) => faces.push(face),
            }
        }
        let state = json::write(&self.state);
        let save = Save {
            format: FORMAT,
            system: S::NAME.to_owned(),
            revision: 1,
            source: self.origin.source.clone(),
            dice: self.dice,
            seed: self.seed,
            skipped: self.skipped,
            rules: self.rules().data(),
            start: self.origin.resumed.then(|| json::write(&self.origin.state)),
            actions: self.actions(false),
            joined,
            faces,
            checksum: checksum(&state),
            state,
            resigned: self.resigned.map(|side| side.name().to_owned()),
        };
        serde_json::to_string(&save).expect("a save always serialises")
    }

    /// The game that [`save`](Self::save) wrote.
    pub fn load(text: &str) -> Result<Self> {
        match open(text)? {
            (system, save) if system == S::NAME => Self::from_save(save),
            (system, _) => Err(Error::save(
                "wrong_system",
                format_args!("the save is a game of {}, not of {}", shorten(&system), S::NAME),
            )),
        }
    }

    pub(crate) fn from_save(save: Value) -> Result<Self> {
        let save = Loaded::read(save).map_err(|fault| {
            let code = if fault.code == "too_large" { fault.code } else { "malformed" };
            Error::save(code, format_args!("the save is damaged: {fault}"))
        })?;
        let rules = Rules::exactly::<S>(&save.rules).map_err(impossible)?;
        let mut origin = Origin::<S>::new(&rules, save.source.clone()).map_err(impossible)?;
        if let Some(start) = &save.start {
            origin = origin.resumed_at(read_state::<S>(&origin.scenario, start)?);
        }
        let mut game = Self::at_origin(Arc::new(origin), save.seed, save.dice);
        let replayed = game.replay(&save);
        let snapshot: S::State = json::read(&save.state).map_err(impossible)?;
        let snapshot = json::write(&snapshot);
        let intact = [&save.as_written(snapshot.clone()), &snapshot]
            .iter()
            .any(|state| checksum(state) == save.checksum);
        let leads_there = save.as_written(json::write(&game.state)) == save.as_written(snapshot);
        if !(replayed.is_ok() && intact && leads_there) {
            // The most telling of the things that may be wrong comes first.
            read_state::<S>(game.scenario(), &save.state)?;
            if !intact {
                return Err(impossible("its state was edited, and does not match its checksum"));
            }
            replayed?;
            return Err(leads_elsewhere());
        }
        if save.dice == Dice::Seeded && matches!(game.to_act(), Next::Roll(_)) {
            return Err(impossible("it waits for a die, and its dice are seeded"));
        }
        game.resume(save.skipped);
        if let Some(side) = &save.resigned {
            Side::named(side).and_then(|side| game.resign(side)).map_err(impossible)?;
        }
        Ok(game)
    }

    fn replay(&mut self, save: &Loaded) -> Result<()> {
        let mut actions = save.actions.iter().enumerate();
        let mut faces = save.faces.iter();
        loop {
            let entry = match self.to_act() {
                Next::Roll(sides) => match faces.next() {
                    Some(&face) if (1..=sides).contains(&face) => Entry::Face(face),
                    Some(face) => return Err(impossible(format_args!("no die has a face {face}"))),
                    None => break,
                },
                Next::Side(_) => {
                    let Some((i, action)) = actions.next() else { break };
                    let choice = self.one_choice(action);
                    let choice =
                        choice.map_err(|why| impossible(format_args!("action {i}: {why}")))?;
                    Entry::Choice { choice, joined: save.joined.binary_search(&i).is_ok() }
                }
                Next::Over(_) => break,
            };
            self.record(entry, &mut Log::default());
        }
        if actions.next().is_some() || faces.next().is_some() {
            return Err(leads_elsewhere());
        }
        Ok(())
    }

    fn one_choice(&self, action: &Value) -> Result<S::Choice> {
        match S::plan(self.seen(), &json::read(action)?)?[..] {
            [choice] => S::check(self.seen(), choice).map(|()| choice),
            _ => Err(Error::illegal("malformed", "it is not a single decision")),
        }
    }
}

fn read_state<S: RuleSystem>(scenario: &S::Scenario, json: &Value) -> Result<S::State> {
    let mut state = json::read(json).map_err(impossible)?;
    S::restore(scenario, &mut state).map_err(impossible)?;
    Ok(state)
}
