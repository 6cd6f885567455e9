//! From what is seen to a view.

use super::view::{
    ActiveView, ChartView, FigureView, MarkerView, ObjectView, Phase, PieceView, SmokeView,
    TileView, View,
};
use crate::abilities::firing::Cloud;
use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::data::definitions::NAME;
use crate::berets::data::dialect::DIALECT;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::state::frames::{Frame, ability_frames, dice_frames, setup_frames};
use crate::berets::state::game_state::{Chart, Object};
use crate::berets::state::seen::Seen;
use crate::engine::text::Language;
use crate::engine::{Next, Outcome};

impl Seen<'_> {
    pub(crate) fn phase(self) -> Phase {
        match self.table.top() {
            setup_frames!() => Phase::Setup,
            Frame::Turn(_) => Phase::Activation,
            Frame::Marker { .. } | Frame::Figure(_) => Phase::Action,
            Frame::Watch(_) => Phase::Reaction,
            Frame::Offer(_) => Phase::Trigger,
            Frame::Reinforce(_)
            | Frame::Return { .. }
            | Frame::Place { .. }
            | Frame::Threshold(_)
            | Frame::FallBack { .. }
            | Frame::LayObject(_)
            | Frame::PickMine { .. }
            | Frame::Blast(_) => Phase::Placing,
            dice_frames!() => Phase::Roll,
            Frame::Over(_) => Phase::Over,
            Frame::Approach { .. } | Frame::CountEntrances | ability_frames!() => {
                unreachable!("it settles by itself")
            }
        }
    }

    pub(crate) fn view(self, next: Next<Side>, language: &Language) -> View {
        let table = self.table;
        let outcome = next.outcome();
        let prompt = language.sentence(&outcome.map_or_else(|| self.prompt(), Outcome::prompt));
        let goes_on = outcome.is_none();
        let is_mission = !self.scenario.is_on_map();
        let on_board = |object: &Object| {
            let at = object.cell()?;
            Some(ObjectView { tile: at.tile(), at: Some(at), object: object.kind() })
        };
        View {
            system: NAME,
            viewer: self.viewer.name(),
            turn: table.turn,
            turn_limit: self.scenario.turn_limit,
            phase: if goes_on { self.phase() } else { Phase::Over },
            to_act: next.name(),
            prompt: prompt.text,
            prompt_key: prompt.key,
            prompt_arguments: prompt.arguments,
            outcome,
            map: self.signs(&table.grid),
            tiles: Tile::all().filter(|_| is_mission).map(|tile| self.tile_view(tile)).collect(),
            figures: table.board.iter().map(|unit| self.figure_view(unit, language)).collect(),
            objects: table.objects.iter().filter_map(on_board).collect(),
            active: table.activation().filter(|_| goes_on).map(|active| ActiveView {
                unit: active.unit,
                actions: active.actions,
                points: active.points,
                reaction: active.reaction,
            }),
            active_marker: table.active_marker().filter(|_| goes_on),
            waiting: table.waiting.into(),
            inside: table.inside.into(),
            dead: table.dead.into(),
            goal: self.goal_view(),
            chart: self.chart.filter(|_| is_mission).map(|chart| self.chart_view(chart)),
            abilities: self.scenario.abilities.legend(language),
            smoke: table
                .abilities
                .clouds
                .iter()
                .map(|&Cloud { at, radius, turns }| SmokeView {
                    at: Cell::of_place(at),
                    radius,
                    turns,
                })
                .collect(),
            score: table.score,
            legend: self.legend(language),
            areas: self.area_views(),
            goals: self.goal_statuses(language),
        }
    }

    fn layout_id(self, layout: u16) -> String {
        self.scenario.catalogues.tile_faces.id(layout).to_owned()
    }

    fn tile_view(self, tile: Tile) -> TileView {
        let markers = self.table.markers_on(tile);
        let activated = self.table.activated_markers_on(tile);
        TileView {
            tile,
            layout: self.table.faces[tile.index()].map(|(layout, _)| self.layout_id(layout)),
            markers,
            activated,
            objects: self.hidden_objects(tile) as u8,
            mapped: self.table.mapped.has(tile),
        }
    }

    /// Each condition, and whether a unit is in it.
    pub(crate) fn conditions(self, unit: UnitId) -> [(&'static str, bool); 5] {
        let table = self.table;
        [
            ("panic", table.panicked.has(unit)),
            ("blind", table.blinded.has(unit)),
            ("pain", table.figures[unit].pain > 0),
            ("fumbled_shot", table.fumbled.shot.has(unit)),
            ("fumbled_melee", table.fumbled.melee.has(unit)),
        ]
    }

    fn figure_view(self, unit: UnitId, language: &Language) -> FigureView {
        let scenario = self.scenario;
        let figure = self.table.figures[unit];
        let weapon_id = |(slot, _)| scenario.weapon_id(unit, slot).to_owned();
        let roster = &scenario.abilities;
        let state = &self.table.abilities;
        let ammo =
            |arm @ (_, weapon)| self.ammo_left(unit, weapon).map(|left| (weapon_id(arm), left));
        let built_in = (0..)
            .zip(DIALECT.built_in)
            .filter(|(bit, _)| scenario.kits[unit].built_in >> bit & 1 != 0);
        FigureView {
            id: unit,
            side: unit.side(),
            profile: scenario.profile_id(unit).to_owned(),
            name: (scenario.personal_name(unit).map(str::to_owned))
                .unwrap_or_else(|| language.name(scenario.name_of(unit))),
            at: figure.at,
            facing: figure.facing,
            wounds: figure.wounds_left,
            max_wounds: scenario.kits[unit].wounds,
            weapons: scenario.weapons(unit).map(weapon_id).collect(),
            activated: self.table.activated.has(unit),
            overwatch: self.table.overwatch.has(unit),
            aim: figure.aim,
            conditions: self
                .conditions(unit)
                .into_iter()
                .filter_map(|(name, applies)| applies.then_some(name))
                .chain(state.statuses(roster, unit.fighter()))
                .collect(),
            abilities: match roster.is_active() {
                true => state.carried(roster, unit.fighter()),
                false => built_in.map(|(_, id)| *id).collect(),
            },
            uses: state.uses(roster, unit.fighter()),
            ammo: scenario.weapons(unit).filter_map(ammo).collect(),
        }
    }

    fn chart_view(self, chart: &Chart) -> ChartView {
        let piece = |tile: Tile| {
            let piece = chart.pieces[tile.index()]?;
            let (layout, back) = self.faces_of(piece.index);
            let back = back.map(|back| self.layout_id(back));
            Some(PieceView { tile, layout: self.layout_id(layout), back, turned: piece.turned })
        };
        let marker = |unit| {
            let post = chart.markers[unit]?;
            let (zone, cells) = self.zones(post.tile).find(|&(_, zone)| zone == self.zone(post))?;
            let middle = Cell::middle_of(cells.iter());
            Some(MarkerView {
                id: unit,
                profile: self.scenario.profile_id(unit).to_owned(),
                tile: post.tile,
                zone,
                wounds: self.table.figures[unit].wounds_left,
                activated: chart.activated.has(unit),
                active: chart.active == Some(unit),
                at: cells.iter().min_by_key(|cell| cell.distance(middle))?,
            })
        };
        let objects = |tile| {
            self.secret_objects(tile).map(move |(slot, kind)| ObjectView {
                tile,
                at: self.table.objects[slot].cell(),
                object: Some(kind),
            })
        };
        ChartView {
            map: self.signs(&self.charted_grid()),
            tiles: Tile::all().filter_map(piece).collect(),
            markers: self.table.hidden.iter().filter_map(marker).collect(),
            objects: Tile::all().flat_map(objects).collect(),
        }
    }
}
