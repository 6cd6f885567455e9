//! The phrase of an event or an action, made from its fields. A new kind needs only its lines in
//! the catalogues.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::language::{Language, key_of};
use super::phrase::{Argument, Phrase};

/// The sections of the rules that the id of a `cause` or of `using` may be in.
const MEANS: &[&str] = &["weapons", "powers", "formulas", "abilities"];

/// What gives names to the ids of one game.
#[derive(Clone, Copy)]
pub(crate) struct Namer<'a> {
    /// What the keys of this rule system start with.
    pub system: &'static str,
    pub rules: &'a Value,
    /// The name of a figure, or of another thing on the table.
    pub thing: &'a dyn Fn(&str) -> Option<Phrase>,
}

impl Namer<'_> {
    /// For an event that is printed apart from its game, which alone knows the names.
    pub fn of_ids(system: &'static str) -> Self {
        Self { system, rules: &Value::Null, thing: &|_| None }
    }

    /// The phrase of an object with a `type`. Its key is the first of these that English has, with the
    /// system's own before the one that all share: `{group}-{type}-{a field that is given}`, `{group}-{type}`.
    pub fn phrase(self, group: &str, object: &Value) -> Phrase {
        let fields = object.as_object().expect("events and actions are objects");
        let mut kind = format!("{group} {}", object["type"].as_str().unwrap_or_default());
        if let ("rolled", Some(purpose)) = (kind.trim(), object["purpose"].as_str()) {
            kind = format!("rolled {purpose}");
        }
        let argument = |(name, value): (&String, &Value)| {
            let argument = match name.as_str() {
                // Nobody is said to have done it to himself.
                "by" if *value == object["unit"] => None,
                "name" if fields.contains_key("goal") => self.argument("reason", value),
                name => self.argument(name, value),
            };
            Some((Cow::from(name.clone()), argument?))
        };
        let mut arguments: Vec<_> = fields.iter().filter_map(argument).collect();
        if let Some(change) = object["change"].as_i64() {
            // Fluent cannot tell a number's sign.
            arguments.push(("gains".into(), Argument::literal(change > 0)));
            arguments.push(("count".into(), Argument::Number(change.abs().into())));
        }
        if let Some(terms) = terms_of(fields) {
            // A die that has no need and no number of its own is added to its terms.
            if object["need"].is_null() && object["number"].is_null() {
                let sum: i64 = terms.iter().map(|(_, value)| value).sum();
                let total = sum + object["face"].as_i64().unwrap_or_default();
                arguments.push(("total".into(), Argument::Number(total.into())));
            }
            let statistic = terms.first().map(|(name, _)| name.to_lowercase());
            arguments.push(("statistic".into(), Argument::Literal(statistic.unwrap_or_default())));
            arguments.push(("terms".into(), Argument::Sum(terms)));
        }
        let given = || arguments.iter().map(|(name, _)| &**name);
        let variant_of = |base: String| {
            let mut variants = given().map(|field| key_of(&base, field)).chain([base.clone()]);
            variants.find(|key| Language::english().has(key))
        };
        let own = key_of(self.system, &kind);
        let shared = own[self.system.len() + 1..].to_owned();
        let any_roll = || variant_of(key_of(self.system, "rolled"));
        let key = variant_of(own.clone())
            .or_else(|| variant_of(shared))
            .or_else(|| kind.starts_with("rolled").then(any_roll)?);
        Phrase { key: key.unwrap_or(own).into(), arguments }
    }

    fn argument(self, field: &str, value: &Value) -> Option<Argument> {
        match (field, value) {
            ("type" | "path" | "modifiers" | "adjustments", _) | (_, Value::Null) => None,
            (_, Value::Number(number)) => Some(Argument::Number(number.clone())),
            (_, Value::Bool(holds)) => Some(Argument::literal(holds)),
            ("at" | "to" | "from", Value::Array(place)) => {
                let numbers: Vec<_> = place.iter().map(Value::to_string).collect();
                Some(Argument::Literal(format!("[{}]", numbers.join(", "))))
            }
            (_, Value::Array(items)) => Some(Argument::List(
                items.iter().filter_map(|it| self.argument("unit", it)).collect(),
            )),
            (_, Value::String(id)) => Some(self.named(field, id)),
            (_, Value::Object(_)) => None,
        }
    }

    fn named(self, field: &str, id: &str) -> Argument {
        const WORDS: [&str; 9] =
            ["object", "facing", "card", "element", "symbol", "purpose", "award", "die", "reason"];
        match field {
            "unit" | "target" | "by" | "rival" | "winner" | "boulder" | "token" | "marker"
            | "sailor" | "scenery" | "meets" => self.thing(id),
            "weapon" => self.entry(&["weapons"], id),
            "power" | "formula" => self.entry(&["powers", "formulas"], id),
            "ability" => self.entry(&["abilities"], id),
            "cause" | "using" => self.entry(MEANS, id),
            "layout" | "back" => self.entry(&["tiles"], id),
            "name" => Argument::Name(id.to_owned()),
            "target_card" => Argument::word("card", id),
            _ => match WORDS.iter().find(|&&group| group == field) {
                Some(group) => Argument::word(group, id),
                None => Argument::literal(id),
            },
        }
    }

    pub fn thing(self, id: &str) -> Argument {
        let is_figure = id.len() <= 3 && id.ends_with(|c: char| c.is_ascii_digit());
        match (self.thing)(id) {
            Some(name) => name.into(),
            None if is_figure => Argument::Literal(id.to_uppercase()),
            None => Argument::literal(id),
        }
    }

    pub fn entry(self, sections: &[&str], id: &str) -> Argument {
        let name = sections.iter().find_map(|&section| self.rules[section][id]["name"].as_str());
        Argument::name(name.unwrap_or_default(), id)
    }
}

/// The names and values of a roll's modifiers; none if this is no roll.
fn terms_of(fields: &Map<String, Value>) -> Option<Vec<(String, i64)>> {
    let term = |it: &Value| Some((it["name"].as_str()?.to_owned(), it["value"].as_i64()?));
    fields.get("modifiers")?.as_array()?.iter().map(term).collect()
}
