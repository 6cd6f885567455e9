//! Damage (A8).

use super::play::Play;
use crate::alkemy::api::event::Event;
use crate::alkemy::board::inches::INCH;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::Test;
use crate::alkemy::state::game_state::Status;
use crate::alkemy::state::seen::Board;
use crate::engine::Casualty;

impl Board<'_> {
    /// The wounds that `unit` deals by winning a test with the symbols of `column`.
    pub(crate) fn harm(self, test: Test, unit: Unit, column: usize) -> u8 {
        let model = &self.scenario[unit];
        let (row, shift) = match (test, &model.weapon) {
            (Test::Shot { blow, .. }, Some(weapon)) => (&weapon.damage, blow.shift),
            (Test::Blow(blow) | Test::Parried(blow), _) => {
                (&model.profile.damage, if unit == blow.striker { blow.shift } else { 0 })
            }
            (Test::Shot { .. }, None) => unreachable!("a shot is fired with a weapon"),
            (
                Test::Deployment { .. }
                | Test::Initiative { .. }
                | Test::Disengage { .. }
                | Test::Reflexes { .. }
                | Test::Reaction { .. }
                | Test::Cover { .. }
                | Test::Return { .. }
                | Test::Contest { .. }
                | Test::Ticket { .. },
                _,
            ) => return 0,
        };
        *row[column.saturating_add_signed(shift.into()).min(row.len() - 1)] as u8
    }
}

impl Play<'_, '_> {
    /// Fills boxes of the life track. `weapon` is what a batch of games counts the death under.
    pub(crate) fn wound(&mut self, by: Unit, unit: Unit, damage: u8, weapon: &str) {
        let scenario = self.scenario;
        let figure = &mut self.table[unit];
        let model = &scenario[unit];
        let at = figure.at;
        figure.wounds_taken = figure.wounds_taken.saturating_add(damage).min(figure.life);
        if damage > 0 {
            figure.concentration = 0;
        }
        let wounds = figure.wounds_left();
        if self.table.activation().is_some_and(|activation| activation.unit == by) {
            self.log.succeed();
        }
        self.tell(|id| Event::Wounded { unit: id(unit), by: id(by), damage, wounds });
        if wounds > 0 {
            return;
        }
        self.table[unit].status = Status::Gone;
        self.table[unit].points = 0;
        self.tell(|id| Event::Killed { unit: id(unit), at, by: id(by), cause: weapon.to_owned() });
        self.log.casualty(model.side, |side| Casualty {
            side,
            profile: &model.profile_id,
            killer: Some(&scenario[by].profile_id),
            weapon,
            at: [at.x, at.y].map(|length| (length / INCH) as u8),
        });
        self.check_bands();
    }
}
