//! Drawing the one secret, a melee card, for a viewer who does not know it.

use crate::alkemy::data::enums::Card;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::game_state::State;
use crate::alkemy::state::seen::Seen;
use crate::engine::Rng;

impl Seen<'_> {
    pub(crate) fn sample(self, rng: &mut Rng) -> State {
        let mut card = self.card;
        if let (None, Frame::Cards { attacker, charge, chosen: true, .. }) =
            (card, self.board.table.top())
        {
            let playable = |&card: &Card| self.board.may_play(attacker, card, charge).is_ok();
            card = rng.pick(Card::ALL.into_iter().filter(playable));
        }
        State { table: *self.board.table, card }
    }
}
