//! An ability as designers write it: one flat entry.

use std::fmt;

use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::engine::Int;

/// A modifier, a trigger, an action or a tag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AbilityRule"))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Ability {
    /// What rolls and the log call it.
    pub name: String,
    /// What it does, for people.
    pub text: String,
    /// A number for its expressions.
    pub n: Int<-999, 999>,
    /// A condition.
    pub when: Written,
    /// The statistic that it changes.
    pub modifies: String,
    pub set: Written,
    pub add: Written,
    pub at_least: Written,
    pub at_most: Written,
    pub affects: Affects,
    /// How far an aura reaches.
    pub within: Written,
    pub on: Hook,
    /// What a roll needs before `do` happens.
    pub test: Written,
    /// The statistic that is rolled for, in a game whose tests have a difficulty.
    pub tests: String,
    /// Who rolls, if not the bearer.
    pub tester: String,
    pub r#do: Effects,
    /// What follows a failed test.
    pub otherwise: Effects,
    /// How many times each bearer may use it; 0 for no limit.
    pub uses: Int<0, 99>,
    pub per: Per,
    /// The bearer's side is asked before it fires.
    pub optional: bool,
    /// The actions that a use takes.
    pub cost: Int<0, 20>,
    pub targets: Targets,
    /// How far off the target of a use may be.
    pub range: Written,
    /// The ends of a turn that it lasts through, once given; 0 until it is removed.
    pub turns: Int<0, 99>,
    /// Once given, it lasts only as long as this holds.
    pub r#while: Written,
    /// The abilities that come with it.
    pub includes: Vec<String>,
    /// Others' abilities that do not count against its bearer.
    pub ignores: Vec<String>,
    /// Several of it add up.
    pub stacks: bool,
}

impl Default for Ability {
    fn default() -> Self {
        Self {
            name: String::new(),
            text: String::new(),
            n: Int::default(),
            when: Written::default(),
            modifies: String::new(),
            set: Written::default(),
            add: Written::default(),
            at_least: Written::default(),
            at_most: Written::default(),
            affects: Affects::Bearer,
            within: Written::default(),
            on: Hook::Never,
            test: Written::default(),
            tests: String::new(),
            tester: String::new(),
            r#do: Effects::default(),
            otherwise: Effects::default(),
            uses: Int::default(),
            per: Per::Game,
            optional: false,
            cost: Int::clamped(1),
            targets: Targets::Bearer,
            range: Written::default(),
            turns: Int::default(),
            r#while: Written::default(),
            includes: Vec::new(),
            ignores: Vec::new(),
            stacks: false,
        }
    }
}

/// Declares a choice among words.
macro_rules! words {
    ($($item:item)*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[serde(rename_all = "snake_case")]
        $item
    )*};
}

words! {
    /// Whose statistic a modifier changes.
    pub(crate) enum Affects {
        #[default]
        #[serde(rename = "self")]
        Bearer,
        Attacker,
        Target,
        Friends,
        Enemies,
    }

    /// The moment at which an ability acts; empty for a modifier or a tag.
    pub(crate) enum Hook {
        Use,
        TurnStart,
        TurnEnd,
        Activation,
        Move,
        Attack,
        Attacked,
        Hit,
        Wounded,
        Kill,
        Death,
        AfterHit,
        Engage,
        Cards,
        Parry,
        #[default]
        #[serde(rename = "")]
        Never,
    }

    /// What `uses` are counted over.
    pub(crate) enum Per {
        #[default]
        Game,
        Turn,
    }

    /// What an action is used on.
    pub(crate) enum Targets {
        #[default]
        #[serde(rename = "self")]
        Bearer,
        Friend,
        Enemy,
        Cell,
    }
}

/// A whole number, or an expression; empty for none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Written {
    Number(i32),
    Text(String),
}

/// An effect, or a list of them; empty for none.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(untagged)]
pub(crate) enum Effects {
    One(String),
    Many(Vec<String>),
}

impl Default for Written {
    fn default() -> Self {
        Self::Text(String::new())
    }
}

impl Default for Effects {
    fn default() -> Self {
        Self::One(String::new())
    }
}

impl Written {
    pub fn is_given(&self) -> bool {
        !matches!(self, Self::Text(text) if text.trim().is_empty())
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

impl Effects {
    /// Each text, which may hold several effects.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let texts = match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Many(texts) => texts,
        };
        texts.iter().map(String::as_str).filter(|text| !text.trim().is_empty())
    }

    pub fn is_given(&self) -> bool {
        self.texts().next().is_some()
    }
}

// serde's own untagged enums would say only that no variant matched.

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl Visitor<'_> for Written {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number, or an expression in quotes")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let too_large = |_| E::invalid_value(de::Unexpected::Signed(number), &"a smaller number");
        number.try_into().map(Self::Number).map_err(too_large)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Self, E> {
        Ok(Self::Text(truth.to_string()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self::Text(text.to_owned()))
    }
}

impl<'de> Deserialize<'de> for Effects {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Effects {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an effect in quotes, or a list of them")
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(Self::One(text.to_owned()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(list)).map(Self::Many)
    }
}

impl Affects {
    pub(super) fn is_aura(self) -> bool {
        matches!(self, Self::Friends | Self::Enemies)
    }
}
