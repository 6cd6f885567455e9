//! Blood Berets as the engine sees it.

use std::sync::Arc;

use serde_json::Value;

use super::api::action::Action;
use super::api::event::Event;
use super::api::event_text::TEXT_GROUP;
use super::api::previews::off_board;
use super::api::view::{Phase, View};
use super::board::geometry::{Cell, Tile};
use super::board::terrain::Cover;
use super::data::compile::Compiled;
use super::data::definitions::Data;
use super::data::dialect::READY;
use super::data::outline::OUTLINE;
use super::data::scenario::Scenario;
use super::data::unit_ids::Side;
use super::load::position::Position;
use super::load::validate;
use super::rules::paths::Reach;
use super::rules::play::Play;
use super::state::choice::Choice;
use super::state::game_state::State;
use super::state::seen::Seen;
use crate::engine::Outcome;
use crate::engine::entry::Past;
use crate::engine::outline::Section;
use crate::engine::patch::Patch;
use crate::engine::preview::{Preview, PreviewModel, Route};
use crate::engine::text::{Language, Phrase, Text};
use crate::engine::{Fault, LogOf, Next, Result, Rng, Roll, RuleSystem, Viewer, json};

/// The rule system of *Blood Berets*.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct BloodBerets;

impl RuleSystem for BloodBerets {
    const NAME: &'static str = "blood_berets";
    const BUILT_IN: &'static [&'static str] = &[
        include_str!("../../data/berets/forces.toml"),
        include_str!("../../data/berets/tiles.toml"),
        include_str!("../../data/berets/missions.toml"),
    ];
    const TEXT_GROUP: &'static str = TEXT_GROUP;
    const OUTLINE: &'static [Section] = OUTLINE;

    type Side = Side;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Cover = Cover;
    type Reach = Reach;
    type Data = Data;
    type Compiled = Compiled;
    type Scenario = Scenario;
    type State = State;
    type Choice = Choice;
    type Seen<'a> = Seen<'a>;

    fn ready() -> &'static Value {
        &READY.tree
    }

    fn add_ready(data: &mut Data) {
        data.add_ready();
    }

    fn ready_for(position: &Value, rules: &Value) -> Option<Value> {
        READY.changes_for(position, rules)
    }

    fn compile(data: Data) -> Result<Compiled, Fault> {
        Compiled::new(data)
    }

    fn mission(compiled: &Compiled, id: &str) -> Option<(Arc<Scenario>, State)> {
        compiled.missions.get(id).map(|scenario| (scenario.clone(), scenario.start()))
    }

    fn position(compiled: &Compiled, json: &Value) -> Result<(Arc<Scenario>, State), Fault> {
        let skirmish = json::read::<Position>(json)?.set_up(compiled)?;
        Ok((skirmish.scenario.into(), *skirmish.state))
    }

    fn restore(scenario: &Scenario, state: &mut State) -> Result<(), String> {
        validate::restore(scenario, state)
    }

    #[inline]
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
        state.table.activation().map(|active| active.unit.index() as u8)
    }

    #[inline]
    fn decide(scenario: &Scenario, state: &mut State, choice: Choice, log: &mut LogOf<'_, Self>) {
        Play::new(scenario, state, log).decide(choice);
    }

    #[inline]
    fn roll(scenario: &Scenario, state: &mut State, face: u8, log: &mut LogOf<'_, Self>) {
        Play::new(scenario, state, log).roll(face);
    }

    #[inline]
    fn seen<'a>(scenario: &'a Scenario, state: &'a State, viewer: Viewer<Side>) -> Seen<'a> {
        let chart = viewer.knows(Side::Legion).then_some(&state.chart);
        Seen { scenario, table: &state.table, chart, viewer }
    }

    fn legal(seen: Seen<'_>, out: &mut Vec<Choice>) {
        seen.each_choice(&mut |choice| out.push(choice));
    }

    fn check(seen: Seen<'_>, choice: Choice) -> Result<()> {
        seen.check(choice)
    }

    fn plan(seen: Seen<'_>, action: &Action) -> Result<Vec<Choice>> {
        seen.plan(action)
    }

    fn action(seen: Seen<'_>, choice: Choice) -> Action {
        seen.action(choice)
    }

    #[inline]
    fn legal_with_ids(seen: Seen<'_>, out: &mut Vec<Choice>, ids: &mut Vec<u32>) {
        let listed = out.len();
        Self::legal(seen, out);
        let mut last = 0;
        ids.extend(out[listed..].iter().map(|&choice| {
            last = seen.id_after(choice, last);
            last as u32
        }));
    }

    fn roll_action(face: u8) -> Action {
        Action::Roll { face }
    }

    fn face_of(action: &Action) -> Option<u8> {
        if let &Action::Roll { face } = action { Some(face) } else { None }
    }

    fn pending_roll(seen: Seen<'_>) -> Option<Roll> {
        seen.pending_roll()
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
        scenario.roster.iter().map(|unit| unit.to_string()).collect()
    }

    fn name_of(scenario: &Scenario, id: &str) -> Option<Phrase> {
        Some(scenario.label(id.parse().ok()?))
    }

    fn is_setting_up(seen: Seen<'_>) -> bool {
        seen.table.turn == 0 || seen.phase() == Phase::Setup
    }

    fn observe(seen: Seen<'_>, out: &mut [u8]) {
        seen.observe(out);
    }

    fn sample(seen: Seen<'_>, rng: &mut Rng) -> State {
        seen.sample(rng)
    }

    fn sample_after(seen: Seen<'_>, past: Past<'_, State, Choice>, rng: &mut Rng) -> State {
        seen.sample_after(past, rng)
    }

    fn sight(seen: Seen<'_>, unit: &str, target: &str) -> Result<Option<Cover>> {
        let cell_of = |id: &str| match json::parse(id).ok().filter(Value::is_array) {
            Some(cell) => {
                let cell = json::read(&cell).ok().filter(|&cell| seen.table.grid.holds(cell));
                cell.ok_or_else(|| off_board(id))
            }
            None => Ok(seen.table.at(seen.figure_named(id)?)),
        };
        Ok(seen.sightlines().look(cell_of(unit)?, cell_of(target)?))
    }

    fn reachable(seen: Seen<'_>) -> Vec<Reach> {
        seen.reachable()
    }
}

impl PreviewModel for BloodBerets {
    type Place = Cell;
    type Visible = Cell;

    fn may_ask(seen: Seen<'_>) -> bool {
        seen.may_ask()
    }

    fn is_preparation(action: &Action) -> bool {
        action.is_preparation()
    }

    fn imagine(scenario: &Scenario, state: &mut State, choice: Choice) {
        Play::new(scenario, state, &mut Default::default()).imagine(choice);
    }

    fn routes(seen: Seen<'_>) -> Vec<Route<Reach, Cell>> {
        seen.routes(None)
    }

    fn route_of(seen: Seen<'_>, action: &Action) -> Option<Route<Reach, Cell>> {
        let &Action::Move { to: to @ Some(_), .. } = action else { return None };
        seen.routes(to).pop()
    }

    fn visible(seen: Seen<'_>, unit: &str) -> Result<Vec<Cell>> {
        Ok(seen.visible(seen.figure_named(unit)?))
    }

    fn label(seen: Seen<'_>, action: &Action) -> Option<Phrase> {
        seen.label(action)
    }

    fn zone_of(seen: Seen<'_>, choice: Choice) -> Vec<Cell> {
        seen.zone_of(choice)
    }
}

impl Preview<'_, BloodBerets> {
    /// The cells of each zone of a tile, as its doors now stand; none if the viewer does not know it.
    pub fn zones(&self, tile: Tile) -> Vec<Vec<Cell>> {
        self.seen().zone_cells(tile)
    }
}
