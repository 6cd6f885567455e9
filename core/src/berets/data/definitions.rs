//! The rules as designers write them: profiles (2.2), weapons, powers, terrains and tiles.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::dialect::READY;
use super::mission::Mission;
use super::terrains::TerrainRule;
use super::unit_ids::Side;
use crate::abilities::definition::{Ability, Effects};
use crate::abilities::expression::AbilityId;
use crate::engine::Int;

/// The name of the rule system, in files and views.
pub(crate) const NAME: &str = "blood_berets";

type Score = Int<0, 99>;
type Bonus = Int<-99, 99>;
type Distance = Int<1, 99>;

/// All the numbers, maps and switches of Blood Berets.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Data {
    pub(crate) profiles: BTreeMap<String, Profile>,
    pub(crate) weapons: BTreeMap<String, Weapon>,
    pub(crate) powers: BTreeMap<String, Power>,
    pub(crate) tiles: BTreeMap<String, TileMap>,
    pub(crate) missions: BTreeMap<String, Mission>,
    #[serde(default)]
    pub(crate) abilities: BTreeMap<String, Ability>,
    #[serde(default)]
    pub(crate) terrains: BTreeMap<String, TerrainRule>,
    pub(crate) options: Options,
}

/// A kind of fighter.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Profile {
    #[serde(default)]
    pub name: String,
    pub melee: Score,
    pub shooting: Score,
    pub authority: Score,
    pub actions: Int<0, 20>,
    pub wounds: Int<1, 99>,
    pub r#move: Int<0, 36>,
    pub armour: Score,
    /// The skill; 0 for one who has no powers.
    #[serde(default)]
    pub dark_symmetry: Score,
    /// How many tiles it crosses in an activation as a marker.
    #[serde(default = "Int::<0, 9>::one")]
    pub advances: Int<0, 9>,
    /// The ids of its weapons.
    #[serde(default)]
    pub equipment: Vec<String>,
    /// The ids of its abilities. `sniper(3)` sets the `n` of one.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(with = "Vec<AbilityName>"))]
    pub abilities: Vec<String>,
    #[serde(default)]
    pub role: Role,
    /// What one is worth in points; 0 if it has no price. No rule reads it.
    #[serde(default)]
    pub cost: Int<0, 9999>,
}

/// Any id, with those of the book spelled out for editors to offer.
#[cfg(feature = "schema")]
struct AbilityName;

#[cfg(feature = "schema")]
impl schemars::JsonSchema for AbilityName {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Ability".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let built_in = super::dialect::DIALECT.built_in;
        schemars::json_schema!({
            "description": "The id of an ability.",
            "anyOf": [{"type": "string", "enum": built_in}, {"type": "string"}],
        })
    }
}

/// How SARA plays a profile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    #[default]
    Auto,
    Fighter,
    Shooter,
}

/// A weapon.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapon {
    #[serde(default)]
    pub name: String,
    pub damage: Score,
    /// The armour tests that a hit forces.
    #[serde(default = "Int::<1, 10>::one")]
    pub multiplier: Int<1, 10>,
    /// Whether it serves in melee.
    #[serde(default)]
    pub melee: bool,
    #[serde(default)]
    pub melee_modifier: Bonus,
    /// Pairs of a distance and the Shooting modifier up to it, nearest first.
    #[serde(default)]
    pub bands: Vec<(Distance, Bonus)>,
    /// The length of its template; 0 for none.
    #[serde(default)]
    pub template: Int<0, 36>,
    /// Friends do not block its shots.
    #[serde(default)]
    pub indirect: bool,
    #[serde(default)]
    pub destroys_doors: bool,
    /// The attack rolls that one action makes.
    #[serde(default = "Int::<1, 10>::one")]
    pub shots: Int<1, 10>,
    /// How many such actions it has in a game; 0 for no limit.
    #[serde(default)]
    pub ammo: Int<0, 99>,
    /// They count in attacks with this weapon only.
    #[serde(default)]
    pub abilities: Vec<String>,
    /// Its place in the catalogue, once it is there.
    #[serde(skip)]
    pub index: u16,
}

impl Data {
    /// Copies in the ready abilities that something names.
    pub(crate) fn add_ready(&mut self) {
        let of_profiles = self.profiles.values().flat_map(|it| &it.abilities);
        let of_weapons = self.weapons.values().flat_map(|it| &it.abilities);
        let of_missions = self.missions.values().flat_map(|it| &it.abilities);
        let of_terrains = self.terrains.values().flat_map(|it| &it.abilities);
        let effects = self.powers.values().flat_map(|power| power.r#do.texts());
        let goals = self.missions.values().flat_map(|it| &it.goals);
        READY.copy_named(
            &mut self.abilities,
            of_profiles.chain(of_weapons).chain(of_missions).chain(of_terrains),
            effects.chain(goals.filter_map(|goal| goal.when.text())),
        );
    }
}

impl Weapon {
    pub fn shoots(&self) -> bool {
        self.range() > 0
    }

    pub fn range(&self) -> i32 {
        if *self.template > 0 {
            *self.template
        } else {
            self.bands.last().map_or(0, |(up_to, _)| **up_to)
        }
    }

    /// The Shooting modifier at a distance.
    pub fn band(&self, distance: i32) -> i32 {
        let band = self.bands.iter().find(|(up_to, _)| distance <= **up_to);
        band.map_or(0, |(_, modifier)| **modifier)
    }
}

/// A power of the Dark Symmetry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Power {
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub effect: Effect,
    pub level: Score,
    pub range: Distance,
    /// Its victim escapes by an Authority test.
    #[serde(default)]
    pub psychic: bool,
    /// For `hit`.
    #[serde(default)]
    pub damage: Score,
    /// For `hit`.
    #[serde(default = "Int::<1, 10>::one")]
    pub multiplier: Int<1, 10>,
    /// For `pain`: how many the victim loses.
    #[serde(default)]
    pub actions: Int<0, 20>,
    /// For `imprison`: the profile that returns.
    #[serde(default)]
    pub raises: String,
    /// Effects of the language of abilities, in place of `effect`.
    #[serde(default)]
    pub r#do: Effects,
    /// What `do` was compiled to.
    #[serde(skip)]
    pub ability: AbilityId,
}

/// What a power does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Hit,
    Panic,
    Blind,
    Pain,
    Imprison,
    /// What its `do` says.
    #[default]
    Do,
}

/// One face of a tile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct TileMap {
    #[serde(default)]
    pub name: String,
    /// Twelve rows of eight signs.
    pub map: Vec<String>,
}

/// The switches, and the numbers in the rules themselves.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub(crate) struct Options {
    /// Shots are allowed at the nearest enemy in sight only.
    pub target_priority: bool,
    /// Revealing is free, and happens on stepping next to the object.
    pub reveal_on_approach: bool,
    /// The human has the first activation, and SARA's figures have extra actions.
    pub solo: bool,
    /// The side that SARA plays under `solo`.
    pub solo_side: Side,
    pub solo_extra_actions: Int<0, 20>,
    /// The mission whose forces give an id its usual profile in a position.
    pub usual_forces: String,
    pub aim_bonus: Score,
    pub critical_damage: Score,
    pub fumble_penalty: Score,
    pub armour_base: Score,
    pub veiled_cover: Score,
    pub light_cover: Score,
    pub hard_cover: Score,
    pub camouflage_cover: Score,
    /// A solid cell gives cover within this many cells of the target.
    pub cover_distance: Score,
    /// This many jungle cells block sight.
    pub jungle_screen: Distance,
    /// The Authority penalty for shooting into a melee.
    pub nerve_penalty: Score,
    /// A shot into a melee that misses by more than this hits a friend.
    pub stray_margin: Score,
    pub panic_penalty: Score,
    /// The points that thicket and jungle cost.
    pub difficult_cost: Int<1, 36>,
    /// A detected object is laid at least this far from every figure.
    pub detect_distance: Distance,
    /// This face or more sets off a mine.
    pub mine_roll: Int<2, 20>,
    pub mine_damage: Score,
    pub anti_personnel_damage: Score,
    // A switch that a save or a complete file lacks is off, which is how that game was played.
    /// Berets who win the contest place the figure on its threshold (6.5).
    #[serde(default)]
    pub winner_places: bool,
    /// The side that holds a tile contests with its best figure on the tile (6.4, 6.6).
    #[serde(default)]
    pub authority_by_tile: bool,
    /// One test of nerve serves for every target in a melee (9.5).
    #[serde(default)]
    pub nerve_per_melee: bool,
    /// A reserve may interrupt a figure that no Beret sees (10.3).
    #[serde(default)]
    pub react_unseen: bool,
    /// Under `solo`, the human deploys before SARA does (S2).
    #[serde(default)]
    pub player_deploys_first: bool,
}
