//! The table as abilities see it, and statistics as modifiers leave them.
//!
//! Each of these first asks the roster, so that a game with no abilities pays one test of a bit.

use super::sight::Cover;
use crate::abilities::evaluate::Evaluator;
use crate::abilities::world::{Fighter, Fighters, Kind, Occasion, Place, Site, World};
use crate::alkemy::board::geometry::{CONTACT, Shape};
use crate::alkemy::board::inches::{INCH, Point};
use crate::alkemy::data::dialect::{RollKind, Stat};
use crate::alkemy::data::limits::MAX_POINTS;
use crate::alkemy::data::scenario::WEAPON;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Cause, Exchange, Hit, Origin};
use crate::alkemy::state::game_state::Status;
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

/// No modifier makes a length longer than the largest table.
const LONGEST: i32 = 48 * INCH;

impl World for Board<'_> {
    fn turn(&self) -> i32 {
        self.table.turn.into()
    }

    fn active(&self) -> Option<Fighter> {
        self.table.activation().map(|active| active.unit)
    }

    fn present(&self) -> Fighters {
        self.units()
            .filter(|&unit| self.table[unit].on_table())
            .fold(0, |set, unit| set | 1 << unit)
    }

    fn living(&self, side: usize) -> Fighters {
        let lives = |&unit: &Unit| {
            self.table[unit].side.index() == side && self.table[unit].status != Status::Gone
        };
        self.units().filter(lives).fold(0, |set, unit| set | 1 << unit)
    }

    fn points(&self, side: usize) -> i32 {
        self.table.score[side].into()
    }

    fn markers(&self, holder: Option<usize>, near: Option<(Place, i32)>) -> i32 {
        let is_held = |&marker: &u8| self.holder(marker).map(|side| side.index()) == holder;
        let count = match near {
            Some((at, inches)) => {
                self.markers_near(Point::of_place(at), inches).filter(is_held).count()
            }
            None => self.scenario.markers().map(|it| it.0).filter(is_held).count(),
        };
        count as i32
    }

    fn place(&self, figure: Fighter) -> Option<Place> {
        (self.table[figure].status != Status::Reserve).then(|| self.table[figure].at.place())
    }

    /// From edge to edge, rounded up, so that `distance <= 4` is exact. Contact is 0.
    fn distance(&self, from: Site, to: Site) -> i32 {
        let [from, to] = [from, to].map(|site| {
            Shape::disc(
                Point::of_place(site.at),
                if site.is_figure { self.scenario.radius } else { 0 },
            )
        });
        if from.touches(to) { 0 } else { (from.gap(to) + INCH - 1) / INCH }
    }

    fn printed(&self, figure: Fighter, stat: u8) -> i32 {
        self.as_printed(figure, Stat::ALL[usize::from(stat)])
    }

    fn wounds(&self, figure: Fighter) -> [i32; 2] {
        [self.table[figure].wounds_left(), self.table[figure].life].map(i32::from)
    }

    fn foes(&self, figure: Fighter, _: Place) -> Fighters {
        // A combat that has just begun is known to one of the two first.
        let fights = |&enemy: &Unit| self.known_foes(enemy) >> figure & 1 != 0;
        Board::foes(*self, figure)
            .chain(self.enemies(figure).filter(fights))
            .fold(0, |set, foe| set | 1 << foe)
    }

    fn card(&self, figure: Fighter) -> Option<(u8, bool)> {
        let Exchange { units, cards, charge } = self.table.exchange?;
        let party = units.iter().position(|&unit| unit == figure)?;
        Some((cards[party] as u8, charge && party == 0))
    }
}

impl Board<'_> {
    pub(crate) fn evaluator(&self) -> Evaluator<'_> {
        Evaluator::new(self, &self.scenario.abilities, &self.table.abilities)
    }

    #[inline(always)]
    pub(crate) fn has_abilities(self) -> bool {
        self.scenario.abilities.is_active()
    }

    #[inline(always)]
    pub(crate) fn as_printed(self, unit: Unit, stat: Stat) -> i32 {
        let model = &self.scenario[unit];
        let profile = &model.profile;
        match stat {
            Stat::Mind => *profile.mind,
            Stat::Reflexes => *profile.reflexes,
            Stat::Combat => *profile.combat,
            Stat::Shooting => model.weapon.as_ref().map_or(0, |weapon| *weapon.value),
            Stat::Defence => self.defence(unit),
            Stat::Die => profile.colour(self.table[unit].wounds_taken) as i32,
            Stat::ActionPoints => *profile.action_points,
            Stat::Walk => *profile.walk,
            Stat::Charge => *profile.charge,
            Stat::Run => *profile.run,
            Stat::WalkCost => 1,
            Stat::Reach => 0,
            Stat::Size => *profile.size,
            Stat::White => *profile.white,
            Stat::Yellow => *profile.yellow,
            Stat::Red => *profile.red,
            Stat::Cost => *profile.cost,
            Stat::Dice | Stat::Column | Stat::Damage | Stat::Shots => {
                unreachable!("that is a throw's")
            }
        }
    }

    /// What modifiers make of a model's number, which is `base` without them.
    #[inline(always)]
    pub(crate) fn modified(
        self,
        unit: Unit,
        stat: Stat,
        base: i32,
        occasion: impl FnOnce() -> Occasion,
    ) -> i32 {
        if !self.scenario.abilities.modifies(stat as u8) {
            return base;
        }
        self.evaluator().modified(base, unit, stat as u8, base, &occasion())
    }

    /// A statistic as it stands outside any throw.
    #[inline(always)]
    pub(crate) fn statistic(self, unit: Unit, stat: Stat) -> i32 {
        self.modified(unit, stat, self.as_printed(unit, stat), Occasion::default)
    }

    #[inline(always)]
    pub(crate) fn length(self, unit: Unit, stat: Stat) -> i32 {
        self.statistic(unit, stat).clamp(0, LONGEST)
    }

    /// The action points that a turn gives a model.
    pub(crate) fn refill(self, unit: Unit) -> u8 {
        (self.statistic(unit, Stat::ActionPoints) + i32::from(self.scenario[unit].handicap))
            .clamp(0, MAX_POINTS) as u8
    }

    /// The widest gap across which a model strikes.
    #[inline]
    pub(crate) fn reach(self, unit: Unit) -> i32 {
        self.length(unit, Stat::Reach).max(CONTACT)
    }

    #[inline]
    pub(crate) fn reaches(self, unit: Unit, target: Unit) -> bool {
        self.base(unit).within(self.base(target), self.reach(unit))
    }

    /// None for a weapon that never runs out.
    #[inline]
    pub(crate) fn ammo_left(self, unit: Unit) -> Option<u8> {
        self.table.abilities.ammo_left(&self.scenario.abilities, unit, WEAPON)
    }

    /// A hit as abilities know it. A model that hurts itself has no attacker.
    pub(crate) fn occasion_of(self, hit: Hit) -> Occasion {
        let attack = |kind, roll: RollKind, statistic: Stat| Occasion {
            kind,
            roll: Some(roll as u8),
            statistic: Some(statistic as u8),
            ..Occasion::default()
        };
        let how = match hit.cause {
            Cause::Blow(Origin::Action) => attack(Kind::Close, RollKind::Attack, Stat::Combat),
            Cause::Blow(Origin::Leaving) => attack(Kind::Close, RollKind::FreeAttack, Stat::Combat),
            Cause::Blow(Origin::Ability) => attack(Kind::Close, RollKind::Extra, Stat::Combat),
            Cause::Riposte => attack(Kind::Close, RollKind::Parry, Stat::Combat),
            Cause::Shot(origin, need) => {
                let roll = if origin == Origin::Ability { RollKind::Extra } else { RollKind::Shot };
                let cover = [Cover::None, Cover::Light, Cover::Medium, Cover::Hard]
                    .into_iter()
                    .position(|it| self.cover_need(it) == need);
                Occasion {
                    weapon: Some(WEAPON),
                    cover: cover.unwrap_or(0) as u8,
                    ..attack(Kind::Ranged, roll, Stat::Shooting)
                }
            }
            Cause::Formula(_) | Cause::Ability(_) => Occasion::default(),
        };
        Occasion {
            attacker: Some(hit.by).filter(|&by| by != hit.unit),
            target: Some(hit.unit),
            damage: hit.wounds,
            ..how
        }
    }
}
