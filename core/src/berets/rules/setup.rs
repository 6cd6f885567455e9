//! Set-up (chapter 4), and every other placing of a marker or a figure.

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::board::arrangement::Shapes;
use crate::berets::board::geometry::{Cell, Facing, Tile, Tiles};
use crate::berets::board::grid::Grid;
use crate::berets::board::region::{Patch, Region};
use crate::berets::board::tile_face::Room;
use crate::berets::data::definitions::Goal;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId, Units};
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::game_state::{Chart, Object, Piece, Seen, State, Table};
use crate::berets::state::marker_knowledge::{MarkerKnowledge, Pile};
use crate::engine::Log;

impl Scenario {
    /// A mission at its first decision.
    pub(crate) fn start(&self) -> State {
        let mut state = State { table: Table::new(Grid::clear(0, 0)), chart: Chart::default() };
        for beret in self.roster.of(Side::Berets).iter() {
            state.table.figures[beret].wounds_left = self.kits[beret].wounds;
        }
        state.table.waiting = self.roster.of(Side::Berets);
        state.table.objects.resize(self.objects.total(), Object::Hidden);
        Play::new(self, &mut state, &mut Log::default()).open_level(None);
        state
    }
}

impl<'a> Seen<'a> {
    /// The live zones of a tile that this viewer knows.
    pub(crate) fn zones(self, tile: Tile) -> impl Iterator<Item = (Room, Patch)> + Clone + 'a {
        self.face(tile).into_iter().flat_map(|face| face.zones())
    }

    pub(crate) fn each_piece(self, tile: Tile, offer: &mut impl FnMut(Choice)) {
        let Some(chart) = self.chart else { return };
        let tile_set = self.tile_set();
        let mut laid = Shapes::default();
        let mut used = 0u16;
        for (tile, piece) in Tile::all().zip(chart.pieces).filter_map(|(t, p)| Some((t, p?))) {
            laid = laid.with(tile, tile_set.shape(piece.index, piece.turned));
            used |= 1 << piece.index;
        }
        let left = (0..9u8).filter(|index| used >> index & 1 == 0);
        for index in left.clone() {
            if left
                .clone()
                .any(|other| other < index && self.faces_of(other) == self.faces_of(index))
            {
                continue;
            }
            for turned in [false, true] {
                if tile_set.arrangements().allow(laid.with(tile, tile_set.shape(index, turned))) {
                    offer(Choice::PlaceTile(Piece { index, turned }));
                }
            }
        }
    }

    /// The layout that a piece shows, and the one on its back if that is still to be played.
    pub(crate) fn faces_of(self, piece: u8) -> (u16, Option<u16>) {
        let back = self.scenario.tile_sets.get(1).filter(|_| !self.table.below);
        let piece = usize::from(piece);
        (self.tile_set().tile_faces[piece], back.map(|tile_set| tile_set.tile_faces[piece]))
    }

    pub(crate) fn starts(self) -> impl Iterator<Item = Tile> + Clone {
        Tile::all().filter(move |&tile| self.scenario.centre_start || tile != Tile::CENTRE)
    }

    /// The unit that the top frame is waiting to place, if this viewer knows it.
    pub(crate) fn unit_to_place(self) -> Option<UnitId> {
        match *self.table.top() {
            Frame::PlaceMarker(unit)
            | Frame::Return { unit, .. }
            | Frame::FallBack { unit, .. } => Some(unit),
            Frame::Evacuate { tile, .. } => {
                self.table.hidden.iter().find(|&unit| self.tile_of(unit) == Some(tile))
            }
            Frame::Deploy(_) => self.table.waiting.first(),
            Frame::Reinforce(_) => self.next_reinforcement(),
            Frame::Place { units, .. } => units.first(),
            Frame::Threshold(arrival) => Some(arrival.unit),
            _ => None,
        }
    }

    /// The tiles that `frame` lets a marker be put on.
    pub(crate) fn marker_tiles(self, frame: Frame) -> Tiles {
        match frame {
            Frame::PlaceMarker(_) | Frame::Reinforce(_) => self.table.unexplored(),
            Frame::Evacuate { tile, .. } | Frame::FallBack { tile, .. } => {
                let is_clear = |&tile: &Tile| self.table.berets_in(Patch::whole(tile)).is_empty();
                tile.neighbours(self.scenario.diagonals).iter().filter(is_clear).collect()
            }
            _ => Tiles::default(),
        }
    }

    /// The cells that `frame` lets a figure be put on.
    pub(crate) fn placing_cells(self, frame: Frame) -> Region {
        let grid = &self.table.grid;
        let cells = match frame {
            Frame::Deploy(tile) => match self.table.board.first() {
                Some(first) => self.zone_at(self.table.at(first)).into(),
                None => {
                    let roomy = self.zones(tile).filter(|z| z.1.len() >= self.table.waiting.len());
                    roomy.fold(Region::EMPTY, |cells, (_, zone)| cells | zone.into())
                }
            },
            Frame::Return { tile, .. } => grid.jungle.on(tile).into(),
            Frame::Place { zone, .. } => self.zone(zone).into(),
            Frame::Threshold(arrival) => self.thresholds(arrival),
            _ => Region::EMPTY,
        };
        cells - grid.blocked()
    }
}

impl Play<'_, '_> {
    /// Turns every tile face down and gives the Legion a fresh force. Below ground, one piece is
    /// already in place.
    pub fn open_level(&mut self, way_down: Option<(Tile, Piece)>) {
        let legion = self.scenario.roster.of(Side::Legion);
        for unit in legion.iter() {
            self.table.figures[unit] = Default::default();
            self.table.figures[unit].wounds_left = self.scenario.kits[unit].wounds;
        }
        self.table.hidden = legion - self.table.dead;
        self.table.grid = Grid::face_down(self.seen().tile_set().rim);
        *self.chart = Chart::default();
        if let Some((tile, piece)) = way_down {
            self.chart.pieces[tile.index()] = Some(piece);
            self.explore(tile);
        }
        self.ask_for_tile();
    }

    fn ask_for_tile(&mut self) {
        let bare = Tile::all().find(|tile| self.chart.pieces[tile.index()].is_none());
        match bare {
            Some(tile) => self.restart(Frame::LayTile(tile)),
            None => self.ask_for_marker(),
        }
    }

    pub fn lay_tile(&mut self, tile: Tile, piece: Piece) {
        self.chart.pieces[tile.index()] = Some(piece);
        let tile_faces = &self.scenario.catalogues.tile_faces;
        let (layout, back) = self.seen().faces_of(piece.index);
        self.log.tell_side(Side::Legion, || Event::TilePlaced {
            tile,
            layout: tile_faces.id(layout).to_owned(),
            back: back.map(|back| tile_faces.id(back).to_owned()),
            turned: piece.turned,
        });
        self.ask_for_tile();
    }

    fn ask_for_marker(&mut self) {
        if let Some(unit) =
            self.table.hidden.iter().find(|&unit| self.chart.markers[unit].is_none())
        {
            return self.restart(Frame::PlaceMarker(unit));
        }
        self.count_markers();
        match self.table.gate {
            Some(entrance) => self.restart(Frame::Deploy(entrance.tile())),
            None => self.ask_for_object(),
        }
    }

    pub fn ask_for_object(&mut self) {
        let slot = self.chart.objects.len();
        let done = slot == self.table.objects.len();
        self.restart(if done { Frame::ChooseStart } else { Frame::HideObject(slot as u8) });
    }

    /// Shows the counts all at once, since the order of placing would tell which marker is which.
    fn count_markers(&mut self) {
        self.log.show_secret();
        self.table.knowledge = MarkerKnowledge::default();
        for post in self.table.hidden.iter().filter_map(|unit| self.chart.markers[unit]) {
            self.table.knowledge.add(Pile::Fresh(post.tile), self.table.hidden);
        }
        let table = &*self.table;
        let counts = || Tile::all().map(|tile| table.markers_on(tile).0).collect();
        self.log.tell(|| Event::MarkersCounted { counts: counts() });
    }

    pub fn choose_start(&mut self, tile: Tile) {
        self.log.tell(|| Event::StartChosen { tile });
        self.evacuate(tile, self.table.markers_on(tile).0);
    }

    fn evacuate(&mut self, tile: Tile, left: u8) {
        if left > 0 {
            return self.restart(Frame::Evacuate { tile, left });
        }
        if self.table.markers_on(tile).0 > 0 {
            self.count_markers();
        }
        self.explore(tile);
        self.restart(Frame::Deploy(tile));
    }

    pub fn place_marker(&mut self, frame: Frame, tile: Tile, room: Room) {
        let Some(unit) = self.seen().unit_to_place() else { return };
        self.chart.markers[unit] = Some(Post { tile, room });
        self.log.tell_side(Side::Legion, || Event::MarkerPlaced { unit, tile, zone: room });
        match frame {
            Frame::PlaceMarker(_) => self.ask_for_marker(),
            Frame::Evacuate { tile, left } => self.evacuate(tile, left - 1),
            Frame::Reinforce(left) => {
                self.replace(Frame::Reinforce(left - 1));
                self.revive(unit, tile);
                self.hide(unit, Post { tile, room });
            }
            _ => {
                self.pop();
                self.hide(unit, Post { tile, room });
            }
        }
    }

    pub fn place(&mut self, frame: Frame, at: Cell, facing: Facing) {
        let Some(unit) = self.seen().unit_to_place() else { return };
        match frame {
            Frame::Deploy(_) => {}
            Frame::Place { units, zone, by } => {
                self.replace(Frame::Place { units: units.without(unit), zone, by });
            }
            _ => self.pop(),
        }
        self.table.put(unit, at, facing);
        self.log.tell(|| Event::Placed { unit, at, facing });
        if let Some(Frame::Figure(active)) = self.table.frames.get_mut(1)
            && active.unit == unit
        {
            active.start = at.tile();
        }
        self.offer_reaction(unit);
        if matches!(frame, Frame::Deploy(_)) && self.table.waiting == Units::NONE {
            if self.scenario.goal == Goal::Map && self.seen().is_last_level() {
                self.mark_exit();
            }
            self.begin_turn();
        }
    }
}
