//! Dice. Rules ask for a [`Roll`] and never make one, so faces can be seeded, typed in or
//! enumerated.

use rand_core::Rng as _;
use rand_pcg::Pcg64Mcg;
use serde::Serialize;

use super::Modifier;
use super::modifiers::Adjustment;

/// Where the faces of a game come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Dice {
    /// The game rolls them, from its seed.
    #[default]
    Seeded,
    /// The game waits for a `roll` action.
    Supplied,
}

/// One die that the rules ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Roll {
    /// What it decides, such as `attack` or `armour`.
    pub purpose: &'static str,
    /// Which die to throw, such as `d20`.
    pub die: &'static str,
    /// Its faces are numbered from 1 to this.
    pub sides: u8,
    /// The side that throws it.
    pub side: &'static str,
    /// The number to make; none in a contest.
    pub need: Option<i32>,
    /// What made up the need or, in a contest, what is added to the face.
    pub modifiers: Vec<Modifier>,
    /// What abilities do to its dice or to what follows, if anything.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub adjustments: Vec<Adjustment>,
    /// Whether it is an armour roll that follows a critical hit. It is left out if not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub after_critical: bool,
    /// The figure that it is thrown for.
    pub unit: Option<String>,
    /// The figure that it is thrown against.
    pub target: Option<String>,
}

/// The only source of chance. Seeding and reduction are ours, so no upgrade changes a game.
#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        let (high, low) = (derive_seed(seed, u64::MAX), derive_seed(seed, u64::MAX - 1));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// Moves on as if `draws` numbers had been drawn.
    pub(crate) fn skip(&mut self, draws: u64) {
        self.0.advance(draws.into());
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`, from exactly one draw. The bias is under `bound` in 2⁶⁴.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn face(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    pub(crate) fn pick<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count();
        items.nth(self.below(count))
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl Serialize for Rng {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.state())
    }
}

impl<'de> serde::Deserialize<'de> for Rng {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let state = String::deserialize(from)?.parse().map_err(serde::de::Error::custom)?;
        Ok(Self(Pcg64Mcg::new(state)))
    }
}

/// The seed of stream number `stream` of `seed`, by two rounds of SplitMix64.
pub(crate) fn derive_seed(seed: u64, stream: u64) -> u64 {
    fn mix(z: u64) -> u64 {
        let z = z.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }
    mix(mix(seed).wrapping_add(stream))
}
