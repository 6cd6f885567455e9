//! The script with one habit changed, against the plain script: a trick, or the loss of an option.

use bloodberets_core::alkemy::{self, Alkemy, Card, Pace};
use bloodberets_core::berets::{Action, BloodBerets, ObjectKind};
use bloodberets_core::{Batch, Decision, Playable, Player, Progress, RuleSystem, Side};
use serde_json::json;

use crate::score::Score;
use crate::{BERETS, Result, Run};

/// Gives an action in place of the script's, or none to leave it.
type Habit<S> =
    fn(&Decision<'_, S>, &<S as RuleSystem>::Action) -> Option<<S as RuleSystem>::Action>;

struct WithHabit<S: Playable>(Box<dyn Player<S>>, Habit<S>);

impl<S: Playable> Player<S> for WithHabit<S> {
    fn act(&mut self, decision: &Decision<'_, S>) -> bloodberets_core::Result<S::Action> {
        let own = self.0.act(decision)?;
        Ok(self.1(decision, &own).unwrap_or(own))
    }
}

fn score_with<S: Playable>(batch: &Batch, name: &str, habit: Habit<S>) -> Result<Score> {
    let seat = |side: S::Side, seed| -> Box<dyn Player<S>> {
        let script = batch.agent(side, seed);
        if side.name() == name { Box::new(WithHabit(script, habit)) } else { script }
    };
    Ok(Score::of(&batch.run_with(seat, &Progress::default())?, name))
}

pub fn options(run: &Run) -> Result<()> {
    println!(
        "| mission | Legion: powers | Legion: decoys | Legion: aim | Berets: aim | Berets: overwatch |"
    );
    println!("|---|---|---|---|---|---|");
    for mission in BERETS {
        let batch = run.batch(mission, 4000)?;
        let usual = batch.run()?;
        let without = |key: &str| -> Result<_> {
            let mut batch = batch.clone();
            batch.rules = batch.rules.tweak(&json!({key: 0}))?;
            Ok(Score::of(&batch.run()?, "legion").over(Score::of(&usual, "legion")))
        };
        let never = |side, habit: Habit<BloodBerets>| -> Result<_> {
            Ok(score_with(&batch, side, habit)?.over(Score::of(&usual, side)))
        };
        let losses = [
            without("profiles.nepharite.dark_symmetry")?,
            without(&format!("missions.{mission}.decoys"))?,
            never("legion", never_aims)?,
            never("berets", never_aims)?,
            never("berets", |_, own| {
                matches!(own, Action::Overwatch {}).then_some(Action::End {})
            })?,
        ];
        println!("| `{mission}` | {} |", losses.map(|loss| loss.to_string()).join(" | "));
    }
    Ok(())
}

/// Shoots at once, with the weapon that is likeliest to kill.
fn never_aims(decision: &Decision<'_, BloodBerets>, own: &Action) -> Option<Action> {
    let &Action::Aim { target: aimed } = own else { return None };
    let shots = decision.legal_actions().into_iter();
    let shots =
        shots.filter(|it| matches!(*it, Action::Attack { target, .. } if target == Some(aimed)));
    Some(
        shots
            .max_by_key(|shot| decision.odds(shot).ok().map(|odds| odds.kill))
            .unwrap_or(Action::End {}),
    )
}

pub fn tricks(run: &Run) -> Result<()> {
    println!(
        "| trick | mission | side | the script | with the trick | gain |\n|---|---|---|---|---|---|"
    );
    row(run, "markers in one corner, entrances far from it", "lightning", "legion", far_corner)?;
    // With the book's forces the Legion has little left to gain there.
    let four = ["nepharite", "necromutant", "legionnaire", "legionnaire"];
    let house = Run { changes: json!({"missions.lightning.legion": four}), ..run.clone() };
    row(&house, "the same, under the house rule", "lightning", "legion", far_corner)?;
    row(run, "the same", "ambush", "legion", far_corner)?;
    row(run, "walking behind a boulder, and charging it", "kourat_qadam", "south", run_up)?;
    row(run, "all the markers wait in a corner with the prisoners", "descent", "legion", fortress)?;
    row(
        run,
        "decoys in one corner as bait, the rest in the opposite one",
        "ambush",
        "legion",
        bait,
    )?;
    row(run, "passing until the enemy has moved", "kourat_qadam", "south", last_word)?;
    row(run, "the same", "sous_controle", "south", last_word)?;
    row(run, "always the Brutal card", "sous_controle", "south", brutal)
}

fn row<S: Playable>(
    run: &Run,
    trick: &str,
    mission: &str,
    side: &str,
    habit: Habit<S>,
) -> Result<()> {
    let batch = run.batch(mission, 2000)?;
    let usual = Score::of(&batch.run()?, side);
    let tricky = score_with(&batch, side, habit)?;
    println!("| {trick} | `{mission}` | `{side}` | {usual} | {tricky} | {} |", tricky.over(usual));
    Ok(())
}

/// The legal placing of a marker that is nearest to a tile.
fn marker_by(decision: &Decision<'_, BloodBerets>, wanted: usize) -> Option<Action> {
    decision.legal_actions().into_iter().min_by_key(|action| {
        let Action::PlaceMarker { tile, .. } = action else { return usize::MAX };
        (tile.index() / 3).abs_diff(wanted / 3) + (tile.index() % 3).abs_diff(wanted % 3)
    })
}

fn far_corner(decision: &Decision<'_, BloodBerets>, own: &Action) -> Option<Action> {
    match own {
        Action::PlaceMarker { .. } => marker_by(decision, 0),
        Action::HideObject { tile, .. } => {
            let is_far = [5, 7, 8].contains(&tile.index());
            let is_entrance =
                |it: &Action| matches!(it, Action::HideObject { object: ObjectKind::Entrance, .. });
            let fits = |action: &Action| is_entrance(action) == is_far;
            (!fits(own)).then(|| decision.legal_actions().into_iter().find(fits))?
        }
        _ => None,
    }
}

fn fortress(decision: &Decision<'_, BloodBerets>, own: &Action) -> Option<Action> {
    match own {
        Action::PlaceMarker { .. } => marker_by(decision, 0),
        Action::Advance { .. }
            if decision.view().figures.iter().all(|it| it.id.side().name() == "berets") =>
        {
            Some(Action::End {})
        }
        _ => None,
    }
}

fn bait(decision: &Decision<'_, BloodBerets>, own: &Action) -> Option<Action> {
    let Action::PlaceMarker { unit, .. } = own else { return None };
    // The decoys' ids follow those of the ten fighters of `ambush`.
    let is_decoy = ["l11", "l12", "l13", "l14"].contains(&unit.to_string().as_str());
    marker_by(decision, if is_decoy { 0 } else { 8 })
}

fn brutal(decision: &Decision<'_, Alkemy>, own: &alkemy::Action) -> Option<alkemy::Action> {
    let card = alkemy::Action::Card { card: Card::Brutal };
    (matches!(own, alkemy::Action::Card { .. }) && decision.legal_actions().contains(&card))
        .then_some(card)
}

/// For south.
fn last_word(decision: &Decision<'_, Alkemy>, own: &alkemy::Action) -> Option<alkemy::Action> {
    let view = matches!(own, alkemy::Action::Activate { .. }).then(|| decision.view())?;
    let is_due = view.figures.iter().any(|it| it.side == alkemy::Side::North && !it.activated);
    let pass = alkemy::Action::Pass {};
    (is_due && !view.passed && decision.legal_actions().contains(&pass)).then_some(pass)
}

/// For south, who pushes toward smaller y. It leaves the script its fights, and the boulders that are across.
fn run_up(decision: &Decision<'_, Alkemy>, own: &alkemy::Action) -> Option<alkemy::Action> {
    let is_free = matches!(own, alkemy::Action::Move { .. } | alkemy::Action::End { .. });
    let view = is_free.then(|| decision.view())?;
    let active = view.active.as_ref()?;
    let legal = decision.legal_actions();
    let boulders: Vec<_> = view.boulders.iter().filter(|it| it.at.get()[1] > 11.0).collect();
    let is_straight_charge = |action: &&alkemy::Action| {
        let alkemy::Action::ChargeBoulder { boulder, to: Some(to), .. } = action else {
            return false;
        };
        boulders.iter().any(|it| it.id == *boulder && to.get()[1] - it.at.get()[1] > 1.07)
    };
    if let Some(charge) = legal.iter().find(is_straight_charge) {
        return Some(charge.clone());
    }
    // From a place to the nearest spot that is so many inches behind a boulder.
    let gap = |[x, y]: [f64; 2], behind: f64| {
        let places = boulders.iter().map(|it| it.at.get());
        places.map(|[bx, by]| (x - bx).hypot(y - by - behind)).fold(f64::INFINITY, f64::min)
    };
    let walks = legal.iter().filter_map(|action| match action {
        // A model that touches the boulder cannot charge it.
        alkemy::Action::Move { to, pace: Some(Pace::Walk) } if gap(to.get(), 0.0) > 1.3 => {
            Some((gap(to.get(), 1.2), action))
        }
        _ => None,
    });
    let (left, walk) = walks.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let here = view.figures.iter().find(|it| it.id == active.unit)?.at.get();
    // A walk is 4 inches. This one and the charge take a point each.
    let reach = 4.0 * f64::from(active.action_points.checked_sub(2)?) + 3.0;
    (left < gap(here, 1.2) && left <= reach).then(|| walk.clone())
}
