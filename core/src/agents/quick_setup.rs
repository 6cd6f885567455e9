//! A quick set-up, played by the script.

use crate::engine::Result;

use super::agent::Agent;
use super::playable::Playable;
use crate::engine::{Game, Log, Next, Side as _};

impl<S: Playable> Game<S> {
    /// Draws one side's set-up from the seed, until the other must decide, a supplied die is due or
    /// set-up is over. At any other time it does nothing.
    pub fn quick_setup(&mut self, side: S::Side) -> Result<()> {
        let mut agent = Agent::scripted(self.agent_seed(side));
        while self.to_act() == Next::Side(side) && S::is_setting_up(self.seen()) {
            self.ask(side, &mut agent, &mut Log::default())?;
        }
        Ok(())
    }

    /// Lets the script play both sides up to the first turn.
    pub(crate) fn set_up_quickly(&mut self) -> Result<()> {
        let mut agents = S::Side::BOTH.map(|side| Agent::scripted(self.agent_seed(side)));
        while S::turn(&self.state) == 0 {
            match self.to_act() {
                Next::Side(side) => {
                    self.ask(side, &mut agents[side.index()], &mut Log::default())?
                }
                Next::Roll(sides) => {
                    let face = self.rng.face(sides);
                    self.take_face(face, &mut Log::default());
                }
                Next::Over(_) => break,
            }
        }
        Ok(())
    }
}
