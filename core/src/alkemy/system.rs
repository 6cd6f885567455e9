//! Alkemy Blitz as the engine sees it.

use std::sync::Arc;

use serde_json::Value;

use super::api::action::Action;
use super::api::event::Event;
use super::api::event_text::TEXT_GROUP;
use super::api::previews::ReachArea;
use super::api::view::{Reach, View};
use super::board::inches::Point;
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
use crate::engine::Outcome;
use crate::engine::error::shorten;
use crate::engine::outline::Section;
use crate::engine::patch::Patch;
use crate::engine::preview::{Preview, PreviewModel, Route};
use crate::engine::text::{Language, Phrase, Text};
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
    const TEXT_GROUP: &'static str = TEXT_GROUP;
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

    fn view(seen: Seen<'_>, next: Next<Side>, language: &Language) -> View {
        seen.view(next, language)
    }

    fn changes(before: &View, after: &View) -> Patch {
        before.changes(after)
    }

    fn prompt(view: &View) -> Text {
        view.prompt_text()
    }

    fn game_over(Outcome { winner, reason }: Outcome<Side>) -> Event {
        Event::GameOver { winner, reason }
    }

    fn is_detail(event: &Event) -> bool {
        event.is_detail()
    }

    fn things(scenario: &Scenario) -> Vec<String> {
        scenario.things().map(|thing| scenario.id(thing)).collect()
    }

    fn name_of(scenario: &Scenario, id: &str) -> Option<Phrase> {
        scenario.label_of(id)
    }

    fn is_setting_up(seen: Seen<'_>) -> bool {
        seen.board.table.turn == 0
    }

    fn observe(seen: Seen<'_>, out: &mut [u8]) {
        seen.observe(out);
    }

    fn sample(seen: Seen<'_>, rng: &mut Rng) -> State {
        seen.sample(rng)
    }

    fn sight(seen: Seen<'_>, unit: &str, target: &str) -> Result<Option<Cover>> {
        let board = seen.board;
        let unit = board.model_named(unit)?;
        let Some(point) = json::parse(target).ok().filter(Value::is_array) else {
            return Ok(board.sight(unit, board.model_named(target)?));
        };
        let at = json::read(&point).ok().filter(|&at| board.scenario.area.nearest(at) == at);
        let off_table = format_args!("{point} is no point of the table");
        let at =
            at.ok_or_else(|| Error::argument("unknown_unit", shorten(&off_table.to_string())))?;
        Ok(board.sight_to_point(unit, at))
    }

    fn reachable(seen: Seen<'_>) -> Vec<Reach> {
        seen.board.routes().into_iter().map(|route| route.reach).collect()
    }
}

impl PreviewModel for Alkemy {
    type Place = Point;
    type Visible = String;

    /// No choice depends on the one secret, which is a card.
    fn may_ask(_: Seen<'_>) -> bool {
        true
    }

    fn is_preparation(action: &Action) -> bool {
        matches!(action, Action::Move { .. } | Action::Engage { .. })
    }

    fn imagine(scenario: &Scenario, state: &mut State, choice: Choice) {
        Play::new(scenario, state, &mut Default::default()).imagine(choice);
    }

    fn routes(seen: Seen<'_>) -> Vec<Route<Reach, Point>> {
        seen.board.routes()
    }

    fn route_of(seen: Seen<'_>, action: &Action) -> Option<Route<Reach, Point>> {
        seen.board.route_of(seen.board.choice_of(action).ok()?)
    }

    fn label(seen: Seen<'_>, action: &Action) -> Option<Phrase> {
        seen.board.label(action)
    }

    fn visible(seen: Seen<'_>, unit: &str) -> Result<Vec<String>> {
        Ok(seen.board.visible(seen.board.model_named(unit)?))
    }
}

impl Preview<'_, Alkemy> {
    /// Where the deciding model can end a move, for each pace that it can move at.
    pub fn reach_area(&self) -> Vec<ReachArea> {
        if self.is_over() { Vec::new() } else { self.seen().board.reach_areas() }
    }
}
