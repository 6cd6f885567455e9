//! One mission or position, ready to play: its table, its models and its objectives.

use std::ops::Index;
use std::sync::Arc;

use super::definitions::{Cards, Data, DiceSet, Formula, Mission, Options, Profile, Weapon};
use super::dialect::{READY, Stat};
use super::enums::{Effect, Side};
use super::limits::{MAX_BOULDERS, MAX_MARKERS, MAX_SAILORS, MAX_SCENERY};
use super::unit_ids::{Thing, Unit};
use crate::abilities::book::{Book, Named};
use crate::abilities::enlist::{Arm, Recruit, Setting};
use crate::abilities::roster::Roster;
use crate::alkemy::board::geometry::{Shape, point};
use crate::alkemy::board::inches::{Inches, Point};
use crate::engine::catalogue::entry;
use crate::engine::limits::at_most;
use crate::engine::{Fault, Int};
use crate::goals::compiled::Goals;

/// All that stays fixed through one game.
pub struct Scenario {
    pub(crate) mission: Mission,
    pub(crate) options: Options,
    pub(crate) dice: DiceSet,
    pub(crate) cards: Cards,
    pub(crate) models: Vec<Model>,
    pub(crate) sailors: Vec<Sailor>,
    /// The objectives that never move: the sailors, and then the markers.
    pub(crate) fixtures: Vec<(Thing, Shape)>,
    /// The sailors that each side visits, in order.
    pub(crate) circuits: [Vec<u8>; 2],
    pub(crate) key_sailor: Option<u8>,
    pub(crate) area: Shape,
    pub(crate) zones: [Shape; 2],
    pub(crate) boarding: Option<Shape>,
    /// The radius of a model's base.
    pub(crate) radius: i32,
    pub(crate) sites: Sites,
    pub(crate) abilities: Roster,
    pub(crate) goals: Goals,
}

pub(crate) struct Sailor {
    pub id: String,
    pub base: Shape,
}

/// What is fixed about one model.
pub struct Model {
    pub id: String,
    pub side: Side,
    /// The number of its card, among those of both sides.
    pub card: u8,
    pub profile_id: String,
    pub profile: Profile,
    pub weapon: Option<Weapon>,
    pub formulas: Vec<Formula>,
    /// The action points that SARA's handicap adds to each turn's.
    pub handicap: u8,
}

impl Index<Unit> for Scenario {
    type Output = Model;

    fn index(&self, unit: Unit) -> &Model {
        &self.models[usize::from(unit)]
    }
}

/// A model has one weapon at most, which abilities know by this number.
pub(crate) const WEAPON: u16 = 0;

impl Profile {
    /// Applies the modifiers that are settled before the game.
    fn settle(&mut self, book: &Book, carried: &[Named]) {
        let settled = |stat: Stat, base: i32| book.settled(carried, stat as u8, base);
        self.size = Int::clamped(settled(Stat::Size, *self.size));
        self.cost = Int::clamped(settled(Stat::Cost, *self.cost));
        self.yellow = Int::clamped(settled(Stat::Yellow, *self.yellow));
        self.red = Int::clamped(settled(Stat::Red, *self.red));
        let least = i32::from(*self.yellow + *self.red == 0);
        self.white = Int::clamped(settled(Stat::White, *self.white).max(least));
    }
}

impl Model {
    /// `profile_id` must be in `data`, which has been checked.
    pub(crate) fn new(data: &Data, id: String, side: Side, card: u8, profile_id: &str) -> Self {
        let profile = data.profiles[profile_id].clone();
        let options = &data.options;
        let handicapped = options.solo && options.solo_side == side;
        let extra = if handicapped { *options.solo_extra_actions } else { 0 };
        Self {
            id,
            side,
            card,
            profile_id: profile_id.to_owned(),
            weapon: data.weapons.get(&profile.weapon).cloned(),
            formulas: profile.formulas.iter().map(|id| data.formulas[id].clone()).collect(),
            handicap: extra as u8,
            profile,
        }
    }
}

impl Scenario {
    /// The table that `mission` describes, with no models yet.
    pub(crate) fn new(
        data: &Data,
        book: &Arc<Book>,
        key: &str,
        mission: Mission,
    ) -> Result<Self, Fault> {
        let options = &data.options;
        let size = *mission.size;
        let area = Shape::rectangle([point(0, 0), point(size, size)]);
        let rectangle = |field: &str, corners: &[Point]| match *corners {
            [min, max]
                if min.x < max.x && min.y < max.y && area.holds(Shape::rectangle([min, max])) =>
            {
                Ok(Shape::rectangle([min, max]))
            }
            _ => Err(Fault::at(
                format_args!("{key}.{field}"),
                "expected a north-west and a south-east corner, both on the table",
            )),
        };
        let north = rectangle("zone", &mission.zone)?;
        if north.max.y > size / 2 {
            return Err(Fault::at(format_args!("{key}.zone"), "must lie north of the midline"));
        }
        let south =
            [point(north.min.x, size - north.max.y), point(north.max.x, size - north.min.y)];
        let boarding = (!mission.boarding.is_empty()).then_some(&mission.boarding);
        let boarding = boarding.map(|corners| rectangle("boarding", corners)).transpose()?;

        at_most(format_args!("{key}.scenery"), mission.scenery.len(), MAX_SCENERY)?;
        at_most(format_args!("{key}.boulders"), mission.boulders.len(), MAX_BOULDERS)?;
        at_most(format_args!("{key}.sailors"), mission.sailors.len(), MAX_SAILORS)?;
        at_most(format_args!("{key}.markers"), mission.markers.len(), MAX_MARKERS)?;
        let sailors = mission.sailors.iter();
        let sailors: Vec<_> = sailors
            .map(|(id, &at)| Sailor { id: id.clone(), base: Shape::disc(at, *options.sailor / 2) })
            .collect();
        let boulders = mission.boulders.iter().map(|&at| Shape::disc(at, *options.boulder / 2));
        let markers = (0..).zip(&mission.markers);
        let markers =
            markers.map(|(i, &at)| (Thing::Marker(i), Shape::disc(at, *options.marker / 2)));
        let fixtures = (0..).zip(&sailors).map(|(i, sailor)| (Thing::Sailor(i), sailor.base));
        let fixtures: Vec<_> = fixtures.chain(markers).collect();
        let objectives: Vec<_> = fixtures.iter().map(|&(_, shape)| shape).chain(boulders).collect();
        for (i, &shape) in objectives.iter().enumerate() {
            if !area.holds(shape) || objectives[..i].iter().any(|other| other.overlaps(shape)) {
                let field = match i {
                    _ if i < sailors.len() => "sailors",
                    _ if i < fixtures.len() => "markers",
                    _ => "boulders",
                };
                let at = shape.min;
                let size = Inches(size);
                let cause =
                    format!("{at} overlaps another objective or leaves the {size}-inch table");
                return Err(Fault::at(format_args!("{key}.{field}"), cause));
            }
        }

        let sailor = |field: &str, id: &String| {
            entry(&mission.sailors, format_args!("{key}.{field}"), "sailor", id)?;
            Ok(mission.sailors.keys().take_while(|&other| other != id).count() as u8)
        };
        let circuit = |field: &str, ids: &[String]| -> Result<Vec<u8>, Fault> {
            at_most(format_args!("{key}.{field}"), ids.len(), MAX_SAILORS)?;
            ids.iter().map(|id| sailor(field, id)).collect()
        };
        let key_sailor = (!mission.key_sailor.is_empty()).then_some(&mission.key_sailor);
        if mission.points.most < mission.points.to_win {
            let [most, to_win] = [*mission.points.most, *mission.points.to_win];
            let cause = format_args!("is {most}, which caps the score below to_win, {to_win}");
            return Err(Fault::at(format_args!("{key}.points.most"), cause));
        }
        Ok(Self {
            circuits: [
                circuit("south_circuit", &mission.south_circuit)?,
                circuit("north_circuit", &mission.north_circuit)?,
            ],
            key_sailor: key_sailor.map(|id| sailor("key_sailor", id)).transpose()?,
            options: options.clone(),
            dice: data.dice.clone(),
            cards: data.cards.clone(),
            models: Vec::new(),
            sailors,
            fixtures,
            goals: mission.endings_of_book(),
            area,
            zones: [Shape::rectangle(south), north],
            boarding,
            radius: *options.base / 2,
            sites: Sites::default(),
            abilities: Roster::idle(book.clone()),
            mission,
        })
    }

    /// Deals out the abilities, once every model is there. `extra` are a model's besides its profile's
    /// and the mission's.
    pub(crate) fn deal_abilities(
        &mut self,
        data: &Data,
        key: &str,
        extra: impl Fn(Unit) -> Vec<Named>,
    ) -> Result<(), Fault> {
        let book = self.abilities.book.clone();
        let list = |entries: &[String]| book.list(format_args!("{key}.abilities"), entries, &READY);
        let common = list(&self.mission.abilities)?;
        if !book.has_data()
            && !self.goals.asks_of_figures
            && self.models.iter().flat_map(|it| &it.weapon).all(|weapon| *weapon.ammo == 0)
        {
            return Ok(());
        }
        let of_weapons = self
            .models
            .iter()
            .map(|it| list(it.weapon.as_ref().map_or(&[], |weapon| &weapon.abilities)));
        let of_weapons = of_weapons.collect::<Result<Vec<_>, _>>()?;
        let mut recruits = Vec::new();
        for ((unit, model), of_weapon) in (0..).zip(&mut self.models).zip(&of_weapons) {
            let carried = [list(&model.profile.abilities)?, common.clone(), extra(unit)].concat();
            model.profile.settle(&book, &carried);
            let arm = |weapon: &Weapon| Arm {
                weapon: WEAPON,
                ammo: *weapon.ammo as u8,
                carried: of_weapon,
            };
            recruits.push(Recruit {
                figure: unit,
                side: model.side as u8,
                profile: data.profiles.keys().take_while(|&id| *id != model.profile_id).count()
                    as u16,
                carried,
                weapons: model.weapon.iter().map(arm).collect(),
            });
        }
        let formulas = self.models.iter().flat_map(|model| &model.formulas);
        let spells = formulas.filter(|it| it.effect == Effect::Do).map(|it| it.ability).collect();
        let setting =
            Setting { spells, is_asked: self.goals.asks_of_figures, ..Setting::default() };
        self.abilities = Roster::new(&book, &recruits, &setting, key)?;
        Ok(())
    }

    /// A model's base, were it at `at`.
    pub(crate) fn base(&self, at: Point) -> Shape {
        Shape::disc(at, self.radius)
    }

    pub(crate) fn boulder(&self, at: Point) -> Shape {
        Shape::disc(at, *self.options.boulder / 2)
    }

    pub(crate) fn markers(&self) -> impl Iterator<Item = (u8, Shape)> + Clone {
        (0..).zip(self.fixtures[self.sailors.len()..].iter().map(|&(_, shape)| shape))
    }

    pub(crate) fn token(&self, at: Point) -> Shape {
        Shape::disc(at, *self.options.token / 2)
    }

    /// A piece of scenery, whose long side runs east to west unless it is `turned`.
    pub(crate) fn piece(&self, at: Point, turned: bool) -> Shape {
        let (long, short) = (*self.options.scenery_length / 2, *self.options.scenery_width / 2);
        let half = if turned { point(short, long) } else { point(long, short) };
        Shape::rectangle([at - half, at + half])
    }

    /// The side in whose half a point lies; none on the midline.
    pub(crate) fn half(&self, at: Point) -> Option<Side> {
        match (2 * at.y - self.area.max.y).signum() {
            0 => None,
            1 => Some(Side::South),
            _ => Some(Side::North),
        }
    }

    /// What actions and events call it.
    pub(crate) fn id(&self, thing: Thing) -> String {
        match thing {
            Thing::Model(unit) => self[unit].id.clone(),
            Thing::Scenery(i) => format!("scenery{}", i + 1),
            Thing::Boulder(i) => format!("boulder{}", i + 1),
            Thing::Sailor(i) => self.sailors[usize::from(i)].id.clone(),
            Thing::Marker(i) => format!("marker{}", i + 1),
            Thing::Token(i) => format!("token{}", i + 1),
        }
    }
}

/// Places for scenery that suit both players, spread over the table in mirrored pairs.
#[derive(Default)]
pub(crate) struct Sites {
    pub places: Vec<(Point, bool)>,
    pub shapes: Vec<Shape>,
    /// For each site, those that are far enough from it.
    pub apart: Vec<u128>,
}
