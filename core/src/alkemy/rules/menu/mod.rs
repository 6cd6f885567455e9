//! The finite menu of `legal_actions`, drawn from the endless points of an open table.

mod actions;
mod entries;
mod moves;
mod placings;

use entries::Menu;

use crate::alkemy::api::ids;
use crate::alkemy::board::geometry::{HAIR, Heading};
use crate::alkemy::data::enums::{Card, Hand, Pace, Side};
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Frame, automatic_frames, dice_frames};
use crate::alkemy::state::seen::Board;
use crate::engine::Side as _;

impl Board<'_> {
    /// Hands over the legal choices of the menu, each with its id.
    pub(crate) fn menu(self, take: &mut dyn FnMut(Choice, u32)) {
        let mut menu = Menu { board: self, take };
        let pass = (ids::PASS, Choice::Pass);
        let rest: &[(usize, Choice)] = match self.table.top() {
            Frame::Scenery { .. } | Frame::Tokens { .. } | Frame::Deploy { .. } => {
                if menu.placings() { &[] } else { &[pass] }
            }
            Frame::Lead { .. } => &[
                (ids::SOUTH_FIRST, Choice::First(Side::South)),
                (ids::NORTH_FIRST, Choice::First(Side::North)),
            ],
            Frame::Turn { side, .. } => {
                for (rank, unit) in self.ranked(side) {
                    menu.offer(ids::ACTIVATE + rank, Choice::Activate(unit));
                }
                &[pass]
            }
            Frame::Acting(activation) => {
                if self.is_ready(activation.unit).is_ok() {
                    menu.actions(activation.unit);
                }
                &[
                    (ids::STAND, Choice::Stand),
                    (ids::CONCENTRATE, Choice::Concentrate),
                    (ids::TALK, Choice::Talk),
                    (ids::END, Choice::End),
                ]
            }
            Frame::Cards { .. } => {
                &Card::ALL.map(|card| (ids::CARD + card as usize, Choice::Card(card)))
            }
            Frame::Reaction { target, declared: false, .. } => {
                &[(ids::REACT, Choice::React(target)), pass]
            }
            Frame::Reaction { shooter, target, .. } => {
                self.indexed(|board| menu.on(board).moves(target, &[Pace::Walk]));
                &[
                    (ids::ATTACK + self.rank(shooter), Choice::Shoot(shooter)),
                    (ids::END, Choice::End),
                ]
            }
            Frame::Contest(roll) => {
                let distance = *self.scenario.options.push_contested;
                for (rank, unit) in self.ranked(self.table[roll.pusher].side.other()) {
                    menu.offer(ids::CONTEST + rank, Choice::Contest { unit, distance });
                }
                &[pass]
            }
            Frame::InPath { .. } => &[
                (ids::RETURN, Choice::Return),
                (ids::DODGE_LEFT, Choice::Dodge(Hand::Left)),
                (ids::DODGE_RIGHT, Choice::Dodge(Hand::Right)),
                pass,
            ],
            Frame::Send { boulder, unit } => {
                let from = self.table.boulder_at(boulder);
                let ahead = Heading::of(self.table[unit].at, from);
                let options = &self.scenario.options;
                let far = (*options.push_returned - HAIR).max(*options.push_least);
                let turns: [i32; ids::SENDINGS] = [0, 30, -30, 60, -60, 75, -75];
                for (i, turn) in turns.into_iter().enumerate() {
                    menu.offer(ids::SEND + i, Choice::Send(from.step(ahead.turned(turn), far)));
                }
                &[pass]
            }
            Frame::Bribe { .. } => &[(ids::PAY, Choice::Pay), pass],
            Frame::Offer { .. } => {
                let action =
                    self.scenario.abilities.action_of(self.table.abilities.firing().ability);
                &[(self.scenario.first_use_id(action.into()), self.offered()), pass]
            }
            Frame::Over { .. } | dice_frames!() | automatic_frames!() => &[],
        };
        for &(id, choice) in rest {
            menu.offer(id, choice);
        }
    }
}
