//! What modifiers do to a test: its statistic, its dice, their colour, and the Defence to beat.

use super::test_kinds::{Against, Throw};
use crate::abilities::limits::MAX_VALUE;
use crate::abilities::world::{Kind, Occasion};
use crate::alkemy::data::dialect::{RollKind, Stat};
use crate::alkemy::data::enums::Colour;
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Hit, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::Modifier;
use crate::engine::modifiers::{Adjustment, Minus, Sum, Terms};

const COLOURS: [Colour; 3] = [Colour::White, Colour::Yellow, Colour::Red];

impl Board<'_> {
    /// The statistic that the ability under way is rolled for.
    pub(crate) fn tested(self) -> Stat {
        let rule = self.scenario.abilities.rule(self.table.abilities.firing().ability);
        let stat = rule.test.as_ref().and_then(|test| test.statistic);
        Stat::ALL[usize::from(stat.expect("a test names its statistic"))]
    }

    /// One model's throw as abilities know it, and its statistic; none for the roll of cover.
    fn occasion_of_throw(self, test: Test, unit: Unit) -> Option<(Occasion, Stat)> {
        let [first, second] = test.units();
        let (roll, stat) = match test {
            Test::Cover { .. } => return None,
            Test::Blow(_) | Test::Parried(_) | Test::Shot { .. } => {
                let attack = self.occasion_of(test.hit_by(first)?);
                let roll = if unit == first { attack.roll } else { Some(RollKind::Parry as u8) };
                return Some((
                    Occasion { roll, ..attack },
                    Stat::ALL[usize::from(attack.statistic?)],
                ));
            }
            Test::Deployment { .. } => (RollKind::Deployment, Stat::Mind),
            Test::Initiative { .. } => (RollKind::Initiative, Stat::Mind),
            Test::Ticket { .. } => (RollKind::Ticket, Stat::Mind),
            Test::Reflexes { .. } => (RollKind::Reflexes, Stat::Reflexes),
            Test::Disengage { .. } => (RollKind::Disengage, Stat::Reflexes),
            Test::Reaction { .. } => (RollKind::Reaction, Stat::Reflexes),
            Test::Return { .. } => (RollKind::Return, Stat::Combat),
            Test::Contest { .. } => (RollKind::Contest, Stat::Combat),
            Test::Ability { .. } => (RollKind::Test, self.tested()),
        };
        // Both attack in a test of who strikes first, so each is the attacker of its own throw.
        let rival =
            (roll == RollKind::Reflexes).then_some(if unit == first { second } else { first });
        let occasion = Occasion {
            attacker: rival.map(|_| unit),
            target: rival,
            kind: Kind::NoAttack,
            roll: Some(roll as u8),
            statistic: Some(stat as u8),
            ..Occasion::default()
        };
        Some((occasion, stat))
    }

    #[cold]
    pub(crate) fn modified_throws(self, test: Test) -> (Throw, Against) {
        let modify = |throw: Throw| {
            let Some((occasion, stat)) = self.occasion_of_throw(test, throw.unit) else {
                return throw;
            };
            let modified = |stat, base| self.modified(throw.unit, stat, base, || occasion);
            Throw {
                colour: COLOURS[modified(Stat::Die, throw.colour as i32).clamp(0, 2) as usize],
                dice: modified(Stat::Dice, throw.dice),
                statistic: Modifier {
                    value: modified(stat, throw.statistic.value).clamp(-MAX_VALUE, MAX_VALUE),
                    ..throw.statistic
                },
                ..throw
            }
        };
        let (throw, against) = self.printed_throws(test);
        let against = match against {
            Against::Rival(rival) => Against::Rival(modify(rival)),
            Against::Difficulty(printed) => Against::Difficulty(Modifier {
                value: self.with_defence(printed.value, test),
                ..printed
            }),
        };
        (modify(throw), against)
    }

    /// Adds the modifiers of the Defence that an attack must reach.
    fn with_defence<N: Sum>(self, sum: N, test: Test) -> N {
        let (Test::Blow(blow) | Test::Shot { blow, .. }) = test else { return sum };
        let (occasion, _) = self.occasion_of_throw(test, blow.striker).expect("it is an attack");
        self.evaluator().modified(
            sum,
            blow.target,
            Stat::Defence as u8,
            self.defence(blow.target),
            &occasion,
        )
    }

    /// Adds what modifiers do to the printed terms of a throw, which are a need's or a total's.
    pub(crate) fn with_modifiers(
        self,
        terms: Terms,
        test: Test,
        throw: Throw,
        is_need: bool,
    ) -> Terms {
        let Some((occasion, stat)) = self.occasion_of_throw(test, throw.unit) else { return terms };
        let evaluator = self.evaluator();
        let Throw { unit, statistic: Modifier { value, .. }, .. } = throw;
        if is_need {
            evaluator
                .modified(Minus(self.with_defence(terms, test)), unit, stat as u8, value, &occasion)
                .0
        } else {
            evaluator.modified(terms, unit, stat as u8, value, &occasion)
        }
    }

    /// What they do to the rest of a printed throw. Damage is that of the last column.
    pub(crate) fn adjustments(self, test: Test, throw: Throw) -> Vec<Adjustment> {
        let Some((occasion, _)) = self.occasion_of_throw(test, throw.unit) else {
            return Vec::new();
        };
        let evaluator = self.evaluator();
        let of = |stat: Stat, base, occasion| {
            evaluator.adjustments(throw.unit, stat as u8, base, occasion)
        };
        let mut all: Vec<_> = of(Stat::Dice, throw.dice, &occasion)
            .chain(of(Stat::Die, throw.colour as i32, &occasion))
            .collect();
        if let Some(hit) = test.hit_by(throw.unit) {
            let (row, shift) = self.row(test, throw.unit);
            let most = *row[row.len() - 1];
            let occasion = self.occasion_of(Hit { wounds: most as u8, ..hit });
            let of =
                |stat: Stat, base| evaluator.adjustments(throw.unit, stat as u8, base, &occasion);
            all.extend(
                of(Stat::Shots, self.printed_shots(hit))
                    .chain(of(Stat::Column, shift))
                    .chain(of(Stat::Damage, most)),
            );
        }
        all
    }
}
