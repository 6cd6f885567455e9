//! Plays the agents against each other, and prints the tables of docs/agents.md.
//!
//! `cargo run --release --example strength -- TABLE [NAME=VALUE]...`

mod balance;
mod changes;
mod matches;
mod score;
mod tricks;

use std::error::Error;

use bloodberets_core::{Agent, Batch, Rules};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "\
usage: strength TABLE [NAME=VALUE]...
tables:
  balance   how each mission ends, with agent= on both sides
  match     agent= against opponent=, on both sides
  powers    how often each power is cast
  options   what a side loses without an option
  tricks    what a simple trick gains on the script
  changes   whether the script and the search agree on ten changes of the rules
names:
  games, seed, missions (a list with commas), agent, opponent, budget,
  rules (a file), changes (JSON, on top of the rules)";

const BERETS: [&str; 5] = ["descent", "ambush", "lightning", "canyon", "dreadnought"];
const ALKEMY: [&str; 2] = ["kourat_qadam", "sous_controle"];

/// What the command line asks for.
#[derive(Clone)]
struct Run {
    games: Option<u64>,
    seed: u64,
    missions: Vec<String>,
    agent: Option<String>,
    opponent: String,
    budget: Option<u32>,
    rules: Option<Rules>,
    changes: Value,
}

impl Run {
    fn parse(words: &[String]) -> Result<Self> {
        let mut run = Self {
            games: None,
            seed: 3001,
            missions: BERETS.into_iter().chain(ALKEMY).map(str::to_owned).collect(),
            agent: None,
            opponent: "scripted".to_owned(),
            budget: None,
            rules: None,
            changes: json!({}),
        };
        for word in words {
            match word.split_once('=').ok_or(USAGE)? {
                ("games", games) => run.games = Some(games.parse()?),
                ("seed", seed) => run.seed = seed.parse()?,
                ("missions", ids) => run.missions = ids.split(',').map(str::to_owned).collect(),
                ("agent", name) => run.agent = Some(name.to_owned()),
                ("opponent", name) => name.clone_into(&mut run.opponent),
                ("budget", budget) => run.budget = Some(budget.parse()?),
                ("rules", path) => run.rules = Some(Rules::load(path)?),
                ("changes", changes) => run.changes = serde_json::from_str(changes)?,
                _ => return Err(USAGE.into()),
            }
        }
        Ok(run)
    }

    /// Games of a mission between scripts: as many as were asked for, or else the `usual` number.
    fn batch(&self, mission: &str, usual: u64) -> Result<Batch> {
        let rules = self.rules.clone().map_or_else(|| Rules::of_mission(mission), Ok)?;
        let mut batch =
            Batch::new(&rules.tweak(&self.changes)?, mission, self.games.unwrap_or(usual));
        batch.seed = self.seed;
        Ok(batch)
    }

    /// The agent that was asked for, or else the `usual` one.
    fn agent(&self, usual: &str) -> Result<Agent> {
        let agent = Agent::new(self.agent.as_deref().unwrap_or(usual), 0)?;
        Ok(self.budget.map_or(Ok(agent.clone()), |budget| agent.with_budget(budget))?)
    }
}

fn print_table(words: &[String]) -> Result<()> {
    let (table, rest) = words.split_first().ok_or(USAGE)?;
    let run = Run::parse(rest)?;
    match table.as_str() {
        "balance" => balance::endings(&run),
        "powers" => balance::powers(&run),
        "match" => matches::table(&run),
        "options" => tricks::options(&run),
        "tricks" => tricks::tricks(&run),
        "changes" => changes::table(&run),
        _ => Err(USAGE.into()),
    }
}

fn main() {
    if let Err(error) = print_table(&std::env::args().skip(1).collect::<Vec<_>>()) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
