//! Questions about what could be done. None rolls a die, changes the game or depends on a secret.

use std::borrow::Cow;
use std::fmt::{Debug, Display};

use serde::Serialize;

use super::enumeration;
use super::game::{game_over, vet};
use super::odds::{Odds, OddsModel};
use super::text::{Language, Phrase, Text};
use super::{Error, Game, Next, Result, Rng, Viewer, json};

/// What a rule system supplies for previews.
pub trait PreviewModel: OddsModel {
    /// A cell, or a point.
    type Place: Debug + PartialEq + Serialize;
    /// One of the things that a figure sees.
    type Visible: Debug + PartialEq + Serialize;

    /// Whether this viewer knows enough to judge the choices of the side to act.
    #[doc(hidden)]
    fn may_ask(seen: Self::Seen<'_>) -> bool;
    /// Whether an action only moves, turns or aims a figure.
    #[doc(hidden)]
    fn is_preparation(action: &Self::Action) -> bool;
    /// Carries out a checked choice of such an action, and nothing that would come of it.
    #[doc(hidden)]
    fn imagine(scenario: &Self::Scenario, state: &mut Self::State, choice: Self::Choice);
    /// Where the active figure can go, with the way there.
    #[doc(hidden)]
    fn routes(seen: Self::Seen<'_>) -> Vec<Route<Self::Reach, Self::Place>>;
    /// The same for a checked action, if it is a move to a place.
    #[doc(hidden)]
    fn route_of(
        seen: Self::Seen<'_>,
        action: &Self::Action,
    ) -> Option<Route<Self::Reach, Self::Place>>;
    /// What a figure sees.
    #[doc(hidden)]
    fn visible(seen: Self::Seen<'_>, unit: &str) -> Result<Vec<Self::Visible>>;
    /// A label that says more than the action's fields can.
    #[doc(hidden)]
    fn label(_: Self::Seen<'_>, _: &Self::Action) -> Option<Phrase> {
        None
    }
    /// The cells of the zone that a checked choice puts a marker in.
    #[doc(hidden)]
    fn zone_of(_: Self::Seen<'_>, _: Self::Choice) -> Vec<Self::Place> {
        Vec::new()
    }
}

/// A place that the active figure can reach, and the way that a `move` there takes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Reach"))]
#[non_exhaustive]
pub struct Route<R, P> {
    /// The place, and its cost.
    #[serde(flatten)]
    pub reach: R,
    /// The steps or the turns of the way, without its start.
    pub path: Vec<P>,
    /// The risks that are known to lie on it, in order.
    pub hazards: Vec<Hazard<P>>,
}

/// A known risk of a way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hazard<P> {
    /// Where on the way it is met.
    pub at: P,
    /// `mine`, `terrain`, `unexplored`, `markers`, `overwatch` or `free_attack`.
    pub kind: &'static str,
    /// Where the object or the figure is that it comes from, if that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<P>,
}

/// An action in words, for a button.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Description<R, P> {
    /// Its label.
    #[serde(flatten)]
    pub text: Text,
    /// For a legal action that puts a marker in a zone, the cells of that zone.
    pub cells: Vec<P>,
    /// For a legal move to a place, its way and its cost.
    pub route: Option<Route<R, P>>,
}

/// A game as one viewer knows it, or as it would be after a move.
pub struct Preview<'a, S: PreviewModel> {
    game: &'a Game<S>,
    state: Cow<'a, S::State>,
    viewer: Viewer<S::Side>,
}

impl<S: PreviewModel> Game<S> {
    /// For questions that are answered from what `viewer` knows.
    pub fn preview(&self, viewer: impl Into<Viewer<S::Side>>) -> Preview<'_, S> {
        Preview { game: self, state: Cow::Borrowed(&self.state), viewer: viewer.into() }
    }
}

impl<S: PreviewModel> Preview<'_, S> {
    /// As if a `move`, `step`, `face`, `aim` or `engage` were made and paid for, and nothing came of it.
    pub fn after(self, action: &S::Action) -> Result<Self> {
        if !S::is_preparation(action) {
            return Err(Error::argument(
                "bad_value",
                "after: expected a move, or else a step, a face, an aim or an engage",
            ));
        }
        let scenario = self.game.scenario();
        let plan = self.plan(action)?;
        // The rules are run on a sample, which has no true secret for them to stumble on.
        let mut state = S::sample(self.seen(), &mut Rng::new(0));
        for choice in plan {
            if S::check(S::seen(scenario, &state, self.viewer), choice).is_err() {
                break;
            }
            S::imagine(scenario, &mut state, choice);
        }
        Ok(Self { state: Cow::Owned(state), ..self })
    }

    /// Where the active figure can go, with the way there and its hazards.
    pub fn reachable(&self) -> Vec<Route<S::Reach, S::Place>> {
        if self.is_over() { Vec::new() } else { S::routes(self.seen()) }
    }

    /// The exact odds of a legal action.
    pub fn odds(&self, action: &S::Action) -> Result<Odds> {
        match self.game.to_act() {
            Next::Side(_) => self.may_ask()?,
            Next::Roll(_) => {
                return Err(Error::refused("roll_due", Phrase::new("refused-roll-due")));
            }
            Next::Over(_) => return Err(game_over()),
        }
        enumeration::odds_of_action::<S>(self.game.scenario(), self.seen(), action)
    }

    /// On a grid, the cells in a figure's arc and sight. Without one, the ids of the figures that it sees.
    pub fn visible(&self, unit: impl Display) -> Result<Vec<S::Visible>> {
        S::visible(self.seen(), &unit.to_string())
    }

    /// As [`Game::sight`].
    pub fn sight(&self, unit: impl Display, target: impl Display) -> Result<Option<S::Cover>> {
        S::sight(self.seen(), &unit.to_string(), &target.to_string())
    }

    /// The refusal that [`Game::apply`] would give, if any.
    pub fn check(&self, action: &S::Action) -> Result<()> {
        self.plan(action).map(drop)
    }

    /// An action in words, whether or not it is legal.
    pub fn describe(
        &self,
        action: &S::Action,
        language: &Language,
    ) -> Description<S::Reach, S::Place> {
        let fields = json::write(action);
        let usual = || self.game.with_namer(&|namer| namer.phrase("do", &fields));
        let text = language.sentence(&S::label(self.seen(), action).unwrap_or_else(usual));
        // Only these need the check, which is slow for each of hundreds of placings.
        let has_place = fields.get("tile").is_some() || S::is_preparation(action);
        let plan = if has_place { self.plan(action).unwrap_or_default() } else { Vec::new() };
        let cells = plan.first().map(|&choice| S::zone_of(self.seen(), choice));
        let route = plan.first().and_then(|_| S::route_of(self.seen(), action));
        Description { text, cells: cells.unwrap_or_default(), route }
    }

    pub(crate) fn seen(&self) -> S::Seen<'_> {
        S::seen(self.game.scenario(), &self.state, self.viewer)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn may_ask(&self) -> Result<()> {
        if self.is_over() || S::may_ask(self.seen()) {
            return Ok(());
        }
        Err(Error::refused("hidden", Phrase::new("refused-hidden")))
    }

    fn plan(&self, action: &S::Action) -> Result<Vec<S::Choice>> {
        self.may_ask()?;
        vet::<S>(self.seen(), self.game.to_act(), action)
    }
}
