//! Positions that users write, for tests, puzzles and what-ifs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::abilities::definition::Hook;
use crate::abilities::world::Occasion;
use crate::alkemy::board::inches::Point;
use crate::alkemy::data::compile::Compiled;
use crate::alkemy::data::definitions::{Mission, Points, tables};
use crate::alkemy::data::dialect::READY;
use crate::alkemy::data::enums::{Element, Side};
use crate::alkemy::data::limits::{MAX_BAND, MAX_SCENERY, MAX_TOKENS};
use crate::alkemy::data::scenario::{Model, Scenario};
use crate::alkemy::rules::play::Play;
use crate::alkemy::state::frames::{Activation, Frame};
use crate::alkemy::state::game_state::{Figure, Piece, State, Status, Table, Token};
use crate::engine::catalogue::entry;
use crate::engine::limits::at_most;
use crate::engine::{Fault, Int, Log, Side as _};

tables! {
    /// A table in the middle of a turn.
    pub struct Position {
        /// The scenario whose objectives and scoring apply. With none, the last side standing wins.
        pub mission: Option<String>,
        pub figures: Vec<PlacedFigure>,
        #[serde(default)]
        pub scenery: Vec<PlacedScenery>,
        #[serde(default)]
        pub tokens: Vec<PlacedToken>,
        /// By default, the mission's.
        pub boulders: Option<Vec<Point>>,
        /// The model whose activation has just begun. With none, south is to activate one.
        pub active: Option<String>,
        #[serde(default)]
        pub turn: Int<1, 100>,
        /// South's, then north's.
        #[serde(default)]
        pub score: [Int<0, 99>; 2],
        #[serde(default)]
        pub tickets: [Int<0, 12>; 2],
        /// The side that holds each of the mission's markers, or null.
        #[serde(default)]
        pub markers: Vec<Option<Side>>,
        /// Every model has these, besides the mission's.
        #[serde(default)]
        pub abilities: Vec<String>,
    }

    /// A model of a position.
    pub struct PlacedFigure {
        /// `s1` to `s16`, or `n1` to `n16`.
        pub id: String,
        pub at: Point,
        /// By default, that of the same id in the mission.
        pub profile: Option<String>,
        /// Those that it has left; by default, all.
        pub wounds: Option<Int<1, 150>>,
        /// By default, all that it gets in a turn.
        pub action_points: Option<Int<0, 24>>,
        #[serde(default)]
        pub activated: bool,
        #[serde(default)]
        pub down: bool,
        #[serde(default)]
        pub concentration: Int<0, 9>,
        /// Air, earth, fire and water.
        #[serde(default)]
        pub components: [Int<0, 99>; 4],
        #[serde(default)]
        pub ticket: bool,
        /// Abilities on top of the profile's.
        #[serde(default)]
        pub abilities: Vec<String>,
    }

    /// A piece of scenery of a position.
    pub struct PlacedScenery {
        pub at: Point,
        #[serde(default)]
        pub turned: bool,
        pub height: Int<1, 9>,
    }

    /// A token of a position.
    pub struct PlacedToken {
        pub at: Point,
        #[serde(default)]
        pub element: Element,
    }
}

impl Position {
    /// The mission that lends its table and bands, and what this position makes of it.
    fn mission<'a>(&self, compiled: &'a Compiled) -> Result<(&'a Scenario, Mission), Fault> {
        let id = self.mission.as_deref().unwrap_or("kourat_qadam");
        let usual = entry(&compiled.scenarios, "mission", "mission", id)?;
        let mut mission = usual.mission.clone();
        if self.mission.is_none() {
            mission.name = "Position".to_owned();
            mission.points = Points::default();
            mission.boulders.clear();
            mission.abilities.clear();
            mission.markers.clear();
            mission.areas.clear();
            mission.goals.clear();
            (mission.no_fighters, mission.at_limit) = (None, None);
        }
        mission.boulders = self.boulders.clone().unwrap_or(mission.boulders);
        Ok((usual, mission))
    }

    pub(crate) fn build(&self, compiled: &Compiled) -> Result<(Arc<Scenario>, State), Fault> {
        at_most("figures", self.figures.len(), 2 * MAX_BAND)?;
        at_most("scenery", self.scenery.len(), MAX_SCENERY)?;
        at_most("tokens", self.tokens.len(), MAX_TOKENS)?;
        let (usual, mission) = self.mission(compiled)?;
        let mut scenario = Scenario::new(&compiled.data, &compiled.abilities, "mission", mission)?;
        let mut table = Table::new(&scenario);
        let common = compiled.abilities.list("abilities", &self.abilities, &READY)?;
        let mut extras = Vec::new();
        for (i, placed) in self.figures.iter().enumerate() {
            let model = placed.model(compiled, usual, i)?;
            if scenario.models.iter().any(|other| other.id == model.id) {
                return Err(Fault::at(format_args!("figures[{i}].id"), "is given twice"));
            }
            let own = compiled.abilities.list(
                format_args!("figures[{i}].abilities"),
                &placed.abilities,
                &READY,
            )?;
            extras.push([own, common.clone()].concat());
            scenario.models.push(model);
        }
        scenario.set_goals(&compiled.data, "mission")?;
        scenario
            .deal_abilities(&compiled.data, "figures", |unit| extras[usize::from(unit)].clone())?;
        for (i, (placed, model)) in self.figures.iter().zip(&scenario.models).enumerate() {
            table.figures.push(placed.figure(model, i)?);
        }
        let piece =
            |p: &PlacedScenery| Piece { at: p.at, turned: p.turned, height: *p.height as u8 };
        let token = |t: &PlacedToken| Token { at: t.at, element: t.element, ..Token::default() };
        table.scenery.extend(self.scenery.iter().map(piece));
        table.tokens.extend(self.tokens.iter().map(token));
        table.turn = *self.turn as u8;
        table.score = self.score.map(|score| *score as u8);
        table.tickets = self.tickets.map(|tickets| *tickets as u8);
        at_most("markers", self.markers.len(), scenario.mission.markers.len())?;
        table.markers[..self.markers.len()].copy_from_slice(&self.markers);
        table.frames[0] = Frame::Turn { side: Side::South, card: None };
        if let Some(id) = &self.active {
            let unit = scenario.board(&table).unit_named(id).map_err(|e| Fault::at("active", e))?;
            table[unit].activated = true;
            table.frames[0] = Frame::Acting(Activation { unit, keeps: None, talked: false });
        }
        let mut state = State { table, card: None };
        super::validate::check(&scenario, &state).map_err(|cause| Fault::at("", cause))?;
        self.start(&mut Play::new(&scenario, &mut state, &mut Log::default()));
        Ok((Arc::new(scenario), state))
    }

    /// Models in contact are in combat already, and the active one has yet to fire its triggers.
    fn start(&self, play: &mut Play<'_, '_>) {
        if play.board().has_abilities() {
            play.keep_combats(|_, now| now);
        }
        for (unit, _) in
            (0..).zip(&self.figures).filter(|(_, placed)| placed.action_points.is_none())
        {
            play.table[unit].points = play.board().refill(unit);
        }
        if let Some(Activation { unit, .. }) = play.table.activation() {
            play.trigger(Hook::Activation, unit, |_| Occasion::default());
        }
        if play.table.activation().is_some() || play.scenario.goals.are_judged {
            play.settle();
        }
    }
}

impl PlacedFigure {
    fn model(&self, compiled: &Compiled, usual: &Scenario, i: usize) -> Result<Model, Fault> {
        let named =
            |side: &Side| (1..=MAX_BAND).any(|n| self.id == format!("{}{n}", &side.name()[..1]));
        let side = Side::BOTH.into_iter().find(named).ok_or_else(|| {
            Fault::at(format_args!("figures[{i}].id"), "expected s1 to s16, or n1 to n16")
        })?;
        let key = format!("figures[{i}].profile");
        let (profile, card) = match (&self.profile, usual.models.iter().find(|m| m.id == self.id)) {
            // A card of its own, after those of the mission.
            (Some(profile), _) => (profile, (2 * MAX_BAND + i) as u8),
            (None, Some(model)) => (&model.profile_id, model.card),
            (None, None) => return Err(Fault::at(key, "is needed: the band has no such id")),
        };
        entry(&compiled.data.profiles, key, "profile", profile)?;
        Ok(Model::new(&compiled.data, self.id.clone(), side, card, profile))
    }

    fn figure(&self, model: &Model, i: usize) -> Result<Figure, Fault> {
        Ok(Figure {
            side: model.side,
            status: if self.down { Status::Down } else { Status::Standing },
            at: self.at,
            life: model.profile.life(),
            wounds_taken: model.profile.taken(self.wounds, format_args!("figures[{i}].wounds"))?,
            points: self.action_points.map_or(0, |points| *points as u8),
            activated: self.activated,
            concentration: *self.concentration as u8,
            components: self.components.map(|count| *count as u8),
            ticket: self.ticket,
            ..Figure::default()
        })
    }
}
