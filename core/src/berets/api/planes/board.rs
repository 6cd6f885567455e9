//! The planes of the ground, the tiles and the objects. The Legion's show its chart as well.

use crate::berets::board::geometry::{Cell, Tile};
use crate::berets::board::region::Region;
use crate::berets::board::terrain::{Cover, StepCost};
use crate::berets::data::limits::MAX_ROOMS;
use crate::berets::data::mission::ObjectKind;
use crate::berets::state::game_state::Object;
use crate::berets::state::seen::Seen;
use crate::engine::planes::{Planes, Spot, amount, ordinal, share};

/// By [`ObjectKind`].
const OBJECTS: [&str; 3] = ["entrance", "mine", "anti_personnel"];

impl Seen<'_> {
    pub(crate) fn draw_board(self, out: &mut Planes<'_>) {
        self.draw_ground(out);
        self.draw_tiles(out);
        self.draw_objects_known(out);
    }

    fn draw_ground(self, out: &mut Planes<'_>) {
        let grid = &self.charted_grid();
        let (width, height) = self.scenario.size();
        let board = Region::corner(width, height);
        let built_in = board - grid.custom;
        let open = board - grid.barriers - grid.unexplored;
        let regions = [
            ("clear", open - grid.light - grid.hard - grid.screens - grid.doors - grid.custom),
            ("wall", (board & grid.barriers) - grid.doors),
            ("thicket", (built_in & grid.light) - grid.screens),
            ("jungle", built_in & grid.screens),
            ("rock", built_in & grid.hard),
            ("closed_door", grid.doors & grid.barriers),
            ("open_door", grid.doors - grid.barriers),
            ("unexplored", self.table.grid.unexplored),
        ];
        for (name, cells) in &regions {
            out.marks(name, cells.iter().map(Cell::spot));
        }
        let cost = |cell| match self.step_cost(cell) {
            StepCost::Points(points) => amount(points, 3),
            StepCost::Action => 1.0,
        };
        out.values("step_cost", open.iter().map(|cell| (cell.spot(), cost(cell))));
        let cover = |cell: Cell| (cell.spot(), share(grid.cover(cell) as u8, Cover::Hard as u8));
        out.values("cover", (open & (grid.light | grid.hard)).iter().map(cover));
        for terrain in self.scenario.terrains() {
            let id = self.scenario.catalogues.terrains.id(terrain.into());
            let cells = grid.custom.iter().filter(|&at| self.known_terrain(at) == Some(terrain));
            out.marks(format_args!("terrain:{id}"), cells.map(Cell::spot));
        }
        let smoke = self.table.abilities.clouds.iter().flat_map(|cloud| {
            let cells = Region::around(Cell::of_place(cloud.at), cloud.radius.into()) & board;
            let turns = amount(cloud.turns, 1);
            cells.iter().map(|cell| (cell.spot(), turns)).collect::<Vec<_>>()
        });
        out.values("smoke", smoke);
        self.table.abilities.draw_clouds(width.max(height), out);
    }

    fn draw_tiles(self, out: &mut Planes<'_>) {
        let table = self.table;
        let piece = |tile: Tile| self.chart.and_then(|chart| chart.pieces[tile.index()]);
        let face = |tile: Tile| {
            let charted = || piece(tile).map(|it| (self.faces_of(it.index).0, it.turned));
            table.faces[tile.index()].or_else(charted)
        };
        let layouts = self.scenario.catalogues.tile_faces.len();
        let layout = |tile| face(tile).map_or(0.0, |(id, _)| ordinal(id.into(), layouts.into()));
        out.values("layout", self.by_tile(layout));
        out.values("turned", self.by_tile(|tile| face(tile).is_some_and(|(_, turned)| turned)));
        let number = |tile| piece(tile).map_or(0.0, |piece| ordinal(piece.index.into(), 9));
        out.values("piece", self.by_tile(number));
        let zones = Tile::all().flat_map(|tile| self.zones(tile)).flat_map(|(room, zone)| {
            zone.iter().map(move |cell| (cell.spot(), ordinal(room.into(), MAX_ROOMS)))
        });
        out.values("zone", zones);
        out.values("mapped", self.by_tile(|tile| table.mapped.has(tile)));
        out.values("known_entrance", self.by_tile(|tile| table.known_entrances.has(tile)));
        out.marks("exit", table.gate.map(Cell::spot));
    }

    fn draw_objects_known(self, out: &mut Planes<'_>) {
        let objects = &self.table.objects;
        let spot_of = |object: &Object| -> Option<Spot> { object.cell().map(Cell::spot) };
        let face_down = objects.iter().filter(|object| object.kind().is_none());
        out.marks("face_down", face_down.filter_map(spot_of));
        let hidden = |tile| amount(self.hidden_objects(tile) as i32, 2);
        out.values("hidden_objects", self.by_tile(hidden));
        for (kind, name) in ObjectKind::ALL.into_iter().zip(OBJECTS) {
            let charted = |slot| self.chart.and_then(|chart| chart.objects.get(slot).copied());
            let is_kind = |&(slot, object): &(usize, &Object)| {
                object.kind().or_else(|| charted(slot)) == Some(kind)
            };
            let known = objects.iter().enumerate().filter(is_kind);
            out.marks(name, known.clone().filter_map(|(_, object)| spot_of(object)));
            let hidden = |tile| {
                let is_there = |&(slot, object): &(usize, &Object)| {
                    *object == Object::Hidden && self.slots(tile).contains(&slot)
                };
                amount(known.clone().filter(is_there).count() as i32, 2)
            };
            out.values(format_args!("hidden_{name}"), self.by_tile(hidden));
        }
    }
}
