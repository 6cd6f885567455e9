//! Drawing a chart that fits the table, for a viewer who does not know the real one.

use super::deal::Deal;
use super::sample_markers::{self, Drawn};
use crate::berets::board::arrangement::Shapes;
use crate::berets::board::geometry::{Tile, Tiles};
use crate::berets::data::limits::{MAX_OBJECTS, MAX_UNITS};
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::rules::play::Play;
use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::game_state::{Chart, Piece, State};
use crate::berets::state::marker_knowledge::{Pile, Stance};
use crate::berets::state::seen::Seen;
use crate::berets::state::sightings::Sightings;
use crate::engine::entry::{Entry, Past};
use crate::engine::{List, Log, Rng};

impl Seen<'_> {
    /// A state that fits the table, which is quick enough for a search to draw thousands.
    pub(crate) fn sample(self, rng: &mut Rng) -> State {
        self.sample_with(None, rng)
    }

    /// A state that also fits all that was seen on the way to this table.
    pub(crate) fn sample_after(self, past: Past<'_, State, Choice>, rng: &mut Rng) -> State {
        let is_needed = self.chart.is_none() && !self.scenario.is_on_map();
        self.sample_with(is_needed.then(|| self.recall(past)), rng)
    }

    fn sample_with(self, sightings: Option<Sightings>, rng: &mut Rng) -> State {
        let chart = match self.chart {
            Some(chart) => *chart,
            None if self.scenario.is_on_map() => Chart::default(),
            None => {
                let without_entrance = sightings.as_ref().map(|it| it.without_entrance);
                let pieces = self.draw_pieces(rng);
                let objects = self.draw_objects(without_entrance.unwrap_or_default(), rng);
                let laid = Chart { pieces, objects, ..Chart::default() };
                Seen { chart: Some(&laid), ..self }.draw_markers(laid, sightings, rng)
            }
        };
        State { table: *self.table, chart }
    }

    /// Replays a game, to gather what the Berets saw in it.
    pub(crate) fn recall(self, past: Past<'_, State, Choice>) -> Sightings {
        let mut state = *past.start;
        let mut log = Log::default();
        let mut sightings = Sightings::default();
        let mut play = Play::new(self.scenario, &mut state, &mut log);
        play.sightings = Some(&mut sightings);
        play.witness_count();
        for entry in past.history {
            match *entry {
                Entry::Choice { choice, .. } => play.decide(choice),
                Entry::Face(face) => play.roll(face),
            }
        }
        sightings
    }

    fn draw_pieces(self, rng: &mut Rng) -> [Option<Piece>; 9] {
        let tile_set = self.tile_set();
        let mut pieces = [None; 9];
        let mut used = 0u16;
        let mut known = Shapes::default();
        let all = (0..9).flat_map(|index| [false, true].map(|turned| Piece { index, turned }));
        let mut draw = |tile: Tile, rng: &mut Rng, fits: &dyn Fn(Piece) -> bool| {
            let piece = rng.pick(all.clone().filter(|&p| used >> p.index & 1 == 0 && fits(p)))?;
            used |= 1 << piece.index;
            pieces[tile.index()] = Some(piece);
            Some(tile_set.shape(piece.index, piece.turned))
        };
        for (tile, face) in Tile::all().zip(self.table.faces).filter(|(_, face)| face.is_some()) {
            let shows = |piece: Piece| Some((self.faces_of(piece.index).0, piece.turned)) == face;
            known = known.with(tile, draw(tile, rng, &shows).expect("some piece shows that face"));
        }
        let shapes =
            rng.pick(tile_set.arrangements().completing(known)).expect("the real board is one");
        let laid = if let Frame::LayTile(next) = *self.table.top() { next.index() } else { 9 };
        for tile in self.table.unexplored().iter().filter(|tile| tile.index() < laid) {
            draw(tile, rng, &|piece| tile_set.shape(piece.index, piece.turned) == shapes.at(tile));
        }
        pieces
    }

    fn draw_objects(self, without_entrance: Tiles, rng: &mut Rng) -> List<ObjectKind, MAX_OBJECTS> {
        let objects = &self.table.objects;
        let mut kinds: List<_, MAX_OBJECTS> = objects.iter().map(|object| object.kind()).collect();
        let tile_of = |slot: usize| self.scenario.tile_of_slot(slot as u8);
        for kind in ObjectKind::ALL {
            let known = kinds.iter().filter(|&&known| known == Some(kind)).count();
            for _ in known..self.scenario.objects.of(kind) {
                let is_entrance = kind == ObjectKind::Entrance;
                let open = (0..kinds.len()).filter(|&slot| {
                    let taken = || kinds[self.slots(tile_of(slot))].contains(&Some(kind));
                    let is_ruled_out = || taken() || without_entrance.has(tile_of(slot));
                    kinds[slot].is_none() && !(is_entrance && is_ruled_out())
                });
                let sure = open
                    .clone()
                    .filter(|&s| is_entrance && self.table.known_entrances.has(tile_of(s)));
                if let Some(slot) = rng.pick(sure).or_else(|| rng.pick(open)) {
                    kinds[slot] = Some(kind);
                }
            }
        }
        let hidden = self.table.objects_charted();
        kinds.iter().take(hidden).map(|kind| kind.expect("every object finds a slot")).collect()
    }

    /// `self` knows the pieces of `chart`, which lacks only its markers.
    fn draw_markers(self, mut chart: Chart, sightings: Option<Sightings>, rng: &mut Rng) -> Chart {
        let table = self.table;
        let post_on = |tile, rng: &mut Rng| {
            let unwatched = self.zones(tile).filter(|&(_, zone)| table.berets_in(zone).is_empty());
            Some(Post { tile, room: rng.pick(unwatched).map_or(0, |(room, _)| room) })
        };
        let anywhere =
            |frame, rng: &mut Rng| post_on(rng.pick(self.marker_tiles(frame).iter())?, rng);
        if self.awaits_markers() {
            return chart;
        }
        if let frame @ Frame::PlaceMarker(next) = *table.top() {
            for unit in table.hidden.iter().filter(|&unit| unit < next) {
                chart.markers[unit] = anywhere(frame, rng);
            }
            return chart;
        }
        let is_moving_off = matches!(table.top(), Frame::Evacuate { .. });
        let story = sightings.filter(|_| !is_moving_off).and_then(|all| self.draw_story(all, rng));
        if let Some(markers) = story {
            markers.into_iter().for_each(|marker| self.chart_marker(&mut chart, marker));
            return chart;
        }
        for (unit, pile) in self.draw_piles(rng) {
            let (tile, stance) = table.spot_of(pile);
            let post = post_on(tile, rng).expect("a marker is in some zone");
            self.chart_marker(&mut chart, Drawn { unit, post, stance });
        }
        if let frame @ Frame::Evacuate { tile, left } = *table.top() {
            let there =
                table.hidden.filter(|unit| chart.markers[unit].is_some_and(|at| at.tile == tile));
            for unit in there.iter().take(there.len().saturating_sub(left.into())) {
                chart.markers[unit] = anywhere(frame, rng);
            }
        }
        chart
    }

    /// Where the markers are, by a story that fits the sightings. `self` knows every tile.
    pub(crate) fn draw_story(self, mut sightings: Sightings, rng: &mut Rng) -> Option<Vec<Drawn>> {
        let unexplored = self.table.unexplored().iter().filter_map(|tile| self.face(tile));
        unexplored.for_each(|face| sightings.learn(face));
        sample_markers::draw(&sightings.list, self.scenario.commanders, rng)
    }

    /// Deals the hidden units to the piles that could hold them.
    fn draw_piles(self, rng: &mut Rng) -> impl Iterator<Item = (UnitId, Pile)> + use<> {
        let knowledge = &self.table.knowledge;
        let mut places: List<usize, MAX_UNITS> = List::new();
        for (i, pile) in Pile::all().enumerate() {
            places.extend(std::iter::repeat_n(i, knowledge.count(pile).into()));
        }
        rng.shuffle(&mut places);
        let pile = |place| Pile::all().nth(place).expect("a place is in a pile");
        let suspects = |place| knowledge.suspects(pile(place));
        let mut deal = Deal::new(&suspects);
        for place in places {
            deal.fill(place, &mut Units::default(), &mut |units| rng.pick(units.iter()));
        }
        let dealt = deal.dealt;
        self.table.hidden.iter().filter_map(move |unit| Some((unit, pile(dealt[unit]?))))
    }

    /// Puts a hidden unit on the chart.
    fn chart_marker(self, chart: &mut Chart, Drawn { unit, post, stance }: Drawn) {
        chart.markers[unit] = Some(post);
        if stance != Stance::Fresh {
            chart.activated.insert(unit);
        }
        if let (Stance::Active, Some(&Frame::Marker { moves, .. })) =
            (stance, self.table.frames.get(1))
        {
            chart.active = Some(unit);
            chart.moves = moves;
        }
    }
}
