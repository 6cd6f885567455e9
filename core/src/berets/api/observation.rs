//! A view as bytes of a fixed layout, for learning. The manual's page of formats describes it.

use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::grid::Grid;
use crate::berets::board::terrain::Ground;
use crate::berets::data::limits::MAX_UNITS;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::UnitId;
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;

const PER_UNIT: usize = 8;
const PER_TILE: usize = 10;
const GENERAL: usize = 16;

impl Scenario {
    pub(crate) fn observation_len(&self) -> usize {
        let score = if self.abilities.is_active() || self.goals.are_judged { 2 } else { 0 };
        let tail = score + self.abilities.observation_len() + self.goals.list.len();
        2 * self.plane_len() + MAX_UNITS * PER_UNIT + 9 * PER_TILE + GENERAL + tail
    }

    fn plane_len(&self) -> usize {
        (self.extent.0 * self.extent.1) as usize
    }

    /// A cell's place in a plane.
    fn spot(&self, cell: Cell) -> usize {
        (cell.y() * self.extent.0 + cell.x()) as usize
    }
}

/// Each byte's eight bits, spread over eight bytes.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut i = 0;
    while i < 256 * 8 {
        table[i / 8] |= ((i / 8) as u64 >> (i % 8) & 1) << (i % 8 * 8);
        i += 1;
    }
    table
};

/// Writes each cell's `Ground`, eight cells at a time.
fn write_ground(grid: &Grid, width: usize, out: &mut [u8]) {
    for (y, row) in (0..).zip(out.chunks_exact_mut(width)) {
        let (barriers, doors) = (grid.barriers.row(y), grid.doors.row(y));
        let (light, hard) = (grid.light.row(y), grid.hard.row(y));
        let (screens, unexplored) = (grid.screens.row(y), grid.unexplored.row(y));
        let kinds = [
            (Ground::Wall, barriers & !unexplored & !doors),
            (Ground::Thicket, light & !screens),
            (Ground::Jungle, screens),
            (Ground::Rock, hard),
            (Ground::ClosedDoor, doors & barriers),
            (Ground::OpenDoor, doors & !barriers),
            (Ground::Unexplored, unexplored),
        ];
        let (mut ones, mut twos, mut fours) = (0, 0, 0);
        for (ground, cells) in kinds {
            let if_set = |bit: u8| if ground as u8 & bit != 0 { cells } else { 0 };
            (ones, twos, fours) = (ones | if_set(1), twos | if_set(2), fours | if_set(4));
        }
        let eight = |i: usize| {
            let spread = |cells: u64| SPREAD[usize::from((cells >> (8 * i)) as u8)];
            (spread(ones) | spread(twos) << 1 | spread(fours) << 2).to_le_bytes()
        };
        let (whole, rest) = row.as_chunks_mut();
        whole.iter_mut().enumerate().for_each(|(i, cells)| *cells = eight(i));
        if !rest.is_empty() {
            rest.copy_from_slice(&eight(whole.len())[..rest.len()]);
        }
    }
}

impl Seen<'_> {
    pub(crate) fn observe(self, out: &mut [u8]) {
        let scenario = self.scenario;
        let (ground, rest) = out.split_at_mut(scenario.plane_len());
        write_ground(&self.table.grid, scenario.extent.0 as usize, ground);
        self.each_terrain(&mut |terrain, cells| {
            cells
                .iter()
                .for_each(|at| ground[scenario.spot(at)] = Ground::ALL.len() as u8 + terrain);
        });
        rest.fill(0);
        let (occupants, rest) = rest.split_at_mut(scenario.plane_len());
        let (units, rest) = rest.split_at_mut(MAX_UNITS * PER_UNIT);
        let (tiles, rest) = rest.split_at_mut(9 * PER_TILE);
        let (general, rest) = rest.split_at_mut(GENERAL);
        self.write_occupants(occupants);
        for unit in self.scenario.roster.iter() {
            units[unit.index() * PER_UNIT..][..PER_UNIT].copy_from_slice(&self.unit_bytes(unit));
        }
        for (tile, bytes) in Tile::all().zip(tiles.chunks_exact_mut(PER_TILE)) {
            bytes.copy_from_slice(&self.tile_bytes(tile));
        }
        general.copy_from_slice(&self.general_bytes());
        let Some((score, rest)) = rest.split_first_chunk_mut() else { return };
        *score = self.table.score.map(|points| points.min(255) as u8);
        let (of_abilities, of_goals) = rest.split_at_mut(scenario.abilities.observation_len());
        self.table.abilities.observe(&scenario.abilities, |at| at.map(|it| it as u8), of_abilities);
        scenario.goals.observe(self.table.met, of_goals);
    }

    fn write_occupants(self, out: &mut [u8]) {
        let spot = |cell| self.scenario.spot(cell);
        if let Some(gate) = self.table.gate {
            out[spot(gate)] = 8;
        }
        for object in &self.table.objects {
            if let Some(at) = object.cell() {
                out[spot(at)] = object.kind().map_or(4, |kind| 5 + kind as u8);
            }
        }
        for unit in self.table.board.iter() {
            let kind = if unit == UnitId::OBJECTIVE { 3 } else { 1 + unit.side().index() as u8 };
            out[spot(self.table.at(unit))] = kind;
        }
    }

    fn unit_bytes(self, unit: UnitId) -> [u8; PER_UNIT] {
        let table = self.table;
        let figure = self.table.figures[unit];
        if !table.board.has(unit) {
            let places = [table.hidden, table.waiting, table.inside, table.dead];
            let place = places.iter().position(|units| units.has(unit)).map_or(0, |i| i as u8 + 2);
            let (tile, room) =
                self.post_of(unit).map_or((0, 0), |at| (at.tile.index() as u8 + 1, at.room));
            let activated = self.chart.is_some_and(|chart| chart.activated.has(unit));
            return [place, tile, room, 0, figure.wounds_left, activated.into(), 0, 0];
        }
        let conditions = self.conditions(unit).map(|(_, applies)| u8::from(applies));
        let flags = conditions.iter().rev().fold(0, |flags, flag| flags << 1 | flag);
        [
            1,
            figure.at.x() as u8,
            figure.at.y() as u8,
            figure.facing as u8,
            figure.wounds_left,
            table.activated.has(unit).into(),
            flags << 1 | u8::from(table.overwatch.has(unit)),
            figure.aim.map_or(0, |target| target.index() as u8 + 1),
        ]
    }

    fn tile_bytes(self, tile: Tile) -> [u8; PER_TILE] {
        let markers = self.table.markers_on(tile);
        let activated = self.table.activated_markers_on(tile);
        let piece = self.chart.and_then(|chart| chart.pieces[tile.index()]);
        let mut secret = [0; ObjectKind::ALL.len()];
        self.secret_objects(tile).for_each(|(_, kind)| secret[kind as usize] += 1);
        [
            self.table.is_explored(tile).into(),
            markers,
            activated,
            self.hidden_objects(tile) as u8,
            self.table.mapped.has(tile).into(),
            piece.map_or(0, |piece| piece.index + 1),
            piece.is_some_and(|piece| piece.turned).into(),
            secret[0],
            secret[1],
            secret[2],
        ]
    }

    fn general_bytes(self) -> [u8; GENERAL] {
        let table = self.table;
        let goal = self.goal_view();
        let byte = |value: u16| value.min(255) as u8;
        let unit = |unit: Option<UnitId>| unit.map_or(0, |unit| unit.index() as u8 + 1);
        let active = table.activation();
        [
            self.chart.is_some().into(),
            table.next().side().map_or(0, |side| 1 + side as u8),
            self.phase() as u8,
            byte(table.turn),
            byte(self.scenario.turn_limit.saturating_sub(table.turn)),
            unit(active.map(|active| active.unit).or(self.chart.and_then(|chart| chart.active))),
            active.map_or(0, |active| active.actions),
            active.map_or(0, |active| active.points),
            active.is_some_and(|active| active.reaction).into(),
            table.active_marker().map_or(0, |tile| tile.index() as u8 + 1),
            unit(self.unit_to_place()),
            goal.kind as u8,
            byte(goal.done),
            byte(goal.needed),
            goal.entrances_destroyed,
            goal.below.into(),
        ]
    }
}
