//! Whole games, with the invariants checked on the way. `SOAK_GAMES` sets how many of each mission
//! are random, and a fiftieth as many follow the script in part, which takes them further.

use super::driver::Driver;
use super::{size, start};
use crate::Dice;
use crate::agents::Playable;
use crate::engine::{Game, Next, Rng, Side, Viewer, json};

/// Far more than any built-in mission can take.
const MOST_STEPS: u64 = 200_000;
const LONG_GAME: u64 = 1000;

pub fn run<S: Playable>(mission: &str) {
    let games = size("SOAK_GAMES", 10);
    let mut steps = 0;
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        steps += play(start::<S>(mission, seed, Dice::Supplied), 64, |game| {
            let nth = rng.below(game.legal_ids().count());
            let id = game.legal_ids().nth(nth).expect("an unfinished game has a legal action");
            game.apply_id(id).unwrap();
        });
    }
    for seed in 0..(games / 50).max(3) {
        let mut driver = Driver::new(seed);
        steps += play(start::<S>(mission, seed, Dice::Supplied), 1, |game| {
            let action = driver.choose(game).expect("an unfinished game has a legal action");
            game.apply(&action).unwrap();
        });
    }
    println!("{mission}: {games} random games, {steps} decisions and rolls");
}

/// Plays to the end, checks one state in `stride`, and returns the number of steps.
fn play<S: Playable>(mut game: Game<S>, stride: u64, mut step: impl FnMut(&mut Game<S>)) -> u64 {
    let label = format!("{:?}, seed {}", game.mission(), game.seed());
    for steps in 0..MOST_STEPS {
        let over = game.outcome().is_some();
        // Each game starts its count elsewhere, so that every kind of moment is checked in some.
        let count = steps + game.seed();
        if over || count.is_multiple_of(stride) {
            // A sample replays the whole game, so a long one gets fewer of them.
            let period = if steps < LONG_GAME { 8 } else { 128 };
            let thorough = over || (count / stride).is_multiple_of(period);
            check(&game, thorough.then_some(steps))
                .unwrap_or_else(|flaw| panic!("{label}, step {steps}: {flaw}\n{:?}", game.state));
        }
        if over {
            return steps;
        }
        step(&mut game);
    }
    panic!("{label} does not end");
}

/// `restore` knows what the rules take for granted. With a seed, the state also goes through JSON,
/// and each viewer's sample must be as sound and look the same.
pub fn check<S: Playable>(game: &Game<S>, seed: Option<u64>) -> Result<(), String> {
    let mut state = game.state;
    if seed.is_some() {
        state = json::read(&json::write(&state)).map_err(|fault| fault.to_string())?;
    }
    S::restore(game.scenario(), &mut state)?;
    if state != game.state {
        return Err("the state is not restored as it was".to_owned());
    }
    if matches!(game.to_act(), Next::Roll(_)) != game.pending_roll().is_some() {
        return Err("the roll that is due is not told".to_owned());
    }
    let Some(seed) = seed else { return Ok(()) };
    for viewer in S::Side::BOTH.map(Viewer::Side).into_iter().chain([Viewer::Spectator]) {
        let sample = game.sample(viewer, seed);
        check(&sample, None).map_err(|flaw| format!("in a sample for {viewer:?}, {flaw}"))?;
        if sample.view(viewer) != game.view(viewer) {
            return Err(format!("a sample for {viewer:?} does not look the same"));
        }
    }
    Ok(())
}
