// bloodberets: a deterministic rules engine for tabletop skirmish games.
//
// Data
//   Text is UTF-8 and ends with a NUL. Actions, events, views, positions and rules are JSON, as
//   schema/ describes them. 3.0 is read as 3, and a 64-bit seed may be written as a string.
//
// Ownership
//   What you pass in is only borrowed until the call returns. What comes back through an `out`
//   pointer is yours: release it once, with the `_free` function of its type. A call that fails
//   sets `*out` to NULL, and freeing NULL does nothing. No handle depends on another, so they can
//   be freed in any order. A `const char *` that is returned directly is the library's.
//
// Errors
//   A function that can fail returns a bb_status. Any status but BB_OK means that nothing has
//   changed, and bb_error_code() and bb_error_message() say why. A NULL is an error unless the
//   function's comment allows it, and so is text that is not UTF-8.
//
//   A bug in the library never unwinds into your code. The call returns BB_PANIC, and the game and
//   the agent that it was given answer BB_POISONED from then on; they can still be freed. Other
//   handles go on working. On wasm32, which cannot unwind, such a bug is a trap.
//
// Threads
//   Any handle may move between threads. Calls that take it as `const` may run at the same time;
//   a call that does not must have it to itself. The last error is kept for each thread. The
//   library starts no thread and calls nothing back.
//
// Secrets
//   A side may be sent its own view, board, events and observation. The side to act may also be
//   sent the legal actions, the answers to queries, and the events and errors of its own action.
//   The seed, the checksum, a save, and all that the viewer "referee" sees stay with the host.

#ifndef BLOODBERETS_H
#define BLOODBERETS_H

// Generated from ffi/src by scripts/generate. Do not edit.

#include <stdint.h>

// The version of the ABI. It goes up when a program built on the last one would break.
#define BB_ABI_VERSION 1

// From bb_game_to_act: the game is over.
#define BB_OVER -1

// From bb_game_to_act: a game with supplied dice waits for a "roll" action.
#define BB_DICE -2

// A built-in player. It knows only what its side knows. Use one for each game.
typedef struct bb_agent bb_agent;

// One game, with its rules, its dice and its history.
typedef struct bb_game bb_game;

// Every number, map and switch of one rule system. Rules never change once they are made.
typedef struct bb_rules bb_rules;

// How a call went. Later releases may add kinds of failure.
typedef int32_t bb_status;

// It worked.
#define BB_OK 0

// The action cannot be taken now, or is no action at all.
#define BB_ILLEGAL_ACTION 1

// The rules, the mission or the position are malformed or impossible.
#define BB_BAD_RULES 2

// The save is cut short, impossible or from a newer release.
#define BB_BAD_SAVE 3

// Another argument is wrong: a NULL, bad UTF-8, an unknown viewer, a query that is not JSON.
#define BB_BAD_ARGUMENT 4

// The buffer is too small. Nothing was written to it, and `*count` is the size that it needs.
#define BB_SHORT_BUFFER 5

// The program was built on another version of the ABI.
#define BB_WRONG_ABI 6

// The library has a bug. Please report the message.
#define BB_PANIC 7

// An earlier call with this handle returned BB_PANIC.
#define BB_POISONED 8

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The release, such as "0.1.0".
const char *bb_version(void);

// Call this first, with BB_ABI_VERSION. It fails if the library is not the one that you built on.
bb_status bb_check_abi(uint32_t version);

// Releases text that came through an `out` pointer. Its length must be as it was.
void bb_string_free(char *text);

// A stable word for this thread's last failure, such as "no_sight"; "" if there has been none.
// It is valid until the next failure on this thread.
const char *bb_error_code(void);

// The same failure as a sentence, such as "Trooper B4 cannot aim at Nepharite L1: no line of sight".
// It is valid until the next failure on this thread.
const char *bb_error_message(void);

// Rules from the text of a rules file, JSON or TOML: changes to the built-in rules, or all of
// them. Keys may be dotted.
//
//     {}                                    Blood Berets, as built in
//     {"system": "alkemy"}                  Alkemy, as built in
//     {"profiles.trooper.shooting": 9}      a house rule
bb_status bb_rules_new(const char *document, bb_rules **out);

// The JSON value at a dotted key, such as "profiles.trooper.shooting" or "missions". The key ""
// gives all of the rules, as a document for bb_rules_new.
bb_status bb_rules_get(const bb_rules *rules, const char *key, char **out);

// The exact odds of an attack between two profiles, in the form that bb_game_query gives.
//
//     {"attacker": "trooper", "defender": "legionnaire", "distance": 6, "cover": "veiled"}
bb_status bb_rules_odds(const bb_rules *rules, const char *question, char **out);

// Releases rules. Games that were started under them go on.
void bb_rules_free(bb_rules *rules);

// Starts a game. `rules` may be NULL, for the built-in rules that have the mission; a position is
// then one of Blood Berets.
//
//     {"mission": "descent", "seed": 7}
//     {"mission": "ambush", "seed": "18446744073709551615", "quick_setup": true}
//     {"position": {"map": [...], "figures": [...]}, "dice": "supplied"}
//
// The seed is 0 unless given. "quick_setup" draws a sensible set-up from it.
bb_status bb_game_new(const bb_rules *rules, const char *setup, bb_game **out);

// The game that bb_game_save wrote, in this or an earlier release and from any language.
bb_status bb_game_load(const char *save, bb_game **out);

// The whole game as JSON, with its rules and every secret.
bb_status bb_game_save(const bb_game *game, char **out);

// A whole game made from what `viewer` knows, with made-up secrets and dice. It is safe to send to
// that player, whose client loads it to answer previews.
bb_status bb_game_save_for(const bb_game *game, const char *viewer, char **out);

// Sixteen hex digits that stand for the whole state, secrets included and dice left out. They
// are the same on every machine.
bb_status bb_game_checksum(const bb_game *game, char **out);

// A game that goes on alike, dice included.
bb_status bb_game_copy(const bb_game *game, bb_game **out);

// A copy of the game as it stood after the first `actions` of its history.
bb_status bb_game_rewind(const bb_game *game, uint32_t actions, bb_game **out);

// A game that fits all that `viewer` knows, with the secrets and the dice drawn afresh from
// `seed`. Your own bot can search it without cheating.
bb_status bb_game_sample(const bb_game *game, const char *viewer, uint64_t seed, bb_game **out);

// Who must act: side 0 ("berets", "south"), side 1 ("legion", "north"), BB_DICE or BB_OVER.
// A failure leaves BB_OVER, so that a loop ends.
bb_status bb_game_to_act(const bb_game *game, int32_t *side);

// A JSON list of everything that may be done now. It is empty only when the game is over.
bb_status bb_game_legal_actions(const bb_game *game, char **out);

// Takes an action, such as {"type": "attack", "target": "l3", "weapon": "invader"}, and gives a
// JSON list of what happened as the acting side sees it. `out` may be NULL.
bb_status bb_game_apply(bb_game *game, const char *action, char **out);

// The fast path: writes the id of each legal action, in the order of bb_game_legal_actions, and
// sets `*count`. `ids` may be NULL if `capacity` is 0.
bb_status bb_game_legal_ids(const bb_game *game, uint32_t *ids, uint32_t capacity, uint32_t *count);

// Takes the action that has this id. Its events can be read later, from bb_game_events.
bb_status bb_game_apply_id(bb_game *game, uint32_t id);

// Takes back the last action of the side to act. It is refused once a die has been rolled, a
// secret has been shown or the other side has decided, so it is safe to offer to a player.
bb_status bb_game_undo(bb_game *game);

// Ends the game, whoever is to act. `side` is the name of the side that gives up.
bb_status bb_game_resign(bb_game *game, const char *side);

// Draws the set-up of the side of that name, until the other must decide or set-up is over. Call
// it whenever that side is to act: at any other time it does nothing.
bb_status bb_game_quick_setup(bb_game *game, const char *side);

// All that `viewer` may know, as JSON. A viewer is a side's name, "spectator" for what both sides
// know, or "referee" for everything.
bb_status bb_game_view(const bb_game *game, const char *viewer, char **out);

// That view as a board of plain text, for a terminal or a log.
bb_status bb_game_board(const bb_game *game, const char *viewer, char **out);

// That view as bytes, for learning; `*count` is the same in every game of a rule system.
// `bytes` may be NULL if `capacity` is 0.
bb_status bb_game_observe(const bb_game *game,
                          const char *viewer,
                          uint8_t *bytes,
                          uint32_t capacity,
                          uint32_t *count);

// A JSON list of all that `viewer` has seen happen, but for the first `since` events. Each has
// its sentence under "text". A count goes wrong after an undo, and the query "updates" does not.
bb_status bb_game_events(const bb_game *game, const char *viewer, uint32_t since, char **out);

// Answers a question in JSON. docs/screens.md explains each, and schema/ has their shapes.
//
//     {"type": "status"}     {"system", "mission", "sides", "to_act", "outcome", "pending_roll"}
//     {"type": "view", "viewer": "berets"}
//     {"type": "events", "viewer": "berets", "since": 0}
//     {"type": "updates", "viewer": "berets", "cursor": null}
//                            {"cursor", "drop", "events", "start"}
//     {"type": "names"}      {"units": {"b4": "Trooper B4", ...}, "weapons": {...}, ...}
//     {"type": "can_undo"}   true or false
//     {"type": "history"}    every action so far, secrets included
//     {"type": "rules"}      the game's rules, as a document for bb_rules_new
//
// Previews change nothing. They answer from what "viewer" knows, by default the side to act, and
// may be asked as if "after" a move.
//
//     {"type": "reachable"}  [{"at": [3, 4], "cost": 2, "path", "hazards", ...}, ...]
//     {"type": "reach_area"} in Alkemy, where a move can end
//     {"type": "visible", "unit": "b4"}
//     {"type": "zones", "tile": 4}
//     {"type": "sight", "unit": "b4", "target": "l3"}
//                            the cover, such as "veiled"; null without sight. On a grid,
//                            either end may be a cell, such as [3, 5]
//     {"type": "odds", "action": {...}}
//                            {"need": 6, "success": "3/10", "kill", "victims", "cells", ...}
//     {"type": "check", "action": {...}}
//                            null, or {"code", "text", "key", "arguments"}
//     {"type": "describe", "action": {...}}
//                            {"text": "Aim at Legionnaire L3", ...}
//
// A question whose answer has words takes a "language": "en", "fr", or
// {"tag": "de", "catalogue": "the text of a Fluent file"}.
bb_status bb_game_query(const bb_game *game, const char *query, char **out);

// Releases a game.
void bb_game_free(bb_game *game);

// The agent "random", "sara", "scripted" or "search", or a level of difficulty: "easy", "normal",
// "hard" or "expert". `options` may be NULL.
//
//     {"budget": 500}       the most simulations for each decision that "search" weighs
//     {"deck": ...}         an Action deck for "sara": an object, or the text of a TOML file
bb_status bb_agent_new(const char *name, uint64_t seed, const char *options, bb_agent **out);

// The agent that bb_agent_save wrote. It goes on as that one would.
bb_status bb_agent_load(const char *save, bb_agent **out);

// The agent as JSON, with all that it remembers. That may hold its side's secrets.
bb_status bb_agent_save(const bb_agent *agent, char **out);

// Its action for the side to act, as JSON for bb_game_apply.
bb_status bb_agent_choose(bb_agent *agent, const bb_game *game, char **out);

// Thinks for about so many `simulations`, so that no frame waits for it. It gives "null" until its
// search is done, and then what bb_agent_choose would. If the game changes, it starts again.
bb_status bb_agent_think(bb_agent *agent, const bb_game *game, uint32_t simulations, char **out);

// Lets it play the side to act, until someone else must act or it has made `most` decisions.
// Pass 1 to animate its moves, or UINT32_MAX to skip them.
bb_status bb_agent_play(bb_agent *agent, bb_game *game, uint32_t most);

// Why it made its last choice, as plain text; "" if it cannot say. This is its own side's
// knowledge, and may tell a secret.
bb_status bb_agent_explain(const bb_agent *agent, char **out);

// Releases an agent.
void bb_agent_free(bb_agent *agent);

#if defined(__wasm__)
// Room in the module's memory for arguments and results, or NULL if there is none.
uint8_t *bb_wasm_alloc(uint32_t size);
#endif

#if defined(__wasm__)
// Releases that room. `size` is as it was asked for.
void bb_wasm_free(uint8_t *room, uint32_t size);
#endif

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* BLOODBERETS_H */
