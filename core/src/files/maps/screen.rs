//! Checking a Tiled file against the limits, and leaving it in the one form that the crate is sure of.

use super::element::{Element, malformed};
use super::layer_data;
use crate::engine::Fault;
use crate::engine::error::shorten;
use crate::engine::limits::{check_bytes, too_large};

/// In all the layers of a map.
const MAX_CELLS: usize = 1 << 20;
/// The crate keeps an infinite map in squares of this many cells, however few of them are used.
const CHUNK_SIDE: usize = 16;
const MAX_OBJECTS: usize = 10_000;
/// How far from its origin a chunk may lie.
const MAX_OFFSET: u32 = 1 << 20;

/// What the files of one map have taken so far.
pub(super) struct Screen {
    most: u32,
    bytes: usize,
    cells: usize,
    objects: usize,
    is_infinite: bool,
}

/// The refusal of a map of this size.
pub(super) fn too_wide(
    width: impl std::fmt::Display,
    height: impl std::fmt::Display,
    most: u32,
) -> Fault {
    let cause = format_args!("the map is {width} by {height}, over the limit of {most} by {most}");
    Fault { code: "too_large", ..Fault::at("", cause) }
}

fn size_of(element: &Element) -> Result<[u32; 2], Fault> {
    let side = |name| element.get(name).parse().ok().filter(|&side| side > 0);
    let size = side("width").zip(side("height")).map(<[u32; 2]>::from);
    size.ok_or_else(|| malformed(format_args!("a {} has no width and height", element.name)))
}

impl Screen {
    pub fn new(most: u32) -> Self {
        Self { most, bytes: 0, cells: 0, objects: 0, is_infinite: false }
    }

    pub fn count_bytes(&mut self, bytes: usize) -> Result<(), Fault> {
        self.bytes += bytes;
        check_bytes(self.bytes)
    }

    pub fn check(&mut self, element: &mut Element) -> Result<(), Fault> {
        element.text.clear();
        match element.name {
            "map" => self.check_map(element)?,
            "layer" => {
                let name = format!("layer {}", shorten(element.get("name")));
                return self
                    .check_layer(element)
                    .map_err(|it| Fault { code: it.code, ..Fault::at(name, it) });
            }
            "tileset" if element.get("source").is_empty() => {
                // With these the crate asks for no image, and makes no tile that is not listed.
                let sizes = ["tilecount", "columns", "tilewidth", "tileheight"];
                element.attributes.extend(sizes.map(|name| (name, "1".to_owned())));
                element.children.retain(|child| child.name == "tile");
            }
            "tile" => element.children.clear(),
            "object" => self.check_object(element)?,
            _ => {}
        }
        element.children.iter_mut().try_for_each(|child| self.check(child))
    }

    fn check_map(&mut self, map: &mut Element) -> Result<(), Fault> {
        self.is_infinite = map.get("infinite") == "1";
        map.attributes.insert("version", "1.0".to_owned());
        map.attributes.entry("orientation").or_insert_with(|| "orthogonal".to_owned());
        if !["orthogonal", "isometric"].contains(&map.get("orientation")) {
            let cause = format_args!(
                "a board is a square grid, and this map is {}",
                shorten(map.get("orientation"))
            );
            return Err(Fault::at("", cause));
        }
        match size_of(map) {
            _ if self.is_infinite => Ok(()),
            Ok([width, height]) if width.max(height) > self.most => {
                Err(too_wide(width, height, self.most))
            }
            size => size.map(drop),
        }
    }

    fn check_layer(&mut self, layer: &mut Element) -> Result<(), Fault> {
        let size = size_of(layer);
        let data = layer.children.drain(..).find(|child| child.name == "data");
        let mut data = data.ok_or_else(|| malformed("it has no data"))?;
        let packing = ["encoding", "compression"]
            .map(|name| data.attributes.remove(name).unwrap_or_default());
        let packing = packing.each_ref().map(String::as_str);
        if self.is_infinite {
            data.text.clear();
            data.children.retain(|child| child.name == "chunk");
            for chunk in &mut data.children {
                let is_near = |axis| {
                    chunk.get(axis).parse().is_ok_and(|at: i32| at.unsigned_abs() <= MAX_OFFSET)
                };
                if !(is_near("x") && is_near("y")) {
                    return Err(malformed("a chunk has no place, or is far from the origin"));
                }
                self.unpack(chunk, packing, size_of(chunk)?)?;
            }
        } else {
            self.unpack(&mut data, packing, size?)?;
        }
        data.set("encoding", "csv");
        layer.children.push(data);
        Ok(())
    }

    /// Rewrites the tiles of a layer or a chunk as a plain list.
    fn unpack(
        &mut self,
        holder: &mut Element,
        packing: [&str; 2],
        size: [u32; 2],
    ) -> Result<(), Fault> {
        let [width, height] = size.map(|side| side as usize);
        let [across, down] = [width, height].map(|side| side.saturating_add(CHUNK_SIDE));
        self.cells = self.cells.saturating_add(across.saturating_mul(down));
        if self.cells > MAX_CELLS {
            return Err(too_large("", "a million cells in all layers"));
        }
        let tiles = layer_data::unpack(holder, packing, width * height)?;
        holder.text = tiles.iter().map(u32::to_string).collect::<Vec<_>>().join(",");
        holder.children.clear();
        Ok(())
    }

    fn check_object(&mut self, object: &mut Element) -> Result<(), Fault> {
        self.objects += 1;
        if self.objects > MAX_OBJECTS {
            return Err(too_large("", format_args!("{MAX_OBJECTS} objects")));
        }
        // All that counts of any other shape is that it is no rectangle.
        if !object.children.is_empty() {
            object.children = vec![Element::named("point")];
        }
        Ok(())
    }
}
