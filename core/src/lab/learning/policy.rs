//! A trained policy as a player. It is shown what an environment would show it.

use serde::Deserialize;

use super::encoding::{Encoding, Mode, Observations, illegal_id};
use crate::agents::player::Decision;
use crate::agents::{Agent, Playable, Player};
use crate::engine::learning::IdBlock;
use crate::engine::menu::Menu;
use crate::engine::{Error, Result};

/// What a policy expects to be shown.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Training {
    /// Its observations and actions.
    pub mode: Mode,
    /// Whether the script makes its decisions before the first turn.
    pub quick_setup: bool,
    /// The shape of its observations, if that is known.
    pub shape: Option<Vec<usize>>,
    /// Its ids, if they are known. Those of other rules are matched to them by name.
    pub id_blocks: Option<Vec<IdBlock>>,
}

/// What a policy is asked.
#[derive(Debug)]
pub struct Question {
    /// The observation, if it is of bytes.
    pub bytes: Vec<u8>,
    /// The observation, if it is of planes.
    pub planes: Vec<f32>,
    /// Its shape.
    pub shape: Vec<usize>,
    /// Which ids are legal.
    pub mask: Vec<bool>,
}

/// A function from an observation and a mask to an id.
pub struct Policy<'a> {
    /// What it expects.
    pub training: &'a Training,
    /// The function.
    pub pick: Box<dyn Fn(Question) -> Result<i64> + Sync + 'a>,
}

impl Policy<'_> {
    /// Its action. `script` makes the decisions that it was not trained for.
    pub(crate) fn act<S: Playable>(
        &self,
        decision: &Decision<'_, S>,
        script: &mut Agent,
    ) -> Result<S::Action> {
        let training = self.training;
        let seen = decision.seen;
        if training.quick_setup && !S::has_begun(seen) {
            return script.act(decision);
        }
        let encoding = Encoding::of::<S>(&training.mode, decision.scenario, seen)?;
        if let Some(shape) = training.shape.as_ref().filter(|&it| *it != encoding.shape) {
            return Err(other_shape(shape, &encoding));
        }
        let mut menu = Menu::<S>::default();
        S::legal_with_ids(seen, &mut menu.choices, &mut menu.ids);
        let known = training.id_blocks.as_ref().unwrap_or(&encoding.id_blocks);
        let as_known = |id| Some((translate(id, &encoding.id_blocks, known)?, id));
        let legal: Vec<_> = encoding.ids(seen, &menu).into_iter().filter_map(as_known).collect();
        let id = match legal[..] {
            [] => return script.act(decision),
            [(_, only)] if encoding.moves => only,
            _ => {
                let mut question = Question::of::<S>(&encoding, seen, known);
                legal.iter().for_each(|&(known, _)| question.mask[known as usize] = true);
                let picked = (self.pick)(question)?;
                let entry = legal.iter().find(|&&(known, _)| i64::from(known) == picked);
                entry.ok_or_else(|| illegal_id(picked))?.1
            }
        };
        Ok(encoding.action(seen, &menu, id))
    }
}

impl Question {
    /// With an empty mask.
    fn of<S: Playable>(encoding: &Encoding, seen: S::Seen<'_>, ids: &[IdBlock]) -> Self {
        let mut bytes = Vec::new();
        let mut planes = Vec::new();
        if encoding.planes.is_empty() {
            bytes.resize(encoding.observation_len(), 0);
            encoding.observe::<S>(seen, Observations::Bytes(&mut bytes));
        } else {
            planes.resize(encoding.observation_len(), 0.0);
            encoding.observe::<S>(seen, Observations::Planes(&mut planes));
        }
        let mask = vec![false; ids.iter().map(|&(_, len)| len as usize).sum()];
        Self { bytes, planes, shape: encoding.shape.clone(), mask }
    }
}

/// An id as other rules number it, if they have its action.
fn translate(id: u32, from: &[IdBlock], to: &[IdBlock]) -> Option<u32> {
    let (first, block) = starts(from).find(|(first, block)| id < first + block.1)?;
    let (first_there, _) = starts(to).find(|(_, other)| *other == block)?;
    Some(first_there + id - first)
}

/// Each block with its first id.
fn starts(blocks: &[IdBlock]) -> impl Iterator<Item = (u32, &IdBlock)> {
    blocks.iter().scan(0, |next, block| Some((std::mem::replace(next, *next + block.1), block)))
}

fn other_shape(trained: &[usize], here: &Encoding) -> Error {
    let cure = match here.planes.is_empty() {
        true => "bytes grow with abilities and goals, so train it on planes",
        false => "it can play on boards of its own size",
    };
    let cause = format_args!(
        "the policy takes observations of shape {trained:?}, and this game's are {:?}; {cure}",
        here.shape
    );
    Error::argument("bad_value", cause)
}
