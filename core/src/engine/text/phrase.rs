//! What is to be said, in no language yet.

use std::borrow::Cow;
use std::fmt::Display;

use serde_json::Number;

/// A key of the catalogues, with its arguments.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(crate) key: Cow<'static, str>,
    pub(crate) arguments: Vec<(Cow<'static, str>, Argument)>,
}

/// What fills a blank of a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Number(Number),
    /// The same in every language: a cell, or an id that a sentence chooses its words by.
    Literal(String),
    /// A name from the rules, which a catalogue may translate.
    Name(String),
    /// A designer's sentence, which a catalogue may translate.
    About(String),
    /// An id of a group, such as the `facing` `ne`. One that no catalogue knows is a designer's.
    Word(&'static str, String),
    Phrase(Phrase),
    /// "A, B and C".
    List(Vec<Argument>),
    /// "Shooting 7, veiled -1".
    Sum(Vec<(String, i64)>),
}

impl Phrase {
    pub(crate) fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    pub(crate) fn with(mut self, name: &'static str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((name.into(), argument.into()));
        self
    }

    /// "Trooper B4".
    pub(crate) fn unit(name: Argument, id: &str) -> Self {
        Self::new("unit").with("name", name).with("id", Argument::literal(id.to_uppercase()))
    }
}

impl Argument {
    pub(crate) fn literal(text: impl Display) -> Self {
        Self::Literal(text.to_string())
    }

    /// The name of an entry of the rules, or its id if it has none.
    pub(crate) fn name(name: &str, id: &str) -> Self {
        Self::Name(if name.is_empty() { id.replace('_', " ") } else { name.to_owned() })
    }

    pub(crate) fn word(group: &'static str, id: &str) -> Self {
        Self::Word(group, id.to_owned())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<i32> for Argument {
    fn from(number: i32) -> Self {
        Self::Number(number.into())
    }
}
