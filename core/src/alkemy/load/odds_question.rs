//! Questions of odds: a shot, or a melee with both cards.

use serde::Deserialize;
use serde_json::Value;

use crate::abilities::definition::Hook;
use crate::alkemy::board::geometry::point;
use crate::alkemy::board::inches::{Inches, Length};
use crate::alkemy::data::compile::Compiled;
use crate::alkemy::data::definitions::Points;
use crate::alkemy::data::enums::{Card, Side};
use crate::alkemy::data::scenario::{Model, Scenario};
use crate::alkemy::rules::play::Play;
use crate::alkemy::rules::test_kinds::MELEE;
use crate::alkemy::state::choice::{Choice, Mark};
use crate::alkemy::state::frames::{Activation, Frame, Test};
use crate::alkemy::state::game_state::{Figure, State, Status, Table};
use crate::alkemy::state::seen::Seen;
use crate::alkemy::{Alkemy, Cover};
use crate::engine::catalogue::entry;
use crate::engine::odds::{OddsModel, StagedQuestion};
use crate::engine::{Fault, Int, Log, Result, json};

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
        mission.abilities = Vec::new();
        let mut scenario = Scenario::new(&compiled.data, &compiled.abilities, "mission", mission)?;
        let mut table = Table::new(&scenario);
        let both = [
            ("attacker", &self.attacker, self.attacker_wounds, Side::South),
            ("defender", &self.defender, self.defender_wounds, Side::North),
        ];
        for (card, (key, profile, _, side)) in (0..).zip(both) {
            entry(&compiled.data.profiles, key, "profile", profile)?;
            scenario.models.push(Model::new(&compiled.data, key.to_owned(), side, card, profile));
        }
        if let Some(id) = &self.weapon {
            scenario.models[0].weapon =
                Some(entry(&compiled.data.weapons, "weapon", "weapon", id)?.clone());
            scenario.models[0].profile.weapon.clone_from(id);
        }
        scenario.deal_abilities(&compiled.data, "attacker", |_| Vec::new())?;
        for (unit, (key, _, wounds, side)) in (0..).zip(both) {
            let profile = &scenario[unit].profile;
            table.figures.push(Figure {
                side,
                status: Status::Standing,
                at: point(scenario.radius * (1 + 2 * i32::from(unit)), scenario.area.centre().y),
                wounds_taken: profile.taken(wounds, format_args!("{key}_wounds"))?,
                life: profile.life(),
                points: 1,
                ..Figure::default()
            });
        }
        table.turn = 1;
        table.frames[0] = Frame::Acting(Activation { unit: 0, keeps: None, talked: false });
        Ok((scenario, table))
    }

    fn stage(&self, compiled: &Compiled) -> Result<StagedQuestion<Alkemy>, Fault> {
        let (scenario, mut table) = self.place_models(compiled)?;
        let mut shot_test = None;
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
                table[1].at.x += distance;
                let board = scenario.board(&table);
                let blow = board.shot(0, 1, distance);
                let cover = self.cover.and_then(|c| board.cover_need(c));
                shot_test = Some(Test::Shot { blow, cover });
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
        let mut state = State { table, card: None };
        let mut log = Log::default();
        let mut play = Play::new(&scenario, &mut state, &mut log);
        shot_test.into_iter().for_each(|shot| play.open_attack(shot));
        play.settle();
        let (scenario, state) = (scenario.into(), state.into());
        Ok(StagedQuestion { scenario, state, plan, victim: u8::from(!self.risk), using })
    }
}

impl OddsModel for Alkemy {
    const MAIN_ROLLS: &'static [&'static str] = &["attack", "shot", "ticket", "ability"];

    fn stage(compiled: &Compiled, question: &Value) -> Result<StagedQuestion<Self>> {
        let staged = json::read::<Question>(question).and_then(|question| question.stage(compiled));
        staged.map_err(Fault::into_argument)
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
            (Frame::Acting(Activation { unit, .. }), Choice::Use { on, .. }) => {
                // An action at a place is asked about the nearest enemy, and one on a friend about nobody.
                let table = seen.board.table;
                let at = if let Mark::Point(at) = on { at } else { table[unit].at };
                let enemies = seen
                    .board
                    .enemies(unit)
                    .filter(|&it| !matches!(on, Mark::Model(named) if named != it));
                enemies.min_by_key(|&it| table[it].at.distance(at))
            }
            _ => None,
        }
    }

    /// A melee is priced as a Normal blow at a defender who stays Inactive, and a shot as one
    /// that draws no reaction. An optional trigger is taken to fire, unless it would change a card.
    fn presumed(scenario: &Scenario, state: &State) -> Option<Choice> {
        let top = state.table.top();
        if let Frame::Offer { .. } = top {
            let fires = state.table.abilities.firing().hook != Hook::Cards;
            return Some(if fires { scenario.board(&state.table).offered() } else { Choice::Pass });
        }
        if let Frame::Cards { chosen, .. } = top {
            return Some(Choice::Card(if chosen { Card::Inactive } else { Card::Normal }));
        }
        matches!(top, Frame::Reaction { declared: false, .. }).then_some(Choice::Pass)
    }

    fn wait_alike(one: &State, other: &State) -> bool {
        one.table.frames.last() == other.table.frames.last()
    }

    fn wounds_left(state: &State, figure: u8) -> u32 {
        state.table[figure].wounds_left().into()
    }

    fn at_risk(start: &State, now: &State) -> u64 {
        let pairs = start.table.figures.iter().zip(&now.table.figures).enumerate();
        let hurt = pairs.filter(|(_, (was, is))| is.wounds_left() < was.wounds_left());
        hurt.fold(0, |models, (unit, _)| models | 1 << unit)
    }

    fn figure_id(scenario: &Scenario, figure: u8) -> String {
        scenario[figure].id.clone()
    }
}
