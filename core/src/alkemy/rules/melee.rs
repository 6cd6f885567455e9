//! Melee and its cards (A7).

use super::play::Play;
use super::refusals::{Reason, Verdict};
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Card;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{Blow, Frame, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    pub(crate) fn may_fight(self, unit: Unit, target: Unit) -> Verdict {
        self.is_enemy(unit, target)?;
        require(
            self.base(unit).touches(self.base(target)),
            Reason::NotTouching(Thing::Model(target)),
        )
    }

    /// Whether a model may choose a card, which is `free` after its charge.
    pub(crate) fn may_play(self, unit: Unit, card: Card, free: bool) -> Verdict {
        if card == Card::Inactive || free {
            return Ok(());
        }
        if card != Card::Parry {
            self.is_ready(unit)?;
        }
        self.may_pay(unit, 1)
    }

    /// The blow that a card strikes against the enemy's, if it strikes one.
    pub(crate) fn blow(
        self,
        [striker, target]: [Unit; 2],
        [own, other]: [Card; 2],
        charge: bool,
    ) -> Option<Blow> {
        let card = self.scenario.cards.attack(own)?;
        let dice = i32::from(card.outdoes == other) * *card.hit_dice
            + i32::from(charge) * *self.scenario.options.charge_dice;
        Some(Blow { striker, target, dice: dice as i8, shift: *card.shift as i8 })
    }
}

impl Play<'_, '_> {
    pub(crate) fn open_melee(&mut self, attacker: Unit, defender: Unit, charge: bool) {
        self.tell(|id| Event::Attacked { unit: id(attacker), target: id(defender), weapon: None });
        self.push(Frame::Cards { attacker, defender, charge, chosen: false });
    }

    /// Takes the attacker's card or, if that is `chosen`, the defender's. Neither is paid for
    /// until both are turned up, since the payment would give Inactive away.
    pub(crate) fn play_card(&mut self, units: [Unit; 2], charge: bool, chosen: bool, card: Card) {
        let [attacker, defender] = units;
        if chosen {
            let first = self.card.take().expect("the attacker has laid a card");
            self.show_cards(units, [first, card], charge);
        } else if self.table[defender].on_guard() {
            let model = &self.scenario[attacker];
            let event = |card| Event::CardChosen { unit: model.id.clone(), card };
            self.log.tell_secret(model.side, || event(Some(card)), || event(None));
            *self.card = Some(card);
            self.push(Frame::Cards { attacker, defender, charge, chosen: true });
        } else {
            self.show_cards(units, [card, Card::Inactive], charge);
        }
    }

    fn show_cards(
        &mut self,
        [attacker, defender]: [Unit; 2],
        [first, second]: [Card; 2],
        charge: bool,
    ) {
        self.log.show_secret();
        self.tell(|id| Event::CardsShown {
            unit: id(attacker),
            card: first,
            target: id(defender),
            target_card: second,
        });
        self.pay(attacker, u8::from(first != Card::Inactive && !charge));
        self.pay(defender, u8::from(second != Card::Inactive));
        let attack = self.board().blow([attacker, defender], [first, second], charge);
        let answer = self.board().blow([defender, attacker], [second, first], false);
        let reflex =
            |card| self.scenario.cards.attack(card).map_or(0, |card| *card.reflex_dice as i8);
        let test = match (attack, answer) {
            (Some(a), Some(b)) => {
                Some(Test::Reflexes { blows: [a, b], dice: [first, second].map(reflex) })
            }
            (None, None) => None,
            (Some(blow), _) | (_, Some(blow)) => {
                Some(match [first, second].contains(&Card::Parry) {
                    true => Test::Parried(blow),
                    false => Test::Blow(blow),
                })
            }
        };
        // A bluff that cost nothing could otherwise be repeated for ever.
        if first == Card::Inactive {
            self.end_activation();
        }
        self.table.frames.extend(test.map(Test::frame));
    }
}
