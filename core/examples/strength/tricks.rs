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

/// For south, who pushes toward smaller y.
fn run_up(decision: &Decision<'_, Alkemy>, _: &alkemy::Action) -> Option<alkemy::Action> {
    let view = decision.view();
    let points = view.active.as_ref()?.action_points;
    let legal = decision.legal_actions();
    let boulder_at = |id: &str| view.boulders.iter().find(|it| it.id == id).map(|it| it.at.get());
    let charges = legal.iter().filter_map(|action| match action {
        alkemy::Action::ChargeBoulder { boulder, to, distance } => {
            Some((((*to)?.get()[1] - boulder_at(boulder)?[1]) * distance.get(), action))
        }
        _ => None,
    });
    if let Some((_, charge)) = charges.filter(|it| it.0 > 4.0).max_by(|a, b| a.0.total_cmp(&b.0)) {
        return Some(charge.clone());
    }
    let gap = |[x, y]: [f64; 2]| {
        let gaps =
            view.boulders.iter().map(|it| it.at.get()).map(|[bx, by]| (x - bx).hypot(y - by - 2.0));
        gaps.fold(f64::INFINITY, f64::min)
    };
    let walks = legal.iter().filter_map(|action| match action {
        alkemy::Action::Move { to, pace: Some(Pace::Walk) } => Some((gap(to.get()), action)),
        _ => None,
    });
    let (left, walk) = walks.min_by(|a, b| a.0.total_cmp(&b.0))?;
    // A walk is 4 inches and a charge 6.
    (points >= 2 && left <= 4.0 * f64::from(points - 2) + 5.0).then(|| walk.clone())
}
