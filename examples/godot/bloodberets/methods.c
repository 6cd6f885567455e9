// The methods of BloodBeretsNative: each function of bloodberets.h, with text in and out.

#include "methods.h"

#include <stdlib.h>

void empty_handle(Handle *handle) {
  bb_rules_free(handle->rules);
  bb_game_free(handle->game);
  bb_agent_free(handle->agent);
  *handle = (Handle){0};
}

// handle.gd has checked that it is digits, and that it fits.
static uint64_t number(Argument argument) { return strtoull(argument.text, NULL, 10); }

static void *room_for(size_t size) {
  void *room = calloc(size + 1, 1);
  if (!room) abort();
  return room;
}

static char *hex_of(const void *data, size_t size) {
  const uint8_t *bytes = data;
  char *hex = room_for(2 * size);
  for (size_t i = 0; i < size; i++) {
    hex[2 * i] = "0123456789abcdef"[bytes[i] / 16];
    hex[2 * i + 1] = "0123456789abcdef"[bytes[i] % 16];
  }
  return hex;
}

// A method that is one call.
#define CALLS(name, call)                                                \
  static bb_status name(Handle *self, const Argument *in, Answer *out) { \
    (void)self, (void)in, (void)out;                                     \
    return call;                                                         \
  }

// A method that gives text of the library's own.
#define READS(name, text) CALLS(name, (out->kept = text, BB_OK))

// A method whose call fills `made`. If it works, that replaces what the object held.
#define MAKES(name, call)                                                \
  static bb_status name(Handle *self, const Argument *in, Answer *out) { \
    (void)out;                                                           \
    Handle made = {0};                                                   \
    bb_status status = bb_check_abi(BB_ABI_VERSION);                     \
    if (status == BB_OK) status = call;                                  \
    if (status != BB_OK) return status;                                  \
    empty_handle(self);                                                  \
    *self = made;                                                        \
    return BB_OK;                                                        \
  }

READS(version, bb_version())
READS(error_code, bb_error_code())
READS(error_message, bb_error_message())

MAKES(rules_new, bb_rules_new(in[0].text, &made.rules))
CALLS(rules_get, bb_rules_get(self->rules, in[0].text, &out->text))
CALLS(rules_odds, bb_rules_odds(self->rules, in[0].text, &out->text))

MAKES(game_new, bb_game_new(in[0].handle.rules, in[1].text, &made.game))
MAKES(game_load, bb_game_load(in[0].text, &made.game))
MAKES(game_copy, bb_game_copy(in[0].handle.game, &made.game))
MAKES(game_sample, bb_game_sample(in[0].handle.game, in[1].text, number(in[2]), &made.game))
MAKES(game_rewind, bb_game_rewind(in[0].handle.game, number(in[1]), &made.game))
CALLS(game_save, bb_game_save(self->game, &out->text))
CALLS(game_save_for, bb_game_save_for(self->game, in[0].text, &out->text))
CALLS(game_checksum, bb_game_checksum(self->game, &out->text))
CALLS(game_legal_actions, bb_game_legal_actions(self->game, &out->text))
CALLS(game_apply, bb_game_apply(self->game, in[0].text, &out->text))
CALLS(game_apply_id, bb_game_apply_id(self->game, number(in[0])))
CALLS(game_undo, bb_game_undo(self->game))
CALLS(game_resign, bb_game_resign(self->game, in[0].text))
CALLS(game_quick_setup, bb_game_quick_setup(self->game, in[0].text))
CALLS(game_view, bb_game_view(self->game, in[0].text, &out->text))
CALLS(game_board, bb_game_board(self->game, in[0].text, &out->text))
CALLS(game_events, bb_game_events(self->game, in[0].text, number(in[1]), &out->text))
CALLS(game_query, bb_game_query(self->game, in[0].text, &out->text))

MAKES(agent_new, bb_agent_new(in[0].text, number(in[1]), in[2].text, &made.agent))
MAKES(agent_load, bb_agent_load(in[0].text, &made.agent))
CALLS(agent_save, bb_agent_save(self->agent, &out->text))
CALLS(agent_choose, bb_agent_choose(self->agent, in[0].handle.game, &out->text))
CALLS(agent_think, bb_agent_think(self->agent, in[0].handle.game, number(in[1]), &out->text))
CALLS(agent_play, bb_agent_play(self->agent, in[0].handle.game, number(in[1])))
CALLS(agent_explain, bb_agent_explain(self->agent, &out->text))

// These three give their numbers as the hex of their bytes.

static bb_status game_to_act(Handle *self, const Argument *in, Answer *out) {
  (void)in;
  int32_t side;
  bb_status status = bb_game_to_act(self->game, &side);
  out->hex = hex_of(&side, sizeof side);
  return status;
}

static bb_status game_legal_ids(Handle *self, const Argument *in, Answer *out) {
  (void)in;
  uint32_t count;
  bb_status status = bb_game_legal_ids(self->game, NULL, 0, &count);
  if (status != BB_SHORT_BUFFER) return status;
  uint32_t *ids = room_for(count * sizeof *ids);
  status = bb_game_legal_ids(self->game, ids, count, &count);
  if (status == BB_OK) out->hex = hex_of(ids, count * sizeof *ids);
  free(ids);
  return status;
}

static bb_status game_observe(Handle *self, const Argument *in, Answer *out) {
  uint32_t count;
  bb_status status = bb_game_observe(self->game, in[0].text, NULL, 0, &count);
  if (status != BB_SHORT_BUFFER) return status;
  uint8_t *bytes = room_for(count);
  status = bb_game_observe(self->game, in[0].text, bytes, count, &count);
  if (status == BB_OK) out->hex = hex_of(bytes, count);
  free(bytes);
  return status;
}

#define TAKES(arguments, name) {#name, arguments, name}

const Method METHODS[] = {
    TAKES(0, version),
    TAKES(0, error_code),
    TAKES(0, error_message),
    TAKES(1, rules_new),
    TAKES(1, rules_get),
    TAKES(1, rules_odds),
    TAKES(2, game_new),
    TAKES(1, game_load),
    TAKES(1, game_copy),
    TAKES(3, game_sample),
    TAKES(2, game_rewind),
    TAKES(0, game_save),
    TAKES(1, game_save_for),
    TAKES(0, game_checksum),
    TAKES(0, game_to_act),
    TAKES(0, game_legal_actions),
    TAKES(0, game_legal_ids),
    TAKES(1, game_apply),
    TAKES(1, game_apply_id),
    TAKES(0, game_undo),
    TAKES(1, game_resign),
    TAKES(1, game_quick_setup),
    TAKES(1, game_view),
    TAKES(1, game_board),
    TAKES(1, game_observe),
    TAKES(2, game_events),
    TAKES(1, game_query),
    TAKES(3, agent_new),
    TAKES(1, agent_load),
    TAKES(0, agent_save),
    TAKES(1, agent_choose),
    TAKES(2, agent_think),
    TAKES(2, agent_play),
    TAKES(0, agent_explain),
};

const size_t METHOD_COUNT = sizeof METHODS / sizeof *METHODS;
