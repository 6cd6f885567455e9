//! Checking the names in an expression, and whether the ability's moment has them.

use super::book::Needs;
use super::check::{Checked, Checker, Type};
use super::expression::{Detail, Expr, Property, Who};
use super::syntax::Node;
use crate::engine::error::unknown;

const FIGURES: [&str; 5] = ["self", "attacker", "target", "other", "giver"];
const NAMES: [&str; 8] = ["n", "turn", "distance", "cover", "close", "ranged", "true", "false"];
const NAMES_IN_GOALS: [&str; 5] = ["turn", "true", "false", "own", "enemy"];
const THROW_NAMES: [&str; 4] = ["roll", "statistic", "card", "damage"];
const PROPERTIES: [(&str, Property, Type); 11] = [
    ("alive", Property::Alive, Type::Truth),
    ("wounds", Property::Wounds, Type::Number),
    ("max_wounds", Property::MaxWounds, Type::Number),
    ("moved", Property::Moved, Type::Truth),
    ("active", Property::Active, Type::Truth),
    ("engaged", Property::Engaged, Type::Truth),
    ("opponents", Property::Opponents, Type::Number),
    ("side", Property::Side, Type::Side),
    ("profile", Property::Profile, Type::Profile),
    ("card", Property::Card, Type::Card),
    ("charging", Property::Charging, Type::Truth),
];

impl Checker<'_> {
    /// Refuses a name that this kind of ability lacks, and notes what the name needs.
    fn require(&mut self, node: &Node<'_>, is_there: bool, needs: Needs) -> Checked<()> {
        if !is_there {
            let name = node.word().unwrap_or_default();
            return Err(self.fault(node, format_args!("{} has no {name}", self.scope.what)));
        }
        self.found.needs = self.found.needs.max(needs);
        Ok(())
    }

    pub fn name(&mut self, node: &Node<'_>, name: &str) -> Checked<(Expr, Type)> {
        let scope = self.scope;
        let dialect = self.words.book.dialect;
        let has_throws = !dialect.rolls.is_empty();
        let detail = |detail, kind| (Expr::Detail(detail), kind);
        let (value, is_there, needs) = match name {
            "n" if self.words.stage.is_none() => return Ok((Expr::N, Type::Number)),
            "turn" => return Ok((Expr::Turn, Type::Number)),
            "true" | "True" => return Ok((Expr::Number(1), Type::Truth)),
            "false" | "False" => return Ok((Expr::Number(0), Type::Truth)),
            "distance" => {
                let from = if scope.attacker { Who::Attacker } else { Who::Bearer };
                ((Expr::Distance(from, Who::Target), Type::Number), scope.target, Needs::Attack)
            }
            "cover" => (detail(Detail::Cover, Type::Number), scope.attack, Needs::Attack),
            "close" => (detail(Detail::Close, Type::Truth), scope.attack, Needs::Attack),
            "ranged" => (detail(Detail::Ranged, Type::Truth), scope.attack, Needs::Attack),
            "damage" if has_throws => {
                (detail(Detail::Damage, Type::Number), scope.damage, Needs::Attack)
            }
            "roll" if has_throws => (detail(Detail::Roll, Type::Roll), scope.throw, Needs::Throw),
            "statistic" if has_throws => {
                (detail(Detail::Statistic, Type::Statistic), scope.is_modifier, Needs::Throw)
            }
            "card" if has_throws => {
                let whose = if scope.is_modifier { Who::Other } else { Who::Bearer };
                ((Expr::Property(whose, Property::Card), Type::Card), scope.throw, Needs::Attack)
            }
            _ => return self.constant(node, name).map(|it| (Expr::Number(it), Type::Number)),
        };
        self.require(node, is_there, needs).map(|()| value)
    }

    fn constant(&self, node: &Node<'_>, name: &str) -> Checked<i32> {
        let dialect = self.words.book.dialect;
        if let Some(&(_, value)) = dialect.constants.iter().find(|(known, _)| *known == name) {
            return Ok(value);
        }
        let stage = self.words.stage;
        let is_figure = stage.map_or(FIGURES.contains(&name), |it| it.unit(name).is_some());
        let constants = dialect.constants.iter().map(|(name, _)| *name);
        let cause = if is_figure {
            format!("{name} is a figure; ask for something of it, as in {name}.wounds")
        } else if self.properties().any(|(known, ..)| known == name) {
            let whose = stage.and_then(|it| it.units.first()).map_or("self", |it| &it.0);
            format!("unknown name {name}; did you mean {whose}.{name}?")
        } else if stage.is_some() {
            unknown("name", name, NAMES_IN_GOALS.into_iter().chain(dialect.sides))
        } else {
            let of_throws = THROW_NAMES.into_iter().filter(|_| !dialect.rolls.is_empty());
            unknown("name", name, NAMES.into_iter().chain(of_throws).chain(constants))
        };
        Err(self.fault(node, cause))
    }

    fn properties(&self) -> impl Iterator<Item = (&'static str, Property, Type)> + use<> {
        let dialect = self.words.book.dialect;
        let is_known = |(_, property, _): &(_, Property, _)| {
            !(dialect.cards.is_empty() && matches!(property, Property::Card | Property::Charging))
        };
        let statistics = (0..).zip(dialect.statistics).filter(|(_, it)| it.is_of_figure());
        let statistics = statistics.filter(|(_, it)| PROPERTIES.iter().all(|own| own.0 != it.id));
        let statistics = statistics.map(|(i, it)| (it.id, Property::Statistic(i), Type::Number));
        PROPERTIES.into_iter().filter(is_known).chain(statistics)
    }

    pub fn property(&mut self, figure: &Node<'_>, node: &Node<'_>) -> Checked<(Expr, Type)> {
        let who = self.figure(figure)?;
        let name = node.word().unwrap_or_default();
        let Some((_, property, kind)) = self.properties().find(|(known, ..)| *known == name) else {
            return Err(self.fault(node, unknown("name", name, self.properties().map(|it| it.0))));
        };
        self.found.asks_of_combat |= matches!(property, Property::Engaged | Property::Opponents);
        self.found.asks_of_figures |=
            matches!(property, Property::Statistic(_) | Property::Side | Property::Profile);
        Ok((Expr::Property(who, property), kind))
    }

    /// A figure or a cell.
    pub fn place(&mut self, node: &Node<'_>) -> Checked<Who> {
        if let Some(stage) = self.words.stage {
            return self.unit_named(stage, node).map(Who::Unit);
        }
        let scope = self.scope;
        let (who, is_there, needs) = match node.word() {
            Some("self") => return Ok(Who::Bearer),
            Some("attacker") => (Who::Attacker, scope.attacker, Needs::Attack),
            Some("target") => (Who::Target, scope.target, Needs::Attack),
            name @ Some("other" | "giver") => (Who::Other, scope.other == name, Needs::Nothing),
            Some(name) => return Err(self.fault(node, unknown("figure", name, FIGURES))),
            None => return Err(self.fault(node, "expected a figure, such as self or target")),
        };
        self.require(node, is_there, needs).map(|()| who)
    }

    pub fn figure(&mut self, node: &Node<'_>) -> Checked<Who> {
        match self.place(node)? {
            Who::Target if self.scope.target_is_cell => {
                Err(self.fault(node, "the target of this ability is a cell, not a figure"))
            }
            who => Ok(who),
        }
    }
}
