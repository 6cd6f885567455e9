//! From the layers and the objects of a Tiled map to rows of signs and areas.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use tiled::{
    ChunkData, Layer, LayerType, Map, Object, ObjectAlignment, ObjectShape, Orientation, TileLayer,
    Tileset,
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
    if map.orientation == Orientation::Isometric {
        // There an offset only draws a layer higher up.
        sheets.iter_mut().for_each(|sheet| sheet.offset = [0.0; 2]);
    }
    legend.check(&names(map, &sheets))?;
    let mut canvas = Canvas::new(map, &sheets, most)?;
    let mut areas = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for sheet in &sheets {
        each_tile(map, sheet, &mut |cell, tile| {
            canvas.fill([cell; 2], sign_of(tile, legend).or(sheet.sign));
        });
        for object in sheet.objects() {
            let Some(cells) = touched(map, &object, sheet.offset) else { continue };
            let tile = tile_of(&object);
            let [in_set, id, class] = tile.map(keys_of).unwrap_or_default();
            let keys = [&in_set, &id, &object.user_type, &class];
            canvas.fill(cells, keys.iter().find_map(|key| legend.sign(key)).or(sheet.sign));
            // In the rules, a dot parts one key from the next.
            let name = &object.name.trim().replace('.', "_");
            if !name.is_empty() && tile.is_none() {
                let refuse = |code, cause| Fault {
                    code,
                    ..Fault::at(format_args!("the rectangle {}", shorten(name)), cause)
                };
                let corners =
                    canvas.clip(cells).ok_or_else(|| refuse("bad_value", "lies off the map"))?;
                areas.insert(name.to_owned(), corners);
                if !taken.insert(name.to_lowercase()) {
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
    let [right, down] = [(0, map.tile_width), (1, map.tile_height)]
        .map(|(axis, pixels)| i32::from((sheet.offset[axis] / f64::from(pixels)).round() as i16));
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
    let is_isometric = map.orientation == Orientation::Isometric;
    // On an isometric map, Tiled measures both ways in the height of a tile.
    let across = if is_isometric { map.tile_height } else { map.tile_width };
    let cell = [across, map.tile_height].map(f64::from);
    let size = [width, height].map(f64::from);
    let picture = tile_of(object);
    let (size, anchor) = match picture {
        None => (size, [0.0; 2]),
        // However tall it is drawn, it stands on one cell.
        Some(_) if is_isometric => (cell, [1.0; 2]),
        Some((set, _)) => {
            (if size == [0.0; 2] { cell } else { size }, anchor(set.object_alignment))
        }
    };
    let [x, y] = [object.x, object.y].map(f64::from);
    let (sin, cos) = f64::from(object.rotation).to_radians().sin_cos();
    let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|corner| {
        let [along, down] = [0, 1].map(|axis| (corner[axis] - anchor[axis]) * size[axis]);
        [x + along * cos - down * sin, y + along * sin + down * cos]
    });
    let margin = if picture.is_some() { 0.5 - HAIR } else { HAIR };
    let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
        let edges = corners.map(|corner| (corner[axis] + offset[axis]) / cell[axis]);
        let low = edges.into_iter().fold(f64::INFINITY, f64::min);
        let high = edges.into_iter().fold(f64::NEG_INFINITY, f64::max);
        let ends = [low + margin, high - margin].map(f64::floor);
        // What is too small for that is in the cell of its own middle.
        let middle = ((low + high) / 2.0 + HAIR).floor();
        if ends[0] <= ends[1] { ends } else { [middle; 2] }.map(|end| end as i32)
    });
    Some([[left, top], [right, bottom]])
}

/// The point of a picture that is at its place, in shares of its width and its height.
fn anchor(alignment: ObjectAlignment) -> [f64; 2] {
    use ObjectAlignment::*;
    match alignment {
        TopLeft => [0.0, 0.0],
        Top => [0.5, 0.0],
        TopRight => [1.0, 0.0],
        Left => [0.0, 0.5],
        Center => [0.5, 0.5],
        Right => [1.0, 0.5],
        BottomLeft | Unspecified => [0.0, 1.0],
        Bottom => [0.5, 1.0],
        BottomRight => [1.0, 1.0],
    }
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
