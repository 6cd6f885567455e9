//! The Action deck, as data (S5, S11).

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Role;
use crate::engine::{Error, Fault, Int, Result, Size, json};
use crate::files::disk;
use crate::files::document::{Document, Syntax};

const MAX_CARDS: usize = 1000;
pub(super) const MAX_ORDERS: usize = 16;

/// One thing that a card tells a unit to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Order {
    /// Strike an enemy in contact.
    Fight,
    /// Charge an enemy in reach.
    Charge,
    /// Back straight away from the target.
    Flee,
    /// Shoot.
    Shoot,
    /// Move toward the target.
    Move,
    /// Shoot if it can, and otherwise move toward the target.
    ShootOrMove,
    /// Aim at an enemy that it could shoot.
    Aim,
    /// Keep an action back to react with.
    Guard,
    /// Use a power, a spell or the like.
    Power,
    /// Do the mission's work.
    Mission,
}

impl Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ShootOrMove => f.write_str("Shoot or move"),
            order => write!(f, "{order:?}"),
        }
    }
}

/// Whom a card is aimed at. Of those that fit it is the nearest, and with none the nearest enemy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// Any enemy.
    #[default]
    Nearest,
    /// The enemy's leader.
    Leader,
    /// An enemy with the least armour.
    LeastArmoured,
    /// An enemy that has lost the most wounds.
    MostWounded,
    /// An enemy that is a shooter.
    Shooter,
    /// The mission's work comes first.
    Objective,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Card {
    #[serde(default)]
    pub name: String,
    #[serde(default = "one")]
    copies: Int<0, 100>,
    #[serde(default)]
    pub target: Target,
    /// For a role that has no list of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    orders: Option<Vec<Order>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fighter: Option<Vec<Order>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shooter: Option<Vec<Order>>,
}

fn one() -> Int<0, 100> {
    Int::clamped(1)
}

impl Card {
    /// A unit plays the list of its role (S5), and on an objective card the mission first (S11).
    pub fn orders(&self, role: Role) -> Vec<Order> {
        let own = if role == Role::Fighter { &self.fighter } else { &self.shooter };
        let mut orders = own.as_ref().or(self.orders.as_ref()).cloned().unwrap_or_default();
        if self.target == Target::Objective && !orders.contains(&Order::Mission) {
            orders.insert(0, Order::Mission);
        }
        orders
    }

    fn check(&self, id: &str) -> Result<(), Fault> {
        let lists = [&self.orders, &self.fighter, &self.shooter];
        let idle = |role| self.orders(role).is_empty();
        let cause = if lists.into_iter().flatten().any(|orders| orders.len() > MAX_ORDERS) {
            format!("over the limit of {MAX_ORDERS} orders in a list")
        } else if (idle(Role::Fighter) || idle(Role::Shooter))
            && self.orders.is_none()
            && (self.fighter.is_none() || self.shooter.is_none())
        {
            "give it orders, or a list each for fighter and shooter".to_owned()
        } else {
            return Ok(());
        };
        Err(Fault::at(format_args!("cards.{id}"), cause))
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    cards: BTreeMap<String, Card>,
}

/// An Action deck. The default is the built-in one.
///
/// ```
/// use bloodberets_core::{Agent, sara::Deck};
///
/// let deck = Deck::from_toml("[cards.berserk]\norders = ['move', 'charge']")?;
/// let agent = Agent::new("sara", 1)?.with_deck(deck)?;
/// # Ok::<(), bloodberets_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck(Arc<Written>);

impl Deck {
    /// Reads a `.toml` or `.json` file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let name = disk::name_of(path);
        let bytes = disk::read(path)
            .map_err(|fault| Error::rules(fault.code, format_args!("{name}: {fault}")))?;
        let is_json = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
        Self::parse(&name, &disk::decode(&bytes), if is_json { Syntax::Json } else { Syntax::Toml })
    }

    /// Reads a TOML document.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::parse("deck", text, Syntax::Toml)
    }

    /// Reads the data that [`to_value`](Self::to_value) gives.
    pub fn from_value(deck: &Value) -> Result<Self> {
        Self::read(deck).map_err(|fault| Error::rules(fault.code, format_args!("deck: {fault}")))
    }

    /// The deck as data.
    pub fn to_value(&self) -> Value {
        json::write(&*self.0)
    }

    fn parse(name: &str, text: &str, syntax: Syntax) -> Result<Self> {
        let document = Document::parse(name, text, syntax)?;
        Self::read(&document.changes).map_err(|fault| document.blame(fault))
    }

    fn read(deck: &Value) -> Result<Self, Fault> {
        Size::RULES.admit(Size::of(deck))?;
        let mut written: Written = json::read(deck)?;
        for (id, card) in &mut written.cards {
            card.check(id)?;
            if card.name.is_empty() {
                card.name.clone_from(id);
            }
        }
        let size: usize = written.cards.values().map(|card| *card.copies as usize).sum();
        if size == 0 || size.max(written.cards.len()) > MAX_CARDS {
            return Err(Fault::at("cards", format_args!("a deck has from 1 to {MAX_CARDS} cards")));
        }
        Ok(Self(Arc::new(written)))
    }

    /// The card of a number from [`numbers`](Self::numbers).
    pub(super) fn card(&self, number: u16) -> &Card {
        self.0.cards.values().nth(number.into()).expect("a pile holds only its deck's numbers")
    }

    /// Each card's number, once for each copy.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u16> {
        let cards = (0..).zip(self.0.cards.values());
        cards.flat_map(|(number, card)| std::iter::repeat_n(number, *card.copies as usize))
    }
}

impl Default for Deck {
    fn default() -> Self {
        static BUILT_IN: LazyLock<Deck> = LazyLock::new(|| {
            Deck::from_toml(include_str!("../../../data/sara.toml")).expect("it is tested")
        });
        BUILT_IN.clone()
    }
}
