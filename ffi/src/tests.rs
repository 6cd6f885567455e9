//! The panic guard, through the exported functions. No input is known to cause a panic, so a test
//! build can plant one where the core would be called.

use std::cell::Cell;
use std::ffi::CStr;
use std::ptr::{null, null_mut};

use crate::agent::*;
use crate::game::*;
use crate::status::*;

thread_local! {
    /// How many more handles may be entered before one panics.
    static FUSE: Cell<Option<u32>> = const { Cell::new(None) };
}

pub(crate) fn trip() {
    let left = FUSE.get();
    FUSE.set(left.and_then(|left| left.checked_sub(1)));
    assert_ne!(left, Some(0), "planted");
}

type Call = unsafe fn(*mut GameHandle, *mut AgentHandle) -> Status;

/// Every function that is given a game, and how many handles it enters before that game.
const CALLS: [(u32, Call); 17] = unsafe {
    [
        (0, |game, _| bb_game_save(game, &mut null_mut())),
        (0, |game, _| bb_game_checksum(game, &mut null_mut())),
        (0, |game, _| bb_game_copy(game, &mut null_mut())),
        (0, |game, _| bb_game_sample(game, c"berets".as_ptr(), 1, &mut null_mut())),
        (0, |game, _| bb_game_to_act(game, &mut 0)),
        (0, |game, _| bb_game_legal_actions(game, &mut null_mut())),
        (0, |game, _| bb_game_apply(game, c"{}".as_ptr(), null_mut())),
        (0, |game, _| bb_game_legal_ids(game, null_mut(), 0, &mut 0)),
        (0, |game, _| bb_game_apply_id(game, 0)),
        (0, |game, _| bb_game_undo(game)),
        (0, |game, _| bb_game_view(game, c"berets".as_ptr(), &mut null_mut())),
        (0, |game, _| bb_game_board(game, c"berets".as_ptr(), &mut null_mut())),
        (0, |game, _| bb_game_observe(game, c"berets".as_ptr(), null_mut(), 0, &mut 0)),
        (0, |game, _| bb_game_events(game, c"berets".as_ptr(), 0, &mut null_mut())),
        (0, |game, _| bb_game_query(game, c"{}".as_ptr(), &mut null_mut())),
        (1, |game, agent| bb_agent_choose(agent, game, &mut null_mut())),
        (1, |game, agent| bb_agent_play(agent, game, 1)),
    ]
};

fn table() -> (*mut GameHandle, *mut AgentHandle) {
    let mut game = null_mut();
    let mut agent = null_mut();
    unsafe {
        assert_eq!(bb_game_new(null(), cr#"{"mission": "descent"}"#.as_ptr(), &mut game), BB_OK);
        assert_eq!(bb_agent_new(c"random".as_ptr(), 1, null(), &mut agent), BB_OK);
    }
    (game, agent)
}

#[test]
fn a_panic_is_a_status_and_poisons_only_the_handles_of_its_call() {
    let (other_game, other_agent) = table();
    for (handles_before, call) in CALLS {
        let (game, agent) = table();
        FUSE.set(Some(handles_before));
        unsafe {
            assert_eq!(call(game, agent), BB_PANIC);
            assert_eq!(CStr::from_ptr(bb_error_code()), c"panic");
            assert!(CStr::from_ptr(bb_error_message()).to_string_lossy().contains("planted"));

            for (_, later) in CALLS {
                assert_eq!(later(game, other_agent), BB_POISONED);
            }
            let its_agent = if handles_before == 1 { BB_POISONED } else { BB_OK };
            assert_eq!(bb_agent_play(agent, other_game, 1), its_agent);
            assert_eq!(bb_agent_play(other_agent, other_game, 1), BB_OK);
            bb_game_free(game);
            bb_agent_free(agent);
        }
    }
}

#[test]
fn a_panic_leaves_no_result_behind() {
    let (game, _) = table();
    let mut text = std::ptr::dangling_mut();
    FUSE.set(Some(0));
    assert_eq!(unsafe { bb_game_save(game, &mut text) }, BB_PANIC);
    assert!(text.is_null());
}

#[test]
fn every_function_with_a_status_is_guarded() {
    let sources = [
        include_str!("lib.rs"),
        include_str!("agent.rs"),
        include_str!("game.rs"),
        include_str!("rules.rs"),
    ];
    let bodies: Vec<&str> = sources.iter().flat_map(|s| s.split("-> Status {").skip(1)).collect();
    let declared = include_str!("../../include/bloodberets.h").matches("\nbb_status bb_").count();
    assert_eq!(bodies.len(), declared);
    assert!(bodies.iter().all(|body| body.trim_start().starts_with("guard(||")));
}
