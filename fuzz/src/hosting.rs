//! The targets for what a host keeps or writes: an agent's save, a cursor and a catalogue.

use std::sync::LazyLock;

use bloodberets_core::{Agent, AnyGame, ErrorKind};
use serde_json::{Value, json};

use super::corpus::CORPUS;
use super::mutate::{Donors, Tape, checksum, scratch};
use super::play::refused;
use super::tables::damaged;

/// Games, each with the save of an agent that has been playing it.
static AGENTS: LazyLock<(Vec<(AnyGame, Value)>, Donors)> = LazyLock::new(|| {
    let mut donors = Donors::default();
    let games = CORPUS.games.iter().step_by(CORPUS.games.len() / 24);
    let names = ["scripted", "sara", "search", "random", "scripted"].iter().cycle();
    let play = |(game, name): (&AnyGame, &&str)| {
        let mut game = game.clone();
        let mut agent = Agent::new(name, 1).unwrap().with_budget(10).unwrap();
        play_on(&mut game, &mut agent, 8);
        // A search is left half done.
        drop(agent.think_any(&game, 3));
        let save: Value = serde_json::from_str(&agent.save()).unwrap();
        donors.learn(&save["agent"]);
        (game, save)
    };
    (games.zip(names).map(play).collect(), donors)
});

fn play_on(game: &mut AnyGame, agent: &mut Agent, steps: usize) {
    for step in 0..steps {
        match game.to_act() {
            None => break,
            Some("dice") => game.apply(&json!({"type": "roll", "face": 1 + step % 6})),
            Some(_) => game.apply(&agent.choose_any(game).unwrap()),
        }
        .unwrap();
    }
}

/// A changed save, with a checksum to match, must choose legal actions in any game.
pub fn agent(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let (agents, donors) = &*AGENTS;
    let (own, mut save) = tape.pick(agents).clone();
    donors.mutate(&mut save["agent"], tape);
    save.sort_all_objects();
    save["checksum"] = checksum(&save["agent"]).into();
    let agent = match Agent::load(&scratch(save.to_string(), tape)) {
        Ok(agent) => agent,
        Err(error) => return refused(&error, ErrorKind::Save),
    };
    // A large budget is no fault, but it is slow.
    if save["agent"]["budget"].as_u64().is_none_or(|budget| budget <= 100) {
        let mut game = if tape.below(8) == 7 { tape.pick(&CORPUS.games).clone() } else { own };
        let mut agent = Agent::load(&agent.save()).unwrap();
        play_on(&mut game, &mut agent, 6);
        drop(agent.explain());
    }
    true
}

/// Games with a history, and so with events to put into words.
static STORIES: LazyLock<Vec<AnyGame>> = LazyLock::new(|| {
    let with_history = CORPUS.saves.iter().filter(|save| save["start"].is_null());
    with_history.step_by(8).map(|save| AnyGame::load(&save.to_string()).unwrap()).collect()
});

/// A damaged part of the French catalogue words a game, from a cursor that may be damaged too.
pub fn catalogue(input: &[u8]) -> bool {
    let tape = &mut Tape(input);
    let text = tape.document().map(Vec::from).unwrap_or_else(|| {
        let groups: Vec<_> = include_str!("../../core/data/text/fr.ftl").split("\n\n").collect();
        damaged(tape.pick(&groups).as_bytes().to_vec(), tape)
    });
    let tag = tape.pick(&["fr", "de", "ar", "pl-PL"]);
    let language = json!({"tag": tag, "catalogue": String::from_utf8_lossy(&text)});
    let game = tape.pick(&STORIES);
    let ask = |mut query: Value| {
        query["language"] = language.clone();
        game.query(&query)
    };
    if let Err(error) = ask(json!({"type": "names"})) {
        return refused(&error, ErrorKind::Argument);
    }
    ask(json!({"type": "view", "viewer": "referee"})).unwrap();
    let news = ask(json!({"type": "updates", "viewer": "spectator"})).unwrap();
    let cursor = damaged(news["cursor"].as_str().unwrap().into(), tape);
    let cursor = String::from_utf8_lossy(&cursor);
    if let Err(error) = ask(json!({"type": "updates", "viewer": "spectator", "cursor": cursor})) {
        assert_eq!(error.code(), "bad_cursor");
    }
    true
}
