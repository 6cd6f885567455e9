//! Two fighters set up for the odds of one question. The odds themselves come from the rules.

use serde::Deserialize;
use serde_json::Value;

use super::position::Skirmish;
use crate::abilities::definition::Targets;
use crate::berets::board::geometry::{Cell, Facing};
use crate::berets::board::terrain::{Cover, Ground};
use crate::berets::data::compile::Compiled;
use crate::berets::data::definitions::Effect;
use crate::berets::data::forces::Kit;
use crate::berets::data::mission::ObjectKind;
use crate::berets::data::scenario::Scenario;
use crate::berets::data::unit_ids::{Side, UnitId};
use crate::berets::rules::play::Play;
use crate::berets::state::choice::{Choice, Mark};
use crate::berets::state::frames::{Activation, Frame, Hit, Purpose};
use crate::berets::state::game_state::State;
use crate::berets::state::seen::Seen;
use crate::berets::system::BloodBerets;
use crate::engine::odds::{OddsModel, StagedQuestion};
use crate::engine::text::{Language, Phrase};
use crate::engine::{Error, Fault, Int, List, Log, Result, RuleSystem, Side as _, Viewer, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    /// A profile, or `mine` or `anti_personnel`.
    attacker: String,
    defender: String,
    weapon: Option<String>,
    power: Option<String>,
    /// An action of the attacker's, which is used on the defender or at his cell.
    ability: Option<String>,
    distance: Option<Int<1, 35>>,
    cover: Option<Cover>,
    #[serde(default)]
    aimed: bool,
    attacks: Option<Int<1, 20>>,
}

impl Question {
    fn distance(&self) -> i32 {
        self.distance.map_or(6, |distance| *distance)
    }

    /// The attacker at the north end of a lane, and the defender in or behind its cover.
    fn set_up(
        &self,
        compiled: &Compiled,
        [own, other]: [UnitId; 2],
        attacker: Kit,
        defender: Kit,
    ) -> Result<Skirmish, Fault> {
        let distance = self.distance();
        let mut skirmish = Skirmish::new(compiled);
        let grid = &mut skirmish.state.table.grid;
        grid.open_up(1, distance + 1);
        match self.cover.unwrap_or_default() {
            Cover::None => {}
            Cover::Veiled => grid.set(Cell::at(0, distance), Ground::Thicket),
            Cover::Light => grid.set(Cell::at(0, distance - 1), Ground::Thicket),
            Cover::Hard => grid.set(Cell::at(0, distance - 1), Ground::Rock),
        }
        skirmish.add(own, attacker, Cell::at(0, 0), Facing::S);
        skirmish.add(other, defender, Cell::at(0, distance), Facing::N);
        if compiled.usual.catalogues.has_abilities {
            skirmish.scenario.deal_abilities("attacker", |_| &[])?;
        }
        skirmish.begin_part_way(own);
        Ok(skirmish)
    }

    /// The attacker and the defender. Only an ability can tell which side either is on.
    fn units(&self, compiled: &Compiled) -> [UnitId; 2] {
        let [beret, legionary] = Side::BOTH.map(UnitId::first);
        let serves = |side, profile: &str| {
            compiled
                .missions
                .values()
                .any(|it| it.fighters.of(side).iter().any(|unit| it.profile_id(unit) == profile))
        };
        let is_turned = || {
            (serves(Side::Legion, &self.attacker) || serves(Side::Berets, &self.defender))
                && !serves(Side::Berets, &self.attacker)
        };
        if compiled.usual.catalogues.has_abilities && is_turned() {
            [legionary, beret]
        } else {
            [beret, legionary]
        }
    }

    /// The weapon asked for, or the most damaging that serves at that distance of those that the
    /// profile usually carries.
    fn weapon(&self, compiled: &Compiled, attacker: Kit) -> Result<u16, Fault> {
        let usual = &compiled.usual;
        let distance = self.distance();
        let weapons = &usual.catalogues.weapons;
        if let Some(id) = &self.weapon {
            return weapons.find("weapon", id);
        }
        let kits = usual.fighters.iter().map(|unit| usual.kits[unit]);
        let carried = kits.filter(|kit| kit.profile == attacker.profile).chain([attacker]);
        let serves = |&weapon: &u16| match weapons.get(weapon) {
            weapon if distance == 1 => weapon.melee,
            weapon => distance <= weapon.range(),
        };
        let force = |&weapon: &u16| *weapons.get(weapon).damage * *weapons.get(weapon).multiplier;
        carried.flat_map(|kit| kit.weapons).filter(serves).max_by_key(force).ok_or_else(|| {
            let cause = format!("{} has no weapon for a distance of {distance}", self.attacker);
            Fault { code: "no_weapon", ..Fault::at("", cause) }
        })
    }

    fn stage(&self, compiled: &Compiled) -> Result<StagedQuestion<BloodBerets>, Fault> {
        let catalogues = &compiled.usual.catalogues;
        let kit = |key, id| catalogues.kit(catalogues.profiles.find(key, id)?, &[], key);
        let defender = kit("defender", &self.defender)?;
        let mine = ObjectKind::ALL.into_iter().find(|kind| kind.id() == self.attacker);
        let units @ [_, target] = self.units(compiled);
        let (mut skirmish, plan, using);
        if let (Some(kind), Err(_)) = (mine, catalogues.profiles.find("", &self.attacker)) {
            skirmish = self.set_up(compiled, units, defender, defender)?;
            plan = vec![];
            using = kind.id();
            let mut log = Log::default();
            let mut play = Play::new(&skirmish.scenario, &mut skirmish.state, &mut log);
            play.strike(target.into(), Hit::Mine(kind));
        } else if let Some(id) = &self.ability {
            skirmish = self.set_up(compiled, units, kit("attacker", &self.attacker)?, defender)?;
            let roster = &skirmish.scenario.abilities;
            let action = roster.action_named(id).map_err(|error| Fault::at("ability", error))?;
            let on = match roster.rule(roster.action(action)).targets {
                Targets::Bearer => Mark::Nothing,
                Targets::Friend | Targets::Enemy => Mark::Figure(target),
                Targets::Cell => Mark::Cell(skirmish.state.table.at(target)),
            };
            plan = vec![Choice::Use { action, on }];
            using = id;
        } else if let Some(id) = &self.power {
            let power = catalogues.powers.find("power", id)?;
            skirmish = self.set_up(compiled, units, kit("attacker", &self.attacker)?, defender)?;
            if catalogues.powers.get(power).effect == Effect::Imprison {
                return Err(Fault::at(
                    "power",
                    "that power acts on the dead; ask a game for its odds",
                ));
            }
            plan = vec![Choice::Cast { target, power: power as u8 }];
            using = id;
        } else {
            let attacker = kit("attacker", &self.attacker)?;
            let weapon = self.weapon(compiled, attacker)?;
            let weapons = List::from_iter([weapon]);
            skirmish = self.set_up(compiled, units, Kit { weapons, ..attacker }, defender)?;
            let attacks = self.attacks.map_or(1, |attacks| *attacks as usize);
            let actions = skirmish.state.table.activation().map_or(0, |active| active.actions);
            if attacks + usize::from(self.aimed) > actions.into() {
                let cause = format_args!("{} has only {actions} actions", self.attacker);
                return Err(Fault::at("attacks", cause));
            }
            let shots = std::iter::repeat_n(Choice::Attack { target, slot: 0 }, attacks);
            plan = self.aimed.then_some(Choice::Aim(target)).into_iter().chain(shots).collect();
            using = catalogues.weapons.id(weapon);
        }
        let Skirmish { scenario, state } = skirmish;
        let victim = target.index() as u8;
        let using = using.to_owned();
        Ok(StagedQuestion { scenario, state, plan, victim, using })
    }
}

impl OddsModel for BloodBerets {
    const MAIN_ROLLS: &'static [&'static str] = &[
        Purpose::Attack.name(),
        Purpose::DarkSymmetry.name(),
        Purpose::Heal.name(),
        Purpose::Detect.name(),
        Purpose::Reveal.name(),
        Purpose::Ability.name(),
    ];

    fn stage(compiled: &Compiled, question: &Value) -> Result<StagedQuestion<Self>> {
        let question: Question = json::read(question).map_err(Fault::into_argument)?;
        let staged = question.stage(compiled).map_err(Fault::into_argument)?;
        let seen = Self::seen(&staged.scenario, &staged.state, Viewer::Spectator);
        for &choice in staged.plan.iter().take(2) {
            if let Some(Err(refusal)) =
                seen.table.activation().map(|active| seen.may_choose(active, choice))
            {
                let Question { attacker, defender, .. } = &question;
                let cause = format_args!(
                    "{attacker} cannot use {} on {defender}: {}",
                    staged.using,
                    Language::english().say(&Phrase::new(refusal.cause))
                );
                return Err(Error::argument(refusal.code, cause));
            }
        }
        Ok(staged)
    }

    fn victim(seen: Seen<'_>, choice: Choice) -> Option<u8> {
        let target = match (choice, *seen.table.top()) {
            (Choice::Attack { target, .. } | Choice::Cast { target, .. }, _) => target,
            (Choice::Use { on, .. }, Frame::Figure(Activation { unit, .. })) => {
                // An action at a place is asked about the nearest enemy, and one on a friend about nobody.
                let at = seen.cell_of(on).unwrap_or(seen.table.at(unit));
                let enemies = seen.fighters(unit.side().other()).iter();
                enemies
                    .filter(|&it| !matches!(on, Mark::Figure(named) if named != it))
                    .min_by_key(|&it| seen.table.at(it).distance(at))?
            }
            _ => return None,
        };
        seen.table.board.has(target).then_some(target.fighter())
    }

    /// An optional trigger is taken to fire.
    fn presumed(scenario: &Scenario, state: &State) -> Option<Choice> {
        matches!(state.table.top(), Frame::Offer(_))
            .then(|| Self::seen(scenario, state, Viewer::Spectator).offered())
    }

    /// The armour tests of the others under a template would multiply the states to go through. Those of
    /// the other side count in a blast, which may wipe it out and so end the game. All count while an attack
    /// has rolls to come, since the dead neither strike nor give cover.
    fn is_beside_the_point(scenario: &Scenario, state: &State, victim: u8) -> bool {
        let victim = UnitId::from_index(victim);
        let Frame::Armour { victims, hit, .. } = *state.table.top() else { return false };
        let is_idle = |unit: UnitId| {
            unit != victim && (unit.side() == victim.side() || !matches!(hit, Hit::Ability { .. }))
        };
        let has_more_rolls =
            || state.table.frames.iter().any(|it| matches!(it, Frame::Volley { .. }));
        !scenario.abilities.is_entangled
            && victims.first().is_some_and(is_idle)
            && !has_more_rolls()
    }

    fn last_face_like(seen: Seen<'_>, face: u8, need: Option<i32>) -> u8 {
        seen.last_face_like(face, need)
    }

    fn wait_alike(one: &State, other: &State) -> bool {
        one.table.frames.last() == other.table.frames.last()
    }

    fn wounds_left(state: &State, figure: u8) -> u32 {
        state.table.figures[UnitId::from_index(figure)].wounds_left.into()
    }

    fn at_risk(start: &State, now: &State) -> u64 {
        let wounds = |state: &State, unit| state.table.figures[unit].wounds_left;
        let hurt = start.table.board.filter(|unit| wounds(now, unit) < wounds(start, unit));
        let Frame::Armour { victims, .. } = *now.table.top() else { return hurt.bits() };
        (hurt | victims).bits()
    }

    fn figure_id(_: &Scenario, figure: u8) -> String {
        UnitId::from_index(figure).to_string()
    }

    fn area(seen: Seen<'_>, choice: Choice) -> Vec<[u8; 2]> {
        seen.area(choice).iter().map(|cell| [cell.x() as u8, cell.y() as u8]).collect()
    }
}
