//! SARA as a player of any rule system. She acts only through legal choices (S10).

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clauses::{Deed, Plan, nearest, strongest};
use super::piles::{Piles, roll_section};
use super::{Deck, Field, Foe, Gait, Moment, Order, Soldier};
use crate::agents::Playable;
use crate::agents::playable::Script;
use crate::agents::player::{Decision, Mind};
use crate::engine::{Fault, Rng, json};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Sara<S: Playable> {
    script: S::Script,
    #[serde(skip)]
    deck: Deck,
    piles: Piles,
    /// The turn that the Army deck was shuffled for.
    shuffled: Option<u32>,
    active: Option<Activation<S::Choice>>,
    reason: String,
}

#[derive(Serialize, Deserialize)]
struct Activation<C> {
    turn: u32,
    unit: u16,
    card: u16,
    plan: Plan,
    target: Option<u16>,
    /// How many enemies there were when it last looked.
    foes: usize,
    /// The order under way, if it goes on past its queue: a mission, or the blow of a charge.
    sequel: Option<Order>,
    queue: VecDeque<C>,
    reason: String,
    /// Why it has turned on another enemy than its target, if it has.
    detour: String,
}

impl<S: Playable> Sara<S> {
    pub fn new(deck: Deck) -> Self {
        let (script, piles, reason) = Default::default();
        Self { script, deck, piles, shuffled: None, active: None, reason }
    }

    /// As she was when she gave this `memory`.
    pub fn recall(deck: Deck, memory: &Value) -> Result<Self, Fault> {
        let sara = Self { deck, ..json::read(memory)? };
        let in_hand = sara.active.iter().map(|active| &active.card);
        let last = sara.deck.numbers().max();
        if sara.piles.actions.iter().chain(in_hand).any(|&card| Some(card) > last) {
            return Err(Fault::at("piles", "a card is not in the deck"));
        }
        Ok(sara)
    }

    fn deploy(&mut self, sections: &[Option<S::Choice>], rng: &mut Rng) -> Option<S::Choice> {
        let section = roll_section(sections.len(), |i| sections[i].is_some(), rng)?;
        self.reason = format!("Deployment: rolled section {} of {}", section + 1, sections.len());
        sections[section]
    }

    fn draw(
        &mut self,
        turn: u32,
        ready: &[(u16, String, S::Choice)],
        rng: &mut Rng,
    ) -> Option<S::Choice> {
        self.active = None;
        let find = |unit| ready.iter().find(|(number, ..)| *number == unit);
        // A unit with no card has joined the army since the shuffle, or may act again.
        let spent = !self.piles.army.iter().any(|&unit| find(unit).is_some());
        if self.shuffled.replace(turn) != Some(turn) || spent {
            self.piles.shuffle_army(ready.iter().map(|(number, ..)| *number), rng);
        }
        let (_, name, choice) = find(self.piles.draw_unit(|unit| find(unit).is_some())?)?;
        self.reason = format!("{name}: drawn from the Army deck");
        Some(*choice)
    }

    fn act(&mut self, seen: S::Seen<'_>, turn: u32, unit: u16, rng: &mut Rng) -> Option<S::Choice> {
        let kept = self.active.take().filter(|active| (active.turn, active.unit) == (turn, unit));
        let mut active = kept.unwrap_or_else(|| Activation {
            turn,
            unit,
            card: self.piles.draw_card(&self.deck, rng),
            plan: Plan { forced: None, orders: Vec::new(), done: 0 },
            target: None,
            foes: 0,
            sequel: None,
            queue: VecDeque::new(),
            reason: String::new(),
            detour: String::new(),
        });
        if active.queue.front().is_none_or(|&choice| S::check(seen, choice).is_err()) {
            active.queue = self.next_choices(seen, &mut active, rng).into();
        }
        let choice = active.queue.pop_front().filter(|&choice| S::check(seen, choice).is_ok());
        self.reason.clone_from(&active.reason);
        self.reason.push_str(&active.detour);
        self.active = Some(active);
        choice
    }

    fn next_choices(
        &mut self,
        seen: S::Seen<'_>,
        active: &mut Activation<S::Choice>,
        rng: &mut Rng,
    ) -> Vec<S::Choice> {
        let unit = active.unit;
        let card = self.deck.card(active.card);
        let soldier = self.script.soldier(seen, unit);
        let foes = self.script.foes(seen, unit);
        // An enemy that comes to light puts the unit in a new situation, with the same card.
        let last_fell = foes.is_empty() && active.foes > 0;
        if active.reason.is_empty() || foes.len() > active.foes || last_fell {
            active.plan = Plan::new(soldier, card, &foes);
            active.sequel = None;
            active.target = active.plan.target(card, &foes);
            let name = |figure| self.script.name(seen, figure);
            let target = active.target.map(name);
            active.reason = active.plan.explain(&name(unit), soldier.role, card, target.as_deref());
            active.detour.clear();
        }
        let standing = active.target.filter(|&target| foes.iter().any(|foe| foe.id == target));
        let target = standing.or_else(|| active.plan.target(card, &foes));
        active.foes = foes.len();

        let mut scene = Scene::<S> { script: &mut self.script, seen, unit, soldier, foes: &foes };
        let mut attempt = |order| scene.attempt(order, target, rng);
        let found = (active.sequel.take().and_then(&mut attempt))
            .or_else(|| active.plan.advance(&mut attempt))
            // What the game still allows goes on the last order that is possible.
            .or_else(|| active.plan.orders.iter().rev().find_map(|&order| attempt(order)));
        let Some((deed, choices)) = found else {
            let posted = active.plan.orders.contains(&Order::Mission);
            return self.script.rest(seen, unit, nearest(&foes, |_| !posted));
        };
        match deed {
            Deed::Mission => active.sequel = Some(Order::Mission),
            Deed::Go(_, way) if way.gait == Gait::Charge => active.sequel = Some(Order::Fight),
            _ => {}
        }
        if let Deed::Shoot(foe) | Deed::Fight(foe) | Deed::Go(foe, _) = deed
            && Some(foe) != active.target
        {
            let why = if standing.is_some() { "out of reach" } else { "gone" };
            active.detour = format!("; {why}, so {} instead", self.script.name(seen, foe));
        }
        choices
    }
}

/// The active unit and what lies around it, at one decision.
struct Scene<'a, 's, S: Playable> {
    script: &'a mut S::Script,
    seen: S::Seen<'s>,
    unit: u16,
    soldier: Soldier,
    foes: &'a [Foe],
}

impl<S: Playable> Scene<'_, '_, S> {
    fn attempt(
        &mut self,
        order: Order,
        target: Option<u16>,
        rng: &mut Rng,
    ) -> Option<(Deed, Vec<S::Choice>)> {
        let script = &mut *self.script;
        let seen = self.seen;
        let unit = self.unit;
        let deed = order.deed(self.soldier, target, self.foes)?;
        let choices = match deed {
            Deed::Fight(foe) | Deed::Shoot(foe) => {
                let attacks = script.attacks(seen, unit, foe, deed == Deed::Fight(foe));
                strongest(attacks.into_iter(), |attack| attack.strength)?.choices
            }
            Deed::Go(foe, way) => {
                let place = way.best(script.spots(seen, unit, foe, way.gait))?;
                script.go(seen, unit, place, way.gait)
            }
            Deed::Special(order, foe) => script.special(seen, unit, order, foe),
            Deed::Mission => vec![script.mission(seen, unit, rng)?],
        };
        S::check(seen, *choices.first()?).is_ok().then_some((deed, choices))
    }
}

impl<S: Playable> Mind<S> for Sara<S> {
    fn choose(&mut self, decision: &Decision<'_, S>, rng: &mut Rng) -> S::Choice {
        let seen = decision.seen;
        let own = match self.script.moment(seen, rng) {
            Moment::Deploy(sections) => self.deploy(&sections, rng),
            Moment::Draw { turn, ready } => self.draw(turn, &ready, rng),
            Moment::Act { turn, unit } => self.act(seen, turn, unit, rng),
            Moment::Place(choice) => {
                "A shooter is placed out of contact".clone_into(&mut self.reason);
                Some(choice)
            }
            Moment::Other => None,
        };
        own.unwrap_or_else(|| {
            "No card covers this, so she plays it as the script would".clone_into(&mut self.reason);
            self.script.choose(seen, rng)
        })
    }

    fn memory(&self) -> Value {
        json::write(self)
    }

    fn explain(&self) -> Option<String> {
        Some(self.reason.clone())
    }
}
