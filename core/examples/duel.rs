//! Plays a batch between two agents, and prints how it went.
//!
//! `cargo run --release --example duel -- MISSION FIRST SECOND GAMES [BUDGET] [CHANGES]`

use std::time::Instant;

use bloodberets_core::{Agent, Batch, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [mission, first, second, games, rest @ ..] = &args[..] else {
        return Err("usage: duel MISSION FIRST SECOND GAMES [BUDGET] [CHANGES]".into());
    };
    let changes = serde_json::from_str(rest.get(1).map_or("{}", String::as_str))?;
    let rules = Rules::of_mission(mission)?.tweak(&changes)?;
    let mut batch = Batch::new(&rules, mission, games.parse()?);
    let budget = rest.first().map_or(Ok(500), |budget| budget.parse())?;
    let agent = |name| Agent::new(name, 0)?.with_budget(budget);
    batch.agents = [agent(first)?, agent(second)?];

    let start = Instant::now();
    let tally = batch.run()?;
    let seconds = start.elapsed().as_secs_f64();
    let games = tally.games as f64;
    let turns: u64 = (0..).zip(&tally.turns).map(|(turn, count)| turn * count).sum();
    println!("{mission}, {first} against {second}: {:?}", tally.wins);
    println!("  {:?}", tally.reasons);
    println!(
        "  {:.1} turns and {:.0} decisions a game, {:.0} decisions a second",
        turns as f64 / games,
        tally.decisions as f64 / games,
        tally.decisions as f64 / seconds
    );
    Ok(())
}
