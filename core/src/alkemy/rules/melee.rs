//! Melee and its cards (A7).

use super::play::Play;
use super::refusals::{Reason, Verdict};
use crate::abilities::definition::Hook;
use crate::abilities::world::{Kind, Occasion};
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::Card;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::state::frames::{Blow, Exchange, Frame, Origin, Party, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::require;

impl Board<'_> {
    pub(crate) fn may_fight(self, unit: Unit, target: Unit) -> Verdict {
        self.is_enemy(unit, target)?;
        require(self.reaches(unit, target), Reason::NotTouching(Thing::Model(target)))
    }

    /// Whether a trigger has killed or pushed off one of two that were about to choose their cards.
    #[inline]
    pub(crate) fn is_parted(self, attacker: Unit, defender: Unit) -> bool {
        let is_open = matches!(self.table.top(), Frame::Cards { chosen: false, .. });
        self.has_abilities()
            && is_open
            && !(self.table[attacker].on_table() && self.may_fight(attacker, defender).is_ok())
    }

    /// Whether a model may choose a card, which is `free` after its charge.
    pub(crate) fn may_play(self, unit: Unit, card: Card, free: bool) -> Verdict {
        if card == Card::Inactive || free {
            return Ok(());
        }
        if card != Card::Parry {
            self.is_ready(unit)?;
            if let Frame::Cards { attacker, defender, .. } = self.table.top()
                && self.has_abilities()
            {
                self.may_fight(unit, if unit == attacker { defender } else { attacker })?;
            }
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
        Some(Blow {
            striker,
            target,
            dice: dice as i8,
            shift: *card.shift as i8,
            origin: Origin::Action,
        })
    }
}

impl Exchange {
    /// As abilities know it.
    fn occasion(self) -> Occasion {
        let [attacker, target] = self.units.map(Some);
        Occasion { attacker, target, kind: Kind::Close, ..Occasion::default() }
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
        let exchange = Exchange { units: [attacker, defender], cards: [first, second], charge };
        if !self.board().has_abilities() {
            return self.trade_blows(exchange);
        }
        self.table.exchange = Some(exchange);
        self.push(Frame::CardsShown { next: Party::Defender });
        self.trigger(Hook::Cards, attacker, |_| exchange.occasion());
    }

    pub(crate) fn settle_cards(&mut self, now: Party) {
        let exchange = self.table.exchange.expect("the cards are on the table");
        if now == Party::Defender {
            self.push(Frame::CardsShown { next: Party::Neither });
            self.trigger(Hook::Cards, exchange.units[1], |_| exchange.occasion());
        } else {
            self.trade_blows(exchange);
        }
    }

    /// An ability swaps a model's card for another.
    pub(crate) fn change_card(&mut self, unit: Unit, card: Card) {
        let Some(Exchange { units, cards, .. }) = &mut self.table.exchange else { return };
        cards[usize::from(unit != units[0])] = card;
        let [attacker, defender] = *units;
        let [card, target_card] = *cards;
        self.tell(|id| Event::CardsShown {
            unit: id(attacker),
            card,
            target: id(defender),
            target_card,
        });
    }

    fn trade_blows(&mut self, exchange: Exchange) {
        let Exchange { units: [attacker, defender], cards: [first, second], charge } = exchange;
        self.pay(attacker, u8::from(first != Card::Inactive && !charge));
        self.pay(defender, u8::from(second != Card::Inactive));
        // A trigger on the cards may have felled either, or pushed them apart.
        let board = self.board();
        let lands = |blow: &Blow| !board.has_abilities() || !board.is_moot(Test::Blow(*blow));
        let attack = board.blow([attacker, defender], [first, second], charge).filter(lands);
        let answer = board.blow([defender, attacker], [second, first], false).filter(lands);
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
        match test {
            Some(order @ Test::Reflexes { .. }) => self.push(order.frame()),
            Some(blow) => self.open_attack(blow),
            None => {}
        }
    }
}
