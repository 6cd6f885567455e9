//! Rules as data: a tree of keys that is checked once, shared, and never changed in place.

use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::Arc;

use serde_json::{Map, Value};

use super::changes::{self, Change, keys};
use super::error::{nearest, shorten};
use super::limits::{MAX_ENTRIES, at_most, too_large};
use super::mismatch::MISSING;
use super::outline::{Section, is_covered};
use super::{Error, Fault, Result, RuleSystem, Size, json};

const MAX_ID_LEN: usize = 64;
/// Every figure of every mission may hold a copy of a name.
const MAX_TEXT_LEN: usize = 1000;
/// Every figure of every mission goes through the lists of its profile.
const MAX_LIST_LEN: usize = 100;

type Compiled = Arc<dyn Any + Send + Sync>;

/// Every number, map and switch of one rule system. Cloning is cheap.
#[derive(Clone)]
pub struct Rules {
    system: &'static str,
    compile: fn(&Value) -> Result<(Value, Compiled), Fault>,
    outline: &'static [Section],
    ready: fn() -> &'static Value,
    /// They are a system's own, unchanged.
    is_built_in: bool,
    tree: Arc<Value>,
    compiled: Compiled,
}

impl Rules {
    pub(crate) fn built_in<S: RuleSystem>() -> Self {
        let mut tree = Value::Null;
        for text in S::BUILT_IN {
            let part = toml::from_str(text).expect("built-in data is TOML");
            changes::merge("", &mut tree, &part).expect("built-in data changes no list");
        }
        let rules = Self::exactly::<S>(&tree);
        Self { is_built_in: true, ..rules.unwrap_or_else(|fault| panic!("built-in data: {fault}")) }
    }

    /// Rules that take nothing from the built-in numbers, as a save holds them.
    pub(crate) fn exactly<S: RuleSystem>(tree: &Value) -> Result<Self, Fault> {
        let (tree, compiled) = compile::<S>(tree)?;
        Ok(Self {
            system: S::NAME,
            compile: compile::<S>,
            outline: S::OUTLINE,
            ready: S::ready,
            is_built_in: false,
            tree: Arc::new(tree),
            compiled,
        })
    }

    pub(crate) fn compiled<S: RuleSystem>(&self) -> Result<&S::Compiled> {
        self.compiled.downcast_ref().ok_or_else(|| {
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

    /// The entries that are copied in when something first names them, by section.
    #[doc(hidden)]
    pub fn ready(&self) -> &'static Value {
        (self.ready)()
    }

    /// The ids of the missions.
    pub fn missions(&self) -> impl Iterator<Item = &str> {
        keys(&self.tree["missions"])
    }

    /// The value at a dotted key, such as `profiles.trooper.shooting`. A number picks from a list.
    pub fn get(&self, key: &str) -> Result<&Value> {
        let mut node = &*self.tree;
        let mut end = 0;
        for part in key.split('.') {
            end += part.len();
            node = match (node, changes::index(part)) {
                (Value::Array(items), Some(index)) => items
                    .get(index)
                    .ok_or_else(|| changes::no_such_item(&key[..end], items.len()))?,
                _ => node.get(part).ok_or_else(|| Fault::unknown_key(&key[..end], keys(node)))?,
            };
            end += 1;
        }
        Ok(node)
    }

    /// These rules with some changes: an object whose keys are dotted, nested or both.
    ///
    /// A new id must come complete, or name a `base` entry to copy. A list is replaced whole,
    /// unless the key goes on to the number of one of its items.
    pub fn tweak(&self, changes: &Value) -> Result<Self> {
        Ok(self.changed(changes)?)
    }

    pub(crate) fn changed(&self, changes: &Value) -> Result<Self, Fault> {
        self.with_tree(&changes::apply(&self.tree, changes, self.ready)?)
    }

    fn with_tree(&self, tree: &Value) -> Result<Self, Fault> {
        let (tree, compiled) = (self.compile)(tree).map_err(|fault| self.blame_new_id(fault))?;
        Ok(Self { tree: Arc::new(tree), compiled, is_built_in: false, ..*self })
    }

    /// The rules that a file stands for. A complete one takes nothing from these: a key that it leaves
    /// out of a mission's `equipment` stays out, and so does whatever a later version has added.
    pub(crate) fn filed(&self, file: &Value) -> Result<Self, Fault> {
        if self.is_complete(file)
            && let Ok(rules) = self.with_tree(file)
        {
            return Ok(rules);
        }
        // One that was edited by hand may have dotted keys, capitals, or an entry with a `base`.
        if self.is_complete(&changes::nested(file)?) {
            let empty =
                keys(&self.tree).map(|section| (section, Value::Object(Map::new()))).collect();
            return self.with_tree(&changes::apply(&empty, file, self.ready)?);
        }
        self.changed(file)
    }

    fn is_complete(&self, file: &Value) -> bool {
        // Against a designer's own rules, a file that lacks some of their entries only changes them.
        let has_section =
            |section| keys(&self.tree[section]).all(|id| !file[section][id].is_null());
        is_covered(self.outline, file) && (self.is_built_in || keys(&self.tree).all(has_section))
    }

    /// An incomplete new entry is most likely a slip in the id of an old one.
    fn blame_new_id(&self, fault: Fault) -> Fault {
        let Some((section, id)) = fault.key.split_once('.') else { return fault };
        if fault.code != "missing_key" || id.contains('.') || self.tree[section].get(id).is_some() {
            return fault;
        }
        match nearest(id, keys(&self.tree[section])) {
            Some(near) => {
                let message = format!("unknown key {}; did you mean {near}?", fault.key);
                Fault { code: "unknown_key", message, ..fault }
            }
            None => {
                let message =
                    format!("{fault}; a new id must come complete, or name a base to copy");
                // A stray value, such as a total, may make an entry that has every field and no use.
                let code =
                    if fault.message.ends_with(MISSING) { fault.code } else { "unknown_key" };
                Fault { code, message, ..fault }
            }
        }
    }

    /// What changed from `other` to these rules, key by key.
    pub fn diff(&self, other: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        changes::diff("", Some(&other.tree), Some(&self.tree), &mut changes);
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

fn compile<S: RuleSystem>(tree: &Value) -> Result<(Value, Compiled), Fault> {
    Size::RULES.admit(Size::of(tree))?;
    for (section, entries) in tree.as_object().into_iter().flatten() {
        at_most(section, keys(entries).count(), MAX_ENTRIES)?;
        keys(entries).try_for_each(|id| check_id(section, id))?;
    }
    let mut data: S::Data = json::read(tree)?;
    S::add_ready(&mut data);
    let whole = json::write(&data);
    Size::RULES.admit(Size::of(&whole))?;
    if let Some(key) = overlong(&whole) {
        let limit =
            format_args!("{MAX_TEXT_LEN} bytes in a text, or {MAX_LIST_LEN} items in a list");
        return Err(too_large(key.trim_end_matches('.'), limit));
    }
    Ok((whole, Arc::new(S::compile(data)?)))
}

/// The way to the first text, key or list that is too long, with a dot after each part.
fn overlong(node: &Value) -> Option<String> {
    match node {
        Value::String(text) => (text.len() > MAX_TEXT_LEN).then(String::new),
        Value::Array(items) if items.len() > MAX_LIST_LEN => Some(String::new()),
        Value::Array(items) => items.iter().find_map(overlong),
        Value::Object(fields) => fields.iter().find_map(|(name, field)| match name.len() {
            ..=MAX_TEXT_LEN => overlong(field).map(|rest| format!("{name}.{rest}")),
            _ => Some(String::new()),
        }),
        _ => None,
    }
}

fn check_id(section: &str, id: &str) -> Result<(), Fault> {
    let odd = |c: char| c == '.' || c.is_control() || c.is_uppercase();
    if id.is_empty() || id.len() > MAX_ID_LEN || id.contains(odd) {
        let cause = format!("an id is 1 to {MAX_ID_LEN} bytes, in lower case and without a dot");
        return Err(Fault::at(format_args!("{section}.{}", shorten(id)), cause));
    }
    Ok(())
}
