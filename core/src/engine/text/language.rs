//! Putting phrases into the words of one language.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Display};
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};
use serde::Serialize;
use serde_json::Value;
use unic_langid::LanguageIdentifier;

use super::phrase::{Argument, Phrase};
use crate::engine::printable::printable;

type Resource = Arc<FluentResource>;

static ENGLISH: LazyLock<Resource> =
    LazyLock::new(|| built_in(include_str!("../../../data/text/en.ftl")));
static FRENCH: LazyLock<Resource> =
    LazyLock::new(|| built_in(include_str!("../../../data/text/fr.ftl")));

fn built_in(text: &str) -> Resource {
    FluentResource::try_new(text.to_owned()).expect("the built-in catalogues are tested").into()
}

/// The words of a sentence's arguments, or their numbers, by name.
pub(crate) type Arguments = BTreeMap<String, Value>;

/// Something said to a player, with what a host needs to word it in its own way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Text {
    /// It, in words.
    pub text: String,
    /// Its key in the catalogues, which never changes.
    pub key: String,
    /// What fills its blanks: names, ids and numbers.
    pub arguments: Arguments,
}

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A catalogue of sentences and names. The default is English, and cloning is cheap.
#[derive(Clone)]
pub struct Language(Arc<FluentBundle<Resource>>);

impl Language {
    pub(crate) fn english() -> &'static Self {
        static IT: LazyLock<Language> = LazyLock::new(|| Language::of_tag("en"));
        &IT
    }

    pub(crate) fn french() -> &'static Self {
        static IT: LazyLock<Language> = LazyLock::new(|| Language::of_tag("fr"));
        &IT
    }

    fn of_tag(tag: &str) -> Self {
        Self::layered(tag.parse().expect("it is a tag"), None)
    }

    /// English, under the built-in catalogue of `tag` if there is one, under a host's `own`.
    pub(super) fn layered(tag: LanguageIdentifier, own: Option<FluentResource>) -> Self {
        let french = (tag.language == "fr").then(|| FRENCH.clone());
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // The marks that set an argument's direction apart show as boxes in most games' fonts.
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("it has no functions yet");
        for resource in [Some(ENGLISH.clone()), french, own.map(Arc::new)].into_iter().flatten() {
            bundle.add_resource_overriding(resource);
        }
        Self(bundle.into())
    }

    /// Whether both are one and the same catalogue.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Every key that the engine uses, but for those of names.
    pub(crate) fn keys() -> impl Iterator<Item = &'static str> + Clone {
        static KEYS: LazyLock<Vec<&str>> =
            LazyLock::new(|| messages_of(&ENGLISH).map(|it| it.id.name).collect());
        KEYS.iter().copied()
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.0.has_message(key)
    }

    /// A phrase as it stands inside a sentence.
    pub(crate) fn say(&self, phrase: &Phrase) -> Text {
        let value = |(name, argument): &(_, Argument)| match argument {
            Argument::Number(number) => (String::from(Clone::clone(name)), number.clone().into()),
            _ => (String::from(Clone::clone(name)), self.words(argument).into()),
        };
        let arguments = phrase.arguments.iter().map(value).collect();
        let text = self.format(&phrase.key, &arguments);
        debug_assert!(text.is_some(), "no catalogue has {}", phrase.key);
        let key = phrase.key.to_string();
        Text { text: text.unwrap_or_else(|| key.clone()), key, arguments }
    }

    /// The same on its own, with a capital.
    pub(crate) fn sentence(&self, phrase: &Phrase) -> Text {
        let said = self.say(phrase);
        Text { text: capitalised(&said.text), ..said }
    }

    /// An argument in words. A user's text is never obeyed by a terminal.
    pub(crate) fn words(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Literal(text) => printable(text),
            Argument::Name(name) => printable(&self.name(name)),
            Argument::About(text) => printable(&self.about(text)),
            Argument::Word(group, id) => {
                self.look_up(group, id).unwrap_or_else(|| self.words(&Argument::name("", id)))
            }
            Argument::Phrase(phrase) => self.say(phrase).text,
            Argument::List(items) => self.list(items),
            Argument::Sum(terms) => {
                let term = |(i, (name, value)): (usize, &(String, i64))| {
                    let name = printable(&self.name(name));
                    if i == 0 { format!("{name} {value}") } else { format!("{name} {value:+}") }
                };
                terms.iter().enumerate().map(term).collect::<Vec<_>>().join(", ")
            }
        }
    }

    /// A name from the rules. It is found by its words, so one that a designer has changed stays his.
    pub(crate) fn name(&self, name: &str) -> String {
        self.look_up("name", name).unwrap_or_else(|| name.to_owned())
    }

    /// A sentence from the rules, likewise.
    pub(crate) fn about(&self, text: &str) -> String {
        self.look_up("about", text).unwrap_or_else(|| text.to_owned())
    }

    fn list(&self, items: &[Argument]) -> String {
        match items {
            [] => self.say(&Phrase::new("list-empty")).text,
            [only] => self.words(only),
            [others @ .., last] => {
                let others: Vec<_> = others.iter().map(|item| self.words(item)).collect();
                let list = Phrase::new("list").with("others", Argument::Literal(others.join(", ")));
                self.say(&list.with("last", last.clone())).text
            }
        }
    }

    fn look_up(&self, group: &str, words: &str) -> Option<String> {
        self.format(&key_of(group, words), &Arguments::new())
    }

    fn format(&self, key: &str, arguments: &Arguments) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        let mut blanks = FluentArgs::with_capacity(arguments.len());
        for (name, value) in arguments {
            let words = || value.as_str().unwrap_or_default().into();
            blanks.set(name.as_str(), value.as_f64().map_or_else(words, FluentValue::from));
        }
        // A blank that a host's catalogue has misspelt shows as `{$name}`.
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&blanks), &mut errors).into_owned();
        let is_built_in = || self.is(Self::english()) || self.is(Self::french());
        debug_assert!(errors.is_empty() || !is_built_in(), "{key}: {errors:?}");
        Some(text)
    }
}

/// The key of "Dark Fire" among the names is `name-dark-fire`.
pub(crate) fn key_of(group: &str, words: &str) -> String {
    let mut key = group.to_owned();
    for word in words.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        key.push('-');
        for letter in word.chars().flat_map(char::to_lowercase) {
            // Fluent's keys are ASCII, so any other letter goes by its number.
            if letter.is_ascii() {
                key.push(letter);
            } else {
                key += &format!("_{:x}", u32::from(letter));
            }
        }
    }
    key
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn messages_of(resource: &FluentResource) -> impl Iterator<Item = &Message<&str>> {
    resource.entries().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message),
        _ => None,
    })
}

impl Default for Language {
    fn default() -> Self {
        Self::english().clone()
    }
}

impl Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({})", self.0.locales[0])
    }
}
