//! Reading a state back from a save, which anyone may have edited.
//!
//! A save that starts at set-up is proved by replaying it. One that starts from a sample has only
//! these checks, so they cover all that the rules take for granted.

use crate::berets::board::arrangement::Shapes;
use crate::berets::board::geometry::Tile;
use crate::berets::board::grid::Grid;
use crate::berets::board::map::Map;
use crate::berets::board::terrain::Ground;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, Units};
use crate::berets::rules::play::Play;
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::game_state::{Chart, Object, State};
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::engine::{Log, Next, Viewer};

pub(super) type Check = Result<(), String>;

pub(super) fn ensure(holds: bool, flaw: &str) -> Check {
    if holds { Ok(()) } else { Err(flaw.to_owned()) }
}

/// Rebuilds what a save leaves out of a state, and checks all of it.
pub(crate) fn restore(scenario: &Scenario, state: &mut State) -> Check {
    ensure(!state.table.frames.is_empty(), "nothing is under way")?;
    ensure(!state.table.below || scenario.tile_sets.len() > 1, "this mission has nothing below")?;
    let (width, height) = scenario.extent;
    let is_cell = |[x, y]: [u16; 2]| i32::from(x) < width && i32::from(y) < height;
    let table = &state.table;
    let figures = Units::ALL.iter().map(|unit| table.at(unit));
    let mut cells =
        figures.chain(table.objects.iter().filter_map(|it| it.cell())).chain(table.gate);
    ensure(cells.all(|cell| is_cell(cell.place())), "something is off the board")?;
    ensure(table.met & !scenario.goals.once() == 0, "its goals are not the mission's")?;
    let chart = state.chart;
    state.table.grid = Restored::new(scenario, state, &chart).rebuilt_grid()?;
    let restored = Restored::new(scenario, state, &chart);
    ensure(
        state.table.abilities.is_sound(&scenario.abilities, is_cell),
        "its abilities are not the mission's",
    )?;
    restored.check_units()?;
    restored.check_objects()?;
    restored.check_markers()?;
    restored.check_frames()?;
    // The frames that settle by themselves say nothing of who is to act, so this comes first.
    let mut settled = *state;
    Play::new(scenario, &mut settled, &mut Log::default()).settle();
    ensure(settled == *state, "it does not rest at a decision or a roll")?;
    let mut stuck = matches!(state.table.next(), Next::Side(_));
    restored.seen.each_choice(&mut |_| stuck = false);
    ensure(!stuck, "the side to act has no legal action")
}

pub(super) struct Restored<'a> {
    pub seen: Seen<'a>,
    pub chart: &'a Chart,
}

impl<'a> Restored<'a> {
    fn new(scenario: &'a Scenario, state: &'a State, chart: &'a Chart) -> Self {
        let seen =
            Seen { scenario, table: &state.table, chart: Some(chart), viewer: Viewer::Referee };
        Self { seen, chart }
    }

    fn rebuilt_grid(&self) -> Result<Grid, String> {
        let Seen { scenario, table, .. } = self.seen;
        let mut grid = if let Some(map) = &scenario.map {
            let bare = *self.chart == Chart::default() && table.faces == [None; 9];
            ensure(bare && table.grid.unexplored.is_empty(), "a map has no tiles")?;
            self.grid_of_map(map)?
        } else {
            self.check_pieces()?;
            self.grid_of_tiles()?
        };
        for unit in table.board.iter() {
            let at = table.at(unit);
            ensure(grid.is_free(at), &format!("{unit} at {at} is in a wall or on another figure"))?;
            grid.figures.set(at, true);
        }
        for object in table.objects.iter().filter(|o| o.kind() != Some(ObjectKind::Entrance)) {
            if let Some(at) = object.cell() {
                ensure(grid.is_free(at), &format!("the object at {at} is not on a free cell"))?;
                grid.objects.set(at, true);
            }
        }
        Ok(grid)
    }

    fn check_pieces(&self) -> Check {
        let seen = self.seen;
        let tile_set = self.seen.tile_set();
        let next = if let Frame::LayTile(tile) = *seen.table.top() { tile.index() } else { 9 };
        let mut shapes = Shapes::default();
        let mut used = 0u16;
        for (tile, piece) in Tile::all().zip(self.chart.pieces) {
            let face = seen.table.faces[tile.index()];
            ensure(
                piece.is_some() == (tile.index() < next || face.is_some()),
                "a tile is missing",
            )?;
            let open = self.chart.open_doors[tile.index()];
            ensure(open == 0 || (piece.is_some() && face.is_none()), "a door is open on no tile")?;
            let Some(piece) = piece else { continue };
            ensure(piece.index < 9 && used >> piece.index & 1 == 0, "a piece is laid twice")?;
            used |= 1 << piece.index;
            shapes = shapes.with(tile, tile_set.shape(piece.index, piece.turned));
            let shown = (seen.faces_of(piece.index).0, piece.turned);
            ensure(face.is_none_or(|face| face == shown), "a tile is not the piece laid there")?;
            let doors = seen.face(tile).map_or(0, |face| face.layout.doors(tile).count());
            ensure(open >> doors == 0, "a door is open that its tile lacks")?;
        }
        ensure(tile_set.arrangements().allow(shapes), "the tiles do not connect")
    }

    /// The map as it was drawn, with its doors as they are now.
    fn grid_of_map(&self, map: &Map) -> Result<Grid, String> {
        let saved = &self.seen.table.grid;
        let mut grid = map.grid;
        for door in map.grid.doors.iter() {
            grid.set(door, if saved.doors.has(door) { saved.ground(door) } else { Ground::Clear });
        }
        let is_same = grid.rows() == saved.rows();
        ensure(is_same, "the map is not the one that it started with").map(|()| grid)
    }

    fn grid_of_tiles(&self) -> Result<Grid, String> {
        let saved = &self.seen.table.grid;
        let mut grid = Grid::face_down(self.seen.tile_set().rim);
        let explored = Tile::all().filter(|&tile| self.seen.table.is_explored(tile));
        for face in explored.filter_map(|tile| self.seen.face(tile)) {
            face.layout.stamp(&mut grid, face.tile, face.open);
            for door in face.layout.doors(face.tile).filter(|&door| !saved.doors.has(door)) {
                grid.set(door, Ground::Clear);
            }
        }
        ensure(grid.rows() == saved.rows(), "the map is not that of its tiles").map(|()| grid)
    }

    fn check_units(&self) -> Check {
        let Seen { scenario, table, .. } = self.seen;
        let mut placed = Units::NONE;
        for units in [table.board, table.hidden, table.waiting, table.inside, table.dead] {
            ensure((placed & units).is_empty(), "a unit is in two places")?;
            placed = placed | units;
        }
        let decoys = scenario.decoys();
        ensure(placed | decoys == scenario.roster, "a unit is missing, or is not in the mission")?;
        ensure((decoys & (placed - table.hidden)).is_empty(), "a decoy is not a marker")?;
        for unit in (scenario.fighters - table.dead).iter() {
            let wounds = table.figures[unit].wounds_left;
            let most = scenario.kits[unit].wounds;
            let is_dying =
                |frame: &Frame| matches!(*frame, Frame::Dying { unit: dying, .. } if dying == unit);
            let may_have_none =
                table.frames.iter().any(is_dying) || matches!(table.top(), Frame::Over(_));
            ensure(
                (u8::from(!may_have_none)..=most).contains(&wounds),
                &format!("{unit} has {wounds} of {most} wounds"),
            )?;
        }
        let is_by_book = !scenario.is_on_map() && !scenario.goals.are_judged;
        let goes_on = is_by_book && !matches!(table.top(), Frame::Over(_));
        let outside = self.seen.living(Side::Berets) - table.inside;
        ensure(!goes_on || !outside.is_empty(), "it goes on with no Beret")?;
        let berets = table.board.of(Side::Berets);
        ensure(berets.iter().all(|b| !table.grid.unexplored.has(table.at(b))), "a Beret is lost")?;
        ensure(
            (table.overwatch - berets).is_empty(),
            "a reserve is kept by no Beret on the board",
        )?;
        ensure((table.fallen - table.dead).is_empty(), "a living unit has fallen")?;
        ensure(
            (table.inside.of(Side::Legion) | table.hidden.of(Side::Berets)).is_empty(),
            "a unit is where its side cannot be",
        )?;
        let may_be_inside =
            !self.seen.is_last_level() && table.gate.is_some_and(|at| self.seen.leads_below(at));
        ensure(table.inside.is_empty() || may_be_inside, "a Beret went down no entrance")?;
        ensure(
            table.turn <= scenario.turn_limit && table.held <= table.turn,
            "it is past its last turn",
        )
    }

    fn check_objects(&self) -> Check {
        let seen = self.seen;
        let table = self.seen.table;
        let kinds = &self.chart.objects;
        let all = if table.below { 0 } else { seen.scenario.objects.total() };
        let hidden = table.objects_charted();
        let has_slot = hidden < all || !matches!(table.top(), Frame::HideObject(_));
        ensure(
            table.objects.len() == all && kinds.len() == hidden && has_slot,
            "objects are missing",
        )?;
        for kind in ObjectKind::ALL {
            let count = kinds.iter().filter(|&&hidden| hidden == kind).count();
            ensure(
                count <= seen.scenario.objects.of(kind),
                "there are too many objects of a kind",
            )?;
        }
        if let Frame::HideObject(slot) = *table.top() {
            let is_entrance = |&&kind: &&ObjectKind| kind == ObjectKind::Entrance;
            let tile = seen.scenario.tile_of_slot(slot);
            let earlier = kinds[..seen.slots(tile).start].iter().filter(is_entrance).count();
            let room = earlier + 9 - tile.index();
            let all = seen.scenario.objects.of(ObjectKind::Entrance);
            ensure(all <= room, "too few tiles are left for the entrances")?;
        }
        for tile in Tile::all() {
            let slots = seen.slots(tile);
            let entrances = slots.clone().filter(|&s| kinds.get(s) == Some(&ObjectKind::Entrance));
            ensure(entrances.count() <= 1, "a tile has two entrances")?;
            let in_order = table.objects[slots.clone()].is_sorted_by_key(|&o| o == Object::Hidden);
            let is_true = |slot: usize| match table.objects[slot] {
                Object::Hidden => true,
                object @ (Object::FaceDown(_) | Object::FaceUp(..) | Object::Gone(_)) => {
                    slot < hidden
                        && object.kind().is_none_or(|kind| kind == kinds[slot])
                        && object
                            .cell()
                            .is_none_or(|at| at.tile() == tile && table.is_explored(tile))
                }
            };
            ensure(
                in_order && slots.clone().all(is_true),
                "an object is not what or where it was",
            )?;
        }
        Ok(())
    }

    pub(super) fn is_live(&self, post: Post) -> bool {
        self.seen.face(post.tile).is_some_and(|face| face.layout.is_live(post.tile, post.room))
    }

    fn check_markers(&self) -> Check {
        let table = self.seen.table;
        let chart = self.chart;
        let posted = Units::ALL.filter(|unit| chart.markers[unit].is_some());
        let due = if self.seen.awaits_markers() {
            Units::NONE
        } else if let Frame::PlaceMarker(next) = *table.top() {
            table.hidden.filter(|unit| unit < next)
        } else {
            table.hidden
        };
        ensure(
            posted == due && (chart.activated - due).is_empty(),
            "a marker is not on the chart",
        )?;
        let mut posts = posted.iter().filter_map(|unit| chart.markers[unit]);
        ensure(posts.all(|post| self.is_live(post)), "a marker is in no live zone")?;
        let active = chart.active.and_then(|unit| chart.markers[unit]).map(|post| post.tile);
        let known = chart.active.is_none_or(|unit| chart.activated.has(unit));
        ensure(known && active == table.active_marker(), "the active marker is not on its tile")?;
        let pile_of = |unit| match chart.markers[unit] {
            _ if chart.active == Some(unit) => Some(Pile::Active),
            post => post.map(|post| Pile::on(post.tile, chart.activated.has(unit))),
        };
        let mut counted = 0;
        for pile in Pile::all() {
            let count = usize::from(table.knowledge.count(pile));
            let suspects = table.knowledge.suspects(pile);
            let there = posted.filter(|unit| pile_of(unit) == Some(pile));
            counted += count;
            let fits = match (*table.top(), pile) {
                (Frame::PlaceMarker(_), _) => count == 0,
                (Frame::Evacuate { tile, left }, Pile::Fresh(on)) => {
                    (count == 0 || suspects == posted)
                        && (on != tile
                            || (there.len() == usize::from(left) && count >= there.len()))
                }
                _ => count == there.len() && (there - suspects).is_empty(),
            };
            ensure(fits && (suspects - table.hidden).is_empty(), "the markers are miscounted")?;
        }
        let uncounted = matches!(table.top(), Frame::PlaceMarker(_));
        ensure(uncounted || counted == posted.len(), "the markers are miscounted")
    }
}
