//! The parts of a Tiled file that a board needs, as a tree of XML elements.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use crate::engine::error::shorten;
use crate::engine::limits::too_large;
use crate::engine::{Fault, Size};

const MAX_DEPTH: usize = 32;

/// Images, properties, terrain brushes and the rest are left out, with all that they hold.
const ELEMENTS: &str = "map template tileset tile group layer data chunk objectgroup object \
    ellipse capsule point polygon polyline text";
const ATTRIBUTES: &str = "orientation infinite width height tilewidth tileheight firstgid source \
    name id gid type class offsetx offsety encoding compression x y rotation template objectalignment";

#[derive(Debug, Default)]
pub(super) struct Element {
    pub name: &'static str,
    pub attributes: BTreeMap<&'static str, String>,
    pub text: String,
    pub children: Vec<Element>,
}

fn known(words: &'static str, word: &str) -> Option<&'static str> {
    words.split_whitespace().find(|known| *known == word)
}

impl Element {
    pub fn named(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn get(&self, attribute: &str) -> &str {
        self.attributes.get(attribute).map_or("", String::as_str)
    }

    /// Keeps an attribute, if it is one that a board needs.
    pub fn set(&mut self, attribute: &str, value: impl ToString) {
        self.attributes.extend(known(ATTRIBUTES, attribute).map(|name| (name, value.to_string())));
    }

    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut reader = quick_xml::Reader::from_str(text);
        reader.config_mut().expand_empty_elements = true;
        // The first holds the root.
        let mut open = vec![Self::default()];
        for _ in 0..Size::FILE.values {
            let event = reader.read_event();
            let line = || {
                1 + text
                    .bytes()
                    .take(reader.buffer_position() as usize)
                    .filter(|&it| it == b'\n')
                    .count()
            };
            let refuse = |cause: &dyn Display| {
                malformed(format_args!("line {}: {}", line(), shorten(&cause.to_string())))
            };
            match event.map_err(|error| refuse(&error))? {
                Event::Start(_) if open.len() > MAX_DEPTH => {
                    return Err(too_large("", format_args!("{MAX_DEPTH} levels")));
                }
                Event::Start(tag) => open.push(Self::of_tag(&tag).map_err(|error| refuse(&error))?),
                Event::End(_) => {
                    let closed = open.pop().filter(|it| !it.name.is_empty());
                    open.last_mut()
                        .into_iter()
                        .zip(closed)
                        .for_each(|(parent, it)| parent.children.push(it));
                }
                Event::Text(words) => open.last_mut().into_iter().for_each(|it| it.text += &words),
                Event::CData(words) => open.last_mut().into_iter().for_each(|it| it.text += &words),
                Event::Eof if open.len() > 1 => {
                    return Err(Fault { code: "truncated", ..refuse(&"it ends too soon") });
                }
                Event::Eof => {
                    let root = open.pop().and_then(|mut it| it.children.pop());
                    return root.ok_or_else(|| malformed("it holds no map"));
                }
                _ => {}
            }
        }
        Err(too_large("", format_args!("{} values", Size::FILE.values)))
    }

    /// One that is left out has no name.
    fn of_tag(tag: &BytesStart<'_>) -> Result<Self, quick_xml::Error> {
        let mut element = Self::named(known(ELEMENTS, tag.name().as_ref()).unwrap_or_default());
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute?;
            element.set(attribute.key.as_ref(), quick_xml::escape::unescape(&attribute.value)?);
        }
        Ok(element)
    }
}

impl Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{}", self.name)?;
        for (name, value) in &self.attributes {
            write!(f, " {name}=\"{}\"", escape(value))?;
        }
        // The crate takes the end tag of a tile set in another file for that of the map.
        if self.attributes.contains_key("source") && self.name == "tileset" {
            return f.write_str("/>");
        }
        write!(f, ">{}", escape(self.text.trim()))?;
        self.children.iter().try_for_each(|child| child.fmt(f))?;
        write!(f, "</{}>", self.name)
    }
}

/// The refusal of a file that makes no sense.
pub(super) fn malformed(cause: impl Display) -> Fault {
    Fault {
        code: "malformed",
        ..Fault::at("", format_args!("not a map that Tiled saved: {cause}"))
    }
}
