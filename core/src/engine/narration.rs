//! Events, rolls and ids in a player's words.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::patch::Replacement;
use super::text::fields::Namer;
use super::text::language::{capitalised, key_of};
use super::text::{Argument, Language, Text};
use super::{Game, RuleSystem, Side, json};

/// The groups of ids that the catalogues name, and what `names` calls each.
const GROUPS: [(&str, &str); 10] = [
    ("condition", "conditions"),
    ("object", "objects"),
    ("hazard", "hazards"),
    ("facing", "facings"),
    ("reason", "reasons"),
    ("purpose", "purposes"),
    ("cover", "covers"),
    ("pace", "paces"),
    ("element", "elements"),
    ("card", "cards"),
];

/// An event as a screen needs it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Narrated<E> {
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    awaiting: Option<&'static str>,
    /// None if the view has changed, and nothing else. Its type in JSON is then `awaiting`.
    #[serde(flatten)]
    pub event: Option<E>,
    /// Its sentence.
    #[serde(flatten)]
    pub text: Text,
    /// Whether a story can do without it.
    pub detail: bool,
    /// For a roll, its modifiers in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terms: Option<Vec<Term>>,
    /// What its decision has changed in the view. The last event of a decision has them all.
    pub changes: Vec<Replacement>,
}

/// A modifier in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Term {
    /// Its name.
    pub text: String,
    /// The key of that name in the catalogues.
    pub key: String,
    /// What it adds.
    pub value: i64,
}

/// The terms of a roll that is given as JSON; none if it is no roll.
pub(crate) fn terms_of(roll: &Value, language: &Language) -> Option<Vec<Term>> {
    let term = |modifier: &Value| {
        let name = modifier["name"].as_str()?;
        let value = modifier["value"].as_i64()?;
        Some(Term { text: language.name(name), key: key_of("name", name), value })
    };
    roll["modifiers"].as_array()?.iter().map(term).collect()
}

impl<E> Narrated<E> {
    pub(super) fn awaiting(prompt: Text) -> Self {
        let text = Text { text: format!("{}.", prompt.text), ..prompt };
        let awaiting = Some("awaiting");
        Self { awaiting, event: None, text, detail: true, terms: None, changes: Vec::new() }
    }
}

impl<S: RuleSystem> Game<S> {
    pub(super) fn narrate(&self, event: S::Event, language: &Language) -> Narrated<S::Event> {
        let fields = json::write(&event);
        Narrated {
            awaiting: None,
            text: self.with_namer(&|namer| language.sentence(&namer.phrase("", &fields))),
            detail: S::is_detail(&event),
            terms: terms_of(&fields, language),
            changes: Vec::new(),
            event: Some(event),
        }
    }

    /// An event of this game as a sentence, with names in place of ids.
    pub fn event_text(&self, event: &S::Event, language: &Language) -> Text {
        self.narrate(event.clone(), language).text
    }

    pub(super) fn with_namer<T>(&self, work: &dyn Fn(Namer<'_>) -> T) -> T {
        let thing = &|id: &str| S::name_of(self.scenario(), id);
        work(Namer { system: S::TEXT_GROUP, rules: self.rules().data(), thing })
    }

    /// A name for each id, by group: `units`, `sides`, `conditions` and the like, and each section
    /// of the rules.
    pub fn names(&self, language: &Language) -> BTreeMap<String, BTreeMap<String, String>> {
        let things = S::things(self.scenario());
        let sides = S::Side::BOTH.map(Side::name);
        self.with_namer(&|namer| names(namer, &things, sides, language))
    }
}

fn names(
    namer: Namer<'_>,
    things: &[String],
    sides: [&str; 2],
    language: &Language,
) -> BTreeMap<String, BTreeMap<String, String>> {
    let mut names = BTreeMap::<String, BTreeMap<_, _>>::new();
    let mut add = |group: &str, id: &str, name: String| {
        names.entry(group.to_owned()).or_default().insert(id.to_owned(), name);
    };
    let word = |group, id: &str| capitalised(&language.words(&Argument::word(group, id)));
    for id in things {
        add("units", id, language.words(&namer.thing(id)));
    }
    for side in sides {
        add("sides", side, word("side", side));
    }
    let sections = namer.rules.as_object().into_iter().flatten();
    for (section, entries) in sections.filter(|(section, _)| *section != "options") {
        for id in entries.as_object().into_iter().flat_map(|entries| entries.keys()) {
            let name = language.words(&namer.entry(&[section], id));
            if section == "abilities" {
                // A status is listed among a figure's conditions.
                add("conditions", id, name.clone());
            }
            add(section, id, name);
        }
    }
    for (group, plural) in GROUPS {
        for id in Language::keys().filter_map(|key| key.strip_prefix(group)?.strip_prefix('-')) {
            add(plural, &id.replace('-', "_"), word(group, id));
        }
    }
    names
}
