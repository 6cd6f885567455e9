//! What happens in games with one agent on both sides.

use std::collections::BTreeMap;

use bloodberets_core::Batch;

use crate::score::Score;
use crate::{BERETS, Result, Run};

pub fn endings(run: &Run) -> Result<()> {
    println!(
        "| mission | the first side scores | draws | turn limit | of those, with no enemy left | turns |"
    );
    println!("|---|---|---|--:|--:|--:|");
    for mission in &run.missions {
        let mut batch = run.batch(mission, 4000)?;
        batch.rows = true;
        batch.agents = [run.agent("scripted")?, run.agent("scripted")?];
        let tally = batch.run()?;
        let score = Score::of(&tally, batch.rules.sides()[0]);
        let draws = Score::new(tally.wins["draw"], tally.games);
        let timed_out: Vec<_> =
            tally.rows.iter().filter(|row| row.reason == "turn_limit").collect();
        let mut stalled = 0;
        for row in &timed_out {
            stalled += u32::from(is_one_sided(&batch, row.game)?);
        }
        let turns =
            tally.rows.iter().map(|row| f64::from(row.turns)).sum::<f64>() / tally.games as f64;
        println!(
            "| `{mission}` | {score} | {draws} | {} | {stalled} | {turns:.1} |",
            timed_out.len()
        );
    }
    Ok(())
}

/// Whether a game ended with the whole Legion dead. Any other side's end is the end of the game.
fn is_one_sided(batch: &Batch, number: u64) -> Result<bool> {
    let Ok(legion) = batch.rules.get(&format!("missions.{}.legion", batch.mission)) else {
        return Ok(false);
    };
    let view = batch.replay(number)?.view("referee")?;
    let dead = view["dead"].as_array().into_iter().flatten().filter_map(|id| id.as_str());
    Ok(Some(dead.filter(|id| id.starts_with('l')).count()) == legion.as_array().map(Vec::len))
}

pub fn powers(run: &Run) -> Result<()> {
    let mut table = BTreeMap::<String, [u64; BERETS.len()]>::new();
    for (column, mission) in BERETS.into_iter().enumerate() {
        let batch = run.batch(mission, 1000)?;
        for number in batch.games.clone() {
            for action in batch.replay(number)?.history().as_array().into_iter().flatten() {
                if let Some(power) = action["power"].as_str() {
                    table.entry(power.to_owned()).or_default()[column] += 1;
                }
            }
        }
    }
    println!("| casts | `{}` |\n|---|--:|--:|--:|--:|--:|", BERETS.join("` | `"));
    for (power, counts) in table {
        println!("| `{power}` | {} |", counts.map(|count| count.to_string()).join(" | "));
    }
    Ok(())
}
