//! Checking the effects of a `do` or an `otherwise`.

use super::book::Book;
use super::check::{Checked, Checker, Type};
use super::definition::Hook;
use super::expression::{AbilityId, Effect, Expr, Group, Verb};
use super::syntax::{Form, Node};
use crate::engine::error::unknown;

/// Each effect, and the arguments that it takes.
const EFFECTS: [(&str, &str); 15] = [
    ("hit", "group, damage"),
    ("wound", "group, wounds"),
    ("heal", "group, wounds"),
    ("give", "group, ability"),
    ("remove", "group, ability"),
    ("attack", "group"),
    ("actions", "group, change"),
    ("push", "group, distance"),
    ("smoke", "within(distance, figure or cell), turns"),
    ("score", "side, points"),
    ("take", "distance"),
    ("neutralise", "distance"),
    ("knock_down", "group"),
    ("play", "card"),
    ("reroll", ""),
];

impl Checker<'_> {
    pub(super) fn effect(&mut self, node: &Node<'_>, hook: Hook) -> Checked<Effect> {
        let Form::Call(name, arguments) = &node.form else {
            return Err(self.fault(node, "expected an effect, such as heal(self, 1)"));
        };
        let lacking = self.words.book.dialect.lacks_effects;
        let known = || EFFECTS.into_iter().filter(|(name, _)| !lacking.contains(name));
        let Some((_, takes)) = known().find(|(known, _)| known == name) else {
            return Err(self.fault(node, unknown("effect", name, known().map(|it| it.0))));
        };
        let usage = format!("{name}({takes})");
        match *name {
            "attack" | "knock_down" => {
                let [group] = self.arguments(node, arguments, usage)?;
                let verb = if *name == "attack" { Verb::Attack } else { Verb::KnockDown };
                Ok(Effect::Each { verb, group: self.group(group)?, amount: Expr::Number(1) })
            }
            "take" | "neutralise" => {
                let [within] = self.arguments(node, arguments, usage)?;
                Ok(Effect::Mark {
                    within: self.typed(within, Type::Number)?,
                    takes: *name == "take",
                })
            }
            "play" if hook == Hook::Cards => {
                let [card] = self.arguments(node, arguments, usage)?;
                match self.typed(card, Type::Card)? {
                    Expr::Number(card) => Ok(Effect::Play { card: card as u8 }),
                    _ => Err(self.fault(card, "expected the name of a card")),
                }
            }
            "play" => Err(self.fault(node, "a card is changed only on cards")),
            "reroll" if hook == Hook::Parry => {
                self.arguments(node, arguments, usage).map(|[]| Effect::Reroll)
            }
            "reroll" => Err(self.fault(node, "a blow is thrown again only on parry")),
            _ => {
                let [first, second] = self.arguments(node, arguments, usage)?;
                self.effect_of_two(name, first, second)
            }
        }
    }

    fn effect_of_two(
        &mut self,
        name: &str,
        first: &Node<'_>,
        second: &Node<'_>,
    ) -> Checked<Effect> {
        if name == "score" {
            let side = self.typed(first, Type::Side)?;
            return Ok(Effect::Score { side, points: self.typed(second, Type::Number)? });
        }
        let group = self.group(first)?;
        let (verb, amount) = match name {
            "give" => self.status(second).map(|(ability, n)| (Verb::Give(ability), n))?,
            "remove" => (Verb::Remove(self.ability(second)?), Expr::Number(1)),
            "smoke" => {
                let (radius, centre) = match group {
                    Group::One(centre) => (Expr::Number(0), centre),
                    Group::Within(radius, centre) => (radius, centre),
                    _ => return Err(self.fault(first, "smoke lies on a place, or within(…) one")),
                };
                let turns = self.typed(second, Type::Number)?;
                return Ok(Effect::Smoke { radius, centre, turns });
            }
            _ => {
                let verb = match name {
                    "hit" => Verb::Hit,
                    "wound" => Verb::Wound,
                    "heal" => Verb::Heal,
                    "actions" => Verb::Actions,
                    _ => Verb::Push,
                };
                (verb, self.typed(second, Type::Number)?)
            }
        };
        Ok(Effect::Each { verb, group, amount })
    }

    /// A status and its `n`, which must be known when the rules load, since each has its counters.
    fn status(&mut self, node: &Node<'_>) -> Checked<(AbilityId, Expr)> {
        let Form::Call(id, arguments) = &node.form else {
            let ability = self.ability(node)?;
            return Ok((ability, Expr::Number(self.words.book.rule(ability).n.into())));
        };
        let ability = self.ability(&Node { span: node.span.clone(), form: Form::Name(id) })?;
        let [written] = self.arguments(node, arguments, "one number in its brackets")?;
        let n = match &self.source.text[written.span.clone()] {
            "n" => Some(Expr::N),
            number => Book::n_of(number).map(|n| Expr::Number(n.into())),
        };
        let cause = "expected n, or a whole number of three digits at most";
        Ok((ability, n.ok_or_else(|| self.fault(written, cause))?))
    }
}
