//! What views say of the ground: its signs, and what each stands for.

use super::view::TerrainView;
use crate::berets::board::geometry::Cell;
use crate::berets::board::grid::Grid;
use crate::berets::board::terrain::{Cover, Footing, Ground, StepCost, TerrainId};
use crate::berets::state::seen::Seen;
use crate::engine::text::Language;

/// By [`Ground`].
const COLOURS: [&str; 8] =
    ["#e9e4d4", "#4a4a52", "#a9c27f", "#4f8a55", "#a8a39a", "#8a5a2b", "#d8b98a", "#2b2d35"];

impl TerrainView {
    fn new(id: &str, name: &str, colour: &str, Footing { sign, cost, nature }: Footing) -> Self {
        Self {
            sign,
            id: id.to_owned(),
            name: name.to_owned(),
            colour: colour.to_owned(),
            cost: match cost {
                StepCost::Points(points) if !nature.solid => Some(points),
                StepCost::Points(_) | StepCost::Action => None,
            },
            cover: if nature.solid { Cover::Hard } else { nature.cover },
            screens: nature.screens,
            solid: nature.solid,
            abilities: Vec::new(),
        }
    }
}

impl Seen<'_> {
    /// The table's grid, with the tiles turned up that this viewer knows from the chart.
    pub(super) fn charted_grid(self) -> Grid {
        let mut grid = self.table.grid;
        for face in self.table.unexplored().iter().filter_map(|tile| self.face(tile)) {
            face.layout.stamp(&mut grid, face.tile, face.open);
        }
        grid
    }

    /// The designer's terrain on a cell of that grid that has one.
    pub(super) fn known_terrain(self, cell: Cell) -> Option<TerrainId> {
        self.terrain_at(cell).or_else(|| self.face(cell.tile())?.layout.terrain_at(cell))
    }

    /// The rows of the table's grid, or of that grid with more tiles turned up from the chart.
    pub(super) fn signs(self, grid: &Grid) -> Vec<String> {
        let sign = |cell| {
            let terrain = grid.custom.has(cell).then(|| self.known_terrain(cell));
            let footing = terrain.flatten().map(|terrain| self.scenario.terrain(terrain).footing);
            footing.map_or_else(|| grid.ground(cell).sign(), |footing| footing.sign)
        };
        grid.draw(sign)
    }

    pub(super) fn legend(self, language: &Language) -> Vec<TerrainView> {
        let scenario = self.scenario;
        let built_in = Ground::ALL.into_iter().zip(COLOURS).map(|(ground, colour)| {
            let footing = Footing {
                sign: ground.sign(),
                cost: self.cost_of(ground.nature().cover),
                nature: ground.nature(),
            };
            TerrainView::new(
                ground.id(),
                &language.name(&ground.id().replace('_', " ")),
                colour,
                footing,
            )
        });
        let custom = |id: TerrainId| {
            let terrain = scenario.terrain(id);
            let book = &scenario.catalogues.abilities;
            let id = scenario.catalogues.terrains.id(id.into());
            TerrainView {
                abilities: terrain.abilities.iter().map(|it| book.rule(it.ability).id).collect(),
                ..TerrainView::new(
                    id,
                    &language.name(&terrain.name),
                    &terrain.colour,
                    terrain.footing,
                )
            }
        };
        built_in.chain(scenario.terrains().map(custom)).collect()
    }
}
