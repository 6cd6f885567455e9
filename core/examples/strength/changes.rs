//! Whether a verdict on a change of the rules depends on who plays.

use serde_json::json;

use crate::score::Score;
use crate::{Result, Run};

/// A mission, a key and its new value.
const CHANGES: [(&str, &str, i32); 10] = [
    ("descent", "profiles.legionnaire.shooting", 10),
    ("descent", "profiles.nepharite.dark_symmetry", 0),
    ("descent", "profiles.trooper.armour", 14),
    ("descent", "missions.descent.hold_turns", 0),
    ("descent", "profiles.specialist.actions", 2),
    ("canyon", "profiles.legionnaire.actions", 2),
    ("canyon", "weapons.invader.damage", 10),
    ("ambush", "options.mine_roll", 8),
    ("ambush", "profiles.nepharite.wounds", 1),
    ("dreadnought", "missions.dreadnought.tiles_to_map", 2),
];

/// The script plays this many times the games of the search.
const MORE_FOR_THE_SCRIPT: u64 = 20;

pub fn table(run: &Run) -> Result<()> {
    println!(
        "| mission | change | `scripted` | `{}` | agree |\n|---|---|---|---|---|",
        run.agent("search")?.name()
    );
    let scores = |mission, changes| -> Result<[Score; 2]> {
        let mut searched = run.batch(mission, 200)?;
        searched.rules = searched.rules.tweak(&changes)?;
        let mut scripted = searched.clone();
        scripted.games.end *= MORE_FOR_THE_SCRIPT;
        searched.agents = [run.agent("search")?, run.agent("search")?];
        Ok([scripted.run()?, searched.run()?].map(|tally| Score::of(&tally, "berets")))
    };
    for changes in CHANGES.chunk_by(|one, other| one.0 == other.0) {
        let before = scores(changes[0].0, json!({}))?;
        for &(mission, key, value) in changes {
            let after = scores(mission, json!({key: value}))?;
            let [script, search] = [0, 1].map(|agent| after[agent].over(before[agent]));
            let verdict = match script.is_sure() || search.is_sure() {
                true if (script.mean > 0.0) == (search.mean > 0.0) => "yes",
                true => "no",
                false => "neither is sure",
            };
            println!("| `{mission}` | `{key} = {value}` | {script} | {search} | {verdict} |");
        }
    }
    Ok(())
}
