//! The columns that a rule system's tables may have, and the names that people give them. What
//! each holds is read off the built-in rules, but for the fields that none of those has.

use super::cell::squash;
use super::cell::{Kind, is_plain};
use super::printed;
use crate::engine::Rules;
use crate::engine::changes::OPTIONS;
use crate::engine::systems::Systems;
use serde_json::Value;
use std::collections::BTreeMap;

/// Other names for columns and entries, squashed. One counts where the rules have what it names.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("name", &["nom"]),
    ("base", &["basedon", "copy"]),
    ("melee", &["com", "combat", "corpsacorps"]),
    ("shooting", &["tir"]),
    ("authority", &["aut", "autorite"]),
    ("actions", &["act", "action"]),
    ("wounds", &["ble", "blessure", "blessures", "wound"]),
    ("move", &["dep", "deplacement", "movement"]),
    ("armour", &["arm", "armure", "armor"]),
    ("dark_symmetry", &["symetrieobscure", "obscuresymetrie"]),
    ("equipment", &["equipement", "weapons", "armes"]),
    ("abilities", &["ability", "capacites", "competences"]),
    ("damage", &["dom", "dommage", "dommages", "degats", "dmg"]),
    ("multiplier", &["multiplicateur"]),
    ("range", &["portee"]),
    ("level", &["niveau"]),
    ("armour_base", &["armorbase"]),
    ("colour", &["color", "couleur"]),
    ("centre_start", &["centerstart"]),
    ("mind", &["esp", "esprit"]),
    ("reflexes", &["ref"]),
    ("combat", &["com", "cbt"]),
    ("models", &["max"]),
    ("formulas", &["formules"]),
    ("text", &["texte", "description"]),
    ("defence", &["def", "defense"]),
    ("action_points", &["ap", "pa"]),
    ("size", &["taille"]),
    ("cost", &["cout"]),
    ("mvt", &["mouvement"]),
    ("vie", &["life", "pv"]),
    ("imgs", &["img", "image", "images"]),
    ("sergeant", &["sergent"]),
    ("specialist", &["specialiste"]),
    ("trooper", &["soldat"]),
    ("flamer", &["lanceflamme", "lanceflammes"]),
];

/// The headings, squashed, of a column of ids that say which section they are of.
const SECTION_WORDS: &[(&str, &[&str])] = &[
    ("profiles", &["profile", "profil", "profils", "unit", "units", "unite", "figure", "figurine"]),
    ("weapons", &["weapon", "arme", "armes"]),
    ("powers", &["power", "pouvoir", "pouvoirs"]),
    ("formulas", &["formula", "formule", "formules"]),
    ("tiles", &["tile"]),
    ("terrains", &[]),
    ("missions", &["mission"]),
    ("bands", &["band"]),
    ("cards", &["card"]),
    ("dice", &["die"]),
    ("abilities", &["ability", "capacite", "capacites", "competence", "competences"]),
];

/// The section that a squashed heading names.
pub(super) fn section_named(word: &str) -> Option<&'static str> {
    SECTION_WORDS.iter().find(|(id, words)| *id == word || words.contains(&word)).map(|it| it.0)
}

/// Ids, found by any of their spellings.
#[derive(Clone, Default)]
pub(super) struct Names(BTreeMap<String, String>);

impl Names {
    /// The first id to claim a spelling keeps it.
    pub fn add(&mut self, spelling: &str, id: &str) {
        let spelling = squash(spelling);
        if !spelling.is_empty() {
            self.0.entry(spelling).or_insert_with(|| id.to_owned());
        }
    }

    fn of<'a>(ids: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut names = Self::default();
        ids.clone().for_each(|id| names.add(id, id));
        for (id, words) in SYNONYMS.iter().filter(|(id, _)| ids.clone().any(|own| own == *id)) {
            words.iter().for_each(|word| names.add(word, id));
        }
        names
    }

    pub fn find(&self, text: &str) -> Option<&str> {
        self.0.get(&squash(text)).map(String::as_str)
    }

    /// As `find`, for a heading such as "Armure (ARM)" too.
    fn find_heading(&self, text: &str) -> Option<&str> {
        self.find(text).or_else(|| text.split(['(', '[']).take(2).find_map(|part| self.find(part)))
    }
}

/// The columns and the built-in entries of one section.
pub(super) struct Section {
    pub name: String,
    /// By dotted key within an entry.
    pub fields: BTreeMap<String, Kind>,
    pub headings: Names,
    pub entries: Names,
    /// The entries that are copied in when they are named.
    pub ready: Names,
}

impl Section {
    /// The field that a heading names, or a key within one, such as `equipment.b2`.
    pub fn field(&self, heading: &str) -> Option<(String, &Kind)> {
        if let Some(field) = self.headings.find_heading(heading) {
            return Some((field.to_owned(), &self.fields[field]));
        }
        let (field, key) = heading.split_once('.')?;
        let field = self.headings.find(field)?;
        let Kind::Map(kind) = &self.fields[field] else { return None };
        Some((format!("{field}.{}", key.trim().to_lowercase()), kind))
    }
}

/// All that one rule system's tables may say.
pub(super) struct Vocabulary {
    /// The rules that the tables change.
    pub base: Rules,
    pub sections: Vec<Section>,
    /// As a section of one entry.
    pub options: Section,
    /// Those of every section, since each cell of a sheet may be tried against them.
    headings: Names,
    entries: Names,
}

impl Vocabulary {
    pub fn of(base: &Rules, systems: Systems) -> Self {
        let tree = systems.built_in_for(base).data();
        let of_entries = |(name, entries): (&String, &Value)| {
            let ready = fields_of(&base.ready()[name]);
            let mut fields =
                kinds(tree, fields_of(entries).chain(ready.clone()).map(|(_, entry)| entry));
            fields.extend(rare_fields(base.system(), name));
            fields.insert("base".to_owned(), Kind::Id(name.clone()));
            printed::add_columns(&mut fields);
            let mut ready_names = Names::of(ready.clone().map(|(id, _)| &**id));
            for (id, entry) in ready {
                let others = base.ready()["also_called"][id].as_array().into_iter().flatten();
                others
                    .chain([&entry["name"]])
                    .filter_map(Value::as_str)
                    .for_each(|name| ready_names.add(name, id));
            }
            let entries = &base.data()[name];
            let mut names = Names::of(fields_of(entries).map(|(id, _)| &**id));
            for (id, entry) in fields_of(entries) {
                names.add(entry["name"].as_str().unwrap_or_default(), id);
            }
            Section { ready: ready_names, ..section(name, fields, names) }
        };
        let sections = fields_of(tree).filter(|(name, _)| *name != OPTIONS);
        let sections: Vec<Section> = sections.map(of_entries).collect();
        let all = |names: fn(&Section) -> &Names| {
            Names(sections.iter().flat_map(|section| names(section).0.clone()).collect())
        };
        Self {
            base: base.clone(),
            headings: all(|section| &section.headings),
            entries: all(|section| &section.entries),
            sections,
            options: section(OPTIONS, kinds(tree, [&tree[OPTIONS]].into_iter()), Names::default()),
        }
    }

    /// Whether this is the heading of a column in any section.
    pub fn is_heading(&self, text: &str) -> bool {
        let is_key_within = |(field, _)| {
            self.headings.find(field).is_some()
                && self.sections.iter().any(|section| section.field(text).is_some())
        };
        self.headings.find_heading(text).is_some()
            || text.split_once('.').is_some_and(is_key_within)
    }

    /// Whether this names a built-in entry of any section.
    pub fn is_entry(&self, text: &str) -> bool {
        self.entries.find(text).is_some()
    }
}

/// The fields of a section that are written only where they are used.
fn rare_fields(system: &str, section: &str) -> Vec<(String, Kind)> {
    let list = |kind: Kind| Kind::List(kind.into());
    let map = |kind: Kind| Kind::Map(kind.into());
    let mut fields = match (system, section) {
        ("blood_berets", "missions") => vec![
            ("map", list(Kind::Signs)),
            ("deploy", map(Kind::Place)),
            ("names", map(Kind::Text)),
            ("points_to_win", Kind::Number),
        ],
        (_, "terrains") => vec![
            ("name", Kind::Text),
            ("sign", Kind::Text),
            ("cost", Kind::Expression),
            ("cover", Kind::Choice),
            ("screens", Kind::Switch),
            ("solid", Kind::Switch),
            ("abilities", list(Kind::Ability)),
            ("colour", Kind::Word),
        ],
        _ => Vec::new(),
    };
    if section == "missions" {
        fields.extend([
            ("areas", map(list(list(Kind::Number)))),
            ("goals", list(map(Kind::Text))),
            ("no_fighters", Kind::Word),
            ("at_limit", Kind::Word),
        ]);
    }
    fields.into_iter().map(|(field, kind)| (field.to_owned(), kind)).collect()
}

fn section(name: &str, fields: BTreeMap<String, Kind>, entries: Names) -> Section {
    let headings = Names::of(fields.keys().map(String::as_str));
    Section { name: name.to_owned(), fields, headings, entries, ready: Names::default() }
}

pub(super) fn fields_of(node: &Value) -> impl Iterator<Item = (&String, &Value)> + Clone {
    node.as_object().into_iter().flatten()
}

/// What goes in each cell of an entry's row. A group of numbers gets a column for each.
pub(super) fn cells_of(entry: &Value) -> Vec<(String, &Value)> {
    let mut cells = Vec::new();
    for (field, value) in fields_of(entry) {
        if fields_of(value).any(|(_, inner)| !inner.is_array()) {
            cells.extend(fields_of(value).map(|(key, inner)| (format!("{field}.{key}"), inner)));
        } else {
            cells.push((field.clone(), value));
        }
    }
    cells
}

fn kinds<'a>(tree: &Value, entries: impl Iterator<Item = &'a Value>) -> BTreeMap<String, Kind> {
    let mut samples: BTreeMap<String, Vec<&Value>> = BTreeMap::new();
    for (field, value) in entries.flat_map(cells_of) {
        samples.entry(field).or_default().push(value);
    }
    let kind_of = |(field, values): (String, Vec<&Value>)| {
        let kind = match &*field {
            "name" => Kind::Text,
            "text" => Kind::Prose,
            "abilities" | "includes" | "ignores" => Kind::List(Kind::Ability.into()),
            "do" | "otherwise" => Kind::Effects,
            "when" | "set" | "add" | "at_least" | "at_most" | "within" | "test" | "while" => {
                Kind::Expression
            }
            "range" if values.iter().any(|value| value.is_string()) => Kind::Expression,
            "modifies" | "affects" | "on" | "tests" | "tester" | "targets" | "per" => Kind::Word,
            _ => kind(tree, &values),
        };
        (field, kind)
    };
    samples.into_iter().map(kind_of).collect()
}

fn kind(tree: &Value, samples: &[&Value]) -> Kind {
    let words: Vec<&str> =
        samples.iter().filter_map(|value| value.as_str()).filter(|word| !word.is_empty()).collect();
    match samples.first() {
        Some(Value::Number(_)) => Kind::Number,
        Some(Value::Bool(_)) => Kind::Switch,
        Some(Value::Array(_)) => {
            let items: Vec<&Value> =
                samples.iter().filter_map(|v| v.as_array()).flatten().collect();
            Kind::List(kind(tree, &items).into())
        }
        Some(Value::Object(_)) => {
            let items: Vec<&Value> =
                samples.iter().flat_map(|v| fields_of(v)).map(|f| f.1).collect();
            Kind::Map(kind(tree, &items).into())
        }
        _ if !words.iter().all(|word| is_plain(word)) => Kind::Signs,
        _ => fields_of(tree)
            .find(|(_, ids)| !words.is_empty() && words.iter().all(|id| ids.get(id).is_some()))
            .map_or(Kind::Word, |(section, _)| Kind::Id(section.clone())),
    }
}
