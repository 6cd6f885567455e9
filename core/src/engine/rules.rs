//! Rules as data: a tree of keys that is checked once, shared, and never changed in place.

use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Map, Value};

use super::error::{nearest, shorten};
use super::{Error, Fault, Result, RuleSystem, json};

/// The one section that holds values; every other holds entries by id.
pub(crate) const OPTIONS: &str = "options";
/// The most entries in a section.
pub(crate) const MAX_ENTRIES: usize = 1000;
const MAX_ID_LEN: usize = 64;
/// The most parts in a key, dotted or nested.
const MAX_DEPTH: usize = 8;

type Book = Arc<dyn Any + Send + Sync>;

/// Every number, map and switch of one rule system. Cloning is cheap.
#[derive(Clone)]
pub struct Rules {
    system: &'static str,
    compile: fn(&Value) -> Result<(Value, Book), Fault>,
    tree: Arc<Value>,
    book: Book,
}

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

impl Rules {
    pub(crate) fn built_in<S: RuleSystem>() -> Self {
        let mut tree = Map::new();
        for text in S::BUILT_IN {
            let part: Map<String, Value> = toml::from_str(text).expect("built-in data is TOML");
            tree.extend(part);
        }
        Self::exactly::<S>(&tree.into()).unwrap_or_else(|fault| panic!("built-in data: {fault}"))
    }

    /// Rules that owe nothing to the built-in numbers, as a save holds them.
    pub(crate) fn exactly<S: RuleSystem>(tree: &Value) -> Result<Self, Fault> {
        let (tree, book) = compile::<S>(tree)?;
        Ok(Self { system: S::NAME, compile: compile::<S>, tree: Arc::new(tree), book })
    }

    pub(crate) fn book<S: RuleSystem>(&self) -> Result<&S::Book> {
        self.book.downcast_ref().ok_or_else(|| {
            let cause = format!("these are rules for {}, not for {}", self.system, S::NAME);
            Error::rules("wrong_system", cause)
        })
    }

    /// The name of the rule system.
    pub fn system(&self) -> &'static str {
        self.system
    }

    /// All of the rules, with every default filled in.
    pub fn data(&self) -> &Value {
        &self.tree
    }

    /// The ids of the missions.
    pub fn missions(&self) -> impl Iterator<Item = &str> {
        keys(&self.tree["missions"])
    }

    /// The value at a dotted key, such as `profiles.trooper.shooting`.
    pub fn get(&self, key: &str) -> Result<&Value> {
        let (mut node, mut end) = (&*self.tree, 0);
        for part in key.split('.') {
            end += part.len();
            node = node.get(part).ok_or_else(|| Fault::unknown_key(&key[..end], keys(node)))?;
            end += 1;
        }
        Ok(node)
    }

    /// These rules with some changes: an object whose keys are dotted, nested or both.
    ///
    /// A new id must come complete, or name a `base` entry to copy. A list is replaced whole.
    pub fn tweak(&self, changes: &Value) -> Result<Self> {
        Ok(self.changed(changes)?)
    }

    pub(crate) fn changed(&self, changes: &Value) -> Result<Self, Fault> {
        if !changes.is_object() {
            return Err(Fault::at("", "changes to rules must be an object of keys and values"));
        }
        let mut nested = Value::Object(Map::new());
        nest(&mut nested, "", changes)?;
        let mut tree = (*self.tree).clone();
        for (section, change) in nested.as_object().into_iter().flatten() {
            let Some(entries) = tree.get_mut(section) else {
                return Err(Fault::unknown_key(section, keys(&self.tree)));
            };
            match (entries, change) {
                (Value::Object(entries), Value::Object(change)) if section != OPTIONS => {
                    change_entries(section, entries, change)?;
                }
                (values, _) => merge(values, change),
            }
        }
        let (tree, book) = (self.compile)(&tree).map_err(|fault| self.blame_new_id(fault))?;
        Ok(Self { tree: Arc::new(tree), book, ..self.clone() })
    }

    /// The rules that a file stands for. One that holds all of them owes nothing to these, so a
    /// key that it leaves out of a mission's `equipment` stays out.
    pub(crate) fn filed(&self, file: &Value) -> Result<Self, Fault> {
        let has_section =
            |section| keys(&self.tree[section]).all(|id| !file[section][id].is_null());
        if keys(&self.tree).all(has_section)
            && let Ok((tree, book)) = (self.compile)(file)
            && has_every_key(file, &tree)
        {
            return Ok(Self { tree: Arc::new(tree), book, ..self.clone() });
        }
        self.changed(file)
    }

    /// An incomplete new entry is most likely a slip in the id of an old one.
    fn blame_new_id(&self, fault: Fault) -> Fault {
        let Some((section, id)) = fault.key.split_once('.') else { return fault };
        if fault.code != "missing_key" || id.contains('.') || self.tree[section].get(id).is_some() {
            return fault;
        }
        let message = match nearest(id, keys(&self.tree[section])) {
            Some(near) => format!("unknown key {}; did you mean {near}?", fault.key),
            None => format!("{fault}; a new id must come complete, or name a base to copy"),
        };
        Fault { code: "unknown_key", message, ..fault }
    }

    /// What changed from `other` to these rules, key by key.
    pub fn diff(&self, other: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        diff("", Some(&other.tree), Some(&self.tree), &mut changes);
        changes
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.system == other.system && self.tree == other.tree
    }
}

impl Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("system", &self.system).finish_non_exhaustive()
    }
}

fn compile<S: RuleSystem>(tree: &Value) -> Result<(Value, Book), Fault> {
    for (section, entries) in tree.as_object().into_iter().flatten() {
        check_count(section, keys(entries).count())?;
        keys(entries).try_for_each(|id| check_id(section, id))?;
    }
    let data: S::Data = json::read(tree)?;
    Ok((json::write(&data), Arc::new(S::compile(data)?)))
}

fn check_count(section: &str, entries: usize) -> Result<(), Fault> {
    if entries <= MAX_ENTRIES {
        return Ok(());
    }
    let cause = format!("more than the limit of {MAX_ENTRIES} entries");
    Err(Fault { code: "too_large", ..Fault::at(section, cause) })
}

fn check_id(section: &str, id: &str) -> Result<(), Fault> {
    let odd = |c: char| c == '.' || c.is_control() || c.is_uppercase();
    if id.is_empty() || id.len() > MAX_ID_LEN || id.contains(odd) {
        let cause = format!("an id is 1 to {MAX_ID_LEN} bytes, in lower case and without a dot");
        return Err(Fault::at(format_args!("{section}.{}", shorten(id)), cause));
    }
    Ok(())
}

fn keys(node: &Value) -> impl Iterator<Item = &str> {
    node.as_object().into_iter().flat_map(Map::keys).map(String::as_str)
}

fn has_every_key(node: &Value, of: &Value) -> bool {
    keys(of).all(|key| node.get(key).is_some_and(|inner| has_every_key(inner, &of[key])))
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
        let (mut node, mut key) = (&mut *node, key.to_owned());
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
) -> Result<(), Fault> {
    check_count(section, changes.len())?;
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
                let copy = entries.get(&base).cloned().ok_or_else(|| {
                    let known = entries.keys().map(String::as_str);
                    Fault::unknown_name(format_args!("{section}.{id}.base"), "id", &base, known)
                })?;
                entries.insert(id.clone(), copy);
            }
            merge(entries.entry(id).or_insert(Value::Null), &change);
        }
    }
    Ok(())
}

fn merge(node: &mut Value, change: &Value) {
    match (node, change) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (name, change) in changes {
                merge(fields.entry(name).or_insert(Value::Null), change);
            }
        }
        (node, _) => *node = change.clone(),
    }
}

fn diff(key: &str, old: Option<&Value>, new: Option<&Value>, changes: &mut Vec<Change>) {
    if old == new {
        return;
    }
    if [old, new].iter().flatten().all(|node| node.is_object()) {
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
