//! Shares of games, and their intervals at 95%.

use std::fmt::{self, Display};
use std::ops::Add;

use bloodberets_core::Tally;

const Z: f64 = 1.96;

/// A draw counts a half.
#[derive(Clone, Copy, Default)]
pub struct Score {
    points: f64,
    games: f64,
}

impl Score {
    pub fn new(count: u64, games: u64) -> Self {
        Self { points: count as f64, games: games as f64 }
    }

    pub fn of(tally: &Tally, side: &str) -> Self {
        Self {
            points: tally.wins[side] as f64 + tally.wins["draw"] as f64 / 2.0,
            games: tally.games as f64,
        }
    }

    fn share(self) -> f64 {
        self.points / self.games
    }

    /// Wilson's, which is a little wide where there are draws.
    fn interval(self) -> [f64; 2] {
        let Self { points, games } = self;
        let margin = Z * (points * (1.0 - self.share()) + Z * Z / 4.0).sqrt();
        [-margin, margin].map(|margin| (points + Z * Z / 2.0 + margin) / (games + Z * Z))
    }

    /// How much better it is than another.
    pub fn over(self, other: Self) -> Difference {
        let variance = |it: Self| it.share() * (1.0 - it.share()) / it.games;
        Difference {
            mean: self.share() - other.share(),
            margin: Z * (variance(self) + variance(other)).sqrt(),
        }
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { points: self.points + other.points, games: self.games + other.games }
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [low, high] = self.interval().map(|end| 100.0 * end.abs());
        write!(f, "{:.1}% ({low:.1} to {high:.1})", 100.0 * self.share())
    }
}

/// Between two shares.
#[derive(Clone, Copy)]
pub struct Difference {
    pub mean: f64,
    margin: f64,
}

impl Difference {
    pub fn is_sure(self) -> bool {
        self.mean.abs() > self.margin
    }
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:+.1} ± {:.1}", 100.0 * self.mean, 100.0 * self.margin)
    }
}
