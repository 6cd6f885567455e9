//! What a player may ask for.

use serde::{Deserialize, Serialize};

use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::enums::{Card, Element, Hand, Pace, Side};

/// One decision, or one supplied die. Points and distances may be any that the rules allow.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Places the next piece of scenery.
    PlaceScenery {
        /// Its centre.
        at: Point,
        /// Its long side runs north to south.
        #[serde(default)]
        turned: bool,
    },
    /// Places a component token against scenery.
    PlaceToken {
        /// Its centre.
        at: Point,
        /// By default, that of the side's first alchemist.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        element: Option<Element>,
    },
    /// Puts a model in its deployment zone.
    Deploy {
        /// The model.
        unit: String,
        /// The centre of its base.
        at: Point,
    },
    /// Picks the turn's first player.
    First {
        /// That player.
        side: Side,
    },
    /// Activates a model, and so its card; or one on guard again.
    Activate {
        /// The model.
        unit: String,
    },
    /// Has the target of a shot react. A `move` or an `attack` follows.
    React {
        /// That target.
        unit: String,
    },
    /// Moves by the shortest way. Out of a combat, it is a try at disengaging.
    Move {
        /// Where it ends.
        to: Point,
        /// By default it walks if that is enough, and else runs.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pace: Option<Pace>,
    },
    /// Walks into contact with an enemy.
    Engage {
        /// That enemy.
        target: String,
        /// Where it ends; by default, the nearest free place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
    },
    /// Charges an enemy in sight.
    Charge {
        /// That enemy.
        target: String,
        /// Where it ends; by default the nearest free place, and with none the charge fails.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
    },
    /// Opens a melee with an enemy in contact, or shoots one that is not.
    Attack {
        /// That enemy.
        target: String,
        /// For a shot, the model's weapon. It may be left out.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        weapon: Option<String>,
    },
    /// Chooses a melee card, in secret.
    Card {
        /// The card.
        card: Card,
    },
    /// Gets up after being knocked down.
    Stand {},
    /// Takes the components of a token.
    Harvest {
        /// Its id.
        token: String,
    },
    /// Gains a level of concentration.
    Concentrate {},
    /// Casts a formula.
    Cast {
        /// Its id.
        formula: String,
        /// The model that it is cast on.
        target: String,
    },
    /// Pushes a boulder straight away from the model.
    Push {
        /// Its id.
        boulder: String,
        /// How far.
        distance: Inches,
    },
    /// Charges a boulder, and pushes it.
    ChargeBoulder {
        /// Its id.
        boulder: String,
        /// Where the model ends, which sets the direction; by default, the nearest free place.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        to: Option<Point>,
        /// How far the boulder rolls.
        distance: Inches,
    },
    /// Moves a boulder that is against scenery to another place in contact with the model.
    Manoeuvre {
        /// Its id.
        boulder: String,
        /// Its new centre.
        to: Point,
    },
    /// Contests an enemy's push.
    Contest {
        /// A model that touches the boulder.
        unit: String,
        /// How far it pushes if it wins.
        distance: Inches,
    },
    /// Steps out of a boulder's path.
    Dodge {
        /// Which way.
        hand: Hand,
    },
    /// Tries to stop a boulder and send it back.
    Return {},
    /// Sends off a boulder that was stopped.
    Send {
        /// Where its centre should end.
        to: Point,
    },
    /// Asks the next sailor of the circuit for a ticket.
    Talk {},
    /// Pays an action point for a ticket that was refused.
    Pay {},
    /// Ends an activation, or drops a reaction.
    End {},
    /// Passes in place of activating a model, or declines what is offered.
    Pass {},
    /// Gives the die that is due; with supplied dice only.
    Roll {
        /// From 1 to 6. On the built-in dice, the number shown will do.
        face: u8,
    },
    /// Uses an ability, or lets the trigger that is offered fire.
    Use {
        /// Its id.
        ability: String,
        /// The model that it is used on.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        target: Option<String>,
        /// The point, in place of `target`.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        at: Option<Point>,
    },
}
