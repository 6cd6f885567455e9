//! The work whose instructions `benches/instructions` counts.
//!
//! `workloads NAME MISSION TIMES` does one piece of work that many times, and prints how many
//! decisions, copies or questions that came to.

use std::error::Error;
use std::hint::black_box;

use bloodberets_core::{Agent, Batch, Rules, Setup};
use serde_json::json;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, mission, times] = &arguments[..] else {
        return Err("usage: workloads random|scripted|copy|odds MISSION TIMES".into());
    };
    let rules = Rules::of_mission(mission)?;
    let times: u64 = times.parse()?;
    let done = match name.as_str() {
        "copy" => copy(mission, times)?,
        "odds" => odds(&rules, times)?,
        agent => play(&rules, mission, agent, times)?,
    };
    println!("{done}");
    Ok(())
}

/// Whole games on one thread, set-up included.
fn play(rules: &Rules, mission: &str, agent: &str, games: u64) -> Result<u64, Box<dyn Error>> {
    let mut batch = Batch::new(rules, mission, games);
    batch.agents = [Agent::new(agent, 0)?, Agent::new(agent, 0)?];
    batch.threads = 1;
    Ok(batch.run()?.decisions)
}

/// A game at its first turn, with the history of its set-up.
fn copy(mission: &str, copies: u64) -> Result<u64, Box<dyn Error>> {
    let game = Setup::mission(mission).quick_setup().start_any()?;
    for _ in 0..copies {
        black_box(black_box(&game).clone());
    }
    Ok(copies)
}

/// One shot, from the question as JSON to the exact fractions.
fn odds(rules: &Rules, questions: u64) -> Result<u64, Box<dyn Error>> {
    let question = match rules.system() {
        "alkemy" => json!({"attacker": "slinger", "defender": "drover", "distance": 6}),
        _ => json!({"attacker": "trooper", "defender": "legionnaire", "distance": 6}),
    };
    for _ in 0..questions {
        black_box(rules.odds(black_box(&question))?);
    }
    Ok(questions)
}
