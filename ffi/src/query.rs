//! The questions of `bb_game_query`. A new one needs no new symbol.

use bloodberets_core::AnyGame;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::status::{Failure, Result};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = r#"an object with a "type""#)]
enum Query {
    Status {},
    Reachable {},
    Sight { from: String, to: String },
    Odds { action: Value },
    Rules {},
}

pub(crate) fn answer(game: &AnyGame, query: Value) -> Result<String> {
    let query = serde_json::from_value(query)
        .map_err(|error| Failure::argument("bad_value", format_args!("query: {error}")))?;
    let answer = match query {
        Query::Status {} => json!({
            "system": game.rules().system(),
            "mission": game.mission(),
            "sides": game.sides(),
            "to_act": game.to_act(),
            "outcome": game.outcome(),
            "pending_roll": game.pending_roll(),
        }),
        Query::Reachable {} => game.reachable(),
        Query::Sight { from, to } => game.sight(&from, &to)?,
        Query::Odds { action } => json!(game.odds(&action)?),
        Query::Rules {} => return Ok(game.rules().to_json()),
    };
    Ok(answer.to_string())
}
