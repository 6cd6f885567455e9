//! The face of a tile, one way up, with its zones worked out once (3.3).

use super::geometry::{Cell, Edges, Facing, TILE_HEIGHT, TILE_WIDTH, Tile};
use super::grid::Grid;
use super::map::Map;
use super::region::{Patch, Region};
use super::terrain::{Footing, Ground, TerrainId};
use crate::berets::data::limits::{MAX_DOORS, MAX_ROOMS};
use crate::engine::bits::bits;

const RIM: u128 = Patch::EDGES[0] | Patch::EDGES[1] | Patch::EDGES[2] | Patch::EDGES[3];
/// The two cells in the middle of each edge: north, west, east and south.
const DOORWAYS: u128 = cell_bit(3, 0)
    | cell_bit(4, 0)
    | cell_bit(0, 5)
    | cell_bit(0, 6)
    | cell_bit(7, 5)
    | cell_bit(7, 6)
    | cell_bit(3, 11)
    | cell_bit(4, 11);

/// A cell of a tile, as a [`Patch`] holds it.
const fn cell_bit(x: i32, y: i32) -> u128 {
    1 << (y * TILE_WIDTH + x)
}

/// The number of a part of a tile with every door closed, in the order of their first cells.
/// A zone goes by the number of its first room.
pub(crate) type Room = u8;
/// Which of a layout's doors are open, a bit each.
pub(crate) type OpenDoors = u8;

#[derive(Debug)]
pub(crate) struct TileFace {
    /// The walls of its rim: none, or all but the doorways.
    pub rim: u128,
    barriers: u128,
    light: u128,
    hard: u128,
    screens: u128,
    /// Where each terrain of the designer's lies, if anywhere.
    pub terrains: Vec<(TerrainId, u128)>,
    /// By [`Cell::local`].
    doors: Vec<u8>,
    /// For each set of open doors, the zone that each room is part of.
    zones: Vec<Vec<u128>>,
    /// For each room, the edges that can be reached from it with every door open.
    exits: Vec<Edges>,
}

impl TileFace {
    /// Reads a tile's map, as drawn or turned half round.
    pub fn new(map: &[String], turned: bool, terrains: &[Footing]) -> Result<Self, String> {
        let upside_down = || map.iter().rev().map(|row| row.chars().rev().collect()).collect();
        let rows: Vec<String> = if turned { upside_down() } else { map.to_vec() };
        let Map { grid, terrains } = Map::parse(&rows, Ground::DRAWN, terrains)?;
        if (grid.width.into(), grid.height.into()) != (TILE_WIDTH, TILE_HEIGHT) {
            let (width, height) = (grid.width, grid.height);
            return Err(format!("is {width} by {height}; a tile is {TILE_WIDTH} by {TILE_HEIGHT}"));
        }
        let cells = |region: &Region| region.on(Tile::default()).cells;
        let doors: Vec<Cell> = grid.doors.iter().collect();
        check_doors(&grid, &doors)?;
        let rim = cells(&grid.barriers) & RIM;
        if rim != 0 && rim != RIM & !DOORWAYS {
            return Err("its rim must have no wall, or be all wall but for the two middle cells \
                of each edge"
                .to_owned());
        }
        let rooms = rooms(&grid)?;
        let zones_with = |open: u64| {
            let mut grid = grid;
            bits(open).for_each(|door| grid.set(doors[door as usize], Ground::OpenDoor));
            rooms.iter().map(|&first| cells(&fill(&grid, first))).collect::<Vec<_>>()
        };
        let zones: Vec<_> = (0..1 << doors.len()).map(zones_with).collect();
        let exits: Vec<Edges> = zones[zones.len() - 1].iter().map(|&area| edges_of(area)).collect();
        check_exits(&exits)?;
        Ok(Self {
            rim,
            barriers: cells(&grid.barriers),
            light: cells(&grid.light),
            hard: cells(&grid.hard),
            screens: cells(&grid.screens),
            terrains: terrains.iter().map(|(id, region)| (*id, cells(region))).collect(),
            doors: doors.iter().map(|door| door.local()).collect(),
            zones,
            exits,
        })
    }

    /// Turns `tile` face up.
    pub fn stamp(&self, grid: &mut Grid, tile: Tile, open: OpenDoors) {
        let patch = |cells| Patch { tile, cells };
        grid.barriers.stamp(patch(self.barriers));
        grid.light.stamp(patch(self.light));
        grid.hard.stamp(patch(self.hard));
        grid.screens.stamp(patch(self.screens));
        if !self.terrains.is_empty() {
            grid.custom.stamp(patch(self.terrains.iter().fold(0, |all, (_, cells)| all | cells)));
        }
        grid.unexplored.stamp(patch(0));
        for (i, door) in self.doors(tile).enumerate() {
            grid.set(door, if open >> i & 1 == 0 { Ground::ClosedDoor } else { Ground::OpenDoor });
        }
    }

    pub fn terrain_at(&self, cell: Cell) -> Option<TerrainId> {
        self.terrains.iter().find(|(_, cells)| cells >> cell.local() & 1 != 0).map(|it| it.0)
    }

    pub fn doors(&self, tile: Tile) -> impl Iterator<Item = Cell> + Clone {
        self.doors.iter().map(move |&door| tile.cell(door))
    }

    /// The edges that can be reached from the north one, with every door open.
    pub fn shape(&self) -> Edges {
        let northern = self.exits.iter().find(|&edges| edges & Facing::N.edges() != 0);
        *northern.expect("every tile is open to the north")
    }

    /// Whether the tile has such a room, and it is not dead when laid there (3.4).
    pub fn is_live(&self, tile: Tile, room: Room) -> bool {
        self.exits.get(usize::from(room)).is_some_and(|edges| edges & tile.inner_edges() != 0)
    }

    pub fn zone(&self, tile: Tile, open: OpenDoors, room: Room) -> Patch {
        Patch { tile, cells: self.zones[usize::from(open)][usize::from(room)] }
    }

    /// The zones that are not dead, each with its number.
    pub fn zones(
        &self,
        tile: Tile,
        open: OpenDoors,
    ) -> impl Iterator<Item = (Room, Patch)> + Clone {
        let zones = &self.zones[usize::from(open)];
        let named = move |&(room, cells): &(Room, &u128)| {
            self.is_live(tile, room) && !zones[..room.into()].contains(cells)
        };
        (0..).zip(zones).filter(named).map(move |(room, &cells)| (room, Patch { tile, cells }))
    }

    /// The room that holds a cell of the floor; for a door, the first room that it opens on.
    pub fn room_at(&self, cell: Cell) -> Room {
        let door = self.doors.iter().position(|&door| door == cell.local());
        let zones = &self.zones[door.map_or(0, |door| 1 << door)];
        zones.iter().position(|cells| cells >> cell.local() & 1 != 0).unwrap_or(0) as Room
    }
}

/// The edges of its tile that a set of cells touches.
pub(crate) fn edges_of(cells: u128) -> Edges {
    (0..4).fold(0, |edges, i| edges | u8::from(cells & Patch::EDGES[i] != 0) << i)
}

/// The cells of `zone` along each of these edges, with the way out.
pub(crate) fn doorways(zone: Patch, edges: Edges) -> impl Iterator<Item = (Facing, Patch)> + Clone {
    let along = move |i: u8| (Facing::EDGES[i as usize], zone.keep(Patch::EDGES[i as usize]));
    bits((edges & edges_of(zone.cells)).into()).map(along)
}

fn fill(grid: &Grid, from: Cell) -> Region {
    let mut filled = Region::around(from, 0);
    loop {
        let wider = filled | (filled.spread(&grid.barriers) - grid.barriers);
        if wider == filled {
            return filled;
        }
        filled = wider;
    }
}

/// The first cell of each room.
fn rooms(grid: &Grid) -> Result<Vec<Cell>, String> {
    let mut left = Region::EVERYWHERE - grid.barriers;
    let mut rooms = Vec::new();
    while let Some(first) = { left }.iter().next() {
        if rooms.len() == MAX_ROOMS {
            return Err(format!(
                "has more than the limit of {MAX_ROOMS} zones with its doors shut"
            ));
        }
        rooms.push(first);
        left = left - fill(grid, first);
    }
    Ok(rooms)
}

fn check_doors(grid: &Grid, doors: &[Cell]) -> Result<(), String> {
    if doors.len() > MAX_DOORS {
        return Err(format!("has {} doors, over the limit of {MAX_DOORS}", doors.len()));
    }
    for &door in doors {
        if RIM >> door.local() & 1 != 0 {
            return Err(format!("the door at {door} is on the rim"));
        }
        if door.neighbours().any(|cell| grid.doors.has(cell)) {
            return Err(format!("the door at {door} touches another"));
        }
        if !door.neighbours().any(|cell| grid.is_free(cell) && grid.adjacent(door, cell)) {
            return Err(format!("the door at {door} is walled in"));
        }
    }
    Ok(())
}

fn check_exits(exits: &[Edges]) -> Result<(), String> {
    let first = exits[0];
    if exits.contains(&0) {
        Err("has a part that no doorway leads to, even with its doors open".to_owned())
    } else if exits.iter().any(|&edges| edges != first && edges != !first & 0xf) {
        Err("falls into more than two parts with its doors open".to_owned())
    } else {
        Ok(())
    }
}
