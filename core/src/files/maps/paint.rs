//! From the layers and the objects of a Tiled map to rows of signs and areas.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tiled::{
    ChunkData, Layer, LayerTile, LayerType, Map, Object, ObjectShape, Orientation, TileLayer,
};

use super::element::malformed;
use super::legend::Legend;
use super::screen::too_wide;
use crate::engine::Fault;
use crate::engine::error::shorten;

/// A map from the Tiled editor, as a mission or a position takes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TiledMap {
    /// Rows of signs.
    pub map: Vec<String>,
    /// Each named rectangle, as the north-west and the south-east of the cells that it touches.
    pub areas: BTreeMap<String, [[u32; 2]; 2]>,
}

type Cell = [i32; 2];

/// Tiled keeps places as floats, so an edge that is meant to lie on a grid line may be just past it.
const HAIR: f64 = 1e-3;

/// A layer, with what it has from the groups that hold it.
struct Sheet<'a> {
    layer: Layer<'a>,
    sign: Option<char>,
    /// In pixels.
    offset: [f64; 2],
}

/// The cells of a board, in Tiled's own numbering.
struct Canvas {
    first: Cell,
    last: Cell,
    rows: Vec<Vec<char>>,
}

pub(super) fn paint(map: &Map, legend: &Legend, most: u32) -> Result<TiledMap, Fault> {
    if map.tile_width == 0 || map.tile_height == 0 {
        return Err(malformed("its tiles have no size"));
    }
    let mut sheets = Vec::new();
    gather(&mut map.layers(), None, [0.0; 2], legend, &mut sheets);
    legend.check(&names(map, &sheets))?;
    let mut canvas = Canvas::new(map, &sheets, most)?;
    let mut areas = BTreeMap::new();
    for sheet in &sheets {
        each_tile(sheet.layer, &mut |cell, tile| {
            sign_of(&tile, legend)
                .or(sheet.sign)
                .into_iter()
                .for_each(|sign| canvas.fill([cell; 2], sign));
        });
        for object in sheet.layer.as_object_layer().iter().flat_map(|layer| layer.objects()) {
            let Some(cells) = touched(map, &object, sheet.offset) else { continue };
            legend
                .sign(&object.user_type)
                .or(sheet.sign)
                .into_iter()
                .for_each(|sign| canvas.fill(cells, sign));
            let name = object.name.trim();
            if !name.is_empty() {
                let refuse = |code, cause| Fault {
                    code,
                    ..Fault::at(format_args!("the rectangle {}", shorten(name)), cause)
                };
                let corners =
                    canvas.clip(cells).ok_or_else(|| refuse("bad_value", "lies off the map"))?;
                if areas.insert(name.to_owned(), corners).is_some() {
                    return Err(refuse(
                        "duplicate",
                        "has the name of another; an area is one rectangle",
                    ));
                }
            }
        }
    }
    Ok(TiledMap { map: canvas.rows.iter().map(String::from_iter).collect(), areas })
}

/// Lists the layers from the bottom up, those of groups among them.
fn gather<'a>(
    layers: &mut dyn Iterator<Item = Layer<'a>>,
    sign: Option<char>,
    [x, y]: [f64; 2],
    legend: &Legend,
    sheets: &mut Vec<Sheet<'a>>,
) {
    for layer in layers {
        let sign = legend.sign(&layer.name).or(sign);
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        sheets.push(Sheet { layer, sign, offset });
        if let LayerType::Group(group) = layer.layer_type() {
            gather(&mut group.layers(), sign, offset, legend, sheets);
        }
    }
}

/// The names of the layers, and the classes of tiles and objects.
fn names(map: &Map, sheets: &[Sheet<'_>]) -> BTreeSet<String> {
    let of_layers = sheets.iter().map(|sheet| sheet.layer.name.clone());
    let of_tiles =
        map.tilesets().iter().flat_map(|set| set.tiles().map(|(_, tile)| tile.user_type.clone()));
    let objects =
        sheets.iter().filter_map(|sheet| sheet.layer.as_object_layer()).flat_map(|it| it.objects());
    of_layers.chain(of_tiles).chain(objects.map(|it| it.user_type.clone())).collect()
}

/// The most exact key wins: the tile's id in its own set, its id, and then its class.
fn sign_of(tile: &LayerTile<'_>, legend: &Legend) -> Option<char> {
    let id = tile.id();
    let by_id = legend.sign(&format!("{}:{id}", tile.get_tileset().name));
    by_id
        .or_else(|| legend.sign(&id.to_string()))
        .or_else(|| legend.sign(&tile.get_tile()?.user_type))
}

fn each_tile<'a>(layer: Layer<'a>, take: &mut dyn FnMut(Cell, LayerTile<'a>)) {
    let Some(tiles) = layer.as_tile_layer() else { return };
    let mut scan = |[left, top]: Cell, [width, height]: [u32; 2]| {
        for y in top..top + height as i32 {
            for x in left..left + width as i32 {
                tiles.get_tile(x, y).into_iter().for_each(|tile| take([x, y], tile));
            }
        }
    };
    match &tiles {
        TileLayer::Finite(layer) => scan([0, 0], [layer.width(), layer.height()]),
        TileLayer::Infinite(layer) => {
            let size @ [width, height] = [ChunkData::WIDTH, ChunkData::HEIGHT];
            layer
                .chunks()
                .for_each(|((x, y), _)| scan([x * width as i32, y * height as i32], size));
        }
    }
}

/// The first and the last cell that a rectangle touches; none for any other shape.
fn touched(map: &Map, object: &Object<'_>, offset: [f64; 2]) -> Option<[Cell; 2]> {
    let ObjectShape::Rect { width, height } = object.shape else { return None };
    let [x, y, width, height] = [object.x, object.y, width, height].map(f64::from);
    let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
    let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]]
        .map(|[along, down]| [x + along * cos - down * sin, y + along * sin + down * cos]);
    // On an isometric map, Tiled measures both ways in the height of a tile.
    let across =
        if map.orientation == Orientation::Isometric { map.tile_height } else { map.tile_width };
    let [[left, right], [top, bottom]] =
        [(0, across), (1, map.tile_height)].map(|(axis, pixels)| {
            let edges = corners.map(|corner| (corner[axis] + offset[axis]) / f64::from(pixels));
            let first = (edges.into_iter().fold(f64::INFINITY, f64::min) + HAIR).floor();
            let last = (edges.into_iter().fold(f64::NEG_INFINITY, f64::max) - HAIR).floor();
            [first as i32, last.max(first) as i32]
        });
    Some([[left, top], [right, bottom]])
}

impl Canvas {
    /// All clear. An infinite map is as large as its tiles take.
    fn new(map: &Map, sheets: &[Sheet<'_>], most: u32) -> Result<Self, Fault> {
        let mut first = [0; 2];
        let mut last = [map.width, map.height].map(|side| side.min(most) as i32 - 1);
        if map.infinite() {
            (first, last) = ([i32::MAX; 2], [i32::MIN; 2]);
            for sheet in sheets {
                each_tile(sheet.layer, &mut |cell, _| {
                    first = [0, 1].map(|axis| first[axis].min(cell[axis]));
                    last = [0, 1].map(|axis| last[axis].max(cell[axis]));
                });
            }
        }
        if first[0] > last[0] {
            return Err(Fault::at("", "it is an infinite map with no tile, so it has no size"));
        }
        let [width, height] = [0, 1].map(|axis| last[axis].abs_diff(first[axis]) + 1);
        if width.max(height) > most {
            return Err(too_wide(width, height, most));
        }
        Ok(Self { first, last, rows: vec![vec!['.'; width as usize]; height as usize] })
    }

    /// The corners of the part of a box that is on the board, counted from the board's own corner.
    fn clip(&self, [first, last]: [Cell; 2]) -> Option<[[u32; 2]; 2]> {
        let meets =
            (0..2).all(|axis| first[axis] <= self.last[axis] && last[axis] >= self.first[axis]);
        let place = |cell: Cell| {
            [0, 1].map(|axis| {
                cell[axis].clamp(self.first[axis], self.last[axis]).abs_diff(self.first[axis])
            })
        };
        meets.then(|| [first, last].map(place))
    }

    fn fill(&mut self, cells: [Cell; 2], sign: char) {
        if let Some([[left, top], [right, bottom]]) = self.clip(cells) {
            for row in &mut self.rows[top as usize..=bottom as usize] {
                row[left as usize..=right as usize].fill(sign);
            }
        }
    }
}
