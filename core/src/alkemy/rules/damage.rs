//! Attacks from the throw on: their rolls, their damage (A8), and death.

use super::play::Play;
use super::test_kinds::MELEE;
use crate::abilities::definition::Hook;
use crate::abilities::limits::MAX_SHOTS;
use crate::abilities::world::Occasion;
use crate::alkemy::api::event::Event;
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::definitions::Row;
use crate::alkemy::data::dialect::Stat;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Cause, Frame, Hit, Test, Volley};
use crate::alkemy::state::game_state::Status;
use crate::alkemy::state::seen::Board;
use crate::engine::Casualty;

impl<'a> Board<'a> {
    /// The row that `unit` reads on winning an attack, and how many columns to the right.
    pub(crate) fn row(self, test: Test, unit: Unit) -> (&'a Row, i32) {
        let model = &self.scenario[unit];
        match (test, &model.weapon) {
            (Test::Shot { blow, .. }, Some(weapon)) => (&weapon.damage, blow.shift.into()),
            (Test::Blow(blow) | Test::Parried(blow), _) if unit == blow.striker => {
                (&model.profile.damage, blow.shift.into())
            }
            _ => (&model.profile.damage, 0),
        }
    }

    /// The wounds that `unit` deals by winning a test with the symbols of `column`.
    #[inline]
    pub(crate) fn harm(self, test: Test, unit: Unit, column: usize) -> u8 {
        let Some(hit) = test.hit_by(unit) else { return 0 };
        let (row, shift) = self.row(test, unit);
        let shift = self.modified(unit, Stat::Column, shift, || self.occasion_of(hit));
        let wounds = *row[column.saturating_add_signed(shift as isize).min(row.len() - 1)];
        let occasion = || self.occasion_of(Hit { wounds: wounds as u8, ..hit });
        self.modified(unit, Stat::Damage, wounds, occasion).clamp(0, 255) as u8
    }

    /// A blow or a shot as abilities know it.
    pub(crate) fn occasion_of_attack(self, test: Test) -> Occasion {
        self.occasion_of(test.hit_by(test.units()[0]).expect("it is an attack"))
    }

    pub(crate) fn printed_shots(self, hit: Hit) -> i32 {
        let weapon =
            self.scenario[hit.by].weapon.as_ref().filter(|_| matches!(hit.cause, Cause::Shot(..)));
        weapon.map_or(1, |weapon| *weapon.shots)
    }

    /// The throws that one attack makes.
    pub(crate) fn shots(self, test: Test) -> i32 {
        let hit = test.hit_by(test.units()[0]).expect("it is an attack");
        self.modified(hit.by, Stat::Shots, self.printed_shots(hit), || self.occasion_of(hit))
            .clamp(1, MAX_SHOTS)
    }

    /// What a batch of games counts a death under.
    fn cause(self, hit: Hit) -> &'a str {
        let profile = &self.scenario[hit.by].profile;
        match hit.cause {
            Cause::Blow(_) | Cause::Riposte => MELEE,
            Cause::Shot(..) => &profile.weapon,
            Cause::Formula(formula) => &profile.formulas[usize::from(formula)],
            Cause::Ability(ability) => self.scenario.abilities.rule(ability).id,
        }
    }
}

impl Play<'_, '_> {
    /// Lines up a blow or a shot.
    pub(crate) fn open_attack(&mut self, test: Test) {
        let is_plain = !self.board().has_abilities() && self.board().shots(test) == 1;
        self.push(if is_plain {
            test.frame()
        } else {
            Frame::Volley { test, next: Volley::Attack }
        });
    }

    /// Goes on with an attack, for as long as its target can be struck.
    pub(crate) fn settle_volley(&mut self, test: Test, now: Volley) {
        let [striker, target] = test.units();
        let (hook, unit, next) = match now {
            _ if self.board().is_moot(test) => return,
            Volley::Attack => (Hook::Attack, striker, Volley::Attacked),
            Volley::Attacked => (Hook::Attacked, target, Volley::First),
            Volley::First => return self.throw(test, self.board().shots(test) as u8),
            Volley::Left(left) => return self.throw(test, left),
        };
        self.push(Frame::Volley { test, next });
        self.trigger(hook, unit, |board| board.occasion_of_attack(test));
    }

    fn throw(&mut self, test: Test, left: u8) {
        if left > 1 {
            self.push(Frame::Volley { test, next: Volley::Left(left - 1) });
        }
        self.push(test.frame());
    }

    /// The winner of an attack deals its wounds.
    pub(crate) fn land(&mut self, test: Test, winner: Unit, wounds: u8) {
        let hit = Hit { wounds, ..test.hit_by(winner).expect("it is an attack") };
        if self.table.abilities.chain.is_empty()
            && self.table.activation().is_some_and(|it| it.unit == winner)
        {
            self.log.succeed();
        }
        if !self.board().has_abilities() {
            return self.wound(hit);
        }
        self.push(Frame::Landing { hit, dealt: false });
        self.trigger(Hook::Hit, winner, |board| board.occasion_of(hit));
    }

    pub(crate) fn settle_landing(&mut self, hit: Hit, dealt: bool) {
        let target = &self.table[hit.unit];
        if dealt {
            self.trigger(Hook::AfterHit, hit.by, |board| board.occasion_of(hit));
        } else if target.on_table() && target.wounds_left() > 0 {
            self.push(Frame::Landing { hit, dealt: true });
            self.wound(hit);
        }
    }

    /// Fills boxes of the life track.
    pub(crate) fn wound(&mut self, hit: Hit) {
        let Hit { by, unit, wounds: damage, .. } = hit;
        let figure = &mut self.table[unit];
        figure.wounds_taken = figure.wounds_taken.saturating_add(damage).min(figure.life);
        if damage > 0 {
            figure.concentration = 0;
        }
        let wounds = figure.wounds_left();
        self.tell(|id| Event::Wounded { unit: id(unit), by: id(by), damage, wounds });
        if wounds == 0 {
            self.push(Frame::Dying(hit));
            self.trigger(Hook::Death, unit, |board| board.occasion_of(hit));
        } else if damage > 0 {
            self.trigger(Hook::Wounded, unit, |board| board.occasion_of(hit));
        }
    }

    pub(crate) fn heal(&mut self, unit: Unit, healed: u8) {
        let figure = &mut self.table[unit];
        figure.wounds_taken = figure.wounds_taken.saturating_sub(healed);
        let wounds = figure.wounds_left();
        self.tell(|id| Event::Healed { unit: id(unit), wounds });
    }

    /// Takes a model off the table, unless it has got a wound back.
    pub(crate) fn settle_dying(&mut self, hit: Hit) {
        let Hit { by, unit, .. } = hit;
        if self.table[unit].wounds_left() > 0 || !self.table[unit].on_table() {
            return;
        }
        let scenario = self.scenario;
        let at = self.table[unit].at;
        self.table[unit].status = Status::Gone;
        self.table[unit].points = 0;
        let weapon = scenario.board(self.table).cause(hit);
        let id = |unit: Unit| scenario[unit].id.clone();
        self.log.tell(|| Event::Killed {
            unit: id(unit),
            at,
            by: id(by),
            cause: weapon.to_owned(),
        });
        self.log.casualty(scenario[unit].side, |side| Casualty {
            side,
            profile: &scenario[unit].profile_id,
            killer: (by != unit).then_some(&scenario[by].profile_id),
            weapon,
            at: [at.x, at.y].map(|length| (length / INCH) as u8),
        });
        self.check_bands();
        if by != unit && !matches!(self.table.top(), Frame::Over { .. }) {
            self.trigger(Hook::Kill, by, |board| board.occasion_of(hit));
        }
    }
}
