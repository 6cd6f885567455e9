//! Set-up (chapter 4).

use super::play::Play;
use crate::berets::api::event::Event;
use crate::berets::board::arrangement::Shapes;
use crate::berets::board::geometry::Tile;
use crate::berets::board::grid::Grid;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::Side;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::Frame;
use crate::berets::state::game_state::{Chart, Object, Piece, State, Table};
use crate::berets::state::marker_knowledge::{MarkerKnowledge, Pile};
use crate::berets::state::seen::Seen;
use crate::engine::Log;

impl Scenario {
    /// Whether the Berets are a human's, who deploys before SARA charts her markers (S2).
    pub(crate) fn berets_deploy_first(&self) -> bool {
        let options = self.options();
        options.solo && options.solo_side == Side::Legion && options.player_deploys_first
    }

    /// A mission at its first decision.
    pub(crate) fn start(&self) -> State {
        let mut state = State { table: Table::new(Grid::clear(0, 0)), chart: Chart::default() };
        if let Some(map) = &self.map {
            Play::new(self, &mut state, &mut Log::default()).open_map(map);
            return state;
        }
        for beret in self.roster.of(Side::Berets).iter() {
            state.table.figures[beret].wounds_left = self.kits[beret].wounds;
        }
        state.table.waiting = self.roster.of(Side::Berets);
        state.table.objects.resize(self.objects.total(), Object::Hidden);
        Play::new(self, &mut state, &mut Log::default()).open_level(None);
        state
    }
}

impl Seen<'_> {
    /// Whether set-up has yet to come to the first marker.
    pub(crate) fn awaits_markers(self) -> bool {
        let top = self.table.top();
        let is_berets_part =
            matches!(top, Frame::HideObject(_) | Frame::ChooseStart | Frame::Deploy(_));
        matches!(top, Frame::LayTile(_)) || (is_berets_part && self.scenario.berets_deploy_first())
    }

    pub(crate) fn each_piece(self, tile: Tile, offer: &mut impl FnMut(Choice)) {
        let chart = self.own_chart();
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
}

impl Play<'_, '_> {
    /// Turns every tile face down and gives the Legion a fresh force. Below ground, one piece is
    /// already in place.
    pub fn open_level(&mut self, way_down: Option<(Tile, Piece)>) {
        let legion = self.scenario.roster.of(Side::Legion);
        for unit in legion.iter() {
            self.table.figures[unit] = Default::default();
            self.table.abilities.renew(&self.scenario.abilities, unit.fighter());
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
            None if self.scenario.berets_deploy_first() => self.ask_for_berets(),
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

    pub fn ask_for_marker(&mut self) {
        if let Some(unit) =
            self.table.hidden.iter().find(|&unit| self.chart.markers[unit].is_none())
        {
            return self.restart(Frame::PlaceMarker(unit));
        }
        self.count_markers();
        if self.scenario.berets_deploy_first() {
            self.begin_turn();
        } else {
            self.ask_for_berets();
        }
    }

    /// Goes on to the Berets' deployment, by way of the objects and the choice of a tile.
    fn ask_for_berets(&mut self) {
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
        self.witness_count();
        let table = &*self.table;
        let counts = || Tile::all().map(|tile| table.markers_on(tile)).collect();
        self.log.tell(|| Event::MarkersCounted { counts: counts() });
    }

    pub fn choose_start(&mut self, tile: Tile) {
        self.log.tell(|| Event::StartChosen { tile });
        self.evacuate(tile, self.table.markers_on(tile));
    }

    pub fn evacuate(&mut self, tile: Tile, left: u8) {
        if left > 0 {
            return self.restart(Frame::Evacuate { tile, left });
        }
        if self.table.markers_on(tile) > 0 {
            self.count_markers();
        }
        self.explore(tile);
        self.restart(Frame::Deploy(tile));
    }
}
