//! Alkemy Blitz as the engine sees it.

use std::sync::Arc;

use serde_json::Value;

use super::api::action::Action;
use super::api::event::Event;
use super::api::view::{Reach, View};
use super::data::compile::Compiled;
use super::data::definitions;
use super::data::dialect::READY;
use super::data::enums::Side;
use super::data::outline::OUTLINE;
use super::data::scenario::Scenario;
use super::load::{position, validate};
use super::rules::play::Play;
use super::rules::sight::Cover;
use super::state::choice::Choice;
use super::state::frames::Activation;
use super::state::game_state::{State, Table};
use super::state::seen::Seen;
use crate::engine::outline::Section;
use crate::engine::{Error, Fault, LogOf, Next, Result, Rng, Roll, RuleSystem, Viewer, json};

/// The rules of Alkemy Blitz.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Alkemy;

impl RuleSystem for Alkemy {
    const NAME: &'static str = "alkemy";

    type Side = Side;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Cover = Cover;
    type Reach = Reach;

    const BUILT_IN: &'static [&'static str] = &[
        include_str!("../../data/alkemy/bands.toml"),
        include_str!("../../data/alkemy/game.toml"),
        include_str!("../../data/alkemy/missions.toml"),
        include_str!("../../data/alkemy/bornes_jins.toml"),
    ];
    const LISTS_EVERY_CHOICE: bool = false;
    const OUTLINE: &'static [Section] = OUTLINE;

    type Data = definitions::Data;
    type Compiled = Compiled;
    type Scenario = Scenario;
    type State = State;
    type Choice = Choice;
    type Seen<'a> = Seen<'a>;

    fn ready() -> &'static Value {
        &READY.tree
    }

    fn add_ready(data: &mut definitions::Data) {
        data.add_ready();
    }

    fn ready_for(position: &Value, rules: &Value) -> Option<Value> {
        READY.changes_for(position, rules)
    }

    fn compile(data: definitions::Data) -> Result<Compiled, Fault> {
        Compiled::compile(data)
    }

    fn mission(compiled: &Compiled, id: &str) -> Option<(Arc<Scenario>, State)> {
        let scenario = compiled.scenarios.get(id)?;
        Some((scenario.clone(), State { table: Table::new(scenario), card: None }))
    }

    fn position(compiled: &Compiled, json: &Value) -> Result<(Arc<Scenario>, State), Fault> {
        json::read::<position::Position>(json)?.build(compiled)
    }

    fn restore(scenario: &Scenario, state: &mut State) -> Result<(), String> {
        validate::check(scenario, state)
    }

    fn next(state: &State) -> Next<Side> {
        state.table.next()
    }

    #[inline]
    fn id_count(scenario: &Scenario) -> u32 {
        scenario.id_count()
    }

    fn observation_len(scenario: &Scenario) -> usize {
        scenario.observation_len()
    }

    fn turn(state: &State) -> u32 {
        state.table.turn.into()
    }

    fn actor(state: &State) -> Option<u8> {
        state.table.actor()
    }

    fn decide(scenario: &Scenario, state: &mut State, choice: Choice, log: &mut LogOf<'_, Self>) {
        Play::new(scenario, state, log).decide(choice);
    }

    fn roll(scenario: &Scenario, state: &mut State, face: u8, log: &mut LogOf<'_, Self>) {
        Play::new(scenario, state, log).roll(face);
    }

    fn seen<'a>(scenario: &'a Scenario, state: &'a State, viewer: Viewer<Side>) -> Seen<'a> {
        let table = &state.table;
        let knows = |active: Activation| viewer.knows(table[active.unit].side);
        let card = state.card.filter(|_| table.activation().is_some_and(knows));
        Seen { board: scenario.board(table), viewer, card }
    }

    fn legal(seen: Seen<'_>, out: &mut Vec<Choice>) {
        seen.board.menu(&mut |choice, _| out.push(choice));
    }

    fn check(seen: Seen<'_>, choice: Choice) -> Result<()> {
        seen.board.check(choice)
    }

    fn plan(seen: Seen<'_>, action: &Action) -> Result<Vec<Choice>> {
        Ok(vec![seen.board.choice_of(action)?])
    }

    fn action(seen: Seen<'_>, choice: Choice) -> Action {
        seen.board.action(choice)
    }

    fn legal_with_ids(seen: Seen<'_>, out: &mut Vec<Choice>, ids: &mut Vec<u32>) {
        seen.board.menu(&mut |choice, id| {
            out.push(choice);
            ids.push(id);
        });
    }

    fn roll_action(face: u8) -> Action {
        Action::Roll { face }
    }

    fn face_of(action: &Action) -> Option<u8> {
        if let &Action::Roll { face } = action { Some(face) } else { None }
    }

    fn pending_roll(seen: Seen<'_>) -> Option<Roll> {
        seen.board.die_due().map(|(roll, _)| roll)
    }

    fn view(seen: Seen<'_>) -> View {
        seen.view()
    }

    fn observe(seen: Seen<'_>, out: &mut [u8]) {
        seen.observe(out);
    }

    fn sample(seen: Seen<'_>, rng: &mut Rng) -> State {
        seen.sample(rng)
    }

    fn sight(seen: Seen<'_>, unit: &str, target: &str) -> Result<Option<Cover>> {
        let placed = |id| match seen.board.unit_named(id) {
            Ok(unit) if seen.board.table[unit].on_table() => Ok(unit),
            Ok(_) => Err(Error::argument("unknown_unit", format_args!("{id} is not on the table"))),
            Err(error) => Err(Error::argument(error.code(), error)),
        };
        Ok(seen.board.sight(placed(unit)?, placed(target)?))
    }

    fn reachable(seen: Seen<'_>) -> Vec<Reach> {
        seen.board.reachable()
    }
}
