//! A view as a board of text, three characters to a cell.

use std::fmt::{self, Display};

use super::view::{AreaView, View};
use crate::berets::board::geometry::Cell;
use crate::berets::board::terrain::Ground;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::unit_ids::UnitId;
use crate::engine::printable::printable;

impl Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "turn {} of {}: {}", self.turn, self.turn_limit, self.prompt)?;
        let width = self.map.first().map_or(0, |row| row.chars().count());
        writeln!(f, "  {}", (0..width).map(|x| format!("{x:>3}")).collect::<String>())?;
        for (y, row) in (0..).zip(&self.map) {
            let cells = (0..).zip(row.chars()).map(|(x, sign)| self.draw(Cell::at(x, y), sign));
            writeln!(f, "{y:>2} {}", cells.collect::<String>().trim_end())?;
        }
        for tile in self.tiles.iter().filter(|tile| tile.markers + tile.objects > 0) {
            write!(f, "{}: {} markers, {} objects", tile.tile, tile.markers, tile.objects)?;
            let markers = self.chart.iter().flat_map(|chart| &chart.markers);
            markers.filter(|m| m.tile == tile.tile).try_for_each(|m| write!(f, " {}", m.id))?;
            writeln!(f)?;
        }
        for figure in
            self.figures.iter().filter(|it| !self.abilities.is_empty() && !it.conditions.is_empty())
        {
            writeln!(f, "{}: {}", figure.id, printable(&figure.conditions.join(", ")))?;
        }
        for terrain in self.legend.iter().skip(Ground::ALL.len()) {
            writeln!(f, "{} is {}", terrain.sign, printable(&terrain.name))?;
        }
        for AreaView { id, corners: [first, last] } in &self.areas {
            writeln!(f, "{} is from {first} to {last}", printable(id))?;
        }
        self.goals.iter().try_for_each(|goal| writeln!(f, "{goal}"))
    }
}

impl View {
    fn draw(&self, cell: Cell, sign: char) -> String {
        let figure = self.figures.iter().find(|figure| figure.at == cell);
        let object = self.objects.iter().find(|object| object.at == Some(cell));
        match (figure.map(|figure| figure.id), object.map(|object| object.object)) {
            (Some(UnitId::OBJECTIVE), _) => "obj".to_owned(),
            (Some(unit), _) => format!("{:<3}", unit.to_string()),
            (_, Some(None)) => "(?)".to_owned(),
            (_, Some(Some(ObjectKind::Entrance))) => "(E)".to_owned(),
            (_, Some(Some(_))) => "(*)".to_owned(),
            _ if self.goal.exit == Some(cell) => "(X)".to_owned(),
            _ if sign == '#' => "###".to_owned(),
            _ if self.smoke.iter().any(|it| it.at.distance(cell) <= it.radius.into()) => {
                format!("%{sign}%")
            }
            _ => format!(" {sign} "),
        }
    }
}
