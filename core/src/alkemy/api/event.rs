//! What happens in a game.

use serde::Serialize;

use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::enums::{Card, Element, Side, Symbol, enums};
use crate::engine::Roll;

enums! {
    /// The kind of a move.
    #[non_exhaustive]
    pub enum Gait {
        /// A walk, an engagement or a failed charge.
        Walk,
        /// A run.
        Run,
        /// A charge at a model or a boulder.
        Charge,
        /// A step out of a boulder's path.
        Dodge,
        /// The push of an ability.
        Pushed,
    }

    /// The rule by which a boulder is pushed.
    #[non_exhaustive]
    pub enum Push {
        /// By a model that touched it.
        Contact,
        /// At the end of a charge.
        Charge,
        /// By the winner of a contest.
        Contest,
        /// By a model that stopped it.
        Return,
    }

    /// What points are scored for.
    #[non_exhaustive]
    pub enum Award {
        /// Boulders in the enemy's half.
        BoulderInHalf,
        /// Boulders in the enemy's deployment zone.
        BoulderInZone,
        /// Influencing more sailors.
        MostSailors,
        /// Influencing the key sailor early on.
        KeySailor,
        /// Controlling the boarding zone.
        Boarding,
        /// Every ticket, and a holder on the boarding zone.
        Tickets,
        /// The effect of an ability.
        Ability,
        /// A goal of the mission's list.
        Goal,
    }
}

/// Something that happened. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// One die.
    #[non_exhaustive]
    Rolled {
        /// What it was for. Its `need` is what the two kept dice must add up to.
        #[serde(flatten)]
        roll: Roll,
        /// Which face came up, from 1.
        face: u8,
        /// The number on that face.
        number: i32,
        /// The symbol on that face.
        symbol: Symbol,
    },
    /// The result of a test against a difficulty.
    #[non_exhaustive]
    Tested {
        /// As for its dice.
        purpose: &'static str,
        /// The model.
        unit: String,
        /// Its best two dice and its statistic.
        total: i32,
        /// What it had to reach.
        difficulty: i32,
        /// Whether the total reached it.
        passed: bool,
    },
    /// The result of an opposed test.
    #[non_exhaustive]
    Opposed {
        /// As for its dice.
        purpose: &'static str,
        /// The model that threw first.
        unit: String,
        /// Its total.
        total: i32,
        /// The other model.
        rival: String,
        /// Its total.
        rival_total: i32,
        /// None for a tie, which is thrown again.
        winner: Option<String>,
    },
    /// A piece of scenery was placed.
    #[non_exhaustive]
    SceneryPlaced {
        /// Who placed it.
        side: Side,
        /// Its id.
        scenery: String,
        /// Its centre.
        at: Point,
        /// Its long side runs north to south.
        turned: bool,
        /// Its height, on the scale of models' sizes.
        height: u8,
    },
    /// A component token was placed.
    #[non_exhaustive]
    TokenPlaced {
        /// Who placed it.
        side: Side,
        /// Its id.
        token: String,
        /// Its centre.
        at: Point,
        /// What it yields.
        element: Element,
    },
    /// A model was deployed.
    #[non_exhaustive]
    Placed {
        /// The model.
        unit: String,
        /// Where.
        at: Point,
    },
    /// A turn began, and action points were refilled.
    #[non_exhaustive]
    TurnBegan {
        /// From 1.
        turn: u16,
    },
    /// The turn's first player was picked.
    #[non_exhaustive]
    Initiative {
        /// That player.
        side: Side,
    },
    /// A model was activated.
    #[non_exhaustive]
    Activated {
        /// The model.
        unit: String,
        /// It had acted already, and has one action point to spend.
        again: bool,
    },
    /// An activation ended.
    #[non_exhaustive]
    Ended {
        /// The model.
        unit: String,
    },
    /// A side passed, or declined what was offered.
    #[non_exhaustive]
    Passed {
        /// That side.
        side: Side,
    },
    /// The target of a shot reacts.
    #[non_exhaustive]
    Reacted {
        /// The model.
        unit: String,
    },
    /// A model moved.
    #[non_exhaustive]
    Moved {
        /// The model.
        unit: String,
        /// How.
        gait: Gait,
        /// Where it started.
        from: Point,
        /// Where it ended.
        to: Point,
        /// Both of those, and every turn between.
        path: Vec<Point>,
    },
    /// A charge fell short.
    #[non_exhaustive]
    ChargeFailed {
        /// The model.
        unit: String,
        /// Its target.
        target: String,
    },
    /// A melee was opened, or a shot declared.
    #[non_exhaustive]
    Attacked {
        /// The attacker.
        unit: String,
        /// Its target.
        target: String,
        /// None in melee.
        weapon: Option<String>,
    },
    /// A model strikes an enemy that failed to disengage.
    #[non_exhaustive]
    FreeAttack {
        /// The striker.
        unit: String,
        /// That enemy.
        target: String,
    },
    /// The attacker laid a card face down.
    #[non_exhaustive]
    CardChosen {
        /// The attacker.
        unit: String,
        /// Told to its own side only.
        card: Option<Card>,
    },
    /// Both melee cards were turned up, and paid for.
    #[non_exhaustive]
    CardsShown {
        /// The attacker.
        unit: String,
        /// Its card.
        card: Card,
        /// The defender.
        target: String,
        /// Its card.
        target_card: Card,
    },
    /// A reaction made a shot impossible.
    #[non_exhaustive]
    ShotLost {
        /// The shooter.
        unit: String,
        /// Its target.
        target: String,
    },
    /// A model was hit.
    #[non_exhaustive]
    Wounded {
        /// The model.
        unit: String,
        /// Who hit it.
        by: String,
        /// The wounds that the hit deals.
        damage: u8,
        /// The wounds that it has left.
        wounds: u8,
    },
    /// A model was taken off the table.
    #[non_exhaustive]
    Killed {
        /// The model.
        unit: String,
        /// Where it fell.
        at: Point,
        /// Who killed it.
        by: String,
        /// The id of the weapon, formula or ability, or `melee`.
        cause: String,
    },
    /// A model was knocked down.
    #[non_exhaustive]
    KnockedDown {
        /// The model.
        unit: String,
    },
    /// A model got up.
    #[non_exhaustive]
    StoodUp {
        /// The model.
        unit: String,
    },
    /// An alchemist took a token.
    #[non_exhaustive]
    Harvested {
        /// The alchemist.
        unit: String,
        /// Its id.
        token: String,
        /// What it gave.
        element: Element,
        /// How many.
        components: u8,
    },
    /// An alchemist gained a level of concentration.
    #[non_exhaustive]
    Concentrated {
        /// The alchemist.
        unit: String,
        /// The new level.
        level: u8,
    },
    /// A formula was cast.
    #[non_exhaustive]
    Cast {
        /// The alchemist.
        unit: String,
        /// Its id.
        formula: String,
        /// The model that it was cast on.
        target: String,
    },
    /// A model got wounds back.
    #[non_exhaustive]
    Healed {
        /// The model.
        unit: String,
        /// The wounds that it has now.
        wounds: u8,
    },
    /// A model called a push.
    #[non_exhaustive]
    Pushed {
        /// The model.
        unit: String,
        /// Its id.
        boulder: String,
        /// By which rule.
        how: Push,
        /// How far.
        distance: Inches,
    },
    /// A boulder rolled, to its end or as far as a model in its path.
    #[non_exhaustive]
    BoulderRolled {
        /// Its id.
        boulder: String,
        /// Where it was.
        from: Point,
        /// Where it is.
        to: Point,
        /// The id of what it met, or `edge`.
        meets: Option<String>,
    },
    /// A boulder was struck by the other.
    #[non_exhaustive]
    BoulderStruck {
        /// Its id.
        boulder: String,
        /// How far it is sent.
        distance: Inches,
    },
    /// A boulder was moved off scenery.
    #[non_exhaustive]
    Manoeuvred {
        /// Who moved it.
        unit: String,
        /// Its id.
        boulder: String,
        /// Where it is.
        to: Point,
    },
    /// A boulder that scored in a deployment zone left play.
    #[non_exhaustive]
    BoulderRemoved {
        /// Its id.
        boulder: String,
    },
    /// A model got a ticket.
    #[non_exhaustive]
    TicketWon {
        /// The model.
        unit: String,
        /// Who gave it.
        sailor: String,
        /// The test had failed, and it paid an action point.
        paid: bool,
        /// How many its side now has.
        tickets: u8,
    },
    /// A marker changes hands.
    #[non_exhaustive]
    MarkerChanged {
        /// The model that did it.
        unit: String,
        /// Such as `marker1`.
        marker: String,
        /// Who holds it now; none if it is neutral.
        holder: Option<Side>,
    },
    /// A goal of the mission's list counts. Its points, or the end of the game, come next.
    #[non_exhaustive]
    GoalMet {
        /// Whose it is.
        side: Side,
        /// Its place in the list, from 0.
        goal: u8,
        /// Its name, or else its kind.
        name: &'static str,
    },
    /// A side scored.
    #[non_exhaustive]
    Scored {
        /// That side.
        side: Side,
        /// For what.
        award: Award,
        /// How many points.
        points: i32,
        /// Its score, within the mission's cap.
        total: u8,
    },
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// None for a draw.
        winner: Option<Side>,
        /// As in its outcome.
        reason: &'static str,
    },
    /// A model uses an action.
    #[non_exhaustive]
    Used {
        /// The model.
        unit: String,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
        /// The model that it is used on.
        target: Option<String>,
        /// The place that it is used at.
        at: Option<Point>,
    },
    /// A trigger fires.
    #[non_exhaustive]
    Triggered {
        /// Its bearer.
        unit: String,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
    },
    /// A model is given a status.
    #[non_exhaustive]
    Gained {
        /// The model.
        unit: String,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
        /// The ends of a turn that it lasts through, if they are counted.
        turns: Option<u8>,
    },
    /// A model's status ends, or an ability is taken from it.
    #[non_exhaustive]
    Lost {
        /// The model.
        unit: String,
        /// The ability's id.
        ability: &'static str,
        /// Its name.
        name: &'static str,
    },
    /// An ability gives a model more action points, or fewer.
    #[non_exhaustive]
    ActionsChanged {
        /// The model.
        unit: String,
        /// How many; below 0 for a loss.
        change: i32,
    },
    /// Smoke is laid.
    #[non_exhaustive]
    SmokeLaid {
        /// Its centre.
        at: Point,
        /// How many inches from there it reaches; half of one for 0.
        radius: u8,
        /// The ends of a turn that it lasts through.
        turns: u8,
    },
    /// Smoke is gone.
    #[non_exhaustive]
    SmokeCleared {
        /// Its centre.
        at: Point,
    },
}
