//! Expressions and effects once they are checked: names are indexes, and every value is a number.

use super::dialect::Stat;
use super::world::{Fighter, Rectangle};

/// An ability, by its place in the book.
pub(crate) type AbilityId = u16;

/// In place of a side, for a marker that is neutral.
pub(crate) const NOBODY: i32 = 2;

/// A truth is 1 or 0, and a side, a profile or a card is its index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expr {
    Number(i32),
    N,
    Turn,
    Detail(Detail),
    Property(Who, Property),
    Has(Who, AbilityId),
    Count(Box<Group>),
    Distance(Who, Who),
    Fighting(Who, Who),
    /// How many a side has alive, or how many of those stand in an area.
    Fighters(Box<Expr>, Option<Rectangle>),
    Inside(Who, Rectangle),
    Points(Box<Expr>),
    /// Those of a holder, who may be [`NOBODY`]: all, or those within a distance of the bearer.
    Markers(Box<Expr>, Option<Box<Expr>>),
    Binary(Operator, Box<[Expr; 2]>),
    /// The condition, and the values with it and without.
    If(Box<[Expr; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
    Equal,
    Unequal,
    Less,
    AtMost,
    More,
    AtLeast,
    And,
    Or,
}

/// Something about the attack or the throw in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Cover,
    Close,
    Ranged,
    Roll,
    Statistic,
    Damage,
}

/// A figure, by its part in what is going on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Who {
    Bearer,
    Attacker,
    /// It may be a cell.
    Target,
    /// The figure that a modifier is being worked out for, or that gave a status.
    Other,
    /// One that a goal calls by its id.
    Unit(Fighter),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Statistic(Stat),
    Alive,
    Wounds,
    MaxWounds,
    Moved,
    Active,
    Engaged,
    Opponents,
    Side,
    Profile,
    Card,
    Charging,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    One(Who),
    Within(Expr, Who),
    Friends(Expr),
    Enemies(Expr),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Each {
        verb: Verb,
        group: Group,
        amount: Expr,
    },
    Smoke {
        radius: Expr,
        centre: Who,
        turns: Expr,
    },
    Score {
        side: Expr,
        points: Expr,
    },
    /// The markers within a distance become the bearer's side's, or neutral.
    Mark {
        within: Expr,
        takes: bool,
    },
    Play {
        card: u8,
    },
    Reroll,
}

/// What an effect does to each figure of its group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verb {
    Hit,
    Wound,
    Heal,
    /// Its amount is the `n` of the status.
    Give(AbilityId),
    Remove(AbilityId),
    Attack,
    Actions,
    Push,
    KnockDown,
}

impl Operator {
    /// Nothing overflows, division rounds down, and dividing by 0 gives 0.
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide if right == 0 => 0,
            Self::Divide => {
                let sign = i64::from(right.signum());
                let quotient = (sign * i64::from(left)).div_euclid(sign * i64::from(right));
                quotient.min(i32::MAX.into()) as i32
            }
            Self::Min => left.min(right),
            Self::Max => left.max(right),
            Self::Equal => (left == right).into(),
            Self::Unequal => (left != right).into(),
            Self::Less => (left < right).into(),
            Self::AtMost => (left <= right).into(),
            Self::More => (left > right).into(),
            Self::AtLeast => (left >= right).into(),
            Self::And => (left != 0 && right != 0).into(),
            Self::Or => (left != 0 || right != 0).into(),
        }
    }
}

impl Expr {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, [left, right].into())
    }

    /// Its value, if it depends on nothing but `n`.
    pub fn constant(&self, n: i32) -> Option<i32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::N => Some(n),
            Self::Binary(operator, sides) => {
                Some(operator.apply(sides[0].constant(n)?, sides[1].constant(n)?))
            }
            Self::If(parts) => {
                let [condition, with, without] = parts.each_ref().map(|part| part.constant(n));
                let values = [without?, with?];
                Some(values[usize::from(condition? != 0)])
            }
            _ => None,
        }
    }
}
