//! The planes of what is to be decided, by whom, and with what.

use crate::alkemy::api::view::Phase;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::limits::MAX_MODELS;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::Frame;
use crate::alkemy::state::seen::{Board, Seen};
use crate::engine::Side as _;
use crate::engine::planes::{Planes, amount, ordinal};

const PHASES: [(&str, Phase); 16] = [
    ("scenery", Phase::Scenery),
    ("tokens", Phase::Tokens),
    ("deploy", Phase::Deploy),
    ("first", Phase::First),
    ("activation", Phase::Activation),
    ("action", Phase::Action),
    ("card", Phase::Card),
    ("reaction", Phase::Reaction),
    ("reacting", Phase::Reacting),
    ("contest", Phase::Contest),
    ("in_path", Phase::InPath),
    ("send", Phase::Send),
    ("pay", Phase::Pay),
    ("trigger", Phase::Trigger),
    ("roll", Phase::Roll),
    ("over", Phase::Over),
];

/// By [`Card`].
const CARDS: [&str; 5] = ["quick", "normal", "brutal", "parry", "inactive"];

impl Seen<'_> {
    pub(crate) fn draw_decision(self, out: &mut Planes<'_>) {
        let board @ Board { table, .. } = self.board;
        let own = self.own_side();
        let next = table.next();
        out.constant("is_north", own == Side::North);
        out.constant("to_act", next.side() == Some(own));
        let winner = next.outcome().and_then(|outcome| outcome.winner);
        out.constant("won", winner == Some(own));
        out.constant("lost", winner == Some(own.other()));
        for (name, phase) in PHASES {
            out.constant(format_args!("phase_{name}"), board.phase() == phase);
        }
        out.constant("passed", table.passed);
        for (card, name) in Card::ALL.into_iter().zip(CARDS) {
            out.constant(format_args!("card_{name}"), self.card == Some(card));
        }
        board.draw_parties(out);
    }
}

impl Board<'_> {
    /// Who and what the decision is about.
    fn draw_parties(self, out: &mut Planes<'_>) {
        let Board { scenario, table, .. } = self;
        let top = table.top();
        let active = table.activation();
        let attack = self.attack();
        let mut parties: [(&str, Option<Unit>); 4] = [
            ("active", active.map(|it| it.unit)),
            ("deciding", table.actor()),
            ("attacker", attack.map(|(attacker, ..)| attacker)),
            ("target", attack.map(|(_, target, _)| target)),
        ];
        let mut boulder = None;
        if let Frame::Contest(roll) | Frame::InPath { roll, .. } = top {
            parties[2].1 = Some(roll.pusher);
            boulder = Some(roll.boulder);
        } else if let Frame::Send { boulder: sent, .. } = top {
            boulder = Some(sent);
        }
        let models = self.model_spots();
        for (name, party) in parties {
            out.of_each(name, &models, |unit| party == Some(unit));
        }
        out.marks("boulder_due", boulder.map(|it| scenario.spot(table.boulder_at(it))));
        out.constant("has_charged", attack.is_some_and(|(.., charged)| charged));
        out.constant("points_left", amount(active.map_or(0, |it| self.spare(it.unit)), 3));
        out.constant("is_second_activation", active.is_some_and(|it| it.keeps.is_some()));
        out.constant("has_talked", active.is_some_and(|it| it.talked));
        let card = if let Frame::Turn { card, .. } | Frame::Deploy { card, .. } = top {
            card
        } else {
            None
        };
        out.constant("card_due", card.map_or(0.0, |card| ordinal(card.into(), MAX_MODELS)));
    }
}
