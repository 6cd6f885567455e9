//! One agent against another, with half of the games on each side.

use std::time::Instant;

use bloodberets_core::Agent;

use crate::score::Score;
use crate::{Result, Run};

pub fn table(run: &Run) -> Result<()> {
    println!(
        "| `{}` against `{}` | as the first side | as the second | both | seconds a game |",
        run.agent("search")?.name(),
        run.opponent
    );
    println!("|---|---|---|---|--:|");
    let mut all = [Score::default(); 2];
    for mission in &run.missions {
        let mut batch = run.batch(mission, 100)?;
        batch.games.end /= 2;
        let start = Instant::now();
        let mut scores = [Score::default(); 2];
        for (seat, side) in batch.rules.sides().into_iter().enumerate() {
            batch.agents = [run.agent("search")?, Agent::new(&run.opponent, 0)?];
            batch.agents.rotate_left(seat);
            scores[seat] = Score::of(&batch.run()?, side);
            all[seat] = all[seat] + scores[seat];
        }
        let seconds = start.elapsed().as_secs_f64() / (2 * batch.games.end) as f64;
        let [first, second] = scores;
        println!("| `{mission}` | {first} | {second} | {} | {seconds:.3} |", first + second);
    }
    let [first, second] = all;
    println!("| all | {first} | {second} | {} | |", first + second);
    Ok(())
}
