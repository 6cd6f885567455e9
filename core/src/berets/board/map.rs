//! Reading rows of signs.

use super::geometry::{Cell, MAX_SIDE};
use super::grid::Grid;
use super::region::Region;
use super::terrain::{Footing, Ground, TerrainId};

/// A map or a tile, as it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Map {
    pub grid: Grid,
    /// Where each terrain of the designer's lies, if anywhere.
    pub terrains: Vec<(TerrainId, Region)>,
}

impl Map {
    /// Reads rows whose signs are those of `grounds` and of `terrains`.
    pub fn parse(
        rows: &[String],
        grounds: &[Ground],
        terrains: &[Footing],
    ) -> Result<Self, String> {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let height = rows.len();
        if !(1..=MAX_SIDE as usize).contains(&width) || height > MAX_SIDE as usize {
            return Err(format!(
                "is {width} by {height}; a map is from 1 by 1 to the limit of {MAX_SIDE} by {MAX_SIDE}"
            ));
        }
        let mut map = Self { grid: Grid::clear(width as i32, height as i32), terrains: Vec::new() };
        for (y, row) in (0..).zip(rows) {
            let length = row.chars().count();
            if length != width {
                return Err(format!(
                    "row {y} is not {width} cells long, as row 0 is, but {length}"
                ));
            }
            for (x, sign) in (0..).zip(row.chars()) {
                let cell = Cell::at(x, y);
                if let Some(&ground) = grounds.iter().find(|it| it.sign() == sign) {
                    map.grid.set(cell, ground);
                } else if let Some(id) = terrains.iter().position(|it| it.sign == sign) {
                    map.lay(cell, id as TerrainId, &terrains[id]);
                } else {
                    let signs = grounds.iter().map(|it| it.sign());
                    let signs: String = signs.chain(terrains.iter().map(|it| it.sign)).collect();
                    return Err(format!("{sign:?} at [{x}, {y}] is none of the signs {signs}"));
                }
            }
        }
        Ok(map)
    }

    fn lay(&mut self, cell: Cell, id: TerrainId, footing: &Footing) {
        self.grid.set_nature(cell, footing.nature);
        self.grid.custom.set(cell, true);
        match self.terrains.iter_mut().find(|(known, _)| *known == id) {
            Some((_, cells)) => cells.set(cell, true),
            None => self.terrains.push((id, Region::around(cell, 0))),
        }
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        Ok(Map::parse(&rows, &Ground::ALL, &[])?.grid)
    }
}
