//! What the engine promises of any game, where Alkemy's own rules could break it.

use bloodberets_core::Agent;
use bloodberets_core::alkemy::{Card, Cover, Side};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn in_contact() -> Table {
    Table::of(&[figure("s1", 10., 10.), figure("n1", 11.2, 10.)], json!({}))
}

fn undo(table: &Table) -> String {
    table.0.clone().undo().map_or_else(|refusal| refusal.to_string(), |()| "undone".to_owned())
}

#[test]
fn undo_is_refused_after_the_other_side_a_shown_card_and_a_die() {
    let mut table = in_contact();
    assert_eq!(undo(table.act(at_target("attack", "n1"))), "undone");
    assert!(undo(table.cards(&["normal"])).ends_with("the other side's"));
    assert!(undo(table.cards(&["inactive"])).ends_with("a secret was shown"));
    assert!(undo(table.roll(&[1])).ends_with("a die was rolled"));
}

#[test]
fn a_wall_behind_the_target_gives_no_cover_and_no_shot_slips_between_two() {
    let sight = |scenery: Value| {
        let figures = [figure("s3", 2., 10.), figure("n1", 14., 10.)];
        Table::of(&figures, json!({"scenery": scenery})).0.sight("s3", "n1").unwrap()
    };
    assert_eq!(sight(json!([{"at": [15.9, 10], "turned": true, "height": 3}])), Some(Cover::None));
    // They are 3.5 by 2.5 inches, so these two touch at a corner, on the line between the centres.
    let corner_to_corner = [[6., 8.75], [9.5, 11.25]].map(|at| json!({"at": at, "height": 3}));
    assert_eq!(sight(json!(corner_to_corner)), None);
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn sight_is_mutual_and_the_same_in_a_mirror(
        models in prop::collection::vec((1000..23_000, 1000..23_000), 4),
        pieces in prop::collection::vec((2000..22_000, 2000..22_000, any::<bool>(), 1..5), 3),
    ) {
        const IDS: [&str; 4] = ["s1", "s4", "n1", "n5"];
        let table = |mirror: fn(i32) -> i32| {
            let at = |x, y: i32| [mirror(x), y].map(|length| f64::from(length) / 1000.);
            let figures = IDS.iter().zip(&models).map(|(id, &(x, y))| json!({"id": id, "at": at(x, y)}));
            let scenery = pieces.iter().map(|&(x, y, turned, height)| {
                json!({"at": at(x, y), "turned": turned, "height": height})
            });
            let position = json!({"figures": Value::from_iter(figures), "scenery": Value::from_iter(scenery)});
            Setup::position(position).rules(&Rules::new("alkemy")?).start::<Alkemy>()
        };
        let (Ok(game), Ok(mirrored)) = (table(|x| x), table(|x| 24_000 - x)) else {
            return Err(TestCaseError::reject("something overlaps"));
        };
        for (a, b) in IDS.into_iter().flat_map(|a| IDS.map(|b| (a, b))).filter(|(a, b)| a != b) {
            prop_assert_eq!(game.sight(a, b)?.is_some(), game.sight(b, a)?.is_some());
            prop_assert_eq!(game.sight(a, b)?, mirrored.sight(a, b)?);
        }
    }
}

#[test]
fn the_dice_that_are_rolled_agree_with_the_odds() {
    const GAMES: u64 = 10_000;
    let figures = [figure("s1", 10., 10.), figure("n1", 11.2, 10.)];
    let position = json!({"figures": figures, "active": "s1"});
    let rules = rules(json!({})).unwrap();
    let start = Setup::position(position).rules(&rules).start::<Alkemy>().unwrap();
    // Two blows with a test of Reflexes that may tie, and a blow against a parry.
    for cards in [[Card::Quick, Card::Normal], [Card::Brutal, Card::Parry]] {
        let both = json!({"attacker": "caravan_master", "defender": "caravan_master"});
        let odds = rules.odds(&with(both, json!({"card": cards[0], "defender_card": cards[1]})));
        let mut counts = [0; 11];
        for seed in 0..GAMES {
            let mut table = Table(start.sample(Side::South, seed));
            table.act(at_target("attack", "n1"));
            cards.into_iter().for_each(|card| drop(table.0.apply(&Action::Card { card }).unwrap()));
            counts[usize::from(10 - table.0.view(Side::South).figures[1].wounds)] += 1;
        }
        for (count, chance) in counts.into_iter().zip(odds.unwrap().wounds) {
            let mean = GAMES as f64 * chance.to_f64();
            let chance = chance.to_f64();
            let spread = (mean * (1. - chance)).sqrt();
            assert!(
                (f64::from(count) - mean).abs() <= 4. * spread,
                "{cards:?}: {count} for {mean}"
            );
        }
    }
}

#[test]
fn action_points_come_only_with_a_new_turn() {
    for mission in ["kourat_qadam", "sous_controle"] {
        let mut game = Setup::mission(mission).quick_setup().start::<Alkemy>().unwrap();
        let mut agents = ["scripted", "random"].map(|name| Agent::new(name, 1).unwrap());
        for step in 0.. {
            let before = game.view(Side::South);
            let Ok(action) = agents[usize::from(step % 5 == 0)].choose(&game) else { break };
            game.apply(&action).unwrap();
            let after = game.view(Side::South);
            for now in after.figures.iter().filter(|_| after.turn == before.turn) {
                let was = before.figures.iter().find(|was| was.id == now.id).unwrap();
                assert!(now.action_points <= was.action_points, "{action:?}");
            }
        }
    }
}

#[test]
fn a_position_halfway_between_two_thousandths_is_saved_as_it_was_read() {
    for half in 0..400 {
        let x = (3. + f64::from(half) * 0.089 + 3.001) / 2.;
        let table = Table::of(&[figure("s1", x, 5.), figure("n1", 10., 20.)], json!({}));
        assert_eq!(Game::<Alkemy>::load(&table.0.save()).unwrap().checksum(), table.0.checksum());
    }
}

#[test]
fn an_unknown_key_is_an_error_with_the_nearest_name() {
    for (key, near) in [
        ("profiles.drover.combt", "combat"),
        ("missions.sous_controle.points.to_wn", "to_win"),
        ("cards.quick.shft", "shift"),
        ("options.doge", "dodge"),
    ] {
        let message = rules(json!({key: 1})).unwrap_err().to_string();
        assert_eq!(message, format!("unknown key {key}; did you mean {near}?"));
    }
}
