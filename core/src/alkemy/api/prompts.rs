//! In words: what a game waits for, and why a choice is refused.

use crate::alkemy::data::enums::Pace;
use crate::alkemy::data::unit_ids::{Thing, Unit};
use crate::alkemy::rules::refusals::NOT_NOW;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Frame, automatic_frames, dice_frames};
use crate::alkemy::state::seen::Board;
use crate::engine::error::printable;
use crate::engine::{Error, Next, Result, Side as _};

impl Board<'_> {
    /// As [`allows`](Self::allows), with the refusal in words.
    pub(crate) fn check(self, choice: Choice) -> Result<()> {
        self.may_choose(choice).map_err(|refusal| {
            let (code, mut cause) = refusal.explain(self.scenario);
            if refusal == NOT_NOW {
                cause = format!("the game waits for {}", self.awaited());
            }
            let who = match (self.table.actor(), self.table.next()) {
                (Some(unit), _) => &self.scenario[unit].id,
                (None, Next::Side(side)) => side.name(),
                _ => "a side",
            };
            Error::illegal(code, format_args!("{who} cannot {}: {cause}", self.verb(choice)))
        })
    }

    /// The actions that the present decision takes.
    fn awaited(self) -> &'static str {
        match self.table.top() {
            Frame::Scenery { .. } => "place_scenery",
            Frame::Tokens { .. } => "place_token",
            Frame::Deploy { .. } => "deploy",
            Frame::Lead { .. } => "first",
            Frame::Turn { .. } => "activate or pass",
            Frame::Acting(_) => "an action of that model, or end",
            Frame::Cards { .. } => "card",
            Frame::Reaction { declared: false, .. } => "react or pass",
            Frame::Reaction { .. } => "move, a shot back, or end",
            Frame::Contest(_) => "contest or pass",
            Frame::InPath { .. } => "dodge, return or pass",
            Frame::Send { .. } => "send or pass",
            Frame::Bribe { .. } => "pay or pass",
            Frame::Offer { .. } => "use of the ability that is offered, or pass",
            Frame::Over { .. } | dice_frames!() | automatic_frames!() => "no decision",
        }
    }

    fn verb(self, choice: Choice) -> String {
        let id = |unit: Unit| &self.scenario[unit].id;
        let boulder = |i: u8| self.scenario.id(Thing::Boulder(i));
        match choice {
            Choice::PlaceScenery { at, .. } => format!("place scenery at {at}"),
            Choice::PlaceToken { at, .. } => format!("place a token at {at}"),
            Choice::Deploy { unit, at } => format!("deploy {} at {at}", id(unit)),
            Choice::First(_) => "pick the first player".into(),
            Choice::Activate(unit) => format!("activate {}", id(unit)),
            Choice::React(unit) => format!("have {} react", id(unit)),
            Choice::Move { to, pace: Pace::Walk } => format!("walk to {to}"),
            Choice::Move { to, pace: Pace::Run } => format!("run to {to}"),
            Choice::Engage { target, .. } => format!("engage {}", id(target)),
            Choice::Charge { target, .. } => format!("charge {}", id(target)),
            Choice::Fight(target) => format!("attack {}", id(target)),
            Choice::Shoot(target) => format!("shoot {}", id(target)),
            Choice::Card(card) => format!("play {card:?}"),
            Choice::Stand => "stand".into(),
            Choice::Use { action, .. } => format!(
                "use {}",
                self.scenario.abilities.rule(self.scenario.abilities.action(action)).id
            ),
            Choice::Harvest(token) => format!("harvest {}", self.scenario.id(Thing::Token(token))),
            Choice::Concentrate => "concentrate".into(),
            Choice::Cast { target, .. } => format!("cast that on {}", id(target)),
            Choice::Push { boulder: i, .. } => format!("push {}", boulder(i)),
            Choice::ChargeBoulder { boulder: i, .. } => format!("charge {}", boulder(i)),
            Choice::Manoeuvre { boulder: i, to } => format!("put {} at {to}", boulder(i)),
            Choice::Contest { unit, .. } => format!("have {} contest the push", id(unit)),
            Choice::Dodge(_) => "dodge that way".into(),
            Choice::Return => "return the boulder".into(),
            Choice::Send(to) => format!("send the boulder to {to}"),
            Choice::Talk => "ask for a ticket".into(),
            Choice::Pay => "pay".into(),
            Choice::End => "end".into(),
            Choice::Pass => "pass".into(),
        }
    }

    pub(crate) fn prompt(self) -> String {
        let who = self.table.next().name().unwrap_or_default();
        let id = |unit: Unit| &self.scenario[unit].id;
        let model = self.table.actor().map_or(who, |unit| id(unit));
        match self.table.top() {
            Frame::Scenery { .. } => format!("{who} places a piece of scenery"),
            Frame::Tokens { .. } => format!("{who} places a token against the scenery"),
            Frame::Deploy { .. } => format!("{who} deploys a model"),
            Frame::Lead { .. } => format!("{who} picks the first player"),
            Frame::Turn { card: Some(_), .. } => format!("{who} activates the card's next model"),
            Frame::Turn { .. } => format!("{who} activates a model, or passes"),
            Frame::Acting(_) => format!("{model} acts, or ends"),
            Frame::Cards { .. } => format!("{model} chooses a melee card"),
            Frame::Reaction { declared: false, target, .. } => {
                format!("{} may react to the shot", id(target))
            }
            Frame::Reaction { .. } => format!("{model} walks, shoots back, or ends"),
            Frame::Contest(_) => format!("{who} may contest the push"),
            Frame::InPath { unit, .. } => format!("{} is in the boulder's path", id(unit)),
            Frame::Send { unit, .. } => format!("{} may send the boulder off", id(unit)),
            Frame::Bribe { unit } => format!("{} may pay for the ticket", id(unit)),
            Frame::Offer { .. } => {
                let name = self.scenario.abilities.rule(self.table.abilities.firing().ability).name;
                format!("{model} uses {}, or passes", printable(name))
            }
            Frame::Over { .. } => "the game is over".to_owned(),
            dice_frames!() => "a die is due".to_owned(),
            automatic_frames!() => unreachable!("it settles by itself"),
        }
    }
}
