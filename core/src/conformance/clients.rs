//! A client that has nothing but `updates` keeps the very events and view that the game has, through
//! undo, rewind, save and load, and a resignation at any moment.

use serde_json::Value;

use super::driver::Driver;
use super::{size, start};
use crate::agents::Playable;
use crate::engine::{Game, Side, Viewer, json};
use crate::{Dice, Language};

const STEPS_IN_A_GAME: usize = 180;

struct Client<S: Playable> {
    viewer: Viewer<S::Side>,
    language: &'static Language,
    cursor: Option<String>,
    start: Value,
    events: Vec<Value>,
}

impl<S: Playable> Client<S> {
    fn catch_up(&mut self, game: &Game<S>) {
        let news = game.updates(self.viewer, self.cursor.as_deref(), self.language).unwrap();
        assert_eq!(news.start.is_some(), self.cursor.is_none());
        if let Some(start) = &news.start {
            self.start = json::write(start);
        }
        self.events.truncate(self.events.len() - news.drop);
        self.events.extend(news.events.iter().map(json::write));
        self.cursor = Some(news.cursor);

        let mut view = self.start.clone();
        for change in self.events.iter().flat_map(|event| event["changes"].as_array().unwrap()) {
            *view.pointer_mut(change["path"].as_str().unwrap()).unwrap() = change["value"].clone();
        }
        assert_eq!(view, json::write(&game.view_in(self.viewer, self.language)));
    }
}

pub fn run<S: Playable>(mission: &str) {
    for seed in 0..size("CLIENT_GAMES", 2) {
        let dice = [Dice::Seeded, Dice::Supplied][seed as usize % 2];
        let mut game = start::<S>(mission, seed, dice);
        let mut driver = Driver::new(seed);
        let [first, second] = S::Side::BOTH.map(Viewer::Side);
        let languages = [Language::french(), Language::english()].into_iter().cycle();
        let client = |(viewer, language)| Client::<S> {
            viewer,
            language,
            cursor: None,
            start: Value::Null,
            events: Vec::new(),
        };
        let viewers = [first, second, Viewer::Spectator].into_iter();
        let mut clients: Vec<_> = viewers.zip(languages).map(client).collect();
        for _ in 0..size("CLIENT_STEPS", STEPS_IN_A_GAME as u64) {
            let Some(action) = driver.choose(&game) else { break };
            game.apply(&action).unwrap();
            // Each is away for a while, now and then.
            if let Some(client) = clients.get_mut(driver.rng.below(9)) {
                client.catch_up(&game);
            }
            match driver.rng.below(100) {
                0 => game = Game::load(&game.save()).unwrap(),
                1 => {
                    game = game
                        .rewind(game.history().len().saturating_sub(driver.rng.below(25)))
                        .unwrap()
                }
                2 | 3 => resigns(game.clone(), S::Side::BOTH[driver.rng.below(2)]),
                4..20 => assert_eq!(game.can_undo(), game.undo().is_ok()),
                _ => {}
            }
        }
        drop(game.resign(S::Side::BOTH[0]));
        for client in &mut clients {
            client.catch_up(&game);
            let all = game.narrated(client.viewer, 0, client.language);
            assert_eq!(Value::from(client.events.clone()), json::write(&all));
            let events: Vec<_> = all.into_iter().filter_map(|told| told.event).collect();
            assert_eq!(events, game.events(client.viewer, 0));
        }
    }
}

fn resigns<S: Playable>(mut game: Game<S>, side: S::Side) {
    if game.resign(side).is_err() {
        return assert!(game.outcome().is_some());
    }
    let saves = [game.save(), game.save_for(side), game.save_for(Viewer::Spectator)];
    for game in saves.map(|save| Game::<S>::load(&save).unwrap()).iter().chain([&game]) {
        let outcome = game.outcome().unwrap();
        assert_eq!((outcome.winner, outcome.reason), (Some(side.other()), "resigned"));
        assert_eq!(json::write(&game.view(side))["phase"], "over");
        assert!(
            game.legal_actions().is_empty() && game.pending_roll().is_none() && !game.can_undo()
        );
        assert!(game.preview(side).reachable().is_empty());
    }
}
