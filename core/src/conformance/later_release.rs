//! Old saves and rules files open whole in a later release, played here by `Later`: Blood Berets with
//! a new field in its state, a corrected ruling, a new mission and more ids.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::alkemy::Alkemy;
use crate::berets::{self, BloodBerets as Old};
use crate::engine::game::{Origin, Source};
use crate::engine::outline::{Section, is_covered};
use crate::engine::patch::Patch;
use crate::engine::text::{Language, Phrase, Text};
use crate::engine::{Fault, Game, LogOf, Next, Result, Rng, Roll, RuleSystem, Rules, Viewer, json};
use crate::{Dice, Outcome};

#[derive(Clone, Copy, Debug)]
struct Later;

type OldState = <Old as RuleSystem>::State;
type OldScenario = <Old as RuleSystem>::Scenario;
type Seen<'a> = <Old as RuleSystem>::Seen<'a>;
type Choice = <Old as RuleSystem>::Choice;

/// The table counts the dice, so the new field is not at its default in any real game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
struct State {
    old: OldState,
    dice_rolled: u32,
}

/// The corrected ruling: under `options.kind_dice`, every die shows a 1.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
struct Data {
    old: <Old as RuleSystem>::Data,
    kind_dice: bool,
}

struct Switched<T> {
    old: T,
    kind_dice: bool,
}

/// Takes a field out of an object, or gives its default.
fn take<T: Default + serde::de::DeserializeOwned>(object: &mut Value, name: &str) -> T {
    let field = object.as_object_mut().and_then(|fields| fields.shift_remove(name));
    field.map(|field| json::read(&field).unwrap()).unwrap_or_default()
}

impl TryFrom<Value> for State {
    type Error = Fault;

    fn try_from(mut state: Value) -> Result<Self, Fault> {
        let dice_rolled = take(&mut state["table"], "dice_rolled");
        Ok(Self { old: json::read(&state)?, dice_rolled })
    }
}

impl From<State> for Value {
    fn from(state: State) -> Self {
        let mut json = json::write(&state.old);
        let table = json["table"].as_object_mut().unwrap();
        table.shift_insert(1, "dice_rolled".to_owned(), state.dice_rolled.into());
        json
    }
}

impl TryFrom<Value> for Data {
    type Error = Fault;

    fn try_from(mut data: Value) -> Result<Self, Fault> {
        let kind_dice = take(&mut data["options"], "kind_dice");
        Ok(Self { old: json::read(&data)?, kind_dice })
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Self {
        let mut json = json::write(&data.old);
        json["options"]["kind_dice"] = data.kind_dice.into();
        json
    }
}

/// Declares the methods that a later release leaves as they are.
macro_rules! unchanged {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {$(
        fn $name($($argument: $type),*) $(-> $result)? {
            Old::$name($($argument),*)
        }
    )+};
}

impl RuleSystem for Later {
    fn ready() -> &'static Value {
        Old::ready()
    }

    fn add_ready(_: &mut Self::Data) {}

    fn ready_for(_: &Value, _: &Value) -> Option<Value> {
        None
    }

    const NAME: &'static str = Old::NAME;
    const TEXT_GROUP: &'static str = Old::TEXT_GROUP;
    const OUTLINE: &'static [Section] = Old::OUTLINE;
    const BUILT_IN: &'static [&'static str] = &[
        // The file ends with its options.
        concat!(include_str!("../../data/berets/forces.toml"), "\nkind_dice = true"),
        include_str!("../../data/berets/tiles.toml"),
        concat!(
            include_str!("../../data/berets/missions.toml"),
            "\n[missions.newer]\nterrain = ['room']\nberets = ['trooper']\nlegion = ['legionnaire']",
            "\ngoal = 'destroy'\nturn_limit = 9",
        ),
    ];

    type Side = berets::Side;
    type Action = berets::Action;
    type Event = berets::Event;
    type View = berets::View;
    type Cover = berets::Cover;
    type Reach = berets::Reach;
    type Data = Data;
    type Compiled = Switched<<Old as RuleSystem>::Compiled>;
    type Scenario = Switched<Arc<OldScenario>>;
    type State = State;
    type Choice = Choice;
    type Seen<'a> = Seen<'a>;

    fn compile(data: Data) -> Result<Self::Compiled, Fault> {
        Ok(Switched { old: Old::compile(data.old)?, kind_dice: data.kind_dice })
    }

    fn mission(rules: &Self::Compiled, id: &str) -> Option<(Arc<Self::Scenario>, State)> {
        Old::mission(&rules.old, id).map(|start| begun(rules.kind_dice, start))
    }

    fn position(
        rules: &Self::Compiled,
        json: &Value,
    ) -> Result<(Arc<Self::Scenario>, State), Fault> {
        Old::position(&rules.old, json).map(|start| begun(rules.kind_dice, start))
    }

    fn restore(scenario: &Self::Scenario, state: &mut State) -> Result<(), String> {
        Old::restore(&scenario.old, &mut state.old)
    }

    fn id_count(scenario: &Self::Scenario) -> u32 {
        Old::id_count(&scenario.old) + 10 * u32::from(scenario.kind_dice)
    }

    fn observation_len(scenario: &Self::Scenario) -> usize {
        Old::observation_len(&scenario.old)
    }

    fn next(state: &State) -> Next<Self::Side> {
        Old::next(&state.old)
    }

    fn turn(state: &State) -> u32 {
        Old::turn(&state.old)
    }

    fn actor(state: &State) -> Option<u8> {
        Old::actor(&state.old)
    }

    fn decide(
        scenario: &Self::Scenario,
        state: &mut State,
        choice: Choice,
        log: &mut LogOf<'_, Self>,
    ) {
        Old::decide(&scenario.old, &mut state.old, choice, log);
    }

    fn roll(scenario: &Self::Scenario, state: &mut State, face: u8, log: &mut LogOf<'_, Self>) {
        state.dice_rolled += 1;
        Old::roll(&scenario.old, &mut state.old, if scenario.kind_dice { 1 } else { face }, log);
    }

    fn seen<'a>(
        scenario: &'a Self::Scenario,
        state: &'a State,
        viewer: Viewer<Self::Side>,
    ) -> Seen<'a> {
        Old::seen(&scenario.old, &state.old, viewer)
    }

    fn sample(seen: Seen<'_>, rng: &mut Rng) -> State {
        State { old: Old::sample(seen, rng), dice_rolled: 0 }
    }

    fn things(scenario: &Self::Scenario) -> Vec<String> {
        Old::things(&scenario.old)
    }

    fn name_of(scenario: &Self::Scenario, id: &str) -> Option<Phrase> {
        Old::name_of(&scenario.old, id)
    }

    unchanged! {
        fn legal(seen: Seen<'_>, out: &mut Vec<Choice>);
        fn legal_with_ids(seen: Seen<'_>, out: &mut Vec<Choice>, ids: &mut Vec<u32>);
        fn check(seen: Seen<'_>, choice: Choice) -> Result<()>;
        fn plan(seen: Seen<'_>, action: &Self::Action) -> Result<Vec<Choice>>;
        fn action(seen: Seen<'_>, choice: Choice) -> Self::Action;
        fn roll_action(face: u8) -> Self::Action;
        fn face_of(action: &Self::Action) -> Option<u8>;
        fn pending_roll(seen: Seen<'_>) -> Option<Roll>;
        fn view(seen: Seen<'_>, next: Next<Self::Side>, language: &Language) -> Self::View;
        fn changes(before: &Self::View, after: &Self::View) -> Patch;
        fn prompt(view: &Self::View) -> Text;
        fn game_over(outcome: Outcome<Self::Side>) -> Self::Event;
        fn is_detail(event: &Self::Event) -> bool;
        fn is_setting_up(seen: Seen<'_>) -> bool;
        fn observe(seen: Seen<'_>, out: &mut [u8]);
        fn sight(seen: Seen<'_>, unit: &str, target: &str) -> Result<Option<Self::Cover>>;
        fn reachable(seen: Seen<'_>) -> Vec<Self::Reach>;
    }
}

fn begun(
    kind_dice: bool,
    (scenario, old): (Arc<OldScenario>, OldState),
) -> (Arc<Switched<Arc<OldScenario>>>, State) {
    (Arc::new(Switched { old: scenario, kind_dice }), State { old, dice_rolled: 0 })
}

fn fixture(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/1");
    std::fs::read_to_string(format!("{folder}/{name}.json")).unwrap()
}

#[test]
fn an_old_save_opens_with_every_event() {
    for name in ["descent", "ambush", "lightning", "canyon", "dreadnought", "position"] {
        let save = fixture(&format!("saves/{name}"));
        let then = Game::<Old>::load(&save).unwrap();
        let now = Game::<Later>::load(&save).unwrap();
        let events = now.events(Viewer::Referee, 0);
        assert_eq!(events, then.events(Viewer::Referee, 0), "{name}");
        assert_eq!(now.history(), then.history(), "{name}");
        assert_eq!(now.rules().data()["options"]["kind_dice"], false);

        // The new field is what it would have been, had the game always had it.
        let rolls = events.iter().filter(|event| matches!(event, berets::Event::Rolled { .. }));
        assert_eq!(now.state.dice_rolled as usize, rolls.count(), "{name}");
        assert_eq!(Game::<Later>::load(&now.save()).unwrap().state, now.state, "{name}");
    }
}

#[test]
fn an_old_save_that_starts_from_a_sample_opens_too() {
    let mut then =
        Game::<Old>::load(&fixture("saves/ambush")).unwrap().sample(berets::Side::Berets, 1);
    for _ in 0..200 {
        let Some(action) = then.legal_actions().pop() else { break };
        then.apply(&action).unwrap();
    }
    let now = Game::<Later>::load(&then.save()).unwrap();
    assert!(now.state.dice_rolled > 0);
    assert_eq!(now.events(Viewer::Referee, 0), then.events(Viewer::Referee, 0));
}

#[test]
fn an_old_save_would_not_replay_under_the_new_ruling() {
    let mut save = json::parse(&fixture("saves/descent")).unwrap();
    save["rules"]["options"]["kind_dice"] = true.into();
    assert_eq!(Game::<Later>::load(&save.to_string()).unwrap_err().code(), "impossible");
}

#[test]
fn an_old_complete_rules_file_keeps_its_rulings_and_gains_no_mission() {
    let built_in = Rules::built_in::<Later>();
    let mut file = json::parse(&fixture("rules/blood_berets")).unwrap();
    let _: (u8, String) = (take(&mut file, "format"), take(&mut file, "system"));
    let has_the_new = |file: &Value| {
        let rules = built_in.filed(file).unwrap();
        [rules.data()["options"]["kind_dice"] == true, rules.missions().any(|id| id == "newer")]
    };
    assert_eq!(has_the_new(&file), [false, false]);

    file["Profiles.Veteran"] = json!({"base": "trooper"});
    assert_eq!(has_the_new(&file), [false, false], "it is still complete once it is added to");
    assert_eq!(has_the_new(&json!({"options.aim_bonus": 4})), [true, true], "this is a change");
}

#[test]
fn the_number_of_ids_is_the_scenarios_own() {
    let first_face = |kind_dice: bool| {
        let rules = Rules::built_in::<Later>().tweak(&json!({"options.kind_dice": kind_dice}));
        let position = json!({"map": [".."], "figures": [{"id": "b4", "at": [0, 0]}]});
        let origin = Origin::<Later>::new(&rules.unwrap(), Source::Position(position)).unwrap();
        Game::begin(origin, 0, Dice::Supplied).legal_ids().next()
    };
    assert_eq!([first_face(false), first_face(true)], [Some(3069), Some(3079)]);
}

#[test]
fn the_built_in_rules_are_complete() {
    assert!(is_covered(Old::OUTLINE, Rules::built_in::<Old>().data()));
    assert!(is_covered(Alkemy::OUTLINE, Rules::built_in::<Alkemy>().data()));
}
