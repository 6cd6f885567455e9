//! A recorded game replays to the same events and checksum. The other languages read the same
//! files. After a change to the rules, `UPDATE_GOLDEN=1 cargo test golden` records them anew.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::agents::Playable;
use crate::engine::checksum::fnv;
use crate::engine::{Game, Viewer, json};
use crate::{Agent, Language, Narrated, Setup};

const SEED: u64 = 7;

pub fn run<S: Playable>(mission: &str) {
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        record::<S>(mission);
    }
    let read = |extension| fs::read_to_string(file(mission, extension)).unwrap();
    let golden: Value = serde_json::from_str(&read("json")).unwrap();
    let mut game = Setup::from_value(&golden["setup"]).unwrap().start::<S>().unwrap();
    let actions: Vec<S::Action> = json::read(&golden["actions"]).unwrap();
    let refusal = actions.iter().find_map(|action| game.apply(action).err());

    let story = story(&game);
    let recorded = read("txt");
    for (line, (told, recorded)) in (1..).zip(story.lines().zip(recorded.lines())) {
        assert_eq!(told, recorded, "{mission}.txt, line {line}");
    }
    assert_eq!(refusal, None);
    assert_eq!(story.lines().count(), recorded.lines().count());
    assert!(game.outcome().is_some());
    assert_eq!(golden["checksum"], game.checksum());
    assert_eq!(golden["events"], told(&game).len());
    assert_eq!(golden["story_fnv"], fnv(story.as_bytes()));
}

fn record<S: Playable>(mission: &str) {
    let setup = json!({"mission": mission, "seed": SEED});
    let mut game = Setup::from_value(&setup).unwrap().start::<S>().unwrap();
    let mut agent = Agent::scripted(SEED);
    while game.outcome().is_none() {
        game.apply(&agent.choose(&game).unwrap()).unwrap();
    }
    // An action to a line, so that a change shows as a diff.
    let actions: Vec<_> = game.history().iter().map(|a| json::write(a).to_string()).collect();
    let story = story(&game);
    let events = told(&game).len();
    let text = format!(
        "{{\n\"setup\": {setup},\n\"checksum\": \"{}\",\n\"events\": {events},\n\
         \"story_fnv\": \"{}\",\n\"actions\": [\n{}\n]\n}}\n",
        game.checksum(),
        fnv(story.as_bytes()),
        actions.join(",\n"),
    );
    fs::write(file(mission, "json"), text).unwrap();
    fs::write(file(mission, "txt"), story).unwrap();
}

fn file(mission: &str, extension: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../tests/golden/{mission}.{extension}"))
}

fn story<S: Playable>(game: &Game<S>) -> String {
    told(game).iter().map(|event| format!("{}\n", event.text)).collect()
}

fn told<S: Playable>(game: &Game<S>) -> Vec<Narrated<S::Event>> {
    game.narrated(Viewer::Referee, 0, &Language::default())
}

#[test]
fn the_story_hash_is_fnv_1a() {
    assert_eq!([fnv(b""), fnv(b"a")], ["cbf29ce484222325", "af63dc4c8601ec8c"]);
}
