//! The questions of `bb_game_query`. A new one needs no new symbol.

use bloodberets_core::AnyGame;
use bloodberets_core::bindings::{read, sight};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::status::Result;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[serde(expecting = r#"an object with a "type""#)]
enum Query {
    Status {},
    Reachable {},
    Sight { unit: Value, target: Value },
    Odds { action: Value },
    Rules {},
}

pub(crate) fn answer(game: &AnyGame, query: Value) -> Result<String> {
    let answer = match read("query", &query)? {
        Query::Status {} => json!({
            "system": game.rules().system(),
            "mission": game.mission(),
            "sides": game.sides(),
            "to_act": game.to_act(),
            "outcome": game.outcome(),
            "pending_roll": game.pending_roll(),
        }),
        Query::Reachable {} => game.reachable(),
        Query::Sight { unit, target } => sight(game, &unit, &target)?,
        Query::Odds { action } => json!(game.odds(&action)?),
        Query::Rules {} => return Ok(game.rules().to_json()),
    };
    Ok(answer.to_string())
}
