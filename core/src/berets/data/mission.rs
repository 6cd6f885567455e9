//! A mission as designers write it.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::unit_ids::UnitId;
use crate::berets::board::geometry::Cell;
use crate::engine::Int;
use crate::engine::json::is_default;
use crate::goals::areas::Areas;
use crate::goals::definition::{GoalRule, NoFighters};

/// A board of tiles or a map, two forces, and what each must do.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Mission {
    #[serde(default)]
    pub name: String,
    /// One, three or nine tile ids, shared evenly among the nine pieces.
    #[serde(default)]
    pub terrain: Vec<String>,
    /// In place of tiles: up to 62 rows of up to 62 signs, all in plain view.
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Vec<String>,
    /// Rectangles by id, each as two opposite corners.
    #[serde(default, skip_serializing_if = "is_default")]
    pub areas: Areas<Cell>,
    /// On a map: the area that each side deploys in, and any unit's own area or cell.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deploy: BTreeMap<String, Spot>,
    /// The tiles on the backs of the pieces, for a mission that goes underground.
    #[serde(default)]
    pub below: Vec<String>,
    /// How many of the Legion's fighters, from l1 on, make up its fresh force below. The others
    /// stay among the dead.
    #[serde(default = "all")]
    pub garrison: Int<0, 39>,
    /// The profiles of b1, b2 and so on.
    pub berets: Vec<String>,
    /// The profiles of l1, l2 and so on.
    pub legion: Vec<String>,
    /// Extra weapons, by unit.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Vec<String>>"))]
    pub equipment: BTreeMap<UnitId, Vec<String>>,
    /// Personal names, by unit.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, String>"))]
    pub names: BTreeMap<UnitId, String>,
    #[serde(default)]
    pub decoys: Int<0, 39>,
    #[serde(default = "two")]
    pub decoy_advances: Int<0, 9>,
    /// Markers may advance diagonally.
    #[serde(default)]
    pub diagonals: bool,
    /// The Berets may start on the centre tile.
    #[serde(default)]
    pub centre_start: bool,
    #[serde(default)]
    pub objects: Objects,
    #[serde(default)]
    pub reinforcements: Reinforcements,
    #[serde(default)]
    pub goal: Goal,
    /// More ways for either side to win or to score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals: Vec<GoalRule>,
    /// A side wins as soon as it has these. With 0, points count only at the limit.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points_to_win: Int<0, 255>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub no_fighters: Option<NoFighters>,
    /// Who wins when the last turn ends: `points`, `draw`, or a side.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at_limit: Option<String>,
    /// For `hold`.
    #[serde(default = "Int::<0, 999>::one")]
    pub hold_turns: Int<0, 999>,
    /// For `hold`.
    #[serde(default)]
    pub objective: Objective,
    /// For `map`.
    #[serde(default = "Int::<0, 9>::one")]
    pub tiles_to_map: Int<0, 9>,
    pub turn_limit: Int<1, 999>,
    /// Every fighter has these.
    #[serde(default)]
    pub abilities: Vec<String>,
}

/// Where a side or a unit starts: an area to choose in, or a cell. With `""`, the place that a `base`
/// had is taken away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Spot {
    Area(String),
    Cell(Cell),
}

// serde's own untagged enums would say only that no variant matched.
impl<'de> Deserialize<'de> for Spot {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::Area(String::new()))
    }
}

impl<'de> Visitor<'de> for Spot {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the id of an area, or a cell")
    }

    fn visit_str<E>(self, id: &str) -> Result<Self, E> {
        Ok(Self::Area(id.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, pair: A) -> Result<Self, A::Error> {
        Cell::deserialize(de::value::SeqAccessDeserializer::new(pair)).map(Self::Cell)
    }
}

fn all() -> Int<0, 39> {
    Int::clamped(39)
}

fn two() -> Int<0, 9> {
    Int::clamped(2)
}

/// What the Berets must do to win, of the ways that the book has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Stay with the objective for some full turns.
    Hold,
    /// Reveal or destroy every entrance, and leave one intact.
    FindEntrances,
    /// Control some tiles, and get back to the exit.
    Map,
    /// Destroy every fighter of the Legion.
    Destroy,
    /// None of these: only what the mission's `goals` list.
    #[default]
    Listed,
}

/// Something that the Legion hides on a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ObjectKind {
    /// A way underground.
    Entrance,
    /// A conventional mine, which hits one figure.
    #[default]
    Mine,
    /// A mine that hits a square of three cells by three.
    AntiPersonnel,
}

impl ObjectKind {
    pub(crate) const ALL: [Self; 3] = [Self::Entrance, Self::Mine, Self::AntiPersonnel];

    pub(crate) fn id(self) -> &'static str {
        ["entrance", "mine", "anti_personnel"][self as usize]
    }
}

impl Display for ObjectKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["an entrance", "a mine", "an anti-personnel mine"][*self as usize])
    }
}

/// How many objects of each kind are hidden, the same number on every tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Objects {
    pub entrance: Int<0, 9>,
    pub mine: Int<0, 54>,
    pub anti_personnel: Int<0, 54>,
}

impl Objects {
    pub fn of(&self, kind: ObjectKind) -> usize {
        [*self.entrance, *self.mine, *self.anti_personnel][kind as usize] as usize
    }

    pub fn total(&self) -> usize {
        ObjectKind::ALL.map(|kind| self.of(kind)).iter().sum()
    }
}

/// The dead who return each turn while a commander lives.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Reinforcements {
    pub profile: String,
    pub per_turn: Int<0, 39>,
}

/// How the objective moves.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Objective {
    pub actions: Int<0, 20>,
    pub r#move: Int<0, 36>,
    pub advances: Int<0, 9>,
}

impl Default for Objective {
    fn default() -> Self {
        Self { actions: Int::clamped(3), r#move: Int::clamped(3), advances: Int::one() }
    }
}
