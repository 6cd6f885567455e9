//! What a rule system supplies so that a program can learn to play it.

use super::RuleSystem;
use super::planes::{Planes, Spot};

/// How a game stands for one side, from what both sides see. It is for shaping rewards.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Counters {
    /// The enemy's fighters that are dead.
    pub kills: i32,
    /// The side's own.
    pub losses: i32,
    /// The wounds that the enemy's fighters have lost, those of the dead included.
    pub wounds: i32,
    /// The mean of how far each of the side's goals has got, from 0 to 1.
    pub progress: f32,
}

/// Ids that follow one another and belong together: a name, and how many they are.
pub(crate) type IdBlock = (String, u32);

/// Planes, counters and whole moves.
pub trait LearningModel: RuleSystem {
    /// Whether a move is made of several choices, a step each.
    #[doc(hidden)]
    const MOVES_BY_STEPS: bool = false;

    /// The width and the height of the board, in cells of a plane.
    #[doc(hidden)]
    fn board_size(scenario: &Self::Scenario) -> Spot;
    /// Draws all that is seen.
    #[doc(hidden)]
    fn draw_planes(seen: Self::Seen<'_>, planes: &mut Planes<'_>);
    /// How the game stands for a side.
    #[doc(hidden)]
    fn counters(seen: Self::Seen<'_>, side: Self::Side) -> Counters;
    /// Whether the first turn has begun, which is where a quick set-up stops.
    #[doc(hidden)]
    fn has_begun(seen: Self::Seen<'_>) -> bool;
    /// All the ids of choices, in order. Under any rules, a block of one name has one meaning.
    #[doc(hidden)]
    fn id_blocks(scenario: &Self::Scenario) -> Vec<IdBlock>;

    /// Whether a choice is one step of a move.
    #[doc(hidden)]
    fn is_step(_: Self::Choice) -> bool {
        false
    }
    /// The cells that the active figure's steps can lead to.
    #[doc(hidden)]
    fn destinations(_: Self::Seen<'_>) -> Vec<Spot> {
        Vec::new()
    }
    /// The whole move to one of those.
    #[doc(hidden)]
    fn move_to(_: Spot) -> Self::Action {
        unreachable!("no move has steps")
    }
}
