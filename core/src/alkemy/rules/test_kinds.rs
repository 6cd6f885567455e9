//! What each test throws, against what (A3, A4), and what it does to the table.

use super::play::Play;
use crate::alkemy::data::enums::{Colour, Side};
use crate::alkemy::data::unit_ids::Unit;
use crate::alkemy::state::frames::{Blow, Cause, Frame, Hit, Test};
use crate::alkemy::state::seen::Board;
use crate::engine::{Modifier, Side as _};

/// One model's dice in a test.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Throw {
    pub unit: Unit,
    pub colour: Colour,
    /// Bonus dice, less malus dice.
    pub dice: i32,
    /// It is added to the dice, and breaks a tie.
    pub statistic: Modifier,
    /// A boulder's momentum.
    pub inches: i32,
}

/// What a throw is up against.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Against {
    Difficulty(Modifier),
    Rival(Throw),
}

/// The weapon that deaths in melee are counted under.
pub(crate) const MELEE: &str = "melee";

impl Test {
    pub(crate) fn purpose(self) -> &'static str {
        match self {
            Self::Deployment { .. } => "deployment",
            Self::Initiative { .. } => "initiative",
            Self::Disengage { .. } => "disengage",
            Self::Reflexes { .. } => "reflexes",
            Self::Blow(_) => "attack",
            Self::Parried(_) => "parry",
            Self::Reaction { .. } => "reaction",
            Self::Shot { .. } => "shot",
            Self::Cover { .. } => "cover",
            Self::Return { .. } => "return",
            Self::Contest { .. } => "contest",
            Self::Ticket { .. } => "ticket",
            Self::Ability { .. } => "ability",
        }
    }

    /// The model that throws first, and the one that it throws against or else itself.
    pub(crate) fn units(self) -> [Unit; 2] {
        match self {
            Self::Deployment { units } | Self::Initiative { units } => units,
            Self::Disengage { unit, holder, .. } => [unit, holder],
            Self::Reflexes { blows: [blow, _], .. }
            | Self::Blow(blow)
            | Self::Parried(blow)
            | Self::Shot { blow, .. } => [blow.striker, blow.target],
            Self::Reaction { shooter, target, .. } => [shooter, target],
            Self::Cover { shooter, target, .. } => [target, shooter],
            Self::Return { roll, unit } | Self::Contest { roll, unit, .. } => [roll.pusher, unit],
            Self::Ticket { unit, .. } | Self::Ability { unit } => [unit, unit],
        }
    }

    /// The hit that `unit` lands by winning it, before its wounds are known; none if it is no attack.
    #[inline]
    pub(crate) fn hit_by(self, unit: Unit) -> Option<Hit> {
        let [first, second] = self.units();
        let cause = match self {
            Self::Blow(blow) | Self::Parried(blow) if unit == first => Cause::Blow(blow.origin),
            Self::Blow(_) | Self::Parried(_) => Cause::Riposte,
            Self::Shot { blow, cover } => Cause::Shot(blow.origin, cover),
            Self::Cover { need, origin, .. } => Cause::Shot(origin, Some(need)),
            Self::Deployment { .. }
            | Self::Initiative { .. }
            | Self::Disengage { .. }
            | Self::Reflexes { .. }
            | Self::Reaction { .. }
            | Self::Return { .. }
            | Self::Contest { .. }
            | Self::Ticket { .. }
            | Self::Ability { .. } => return None,
        };
        Some(Hit { by: unit, unit: if unit == first { second } else { first }, wounds: 0, cause })
    }
}

impl Board<'_> {
    /// Whether an attack that waited its turn has lost its striker or its target.
    pub(crate) fn is_moot(self, test: Test) -> bool {
        let (Test::Blow(blow) | Test::Parried(blow) | Test::Shot { blow, .. }) = test else {
            return false;
        };
        let Blow { striker, target, .. } = blow;
        let is_lost = || {
            let is_shot = matches!(test, Test::Shot { .. });
            self.table[target].wounds_left() == 0 || !(is_shot || self.reaches(striker, target))
        };
        !self.table[striker].standing()
            || !self.table[target].on_table()
            || (self.has_abilities() && is_lost())
    }

    /// What a test throws, with all that modifiers do to it.
    #[inline]
    pub(crate) fn throws(self, test: Test) -> (Throw, Against) {
        if self.has_abilities() { self.modified_throws(test) } else { self.printed_throws(test) }
    }

    pub(crate) fn printed_throws(self, test: Test) -> (Throw, Against) {
        let scenario = self.scenario;
        let [first, second] = test.units();
        let throw = |unit: Unit, name, value, dice: i8| Throw {
            unit,
            colour: scenario[unit].profile.colour(self.table[unit].wounds_taken),
            dice: dice.into(),
            statistic: Modifier { name, value },
            inches: 0,
        };
        let mind = |unit, dice| throw(unit, "Mind", *scenario[unit].profile.mind, dice);
        let reflexes = |unit, dice| throw(unit, "Reflexes", *scenario[unit].profile.reflexes, dice);
        let combat = |unit, dice| throw(unit, "Combat", *scenario[unit].profile.combat, dice);
        let difficulty = |name, value| Against::Difficulty(Modifier { name, value });
        let defence = difficulty("Defence", self.defence(second));
        match test {
            Test::Deployment { .. } | Test::Initiative { .. } => {
                (mind(first, 0), Against::Rival(mind(second, 0)))
            }
            Test::Disengage { .. } | Test::Reaction { .. } => {
                (reflexes(first, 0), Against::Rival(reflexes(second, 0)))
            }
            Test::Reflexes { dice, .. } => {
                (reflexes(first, dice[0]), Against::Rival(reflexes(second, dice[1])))
            }
            Test::Blow(blow) => (combat(first, blow.dice), defence),
            Test::Parried(blow) => {
                let parry = combat(second, *scenario.cards.parry.dice as i8);
                (combat(first, blow.dice), Against::Rival(parry))
            }
            Test::Shot { blow, .. } => {
                let value = scenario[first].weapon.as_ref().map_or(0, |weapon| *weapon.value);
                (throw(first, "weapon", value, blow.dice), defence)
            }
            Test::Cover { need, .. } => (
                Throw { colour: Colour::White, ..throw(first, "", 0, 0) },
                difficulty("cover", need.into()),
            ),
            Test::Return { roll, unit } => {
                let pusher = Throw { inches: self.momentum(roll, unit), ..combat(first, 0) };
                (pusher, Against::Rival(combat(second, 0)))
            }
            Test::Contest { .. } => (combat(first, 0), Against::Rival(combat(second, 0))),
            Test::Ability { .. } => {
                let firing = self.table.abilities.firing();
                let rule = scenario.abilities.rule(firing.ability);
                let stat = self.tested();
                let need = self.evaluator().need(rule, &firing.binding());
                (
                    throw(first, stat.label(), self.as_printed(first, stat), 0),
                    difficulty(rule.name, need),
                )
            }
            Test::Ticket { influence, .. } => {
                let colour = match influence.map(|side: Side| side == self.table[first].side) {
                    Some(true) => Colour::White,
                    None => Colour::Yellow,
                    Some(false) => Colour::Red,
                };
                let plea = Throw { colour, ..mind(first, *scenario.options.ticket_dice as i8) };
                (plea, difficulty("difficulty", *scenario.options.ticket_difficulty))
            }
        }
    }
}

impl Play<'_, '_> {
    /// Acts on a test, which the first model `won` or not. `wounds` are those that the winner's
    /// dice deal, if they land a blow.
    pub(crate) fn conclude(&mut self, test: Test, won: bool, wounds: Option<u8>) {
        let [first, second] = test.units();
        let winner = if won { first } else { second };
        match (test, wounds) {
            (Test::Deployment { .. }, _) => self.ask_deployment(self.table[winner].side.other()),
            (Test::Initiative { .. }, _) => {
                self.push(Frame::Lead { side: self.table[winner].side })
            }
            (Test::Disengage { unit, to, .. }, _) => self.disengage(unit, to, won),
            (Test::Reflexes { blows: [a, b], .. }, _) => {
                let last_first: [Blow; 2] = if won { [b, a] } else { [a, b] };
                last_first.into_iter().for_each(|blow| self.open_attack(Test::Blow(blow)));
            }
            (Test::Blow(_) | Test::Parried(_), Some(wounds)) => self.land(test, winner, wounds),
            (Test::Ability { .. }, _) => self.conclude_ability(won),
            (Test::Reaction { to, .. }, _) => self.queue_reaction([first, second], to, won),
            (Test::Shot { cover: Some(need), blow: Blow { origin, .. } }, Some(wounds)) => {
                self.push(
                    Test::Cover { shooter: first, target: second, need, wounds, origin }.frame(),
                );
            }
            (Test::Shot { .. }, Some(wounds)) | (Test::Cover { wounds, .. }, None) => {
                self.land(test, winner, wounds);
            }
            (Test::Return { roll, unit }, _) if won => self.crush(roll, unit),
            (Test::Return { roll, unit }, _) => {
                self.push(Frame::Send { boulder: roll.boulder, unit })
            }
            (Test::Contest { roll, distance, .. }, _) => {
                self.win_contest(winner, roll.boulder, if won { roll.distance } else { distance });
            }
            (Test::Ticket { unit, .. }, _) => self.answer(unit, won),
            (Test::Blow(_) | Test::Parried(_) | Test::Shot { .. } | Test::Cover { .. }, _) => {}
        }
    }
}
