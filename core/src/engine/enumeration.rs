//! Works out exact odds, by running the rules over every face of every die.

use super::bits::bits;
use super::chance::{Chance, in_lowest_terms, product, sum};
use super::odds::{Odds, OddsModel, StagedQuestion};
use super::system::seen_by_actor;
use super::{Error, Log, LogOf, Next, Result, Rng, Roll, Viewer};
use num_bigint::BigUint;
use num_rational::Ratio;
use num_traits::One;
use rustc_hash::FxHashMap;
use serde_json::Value;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The most distinct states that one question may pass through.
const MAX_STATES: usize = 50_000;
/// The most dice in a row, which keeps the recursion within a small thread's stack.
const MAX_DICE: usize = 120;
/// The first so many states are compared, and not hashed.
const UNHASHED: usize = 4;

/// A state in the middle of an action, with how much of the plan is done.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Node<T> {
    done: usize,
    succeeded: bool,
    /// Boxed, so that it is copied only for a face to change it.
    state: Box<T>,
}

/// Where some of the probability ends up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    End {
        wounds: u32,
        succeeded: bool,
        /// Who else has died, a bit each. It is 0 in a result, which is about one figure.
        dead: u64,
    },
    /// At another die. In a result, one still being worked out: a tie has led back to it.
    Die(usize),
}

type Mix = Vec<(Fate, Ratio<BigUint>)>;

struct Enumeration<'a, S: OddsModel> {
    scenario: &'a S::Scenario,
    plan: &'a [S::Choice],
    victim: Option<u8>,
    /// The victim's wounds, and the turn, at the start.
    start: (u32, u32),
    ids: FxHashMap<Rc<Node<S::State>>, usize>,
    dice: Vec<Die<S::State>>,
    rolls: Vec<Roll>,
    /// The first state, if it is wanted who else is at risk.
    first: Option<&'a S::State>,
    at_risk: u64,
    /// Whether a die or a secret was passed over, which may matter to another figure.
    is_partial: bool,
    /// The figure whose death is being counted in place of the victim's wounds.
    counted: Option<u8>,
    /// The memory of a state that was not kept.
    spare: Option<Box<S::State>>,
}

struct Die<T> {
    node: Rc<Node<T>>,
    /// How many faces lead to each fate. It is empty until the die is thrown.
    faces: Vec<(Fate, u32)>,
    visited: bool,
    result: Option<Rc<Mix>>,
}

impl<S: OddsModel> Enumeration<'_, S> {
    /// Follows the plan up to the next die, and returns the end if there is none.
    fn run_on(&mut self, node: &mut Node<S::State>, mut log: LogOf<'_, S>) -> Option<Fate> {
        loop {
            node.succeeded |= log.succeeded();
            // What lies behind a secret would be a guess, and the next turn is another question.
            let is_guess = self.victim.is_none() && log.secret_shown();
            self.is_partial |= is_guess;
            let over = is_guess || S::turn(&node.state) != self.start.1;
            let next = S::next(&node.state);
            if matches!(next, Next::Roll(_)) && !over {
                return None;
            }
            let legal =
                |choice| S::check(seen_by_actor::<S>(self.scenario, &node.state), choice).is_ok();
            let planned = self.plan.get(node.done).copied();
            let presumed = || S::presumed(self.scenario, &node.state);
            let choice = match planned {
                _ if over || next.side().is_none() => None,
                Some(choice) if legal(choice) => {
                    node.done += 1;
                    Some(choice)
                }
                _ => presumed().filter(|&choice| legal(choice)),
            };
            let Some(choice) = choice else {
                let left = self.victim.map_or(0, |victim| S::wounds_left(&node.state, victim));
                let wounds = self.start.0.saturating_sub(left);
                return Some(Fate::End { wounds, succeeded: node.succeeded, dead: 0 });
            };
            S::decide(self.scenario, &mut node.state, choice, &mut log);
        }
    }

    fn copy_of(&mut self, node: &Node<S::State>) -> Node<S::State> {
        let Some(mut state) = self.spare.take() else { return node.clone() };
        *state = *node.state;
        Node { state, ..*node }
    }

    /// Where a node leads, once the plan has been followed as far as it goes.
    fn fate_of(&mut self, mut node: Node<S::State>, log: LogOf<'_, S>) -> Fate {
        let mut end = self.run_on(&mut node, log);
        if let Some(first) = self.first {
            let at_risk = S::at_risk(first, &node.state);
            self.at_risk |= at_risk;
            if let Some(Fate::End { dead, .. }) = &mut end {
                let fallen = bits(at_risk).filter(|&it| S::wounds_left(&node.state, it) == 0);
                *dead = fallen.fold(0, |set, figure| set | 1 << figure);
            }
        }
        let Some(fate) = end.or_else(|| self.likely_die(&node)) else {
            return self.die_at(node);
        };
        self.spare = Some(node.state);
        fate
    }

    fn likely_die(&self, node: &Node<S::State>) -> Option<Fate> {
        // A state is slow to hash, and most questions have few: the first ones are only compared,
        // and so is the last, since neighbouring faces mostly lead to the same.
        let count = self.dice.len();
        let mut likely = (count.saturating_sub(1)..count).chain(0..count.min(UNHASHED));
        let is_same = |known: &Node<_>| S::wait_alike(&known.state, &node.state) && known == node;
        likely.find(|&id| is_same(&self.dice[id].node)).map(Fate::Die)
    }

    fn die_at(&mut self, node: Node<S::State>) -> Fate {
        let count = self.dice.len();
        let node = Rc::new(node);
        let id =
            if count < UNHASHED { count } else { *self.ids.entry(node.clone()).or_insert(count) };
        if id == count {
            self.dice.push(Die { node, faces: Vec::new(), visited: false, result: None });
        }
        Fate::Die(id)
    }

    /// How many faces of a die lead to each fate.
    fn throw(&mut self, id: usize) -> Vec<(Fate, u32)> {
        let node = self.dice[id].node.clone();
        let seen = S::seen(self.scenario, &node.state, Viewer::Spectator);
        let roll = S::pending_roll(seen);
        let sides = roll.as_ref().map_or(0, |roll| roll.sides);
        let need = roll.as_ref().and_then(|roll| roll.need);
        self.rolls.extend(roll.filter(|roll| !self.rolls.contains(roll)));
        let is_idle = self
            .victim
            .is_some_and(|victim| S::is_beside_the_point(self.scenario, &node.state, victim));
        self.is_partial |= is_idle;
        let mut faces: Vec<(Fate, u32)> = Vec::with_capacity(sides.into());
        let mut face = 1;
        while face <= sides {
            let last = if is_idle { sides } else { S::last_face_like(seen, face, need) };
            let alike = u32::from(last - face) + 1;
            let mut next = self.copy_of(&node);
            let mut log = Log::default();
            S::roll(self.scenario, &mut next.state, face, &mut log);
            let fate = self.fate_of(next, log);
            match faces.iter_mut().find(|(known, _)| *known == fate) {
                Some((_, count)) => *count += alike,
                None => faces.push((fate, alike)),
            }
            face = last + 1;
        }
        faces
    }

    /// A fate with no more than is being asked, so that a result stays short.
    fn narrowed(&self, fate: Fate) -> Fate {
        match (fate, self.counted) {
            (Fate::Die(_), _) => fate,
            (Fate::End { wounds, succeeded, .. }, None) => Fate::End { wounds, succeeded, dead: 0 },
            (Fate::End { dead, .. }, Some(figure)) => {
                Fate::End { wounds: 0, succeeded: dead >> figure & 1 != 0, dead: 0 }
            }
        }
    }

    /// The chance that a figure dies, from the states that have been gone through already.
    fn death_of(&mut self, figure: u8, start: Fate) -> Result<Chance> {
        self.counted = Some(figure);
        for die in &mut self.dice {
            die.visited = false;
            die.result = None;
        }
        let mut mix = Mix::new();
        self.pour(&mut mix, self.narrowed(start), Ratio::one(), 0)?;
        Ok(chance_in(&mix, &|_, has_died| has_died))
    }

    /// Adds `weight` of `fate` to `mix`, in terms of ends and of dice still being worked out.
    fn pour(
        &mut self,
        mix: &mut Mix,
        fate: Fate,
        weight: Ratio<BigUint>,
        depth: usize,
    ) -> Result<()> {
        if let Fate::Die(id) = fate {
            if !self.dice[id].visited {
                self.solve(id, depth + 1)?;
            }
            if let Some(result) = self.dice[id].result.clone() {
                let pour =
                    |(fate, share): &_| self.pour(mix, *fate, product(share, &weight), depth);
                return result.iter().try_for_each(pour);
            }
        }
        match mix.iter_mut().find(|(known, _)| *known == fate) {
            Some((_, total)) => *total = sum(weight, total),
            None => mix.push((fate, weight)),
        }
        Ok(())
    }

    fn solve(&mut self, id: usize, depth: usize) -> Result<()> {
        if self.dice.len() > MAX_STATES || depth > MAX_DICE {
            let limits = format_args!("{MAX_DICE} dice in a row or {MAX_STATES} states");
            return Err(Error::argument(
                "too_large",
                format_args!("these odds take over {limits}"),
            ));
        }
        self.dice[id].visited = true;
        let mut faces = std::mem::take(&mut self.dice[id].faces);
        if faces.is_empty() {
            faces = self.throw(id);
        }
        let mut mix = Mix::new();
        let sides: u32 = faces.iter().map(|(_, count)| count).sum();
        for &(fate, count) in &faces {
            let weight = Ratio::new_raw(count.into(), sides.into());
            self.pour(&mut mix, self.narrowed(fate), weight, depth)?;
        }
        self.dice[id].faces = faces;
        // What comes back to this die is rolled again, and shared out like the rest.
        if let Some(again) = mix.iter().position(|(fate, _)| *fate == Fate::Die(id)) {
            let rest = Ratio::one() - mix.swap_remove(again).1;
            mix.iter_mut().for_each(|(_, share)| *share /= &rest);
        }
        for (_, share) in mix.iter_mut().filter(|(_, share)| share.denom().bits() > 64) {
            *share = share.reduced();
        }
        self.dice[id].result = Some(Rc::new(mix));
        Ok(())
    }
}

/// The share of the ends that count, by their wounds and their success.
fn chance_in(mix: &Mix, counts: &dyn Fn(u32, bool) -> bool) -> Chance {
    let ends = mix.iter().filter(|(fate, _)| {
        matches!(*fate, Fate::End { wounds, succeeded, .. } if counts(wounds, succeeded))
    });
    let total = ends.map(|(_, share)| share.clone()).reduce(|all, share| sum(all, &share));
    total.map(in_lowest_terms).unwrap_or_default()
}

/// With `first`, which is `state` itself, the odds have their `victims`.
fn enumerate<S: OddsModel>(
    scenario: &S::Scenario,
    state: Box<S::State>,
    plan: &[S::Choice],
    victim: Option<u8>,
    first: Option<&S::State>,
) -> Result<Odds> {
    let life = victim.map_or(0, |victim| S::wounds_left(&state, victim));
    let mut all = Enumeration::<S> {
        scenario,
        plan,
        victim,
        start: (life, S::turn(&state)),
        ids: FxHashMap::default(),
        dice: Vec::new(),
        rolls: Vec::new(),
        first,
        at_risk: 0,
        is_partial: false,
        counted: None,
        spare: None,
    };
    let node = Node { done: 0, succeeded: plan.is_empty(), state };
    let fate = all.fate_of(node, Log::default());
    let mut mix = Mix::new();
    all.pour(&mut mix, all.narrowed(fate), Ratio::one(), 0)?;
    let chance_of = |counts: &dyn Fn(u32, bool) -> bool| chance_in(&mix, counts);
    let by_wounds: Vec<_> = (0..=life).map(|n| chance_of(&|wounds, _| wounds == n)).collect();
    let kill = by_wounds.last().filter(|_| life > 0).cloned().unwrap_or_default();
    let mut victims = BTreeMap::new();
    // One at a time, since all of their fates together would be too many.
    for figure in bits(all.at_risk) {
        let death = if victim == Some(figure) {
            kill.clone()
        } else if let Some(&first) = first.filter(|_| all.is_partial) {
            enumerate::<S>(scenario, first.into(), plan, Some(figure), None)?.kill
        } else {
            all.death_of(figure, fate)?
        };
        victims.insert(S::figure_id(scenario, figure), death);
    }
    Ok(Odds {
        need: all.rolls.iter().find(|r| S::MAIN_ROLLS.contains(&r.purpose)).and_then(|r| r.need),
        success: chance_of(&|_, succeeded| succeeded),
        kill,
        wounds: by_wounds,
        rolls: all.rolls,
        using: None,
        victims,
        cells: Vec::new(),
    })
}

pub(crate) fn odds_of_question<S: OddsModel>(
    compiled: &S::Compiled,
    question: &Value,
) -> Result<Odds> {
    let StagedQuestion { scenario, state, plan, victim, using } = S::stage(compiled, question)?;
    Ok(Odds { using: Some(using), ..enumerate::<S>(&scenario, state, &plan, Some(victim), None)? })
}

/// The odds of an action. They are run on a sample, so they cannot depend on a secret.
pub(crate) fn odds_of_action<S: OddsModel>(
    scenario: &S::Scenario,
    seen: S::Seen<'_>,
    action: &S::Action,
) -> Result<Odds> {
    let plan = S::plan(seen, action)?;
    plan.iter().take(1).try_for_each(|&choice| S::check(seen, choice))?;
    let victim = plan.first().and_then(|&choice| S::victim(seen, choice));
    let start = S::sample(seen, &mut Rng::new(0));
    let odds = enumerate::<S>(scenario, start.into(), &plan, victim, Some(&start))?;
    let cells = plan.first().map(|&choice| S::area(seen, choice)).unwrap_or_default();
    Ok(Odds { cells, ..odds })
}
