//! Plays a game between scripted agents, and prints its story and its board.
//!
//!     scripts/play [MISSION [SEED]]

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use bloodberets_core::{Agent, Setup};

fn main() -> ExitCode {
    match play() {
        Ok(story) => {
            // A reader such as `head` may close the pipe, which is no failure.
            let _ = io::stdout().write_all(story.as_bytes());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}\nusage: scripts/play [MISSION [SEED]]");
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result<String, Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let Some(extra) = arguments.get(2) {
        return Err(format!("unexpected argument {extra}").into());
    }
    let mission = arguments.first().map_or("descent", String::as_str);
    let seed = arguments.get(1).map_or("7", String::as_str);
    let seed = seed.parse().map_err(|_| format!("the seed is a whole number, not {seed}"))?;

    let mut game = Setup::mission(mission).seed(seed).start_any()?;
    let mut agent = Agent::new("scripted", seed)?;
    while game.outcome().is_none() {
        agent.play_any(&mut game, usize::MAX)?;
    }

    let events = game.events("referee", 0)?;
    let events = events.as_array().into_iter().flatten();
    let story: Vec<&str> = events.filter_map(|event| event["text"].as_str()).collect();
    let story = story.join("\n");
    let board = game.board("referee")?;
    let checksum = game.checksum();
    Ok(format!("{story}\n\n{board}\n{mission}, seed {seed}, checksum {checksum}\n"))
}
