//! Whole games. `ALKEMY_GAMES` sets how many are played of each scenario.

use std::collections::BTreeMap;

use bloodberets_core::Agent;
use bloodberets_core::alkemy::{Event, Point, Side, View};

use super::*;

fn games(usual: u64) -> u64 {
    std::env::var("ALKEMY_GAMES").map_or(usual, |games| games.parse().unwrap())
}

/// Checks, in floats and without the engine's geometry, that nothing overlaps or leaves the table.
fn assert_apart(view: &View) {
    let figures = view.figures.iter().map(|f| (f.at, f.diameter));
    let others = view.boulders.iter().map(|b| (b.at, b.diameter));
    let discs = figures.chain(others).chain(view.sailors.iter().map(|s| (s.at, s.diameter)));
    let discs: Vec<_> = discs.map(|(at, across)| (at.get(), across.get() / 2. - 1e-9)).collect();
    for (i, &([x, y], r)) in discs.iter().enumerate() {
        assert!(x.min(y) >= r && x.max(y) <= 24. - r, "{view}");
        assert!(discs[..i].iter().all(|&([u, v], s)| (x - u).hypot(y - v) >= r + s), "{view}");
        for [[west, north], [east, south]] in view.scenery.iter().map(|s| s.corners.map(Point::get))
        {
            assert!((x - x.clamp(west, east)).hypot(y - y.clamp(north, south)) >= r, "{view}");
        }
    }
}

/// The rule that an event shows at work, if it is one of a scenario's.
fn rule(event: &Event) -> Option<String> {
    Some(match event {
        Event::Pushed { how, .. } => format!("push {how:?}"),
        Event::Moved { gait, .. } => format!("move {gait:?}"),
        Event::BoulderRolled { meets: Some(what), .. } if what.starts_with("scenery") => {
            "scenery".into()
        }
        Event::KnockedDown { .. } => "knocked down".into(),
        Event::BoulderStruck { .. } => "double hit".into(),
        Event::Manoeuvred { .. } => "manoeuvre".into(),
        Event::TicketWon { tickets: 4, .. } => "four tickets".into(),
        Event::Scored { award, .. } => format!("score {award:?}"),
        _ => return None,
    })
}

/// Plays games between two agents of a kind, and counts the rules that occur.
fn play(mission: &str, agent: &str, games: u64) -> BTreeMap<String, u32> {
    let mut seen = BTreeMap::new();
    let mixed = rules(json!({format!("missions.{mission}.north"): "wreckers"})).unwrap();
    for seed in 0..games {
        let setup = Setup::mission(mission).seed(seed);
        let setup = if agent == "random" && seed % 2 == 1 { setup.rules(&mixed) } else { setup };
        let mut game = setup.start::<Alkemy>().unwrap();
        let mut agent = Agent::new(agent, seed).unwrap();
        while game.outcome().is_none() {
            let action = agent.choose(&game).unwrap();
            assert_ne!(
                (&action, game.view(Side::South).turn),
                (&Action::Pass {}, 0),
                "no room was left"
            );
            for rule in game.apply(&action).unwrap().iter().filter_map(rule) {
                *seen.entry(rule).or_default() += 1;
            }
            assert_apart(&game.view(Side::South));
        }
    }
    println!("{mission}, {games} games of {agent}: {seen:?}");
    seen
}

#[test]
fn random_games_end_and_bases_never_overlap() {
    assert!(play("kourat_qadam", "random", games(10)).contains_key("manoeuvre"));
    assert!(play("sous_controle", "random", games(10)).contains_key("score MostSailors"));
}

#[test]
fn scripted_games_use_the_scenarios_rules() {
    // One boulder strikes the other in only about one game of a hundred.
    let seen = play("kourat_qadam", "scripted", games(300));
    let pushes = ["push Contact", "push Charge", "push Contest", "push Return"];
    let others = ["move Dodge", "knocked down", "scenery", "manoeuvre", "double hit"];
    for rule in pushes.into_iter().chain(others) {
        assert!(seen.contains_key(rule), "{rule}");
    }
    assert!(play("sous_controle", "scripted", games(20)).contains_key("four tickets"));
}
