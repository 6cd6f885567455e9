//! Works out the agents' weights from self-play, and writes them to `core/data/agents/`.
//!
//! `cargo run --release --example train -- [script | evaluation] [berets | alkemy]`
//!
//! With no argument it tunes both scripts and then fits both evaluations. The next build has them.

mod drills;
mod evaluation;
mod network;
mod script;

use std::error::Error;
use std::path::{Path, PathBuf};

use bloodberets_core::Playable;
use bloodberets_core::alkemy::Alkemy;
use bloodberets_core::berets::BloodBerets;
use rand_core::Rng as _;

use crate::drills::Drill;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let known = [["script", "evaluation"], ["berets", "alkemy"]];
    if let Some(word) = words.iter().find(|word| !known.as_flattened().contains(&word.as_str())) {
        return Err(format!("{word} is none of {}", known.as_flattened().join(", ")).into());
    }
    let is_given = |word: &str| words.iter().any(|it| it == word);
    let wanted =
        |pair: [&str; 2]| pair.map(|word| is_given(word) || !pair.into_iter().any(is_given));
    let [parts, [berets, alkemy]] = known.map(wanted);
    if berets {
        train::<BloodBerets>("berets", parts, &drills::BERETS, drills::of_berets)?;
    }
    if alkemy {
        train::<Alkemy>("alkemy", parts, &drills::ALKEMY, drills::of_alkemy)?;
    }
    Ok(())
}

fn train<S: Playable>(
    game: &str,
    [tunes, fits]: [bool; 2],
    missions: &[&str],
    drill: fn(&mut Chance) -> Result<Drill>,
) -> Result<()> {
    let script_file = data_file(game, "script");
    let mut weights = toml::from_str(&std::fs::read_to_string(&script_file)?)?;
    if tunes {
        weights = script::tune::<S>(&weights, missions)?;
        write(&script_file, &toml::to_string(&weights)?)?;
    }
    if fits {
        write(&data_file(game, "evaluation"), &evaluation::fit::<S>(&weights, drill)?)?;
    }
    Ok(())
}

fn data_file(game: &str, part: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("data/agents/{game}_{part}.toml"))
}

fn write(path: &Path, toml: &str) -> Result<()> {
    let text = format!("# Written by `cargo run --release --example train`.\n{toml}");
    Ok(bloodberets_core::bindings::write_file(path, text.as_bytes())?)
}

/// Does some jobs on every core, and gives their results in order.
fn in_parallel<T: Send>(jobs: usize, work: impl Fn(usize) -> Result<T> + Sync) -> Result<Vec<T>> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let share =
        |core: usize| (core..jobs).step_by(cores).map(|job| (job, work(job))).collect::<Vec<_>>();
    let mut results: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads.into_iter().flat_map(|thread| thread.join().expect("no job panics")).collect()
    });
    results.sort_by_key(|(job, _)| *job);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Seeded, so that a run can be repeated.
struct Chance(rand_pcg::Pcg64Mcg);

impl Chance {
    fn new(seed: u64) -> Self {
        Self(rand_core::SeedableRng::seed_from_u64(seed))
    }

    fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.seed() % bound as u64) as usize
    }

    /// Both ends included.
    fn between(&mut self, least: i64, most: i64) -> i64 {
        least + self.below((most - least + 1) as usize) as i64
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}
