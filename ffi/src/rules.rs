//! Rules.

use std::ffi::c_char;

use bloodberets_core::bindings::odds_as_json;
use bloodberets_core::{Language, Rules};

use crate::guard::{free, guard};
use crate::pointers::{give, give_text, json, shared, text};
use crate::status::Status;

/// Every number, map and switch of one rule system. Rules never change once they are made.
pub struct RulesHandle(pub(crate) Rules);

/// Rules from the text of a rules file, JSON or TOML: changes to the built-in rules, or all of
/// them. Keys may be dotted.
///
///     {}                                    Blood Berets, as built in
///     {"system": "alkemy"}                  Alkemy, as built in
///     {"profiles.trooper.shooting": 9}      a house rule
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_rules_new(
    document: *const c_char,
    out: *mut *mut RulesHandle,
) -> Status {
    guard(|| unsafe {
        give(out, || {
            let document = text(document, "document")?;
            let is_json = document.trim_start_matches('\u{feff}').trim_start().starts_with('{');
            let read = if is_json { Rules::from_json } else { Rules::from_toml };
            Ok(RulesHandle(read(document)?))
        })
    })
}

/// The JSON value at a dotted key, such as "profiles.trooper.shooting" or "missions". The key ""
/// gives all of the rules, as a document for bb_rules_new.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_rules_get(
    rules: *const RulesHandle,
    key: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            let rules = &shared(rules, "rules")?.0;
            Ok(match text(key, "key")? {
                "" => rules.to_json(),
                key => rules.get(key)?.to_string(),
            })
        })
    })
}

/// The exact odds of an attack between two profiles, in the form that bb_game_query gives.
///
///     {"attacker": "trooper", "defender": "legionnaire", "distance": 6, "cover": "veiled"}
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_rules_odds(
    rules: *const RulesHandle,
    question: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            let odds = shared(rules, "rules")?.0.odds(&json(question, "question")?)?;
            Ok(odds_as_json(&odds, &Language::default()))
        })
    })
}

/// Releases rules. Games that were started under them go on.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_rules_free(rules: *mut RulesHandle) {
    unsafe { free(rules) }
}
