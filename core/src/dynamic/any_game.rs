//! Games whose rule system is chosen at run time, and that speak JSON.

use std::fmt::Display;

use serde_json::Value;

use super::registry::{EitherGame, with_game, with_system};
use crate::agents::Agent;
use crate::engine::Fault;
use crate::engine::enumeration;
use crate::engine::odds::Odds;
use crate::engine::text::Language;
use crate::engine::{
    Error, Game, Log, Next, Outcome, Result, Roll, RuleSystem, Rules, Side, Viewer, json, save,
};

/// A [`Game`] of any rule system. Sides and viewers go by name; actions, events and views are JSON.
///
/// Each method is that of [`Game`] with the same name. An agent plays it through
/// [`Agent::choose_any`] and [`Agent::play_any`].
#[derive(Clone, Debug)]
pub struct AnyGame(pub(crate) EitherGame);

pub(crate) fn read_action<A: serde::de::DeserializeOwned>(action: &Value) -> Result<A> {
    if !action["type"].is_string() {
        return Err(Error::illegal("malformed", r#"an action is an object with a "type""#));
    }
    json::read(action).map_err(|fault| {
        let field =
            faulty_field::<A>(action, &fault).map_or(String::new(), |name| format!("{name}: "));
        Error::illegal("malformed", format_args!("not an action: {field}{fault}"))
    })
}

/// serde sets an action's fields aside until it has the type, and then forgets their names. So they
/// are read again, one more each time, until the fault comes back.
fn faulty_field<'a, A: serde::de::DeserializeOwned>(
    action: &'a Value,
    fault: &Fault,
) -> Option<&'a str> {
    const MOST_FIELDS: usize = 8;
    let mut part = serde_json::json!({"type": action["type"]});
    let is_there =
        |part: &Value| json::read::<A>(part).is_err_and(|it| it.message == fault.message);
    if fault.code != "bad_value" || is_there(&part) {
        return None;
    }
    action.as_object()?.iter().take(MOST_FIELDS).find_map(|(name, value)| {
        part[name] = value.clone();
        is_there(&part).then_some(&**name)
    })
}

fn side_names<S: RuleSystem>(_: &Game<S>) -> [&'static str; 2] {
    S::Side::BOTH.map(Side::name)
}

impl AnyGame {
    pub(crate) fn of(game: impl Into<EitherGame>) -> Self {
        Self(game.into())
    }

    /// The game that [`save`](Self::save) wrote.
    pub fn load(text: &str) -> Result<Self> {
        let (system, save) = save::open(text)?;
        let rules = Rules::new(&system).map_err(|error| Error::save("malformed", error))?;
        with_system!(rules, S => Game::<S>::from_save(save).map(Self::of))
    }

    /// The whole game as JSON text.
    pub fn save(&self) -> String {
        with_game!(&self.0, game => game.save())
    }

    /// A whole game made from what `viewer` knows, as JSON text.
    pub fn save_for(&self, viewer: &str) -> Result<String> {
        with_game!(&self.0, game => Ok(game.save_for(Viewer::named(viewer)?)))
    }

    /// Sixteen hex digits that stand for the whole state.
    pub fn checksum(&self) -> String {
        with_game!(&self.0, game => game.checksum())
    }

    /// The rules that it is played under.
    pub fn rules(&self) -> &Rules {
        with_game!(&self.0, game => game.rules())
    }

    /// The id of its mission; none for a position.
    pub fn mission(&self) -> Option<&str> {
        with_game!(&self.0, game => game.mission())
    }

    /// Its seed.
    pub fn seed(&self) -> u64 {
        with_game!(&self.0, game => game.seed())
    }

    /// How many decisions the sides have made.
    pub fn decisions(&self) -> u64 {
        with_game!(&self.0, game => game.decisions())
    }

    /// The names of its two sides.
    pub fn sides(&self) -> [&'static str; 2] {
        with_game!(&self.0, game => side_names(game))
    }

    /// A side's name, `dice` if a supplied roll is due, or none at the end.
    pub fn to_act(&self) -> Option<&'static str> {
        with_game!(&self.0, game => game.to_act().name())
    }

    /// How it ended, once it has.
    pub fn outcome(&self) -> Option<Outcome<&'static str>> {
        with_game!(&self.0, game => game.outcome().map(|Outcome { winner, reason }| {
            Outcome { winner: winner.map(Side::name), reason }
        }))
    }

    /// The die that a game with supplied dice waits for.
    pub fn pending_roll(&self) -> Option<Roll> {
        with_game!(&self.0, game => game.pending_roll())
    }

    /// A list of everything that may be done now.
    pub fn legal_actions(&self) -> Value {
        with_game!(&self.0, game => json::write(&game.legal_actions()))
    }

    /// The ids of [`legal_actions`](Self::legal_actions), in the same order.
    #[inline]
    pub fn legal_ids(&self) -> impl Iterator<Item = u32> {
        with_game!(&self.0, game => game.all_ids())
    }

    /// Every id of a side's decision is under this.
    pub fn id_count(&self) -> u32 {
        with_game!(&self.0, game => game.id_count())
    }

    /// Takes an action, and returns a list of the events that the acting side sees.
    pub fn apply(&mut self, action: &Value) -> Result<Value> {
        self.apply_in(action, Language::english())
    }

    /// The same, with the events or the refusal in a language.
    pub(super) fn apply_in(&mut self, action: &Value, language: &Language) -> Result<Value> {
        with_game!(&mut self.0, game => {
            let events = game.apply_narrated(&read_action(action)?, language);
            Ok(json::write(&events.map_err(|error| error.worded(language))?))
        })
    }

    /// Takes the action that has this id.
    pub fn apply_id(&mut self, id: u32) -> Result<()> {
        with_game!(&mut self.0, game => game.apply_id(id))
    }

    /// All that `viewer` may know.
    pub fn view(&self, viewer: &str) -> Result<Value> {
        with_game!(&self.0, game => Ok(json::write(&game.view(Viewer::named(viewer)?))))
    }

    /// That view as a board of text.
    pub fn board(&self, viewer: &str) -> Result<String> {
        with_game!(&self.0, game => Ok(game.view(Viewer::named(viewer)?).to_string()))
    }

    /// That view as bytes of a fixed layout.
    pub fn observe(&self, viewer: &str) -> Result<Vec<u8>> {
        with_game!(&self.0, game => Ok(game.observe(Viewer::named(viewer)?)))
    }

    /// A list of all that `viewer` has seen happen, but for the first `since` events.
    pub fn events(&self, viewer: &str, since: usize) -> Result<Value> {
        with_game!(&self.0, game => {
         Ok(json::write(&game.narrated(Viewer::named(viewer)?, since, Language::english())))
        })
    }

    /// The cover of `target` as `unit` sees it; null without sight.
    pub fn sight(&self, unit: impl Display, target: impl Display) -> Result<Value> {
        with_game!(&self.0, game => Ok(json::write(&game.sight(unit, target)?)))
    }

    /// A list of where the active figure can go.
    pub fn reachable(&self) -> Value {
        with_game!(&self.0, game => json::write(&game.preview(game.to_act().viewer()).reachable()))
    }

    /// The exact odds of a legal action.
    pub fn odds(&self, action: &Value) -> Result<Odds> {
        with_game!(&self.0, game => game.odds(&read_action(action)?))
    }

    /// Takes back the last action of the side to act.
    pub fn undo(&mut self) -> Result<()> {
        with_game!(&mut self.0, game => game.undo())
    }

    /// Whether [`undo`](Self::undo) would work.
    pub fn can_undo(&self) -> bool {
        with_game!(&self.0, game => game.can_undo())
    }

    /// Ends the game, which the other side wins.
    pub fn resign(&mut self, side: &str) -> Result<()> {
        with_game!(&mut self.0, game => game.resign(Side::named(side)?))
    }

    /// Draws one side's set-up, until the other must decide or set-up is over.
    pub fn quick_setup(&mut self, side: &str) -> Result<()> {
        with_game!(&mut self.0, game => game.quick_setup(Side::named(side)?))
    }

    /// A whole game that fits all that `viewer` knows.
    pub fn sample(&self, viewer: &str, seed: u64) -> Result<Self> {
        with_game!(&self.0, game => Ok(Self::of(game.sample(Viewer::named(viewer)?, seed))))
    }

    /// A list of every action so far.
    pub fn history(&self) -> Value {
        with_game!(&self.0, game => json::write(&game.history()))
    }

    /// A copy of the game as it stood after the first `actions` of its history.
    pub fn rewind(&self, actions: usize) -> Result<Self> {
        with_game!(&self.0, game => game.rewind(actions).map(Self::of))
    }
}

impl Agent {
    /// As [`choose`](Self::choose), for a game of any rule system.
    pub fn choose_any(&mut self, game: &AnyGame) -> Result<Value> {
        with_game!(&game.0, game => Ok(json::write(&self.choose(game)?)))
    }

    /// As [`think`](Self::think), for a game of any rule system. It gives null until it is done.
    pub fn think_any(&mut self, game: &AnyGame, simulations: u32) -> Result<Value> {
        with_game!(&game.0, game => Ok(json::write(&self.think(game, simulations)?)))
    }

    /// Plays the side to act, until someone else must act or it has made `most` decisions.
    pub fn play_any(&mut self, game: &mut AnyGame, most: usize) -> Result<()> {
        with_game!(&mut game.0, game => {
            let side = game.decision()?.side();
            for _ in 0..most {
                if game.to_act() != Next::Side(side) {
                    break;
                }
                game.ask(side, self, &mut Log::default())?;
            }
            Ok(())
        })
    }
}

impl Rules {
    /// The names of the system's two sides.
    pub fn sides(&self) -> [&'static str; 2] {
        with_system!(self, S => <S as RuleSystem>::Side::BOTH.map(Side::name))
    }

    /// The exact odds of a question: an object with the profiles of an `attacker` and a `defender`,
    /// and whatever else the rule system asks, such as `weapon`, `distance`, `cover` and `aimed`.
    pub fn odds(&self, question: &Value) -> Result<Odds> {
        with_system!(self, S => enumeration::odds_of_question::<S>(self.compiled::<S>()?, question))
    }
}
