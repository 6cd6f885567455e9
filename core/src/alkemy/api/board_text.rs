//! A view as a board of text.

use std::fmt::{self, Display};

use super::view::{FigureView, MarkerView, View};
use crate::alkemy::board::geometry::point;
use crate::alkemy::board::inches::{INCH, Point};
use crate::engine::Outcome;
use crate::engine::printable::printable;

impl MarkerView {
    fn sign(&self) -> &'static str {
        self.holder.map_or("( )", |side| ["(S)", "(N)"][side as usize])
    }
}

impl View {
    /// What the text board shows in one square inch.
    fn square(&self, x: i32, y: i32) -> &str {
        let here = |at: Point| (at.x / INCH, at.y / INCH) == (x, y);
        let (east, south) = (x * INCH + INCH / 2, y * INCH + INCH / 2);
        let under = |[min, max]: [Point; 2]| {
            (min.x..max.x).contains(&east) && (min.y..max.y).contains(&south)
        };
        let figures = self.figures.iter().map(|figure| (here(figure.at), figure.id.as_str()));
        let mut marks = figures
            .chain(self.boulders.iter().map(|boulder| (here(boulder.at), "O")))
            .chain(self.sailors.iter().map(|sailor| (here(sailor.at), sailor.id.as_str())))
            .chain(self.markers.iter().map(|marker| (here(marker.at), marker.sign())))
            .chain(self.scenery.iter().map(|piece| (under(piece.corners), "##")))
            .chain(
                self.smoke
                    .iter()
                    .map(|it| (2 * it.at.distance(point(east, south)) <= it.diameter.0, "%")),
            )
            .chain(self.tokens.iter().map(|token| (here(token.at), "*")))
            .chain(self.boarding.map(|zone| (under(zone), "~")))
            .chain(self.sides.iter().map(|side| (under(side.zone), ":")));
        marks.find_map(|(is_here, sign)| is_here.then_some(sign)).unwrap_or(".")
    }
}

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, turn {} of {}", printable(&self.name), self.turn, self.turn_limit)?;
        self.sides.iter().try_for_each(|side| write!(f, ", {} {}", side.side, side.score))?;
        match self.outcome {
            Some(Outcome { winner: Some(side), reason }) => {
                writeln!(f, ": {side} wins ({reason})")?
            }
            Some(outcome) => writeln!(f, ": a draw ({})", outcome.reason)?,
            None => writeln!(f, ": {}", printable(&self.prompt))?,
        }
        let squares = (self.size.0 + INCH - 1) / INCH;
        for y in 0..squares {
            let row: Vec<_> =
                (0..squares).map(|x| format!("{:<3.3}", printable(self.square(x, y)))).collect();
            writeln!(f, "{}", row.concat().trim_end())?;
        }
        self.figures.iter().try_for_each(|figure| {
            let FigureView { id, name, at, wounds, max_wounds, action_points, .. } = figure;
            let name = printable(name);
            let states =
                figure.down.then_some("down").into_iter().chain(figure.conditions.iter().copied());
            let states: String = states.map(|state| format!(", {}", printable(state))).collect();
            writeln!(
                f,
                "{id} {name} at {at}: {wounds}/{max_wounds} wounds left, {action_points} PA{states}"
            )
        })?;
        self.goals.iter().try_for_each(|goal| writeln!(f, "{goal}"))
    }
}
