//! The rules as users write them. The built-in ones are in `core/data/alkemy`.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::dialect::READY;
use super::enums::{Card, Colour, Deployment, Effect, Element, FirstToken, Role, Side, Symbol};
use crate::abilities::definition::{Ability, Effects};
use crate::alkemy::board::inches::{INCH, Length, Point};
use crate::engine::json::is_default;
use crate::engine::{Fault, Int};
use crate::goals::areas::Areas;
use crate::goals::definition::{GoalRule, NoFighters};

/// The name of the rule system, in files and views.
pub(crate) const NAME: &str = "alkemy";

type Statistic = Int<0, 30>;
type Count = Int<0, 99>;
/// Bonus dice or, below 0, malus dice.
type ExtraDice = Int<-4, 4>;
/// Columns to the right or, below 0, to the left.
type Shift = Int<-5, 5>;
/// Any distance that a rule measures.
type Distance = Length<0, 48_000>;
type Diameter = Length<200, 4_000>;
/// Wounds for each pair of symbols: SS, SA, SM, AA, AM, MM.
pub(crate) type Row = [Count; 6];

/// Declares a table of the rules data.
macro_rules! tables {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(deny_unknown_fields)]
        $item
    )*};
}
pub(crate) use tables;

tables! {
    /// All of the rules of Alkemy Blitz.
    pub struct Data {
        pub profiles: BTreeMap<String, Profile>,
        pub weapons: BTreeMap<String, Weapon>,
        pub formulas: BTreeMap<String, Formula>,
        pub bands: BTreeMap<String, Band>,
        pub dice: DiceSet,
        pub cards: Cards,
        pub missions: BTreeMap<String, Mission>,
        #[serde(default)]
        pub(crate) abilities: BTreeMap<String, Ability>,
        pub options: Options,
    }

    /// A profile card.
    pub struct Profile {
        pub name: String,
        #[serde(default)]
        pub hero: bool,
        /// How many models the card fields.
        pub models: Int<0, 16>,
        /// Of each model.
        pub cost: Int<0, 9999>,
        pub mind: Statistic,
        pub reflexes: Statistic,
        pub combat: Statistic,
        pub defence: Statistic,
        pub action_points: Int<0, 12>,
        pub walk: Distance,
        pub charge: Distance,
        pub run: Distance,
        pub size: Int<1, 9>,
        /// The boxes of the life track, by colour.
        pub white: Int<0, 50>,
        pub yellow: Int<0, 50>,
        pub red: Int<0, 50>,
        pub damage: Row,
        /// The id of its ranged weapon; empty for none.
        #[serde(default)]
        pub weapon: String,
        /// A model that knows a formula is an alchemist.
        #[serde(default)]
        pub formulas: Vec<String>,
        #[serde(default)]
        pub element: Element,
        #[serde(default)]
        pub master: bool,
        #[serde(default)]
        pub role: Role,
        /// The ids of its abilities. `tough(2)` sets the `n` of one.
        #[serde(default)]
        pub abilities: Vec<String>,
    }

    /// A ranged weapon.
    pub struct Weapon {
        pub name: String,
        /// What it adds to the dice.
        pub value: Statistic,
        pub range: Distance,
        pub point_blank: Distance,
        pub damage: Row,
        /// The throws that one shot makes.
        #[serde(default)]
        pub shots: Int<1, 10>,
        /// How many shots it has in a game; 0 for no limit.
        #[serde(default)]
        pub ammo: Count,
        /// They count in shots with this weapon only.
        #[serde(default)]
        pub abilities: Vec<String>,
    }

    /// An alchemical formula.
    pub struct Formula {
        pub name: String,
        pub concentration: Int<0, 9>,
        pub element: Element,
        pub components: Count,
        pub range: Distance,
        #[serde(default)]
        pub effect: Effect,
        /// The wounds dealt or healed.
        #[serde(default)]
        pub wounds: Count,
        /// Effects of the language of abilities, in place of `effect`.
        #[serde(default)]
        pub(crate) r#do: Effects,
        /// With `do`, it is cast on a friend or the caster, and not on an enemy.
        #[serde(default)]
        pub friendly: bool,
        /// What `do` was compiled to.
        #[serde(skip)]
        pub ability: u16,
    }

    /// What a player brings.
    pub struct Band {
        pub name: String,
        /// Ids of profiles. One may come more than once.
        pub cards: Vec<String>,
    }

    /// The three dice.
    pub struct DiceSet {
        pub white: Die,
        pub yellow: Die,
        pub red: Die,
    }

    /// The six faces of a die.
    pub struct Die {
        pub numbers: [Int<0, 12>; 6],
        pub symbols: [Symbol; 6],
    }

    /// The melee cards that do something.
    pub struct Cards {
        pub quick: AttackCard,
        pub normal: AttackCard,
        pub brutal: AttackCard,
        pub parry: ParryCard,
    }

    /// A melee card that strikes a blow.
    pub struct AttackCard {
        pub reflex_dice: ExtraDice,
        /// The card against which it gets `hit_dice`.
        pub outdoes: Card,
        pub hit_dice: ExtraDice,
        pub shift: Shift,
    }

    /// The Parry card.
    pub struct ParryCard {
        pub dice: ExtraDice,
        /// The margin of a win that strikes back.
        pub strikes_back: Statistic,
    }

    /// A scenario. Boulders, sailors, a boarding zone, markers and goals can be mixed freely.
    pub struct Mission {
        pub name: String,
        /// The side of the square table.
        pub size: Length<12_000, 48_000>,
        /// The id of each side's band.
        pub south: String,
        pub north: String,
        pub turn_limit: Int<1, 100>,
        /// Two corners of north's deployment zone. South's is its mirror image.
        pub zone: [Point; 2],
        pub deployment: Deployment,
        /// The height of each piece, in the order of placing.
        pub scenery: Vec<Int<1, 9>>,
        /// How many each player places, and how many of them at least in each half.
        pub tokens: Int<0, 6>,
        pub tokens_own_half: Int<0, 6>,
        pub tokens_enemy_half: Int<0, 6>,
        pub first_token: FirstToken,
        pub points: Points,
        #[serde(default)]
        pub boulders: Vec<Point>,
        #[serde(default)]
        pub sailors: BTreeMap<String, Point>,
        /// The sailors that each side visits, in order.
        #[serde(default)]
        pub south_circuit: Vec<String>,
        #[serde(default)]
        pub north_circuit: Vec<String>,
        /// The sailor who is worth points early on; empty for none.
        #[serde(default)]
        pub key_sailor: String,
        /// The last turn on which he is. The boarding zone counts from the next.
        #[serde(default)]
        pub early_turns: Count,
        /// Two corners of the boarding zone, or none.
        #[serde(default)]
        pub boarding: Vec<Point>,
        /// Every model has these.
        #[serde(default)]
        pub abilities: Vec<String>,
        /// They start neutral. Abilities take them, and goals count them.
        #[serde(default, skip_serializing_if = "is_default")]
        pub markers: Vec<Point>,
        /// Rectangles by id, each as two opposite corners.
        #[serde(default, skip_serializing_if = "is_default")]
        pub(crate) areas: Areas<Point>,
        /// More ways for either side to win or to score.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub(crate) goals: Vec<GoalRule>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub(crate) no_fighters: Option<NoFighters>,
        /// Who wins when the last turn ends: `points`, `draw`, or a side.
        #[serde(default, skip_serializing_if = "is_default")]
        pub at_limit: Option<String>,
    }

    /// What a scenario awards at the end of each turn.
    #[derive(Default)]
    #[serde(default)]
    pub struct Points {
        /// With 0, points never win, and the last side standing does.
        pub to_win: Count,
        pub most: Count,
        pub boulder_in_half: Count,
        pub boulder_in_zone: Count,
        pub most_sailors: Count,
        pub key_sailor: Count,
        pub boarding: Count,
        pub tickets: Count,
    }

    /// Switches, and the numbers that belong to no entry.
    pub struct Options {
        pub solo: bool,
        pub solo_side: Side,
        pub solo_extra_actions: Int<0, 12>,
        pub range_bonus: bool,

        pub band_points: Int<0, 99_999>,
        pub band_least_models: Int<1, 16>,
        pub band_most_models: Int<1, 16>,

        pub base: Diameter,
        pub scenery_length: Length<500, 12_000>,
        pub scenery_width: Length<500, 12_000>,
        pub scenery_spacing: Distance,
        pub token: Diameter,
        pub token_spacing: Distance,

        pub run_cost: Int<1, 12>,
        pub charge_dice: ExtraDice,
        pub free_attack_shift: Shift,
        pub down_defence: Statistic,
        pub point_blank_shift: Shift,
        pub cover_distance: Distance,
        pub cover_light: Statistic,
        pub cover_medium: Statistic,
        pub cover_hard: Statistic,

        pub harvest_distance: Distance,
        pub harvest_own: Count,
        pub harvest_master: Count,
        pub harvest_other: Count,

        pub boulder: Diameter,
        pub boulder_size: Int<1, 9>,
        pub push_least: Length<100, 48_000>,
        pub push_most: Distance,
        pub push_charging: Distance,
        pub push_returned: Distance,
        pub push_contested: Distance,
        pub dodge: Distance,

        pub sailor: Diameter,
        pub sailor_size: Int<1, 9>,
        pub influence_distance: Distance,
        pub talk_distance: Distance,
        pub ticket_difficulty: Statistic,
        pub ticket_dice: ExtraDice,

        #[serde(default = "an_inch")]
        pub marker: Diameter,
        #[serde(default)]
        pub marker_size: Int<1, 9>,

        // A switch that a save or a complete file lacks is off, which is how that game was played.
        #[serde(default)]
        pub manoeuvre_needs_scenery: bool,
        #[serde(default)]
        pub charge_uncontested: bool,
        #[serde(default)]
        pub player_deploys_first: bool,
    }
}

fn an_inch() -> Diameter {
    Diameter::clamped(INCH)
}

impl Data {
    /// Copies in the ready abilities that something names.
    pub(crate) fn add_ready(&mut self) {
        let of_profiles = self.profiles.values().flat_map(|it| &it.abilities);
        let of_weapons = self.weapons.values().flat_map(|it| &it.abilities);
        let of_missions = self.missions.values().flat_map(|it| &it.abilities);
        let effects = self.formulas.values().flat_map(|formula| formula.r#do.texts());
        let goals = self.missions.values().flat_map(|it| &it.goals);
        READY.copy_named(
            &mut self.abilities,
            of_profiles.chain(of_weapons).chain(of_missions),
            effects.chain(goals.filter_map(|goal| goal.when.text())),
        );
    }
}

impl Profile {
    /// The boxes of its life track.
    pub(crate) fn life(&self) -> u8 {
        (*self.white + *self.yellow + *self.red) as u8
    }

    /// The boxes that are filled when a user says at `key` that this many are `left`.
    pub(crate) fn taken(&self, left: Option<Int<1, 150>>, key: impl Display) -> Result<u8, Fault> {
        let life = self.life();
        let taken = life.checked_sub(left.map_or(life, |left| *left as u8));
        taken.ok_or_else(|| Fault::at(key, format_args!("it has only {life} wounds when whole")))
    }

    /// The colour of the last box that `wounds` have filled, or with none of the first.
    pub(crate) fn colour(&self, wounds: u8) -> Colour {
        match i32::from(wounds.max(1)) - *self.white {
            ..=0 => Colour::White,
            beyond if beyond <= *self.yellow => Colour::Yellow,
            _ => Colour::Red,
        }
    }
}

impl DiceSet {
    pub(crate) fn of(&self, colour: Colour) -> &Die {
        [&self.white, &self.yellow, &self.red][colour as usize]
    }
}

impl Cards {
    /// The numbers of a card that strikes a blow.
    pub(crate) fn attack(&self, card: Card) -> Option<&AttackCard> {
        [&self.quick, &self.normal, &self.brutal].get(card as usize).copied()
    }
}
