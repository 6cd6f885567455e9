//! Changes to a tree of rules: making them, and finding them.

use serde::Serialize;
use serde_json::{Map, Value};

use super::error::shorten;
use super::limits::{MAX_ENTRIES, at_most};
use super::{Fault, Size};

/// The one section that holds values; every other holds entries by id.
pub(crate) const OPTIONS: &str = "options";

/// The most parts in a key, dotted or nested.
const MAX_DEPTH: usize = 8;

/// One key whose value differs between two sets of rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The dotted key.
    pub key: String,
    /// Its value in the rules compared with; none if it is new.
    pub old: Option<Value>,
    /// Its value in these rules; none if they lack it.
    pub new: Option<Value>,
}

/// The changes with their dotted keys unfolded, in lower case.
pub(super) fn nested(changes: &Value) -> Result<Value, Fault> {
    if !changes.is_object() {
        return Err(Fault::at("", "changes to rules must be an object of keys and values"));
    }
    Size::RULES.admit(Size::of(changes))?;
    let mut nested = Value::Object(Map::new());
    nest(&mut nested, "", changes)?;
    Ok(nested)
}

/// A copy of `old` with the changes made. It is still to be checked. A `base` that `old` lacks is
/// sought among the `ready` entries.
pub(super) fn apply(
    old: &Value,
    changes: &Value,
    ready: fn() -> &'static Value,
) -> Result<Value, Fault> {
    let nested = nested(changes)?;
    let mut tree = old.clone();
    let mut copied = Size::default();
    for (section, change) in nested.as_object().into_iter().flatten() {
        let Some(entries) = tree.get_mut(section) else {
            return Err(Fault::unknown_key(section, keys(old)));
        };
        match (entries, change) {
            (Value::Object(entries), Value::Object(change)) if section != OPTIONS => {
                change_entries(section, entries, change, ready, &mut copied)?;
            }
            (values, _) => merge(section, values, change)?,
        }
    }
    Ok(tree)
}

fn join(key: &str, part: &str) -> String {
    if key.is_empty() { part.to_owned() } else { format!("{key}.{part}") }
}

/// Copies `change` into `node`, with dotted keys unfolded and in lower case.
fn nest(node: &mut Value, key: &str, change: &Value) -> Result<(), Fault> {
    let twice = |key: &str| Fault { code: "duplicate", ..Fault::at(key, "is given twice") };
    let Value::Object(fields) = change else {
        if change.is_null() {
            return Err(Fault::at(key, "has no value; leave the key out to keep the present one"));
        }
        return if std::mem::replace(node, change.clone()).is_null() {
            Ok(())
        } else {
            Err(twice(key))
        };
    };
    if node.is_null() {
        *node = Map::new().into();
    }
    for (dotted, value) in fields {
        let mut node = &mut *node;
        let mut key = key.to_owned();
        for part in dotted.split('.').map(|part| part.trim().to_lowercase()) {
            if !node.is_object() && !node.is_null() {
                return Err(twice(&key));
            }
            key = join(&key, &shorten(&part));
            if key.matches('.').count() >= MAX_DEPTH {
                return Err(Fault::unknown_key(&key, []));
            }
            node = &mut node[part];
        }
        nest(node, &key, value)?;
    }
    Ok(())
}

/// Applies a section's changes. An entry with a `base` waits until that base is final.
fn change_entries(
    section: &str,
    entries: &mut Map<String, Value>,
    changes: &Map<String, Value>,
    ready: fn() -> &'static Value,
    copied: &mut Size,
) -> Result<(), Fault> {
    at_most(section, changes.len(), MAX_ENTRIES)?;
    let mut waiting = changes.clone();
    while let Some(mut id) = waiting.keys().next_back().cloned() {
        let mut chain = vec![];
        while let Some(mut change) = waiting.swap_remove(&id) {
            let base = change.as_object_mut().and_then(|fields| fields.shift_remove("base"));
            let base = base.map(|base| base.as_str().map_or(base.to_string(), str::to_lowercase));
            chain.push((id, base.clone(), change));
            let Some(base) = base else { break };
            id = base;
        }
        for (id, base, change) in chain.into_iter().rev() {
            if let Some(base) = base {
                let original = entries.get(&base).or_else(|| ready()[section].get(&base));
                let mut copy = original.cloned().ok_or_else(|| {
                    let known = entries.keys().map(String::as_str).chain(keys(&ready()[section]));
                    Fault::unknown_name(format_args!("{section}.{id}.base"), "id", &base, known)
                })?;
                *copied = *copied + Size::of(&copy);
                Size::RULES.admit(*copied)?;
                if let Some(name) = copy.get_mut("name").filter(|_| id != base) {
                    let own = entries.get(&id).and_then(|entry| entry.get("name")).cloned();
                    *name = own.unwrap_or_else(|| name_of(&id).into());
                }
                entries.insert(id.clone(), copy);
            }
            merge(&join(section, &id), entries.entry(id).or_insert(Value::Null), &change)?;
        }
    }
    Ok(())
}

/// The name of a copy that was given none: `last_stand` is "Last stand".
fn name_of(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn merge(key: &str, node: &mut Value, change: &Value) -> Result<(), Fault> {
    match (node, change) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (name, change) in changes {
                merge(&join(key, name), fields.entry(name).or_insert(Value::Null), change)?;
            }
        }
        (Value::Array(items), Value::Object(changes))
            if keys(change).any(|it| index(it).is_some()) =>
        {
            for (name, change) in changes {
                let key = join(key, name);
                let count = items.len();
                let item = index(name).and_then(|index| items.get_mut(index));
                merge(&key, item.ok_or_else(|| no_such_item(&key, count))?, change)?;
            }
        }
        (node, _) => *node = change.clone(),
    }
    Ok(())
}

/// The place in a list that a part of a key stands for.
pub(super) fn index(part: &str) -> Option<usize> {
    part.parse().ok().filter(|index: &usize| index.to_string() == part)
}

pub(super) fn no_such_item(key: &str, count: usize) -> Fault {
    let message =
        format!("unknown key {}; that list has {count} items, numbered from 0", shorten(key));
    Fault { message, ..Fault::unknown_key(key, []) }
}

pub(super) fn diff(key: &str, old: Option<&Value>, new: Option<&Value>, changes: &mut Vec<Change>) {
    if old == new {
        return;
    }
    if let (Some(Value::Array(old)), Some(Value::Array(new))) = (old, new)
        && old.len() == new.len()
        && old.iter().zip(new).all(|(old, new)| old.is_object() && keys(old).eq(keys(new)))
    {
        for (i, (old, new)) in old.iter().zip(new).enumerate() {
            diff(&format!("{key}.{i}"), Some(old), Some(new), changes);
        }
    } else if [old, new].iter().flatten().all(|node| node.is_object()) {
        let only_old = old.into_iter().flat_map(keys);
        let only_old = only_old.filter(|name| new.is_none_or(|new| new.get(name).is_none()));
        for name in new.into_iter().flat_map(keys).chain(only_old) {
            let [old, new] = [old, new].map(|node| node.and_then(|node| node.get(name)));
            diff(&join(key, name), old, new, changes);
        }
    } else {
        changes.push(Change { key: key.to_owned(), old: old.cloned(), new: new.cloned() });
    }
}

pub(super) fn keys(node: &Value) -> impl Iterator<Item = &str> {
    node.as_object().into_iter().flat_map(Map::keys).map(String::as_str)
}
