//! Drawing a chart that fits the table, for a viewer who does not know the real one.

use crate::berets::board::arrangement::Shapes;
use crate::berets::board::geometry::Tile;
use crate::berets::data::definitions::ObjectKind;
use crate::berets::data::limits::{MAX_OBJECTS, MAX_UNITS};
use crate::berets::data::unit_ids::{PerUnit, UnitId, Units};
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::game_state::{Chart, Piece, State};
use crate::berets::state::marker_knowledge::Pile;
use crate::berets::state::seen::Seen;
use crate::engine::{List, Rng};

impl Seen<'_> {
    pub(crate) fn sample(self, rng: &mut Rng) -> State {
        let chart = match self.chart {
            Some(chart) => *chart,
            None if self.scenario.is_position() => Chart::default(),
            None => {
                let pieces = self.draw_pieces(rng);
                let laid = Chart { pieces, objects: self.draw_objects(rng), ..Chart::default() };
                Seen { chart: Some(&laid), ..self }.draw_markers(laid, rng)
            }
        };
        State { table: *self.table, chart }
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

    fn draw_objects(self, rng: &mut Rng) -> List<ObjectKind, MAX_OBJECTS> {
        let objects = &self.table.objects;
        let mut kinds: List<_, MAX_OBJECTS> = objects.iter().map(|object| object.kind()).collect();
        let tile_of = |slot: usize| self.scenario.tile_of_slot(slot as u8);
        for kind in ObjectKind::ALL {
            let known = kinds.iter().filter(|&&known| known == Some(kind)).count();
            for _ in known..self.scenario.objects.of(kind) {
                let is_entrance = kind == ObjectKind::Entrance;
                let open = (0..kinds.len()).filter(|&slot| {
                    let taken = || kinds[self.slots(tile_of(slot))].contains(&Some(kind));
                    kinds[slot].is_none() && !(is_entrance && taken())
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
    fn draw_markers(self, mut chart: Chart, rng: &mut Rng) -> Chart {
        let table = self.table;
        let post_on = |tile, rng: &mut Rng| {
            let unwatched = self.zones(tile).filter(|&(_, zone)| table.berets_in(zone).is_empty());
            Some(Post { tile, room: rng.pick(unwatched).map_or(0, |(room, _)| room) })
        };
        let anywhere =
            |frame, rng: &mut Rng| post_on(rng.pick(self.marker_tiles(frame).iter())?, rng);
        if let Frame::LayTile(_) = table.top() {
            return chart;
        }
        if let frame @ Frame::PlaceMarker(next) = *table.top() {
            for unit in table.hidden.iter().filter(|&unit| unit < next) {
                chart.markers[unit] = anywhere(frame, rng);
            }
            return chart;
        }
        for (unit, pile) in self.draw_piles(rng) {
            let tile = match pile {
                Pile::Fresh(tile) | Pile::Spent(tile) => tile,
                Pile::Active => table.active_marker().expect("the pile is not empty"),
            };
            chart.markers[unit] = post_on(tile, rng);
            if !matches!(pile, Pile::Fresh(_)) {
                chart.activated.insert(unit);
            }
            if let (Pile::Active, Some(&Frame::Marker { moves, .. })) = (pile, table.frames.get(1))
            {
                chart.active = Some(unit);
                chart.moves = moves;
            }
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

    /// Deals the hidden units to the piles that could hold them, by random augmenting paths.
    fn draw_piles(self, rng: &mut Rng) -> impl Iterator<Item = (UnitId, Pile)> + use<> {
        let knowledge = &self.table.knowledge;
        let mut places: List<u8, MAX_UNITS> = List::new();
        for (i, pile) in (0..).zip(Pile::all()) {
            places.extend(std::iter::repeat_n(i, knowledge.count(pile).into()));
        }
        rng.shuffle(&mut places);
        let pile = |place: u8| Pile::all().nth(place.into()).expect("a place is in a pile");
        let mut deal = Deal {
            suspects: &|place| knowledge.suspects(pile(place)),
            dealt: PerUnit::default(),
            rng,
        };
        for place in places {
            deal.fill(place, &mut Units::default());
        }
        let dealt = deal.dealt;
        self.table.hidden.iter().filter_map(move |unit| Some((unit, pile(dealt[unit]?))))
    }
}

struct Deal<'a> {
    suspects: &'a dyn Fn(u8) -> Units,
    dealt: PerUnit<Option<u8>>,
    rng: &'a mut Rng,
}

impl Deal<'_> {
    /// Finds a unit for one place of a pile, taking it from another pile that can be refilled.
    fn fill(&mut self, pile: u8, tried: &mut Units) -> bool {
        let free = (self.suspects)(pile).filter(|unit| self.dealt[unit].is_none());
        let mut found = self.rng.pick(free.iter());
        while found.is_none()
            && let Some(unit) = self.rng.pick(((self.suspects)(pile) - *tried).iter())
        {
            tried.insert(unit);
            found = self.dealt[unit].is_some_and(|other| self.fill(other, tried)).then_some(unit);
        }
        found.inspect(|&unit| self.dealt[unit] = Some(pile)).is_some()
    }
}
