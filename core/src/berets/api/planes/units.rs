//! The planes of the figures, the markers, the units off the board, and the goals that they play for.

use std::collections::BTreeSet;

use crate::abilities::world::{Fighter, Rectangle};
use crate::berets::board::geometry::Cell;
use crate::berets::board::region::Region;
use crate::berets::data::dialect::DIALECT;
use crate::berets::data::forces::Kit;
use crate::berets::data::limits::{MAX_LEGION, MAX_ROOMS};
use crate::berets::data::unit_ids::{UnitId, Units};
use crate::berets::state::seen::Seen;
use crate::engine::Side as _;
use crate::engine::planes::{Planes, Spot, amount, ordinal};

type Figures<'a> = &'a [(UnitId, Spot)];

/// A name, the statistic, and its usual size.
type Statistic = (&'static str, fn(&Kit) -> u8, i32);

const STATISTICS: [Statistic; 8] = [
    ("max_wounds", |kit| kit.wounds, 2),
    ("melee", |kit| kit.melee, 10),
    ("shooting", |kit| kit.shooting, 10),
    ("authority", |kit| kit.authority, 10),
    ("actions", |kit| kit.actions, 3),
    ("move", |kit| kit.pace, 3),
    ("armour", |kit| kit.armour, 10),
    ("dark_symmetry", |kit| kit.dark_symmetry, 10),
];

fn rank(unit: UnitId) -> f32 {
    ordinal(unit.rank(), MAX_LEGION + 1)
}

impl Seen<'_> {
    pub(crate) fn draw_units(self, out: &mut Planes<'_>) {
        let table = self.table;
        let figures: Vec<_> = table.board.iter().map(|it| (it, table.at(it).spot())).collect();
        self.draw_figures(&figures, out);
        self.draw_kits(&figures, out);
        self.draw_hidden(out);
        self.draw_roster(out);

        let fighters: Vec<(Fighter, Spot)> =
            figures.iter().map(|&(unit, spot)| (unit.fighter(), spot)).collect();
        table.abilities.draw(&self.scenario.abilities, &fighters, out);
        let cells = |area: Rectangle| Region::from(area).iter().map(Cell::spot).collect();
        self.standing().draw(self.own_side().index(), &fighters, &cells, out);
        let goal = self.goal_view();
        out.constant("goal_done", amount(goal.done, goal.needed.max(1).into()));
        out.constant("entrances_destroyed", amount(goal.entrances_destroyed, 2));
        out.constant("objective_found", table.found);
        out.constant("below", table.below);
    }

    fn draw_figures(self, figures: Figures<'_>, out: &mut Planes<'_>) {
        let table = self.table;
        let fighters = self.fighters(self.own_side());
        out.of_each("own", figures, |unit| fighters.has(unit));
        let enemies = self.fighters(self.own_side().other());
        out.of_each("enemy", figures, |unit| enemies.has(unit));
        out.of_each("objective", figures, |unit| unit == UnitId::OBJECTIVE);
        out.of_each("rank", figures, rank);
        let facing = |unit| table.figures[unit].facing.offset();
        out.of_each("facing_n", figures, |unit| facing(unit).1 < 0);
        out.of_each("facing_e", figures, |unit| facing(unit).0 > 0);
        out.of_each("facing_s", figures, |unit| facing(unit).1 > 0);
        out.of_each("facing_w", figures, |unit| facing(unit).0 < 0);
        out.of_each("wounds", figures, |unit| amount(table.figures[unit].wounds_left, 2));
        out.of_each("aim", figures, |unit| table.figures[unit].aim.map_or(0.0, rank));
        out.of_each("pain", figures, |unit| amount(table.figures[unit].pain, 1));
        let sets = [
            ("activated", table.activated),
            ("overwatch", table.overwatch),
            ("panic", table.panicked),
            ("blind", table.blinded),
            ("fumbled_shot", table.fumbled.shot),
            ("fumbled_melee", table.fumbled.melee),
            ("has_cast", table.cast),
        ];
        for (name, units) in sets {
            out.of_each(name, figures, |unit| units.has(unit));
        }
    }

    /// What each figure is, and what it carries.
    fn draw_kits(self, figures: Figures<'_>, out: &mut Planes<'_>) {
        let scenario = self.scenario;
        let catalogues = &scenario.catalogues;
        let kit = |unit| &scenario.kits[unit];
        for (name, statistic, usual) in STATISTICS {
            out.of_each(name, figures, |unit| amount(statistic(kit(unit)), usual));
        }
        let kits = || scenario.fighters.iter().map(kit);
        for profile in kits().filter_map(|kit| kit.profile).collect::<BTreeSet<_>>() {
            let id = catalogues.profiles.id(profile);
            out.of_each(format_args!("profile:{id}"), figures, |it| {
                kit(it).profile == Some(profile)
            });
        }
        for weapon in kits().flat_map(|kit| kit.weapons).collect::<BTreeSet<_>>() {
            let id = catalogues.weapons.id(weapon);
            let carries = |unit| kit(unit).weapons.contains(&weapon);
            out.of_each(format_args!("weapon:{id}"), figures, carries);
            let stats = catalogues.weapons.get(weapon);
            if *stats.ammo > 0 {
                let left = |unit| amount(self.ammo_left(unit, stats).unwrap_or(0), 2);
                out.of_each(format_args!("ammo:{id}"), figures, left);
            }
        }
        // With abilities of data, the roster draws these among the others.
        for (bit, id) in (0..).zip(DIALECT.built_in).filter(|_| !scenario.abilities.is_active()) {
            let has = |kit: &Kit| kit.built_in >> bit & 1;
            if kits().any(|kit| has(kit) != 0) {
                out.of_each(format_args!("ability:{id}"), figures, |it| amount(has(kit(it)), 1));
            }
        }
    }

    /// The markers: counted by tile for all to see, and for the Legion by zone and by kind.
    fn draw_hidden(self, out: &mut Planes<'_>) {
        let table = self.table;
        out.values("markers", self.by_tile(|tile| amount(table.markers_on(tile), 2)));
        let activated = |tile| amount(table.activated_markers_on(tile), 2);
        out.values("markers_activated", self.by_tile(activated));
        let kinds = [
            ("hidden_fighters", self.scenario.fighters),
            ("hidden_decoys", self.scenario.decoys()),
            ("hidden_objective", UnitId::OBJECTIVE.into()),
        ];
        for (name, units) in kinds {
            let posts = (units & table.hidden).iter().filter_map(|unit| self.post_of(unit));
            let zones: Vec<_> = posts.map(|post| self.zone(post)).collect();
            let cells = zones.iter().flat_map(|zone| {
                let count = zones.iter().filter(|&other| other == zone).count();
                zone.iter().map(move |cell| (cell.spot(), amount(count as i32, 2)))
            });
            out.values(name, cells);
        }
    }

    /// Every unit by its number, on the board or not.
    fn draw_roster(self, out: &mut Planes<'_>) {
        let table = self.table;
        let roster = self.scenario.roster;
        let spent = self.chart.map_or(Units::NONE, |chart| chart.activated) & table.hidden;
        let acting = table.activation().map(|it| it.unit).or(self.chart.and_then(|it| it.active));
        let sets = [
            ("board", table.board),
            ("hidden", table.hidden),
            ("waiting", table.waiting),
            ("inside", table.inside),
            ("dead", table.dead),
            ("fallen", table.fallen),
            ("activated", table.activated | spent),
            ("active", acting.map_or(Units::NONE, Units::from)),
            ("to_place", self.unit_to_place().map_or(Units::NONE, Units::from)),
        ];
        for (name, units) in sets {
            out.list(format_args!("units_{name}"), units.iter().map(|unit| (unit.index(), true)));
        }
        let wounds = |unit: UnitId| (unit.index(), amount(table.figures[unit].wounds_left, 2));
        out.list("units_wounds", roster.iter().map(wounds));

        let cell_of = |unit| match (table.board | table.fallen).has(unit) {
            true => Some(table.at(unit)),
            false => self.post_of(unit).map(|post| post.tile.middle()),
        };
        let (width, height) = self.scenario.size();
        for (axis, (name, cells)) in [("units_x", width), ("units_y", height)].iter().enumerate() {
            let along = |unit| Some(ordinal(cell_of(unit)?.spot()[axis], *cells as usize));
            out.list(name, roster.iter().filter_map(|unit| Some((unit.index(), along(unit)?))));
        }
        let room =
            |it: UnitId| Some((it.index(), ordinal(self.post_of(it)?.room.into(), MAX_ROOMS)));
        out.list("units_room", roster.iter().filter_map(room));
    }
}
