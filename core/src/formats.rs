//! Rules in files. A file holds changes to the built-in rules, or all of them.

use std::path::Path;

use crate::engine::rules_file::{Document, Syntax};
use crate::engine::{Error, Fault, Result, Rules, files};

impl Rules {
    /// Reads a file, in the format that its extension says.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let syntax = syntax_of(path).map_err(in_file(&name))?;
        let bytes = files::read(path).map_err(in_file(&name))?;
        Self::from_document(&Document::parse(&name, &files::decode(&bytes), syntax)?)
    }

    /// Writes all of the rules, whole or not at all, in the format that the extension says.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let (path, name) = (path.as_ref(), path.as_ref().display().to_string());
        let text = match syntax_of(path).map_err(in_file(&name))? {
            Syntax::Toml => self.to_toml(),
            Syntax::Json => self.to_json(),
        };
        files::write(path, text.as_bytes()).map_err(in_file(&name))
    }

    /// Reads a TOML document.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::from_document(&Document::parse("rules", text, Syntax::Toml)?)
    }

    /// Reads a JSON document.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_document(&Document::parse("rules", text, Syntax::Json)?)
    }

    /// A document that names no system is for the first whose built-in rules it fits.
    fn from_document(document: &Document<'_>) -> Result<Self> {
        if let Some(system) = &document.system {
            let rules =
                Self::new(system).map_err(|error| document.blame(Fault::at("system", error)))?;
            return document.apply(&rules);
        }
        let mut others = Self::all().skip(1);
        document
            .apply(&Self::default())
            .or_else(|error| others.find_map(|rules| document.apply(rules).ok()).ok_or(error))
    }
}

fn syntax_of(path: &Path) -> Result<Syntax, Fault> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => Ok(Syntax::Toml),
        Some("json") => Ok(Syntax::Json),
        _ => Err(Fault {
            code: "unknown_format",
            ..Fault::at("", "the name must end in .toml or .json")
        }),
    }
}

fn in_file(name: &str) -> impl Fn(Fault) -> Error {
    move |fault| Error::rules(fault.code, format_args!("{name}: {fault}"))
}
