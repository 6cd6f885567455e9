//! The terrains that a designer adds, as written and once checked.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::dialect::READY;
use super::limits::{MAX_STEP_COST, MAX_TERRAINS};
use crate::abilities::book::{Book, Named};
use crate::abilities::definition::Hook;
use crate::abilities::expression::{Effect, Group, Verb, Who};
use crate::berets::board::terrain::{Cover, Footing, Ground, Nature, StepCost};
use crate::engine::Fault;
use crate::engine::catalogue::Catalogue;
use crate::engine::limits::at_most;
use crate::engine::printable::printable;

/// A kind of ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Terrain"))]
#[serde(deny_unknown_fields)]
pub(crate) struct TerrainRule {
    #[serde(default)]
    pub name: String,
    /// The one character that stands for it in a map or a tile.
    pub sign: String,
    /// The move points that a step on to it takes, or `action` for a whole one, as rock does.
    #[serde(default)]
    pub cost: StepCost,
    /// What it gives to a figure right behind it. Any cover veils a figure in it, or further behind.
    #[serde(default)]
    pub cover: Cover,
    /// It screens sight, as jungle does.
    #[serde(default)]
    pub screens: bool,
    /// It stops steps and sight, as a wall does.
    #[serde(default)]
    pub solid: bool,
    /// A figure has these while it stands there.
    #[serde(default)]
    pub abilities: Vec<String>,
    /// What boards paint it, as `#rrggbb`; empty for one of the engine's choosing.
    #[serde(default)]
    pub colour: String,
}

#[derive(Debug)]
pub(crate) struct Terrain {
    pub name: String,
    pub footing: Footing,
    pub abilities: Vec<Named>,
    /// A step on to it may wound.
    pub hurts_on_entry: bool,
    pub colour: String,
}

/// For those that name none, in turn. They are told apart from each other and from built-in ground.
const COLOURS: [&str; 8] =
    ["#7fb2d9", "#e58a5a", "#b79ad1", "#d9c25a", "#6cc4b5", "#d98cae", "#a58a6a", "#9aa6c9"];

impl Terrain {
    pub fn compile_all(
        rules: BTreeMap<String, TerrainRule>,
        book: &Book,
    ) -> Result<Catalogue<Self>, Fault> {
        at_most("terrains", rules.len(), MAX_TERRAINS)?;
        let mut taken: Vec<(char, String)> =
            Ground::ALL.map(|it| (it.sign(), it.id().to_owned())).into();
        let mut terrains = Vec::new();
        for ((id, rule), colour) in rules.into_iter().zip(COLOURS.into_iter().cycle()) {
            let key = format!("terrains.{id}");
            if Ground::ALL.iter().any(|it| it.id() == id) {
                return Err(Fault::at(key, "is built in; give yours another id"));
            }
            let sign =
                rule.sign(&taken).map_err(|cause| Fault::at(format_args!("{key}.sign"), cause))?;
            rule.check(&key)?;
            let abilities =
                book.terrain_list(format_args!("{key}.abilities"), &rule.abilities, &READY)?;
            let nature = Nature { solid: rule.solid, cover: rule.cover, screens: rule.screens };
            let terrain = Self {
                name: if rule.name.is_empty() { id.replace('_', " ") } else { rule.name },
                footing: Footing { sign, cost: rule.cost, nature },
                hurts_on_entry: hurts_on_entry(book, &abilities),
                abilities,
                colour: if rule.colour.is_empty() { colour.to_owned() } else { rule.colour },
            };
            taken.push((sign, id.clone()));
            terrains.push((id, terrain));
        }
        Ok(Catalogue::new("terrain", terrains))
    }
}

impl Catalogue<Terrain> {
    /// What a map is read with.
    pub fn footings(&self) -> Vec<Footing> {
        self.iter().map(|(_, terrain)| terrain.footing).collect()
    }
}

fn hurts_on_entry(book: &Book, abilities: &[Named]) -> bool {
    let rules = book.unfolded(abilities).map(|it| book.rule(it.ability));
    rules.filter(|rule| rule.hook == Hook::Move).flat_map(|rule| rule.all_effects()).any(|effect| {
        matches!(
            effect,
            Effect::Each {
                verb: Verb::Hit | Verb::Wound,
                group: Group::One(Who::Bearer) | Group::Within(_, Who::Bearer),
                ..
            }
        )
    })
}

impl TerrainRule {
    fn sign(&self, taken: &[(char, String)]) -> Result<char, String> {
        let is_visible = |sign: &char| !sign.is_whitespace() && printable(&self.sign) == self.sign;
        let sign =
            self.sign.parse().ok().filter(is_visible).ok_or("expected one visible character")?;
        match taken.iter().find(|(known, _)| *known == sign) {
            Some((_, id)) => Err(format!("{sign} is already the sign of {id}")),
            None => Ok(sign),
        }
    }

    fn check(&self, key: &str) -> Result<(), Fault> {
        let digits = self.colour.strip_prefix('#').unwrap_or_default();
        let is_colour = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        const SOLID: &str = "nobody stands on solid terrain, and it stops all sight";
        let flaws = [
            ("colour", !self.colour.is_empty() && !is_colour, "expected a colour such as #7fb2d9"),
            ("abilities", self.solid && !self.abilities.is_empty(), SOLID),
            ("cost", self.solid && self.cost != StepCost::default(), SOLID),
            ("screens", self.solid && self.screens, SOLID),
            (
                "cover",
                self.solid && matches!(self.cover, Cover::Light | Cover::Veiled),
                "solid terrain gives hard cover, as a wall does",
            ),
        ];
        match flaws.into_iter().find(|(_, is_so, _)| *is_so) {
            Some((field, _, cause)) => Err(Fault::at(format_args!("{key}.{field}"), cause)),
            None => Ok(()),
        }
    }
}

impl Default for StepCost {
    fn default() -> Self {
        Self::Points(1)
    }
}

impl Serialize for StepCost {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Points(points) => to.serialize_u16(points),
            Self::Action => to.serialize_str("action"),
        }
    }
}

impl<'de> Deserialize<'de> for StepCost {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::Action)
    }
}

impl Visitor<'_> for StepCost {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a whole number from 1 to {MAX_STEP_COST}, or \"action\"")
    }

    fn visit_i64<E: de::Error>(self, points: i64) -> Result<Self, E> {
        let allowed = u16::try_from(points).ok().filter(|it| (1..=MAX_STEP_COST).contains(it));
        allowed.map(Self::Points).ok_or_else(|| E::invalid_value(Unexpected::Signed(points), &self))
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<Self, E> {
        (word == "action")
            .then_some(Self::Action)
            .ok_or_else(|| E::invalid_value(Unexpected::Str(word), &self))
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for StepCost {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "StepCost".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "anyOf": [
                {"type": "integer", "minimum": 1, "maximum": MAX_STEP_COST},
                {"type": "string", "enum": ["action"]},
            ],
        })
    }
}
