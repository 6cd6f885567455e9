//! What must hold of every mission of every rule system. Each harness is written once, over
//! [`Playable`]; naming a mission in `conform!` runs them all on it.

mod clients;
mod deduction;
mod driver;
mod evaluation;
mod every_step;
mod golden;
mod later_release;
mod learning;
mod memory;
mod no_allocation;
mod previews;
mod refusals;
mod safe_ways;
mod soak;
mod twin;

use crate::agents::Playable;
use crate::dynamic::registry::SYSTEMS;
use crate::{Dice, Game, Rules, Setup};

macro_rules! conform {
    ($($system:ty: $($mission:ident),+; and $($expansion:ident),+;)+) => {
        const MISSIONS: &[&str] = &[$($(stringify!($mission)),+),+];

        $($(mod $mission {
            conform!(@tests $system, $mission: twin, every_step, golden, refusals, soak, no_allocation, evaluation, previews, clients, memory, learning);
        })+)+
        $($(mod $expansion {
            conform!(@tests $system, $expansion: twin, every_step, refusals, soak, no_allocation, previews, clients, learning);
        })+)+
    };
    (@tests $system:ty, $mission:ident: $($harness:ident),+) => {
        $(#[test]
        fn $harness() {
            super::$harness::run::<$system>(stringify!($mission));
        })+
    };
}

conform! {
    crate::berets::BloodBerets: descent, ambush, lightning, canyon, dreadnought;
        and catacombs, swamp, ford, errands, bog_hunt, the_priest, the_envoy, the_beacon;
    crate::alkemy::Alkemy: kourat_qadam, sous_controle, bornes_jins; and carnival, masquerade, vendetta;
}

/// Rules whose missions use every feature of the language of abilities, and of terrain and goals.
static EXPANSIONS: std::sync::LazyLock<[Rules; 5]> = std::sync::LazyLock::new(|| {
    let files = [
        "tests/expansions/berets",
        "tests/expansions/alkemy",
        "tests/expansions/berets_goals",
        "tests/expansions/alkemy_goals",
        "examples/expansion/ashen_march",
    ];
    files.map(|file| Rules::load(format!("{}/../{file}.toml", env!("CARGO_MANIFEST_DIR"))).unwrap())
});

#[test]
fn no_built_in_mission_is_left_out() {
    for mission in SYSTEMS.all().flat_map(Rules::missions) {
        assert!(MISSIONS.contains(&mission), "add {mission} to conform!");
    }
}

fn start<S: Playable>(mission: &str, seed: u64, dice: Dice) -> Game<S> {
    let setup = Setup::mission(mission).seed(seed).dice(dice);
    if MISSIONS.contains(&mission) {
        return setup.start().unwrap();
    }
    setup
        .rules(EXPANSIONS.iter().find(|rules| rules.missions().any(|id| id == mission)).unwrap())
        .start()
        .unwrap()
}

/// The size of a run: `usual`, unless this environment variable says otherwise.
fn size(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |size| size.parse().expect("a size is a whole number"))
}
