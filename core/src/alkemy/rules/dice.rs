//! Dice and tests (A3, A4): throwing one die at a time, and keeping two.

use std::cmp::Ordering;

use super::play::Play;
use super::test_kinds::{Against, Throw};
use crate::abilities::definition::Hook;
use crate::alkemy::api::event::Event;
use crate::alkemy::data::enums::{Colour, Side};
use crate::alkemy::state::frames::{
    Frame, PendingTest, Pool, SIDES, Test, Thrown, automatic_frames, decision_frames,
};
use crate::alkemy::state::seen::Board;
use crate::engine::modifiers::{Sum, Terms};
use crate::engine::{List, Modifier, Roll, Side as _, sort_short};

/// The damage column of two symbols.
const COLUMNS: [[usize; 3]; 3] = [[0, 1, 2], [1, 3, 4], [2, 4, 5]];

/// South places scenery first if the toss shows this face or more.
const TOSS: u8 = 4;

/// Two dice that may be kept.
#[derive(Clone, Copy, Debug, Default)]
struct Pair {
    /// With all that the thrower adds.
    total: i32,
    column: usize,
}

type Pairs = List<Pair, 6>;

impl Throw {
    /// What it comes to, if the two kept dice add up to `dice`.
    pub(crate) fn total(self, dice: i32) -> i32 {
        dice + self.added(0, 1)
    }

    /// Puts what the thrower adds on a sum, or with a `sign` of -1 takes it off a need.
    fn added<S: Sum>(self, sum: S, sign: i32) -> S {
        sum.plus(self.statistic.name, sign * self.statistic.value)
            .plus("inches", sign * self.inches)
    }

    fn thrown(self) -> Thrown {
        Thrown {
            colour: self.colour,
            has_malus: self.dice < 0,
            statistic: self.statistic.value as i16,
        }
    }

    fn as_it_was(self, Thrown { colour, has_malus, statistic }: Thrown) -> Self {
        let statistic = Modifier { value: statistic.into(), ..self.statistic };
        Self { colour, dice: -i32::from(has_malus), statistic, ..self }
    }

    /// How many dice it takes.
    pub(crate) fn count(self) -> usize {
        2 + self.dice.unsigned_abs().min(2) as usize
    }
}

/// A rival throws second.
#[inline]
fn due(throws: (Throw, Against), pending: PendingTest) -> Throw {
    match (throws, pending.total) {
        ((_, Against::Rival(rival)), Some(_)) => rival,
        ((throw, _), _) => throw,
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
            sort_short(&mut shown, |&die| die);
            shown.truncate(2);
        }
        let mut pairs = Pairs::new();
        for (i, &(number, symbol)) in shown.iter().enumerate() {
            pairs.extend(shown[..i].iter().map(|&(other_number, other_symbol)| Pair {
                total: throw.total(number + other_number),
                column: COLUMNS[symbol][other_symbol],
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
        due(self.throws(pending.test), pending)
    }

    fn purpose(self, test: Test) -> &'static str {
        let is_trigger =
            matches!(test, Test::Ability { .. }) && self.table.abilities.firing().hook != Hook::Use;
        if is_trigger { "trigger" } else { test.purpose() }
    }

    /// The die that is due, and its colour.
    pub(crate) fn die_due(self) -> Option<(Roll, Colour)> {
        let mut roll = Roll {
            purpose: "toss",
            die: Colour::White.name(),
            sides: SIDES,
            side: Side::South.name(),
            need: Some(TOSS.into()),
            modifiers: Vec::new(),
            adjustments: Vec::new(),
            after_critical: false,
            unit: None,
            target: None,
        };
        let pending = match self.table.top() {
            Frame::Toss => return Some((roll, Colour::White)),
            Frame::Test(pending) => pending,
            Frame::Over { .. } | decision_frames!() | automatic_frames!() => return None,
        };
        let throw = self.throw_due(pending);
        let id = |unit: u8| self.scenario[unit].id.clone();

        let (printed, mut terms, is_need) = match (self.printed_throws(pending.test), pending.total)
        {
            ((_, Against::Rival(own)), Some(_)) | ((own, Against::Rival(_)), None) => {
                (own, own.added(Terms::default(), 1), false)
            }
            ((own, Against::Difficulty(Modifier { name, value })), _) => {
                (own, own.added(Terms::of(name, value), -1), true)
            }
        };
        if self.has_abilities() {
            terms = self.with_modifiers(terms, pending.test, printed, is_need);
            roll.adjustments = self.adjustments(pending.test, printed);
        }
        roll.need = is_need.then(|| terms.total());
        roll.modifiers = terms.0;
        roll.purpose = self.purpose(pending.test);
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
        let frame = self.table.top();
        self.pop();
        match frame {
            Frame::Test(pending) => self.add_die(pending, face),
            Frame::Toss => self.ask_scenery(if face >= TOSS { Side::South } else { Side::North }),
            Frame::Over { .. } | decision_frames!() | automatic_frames!() => {
                unreachable!("{frame:?} rolls no die")
            }
        }
        self.settle();
    }

    fn add_die(&mut self, mut pending: PendingTest, face: u8) {
        let board = self.board();
        let test = pending.test;
        pending.faces.push(face);
        sort_short(&mut pending.faces, |&face| face);
        let throws = board.throws(test);
        let throw = due(throws, pending);
        if pending.faces.len() < throw.count() {
            return self.push(Frame::Test(pending));
        }
        let pairs = board.pairs(throw, pending.faces);
        let total = best(&pairs);
        let purpose = board.purpose(test);
        match (throws, pending.total) {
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
                let is_parried = matches!(test, Test::Parried(_));
                let kept = if is_parried { pending.faces } else { Pool::new() };
                let may_change = is_parried && self.scenario.abilities.has_hook(Hook::Parry);
                self.push(Frame::Test(PendingTest {
                    total: Some(total as i16),
                    kept,
                    faces: Pool::new(),
                    thrown: may_change.then(|| throw.thrown()),
                    ..pending
                }));
                if let Test::Parried(blow) = test
                    && !pending.rerolled
                {
                    self.trigger(Hook::Parry, blow.target, |board| board.occasion_of_attack(test));
                }
            }
            ((first, _), Some(to_beat)) => {
                let first = pending.thrown.map_or(first, |thrown| first.as_it_was(thrown));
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
            let harm = board.most_harm(
                test,
                second,
                pairs,
                total + *self.scenario.cards.parry.strikes_back,
            );
            harm.filter(|_| !board.has_abilities() || board.reaches(second.unit, first.unit))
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
            Ordering::Less | Ordering::Greater => self.conclude(test, result.is_gt(), wounds),
        }
    }
}
