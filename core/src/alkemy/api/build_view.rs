//! From what is seen to a view.

use super::view::{
    ActiveView, AreaView, AttackView, BoulderView, FigureView, MarkerView, Phase, SailorView,
    SceneryView, SideView, SmokeView, TokenView, View,
};
use crate::abilities::firing::Cloud;
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::board::inches::{Inches, Point};
use crate::alkemy::data::definitions::NAME;
use crate::alkemy::data::enums::Side;
use crate::alkemy::data::scenario::Sailor;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::rules::sight::shape_of;
use crate::alkemy::state::frames::{Ending, Frame, automatic_frames, dice_frames};
use crate::alkemy::state::game_state::Stride;
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::text::Language;
use crate::engine::{Next, Outcome, Side as _};
use crate::goals::progress::{Clock, Standing};
use crate::goals::view::{GoalStatus, Wording};

impl Board<'_> {
    pub(crate) fn phase(self) -> Phase {
        match self.table.top() {
            Frame::Scenery { .. } => Phase::Scenery,
            Frame::Tokens { .. } => Phase::Tokens,
            Frame::Deploy { .. } => Phase::Deploy,
            Frame::Lead { .. } => Phase::First,
            Frame::Turn { .. } => Phase::Activation,
            Frame::Acting(_) => Phase::Action,
            Frame::Cards { .. } => Phase::Card,
            Frame::Reaction { declared: false, .. } => Phase::Reaction,
            Frame::Reaction { .. } => Phase::Reacting,
            Frame::Contest(_) => Phase::Contest,
            Frame::InPath { .. } => Phase::InPath,
            Frame::Send { .. } => Phase::Send,
            Frame::Bribe { .. } => Phase::Pay,
            Frame::Offer { .. } => Phase::Trigger,
            Frame::Over { .. } => Phase::Over,
            dice_frames!() => Phase::Roll,
            automatic_frames!() => unreachable!("it settles by itself"),
        }
    }

    /// The attacker, its target, and whether it charged.
    pub(crate) fn attack(self) -> Option<(Unit, Unit, bool)> {
        let top = self.table.top();
        if let Frame::Cards { attacker, defender, charge, .. } = top {
            return Some((attacker, defender, charge));
        }
        let Frame::Reaction { shooter, target, .. } = top else { return None };
        Some((shooter, target, false))
    }

    pub(crate) fn rolling_to(self, boulder: u8) -> Option<Point> {
        let (Frame::Contest(roll) | Frame::InPath { roll, .. }) = self.table.top() else {
            return None;
        };
        (roll.boulder == boulder).then(|| roll.from.step(roll.heading, roll.distance))
    }

    fn figure_view(self, unit: Unit, language: &Language) -> FigureView {
        let model = &self.scenario[unit];
        let figure = &self.table[unit];
        let roster = &self.scenario.abilities;
        FigureView {
            id: model.id.clone(),
            side: model.side,
            profile: model.profile_id.clone(),
            name: language.name(&model.profile.name),
            hero: model.profile.hero,
            card: model.card,
            at: figure.at,
            diameter: Inches(2 * self.scenario.radius),
            facing: (),
            wounds: figure.wounds_left(),
            max_wounds: figure.life,
            die: model.profile.colour(figure.wounds_taken),
            action_points: figure.points,
            activated: figure.activated,
            down: !figure.standing(),
            in_combat: self.in_combat(unit),
            can_move: figure.stride == Stride::Free,
            failed_charge: figure.stride == Stride::FailedCharge,
            concentration: figure.concentration,
            components: figure.components,
            ticket: figure.ticket,
            conditions: self.table.abilities.statuses(roster, unit),
            abilities: self.table.abilities.carried(roster, unit),
            uses: self.table.abilities.uses(roster, unit),
            ammo: self
                .ammo_left(unit)
                .map(|left| (model.profile.weapon.clone(), left))
                .into_iter()
                .collect(),
        }
    }

    fn side_view(self, side: Side) -> SideView {
        let scenario = self.scenario;
        let i = side.index();
        SideView {
            side,
            score: self.table.score[i],
            tickets: self.table.tickets[i],
            circuit: scenario.circuits[i].iter().map(|&s| scenario.id(Thing::Sailor(s))).collect(),
            zone: [scenario.zones[i].min, scenario.zones[i].max],
            reserves: self.reserves(side, None).map(|unit| scenario[unit].id.clone()).collect(),
        }
    }

    pub(super) fn standing(&self) -> Standing<'_> {
        let is_out_of_time =
            matches!(self.table.top(), Frame::Over { ending: Ending::TurnLimit, .. });
        Standing {
            goals: &self.scenario.goals,
            game: self.evaluator(),
            met: self.table.met,
            clock: Clock { turn_limit: *self.scenario.mission.turn_limit, is_out_of_time },
            book: None,
            absent: 0,
        }
    }

    fn goal_statuses(self, language: &Language) -> Vec<GoalStatus> {
        let words = Wording {
            language,
            name: &|unit| self.scenario.label(Thing::Model(unit)),
            away: "progress-inches-away",
            last_standing: [Ending::LastStanding.name(); 2],
        };
        let standing = self.standing();
        [standing.listed_statuses(&words), standing.ending_statuses(&words)].concat()
    }
}

impl Seen<'_> {
    pub(crate) fn view(self, next: Next<Side>, language: &Language) -> View {
        let board @ Board { scenario, table, .. } = self.board;
        let id = |unit: Unit| scenario[unit].id.clone();
        let options = &scenario.options;
        let outcome = next.outcome();
        let prompt = language.sentence(&outcome.map_or_else(|| board.prompt(), Outcome::prompt));
        let goes_on = outcome.is_none();
        let scenery =
            board.pieces().zip(&table.scenery).map(|((thing, shape), piece)| SceneryView {
                id: scenario.id(thing),
                corners: [shape.min, shape.max],
                height: piece.height,
            });
        let tokens =
            (0..).zip(&table.tokens).filter(|(_, t)| !t.harvested).map(|(i, t)| TokenView {
                id: scenario.id(Thing::Token(i)),
                at: t.at,
                diameter: Inches(*options.token),
                element: t.element,
            });
        let boulders = board.boulders().map(|(i, at)| BoulderView {
            id: scenario.id(Thing::Boulder(i)),
            at,
            diameter: Inches(*options.boulder),
            rolling_to: board.rolling_to(i),
        });
        let sailors = (0..).zip(&scenario.sailors).map(|(i, Sailor { id, base })| SailorView {
            id: id.clone(),
            at: base.min,
            diameter: Inches(*options.sailor),
            influence: board.influence(i),
        });
        let markers = scenario.markers().map(|(i, shape)| MarkerView {
            id: scenario.id(Thing::Marker(i)),
            at: shape.min,
            diameter: Inches(*options.marker),
            holder: board.holder(i),
        });
        let areas = scenario.goals.areas.iter().map(|(id, area)| AreaView {
            id: id.clone(),
            corners: [area.first, area.last].map(Point::of_place),
        });
        let smoke = |cloud: &Cloud| {
            let Shape { min: at, radius, .. } = shape_of(cloud);
            SmokeView { at, diameter: Inches(2 * radius), turns: cloud.turns }
        };
        View {
            system: NAME,
            viewer: self.viewer.name(),
            name: language.name(&scenario.mission.name),
            size: Inches(*scenario.mission.size),
            turn: table.turn.into(),
            turn_limit: *scenario.mission.turn_limit as u16,
            phase: if goes_on { board.phase() } else { Phase::Over },
            to_act: next.name(),
            prompt: prompt.text,
            prompt_key: prompt.key,
            prompt_arguments: prompt.arguments,
            active: table.activation().filter(|_| goes_on).map(|active| ActiveView {
                unit: id(active.unit),
                action_points: board.spare(active.unit),
            }),
            deciding: table.actor().filter(|_| goes_on).map(id),
            passed: table.passed,
            sides: Side::BOTH.map(|side| board.side_view(side)).into(),
            figures: board
                .units()
                .filter(|&u| table[u].on_table())
                .map(|u| board.figure_view(u, language))
                .collect(),
            scenery: scenery.collect(),
            tokens: tokens.collect(),
            boulders: boulders.collect(),
            sailors: sailors.collect(),
            boarding: scenario.boarding.map(|zone| [zone.min, zone.max]),
            boarding_control: board.boarding_control(),
            attack: board.attack().filter(|_| goes_on).map(|(unit, target, charge)| AttackView {
                unit: id(unit),
                target: id(target),
                charge,
                card: self.card,
            }),
            outcome,
            abilities: scenario.abilities.legend(language),
            smoke: table.abilities.clouds.iter().map(smoke).collect(),
            markers: markers.collect(),
            areas: areas.collect(),
            goals: board.goal_statuses(language),
        }
    }
}
