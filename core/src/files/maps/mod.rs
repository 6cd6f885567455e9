//! Maps from the Tiled editor.
//!
//! The `tiled` crate reads XML only, and trusts it: it unpacks without limit, and panics on a layer
//! that is short. So each file is first read as an [`Element`] and written out again, checked, unpacked,
//! and with nothing that a board has no use for.

mod element;
mod from_json;
mod layer_data;
mod legend;
mod paint;
mod screen;

use std::io::Cursor;
use std::path::Path;

use element::{Element, malformed};
pub(crate) use legend::Legend;
pub use paint::TiledMap;
use screen::Screen;

use super::disk;
use crate::engine::error::shorten;
use crate::engine::limits::too_large;
use crate::engine::{Error, Fault, Result, json};

/// A map, its tile sets and its templates.
const MAX_FILES: usize = 64;

/// Reads a map of at most `most` cells a side.
pub(crate) fn read(path: &Path, legend: &Legend, most: u32) -> Result<TiledMap> {
    let in_file = |fault: Fault| {
        Error::rules(fault.code, format_args!("{}: {fault}", shorten(&path.to_string_lossy())))
    };
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if !["tmx", "tmj", "xml", "json"].contains(&&*extension) {
        return Err(in_file(Fault {
            code: "unknown_format",
            ..Fault::at("", "the name must end in .tmx or .tmj")
        }));
    }
    let mut loader =
        tiled::Loader::with_reader(Files { screen: Screen::new(most), opened: 0, fault: None });
    let map = loader.load_tmx_map(path).map_err(|error| {
        let own = loader.reader_mut().fault.take();
        in_file(own.unwrap_or_else(|| malformed(shorten(&error.to_string()))))
    })?;
    paint::paint(&map, legend, most).map_err(in_file)
}

/// Hands the crate each file that it asks for, once screened.
struct Files {
    screen: Screen,
    opened: usize,
    /// Why the last was refused.
    fault: Option<Fault>,
}

impl Files {
    fn open(&mut self, path: &Path) -> Result<String, Fault> {
        self.opened += 1;
        if self.opened > MAX_FILES {
            return Err(too_large("", format_args!("{MAX_FILES} tile sets and templates")));
        }
        // A map names its other files, and a pipe or a device would never end.
        if self.opened > 1 && path.metadata().is_ok_and(|it| !it.is_file()) {
            return Err(Fault { code: "io", ..Fault::at("", "cannot be read: it is not a file") });
        }
        let text = disk::decode(&disk::read(path)?);
        self.screen.count_bytes(text.len())?;
        let mut root = match text.trim_start().starts_with('{') {
            true => from_json::file(&json::parse(&text)?),
            false => Element::parse(&text)?,
        };
        self.screen.check(&mut root)?;
        Ok(root.to_string())
    }
}

impl tiled::ResourceReader for Files {
    type Resource = Cursor<String>;
    type Error = std::io::Error;

    fn read_from(&mut self, path: &Path) -> std::io::Result<Self::Resource> {
        self.open(path).map(Cursor::new).map_err(|fault| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let key = if self.opened > 1 { &*name } else { "" };
            self.fault = Some(Fault { code: fault.code, ..Fault::at(key, &fault) });
            std::io::ErrorKind::InvalidData.into()
        })
    }
}
