//! Checking an expression: its types, its operators and its functions.

use std::fmt::Display;

use super::book::{Book, Needs};
use super::expression::{AbilityId, Expr, Group, Operator, Who};
use super::limits::MAX_TERMS;
use super::mission_names::MissionNames;
use super::syntax::{Form, Node, Source};
use crate::engine::Fault;
use crate::engine::error::unknown;
use crate::engine::limits::too_large;

/// The names that an ability has, by its kind and its hook.
#[derive(Clone, Copy, Default)]
pub(super) struct Scope {
    /// What to call it in an error, such as "an ability on turn_end".
    pub what: &'static str,
    pub attacker: bool,
    pub target: bool,
    pub target_is_cell: bool,
    /// `cover`, `close` and `ranged`.
    pub attack: bool,
    /// `roll`, `statistic` and `card`.
    pub throw: bool,
    pub damage: bool,
    /// The name of [`Who::Other`].
    pub other: Option<&'static str>,
    pub is_modifier: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    Truth,
    Side,
    Profile,
    Roll,
    Card,
    Statistic,
}

/// What the checks of one set of rules share.
#[derive(Clone, Copy)]
pub(super) struct Vocabulary<'a> {
    /// Only its ids are filled in so far.
    pub book: &'a Book,
    pub profiles: &'a [&'a str],
    /// The ids of the ready abilities, as hints.
    pub ready: &'a [&'a str],
    /// For the condition of a goal, which has no `self`.
    pub stage: Option<MissionNames<'a>>,
}

/// What the expressions of one ability have been found to ask about.
#[derive(Default)]
pub(super) struct Findings {
    pub needs: Needs,
    pub looks_around: bool,
    pub asks_of_combat: bool,
    pub asks_of_figures: bool,
}

pub(super) struct Checker<'a> {
    pub words: Vocabulary<'a>,
    pub scope: Scope,
    pub source: Source<'a>,
    pub found: &'a mut Findings,
    pub terms: usize,
}

pub(super) type Checked<T> = Result<T, Fault>;

const FUNCTIONS: [&str; 6] = ["min", "max", "has", "count", "distance", "fighting"];
const GROUPS: [&str; 3] = ["within", "friends", "enemies"];

impl Type {
    fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Truth => "condition",
            Self::Side => "side",
            Self::Profile => "profile",
            Self::Roll => "roll",
            Self::Card => "card",
            Self::Statistic => "statistic",
        }
    }
}

impl<'a> Node<'a> {
    pub(super) fn word(&self) -> Option<&'a str> {
        if let Form::Name(word) | Form::Quoted(word) = self.form { Some(word) } else { None }
    }
}

impl Vocabulary<'_> {
    /// The ability of an id, or what to say of it.
    pub fn ability(self, id: &str) -> Result<AbilityId, String> {
        let known = || self.book.ids().map(|id| -> &str { id }).chain(self.ready.iter().copied());
        self.book.find(id).ok_or_else(|| unknown("ability", id, known()))
    }
}

impl Checker<'_> {
    pub fn fault(&self, node: &Node<'_>, cause: impl Display) -> Fault {
        self.source.fault(node.span.clone(), cause)
    }

    /// An expression that must be of one type.
    pub fn typed(&mut self, node: &Node<'_>, wanted: Type) -> Checked<Expr> {
        if let Some(side) = self.relative_side(node).filter(|_| wanted == Type::Side) {
            return Ok(side);
        }
        if let Some(index) = self.word_of(node, wanted)? {
            return Ok(Expr::Number(index));
        }
        match self.value(node)? {
            (expr, found) if found == wanted => Ok(expr),
            (_, found) => {
                let cure = match (found, wanted) {
                    (Type::Number, Type::Truth) => "; compare it, as in x > 0",
                    (Type::Truth, Type::Number) => "; write 1 if … else 0",
                    _ => "",
                };
                let [wanted, found] = [wanted, found].map(Type::name);
                Err(self.fault(node, format_args!("expected a {wanted}, not a {found}{cure}")))
            }
        }
    }

    /// The index of a bare word, where a side, a profile or the like is wanted.
    fn word_of(&self, node: &Node<'_>, wanted: Type) -> Checked<Option<i32>> {
        let dialect = self.words.book.dialect;
        let Some(word) = node.word().filter(|word| *word != wanted.name()) else { return Ok(None) };
        let known: Vec<&str> = match wanted {
            Type::Number | Type::Truth => return Ok(None),
            Type::Side => dialect.sides.into(),
            Type::Profile => self.words.profiles.into(),
            Type::Roll => dialect.rolls.into(),
            Type::Card => dialect.cards.into(),
            Type::Statistic => dialect.statistics.iter().map(|it| it.id).collect(),
        };
        match known.iter().position(|known| *known == word) {
            Some(index) => Ok(Some(index as i32)),
            None => Err(self.fault(node, unknown(wanted.name(), word, known))),
        }
    }

    fn value(&mut self, node: &Node<'_>) -> Checked<(Expr, Type)> {
        self.terms += 1;
        if self.terms > MAX_TERMS {
            return Err(too_large(self.source.key, format_args!("{MAX_TERMS} terms")));
        }
        let zero = Expr::Number(0);
        Ok(match &node.form {
            Form::Number(number) => (Expr::Number(*number), Type::Number),
            Form::Name(name) | Form::Quoted(name) => self.name(node, name)?,
            Form::Property(parts) => self.property(&parts[0], &parts[1])?,
            Form::Call(name, arguments) => self.call(node, name, arguments)?,
            Form::Not(inner) => {
                (Expr::binary(Operator::Equal, self.typed(inner, Type::Truth)?, zero), Type::Truth)
            }
            Form::Negative(inner) => {
                let inner = self.typed(inner, Type::Number)?;
                (Expr::binary(Operator::Subtract, zero, inner), Type::Number)
            }
            Form::Row(first, rest) => self.row(first, rest)?,
            Form::If(parts) => {
                let (with, kind) = self.value(&parts[0])?;
                let condition = self.typed(&parts[1], Type::Truth)?;
                (Expr::If([condition, with, self.typed(&parts[2], kind)?].into()), kind)
            }
        })
    }

    fn row(&mut self, first: &Node<'_>, rest: &[(Operator, Node<'_>)]) -> Checked<(Expr, Type)> {
        use Operator::{Add, And, Divide, Multiply, Or, Subtract};
        let kind = match rest[0].0 {
            Add | Subtract | Multiply | Divide => Type::Number,
            And | Or => Type::Truth,
            _ => return Ok((self.comparisons(first, rest)?, Type::Truth)),
        };
        let mut left = self.typed(first, kind)?;
        for (operator, node) in rest {
            let right = self.typed(node, kind)?;
            if *operator == Divide && right == Expr::Number(0) {
                return Err(self.fault(node, "this divides by 0"));
            }
            left = Expr::binary(*operator, left, right);
        }
        Ok((left, kind))
    }

    /// As in Python, `a < b < c` is two comparisons.
    fn comparisons(&mut self, first: &Node<'_>, rest: &[(Operator, Node<'_>)]) -> Checked<Expr> {
        let lefts = [first].into_iter().chain(rest.iter().map(|(_, node)| node));
        let mut all = None;
        for (left, (operator, right)) in lefts.zip(rest) {
            let sides = match operator {
                Operator::Equal | Operator::Unequal => self.alike(left, right)?,
                _ => [self.typed(left, Type::Number)?, self.typed(right, Type::Number)?],
            };
            let next = Expr::Binary(*operator, sides.into());
            all = Some(match all {
                Some(before) => Expr::binary(Operator::And, before, next),
                None => next,
            });
        }
        Ok(all.expect("a row has an operator"))
    }

    /// Two values of one type. A bare word takes its meaning from the other.
    fn alike(&mut self, left: &Node<'_>, right: &Node<'_>) -> Checked<[Expr; 2]> {
        match self.value(left) {
            Ok((left, kind)) => Ok([left, self.typed(right, kind)?]),
            Err(fault) if left.word().is_some() => {
                let (right, kind) = self.value(right).map_err(|_| fault)?;
                Ok([self.typed(left, kind)?, right])
            }
            Err(fault) => Err(fault),
        }
    }

    pub fn ability(&self, node: &Node<'_>) -> Checked<AbilityId> {
        let id = node.word().ok_or_else(|| self.fault(node, "expected the id of an ability"))?;
        self.words.ability(id).map_err(|cause| self.fault(node, cause))
    }

    /// The arguments of a call, which is written as `usage` shows.
    pub fn arguments<'n, 't, const N: usize>(
        &self,
        call: &Node<'_>,
        arguments: &'n [Node<'t>],
        usage: impl Display,
    ) -> Checked<&'n [Node<'t>; N]> {
        arguments.try_into().map_err(|_| self.fault(call, format_args!("expected {usage}")))
    }

    pub fn group(&mut self, node: &Node<'_>) -> Checked<Group> {
        let Form::Call(name, arguments) = &node.form else {
            if let Some(name) = node.word().filter(|name| GROUPS.contains(name)) {
                return Err(self.fault(node, format_args!("{name} needs a distance in brackets")));
            }
            return Ok(match self.place(node)? {
                Who::Target if self.scope.target_is_cell => {
                    Group::Within(Expr::Number(0), Who::Target)
                }
                who => Group::One(who),
            });
        };
        match *name {
            "within" => {
                let usage = "within(distance, figure or cell)";
                let [distance, centre] = self.arguments(node, arguments, usage)?;
                Ok(Group::Within(self.typed(distance, Type::Number)?, self.place(centre)?))
            }
            "friends" | "enemies" if self.words.stage.is_some() => {
                Err(self.fault(node, "a goal has no self to measure from; use within(…)"))
            }
            "friends" | "enemies" => {
                let [distance] =
                    self.arguments(node, arguments, format_args!("{name}(distance)"))?;
                let distance = self.typed(distance, Type::Number)?;
                Ok(if *name == "friends" {
                    Group::Friends(distance)
                } else {
                    Group::Enemies(distance)
                })
            }
            _ => Err(self.fault(node, unknown("group", name, GROUPS))),
        }
    }

    fn call(
        &mut self,
        node: &Node<'_>,
        name: &str,
        arguments: &[Node<'_>],
    ) -> Checked<(Expr, Type)> {
        Ok(match (name, arguments) {
            ("min" | "max", [first, rest @ ..]) if !rest.is_empty() => {
                let operator = if name == "min" { Operator::Min } else { Operator::Max };
                let mut all = self.typed(first, Type::Number)?;
                for next in rest {
                    all = Expr::binary(operator, all, self.typed(next, Type::Number)?);
                }
                (all, Type::Number)
            }
            ("min" | "max", _) => return Err(self.fault(node, "expected two numbers or more")),
            ("has", _) => {
                let [figure, ability] = self.arguments(node, arguments, "has(figure, ability)")?;
                self.found.asks_of_figures = true;
                (Expr::Has(self.figure(figure)?, self.ability(ability)?), Type::Truth)
            }
            ("count", _) => {
                let [group] = self.arguments(node, arguments, "count(group)")?;
                self.found.looks_around = true;
                (Expr::Count(self.group(group)?.into()), Type::Number)
            }
            ("distance", _) => {
                let [from, to] = self.arguments(node, arguments, "distance(figure, figure)")?;
                (Expr::Distance(self.place(from)?, self.place(to)?), Type::Number)
            }
            ("fighting", _) => {
                let [one, other] = self.arguments(node, arguments, "fighting(figure, figure)")?;
                self.found.asks_of_combat = true;
                (Expr::Fighting(self.figure(one)?, self.figure(other)?), Type::Truth)
            }
            _ if GROUPS.contains(&name) => {
                return Err(self.fault(node, "this is a group; count(…) makes a number of it"));
            }
            _ if self.mission_functions().any(|known| known == name) => {
                self.mission_call(node, name, arguments)?
            }
            _ => {
                let known = FUNCTIONS.into_iter().chain(self.mission_functions());
                return Err(self.fault(node, unknown("function", name, known)));
            }
        })
    }
}
