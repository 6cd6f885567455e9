//! What a viewer knows, as plain data.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::abilities::view::AbilityView;
use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::enums::{Card, Colour, Element, Pace, Side};
use crate::engine::Outcome;
use crate::engine::patch::{Patch, patch_of};
use crate::engine::text::language::{Arguments, Text};
use crate::goals::view::GoalStatus;

/// All that one viewer may know. It prints as a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct View {
    /// Always `alkemy`.
    pub system: &'static str,
    /// Whose knowledge it is.
    pub viewer: &'static str,
    /// The name of the scenario.
    pub name: String,
    /// The side of the square table.
    pub size: Inches,
    /// From 1; 0 during the set-up.
    pub turn: u16,
    /// The last turn.
    pub turn_limit: u16,
    /// What kind of thing happens next.
    pub phase: Phase,
    /// A side, `dice`, or none at the end.
    pub to_act: Option<&'static str>,
    /// What is to be done, in words.
    pub prompt: String,
    /// The model whose activation it is.
    pub active: Option<ActiveView>,
    /// The model that the present decision is about.
    pub deciding: Option<String>,
    /// The last word was a pass, so another ends the turn.
    pub passed: bool,
    /// South, then north.
    pub sides: Vec<SideView>,
    /// The models on the table.
    pub figures: Vec<FigureView>,
    /// The scenery.
    pub scenery: Vec<SceneryView>,
    /// The tokens that are not yet harvested.
    pub tokens: Vec<TokenView>,
    /// The boulders in play.
    pub boulders: Vec<BoulderView>,
    /// The sailors.
    pub sailors: Vec<SailorView>,
    /// The north-west and south-east corners of the boarding zone.
    pub boarding: Option<[Point; 2]>,
    /// Who controls it.
    pub boarding_control: Option<Side>,
    /// The melee or shot that waits for a decision.
    pub attack: Option<AttackView>,
    /// How it ended.
    pub outcome: Option<Outcome<Side>>,
    /// The abilities that this game has, with their names and texts.
    pub abilities: Vec<AbilityView>,
    /// The smoke on the table.
    pub smoke: Vec<SmokeView>,
    /// The markers.
    pub markers: Vec<MarkerView>,
    /// The mission's named rectangles.
    pub areas: Vec<AreaView>,
    /// Every way to win or to score: the mission's `goals` in their order, and then the others.
    pub goals: Vec<GoalStatus>,
    /// The key of `prompt` in the catalogues.
    pub prompt_key: String,
    /// What fills its blanks.
    pub prompt_arguments: Arguments,
}

impl View {
    pub(crate) fn changes(&self, after: &Self) -> Patch {
        patch_of!(self, after;
            parts: system, viewer, name, size, turn, turn_limit, phase, to_act, prompt, prompt_key,
                prompt_arguments, active, deciding, passed, sides, scenery, tokens, boulders, sailors,
                boarding, boarding_control, attack, outcome, abilities, smoke, markers, areas;
            lists: figures, goals
        )
    }

    pub(crate) fn prompt_text(&self) -> Text {
        let arguments = self.prompt_arguments.clone();
        Text { text: self.prompt.clone(), key: self.prompt_key.clone(), arguments }
    }
}

/// A marker, which abilities take and goals count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MarkerView {
    /// Such as `marker1`.
    pub id: String,
    /// Its centre.
    pub at: Point,
    /// Of its base.
    pub diameter: Inches,
    /// Who holds it; none if it is neutral.
    pub holder: Option<Side>,
}

/// A named rectangle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AreaView {
    /// Its id.
    pub id: String,
    /// Its north-west and south-east corners.
    pub corners: [Point; 2],
}

/// What kind of thing a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// The placing of a piece of scenery.
    Scenery,
    /// The placing of a token.
    Tokens,
    /// The placing of a model.
    Deploy,
    /// The choice of the first player.
    First,
    /// The choice of a model to activate.
    Activation,
    /// The next action of the active model.
    Action,
    /// The choice of a melee card.
    Card,
    /// The choice of a shot's target to react or pass.
    Reaction,
    /// Its walk or its shot.
    Reacting,
    /// The choice to contest a push.
    Contest,
    /// The choice of a model in a boulder's path.
    InPath,
    /// The sending of a boulder that was stopped.
    Send,
    /// The choice to pay for a ticket.
    Pay,
    /// Nothing.
    Over,
    /// A die.
    Roll,
    /// The choice to let an optional trigger fire.
    Trigger,
}

/// What the acting model has left.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ActiveView {
    /// The model.
    pub unit: String,
    /// Those that it may spend in this activation.
    pub action_points: u8,
}

/// One player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SideView {
    /// Which.
    pub side: Side,
    /// Its victory points.
    pub score: u8,
    /// How many sailors of its circuit have given a ticket.
    pub tickets: u8,
    /// The sailors that it visits, in order.
    pub circuit: Vec<String>,
    /// The north-west and south-east corners of its deployment zone.
    pub zone: [Point; 2],
    /// The models that it has yet to deploy.
    pub reserves: Vec<String>,
}

/// A model on the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FigureView {
    /// Such as `s1`.
    pub id: String,
    /// Its side.
    pub side: Side,
    /// The id of its profile.
    pub profile: String,
    /// The name of its profile.
    pub name: String,
    /// It is its band's hero.
    pub hero: bool,
    /// Models with the same number share a card.
    pub card: u8,
    /// The centre of its base.
    pub at: Point,
    /// Always null: a model sees all round.
    #[doc(hidden)]
    pub facing: (),
    /// Of its base.
    pub diameter: Inches,
    /// The wounds that it has left: the empty boxes of its life track.
    pub wounds: u8,
    /// The wounds that it has when whole.
    pub max_wounds: u8,
    /// The dice that it throws.
    pub die: Colour,
    /// What it has left this turn.
    pub action_points: u8,
    /// It has been activated this turn.
    pub activated: bool,
    /// It is knocked down.
    pub down: bool,
    /// It touches an enemy.
    pub in_combat: bool,
    /// It has not run or charged this turn.
    pub can_move: bool,
    /// It has failed a charge this turn.
    pub failed_charge: bool,
    /// Its level.
    pub concentration: u8,
    /// Its air, earth, fire and water.
    pub components: [u8; 4],
    /// It holds a ticket.
    pub ticket: bool,
    /// The ids of its statuses.
    pub conditions: Vec<&'static str>,
    /// The ids of the abilities that it carries.
    pub abilities: Vec<&'static str>,
    /// What is left of each ability that has `uses`.
    pub uses: BTreeMap<&'static str, u8>,
    /// What is left for its weapon, if that has `ammo`.
    pub ammo: BTreeMap<String, u8>,
}

/// A disc of smoke, which blocks sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SmokeView {
    /// Its centre.
    pub at: Point,
    /// Its width.
    pub diameter: Inches,
    /// The ends of a turn that it has left.
    pub turns: u8,
}

/// A piece of scenery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SceneryView {
    /// Such as `scenery1`.
    pub id: String,
    /// Its north-west and south-east corners.
    pub corners: [Point; 2],
    /// On the scale of models' sizes.
    pub height: u8,
}

/// A component token.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TokenView {
    /// Such as `token1`.
    pub id: String,
    /// Its centre.
    pub at: Point,
    /// Its width.
    pub diameter: Inches,
    /// What it yields.
    pub element: Element,
}

/// A boulder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BoulderView {
    /// Such as `boulder1`.
    pub id: String,
    /// Its centre.
    pub at: Point,
    /// Its width.
    pub diameter: Inches,
    /// Where it was called to, while someone decides what to do about it.
    pub rolling_to: Option<Point>,
}

/// A sailor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SailorView {
    /// Such as `a1`.
    pub id: String,
    /// The centre of his base.
    pub at: Point,
    /// Of his base.
    pub diameter: Inches,
    /// Who influences him.
    pub influence: Option<Side>,
}

/// A melee whose cards are being chosen, or a shot whose target may react.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AttackView {
    /// The attacker.
    pub unit: String,
    /// Its target.
    pub target: String,
    /// The attacker has charged.
    pub charge: bool,
    /// The attacker's face-down card, for its own side and the referee.
    pub card: Option<Card>,
}

/// A move of the menu.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reach {
    /// Where it ends.
    pub at: Point,
    /// How it gets there.
    pub pace: Pace,
    /// In action points.
    pub cost: u8,
    /// The length of the way.
    pub distance: Inches,
}
