//! Questions of odds: a shot, or a melee with both cards.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::alkemy::board::geometry::point;
use crate::alkemy::board::inches::{Inches, Length, Point};
use crate::alkemy::data::compile::Compiled;
use crate::alkemy::data::definitions::Points;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::scenario::{Model, Scenario};
use crate::alkemy::rules::test_kinds::MELEE;
use crate::alkemy::state::choice::Choice;
use crate::alkemy::state::frames::{Activation, Frame, Test};
use crate::alkemy::state::game_state::{Figure, State, Status, Table};
use crate::alkemy::state::seen::Seen;
use crate::alkemy::{Alkemy, Cover};
use crate::engine::catalogue::entry;
use crate::engine::odds::{OddsModel, StagedQuestion};
use crate::engine::{Error, Fault, Int, Result, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    attacker: String,
    defender: String,
    /// Makes it a shot, with any weapon of the rules.
    weapon: Option<String>,
    /// Makes it a shot, unless it is 0. A shot is by default from its longest range.
    distance: Option<Length<0, 48_000>>,
    cover: Option<Cover>,
    card: Option<Card>,
    defender_card: Option<Card>,
    #[serde(default)]
    charge: bool,
    /// Those that each has left; by default, all.
    attacker_wounds: Option<Int<1, 150>>,
    defender_wounds: Option<Int<1, 150>>,
    /// Count the wounds that the attacker takes.
    #[serde(default)]
    risk: bool,
}

impl Question {
    /// The two models in contact, on a bare table.
    fn place_models(&self, compiled: &Compiled) -> Result<(Scenario, Table), Fault> {
        let mut mission = entry(&compiled.data.missions, "", "mission", "kourat_qadam")?.clone();
        mission.points = Points::default();
        mission.boulders = Vec::new();
        let mut scenario = Scenario::new(&compiled.data, "mission", mission)?;
        let mut table = Table::new(&scenario);
        let both = [
            ("attacker", &self.attacker, self.attacker_wounds, Side::South),
            ("defender", &self.defender, self.defender_wounds, Side::North),
        ];
        for (card, (key, profile, wounds, side)) in (0..).zip(both) {
            let stats = entry(&compiled.data.profiles, key, "profile", profile)?;
            let life = stats.life();
            let wounds = stats.taken(wounds, format_args!("{key}_wounds"))?;
            let at: Point =
                scenario.area.centre() + point(2 * scenario.radius * i32::from(card), 0);
            table.figures.push(Figure {
                side,
                status: Status::Standing,
                at,
                wounds_taken: wounds,
                life,
                points: 1,
                ..Figure::default()
            });
            scenario.models.push(Model::new(&compiled.data, key.to_owned(), side, card, profile));
        }
        if let Some(id) = &self.weapon {
            scenario.models[0].weapon =
                Some(entry(&compiled.data.weapons, "weapon", "weapon", id)?.clone());
            scenario.models[0].profile.weapon.clone_from(id);
        }
        table.turn = 1;
        table.frames[0] = Frame::Acting(Activation { unit: 0, keeps: None, talked: false });
        Ok((scenario, table))
    }

    fn stage(&self, compiled: &Compiled) -> Result<StagedQuestion<Alkemy>, Fault> {
        let (scenario, mut table) = self.place_models(compiled)?;
        let melee = self.card.or(self.defender_card).is_some()
            || self.charge
            || self.distance.is_some_and(|d| *d == 0);
        let shot = self.weapon.is_some()
            || self.cover.is_some_and(|c| c != Cover::None)
            || self.distance.is_some_and(|d| *d > 0);
        let (plan, using) = match &scenario[0].weapon {
            _ if melee && shot => {
                return Err(Fault::at("", "ask about a shot or a melee, not both"));
            }
            None if shot => {
                let fault = Fault::at("attacker", "has no ranged weapon");
                return Err(Fault { code: "no_weapon", ..fault });
            }
            Some(weapon) if !melee => {
                let distance = self.distance.map_or(*weapon.range, |distance| *distance);
                if distance > *weapon.range {
                    let range = Inches(*weapon.range);
                    return Err(Fault {
                        code: "out_of_range",
                        ..Fault::at("distance", format_args!("the range is {range} inches"))
                    });
                }
                let board = scenario.board(&table);
                let blow = board.shot(0, 1, distance);
                let cover = self.cover.and_then(|c| board.cover_need(c));
                table.frames.push(Test::Shot { blow, cover }.frame());
                (vec![Choice::End], scenario[0].profile.weapon.clone())
            }
            _ => {
                table.frames.push(Frame::Cards {
                    attacker: 0,
                    defender: 1,
                    charge: self.charge,
                    chosen: false,
                });
                let cards = [
                    self.card.unwrap_or(Card::Normal),
                    self.defender_card.unwrap_or(Card::Inactive),
                ];
                (cards.map(Choice::Card).into(), MELEE.to_owned())
            }
        };
        let scenario = Arc::new(scenario);
        let state = State { table, card: None };
        Ok(StagedQuestion { scenario, state, plan, victim: u8::from(!self.risk), using })
    }
}

impl OddsModel for Alkemy {
    const MAIN_ROLLS: &'static [&'static str] = &["attack", "shot", "ticket"];

    fn stage(compiled: &Compiled, question: &Value) -> Result<StagedQuestion<Self>> {
        let staged = json::read::<Question>(question).and_then(|question| question.stage(compiled));
        staged.map_err(|fault| Error::argument(fault.code, fault))
    }

    fn victim(seen: Seen<'_>, choice: Choice) -> Option<u8> {
        match (seen.board.table.top(), choice) {
            (Frame::Cards { attacker, defender, chosen, .. }, _) => {
                Some(if chosen { attacker } else { defender })
            }
            (
                _,
                Choice::Fight(target)
                | Choice::Shoot(target)
                | Choice::Charge { target, .. }
                | Choice::Cast { target, .. },
            ) => Some(target),
            _ => None,
        }
    }

    /// A melee is priced as a Normal blow at a defender who stays Inactive, and a shot as one
    /// that draws no reaction.
    fn presumed(state: &State) -> Option<Choice> {
        let top = state.table.top();
        if let Frame::Cards { chosen, .. } = top {
            return Some(Choice::Card(if chosen { Card::Inactive } else { Card::Normal }));
        }
        matches!(top, Frame::Reaction { declared: false, .. }).then_some(Choice::Pass)
    }

    fn wounds_left(state: &State, figure: u8) -> u32 {
        state.table[figure].wounds_left().into()
    }
}
