//! Checking what an expression asks of the mission: its sides, units, areas, points and markers.

use super::check::{Checked, Checker, Type};
use super::expression::{Expr, NOBODY, Operator, Property, Who};
use super::mission_names::MissionNames;
use super::syntax::Node;
use super::world::{Fighter, Rectangle};

impl Checker<'_> {
    pub(super) fn mission_functions(&self) -> impl Iterator<Item = &'static str> + use<> {
        let has_markers = !self.words.book.dialect.lacks_effects.contains(&"take");
        let inside = self.words.stage.map(|_| "inside");
        ["fighters", "points"].into_iter().chain(inside).chain(has_markers.then_some("markers"))
    }

    /// `own` and `enemy`, which are sides as the goal's side or the bearer sees them.
    pub(super) fn relative_side(&self, node: &Node<'_>) -> Option<Expr> {
        let own = match self.words.stage {
            Some(stage) => Expr::Number(stage.side as i32),
            None => Expr::Property(Who::Bearer, Property::Side),
        };
        match node.word()? {
            "own" => Some(own),
            "enemy" => Some(Expr::binary(Operator::Subtract, Expr::Number(1), own)),
            _ => None,
        }
    }

    pub(super) fn unit_named(&self, stage: MissionNames<'_>, node: &Node<'_>) -> Checked<Fighter> {
        let id = node.word().ok_or_else(|| self.fault(node, "expected the id of a unit"))?;
        stage.find_unit(id).map_err(|cause| self.fault(node, cause))
    }

    fn area(&self, node: &Node<'_>) -> Checked<Rectangle> {
        let stage = self.words.stage.ok_or_else(|| self.fault(node, "only a goal knows areas"))?;
        let id = node.word().ok_or_else(|| self.fault(node, "expected the id of an area"))?;
        stage.find_area(id).map_err(|cause| self.fault(node, cause))
    }

    fn holder(&mut self, node: &Node<'_>) -> Checked<Box<Expr>> {
        match node.word() {
            Some("neutral") => Ok(Expr::Number(NOBODY).into()),
            _ => self.typed(node, Type::Side).map(Box::new),
        }
    }

    pub(super) fn mission_call(
        &mut self,
        node: &Node<'_>,
        name: &str,
        arguments: &[Node<'_>],
    ) -> Checked<(Expr, Type)> {
        self.found.looks_around = true;
        let number = match (name, arguments) {
            ("inside", _) => {
                let [unit, area] = self.arguments(node, arguments, "inside(unit, area)")?;
                return Ok((Expr::Inside(self.figure(unit)?, self.area(area)?), Type::Truth));
            }
            ("points", _) => {
                let [side] = self.arguments(node, arguments, "points(side)")?;
                Expr::Points(self.typed(side, Type::Side)?.into())
            }
            ("fighters", [side]) => Expr::Fighters(self.typed(side, Type::Side)?.into(), None),
            ("fighters", _) => {
                let usage = "fighters(side) or fighters(side, area)";
                let [side, area] = self.arguments(node, arguments, usage)?;
                Expr::Fighters(self.typed(side, Type::Side)?.into(), Some(self.area(area)?))
            }
            (_, [holder]) => Expr::Markers(self.holder(holder)?, None),
            _ if self.words.stage.is_some() => {
                return Err(self.fault(node, "expected markers(side) or markers(neutral)"));
            }
            _ => {
                let usage = "markers(holder) or markers(holder, distance)";
                let [holder, within] = self.arguments(node, arguments, usage)?;
                Expr::Markers(self.holder(holder)?, Some(self.typed(within, Type::Number)?.into()))
            }
        };
        Ok((number, Type::Number))
    }
}
