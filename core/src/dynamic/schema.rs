//! JSON Schemas, from the types that are really read and written.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::alkemy::{self, Alkemy};
use crate::berets::{self, BloodBerets};
use crate::engine::{Roll, RuleSystem};
use crate::files::document::FORMAT;

/// The JSON Schemas (draft 2020-12) of all that crosses a language boundary: by rule system, and
/// then by `action`, `event`, `view`, `position`, `rules`, `roll` and `reach`.
///
/// They give shapes. Whether a position is possible, or an action legal, is for a game to say.
pub fn schemas() -> Value {
    json!({
        BloodBerets::NAME: of_system::<BloodBerets, berets::load::position::Position>(),
        Alkemy::NAME: of_system::<Alkemy, alkemy::load::position::Position>(),
    })
}

fn of_system<S, Position: JsonSchema>() -> Value
where
    S: RuleSystem<Action: JsonSchema, Event: JsonSchema, View: JsonSchema>,
    S: RuleSystem<Reach: JsonSchema, Data: JsonSchema>,
{
    json!({
        "action": read::<S::Action>(),
        "event": narrated(written::<S::Event>()),
        "view": written::<S::View>(),
        "position": read::<Position>(),
        "rules": as_changes(read::<S::Data>(), S::NAME),
        "roll": written::<Roll>(),
        "reach": written::<S::Reach>(),
    })
}

fn read<T: JsonSchema>() -> Value {
    generate::<T>(SchemaSettings::draft2020_12().for_deserialize())
}

fn written<T: JsonSchema>() -> Value {
    generate::<T>(SchemaSettings::draft2020_12().for_serialize())
}

fn generate<T: JsonSchema>(settings: SchemaSettings) -> Value {
    settings.into_generator().into_root_schema_for::<T>().into()
}

/// As JSON, every event also has its sentence.
fn narrated(mut event: Value) -> Value {
    for kind in event["oneOf"].as_array_mut().into_iter().flatten() {
        kind["properties"]["text"] = json!({"description": "It, as a sentence.", "type": "string"});
        if let Some(required) = kind["required"].as_array_mut() {
            required.push("text".into());
        }
    }
    event
}

/// A rules file may leave out any key, write keys dotted, and give an entry a `base`.
fn as_changes(mut rules: Value, system: &str) -> Value {
    let sections = rules["properties"].as_object().into_iter().flat_map(|fields| fields.values());
    let entries = sections.filter_map(|section| section["additionalProperties"]["$ref"].as_str());
    for entry in entries.map(|link| link[1..].to_owned()).collect::<Vec<_>>() {
        if let Some(entry) = rules.pointer_mut(&entry) {
            entry["properties"]["base"] =
                json!({"description": "The id of an entry to start from.", "type": "string"});
        }
    }
    rules["title"] = "Rules".into();
    rules["description"] = "Changes to the built-in rules, or all of them.".into();
    rules["properties"]["format"] = json!({"type": "integer", "minimum": 1, "maximum": FORMAT});
    rules["properties"]["system"] = json!({"type": "string", "const": system});
    rules["$defs"]
        .as_object_mut()
        .into_iter()
        .flat_map(|types| types.values_mut())
        .for_each(loosen);
    loosen(&mut rules);
    rules
}

fn loosen(table: &mut Value) {
    if let Some(table) = table.as_object_mut().filter(|table| table.contains_key("properties")) {
        table.shift_remove("required");
        table.insert("patternProperties".to_owned(), json!({r"\.": true}));
    }
}
