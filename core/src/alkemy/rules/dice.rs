//! Throwing a test one die at a time, and keeping two (A4, A8).

use std::cmp::Ordering;

use super::play::Play;
use super::test_kinds::{Against, Throw};
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::{Colour, Side};
use crate::alkemy::state::frames::{Frame, PendingTest, Pool, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::{List, Modifier, Roll, Side as _};

/// The damage column of two symbols.
const COLUMNS: [[usize; 3]; 3] = [[0, 1, 2], [1, 3, 4], [2, 4, 5]];

/// Two dice that may be kept.
#[derive(Clone, Copy, Debug, Default)]
struct Pair {
    /// With all that the thrower adds.
    total: i32,
    column: usize,
}

type Pairs = List<Pair, 6>;

impl Throw {
    /// How many dice it takes.
    pub(crate) fn count(self) -> usize {
        2 + self.dice.unsigned_abs().min(2) as usize
    }
}

fn best(pairs: &[Pair]) -> i32 {
    pairs.iter().map(|pair| pair.total).max().unwrap_or(0)
}

impl Board<'_> {
    /// Every pair that a throw may keep: any two, or with a malus the lowest two.
    fn pairs(self, throw: Throw, faces: Pool) -> Pairs {
        let die = self.scenario.dice.of(throw.colour);
        let shown = faces.iter().map(|&face| usize::from(face - 1));
        let mut shown: List<(i32, usize), 4> =
            shown.map(|i| (*die.numbers[i], die.symbols[i] as usize)).collect();
        if throw.dice < 0 {
            shown.sort_unstable();
            shown.truncate(2);
        }
        let mut pairs = Pairs::new();
        for (i, a) in shown.iter().enumerate() {
            pairs.extend(shown[..i].iter().map(|b| Pair {
                total: a.0 + b.0 + throw.statistic.value + throw.inches,
                column: COLUMNS[a.1][b.1],
            }));
        }
        pairs
    }

    /// The most wounds among the pairs that reach `total`; none if no pair does.
    fn most_harm(self, test: Test, throw: Throw, pairs: &[Pair], total: i32) -> Option<u8> {
        let enough = pairs.iter().filter(|pair| pair.total >= total);
        enough.map(|pair| self.harm(test, throw.unit, pair.column)).max()
    }

    /// The throw that the next die belongs to.
    pub(crate) fn throw_due(self, pending: PendingTest) -> Throw {
        match (self.throws(pending.test), pending.total) {
            ((_, Against::Rival(rival)), Some(_)) => rival,
            ((throw, _), _) => throw,
        }
    }

    /// The die that is due, and its colour.
    pub(crate) fn die_due(self) -> Option<(Roll, Colour)> {
        let mut roll = Roll {
            purpose: "toss",
            die: Colour::White.name(),
            sides: 6,
            side: Side::South.name(),
            need: Some(4),
            modifiers: Vec::new(),
            unit: None,
            target: None,
        };
        let pending = match self.table.top() {
            Frame::Toss => return Some((roll, Colour::White)),
            Frame::Test(pending) => pending,
            _ => return None,
        };
        let throw = self.throw_due(pending);
        let id = |unit: u8| self.scenario[unit].id.clone();
        let added = [throw.statistic, Modifier { name: "inches", value: throw.inches }];
        let added = added.into_iter().filter(|term| term.value != 0);
        (roll.need, roll.modifiers) = match self.throws(pending.test).1 {
            Against::Rival(_) => (None, added.collect()),
            Against::Difficulty(difficulty) => {
                let taken = added.map(|term| Modifier { value: -term.value, ..term });
                let terms: Vec<_> = [difficulty].into_iter().chain(taken).collect();
                (Some(terms.iter().map(|term| term.value).sum()), terms)
            }
        };
        roll.purpose = pending.test.purpose();
        roll.die = throw.colour.name();
        roll.side = self.table[throw.unit].side.name();
        roll.unit = Some(id(throw.unit));
        roll.target = pending.test.units().into_iter().find(|&unit| unit != throw.unit).map(id);
        Some((roll, throw.colour))
    }

    fn rolled(self, face: u8) -> Event {
        let (roll, die) = self.die_due().expect("a die is only taken when one is due");
        let faces = self.scenario.dice.of(die);
        let i = usize::from(face - 1);
        let number = *faces.numbers[i];
        let symbol = faces.symbols[i];
        Event::Rolled { roll, face, number, symbol }
    }
}

impl Play<'_, '_> {
    /// Takes the die that is due.
    pub(crate) fn roll(&mut self, face: u8) {
        let board = self.scenario.board(self.table);
        self.log.tell(|| board.rolled(face));
        match self.table.frames.pop() {
            Some(Frame::Test(pending)) => self.add_die(pending, face),
            _ => self.ask_scenery(if face >= 4 { Side::South } else { Side::North }),
        }
        self.settle();
    }

    fn add_die(&mut self, mut pending: PendingTest, face: u8) {
        let board = self.board();
        let test = pending.test;
        pending.faces.push(face);
        pending.faces.sort_unstable();
        let throw = board.throw_due(pending);
        if pending.faces.len() < throw.count() {
            return self.push(Frame::Test(pending));
        }
        let pairs = board.pairs(throw, pending.faces);
        let total = best(&pairs);
        let purpose = test.purpose();
        match (board.throws(test), pending.total) {
            ((_, Against::Difficulty(Modifier { value: need, .. })), _) => {
                let wounds = board.most_harm(test, throw, &pairs, need);
                let passed = wounds.is_some();
                self.tell(|id| Event::Tested {
                    purpose,
                    unit: id(throw.unit),
                    total,
                    difficulty: need,
                    passed,
                });
                self.conclude(test, passed, wounds);
            }
            (_, None) => {
                let kept =
                    if matches!(test, Test::Parried(_)) { pending.faces } else { Pool::new() };
                self.push(Frame::Test(PendingTest {
                    test,
                    total: Some(total as i16),
                    kept,
                    faces: Pool::new(),
                }));
            }
            ((first, _), Some(to_beat)) => {
                self.oppose(pending, [first, throw], to_beat.into(), &pairs)
            }
        }
    }

    /// Settles an opposed test, given the first model's total and the second's pairs.
    fn oppose(
        &mut self,
        pending: PendingTest,
        [first, second]: [Throw; 2],
        total: i32,
        pairs: &[Pair],
    ) {
        let board = self.board();
        let test = pending.test;
        let rival_total = best(pairs);
        let edge = first.statistic.value.cmp(&second.statistic.value);
        let result = total.cmp(&rival_total).then(edge);
        let wounds = if result.is_gt() {
            let enough = rival_total + i32::from(edge.is_le());
            board.most_harm(test, first, &board.pairs(first, pending.kept), enough)
        } else {
            board.most_harm(test, second, pairs, total + *self.scenario.cards.parry.strikes_back)
        };
        self.tell(|id| Event::Opposed {
            purpose: test.purpose(),
            unit: id(first.unit),
            total,
            rival: id(second.unit),
            rival_total,
            winner: result.is_ne().then(|| id(if result.is_gt() { first } else { second }.unit)),
        });
        match result {
            Ordering::Equal => self.push(test.frame()),
            _ => self.conclude(test, result.is_gt(), wounds),
        }
    }
}
