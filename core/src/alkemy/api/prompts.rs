//! In words: what a game waits for, and why a choice is refused.

use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::rules::refusals::NOT_NOW;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Frame, automatic_frames, dice_frames};
use crate::alkemy::state::seen::Board;
use crate::engine::refusal::cannot;
use crate::engine::text::{Argument, Phrase};
use crate::engine::{Error, Result};

impl Board<'_> {
    /// As [`may_choose`](Self::may_choose), with the refusal in words.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        self.may_choose(choice).map_err(|refusal| {
            if refusal == NOT_NOW {
                let why = Phrase::new("refused-not-now").with("prompt", self.prompt());
                return Error::refused("not_now", why);
            }
            let (code, cause) = refusal.explain(self.scenario);
            let who = match self.table.actor() {
                Some(unit) => self.scenario.label(Thing::Model(unit)).into(),
                None => Argument::word("side", self.table.next().name().unwrap_or_default()),
            };
            cannot(code, who, self.deed(choice), cause)
        })
    }

    /// What follows "cannot".
    fn deed(self, choice: Choice) -> Phrase {
        let to = |key, thing| Phrase::new(key).with("target", self.scenario.label(thing));
        let on = |key, unit: Unit| to(key, Thing::Model(unit));
        let at = |key, point| Phrase::new(key).with("at", Argument::literal(point));
        match choice {
            Choice::PlaceScenery { at: point, .. } => at("deed-place-scenery", point),
            Choice::PlaceToken { at: point, .. } => at("deed-place-token", point),
            Choice::Deploy { unit, at } => on("deed-put", unit).with("at", Argument::literal(at)),
            Choice::Activate(unit) => on("deed-activate", unit),
            Choice::React(unit) => on("deed-react", unit),
            Choice::Move { to, pace: Pace::Walk } => at("deed-walk", to),
            Choice::Move { to, pace: Pace::Run } => at("deed-run", to),
            Choice::Engage { target, .. } => on("deed-engage", target),
            Choice::Charge { target, .. } => on("deed-charge", target),
            Choice::Fight(target) => on("deed-attack", target),
            Choice::Shoot(target) => on("deed-shoot", target),
            Choice::Card(card) => {
                Phrase::new("deed-card").with("card", Argument::word("card", &format!("{card:?}")))
            }
            Choice::Stand => Phrase::new("deed-stand"),
            Choice::Use { action, .. } => {
                Phrase::new("deed-use").with("name", self.scenario.abilities.action_name(action))
            }
            Choice::Harvest(token) => to("deed-harvest", Thing::Token(token)),
            Choice::Concentrate => Phrase::new("deed-concentrate"),
            Choice::Cast { target, .. } => on("deed-cast", target),
            Choice::Push { boulder, .. } => to("deed-push", Thing::Boulder(boulder)),
            Choice::ChargeBoulder { boulder, .. } => to("deed-charge", Thing::Boulder(boulder)),
            Choice::Manoeuvre { boulder, to: point } => {
                to("deed-put", Thing::Boulder(boulder)).with("at", Argument::literal(point))
            }
            Choice::Contest { unit, .. } => on("deed-contest", unit),
            Choice::Dodge(_) => Phrase::new("deed-dodge"),
            Choice::Return => Phrase::new("deed-return"),
            Choice::Send(point) => at("deed-send", point),
            Choice::Talk => Phrase::new("deed-talk"),
            Choice::End => Phrase::new("deed-end"),
            Choice::Pass => Phrase::new("deed-pass"),
            Choice::First(_) | Choice::Pay => Phrase::new("deed-other"),
        }
    }

    pub(crate) fn prompt(self) -> Phrase {
        let next = self.table.next();
        let key = match self.table.top() {
            Frame::Scenery { .. } => "alkemy-prompt-scenery",
            Frame::Tokens { .. } => "alkemy-prompt-token",
            Frame::Deploy { .. } => "alkemy-prompt-deploy",
            Frame::Lead { .. } => "alkemy-prompt-first",
            Frame::Turn { card: Some(_), .. } => "alkemy-prompt-same-card",
            Frame::Turn { .. } => "alkemy-prompt-activate",
            Frame::Acting(_) => "alkemy-prompt-act",
            Frame::Cards { .. } => "alkemy-prompt-card",
            Frame::Reaction { declared: false, .. } => "alkemy-prompt-react",
            Frame::Reaction { .. } => "alkemy-prompt-reacting",
            Frame::Contest(_) => "alkemy-prompt-contest",
            Frame::InPath { .. } => "alkemy-prompt-in-path",
            Frame::Send { .. } => "alkemy-prompt-send",
            Frame::Bribe { .. } => "alkemy-prompt-pay",
            Frame::Offer { .. } => "prompt-offer",
            Frame::Over { .. } => return next.outcome().expect("it is over").prompt(),
            dice_frames!() => return Phrase::new("prompt-roll"),
            automatic_frames!() => unreachable!("it settles by itself"),
        };
        let mut prompt =
            Phrase::new(key).with("side", Argument::literal(next.name().unwrap_or_default()));
        if let Some(unit) = self.table.actor() {
            prompt = prompt.with("unit", self.scenario.label(Thing::Model(unit)));
        }
        if let Frame::Offer { .. } = self.table.top() {
            let name = self.scenario.abilities.rule(self.table.abilities.firing().ability).name;
            prompt = prompt.with("name", Argument::Name(name.to_owned()));
        }
        prompt
    }
}
