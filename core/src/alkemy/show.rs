//! What is seen, as a view, as text and as bytes.

use std::fmt::{self, Display};

use super::action::Order;
use super::board::{Board, Seen, Thing};
use super::book::{MAX_BAND, MAX_BOULDERS, MAX_MODELS, MAX_SAILORS, MAX_SCENERY, MAX_TOKENS};
use super::data::Side;
use super::inches::{INCH, Inches, Point};
use super::state::{Frame, Stride, Unit};
use super::view::{
    AttackView, BoulderView, FigureView, Reach, SailorView, SceneryView, SideView, TokenView, View,
};
use crate::engine::{Next, Outcome, Side as _, Viewer};

const PHASES: [&str; 15] = [
    "scenery", "tokens", "deploy", "first", "activate", "act", "card", "react", "reaction",
    "contest", "in_path", "send", "pay", "over", "roll",
];

pub(crate) const OBSERVATION_LEN: usize =
    16 + 16 * MAX_MODELS + 4 * (MAX_SCENERY + MAX_SAILORS) + 3 * MAX_TOKENS + 5 * MAX_BOULDERS;

impl Board<'_> {
    fn phase(self) -> usize {
        match self.table.top() {
            Frame::Scenery { .. } => 0,
            Frame::Tokens { .. } => 1,
            Frame::Deploy { .. } => 2,
            Frame::Lead { .. } => 3,
            Frame::Word { .. } => 4,
            Frame::Acting(_) => 5,
            Frame::Cards { .. } => 6,
            Frame::Reaction { declared, .. } => 7 + usize::from(declared),
            Frame::Contest(_) => 9,
            Frame::InPath { .. } => 10,
            Frame::Send { .. } => 11,
            Frame::Bribe { .. } => 12,
            Frame::Over { .. } => 13,
            _ => 14,
        }
    }

    /// The attacker, its target, and whether it charged.
    fn attack(self) -> Option<(Unit, Unit, bool)> {
        match self.table.top() {
            Frame::Cards { attacker, defender, charge, .. } => Some((attacker, defender, charge)),
            Frame::Reaction { shooter, target, .. } => Some((shooter, target, false)),
            _ => None,
        }
    }

    fn rolling_to(self, boulder: u8) -> Option<Point> {
        let (Frame::Contest(roll) | Frame::InPath { roll, .. }) = self.table.top() else {
            return None;
        };
        (roll.boulder == boulder).then(|| roll.from.step(roll.heading, roll.distance))
    }

    fn figure_view(self, unit: Unit) -> FigureView {
        let (model, figure) = (&self.scenario[unit], &self.table[unit]);
        FigureView {
            id: model.id.clone(),
            side: model.side,
            profile: model.profile_id.clone(),
            name: model.profile.name.clone(),
            hero: model.profile.hero,
            card: model.card,
            at: figure.at,
            diameter: Inches(2 * self.scenario.radius),
            wounds: figure.wounds,
            life: model.profile.life(),
            die: model.profile.colour(figure.wounds),
            action_points: figure.points,
            activated: figure.activated,
            down: !figure.standing(),
            in_combat: self.in_combat(unit),
            can_move: figure.stride == Stride::Free,
            failed_charge: figure.stride == Stride::FailedCharge,
            concentration: figure.concentration,
            components: figure.components,
            ticket: figure.ticket,
        }
    }

    fn side_view(self, side: Side) -> SideView {
        let (scenario, i) = (self.scenario, side.index());
        SideView {
            side,
            score: self.table.score[i],
            tickets: self.table.tickets[i],
            circuit: scenario.circuits[i].iter().map(|&s| scenario.id(Thing::Sailor(s))).collect(),
            zone: [scenario.zones[i].min, scenario.zones[i].max],
            reserves: self.reserves(side, None).map(|unit| scenario[unit].id.clone()).collect(),
        }
    }

    /// The moves of the menu.
    pub(crate) fn reachable(self) -> Vec<Reach> {
        let mut reach = Vec::new();
        let Some(unit) = self.table.actor() else { return reach };
        self.menu(&mut |choice| {
            if let Order::Move { to, pace } = choice.order
                && let Ok(route) = self.route(unit, to, self.range(unit, pace))
            {
                reach.push(Reach {
                    to,
                    pace,
                    cost: self.cost(pace),
                    distance: Inches(route.length),
                });
            }
        });
        reach
    }
}

impl Seen<'_> {
    pub(crate) fn view(self) -> View {
        let board @ Board { scenario, table } = self.board;
        let (id, options) = (|unit: Unit| scenario[unit].id.clone(), &scenario.options);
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
        let sailors = (0..).zip(&scenario.sailors).map(|(i, (id, base))| SailorView {
            id: id.clone(),
            at: base.min,
            diameter: Inches(*options.sailor),
            influence: board.influence(i),
        });
        View {
            system: "alkemy",
            viewer: self.viewer.name(),
            name: scenario.mission.name.clone(),
            size: Inches(*scenario.mission.size),
            turn: table.turn,
            turns: *scenario.mission.turns as u8,
            phase: PHASES[board.phase()],
            to_act: table.next().name(),
            active: table.activation().map(|activation| id(activation.unit)),
            deciding: table.actor().map(id),
            passed: table.passed,
            sides: Side::BOTH.map(|side| board.side_view(side)).into(),
            figures: board
                .units()
                .filter(|&u| table[u].on_table())
                .map(|u| board.figure_view(u))
                .collect(),
            scenery: scenery.collect(),
            tokens: tokens.collect(),
            boulders: boulders.collect(),
            sailors: sailors.collect(),
            boarding: scenario.boarding.map(|zone| [zone.min, zone.max]),
            boarding_control: board.boarding_control(),
            attack: board.attack().map(|(unit, target, charge)| AttackView {
                unit: id(unit),
                target: id(target),
                charge,
                card: self.card,
            }),
            outcome: match table.next() {
                Next::Over(outcome) => Some(outcome),
                _ => None,
            },
        }
    }

    /// The layout is in `docs/alkemy.md`.
    pub(crate) fn observe(self, out: &mut [u8]) {
        let board @ Board { scenario, table } = self.board;
        let scale =
            |p: Point| [p.x, p.y].map(|v| (v * 255 / scenario.area.max.x).clamp(0, 255) as u8);
        let side = |side: Option<Side>| side.map_or(0, |side| 1 + side as u8);
        let slot = |unit: Unit| table[unit].side.index() * MAX_BAND + board.rank(unit);
        let named = |unit: Option<Unit>| unit.map_or(0, |unit| 1 + slot(unit) as u8);
        let mut put = |at: usize, bytes: &[u8]| out[at..at + bytes.len()].copy_from_slice(bytes);
        let viewer = if let Viewer::Side(own) = self.viewer { Some(own) } else { None };
        let to_act = if let Next::Side(next) = table.next() { Some(next) } else { None };
        put(0, &[side(viewer), side(to_act), board.phase() as u8, table.turn, table.passed.into()]);
        put(5, &[table.score[0], table.score[1], table.tickets[0], table.tickets[1]]);
        put(9, &[named(table.actor()), table.actor().map_or(0, |unit| board.spare(unit))]);
        if let Some((unit, target, charge)) = board.attack() {
            let card = self.card.map_or(0, |card| 1 + card as u8);
            put(11, &[named(Some(unit)), named(Some(target)), charge.into(), card]);
        }
        put(15, &[side(board.boarding_control())]);
        for unit in board.units().filter(|&unit| table[unit].on_table()) {
            let (f, profile, at) = (&table[unit], &scenario[unit].profile, 16 + 16 * slot(unit));
            let [x, y] = scale(f.at);
            put(
                at,
                &[f.status as u8, x, y, f.wounds, profile.life(), f.points, f.activated.into()],
            );
            put(at + 7, &[f.stride as u8, board.in_combat(unit).into(), f.ticket.into()]);
            put(at + 10, &[f.concentration, *profile.combat as u8]);
            put(at + 12, &f.components);
        }
        let mut start = 16 + 16 * MAX_MODELS;
        for (i, piece) in table.scenery.iter().enumerate() {
            let [x, y] = scale(piece.at);
            put(start + 4 * i, &[piece.height, x, y, piece.turned.into()]);
        }
        start += 4 * MAX_SCENERY;
        for (i, (_, base)) in scenario.sailors.iter().enumerate() {
            let [x, y] = scale(base.min);
            put(start + 4 * i, &[1, x, y, side(board.influence(i as u8))]);
        }
        start += 4 * MAX_SAILORS;
        for (i, token) in table.tokens.iter().enumerate().filter(|(_, token)| !token.harvested) {
            let [x, y] = scale(token.at);
            put(start + 3 * i, &[1 + token.element as u8, x, y]);
        }
        start += 3 * MAX_TOKENS;
        for (i, at) in board.boulders() {
            let ([x, y], [to_x, to_y]) = (scale(at), scale(board.rolling_to(i).unwrap_or(at)));
            put(start + 5 * usize::from(i), &[1, x, y, to_x, to_y]);
        }
    }
}

impl View {
    /// What the text board shows in one square inch.
    fn square(&self, x: i32, y: i32) -> &str {
        let here = |at: Point| (at.x / INCH, at.y / INCH) == (x, y);
        let (east, south) = (x * INCH + INCH / 2, y * INCH + INCH / 2);
        let under = |[min, max]: [Point; 2]| {
            (min.x..max.x).contains(&east) && (min.y..max.y).contains(&south)
        };
        let figures = self.figures.iter().map(|figure| (here(figure.at), figure.id.as_str()));
        let mut marks = figures
            .chain(self.boulders.iter().map(|boulder| (here(boulder.at), "O")))
            .chain(self.sailors.iter().map(|sailor| (here(sailor.at), sailor.id.as_str())))
            .chain(self.scenery.iter().map(|piece| (under(piece.corners), "##")))
            .chain(self.tokens.iter().map(|token| (here(token.at), "*")))
            .chain(self.boarding.map(|zone| (under(zone), "~")))
            .chain(self.sides.iter().map(|side| (under(side.zone), ":")));
        marks.find(|mark| mark.0).map_or(".", |mark| mark.1)
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, turn {} of {}", self.name, self.turn, self.turns)?;
        self.sides.iter().try_for_each(|side| write!(f, ", {} {}", side.side, side.score))?;
        match (self.outcome, self.to_act) {
            (Some(Outcome { winner: Some(side), reason }), _) => {
                writeln!(f, ": {side} wins ({reason})")?
            }
            (Some(outcome), _) => writeln!(f, ": a draw ({})", outcome.reason)?,
            (None, next) => writeln!(f, ": {} to act ({})", next.unwrap_or_default(), self.phase)?,
        }
        let squares = (self.size.0 + INCH - 1) / INCH;
        for y in 0..squares {
            let row: Vec<_> = (0..squares).map(|x| format!("{:<3.3}", self.square(x, y))).collect();
            writeln!(f, "{}", row.concat().trim_end())?;
        }
        self.figures.iter().try_for_each(|figure| {
            let FigureView { id, name, at, wounds, life, action_points, .. } = figure;
            let down = if figure.down { ", down" } else { "" };
            writeln!(f, "{id} {name} at {at}: {wounds}/{life} wounds, {action_points} PA{down}")
        })
    }
}
