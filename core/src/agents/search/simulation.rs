//! One simulation: a move is played on a sample of the secrets, and the script plays both sides on.

use super::keyed_dice::KeyedDice;
use crate::agents::Playable;
use crate::agents::evaluation::network::WON;
use crate::agents::playable::{DieKey, Luck, MoveOf, Script};
use crate::agents::player::Decision;
use crate::engine::{Log, Next, Rng, Side, Viewer};

/// The purposes, past those of any die, of the chance in each side's script.
const WHIMS: [u8; 2] = [254, 255];

/// What a wound on each figure does to the first side's chances, once that has been asked.
type Stakes = [Option<i32>; 64];

/// A whole state that fits what the deciding side knows, and the seed of all that will be rolled.
pub(super) struct Sample<S: Playable> {
    state: S::State,
    seed: u64,
}

pub(super) struct Simulator<'a, 'b, S: Playable> {
    decision: &'a Decision<'b, S>,
    /// The deciding side's, with all that it remembers.
    script: &'a S::Script,
    pub stakes: Stakes,
}

impl<'a, 'b, S: Playable> Simulator<'a, 'b, S> {
    pub fn new(decision: &'a Decision<'b, S>, script: &'a S::Script, stakes: Stakes) -> Self {
        Self { decision, script, stakes }
    }

    pub fn draw(&self, rng: &mut Rng) -> Sample<S> {
        Sample { state: S::sample(self.decision.seen, rng), seed: rng.seed() }
    }

    /// The deciding side's chances after a move.
    ///
    /// The luck of the dice that wound is taken off again. Its average is nothing, so no move is
    /// favoured by that, and a few simulations then say as much as many.
    pub fn worth(&mut self, sample: &Sample<S>, play: MoveOf<S>) -> i32 {
        let scenario = self.decision.scenario;
        let own = self.decision.side();
        let log = &mut Log::default();
        let mut state = sample.state;
        let mut dice = KeyedDice::new(sample.seed);
        let mut scripts = [self.script.clone(), S::Script::default()];
        scripts.rotate_left(own.index());
        let mut due = Some(play);
        let mut activations = 0;
        let mut luck = 0;
        let chances = loop {
            let turn = S::turn(&state);
            match S::next(&state) {
                Next::Side(side) => {
                    activations += u32::from(S::is_between_activations(&state));
                    if activations > S::HORIZON {
                        break self.judge(&state);
                    }
                    let seen = S::seen(scenario, &state, side.into());
                    let script = &mut scripts[side.index()];
                    let choice = script.carry_on(seen).unwrap_or_else(|| {
                        let figure = S::actor(&state).unwrap_or(u8::MAX);
                        let whims =
                            &mut dice.next(turn, DieKey { figure, purpose: WHIMS[side.index()] });
                        let play = due.take().or_else(|| script.favourite(seen, whims));
                        script.begin(seen, play, whims)
                    });
                    S::decide(scenario, &mut state, choice, log);
                }
                Next::Roll(sides) => {
                    let seen = S::seen(scenario, &state, Viewer::Referee);
                    let face = dice.next(turn, S::die_key(seen)).face(sides);
                    if let Some(Luck { victim, thousandths }) = S::luck(seen, face) {
                        luck += self.stake(&state, victim) * thousandths / 1000;
                    }
                    S::roll(scenario, &mut state, face, log);
                }
                Next::Over(outcome) => {
                    break outcome.winner.map_or(WON / 2, |it| WON * i32::from(it.index() == 0));
                }
            }
        };
        if own.index() == 0 { chances - luck } else { WON - (chances - luck) }
    }

    /// The first side's chances.
    fn judge(&self, state: &S::State) -> i32 {
        S::network().chances(&S::features(S::seen(self.decision.scenario, state, Viewer::Referee)))
    }

    fn stake(&mut self, state: &S::State, victim: u8) -> i32 {
        let stake = self.stakes[usize::from(victim)].unwrap_or_else(|| {
            let mut wounded = *state;
            S::imagine_wound(&mut wounded, victim);
            self.judge(&wounded) - self.judge(state)
        });
        *self.stakes[usize::from(victim)].insert(stake)
    }
}
