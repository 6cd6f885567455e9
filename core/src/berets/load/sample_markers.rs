//! Telling which marker did what, in a way that fits every sighting.
//!
//! A *story* gives each sighting to one marker. Any story fits the counts, but it may have a marker do
//! what no single unit could: run twice and then be shown as a Legionnaire. Two markers that share a
//! spot can trade all that they do from then on, unseen. So a random story is mended by such trades,
//! near a contradiction each time, until none is left.

use super::deal::Deal;
use crate::berets::data::limits::MAX_UNITS;
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::frames::Post;
use crate::berets::state::marker_knowledge::Stance;
use crate::berets::state::sightings::{Act, RoomSet, Rooms, Sighting, Spot};
use crate::engine::Rng;
use crate::engine::bits::bits;

/// How many stories are begun, and how many trades are tried on each, before giving up.
const STORIES: usize = 40;
const TRADES: usize = 3000;
/// In this many of the first, no door has been opened and shut again unseen.
const STRICT_STORIES: usize = 8;
/// The most sightings that all of those may go through, which bounds the wait in a very long game.
const MOST_WORK: usize = 60_000_000;
/// One in so many trades that add a contradiction is kept, so that the search leaves a dead end.
const SETBACKS: usize = 30;
/// How many contradictions it counts as when no one act is to blame, so that others go first.
const UNEXPLAINED: usize = 8;

/// A hidden unit, in a story without contradictions.
pub(crate) struct Drawn {
    pub unit: UnitId,
    pub post: Post,
    pub stance: Stance,
}

/// What a story makes of one marker so far.
#[derive(Clone, Copy)]
struct Marker {
    /// None once it has left the chart.
    spot: Option<Spot>,
    units: Units,
    rooms: RoomSet,
    /// Each marker that was counted at the start is a different unit.
    first: bool,
}

/// A marker, and the sighting by which its part in the story has gone wrong.
#[derive(Clone, Copy)]
struct Contradiction {
    marker: usize,
    by: usize,
}

struct Story<'a> {
    sightings: &'a [Sighting],
    commanders: Units,
    /// For each sighting of an act, the marker that did it. Markers are numbered as they appear.
    actors: Vec<usize>,
    /// Which of several markers is taken for the objective's escort.
    escort: usize,
    /// Whether markers may have opened doors and shut them again, all unseen. It is a last resort.
    with_shut_doors: bool,
}

/// Where each hidden unit is, by a random story that fits; none if none was found in time.
pub(super) fn draw(sightings: &[Sighting], commanders: Units, rng: &mut Rng) -> Option<Vec<Drawn>> {
    let trades = TRADES.min(MOST_WORK / STORIES / sightings.len().max(1));
    (0..STORIES).find_map(|tries| {
        let mut story = Story {
            sightings,
            commanders,
            actors: Vec::new(),
            escort: rng.below(MAX_UNITS),
            with_shut_doors: tries >= STRICT_STORIES,
        };
        story.begin(rng);
        story.mend(trades, rng).then(|| story.ending(rng))
    })
}

impl Story<'_> {
    /// Gives each act to a marker that could have done it, if there is one.
    fn begin(&mut self, rng: &mut Rng) {
        let mut markers = Vec::new();
        for (time, sighting) in self.sightings.iter().enumerate() {
            let mut actor = usize::MAX;
            if let Sighting::Acts(act) = sighting {
                let there = sharing(&markers, act.from);
                let able = there.clone().filter(|&marker| markers[marker].could(act));
                actor = rng.pick(able).or_else(|| rng.pick(there)).expect("the counts are true");
            }
            self.actors.push(actor);
            self.follow(time, &mut markers, &mut |_| {});
        }
    }

    /// Tries so many trades, and says whether no contradiction is left.
    fn mend(&mut self, trades: usize, rng: &mut Rng) -> bool {
        let appear = |it: &&Sighting| matches!(it, Sighting::Appears { .. });
        let markers = self.sightings.iter().filter(appear).count();
        let end = self.sightings.len();
        let mut wrong = self.contradictions();
        for _ in 0..trades {
            let Some(blamed) = rng.pick(wrong.iter().copied()) else { break };
            // The cure may lie later, or with a marker that is not to blame.
            let near = match rng.below(4) {
                0 => Contradiction { marker: rng.below(markers), by: end },
                1 => Contradiction { by: end, ..blamed },
                _ => blamed,
            };
            let Some((from, other)) = rng.pick(self.chances_to_trade(near).into_iter()) else {
                continue;
            };
            self.trade(from, near.marker, other);
            let now = self.contradictions();
            if (wrong.len()..now.len()).all(|_| rng.below(SETBACKS) == 0) {
                wrong = now;
            } else {
                self.trade(from, near.marker, other);
            }
        }
        wrong.is_empty()
    }

    fn rooms(&self, rooms: Rooms) -> RoomSet {
        match rooms {
            Rooms::Known(rooms) => rooms,
            Rooms::Learnt { possible, .. } if self.with_shut_doors => possible,
            Rooms::Learnt { likely, .. } => likely,
            Rooms::Any | Rooms::From(_) | Rooms::At(_) => {
                unreachable!("every tile is drawn before the markers")
            }
        }
    }

    /// Takes the markers through one sighting, and names each that it contradicts.
    fn follow(&self, time: usize, markers: &mut Vec<Marker>, wrong: &mut impl FnMut(usize)) {
        match self.sightings[time] {
            Sighting::Appears { units, at, rooms, first } => {
                markers.push(Marker { spot: Some(at), units, rooms: self.rooms(rooms), first });
            }
            Sighting::Acts(act) => {
                let actor = self.actors[time];
                let is_escorted = !act.needs_escort
                    || markers[actor].units != UnitId::OBJECTIVE.into()
                    || self.appoint_escort(markers, actor, act.from);
                if !(is_escorted && markers[actor].could(&act)) {
                    wrong(actor);
                }
                markers[actor].take_part(&act, act.now_in.map(|rooms| self.rooms(rooms)));
            }
            Sighting::Cleared { tile, rooms } => {
                for (number, marker) in markers.iter_mut().enumerate() {
                    if marker.spot.is_some_and(|spot| spot.tile == tile) {
                        match marker.rooms & !rooms {
                            0 => wrong(number),
                            left => marker.rooms = left,
                        }
                    }
                }
            }
            Sighting::NewTurn => {
                let spots = markers.iter_mut().filter_map(|marker| marker.spot.as_mut());
                spots.for_each(|spot| spot.stance = Stance::Fresh);
            }
        }
    }

    /// Makes a commander of another marker on the objective's tile, if one can be.
    fn appoint_escort(&self, markers: &mut [Marker], objective: usize, at: Spot) -> bool {
        let may_escort = |&number: &usize| {
            let Marker { spot, units, .. } = markers[number];
            number != objective
                && spot.is_some_and(|spot| spot.tile == at.tile)
                && !(units & self.commanders).is_empty()
        };
        let escort = (0..markers.len()).filter(may_escort).cycle().nth(self.escort);
        escort.inspect(|&it| markers[it].units = markers[it].units & self.commanders).is_some()
    }

    fn contradictions(&self) -> Vec<Contradiction> {
        let mut markers = Vec::new();
        let mut all = Vec::new();
        for by in 0..self.sightings.len() {
            self.follow(by, &mut markers, &mut |marker| all.push(Contradiction { marker, by }));
        }
        let suspects = |marker: usize| markers[marker].units;
        let mut deal = Deal::new(&suspects);
        for marker in (0..markers.len()).filter(|&marker| markers[marker].first) {
            let mut scarce = Units::NONE;
            if !deal.fill(marker, &mut scarce, &mut Units::first) {
                // Too many markers must be one of too few units. The one with the least to explain
                // is in the wrong, and gives up its unit.
                let rivals = scarce.iter().filter_map(|unit| deal.dealt[unit]).chain([marker]);
                let weakest = self.fewest_claims(rivals, scarce);
                if let Some(unit) =
                    scarce.iter().find(|&it| deal.dealt[it] == Some(weakest[0].marker))
                {
                    deal.dealt[unit] = None;
                    deal.fill(marker, &mut Units::default(), &mut Units::first);
                }
                all.extend(weakest);
            }
        }
        all
    }

    /// The acts by which a marker must be one of `units`, for the rival that has fewest of them.
    /// A marker with no such act counts as having [`UNEXPLAINED`] of them, all at the end.
    fn fewest_claims(
        &self,
        rivals: impl Iterator<Item = usize>,
        units: Units,
    ) -> Vec<Contradiction> {
        // Few acts tell anything, so the sightings are gone through once for all the rivals.
        let mut claims = Vec::new();
        for (by, sighting) in self.sightings.iter().enumerate() {
            if matches!(sighting, Sighting::Acts(act) if (act.units - units).is_empty()) {
                claims.push(Contradiction { marker: self.actors[by], by });
            }
        }
        let claims_of = |marker| {
            let own: Vec<_> = claims.iter().copied().filter(|it| it.marker == marker).collect();
            if own.is_empty() {
                vec![Contradiction { marker, by: self.sightings.len() }; UNEXPLAINED]
            } else {
                own
            }
        };
        rivals.map(claims_of).min_by_key(Vec::len).expect("there is a rival")
    }

    /// The acts, up to a contradiction, that its marker and another could each have done.
    fn chances_to_trade(&self, Contradiction { marker, by }: Contradiction) -> Vec<(usize, usize)> {
        let mut markers: Vec<Marker> = Vec::new();
        let mut chances = Vec::new();
        for (time, sighting) in self.sightings.iter().enumerate().take(by + 1) {
            if let Sighting::Acts(act) = sighting
                && markers.get(marker).is_some_and(|it| it.spot == Some(act.from))
            {
                let actor = self.actors[time];
                let others = sharing(&markers, act.from).filter(|&other| other != marker);
                let traders = others.filter(|&other| actor == marker || actor == other);
                chances.extend(traders.map(|other| (time, other)));
            }
            self.follow(time, &mut markers, &mut |_| {});
        }
        chances
    }

    fn trade(&mut self, from: usize, one: usize, other: usize) {
        for actor in &mut self.actors[from..] {
            if *actor == one {
                *actor = other;
            } else if *actor == other {
                *actor = one;
            }
        }
    }

    /// Draws a unit and a room for each marker that is left, from those that it can be.
    fn ending(&self, rng: &mut Rng) -> Vec<Drawn> {
        let mut markers = Vec::new();
        (0..self.sightings.len()).for_each(|time| self.follow(time, &mut markers, &mut |_| {}));
        rng.shuffle(&mut markers);
        let suspects = |marker: usize| markers[marker].units;
        let mut deal = Deal::new(&suspects);
        for marker in (0..markers.len()).filter(|&marker| markers[marker].first) {
            deal.fill(marker, &mut Units::default(), &mut |units| rng.pick(units.iter()));
        }
        let drawn = |(number, marker): (usize, &Marker)| {
            let Spot { tile, stance } = marker.spot?;
            let unit =
                marker.units.iter().find(|&unit| !marker.first || deal.dealt[unit] == Some(number));
            let room = rng.pick(bits(marker.rooms.into())).expect("no room is a contradiction");
            Some(Drawn {
                unit: unit.expect("each is dealt a unit"),
                post: Post { tile, room },
                stance,
            })
        };
        markers.iter().enumerate().filter_map(drawn).collect()
    }
}

impl Marker {
    fn could(&self, act: &Act) -> bool {
        !(self.units & act.units).is_empty() && self.rooms & act.was_in != 0
    }

    /// What an act contradicts is left as it was, so that each later act is judged for itself.
    fn take_part(&mut self, act: &Act, now_in: Option<RoomSet>) {
        if self.could(act) {
            self.units = self.units & act.units;
            self.rooms &= act.was_in;
        }
        self.rooms = now_in.unwrap_or(self.rooms);
        self.spot = act.to;
    }
}

fn sharing(markers: &[Marker], spot: Spot) -> impl Iterator<Item = usize> + Clone {
    (0..markers.len()).filter(move |&marker| markers[marker].spot == Some(spot))
}
