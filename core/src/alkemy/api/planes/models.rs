//! The planes of the models, and of the goals that they play for.

use std::collections::BTreeSet;

use super::middle;
use super::table::ELEMENTS;
use crate::abilities::world::{Rectangle, each};
use crate::alkemy::board::geometry::Shape;
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::definitions::Profile;
use crate::alkemy::data::limits::{MAX_BAND, MAX_MODELS};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::game_state::{Status, Stride};
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::Side as _;
use crate::engine::planes::{Planes, Spot, amount, ordinal, share};

type Models<'a> = &'a [(Unit, Spot)];

/// A name, the statistic, and its usual size.
type Statistic = (&'static str, fn(&Profile) -> i32, i32);

const STATISTICS: [Statistic; 9] = [
    ("mind", |it| *it.mind, 5),
    ("reflexes", |it| *it.reflexes, 5),
    ("combat", |it| *it.combat, 5),
    ("defence", |it| *it.defence, 10),
    ("max_action_points", |it| *it.action_points, 3),
    ("walk", |it| *it.walk, 4 * INCH),
    ("charge", |it| *it.charge, 6 * INCH),
    ("run", |it| *it.run, 10 * INCH),
    ("size", |it| *it.size, 2),
];

impl Board<'_> {
    /// Each model on the table with a cell to itself: that of its centre, or else the nearest.
    pub(super) fn model_spots(self) -> Vec<(Unit, Spot)> {
        let mut spots: Vec<(Unit, Spot)> = Vec::new();
        let side = self.scenario.inches();
        for unit in self.units().filter(|&unit| self.table[unit].on_table()) {
            let at = self.table[unit].at;
            let is_free = |spot: &Spot| spots.iter().all(|taken| taken.1 != *spot);
            let nearest = || {
                let cells = (0..side * side).map(|n| [n % side, n / side]);
                cells.filter(is_free).min_by_key(|&spot| middle(spot).distance(at))
            };
            let spot = Some(self.scenario.spot(at)).filter(is_free).or_else(nearest);
            spots.push((unit, spot.expect("a plane has more cells than there are models")));
        }
        spots
    }
}

impl Seen<'_> {
    pub(crate) fn draw_models(self, out: &mut Planes<'_>) {
        let board @ Board { scenario, table, .. } = self.board;
        let models = board.model_spots();
        for (whose, side) in self.sides() {
            out.of_each(whose, &models, |unit| table[unit].side == side);
        }
        board.draw_conditions(&models, out);
        board.draw_profiles(&models, out);
        board.draw_roster(out);
        table.abilities.draw(&scenario.abilities, &models, out);
        let cells = |area: Rectangle| {
            scenario.spots(Shape::rectangle([area.first, area.last].map(Point::of_place))).collect()
        };
        board.standing().draw(self.own_side().index(), &models, &cells, out);
    }
}

impl Board<'_> {
    fn draw_conditions(self, models: Models<'_>, out: &mut Planes<'_>) {
        let table = self.table;
        out.of_each("rank", models, |unit| ordinal(self.rank(unit), MAX_BAND));
        out.of_each("wounds", models, |unit| amount(table[unit].wounds_left(), 5));
        out.of_each("max_wounds", models, |unit| amount(table[unit].life, 5));
        let colour = |unit| self.scenario[unit].profile.colour(table[unit].wounds_taken);
        out.of_each("die", models, |unit| share(colour(unit) as u8, 2));
        out.of_each("action_points", models, |unit| amount(table[unit].points, 3));
        out.of_each("activated", models, |unit| table[unit].activated);
        out.of_each("down", models, |unit| !table[unit].standing());
        out.of_each("in_combat", models, |unit| self.in_combat(unit));
        out.of_each("can_move", models, |unit| table[unit].stride == Stride::Free);
        out.of_each("failed_charge", models, |unit| table[unit].stride == Stride::FailedCharge);
        out.of_each("concentration", models, |unit| amount(table[unit].concentration, 2));
        out.of_each("ticket", models, |unit| table[unit].ticket);
        for (element, name) in ELEMENTS.into_iter().enumerate() {
            let held = |unit| amount(table[unit].components[element], 3);
            out.of_each(format_args!("components_{name}"), models, held);
        }
    }

    fn draw_profiles(self, models: Models<'_>, out: &mut Planes<'_>) {
        let scenario = self.scenario;
        let profile = |unit: Unit| &scenario[unit].profile;
        out.of_each("hero", models, |unit| profile(unit).hero);
        out.of_each("card", models, |unit| ordinal(scenario[unit].card.into(), MAX_MODELS));
        for (name, statistic, usual) in STATISTICS {
            out.of_each(name, models, |unit| amount(statistic(profile(unit)), usual));
        }
        for id in scenario.models.iter().map(|it| &it.profile_id).collect::<BTreeSet<_>>() {
            out.of_each(format_args!("profile:{id}"), models, |it| scenario[it].profile_id == *id);
        }
        let armed = scenario
            .models
            .iter()
            .filter_map(|model| Some((&model.profile.weapon, *model.weapon.as_ref()?.ammo > 0)));
        for (id, has_ammo) in armed.collect::<BTreeSet<_>>() {
            let carries = |unit| profile(unit).weapon == *id;
            out.of_each(format_args!("weapon:{id}"), models, carries);
            if has_ammo {
                let left = |unit| self.ammo_left(unit).filter(|_| carries(unit)).unwrap_or(0);
                out.of_each(format_args!("ammo:{id}"), models, |unit| amount(left(unit), 2));
            }
        }
    }

    /// Every model by its number, on the table or not.
    fn draw_roster(self, out: &mut Planes<'_>) {
        let table = self.table;
        for (name, status) in [("units_reserve", Status::Reserve), ("units_dead", Status::Gone)] {
            out.list(name, self.units().map(|it| (self.slot(it), table[it].status == status)));
        }
        // A bit for each enemy that it is known to be in combat with, which a float holds exactly.
        let combats = |unit| {
            let foes = each(self.known_foes(unit)).map(|foe| 1 << self.rank(foe));
            (self.slot(unit), share(foes.sum::<i32>(), 1 << MAX_BAND))
        };
        out.list("units_combats", self.units().map(combats));
        let on_table = self.units().filter(|&unit| table[unit].on_table());
        let places: Vec<_> = on_table.map(|unit| (self.slot(unit), table[unit].at)).collect();
        self.scenario.draw_places("units", &places, out);
    }
}
