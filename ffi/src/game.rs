//! Games.

use std::ffi::c_char;

use bloodberets_core::{AnyGame, Setup};

use crate::guard::{Poisonable, free, guard};
use crate::pointers::{exclusive, fill, give, give_text, json, output, shared, text};
use crate::rules::RulesHandle;
use crate::status::{Result, Status};

/// One game, with its rules, its dice and its history.
pub struct GameHandle(pub(crate) Poisonable<AnyGame>);

/// From bb_game_to_act: the game is over.
pub const BB_OVER: i32 = -1;
/// From bb_game_to_act: a game with supplied dice waits for a "roll" action.
pub const BB_DICE: i32 = -2;

impl From<AnyGame> for GameHandle {
    fn from(game: AnyGame) -> Self {
        Self(Poisonable::new(game))
    }
}

unsafe fn read<T>(game: *const GameHandle, work: impl FnOnce(&AnyGame) -> Result<T>) -> Result<T> {
    unsafe { shared(game, "game") }?.0.read(work)
}

unsafe fn write<T>(
    game: *mut GameHandle,
    work: impl FnOnce(&mut AnyGame) -> Result<T>,
) -> Result<T> {
    unsafe { exclusive(game, "game") }?.0.write(work)
}

/// Starts a game. `rules` may be NULL, for the built-in rules that have the mission; a position is
/// then one of Blood Berets.
///
///     {"mission": "descent", "seed": 7}
///     {"mission": "ambush", "seed": "18446744073709551615", "quick_setup": true}
///     {"position": {"map": [...], "figures": [...]}, "dice": "supplied"}
///
/// The seed is 0 unless given. "quick_setup" draws a sensible set-up from it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_new(
    rules: *const RulesHandle,
    setup: *const c_char,
    out: *mut *mut GameHandle,
) -> Status {
    guard(|| unsafe {
        give(out, || {
            let mut setup = Setup::from_value(&json(setup, "setup")?)?;
            if let Some(rules) = rules.as_ref() {
                setup = setup.rules(&rules.0);
            }
            Ok(setup.start_any()?.into())
        })
    })
}

/// The game that bb_game_save wrote, in this or an earlier release and from any language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_load(save: *const c_char, out: *mut *mut GameHandle) -> Status {
    guard(|| unsafe { give(out, || Ok(AnyGame::load(text(save, "save")?)?.into())) })
}

/// The whole game as JSON, with its rules and every secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_save(game: *const GameHandle, out: *mut *mut c_char) -> Status {
    guard(|| unsafe { give_text(out, || read(game, |game| Ok(game.save()))) })
}

/// A whole game made from what `viewer` knows, with made-up secrets and dice. It is safe to send to
/// that player, whose client loads it to answer previews.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_save_for(
    game: *const GameHandle,
    viewer: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || read(game, |game| Ok(game.save_for(text(viewer, "viewer")?)?)))
    })
}

/// Sixteen hex digits that stand for the whole state, secrets included and dice left out. They
/// are the same on every machine.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_checksum(
    game: *const GameHandle,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe { give_text(out, || read(game, |game| Ok(game.checksum()))) })
}

/// A game that goes on alike, dice included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_copy(
    game: *const GameHandle,
    out: *mut *mut GameHandle,
) -> Status {
    guard(|| unsafe { give(out, || read(game, |game| Ok(game.clone().into()))) })
}

/// A copy of the game as it stood after the first `actions` of its history.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_rewind(
    game: *const GameHandle,
    actions: u32,
    out: *mut *mut GameHandle,
) -> Status {
    guard(|| unsafe { give(out, || read(game, |game| Ok(game.rewind(actions as usize)?.into()))) })
}

/// A game that fits all that `viewer` knows, with the secrets and the dice drawn afresh from
/// `seed`. Your own bot can search it without cheating.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_sample(
    game: *const GameHandle,
    viewer: *const c_char,
    seed: u64,
    out: *mut *mut GameHandle,
) -> Status {
    guard(|| unsafe {
        give(out, || read(game, |game| Ok(game.sample(text(viewer, "viewer")?, seed)?.into())))
    })
}

/// Who must act: side 0 ("berets", "south"), side 1 ("legion", "north"), BB_DICE or BB_OVER.
/// A failure leaves BB_OVER, so that a loop ends.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_to_act(game: *const GameHandle, side: *mut i32) -> Status {
    guard(|| unsafe {
        let side = output(side, BB_OVER, "side")?;
        read(game, |game| {
            if let Some(name) = game.to_act() {
                let index = game.sides().iter().position(|&side| side == name);
                *side = index.map_or(BB_DICE, |index| index as i32);
            }
            Ok(())
        })
    })
}

/// A JSON list of everything that may be done now. It is empty only when the game is over.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_legal_actions(
    game: *const GameHandle,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe { give_text(out, || read(game, |game| Ok(game.legal_actions()))) })
}

/// Takes an action, such as {"type": "attack", "target": "l3", "weapon": "invader"}, and gives a
/// JSON list of what happened as the acting side sees it. `out` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_apply(
    game: *mut GameHandle,
    action: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        let apply = || write(game, |game| Ok(game.apply(&json(action, "action")?)?));
        if out.is_null() { apply().map(drop) } else { give_text(out, apply) }
    })
}

/// The fast path: writes the id of each legal action, in the order of bb_game_legal_actions, and
/// sets `*count`. `ids` may be NULL if `capacity` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_legal_ids(
    game: *const GameHandle,
    ids: *mut u32,
    capacity: u32,
    count: *mut u32,
) -> Status {
    guard(|| unsafe {
        fill((ids, "ids"), capacity, count, || read(game, |game| Ok(game.legal_ids().collect())))
    })
}

/// Takes the action that has this id. Its events can be read later, from bb_game_events.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_apply_id(game: *mut GameHandle, id: u32) -> Status {
    guard(|| unsafe { write(game, |game| Ok(game.apply_id(id)?)) })
}

/// Takes back the last action of the side to act. It is refused once a die has been rolled, a
/// secret has been shown or the other side has decided, so it is safe to offer to a player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_undo(game: *mut GameHandle) -> Status {
    guard(|| unsafe { write(game, |game| Ok(game.undo()?)) })
}

/// Ends the game, whoever is to act. `side` is the name of the side that gives up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_resign(game: *mut GameHandle, side: *const c_char) -> Status {
    guard(|| unsafe { write(game, |game| Ok(game.resign(text(side, "side")?)?)) })
}

/// Draws the set-up of the side of that name, until the other must decide or set-up is over. Call
/// it whenever that side is to act: at any other time it does nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_quick_setup(game: *mut GameHandle, side: *const c_char) -> Status {
    guard(|| unsafe { write(game, |game| Ok(game.quick_setup(text(side, "side")?)?)) })
}

/// All that `viewer` may know, as JSON. A viewer is a side's name, "spectator" for what both sides
/// know, or "referee" for everything.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_view(
    game: *const GameHandle,
    viewer: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || read(game, |game| Ok(game.view(text(viewer, "viewer")?)?)))
    })
}

/// That view as a board of plain text, for a terminal or a log.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_board(
    game: *const GameHandle,
    viewer: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || read(game, |game| Ok(game.board(text(viewer, "viewer")?)?)))
    })
}

/// That view as bytes, for learning; `*count` is the same in every game of a rule system.
/// `bytes` may be NULL if `capacity` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_observe(
    game: *const GameHandle,
    viewer: *const c_char,
    bytes: *mut u8,
    capacity: u32,
    count: *mut u32,
) -> Status {
    guard(|| unsafe {
        fill((bytes, "bytes"), capacity, count, || {
            read(game, |game| Ok(game.observe(text(viewer, "viewer")?)?))
        })
    })
}

/// A JSON list of all that `viewer` has seen happen, but for the first `since` events. Each has
/// its sentence under "text". A count goes wrong after an undo, and the query "updates" does not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_events(
    game: *const GameHandle,
    viewer: *const c_char,
    since: u32,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || {
            read(game, |game| Ok(game.events(text(viewer, "viewer")?, since as usize)?))
        })
    })
}

/// Answers a question in JSON. docs/screens.md explains each, and schema/ has their shapes.
///
///     {"type": "status"}     {"system", "mission", "sides", "to_act", "outcome", "pending_roll"}
///     {"type": "view", "viewer": "berets"}
///     {"type": "events", "viewer": "berets", "since": 0}
///     {"type": "updates", "viewer": "berets", "cursor": null}
///                            {"cursor", "drop", "events", "start"}
///     {"type": "names"}      {"units": {"b4": "Trooper B4", ...}, "weapons": {...}, ...}
///     {"type": "can_undo"}   true or false
///     {"type": "history"}    every action so far, secrets included
///     {"type": "rules"}      the game's rules, as a document for bb_rules_new
///
/// Previews change nothing. They answer from what "viewer" knows, by default the side to act, and
/// may be asked as if "after" a move.
///
///     {"type": "reachable"}  [{"at": [3, 4], "cost": 2, "path", "hazards", ...}, ...]
///     {"type": "reach_area"} in Alkemy, where a move can end
///     {"type": "visible", "unit": "b4"}
///     {"type": "zones", "tile": 4}
///     {"type": "sight", "unit": "b4", "target": "l3"}
///                            the cover, such as "veiled"; null without sight. On a grid,
///                            either end may be a cell, such as [3, 5]
///     {"type": "odds", "action": {...}}
///                            {"need": 6, "success": "3/10", "kill", "victims", "cells", ...}
///     {"type": "check", "action": {...}}
///                            null, or {"code", "text", "key", "arguments"}
///     {"type": "describe", "action": {...}}
///                            {"text": "Aim at Legionnaire L3", ...}
///
/// A question whose answer has words takes a "language": "en", "fr", or
/// {"tag": "de", "catalogue": "the text of a Fluent file"}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_query(
    game: *const GameHandle,
    query: *const c_char,
    out: *mut *mut c_char,
) -> Status {
    guard(|| unsafe {
        give_text(out, || read(game, |game| Ok(game.query(&json(query, "query")?)?)))
    })
}

/// Releases a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bb_game_free(game: *mut GameHandle) {
    unsafe { free(game) }
}
