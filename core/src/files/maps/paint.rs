//! From the layers and the objects of a Tiled map to rows of signs and areas.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tiled::{
    ChunkData, Layer, LayerType, Map, Object, ObjectShape, Orientation, TileLayer, Tileset,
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

/// A tile that has been put down, in a layer or as an object: its set, and its id there.
type Tile<'a> = (&'a Tileset, u32);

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
        each_tile(map, sheet, &mut |cell, tile| {
            canvas.fill([cell; 2], sign_of(tile, legend).or(sheet.sign));
        });
        for object in sheet.objects() {
            let Some(cells) = touched(map, &object, sheet.offset) else { continue };
            let tile = tile_of(&object);
            let of_tile = || sign_of(tile?, legend);
            canvas.fill(cells, legend.sign(&object.user_type).or_else(of_tile).or(sheet.sign));
            // In the rules, a dot parts one key from the next.
            let name = &object.name.trim().replace('.', "_");
            if !name.is_empty() && tile.is_none() {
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
        let sign = legend.sign(&layer.name).or(legend.sign(&layer.user_type)).or(sign);
        let offset = [x + f64::from(layer.offset_x), y + f64::from(layer.offset_y)];
        sheets.push(Sheet { layer, sign, offset });
        if let LayerType::Group(group) = layer.layer_type() {
            gather(&mut group.layers(), sign, offset, legend, sheets);
        }
    }
}

impl<'a> Sheet<'a> {
    fn objects(&self) -> impl Iterator<Item = Object<'a>> + use<'a> {
        self.layer.as_object_layer().into_iter().flat_map(|layer| layer.objects())
    }
}

fn tile_of<'a>(object: &Object<'a>) -> Option<Tile<'a>> {
    object.get_tile().map(|tile| (tile.get_tileset(), tile.id()))
}

/// All that a key could be: the names of layers, every class, and the ids of the tiles in use.
fn names(map: &Map, sheets: &[Sheet<'_>]) -> BTreeSet<String> {
    let tiles = map.tilesets().iter().flat_map(|set| set.tiles());
    let mut names: BTreeSet<String> = tiles.map(|(_, tile)| tile.user_type.clone()).collect();
    for sheet in sheets {
        names.extend([&sheet.layer.name, &sheet.layer.user_type].map(String::clone));
        each_tile(map, sheet, &mut |_, tile| names.extend(keys_of(tile)));
        for object in sheet.objects() {
            names.insert(object.user_type.clone());
            names.extend(tile_of(&object).into_iter().flat_map(keys_of));
        }
    }
    names
}

/// The most exact comes first: the tile's id in its own set, its id, and then its class.
fn keys_of((set, id): Tile<'_>) -> [String; 3] {
    let class = set.get_tile(id).map(|tile| tile.user_type.clone());
    [format!("{}:{id}", set.name), id.to_string(), class.unwrap_or_default()]
}

fn sign_of(tile: Tile<'_>, legend: &Legend) -> Option<char> {
    keys_of(tile).iter().find_map(|key| legend.sign(key))
}

fn each_tile<'a>(map: &Map, sheet: &Sheet<'a>, take: &mut dyn FnMut(Cell, Tile<'a>)) {
    let Some(tiles) = sheet.layer.as_tile_layer() else { return };
    // On an isometric map, an offset only draws a layer higher up.
    let is_flat = map.orientation == Orientation::Orthogonal;
    let [right, down] = [(0, map.tile_width), (1, map.tile_height)].map(|(axis, pixels)| {
        i32::from(is_flat) * i32::from((sheet.offset[axis] / f64::from(pixels)).round() as i16)
    });
    let mut scan = |[left, top]: Cell, [width, height]: [u32; 2]| {
        for y in top..top + height as i32 {
            for x in left..left + width as i32 {
                if let Some(tile) = tiles.get_tile(x, y) {
                    take([x + right, y + down], (tile.get_tileset(), tile.id()));
                }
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

/// The first and the last cell that a rectangle touches, or whose middles a picture covers; none for
/// any other shape.
fn touched(map: &Map, object: &Object<'_>, offset: [f64; 2]) -> Option<[Cell; 2]> {
    let ObjectShape::Rect { width, height } = object.shape else { return None };
    let [x, y, width, height] = [object.x, object.y, width, height].map(f64::from);
    let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
    let is_picture = object.get_tile().is_some();
    let is_isometric = map.orientation == Orientation::Isometric;
    // A rectangle hangs from its place. A picture stands on it, and so on one isometric cell.
    let [width, height] = match (is_picture, is_isometric) {
        (false, _) => [width, height],
        (true, false) => [width, -height],
        (true, true) => [-f64::from(map.tile_height); 2],
    };
    let margin = if is_picture { 0.5 - HAIR } else { HAIR };
    let corners = [[0.0, 0.0], [width, 0.0], [0.0, height], [width, height]]
        .map(|[along, down]| [x + along * cos - down * sin, y + along * sin + down * cos]);
    // On an isometric map, Tiled measures both ways in the height of a tile.
    let across = if is_isometric { map.tile_height } else { map.tile_width };
    let [[left, right], [top, bottom]] =
        [(0, across), (1, map.tile_height)].map(|(axis, pixels)| {
            let edges = corners.map(|corner| (corner[axis] + offset[axis]) / f64::from(pixels));
            let first = (edges.into_iter().fold(f64::INFINITY, f64::min) + margin).floor();
            let last = (edges.into_iter().fold(f64::NEG_INFINITY, f64::max) - margin).floor();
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
                each_tile(map, sheet, &mut |cell, _| {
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

    fn fill(&mut self, cells: [Cell; 2], sign: Option<char>) {
        if let Some((sign, [[left, top], [right, bottom]])) = sign.zip(self.clip(cells)) {
            for row in &mut self.rows[top as usize..=bottom as usize] {
                row[left as usize..=right as usize].fill(sign);
            }
        }
    }
}
