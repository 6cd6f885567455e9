//! SARA at a real table: she deals the cards, and a person measures and moves the figures.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clauses::{Deed, Plan, Way};
use super::deck::MAX_ORDERS;
use super::piles::{Piles, roll_section};
use super::situation::check_army;
use super::{Deck, Foe, Forced, Gait, Order, Role, Situation, Target, Unit};
use crate::engine::dice::derive_seed;
use crate::engine::error::unknown;
use crate::engine::number::wide;
use crate::engine::{Error, Fault, Result, Rng, json};

/// The version of the save format.
const FORMAT: u64 = 1;
const KIND: &str = "sara_assistant";

/// SARA's decks and dice, for a game of any rules on a real table.
///
/// ```
/// use bloodberets_core::sara::{Assistant, Deck, Enemy, Situation, Unit};
///
/// let archers = Unit::new("Archers", 4.0).armed("bow", 24.0, 1.5);
/// let mut sara = Assistant::new(vec![archers], Deck::default(), 7)?;
/// while sara.activate().is_some() {
///     let orders = sara.orders(&Situation::new([Enemy::at("Knights", 3.5)]))?;
///     assert_eq!(orders.text, "Archers, shooter: Too close, so Flee, then Shoot Knights");
/// }
/// # Ok::<(), bloodberets_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assistant {
    deck: Deck,
    state: State,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    army: Vec<Unit>,
    /// The places in `army` of the units that are out of the game.
    removed: Vec<u16>,
    #[serde(with = "wide")]
    seed: u64,
    /// How many streams of the seed have been used.
    streams: u32,
    turn: u32,
    piles: Piles,
    active: Option<Activation>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Activation {
    unit: u16,
    card: u16,
    /// None until the situation has been described.
    plan: Option<Plan>,
    target: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    kind: String,
    format: u64,
    deck: Value,
    state: State,
}

/// The two cards of an activation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Draw {
    /// The name of the unit.
    pub unit: String,
    /// Its role.
    pub role: Role,
    /// The name of the Action card.
    pub card: String,
    /// Whom the card is aimed at.
    pub target: Target,
    /// The card's orders for that role, unless an action is forced.
    pub orders: Vec<Order>,
}

/// What the active unit is to do, in the situation that it starts in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Orders {
    /// What takes the place of the card, if anything does.
    pub forced: Option<Forced>,
    /// In sequence.
    pub orders: Vec<Order>,
    /// The name of the target.
    pub target: Option<String>,
    /// All of that as a sentence.
    pub text: String,
}

/// One thing to do on the table now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Instruction {
    /// Never `ShootOrMove`, which has become one or the other.
    pub order: Order,
    /// The name of the enemy that it concerns.
    pub target: Option<String>,
    /// The name of the weapon to use.
    pub weapon: Option<String>,
    /// All of that as a sentence, with the rules that a move must respect.
    pub text: String,
}

impl Assistant {
    /// An assistant for this army, at the start of turn 1.
    pub fn new(army: Vec<Unit>, deck: Deck, seed: u64) -> Result<Self> {
        check_army(&army).map_err(Fault::into_argument)?;
        let (removed, piles) = Default::default();
        let state = State { army, removed, seed, streams: 0, turn: 0, piles, active: None };
        let mut assistant = Self { deck, state };
        assistant.new_turn();
        Ok(assistant)
    }

    /// The turn, from 1.
    pub fn turn(&self) -> u32 {
        self.state.turn
    }

    /// The name and role of each unit that is still in the game.
    pub fn roles(&self) -> Vec<(&str, Role)> {
        let units = self.living().map(|unit| self.unit(unit));
        units.map(|unit| (unit.name.as_str(), unit.played_role())).collect()
    }

    /// Draws each unit and rolls its section, from 1. There are 6, 8, 10 or 12 sections, each with
    /// `room` for that many units if it is given.
    pub fn deploy(&mut self, sections: usize, room: Option<usize>) -> Result<Vec<(String, usize)>> {
        let units = self.living().count();
        let room = room.unwrap_or(usize::MAX);
        if ![6, 8, 10, 12].contains(&sections) {
            let cause = format_args!("a zone has 6, 8, 10 or 12 sections, not {sections}");
            return Err(Error::argument("out_of_range", cause));
        } else if sections.saturating_mul(room) < units {
            let cause = format_args!("{units} units do not fit in {sections} sections of {room}");
            return Err(Error::argument("out_of_range", cause));
        }
        let mut rng = self.stream();
        let mut piles = Piles::default();
        let mut filled = vec![0; sections];
        piles.shuffle_army(self.living(), &mut rng);
        let place = || {
            let unit = piles.draw_unit(|_| true)?;
            let section = roll_section(sections, |section| filled[section] < room, &mut rng)?;
            filled[section] += 1;
            Some((self.unit(unit).name.clone(), section + 1))
        };
        Ok(std::iter::from_fn(place).collect())
    }

    /// Starts the next turn, with the Army deck shuffled.
    pub fn new_turn(&mut self) {
        let mut rng = self.stream();
        let living = self.living().collect::<Vec<_>>();
        self.state.piles.shuffle_army(living.into_iter(), &mut rng);
        self.state.turn = self.state.turn.saturating_add(1);
        self.state.active = None;
    }

    /// Draws a unit and then an Action card. None once every unit has acted this turn.
    pub fn activate(&mut self) -> Option<Draw> {
        self.state.active = None;
        let unit = self.state.piles.draw_unit(|_| true)?;
        let mut rng = self.stream();
        let card = self.state.piles.draw_card(&self.deck, &mut rng);
        self.state.active = Some(Activation { unit, card, plan: None, target: None });
        self.active()
    }

    /// The cards of the activation under way.
    pub fn active(&self) -> Option<Draw> {
        let active = self.state.active.as_ref()?;
        let unit = self.unit(active.unit);
        let card = self.deck.card(active.card);
        let role = unit.played_role();
        let target = card.target;
        let unit = unit.name.clone();
        let orders = card.orders(role);
        Some(Draw { unit, role, card: card.name.clone(), target, orders })
    }

    /// The forced action, or else the card's orders, for the active unit as it starts. Asking again
    /// starts the activation over, with the same card.
    pub fn orders(&mut self, situation: &Situation) -> Result<Orders> {
        let active = self.state.active.as_mut().ok_or_else(nobody_active)?;
        let unit = &self.state.army[usize::from(active.unit)];
        let card = self.deck.card(active.card);
        let (soldier, foes) = situation.facts(unit).map_err(Fault::into_argument)?;
        let plan = Plan::new(soldier, card, &foes);
        let target = plan.target(card, &foes).map(|foe| name_of(situation, foe));
        let text = plan.explain(&unit.name, soldier.role, card, target.as_deref());
        let forced = plan.forced;
        let orders = plan.orders.clone();
        active.plan = Some(plan);
        active.target = target.clone();
        Ok(Orders { forced, orders, target, text })
    }

    /// The next of the active unit's orders that is possible as things lie now. None when it has
    /// no more.
    pub fn step(&mut self, situation: &Situation) -> Result<Option<Instruction>> {
        if self.state.active.as_ref().is_none_or(|active| active.plan.is_none()) {
            self.orders(situation)?;
        }
        let Some(Activation { unit, card, plan: Some(plan), target }) = &mut self.state.active
        else {
            return Err(nobody_active());
        };
        let unit = &self.state.army[usize::from(*unit)];
        let (soldier, foes) = situation.facts(unit).map_err(Fault::into_argument)?;
        let kept = situation.enemies.iter().position(|enemy| Some(&enemy.name) == target.as_ref());
        let foe = kept.map(|foe| foe as u16).or_else(|| plan.target(self.deck.card(*card), &foes));
        let deed = plan.advance(|order| order.deed(soldier, foe, &foes));
        Ok(deed.map(|deed| instruct(deed, unit, situation, &foes)))
    }

    /// Takes a destroyed unit out of the Army deck for good.
    pub fn remove(&mut self, name: &str) -> Result<()> {
        let unit = self.living().find(|&unit| self.unit(unit).name == name).ok_or_else(|| {
            let names = self.living().map(|unit| self.unit(unit).name.as_str());
            Error::argument("unknown_unit", unknown("unit", name, names))
        })?;
        self.state.removed.push(unit);
        self.state.piles.army.retain(|&other| other != unit);
        self.state.active.take_if(|active| active.unit == unit);
        Ok(())
    }

    /// All of its state as JSON text, the deck included.
    pub fn save(&self) -> String {
        let deck = self.deck.to_value();
        let state = self.state.clone();
        json::write(&Save { kind: KIND.to_owned(), format: FORMAT, deck, state }).to_string()
    }

    /// The assistant that [`save`](Self::save) wrote. It goes on as that one would have.
    pub fn load(text: &str) -> Result<Self> {
        let damaged = |code, cause: &dyn std::fmt::Display| {
            Error::save(code, format_args!("this is no whole save of an assistant: {cause}"))
        };
        let save = json::parse(text).map_err(|fault| damaged(fault.code, &fault))?;
        match (save["kind"].as_str(), json::read::<u64>(&save["format"])) {
            (Some(KIND), Ok(FORMAT)) => {}
            (Some(KIND), Ok(newer @ 1..)) => {
                let cause =
                    format_args!("format {newer} is newer than this version reads; upgrade");
                return Err(Error::save("newer_format", cause));
            }
            _ => return Err(damaged("malformed", &"it does not say its kind and format")),
        }
        let Save { deck, state, .. } = json::read(&save).map_err(|f| damaged("malformed", &f))?;
        let deck = Deck::from_value(&deck).map_err(|error| damaged("malformed", &error))?;
        check_army(&state.army).map_err(|fault| damaged("malformed", &fault))?;
        let assistant = Self { deck, state };
        match assistant.flaw() {
            Some(flaw) => Err(damaged("malformed", &flaw)),
            None => Ok(assistant),
        }
    }

    fn flaw(&self) -> Option<&'static str> {
        let State { army, removed, piles, active, .. } = &self.state;
        let units = removed.iter().chain(&piles.army).chain(active.as_ref().map(|a| &a.unit));
        let cards = piles.actions.iter().chain(active.as_ref().map(|active| &active.card));
        let plan = active.as_ref().and_then(|active| active.plan.as_ref());
        if !are_among(units, 0..army.len() as u16) {
            Some("its Army deck does not fit its army")
        } else if !are_among(cards, self.deck.numbers()) {
            Some("its Action cards are not those of its deck")
        } else if plan.is_some_and(|p| p.done > p.orders.len() || p.orders.len() > MAX_ORDERS + 1) {
            Some("its active unit's orders are impossible")
        } else {
            None
        }
    }

    fn unit(&self, unit: u16) -> &Unit {
        &self.state.army[usize::from(unit)]
    }

    fn living(&self) -> impl Iterator<Item = u16> {
        (0..self.state.army.len() as u16).filter(|unit| !self.state.removed.contains(unit))
    }

    /// Each use of chance has a stream of its own, so that a save need only count them.
    fn stream(&mut self) -> Rng {
        self.state.streams = self.state.streams.wrapping_add(1);
        Rng::new(derive_seed(self.state.seed, self.state.streams.into()))
    }
}

/// Whether each of `cards` can be matched with one of its own in `whole`.
fn are_among<'a>(
    mut cards: impl Iterator<Item = &'a u16>,
    whole: impl Iterator<Item = u16>,
) -> bool {
    let mut left: Vec<u16> = whole.collect();
    cards.all(|card| left.iter().position(|c| c == card).map(|at| left.swap_remove(at)).is_some())
}

fn nobody_active() -> Error {
    Error::illegal("not_now", "no unit is active: activate one first")
}

fn name_of(situation: &Situation, foe: u16) -> String {
    situation.enemies[usize::from(foe)].name.clone()
}

fn instruct(deed: Deed, unit: &Unit, situation: &Situation, foes: &[Foe]) -> Instruction {
    let shot = |foe: u16| unit.weapon(Some(foes[usize::from(foe)].distance));
    let (order, verb, foe, weapon) = match deed {
        Deed::Fight(foe) => (Order::Fight, "Fight", Some(foe), unit.weapon(None)),
        Deed::Shoot(foe) => (Order::Shoot, "Shoot", Some(foe), shot(foe)),
        Deed::Go(foe, way) => match way.gait {
            Gait::Advance => (Order::Move, "Move toward", Some(foe), None),
            Gait::Retreat => (Order::Flee, "Back straight away from", Some(foe), None),
            Gait::Charge => (Order::Charge, "Charge", Some(foe), unit.weapon(None)),
        },
        Deed::Special(Order::Aim, foe) => {
            (Order::Aim, "If the rules allow, aim at", Some(foe), None)
        }
        Deed::Special(Order::Guard, _) => {
            (Order::Guard, "If the rules allow, stand guard", None, None)
        }
        Deed::Special(order, foe) => (order, "If it has a power, use it on", Some(foe), None),
        Deed::Mission if situation.on_objective => {
            (Order::Mission, "Hold the objective", None, None)
        }
        Deed::Mission => (Order::Mission, "Work toward the mission's objective", None, None),
    };
    let target = foe.map(|foe| name_of(situation, foe));
    let weapon = weapon.map(|w| w.name.clone());
    let mut text = verb.to_owned();
    text.extend(target.iter().map(|target| format!(" {target}")));
    text.extend(weapon.iter().map(|weapon| format!(" with {weapon}")));
    if let Deed::Go(_, Way { gait, keeps_objective, stands_off }) = deed {
        let limits = [
            (gait == Gait::Advance, " by the shortest way"),
            (gait == Gait::Advance && stands_off, ", out of contact, and stop once in range"),
            (keeps_objective, ", as far as it can without leaving the objective"),
        ];
        text.extend(limits.into_iter().filter_map(|(applies, words)| applies.then_some(words)));
    }
    Instruction { order, target, weapon, text }
}
