//! Whatever reads outside input either refuses it, or gives a game that plays.
//!
//! An input is a run of choices: a sound document, the damage done to it, and the play that
//! follows. One that starts with `!` is the document itself. `tests/seeded.rs` draws inputs from a
//! seed, and `run` has libFuzzer breed them by coverage.

mod abilities;
mod corpus;
mod hosting;
mod maps;
pub mod missions;
mod mutate;
mod play;
mod sara;
mod tables;
mod targets;

/// Tries one input, and returns whether it was accepted. It panics at a fault.
pub type Target = fn(&[u8]) -> bool;

/// The target of that name, ready to run.
pub fn target(name: &str) -> Option<Target> {
    std::sync::LazyLock::force(&corpus::CORPUS);
    Some(match name {
        "save" => targets::save,
        "toml" => targets::toml,
        "json" => targets::json,
        "csv" => tables::csv,
        "xlsx" => tables::xlsx,
        "ods" => tables::ods,
        "xls" => tables::xls,
        "tmx" => maps::tmx,
        "tmj" => maps::tmj,
        "position" => targets::position,
        "action" => targets::action,
        "abilities" => abilities::abilities,
        "mission" => missions::mission,
        "agent" => hosting::agent,
        "catalogue" => hosting::catalogue,
        "sara" => sara::assistant,
        _ => return None,
    })
}
