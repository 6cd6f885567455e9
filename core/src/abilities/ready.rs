//! The ready abilities that ship with a game. Each is copied into the rules when first named.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::book::split_entry;
use super::definition::{Ability, Written};
use super::syntax::{Form, Node, Source};
use crate::engine::json;

pub(crate) struct Ready {
    abilities: BTreeMap<String, Ability>,
    /// The same as a tree of rules, and under `also_called` the names that printed cards give them.
    pub tree: Value,
}

#[derive(Deserialize)]
struct File {
    abilities: BTreeMap<String, Ability>,
    #[serde(default)]
    also_called: Map<String, Value>,
}

impl Ready {
    pub fn parse(text: &str) -> Self {
        let File { abilities, also_called } = json::built_in(text);
        let tree = json!({"abilities": json::write(&abilities), "also_called": also_called});
        Self { abilities, tree }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.abilities.keys().map(String::as_str)
    }

    /// Copies in each ready ability that `entries` lack, and that they, `lists` or the `texts` of
    /// effects and conditions name.
    pub fn copy_named<'a>(
        &self,
        entries: &mut BTreeMap<String, Ability>,
        lists: impl Iterator<Item = &'a String>,
        texts: impl Iterator<Item = &'a str>,
    ) {
        let mut named: Vec<String> = lists.map(|entry| split_entry(entry).0.to_owned()).collect();
        texts.for_each(|text| gather_text(text, &mut named));
        entries.values().for_each(|ability| gather(ability, &mut named));
        while let Some(id) = named.pop() {
            if let Some(ready) = self.abilities.get(&id).filter(|_| !entries.contains_key(&id)) {
                gather(ready, &mut named);
                entries.insert(id, ready.clone());
            }
        }
    }

    /// The changes that bring into `rules` the ready abilities that a position names, if any.
    pub fn changes_for(&self, position: &Value, rules: &Value) -> Option<Value> {
        let figures = position["figures"].as_array().into_iter().flatten();
        let lists = figures.chain([position]).filter_map(|it| it["abilities"].as_array());
        let ids = lists.flatten().filter_map(Value::as_str).map(|entry| split_entry(entry).0);
        let new = ids
            .filter(|&id| self.abilities.contains_key(id) && rules["abilities"].get(id).is_none());
        let new: Map<String, Value> = new.map(|id| (id.to_owned(), json!({"base": id}))).collect();
        (!new.is_empty()).then(|| json!({"abilities": new}))
    }
}

/// Adds the ids that an ability names.
fn gather(ability: &Ability, ids: &mut Vec<String>) {
    let listed = ability.includes.iter().chain(&ability.ignores);
    ids.extend(listed.map(|entry| split_entry(entry).0.to_owned()));
    let Ability { when, set, add, at_least, at_most, within, test, range, r#while, .. } = ability;
    for written in [when, set, add, at_least, at_most, within, test, range, r#while] {
        if let Written::Text(text) = written {
            gather_text(text, ids);
        }
    }
    ability.r#do.texts().chain(ability.otherwise.texts()).for_each(|text| gather_text(text, ids));
}

/// A text that does not parse names nothing, and is refused when the book is compiled.
fn gather_text(text: &str, ids: &mut Vec<String>) {
    if !text.contains('(') {
        return;
    }
    let mut open: Vec<Node<'_>> = Source { key: "", text }.effects().unwrap_or_default();
    while let Some(node) = open.pop() {
        match node.form {
            Form::Call(name, arguments) => {
                if let ("has" | "give" | "remove", Some(Node { form, .. })) =
                    (name, arguments.get(1))
                    && let Form::Name(id) | Form::Quoted(id) | Form::Call(id, _) = form
                {
                    ids.push((*id).to_owned());
                }
                open.extend(arguments);
            }
            Form::Not(inner) | Form::Negative(inner) => open.push(*inner),
            Form::Row(first, rest) => open.extend(rest.into_iter().map(|it| it.1).chain([*first])),
            Form::If(parts) => open.extend(*parts),
            Form::Number(_) | Form::Name(_) | Form::Quoted(_) | Form::Property(_) => {}
        }
    }
}
