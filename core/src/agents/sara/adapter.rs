//! What a rule system tells SARA, and how it turns her orders into its own choices.
//!
//! It only measures and translates. Who acts, against whom, with what and where to are her own
//! decisions, in `clauses`.

use super::{Foe, Gait, Order, Soldier, Spot};
use crate::engine::{Rng, RuleSystem};

/// The kind of decision that is due.
pub enum Moment<C> {
    /// A unit is to be deployed (S2). There is one entry for each section of the zone: a choice
    /// that puts the unit there, or none if that section is full.
    Deploy(Vec<Option<C>>),
    /// A shooter of hers is to be put on the board, and this keeps it out of contact (S9).
    Place(C),
    /// One of these is to be drawn from the Army deck (S3), by the choice beside its number. The
    /// numbers only have to last through the `turn`, so they may stand for groups of figures.
    Draw {
        /// The deck is shuffled whenever this changes.
        turn: u32,
        /// Each has a number, a name and the choice that picks it.
        ready: Vec<(u16, String, C)>,
    },
    /// This figure is active and free to act. She draws a card whenever the figure or the turn
    /// changes, and after each `Draw`.
    Act {
        /// The turn.
        turn: u32,
        /// The figure's number.
        unit: u16,
    },
    /// Her text does not cover it (terrain, reactions, passing), so the script decides.
    Other,
}

/// One way to attack a target now.
pub struct Attack<C> {
    /// Its expected wounds, on any scale.
    pub strength: u32,
    /// The attack, after whatever must come first, such as turning round.
    pub choices: Vec<C>,
}

/// A rule system as SARA sees it. Its script implements this, and so can lend her its own sense of
/// the mission.
///
/// `unit` is always the figure of the last [`Moment::Act`], and `target` the id of a [`Foe`].
/// Lengths are in any one unit. A list of choices is played in order, over as many decisions as it
/// takes, and the rest is dropped as soon as one is illegal. An empty list means "impossible".
///
/// When a unit has run through its orders she repeats the last that is still possible, so to keep
/// something in hand, answer that it is impossible.
pub trait Field<S: RuleSystem> {
    /// Where a move can end.
    type Place: Copy;

    /// The kind of decision that is due. `rng` is for picking a place within a section.
    fn moment(&self, seen: S::Seen<'_>, rng: &mut Rng) -> Moment<S::Choice>;

    /// What players call a figure of either side, such as `l5`.
    fn name(&self, seen: S::Seen<'_>, figure: u16) -> String;

    /// The active figure. [`Role::of`](super::Role::of) works out its role (S1).
    fn soldier(&self, seen: S::Seen<'_>, unit: u16) -> Soldier;

    /// The enemies that it could see or get to, as they lie from it now.
    fn foes(&self, seen: S::Seen<'_>, unit: u16) -> Vec<Foe>;

    /// The blows (`melee`) or the shots that it can make at the target now, one for each weapon.
    fn attacks(
        &self,
        seen: S::Seen<'_>,
        unit: u16,
        target: u16,
        melee: bool,
    ) -> Vec<Attack<S::Choice>>;

    /// Where it could go at this gait. A few good places are enough where there is no end of them.
    /// To advance, list only those that are nearer the target than the unit is.
    fn spots(
        &self,
        seen: S::Seen<'_>,
        unit: u16,
        target: u16,
        gait: Gait,
    ) -> Vec<(Self::Place, Spot)>;

    /// The choices that take it to one of its `spots`.
    fn go(&self, seen: S::Seen<'_>, unit: u16, to: Self::Place, gait: Gait) -> Vec<S::Choice>;

    /// The choices for `Aim`, `Guard` or `Power`, in a game that has such a thing.
    fn special(&self, seen: S::Seen<'_>, unit: u16, order: Order, target: u16) -> Vec<S::Choice>;

    /// The next choice of the mission's work (S11), or none once it has no more to do. It is asked
    /// again at each decision.
    fn mission(&mut self, seen: S::Seen<'_>, unit: u16, rng: &mut Rng) -> Option<S::Choice>;

    /// The choices that end its activation, turned toward this enemy if facing matters (S8).
    fn rest(&self, seen: S::Seen<'_>, unit: u16, toward: Option<u16>) -> Vec<S::Choice>;
}
