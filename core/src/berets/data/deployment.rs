//! Where each unit of a mission on a map starts, checked so that there is always room (15.3).

use super::mission::{Mission, Spot};
use super::unit_ids::{PerUnit, Side, UnitId, Units};
use crate::abilities::world::Rectangle;
use crate::berets::board::geometry::Cell;
use crate::berets::board::grid::Grid;
use crate::berets::board::region::Region;
use crate::engine::Fault;
use crate::engine::Side as _;
use crate::engine::error::shorten;

#[derive(Debug, Default)]
pub(crate) struct Deployment {
    /// Those that have a cell of their own.
    pub placed: Vec<(UnitId, Cell)>,
    /// For each of the others, its place among the mission's areas.
    pub areas: PerUnit<Option<u8>>,
    /// Whether there are any such.
    pub is_chosen: bool,
}

impl From<Rectangle> for Region {
    fn from(area: Rectangle) -> Self {
        let mut region = Self::EMPTY;
        region.insert_box(Cell::of_place(area.first), Cell::of_place(area.last));
        region
    }
}

impl Deployment {
    pub fn new(
        key: &str,
        mission: &Mission,
        units: Units,
        grid: &Grid,
        areas: &[(String, Rectangle)],
    ) -> Result<Self, Fault> {
        let at = |who: &str| format!("{key}.deploy.{who}");
        let ids: Vec<String> = units.iter().map(|unit| unit.to_string()).collect();
        let known = || Side::BOTH.map(Side::name).into_iter().chain(ids.iter().map(String::as_str));
        let spots = mission.deploy.iter().filter(|(_, spot)| **spot != Spot::Area(String::new()));
        if let Some((who, _)) = spots.clone().find(|(who, _)| !known().any(|it| it == *who)) {
            let fault = Fault::unknown_key(&at(who), known());
            return Err(Fault { message: format!("{fault}; \"\" takes a place away"), ..fault });
        }
        let mut deployment = Self::default();
        let mut taken = grid.barriers;
        let mut choosers = Vec::new();
        for (unit, id) in units.iter().zip(&ids) {
            let side = unit.side().name();
            let Some((who, spot)) =
                [id, side].into_iter().find_map(|it| spots.clone().find(|(who, _)| *who == it))
            else {
                let cause = format_args!("{side} is missing, and {unit} has no place of its own");
                return Err(Fault {
                    code: "missing_key",
                    ..Fault::at(format_args!("{key}.deploy"), cause)
                });
            };
            match spot {
                Spot::Cell(_) if who == side => {
                    return Err(Fault::at(
                        at(who),
                        "a side deploys in an area; only a unit has a cell",
                    ));
                }
                &Spot::Cell(cell) => {
                    check_cell(grid, &taken, cell).map_err(|cause| Fault::at(at(who), cause))?;
                    taken.set(cell, true);
                    deployment.placed.push((unit, cell));
                }
                Spot::Area(id) => {
                    let ids = || areas.iter().map(|it| it.0.as_str());
                    let area = ids().position(|known| known == id.to_lowercase());
                    let area =
                        area.ok_or_else(|| Fault::unknown_name(at(who), "area", id, ids()))?;
                    deployment.areas[unit] = Some(area as u8);
                    choosers.push((who, area));
                }
            }
        }
        // Those who come earlier may take every cell that two areas share.
        let free = |area: usize| Region::from(areas[area].1) - taken;
        let mut counts = vec![0; areas.len()];
        for &(who, area) in &choosers {
            let earlier = counts.iter().enumerate().filter(|(_, count)| **count > 0);
            let lost = earlier.map(|(other, &count)| (free(other) & free(area)).len().min(count));
            if lost.sum::<usize>() >= free(area).len() {
                let (id, cells) = (shorten(&areas[area].0), free(area).len());
                let force =
                    choosers.iter().filter(|it| free(it.1).meets(&free(area)) || it.1 == area);
                let cause = format!(
                    "the area {id} is too small: it has {cells} free cells for {} figures",
                    force.count()
                );
                return Err(Fault::at(at(who), cause));
            }
            counts[area] += 1;
        }
        Ok(Self { is_chosen: !choosers.is_empty(), ..deployment })
    }
}

fn check_cell(grid: &Grid, taken: &Region, cell: Cell) -> Result<(), String> {
    if !grid.holds(cell) {
        Err(format!(
            "{cell} is off the map of {} by {}; \"\" takes a place away",
            grid.width, grid.height
        ))
    } else if grid.barriers.has(cell) {
        Err(format!("{cell} is a wall, a closed door or other solid terrain"))
    } else if taken.has(cell) {
        Err(format!("{cell} is already another unit's"))
    } else {
        Ok(())
    }
}
