//! JSON Schemas, from the types that are really read and written.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::query::{Query, Refused, Status};
use crate::alkemy::{self, Alkemy};
use crate::berets::{self, BloodBerets};
use crate::engine::narration::Term;
use crate::engine::odds::Odds;
use crate::engine::patch::Replacement;
use crate::engine::preview::{Description, PreviewModel, Route};
use crate::engine::text::Text;
use crate::engine::{Roll, RuleSystem};
use crate::files::document::FORMAT;

/// The JSON Schemas (draft 2020-12) of all that crosses a language boundary: by rule system, and
/// then by `action`, `event`, `view`, `position`, `rules`, `roll`, `query`, and each answer to one.
///
/// They give shapes. Whether a position is possible, or an action legal, is for a game to say.
pub fn schemas() -> Value {
    json!({
        BloodBerets::NAME: of_system::<BloodBerets, berets::load::position::Position>(
            "zones",
            written::<Vec<Vec<berets::Cell>>>(),
        ),
        Alkemy::NAME: of_system::<Alkemy, alkemy::load::position::Position>(
            "reach_area",
            written::<Vec<alkemy::ReachArea>>(),
        ),
    })
}

/// `own` is the question that only this system answers.
fn of_system<S, Position: JsonSchema>(own: &str, its_answer: Value) -> Value
where
    S: RuleSystem<Action: JsonSchema, Event: JsonSchema, View: JsonSchema>,
    S: RuleSystem<Reach: JsonSchema, Data: JsonSchema, Cover: JsonSchema>,
    S: PreviewModel<Place: JsonSchema, Visible: JsonSchema>,
{
    json!({
        "action": read::<S::Action>(),
        "event": narrated(written::<S::Event>()),
        "view": written::<S::View>(),
        "position": read::<Position>(),
        "rules": as_changes(read::<S::Data>(), S::NAME),
        "roll": with_terms(written::<Roll>(), ""),
        "reach": written::<Route<S::Reach, S::Place>>(),
        "query": read::<Query>(),
        "status": with_terms(written::<Status>(), "/$defs/Roll"),
        "odds": with_terms(written::<Odds>(), "/$defs/Roll"),
        "check": written::<Option<Refused>>(),
        "describe": written::<Description<S::Reach, S::Place>>(),
        "sight": written::<Option<S::Cover>>(),
        "visible": written::<Vec<S::Visible>>(),
        "names": written::<BTreeMap<String, BTreeMap<String, String>>>(),
        "can_undo": written::<bool>(),
        "updates": updates::<S>(),
        own: its_answer,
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

/// What every event gains as JSON.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is wanted")]
struct Narration {
    #[serde(flatten)]
    text: Text,
    /// Whether a story can do without it.
    detail: bool,
    /// What its decision has changed in the view. The last event of a decision has them all.
    changes: Vec<Replacement>,
}

/// What brings a client up to date.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "only its schema is wanted")]
#[schemars(rename = "Updates")]
struct Updates<Event, View> {
    /// What to pass next time.
    cursor: String,
    /// How many events to take back.
    drop: usize,
    /// The events to add then.
    events: Vec<Event>,
    /// The view before the first event, if the cursor was null, or of a game that began with another.
    start: Option<View>,
}

fn updates<S: RuleSystem<Event: JsonSchema, View: JsonSchema>>() -> Value {
    narrated_at(written::<Updates<S::Event, S::View>>(), "/$defs/Event")
}

fn narrated(event: Value) -> Value {
    narrated_at(event, "")
}

/// Adds the type `awaiting` to the events at `pointer`, and a narration to every type.
fn narrated_at(mut schema: Value, pointer: &str) -> Value {
    let narration = written::<Narration>();
    schema["$defs"]["Replacement"] = narration["$defs"]["Replacement"].clone();
    let kinds = schema.pointer_mut(&format!("{pointer}/oneOf")).and_then(Value::as_array_mut);
    let kinds = kinds.expect("an event is one of several");
    kinds.push(json!({
        "description": "The view has changed, and nothing else. Its text is the prompt.",
        "type": "object",
        "properties": {"type": {"type": "string", "const": "awaiting"}},
        "required": ["type"],
    }));
    for kind in kinds {
        for (name, field) in narration["properties"].as_object().into_iter().flatten() {
            kind["properties"][name] = field.clone();
            kind["required"].as_array_mut().expect("it has a type").push(name.as_str().into());
        }
    }
    // `rolled` is the first type in every system.
    with_terms(schema, &format!("{pointer}/oneOf/0"))
}

/// As JSON, the roll at `pointer` also has its modifiers in words.
fn with_terms(mut schema: Value, pointer: &str) -> Value {
    schema["$defs"]["Term"] = written::<Vec<Term>>()["$defs"]["Term"].take();
    let roll = schema.pointer_mut(pointer).filter(|it| it["properties"]["modifiers"].is_object());
    roll.expect("a roll is there")["properties"]["terms"] = json!({
        "description": "Its modifiers in words.",
        "type": "array",
        "items": {"$ref": "#/$defs/Term"},
    });
    schema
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
