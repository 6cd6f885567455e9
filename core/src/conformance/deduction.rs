//! Whatever the Berets can deduce holds in every sample, and whatever they cannot is left open.
//!
//! The oracle follows every chart that would have shown them the same events, by trying each of the
//! Legion's secret choices under the rules themselves. That takes a small Legion.

use std::collections::{BTreeSet, HashSet};

use serde_json::{Value, json};

use crate::berets::state::choice::Choice;
use crate::berets::state::frames::{Frame, Post};
use crate::berets::state::game_state::State;
use crate::berets::{BloodBerets as B, Side, UnitId};
use crate::engine::entry::{Entry, Past};
use crate::engine::{Log, Next, Rng, RuleSystem, Viewer, json};
use crate::{Agent, Game, Rules, Setup};

type Scenario = <B as RuleSystem>::Scenario;

/// What a step leads to, and what it tells the Berets.
fn after(scenario: &Scenario, mut state: State, entry: Entry<Choice>) -> (State, Vec<Value>) {
    let mut told = Vec::new();
    let mut log = Log::of_events(&mut told);
    match entry {
        Entry::Choice { choice, .. } => B::decide(scenario, &mut state, choice, &mut log),
        Entry::Face(face) => B::roll(scenario, &mut state, face, &mut log),
    }
    let seen = told.iter().filter_map(|event| event.to(Viewer::Side(Side::Berets)));
    (state, seen.map(json::write).collect())
}

/// A door on an unexplored tile tells nothing at all, so neither the game nor the oracle works one.
fn is_unseen(state: &State, choice: Choice) -> bool {
    matches!(choice, Choice::Door(at) if !state.table.is_explored(at.tile()))
}

/// The steps that might be taken in `world` when `entry` is in the real game.
fn guesses(scenario: &Scenario, world: &State, entry: Entry<Choice>) -> Vec<Entry<Choice>> {
    let is_secret = matches!(
        world.table.top(),
        Frame::Turn(Side::Legion)
            | Frame::Marker { .. }
            | Frame::Reinforce(_)
            | Frame::FallBack { .. }
    );
    let Entry::Choice { choice: real, .. } = entry else { return vec![entry] };
    let mut legal = Vec::new();
    B::legal(B::seen(scenario, world, Viewer::Referee), &mut legal);
    legal.retain(|&choice| (is_secret || choice == real) && !is_unseen(world, choice));
    legal.into_iter().map(|choice| Entry::Choice { choice, joined: false }).collect()
}

/// Every way to put `units` on the tiles where the markers of `real` are.
fn deals(scenario: &Scenario, real: &State, world: State, units: &[UnitId]) -> HashSet<State> {
    let Some((&unit, rest)) = units.split_first() else { return [world].into() };
    let seen = B::seen(scenario, real, Viewer::Referee);
    let mut all = HashSet::new();
    for tile in real.table.unexplored().iter() {
        let dealt = (real.table.hidden.iter().filter(|other| !units.contains(other)))
            .filter(|&other| world.chart.markers[other].is_some_and(|post| post.tile == tile));
        if dealt.count() < real.table.markers_on(tile).into() {
            for (room, _) in seen.zones(tile) {
                let mut world = world;
                world.chart.markers[unit] = Some(Post { tile, room });
                all.extend(deals(scenario, real, world, rest));
            }
        }
    }
    all
}

/// Where each marker is. A sample lays the unexplored tiles anew, so their zones are left out.
fn whereabouts(scenario: &Scenario, state: &State) -> String {
    let seen = B::seen(scenario, state, Viewer::Spectator);
    let chart = &state.chart;
    let place = |unit: UnitId| {
        let post = chart.markers[unit].unwrap();
        let zone = seen.zone(post).cells;
        (unit, post.tile.index(), zone, chart.activated.has(unit), chart.active == Some(unit))
    };
    format!("{:?}", state.table.hidden.iter().map(place).collect::<Vec<_>>())
}

/// Plays a game, and returns how many times the Berets could deduce more than the counts tell.
fn follow(mission: &str, seed: u64) -> usize {
    let small = json!({"legion": ["nepharite", "legionnaire", "legionnaire"], "decoys": 1, "turn_limit": 5, "hold_turns": 3});
    let rules = Rules::default().tweak(&json!({"missions": {mission: small}})).unwrap();
    let mut game: Game<B> =
        Setup::mission(mission).rules(&rules).seed(seed).quick_setup().start().unwrap();
    let origin = game.origin.clone();
    let scenario = &*origin.scenario;
    let units: Vec<_> = game.state.table.hidden.iter().collect();
    let mut worlds = deals(scenario, &game.state, game.state, &units);
    let mut script = Agent::scripted(seed);
    let mut rng = Rng::new(seed);
    let mut deductions = 0;
    while let Next::Side(_) = game.to_act() {
        let mut real = game.state;
        let played = game.history.len();
        // Markers wander, so that they mix.
        let action = if let Frame::Marker { .. } = real.table.top() {
            let moves =
                guesses(scenario, &real, Entry::Choice { choice: Choice::End, joined: false });
            let Some(Entry::Choice { choice, .. }) = rng.pick(moves.into_iter()) else { panic!() };
            B::action(game.seen(), choice)
        } else {
            script.choose(&game).unwrap()
        };
        game.apply(&action).unwrap();
        for &entry in &game.history[played..] {
            let (next, told) = after(scenario, real, entry);
            let steps = worlds.iter().flat_map(|&world| {
                guesses(scenario, &world, entry)
                    .into_iter()
                    .map(move |it| after(scenario, world, it))
            });
            let alike = steps.filter(|(world, seen)| world.table == next.table && *seen == told);
            worlds = alike.map(|(world, _)| world).collect();
            real = next;
        }
        assert!(worlds.contains(&game.state));
        if !matches!(real.table.top(), Frame::Turn(_) | Frame::Marker { .. }) {
            continue;
        }
        let possible: BTreeSet<_> = worlds.iter().map(|it| whereabouts(scenario, it)).collect();
        let tries = if possible.len() <= 3 { 60 } else { 6 };
        let sample = |seed| whereabouts(scenario, &game.sample(Side::Berets, seed).state);
        let drawn: BTreeSet<_> = (0..tries).map(sample).collect();
        let at = format!("{mission}, seed {seed}, step {}", game.history.len());

        assert!(drawn.is_subset(&possible), "{at}: {drawn:#?} is not in {possible:#?}");
        assert!(possible.len() > 3 || drawn == possible, "{at}: {drawn:#?} of {possible:#?}");
        let by_counts = B::sample(game.seen_by(Viewer::Spectator), &mut rng);
        deductions += usize::from(!possible.contains(&whereabouts(scenario, &by_counts)));
    }
    deductions
}

#[test]
fn a_sample_is_a_chart_that_the_rules_could_have_led_to() {
    let games = ["descent", "ambush", "dreadnought"]
        .into_iter()
        .flat_map(|id| (0..6).map(move |seed| (id, seed)));
    let deductions: usize = games.map(|(mission, seed)| follow(mission, seed)).sum();
    assert!(deductions > 10, "only {deductions} states put anything to the test");
}

/// With the whole Legion there is no oracle, but the search for a story must not give up.
#[test]
fn a_story_is_found_all_through_games_of_the_full_size() {
    for mission in Rules::default().missions() {
        for seed in 0..2 {
            let mut game: Game<B> =
                Setup::mission(mission).seed(seed).quick_setup().start().unwrap();
            // The search may give up on markers that have wandered at random for long.
            let (name, turns) = if seed % 2 == 0 { ("scripted", u16::MAX) } else { ("random", 6) };
            let mut agent = Agent::new(name, seed).unwrap();
            while game.outcome().is_none() && game.state.table.turn <= turns {
                if matches!(game.state.table.top(), Frame::Turn(Side::Berets))
                    && game.history.len().is_multiple_of(4)
                {
                    let past = Past { start: &game.origin.state, history: &game.history };
                    let sample = game.sample(Side::Berets, seed).state;
                    let laid = B::seen(game.scenario(), &sample, Viewer::Referee);
                    let story = laid.draw_story(laid.recall(past), &mut Rng::new(seed));
                    assert!(story.is_some(), "{mission}, seed {seed}, step {}", game.history.len());
                }
                game.apply(&agent.choose(&game).unwrap()).unwrap();
            }
        }
    }
}
