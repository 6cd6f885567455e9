// The promises of the header, one by one.

#include <pthread.h>

#include "check.h"

// b4 has Shooting 7, and l3 stands in a thicket.
static const char DUEL[] = JSON({
  "dice": "supplied",
  "position": {
    "map": ["........", ".......t", "........"],
    "figures": [{"id": "b4", "at": [1, 1], "facing": "e"}, {"id": "l3", "at": [7, 1], "facing": "w"}],
    "active": "b4"
  }
});
static const char SHOT[] = JSON({"type": "attack", "target": "l3", "weapon": "invader"});
// From [2, 1], b1 can burn l1, and b2 is in the way.
static const char FLAMER[] = JSON({"seed": 3, "position": {
  "map": ["......", "......", "......", "......", "......", "......", "......"],
  "figures": [{"id": "b1", "profile": "specialist", "equipment": ["flamer"], "at": [0, 0]},
              {"id": "b2", "profile": "trooper", "at": [2, 3]},
              {"id": "l1", "profile": "legionnaire", "at": [2, 5]}],
  "active": "b1"
}});
static const char STEP[] = JSON({"type": "step", "to": [2, 1]});
static const char DESCENT[] = JSON({"mission": "descent", "seed": 7, "quick_setup": true});

static bb_game *start(const char *setup) {
  bb_game *game;
  OK(bb_game_new(NULL, setup, &game));
  return game;
}

static int answers(const bb_game *game, const char *query, const char *part) {
  char *text;
  OK(bb_game_query(game, query, &text));
  return has(text, part);
}

static int answers_just(const bb_game *game, const char *query, const char *whole) {
  char *text;
  OK(bb_game_query(game, query, &text));
  return is(text, whole);
}

static void play_out(bb_game *game, uint64_t seed) {
  bb_agent *agent;
  OK(bb_agent_new("random", seed, NULL, &agent));
  while (to_act(game) != BB_OVER) OK(bb_agent_play(agent, game, UINT32_MAX));
  bb_agent_free(agent);
}

static void versions(void) {
  CHECK(!*bb_error_code() && !*bb_error_message());
  CHECK(strchr(bb_version(), '.'));
  OK(bb_check_abi(BB_ABI_VERSION));
  FAILS(bb_check_abi(BB_ABI_VERSION + 1), BB_WRONG_ABI, "wrong_abi");
}

static void a_shot_with_supplied_dice(void) {
  bb_game *game = start(DUEL);
  char *text;
  CHECK(to_act(game) == 0);
  CHECK(answers(game, JSON({"type": "sight", "unit": "b4", "target": "l3"}), "veiled"));
  CHECK(answers(game, JSON({"type": "reachable"}), "\"at\":[2,1],\"cost\":1"));
  CHECK(answers(game, JSON({"type": "rules"}), "\"blood_berets\""));
  CHECK(answers(
      game, JSON({"type": "odds", "action": {"type": "attack", "target": "l3", "weapon": "invader"}}),
      "\"need\":6,\"success\":\"3/10\""));
  OK(bb_game_legal_actions(game, &text));
  CHECK(has(text, "\"target\":\"l3\",\"weapon\":\"invader\""));

  OK(bb_game_apply(game, SHOT, NULL));
  CHECK(to_act(game) == BB_DICE);
  CHECK(answers(game, JSON({"type": "status"}), "\"purpose\":\"attack\""));
  OK(bb_game_apply(game, JSON({"type": "roll", "face": 4.0}), &text));
  CHECK(strstr(text, "\"face\":4,\"passed\":true") && has(text, "Shooting 7"));
  OK(bb_game_apply(game, JSON({"type": "roll", "face": 19}), NULL));
  CHECK(to_act(game) == BB_OVER);
  CHECK(answers(game, JSON({"type": "status"}), "\"winner\":\"berets\""));
  FAILS(bb_game_apply(game, SHOT, NULL), BB_ILLEGAL_ACTION, "game_over");
  bb_game_free(game);
}

static void house_rules(void) {
  const char *documents[] = {JSON({"profiles.trooper.shooting": 9}),
                             "[profiles.trooper]\nshooting = 9\n"};
  for (size_t i = 0; i < COUNT(documents); i++) {
    bb_rules *rules, *again;
    bb_game *game;
    char *text;
    OK(bb_rules_new(documents[i], &rules));
    OK(bb_rules_get(rules, "", &text));
    OK(bb_rules_new(text, &again));
    bb_string_free(text);
    OK(bb_rules_odds(
        again, JSON({"attacker": "trooper", "defender": "legionnaire", "cover": "veiled"}), &text));
    CHECK(has(text, "\"need\":8,"));
    FAILS(bb_rules_get(rules, "profiles.troper", &text), BB_BAD_RULES, "unknown_key");
    CHECK(strstr(bb_error_message(), "did you mean trooper?"));

    OK(bb_game_new(rules, DUEL, &game));
    bb_rules_free(rules);
    bb_rules_free(again);
    OK(bb_game_apply(game, SHOT, NULL));
    CHECK(answers(game, JSON({"type": "status"}), "\"need\":8,"));
    bb_game_free(game);
  }
}

static void saves_and_copies_go_on_alike(void) {
  bb_game *games[3] = {start(DESCENT), NULL, NULL}, *none;
  char *save;
  OK(bb_game_save(games[0], &save));
  OK(bb_game_load(save, &games[1]));
  OK(bb_game_copy(games[0], &games[2]));
  save[strlen(save) - 2] = ' ';
  CHECK(bb_game_load(save, &none) == BB_BAD_SAVE && !none);
  bb_string_free(save);
  for (int i = 0; i < 3; i++) play_out(games[i], 1);
  CHECK(is_at(games[1], checksum_of(games[0])) && is_at(games[2], checksum_of(games[0])));
  for (int i = 0; i < 3; i++) bb_game_free(games[i]);
}

static void a_sample_fits_what_a_side_knows(void) {
  bb_game *game = start(DESCENT), *sample;
  char *real, *guessed;
  OK(bb_game_sample(game, "berets", UINT64_MAX, &sample));
  CHECK(!is_at(sample, checksum_of(game)));
  OK(bb_game_view(game, "berets", &real));
  OK(bb_game_view(sample, "berets", &guessed));
  CHECK(!strcmp(real, guessed) && has(real, "\"chart\":null"));
  bb_string_free(guessed);
  OK(bb_game_events(game, "legion", 0, &real));
  CHECK(has(real, "marker_placed"));
  OK(bb_game_events(game, "berets", 0, &real));
  CHECK(!has(real, "marker_placed"));
  OK(bb_game_events(game, "berets", UINT32_MAX, &real));
  CHECK(!strcmp(real, "[]"));
  bb_string_free(real);
  bb_game_free(game);
  bb_game_free(sample);
}

static void ids_and_short_buffers(void) {
  bb_game *game = start(DUEL);
  checksum before = checksum_of(game);
  uint32_t needed, count;
  FAILS(bb_game_legal_ids(game, NULL, 0, &needed), BB_SHORT_BUFFER, "short_buffer");
  uint32_t *ids = malloc(needed * sizeof *ids);
  ids[0] = UINT32_MAX;
  FAILS(bb_game_legal_ids(game, ids, needed - 1, &count), BB_SHORT_BUFFER, "short_buffer");
  CHECK(count == needed && ids[0] == UINT32_MAX);
  OK(bb_game_legal_ids(game, ids, needed, &count));
  CHECK(count == needed);
  for (uint32_t i = 0; i < count; i++) {
    bb_game *copy;
    OK(bb_game_copy(game, &copy));
    OK(bb_game_apply_id(copy, ids[i]));
    CHECK(!is_at(copy, before));
    bb_game_free(copy);
  }
  free(ids);

  FAILS(bb_game_observe(game, "berets", NULL, 0, &needed), BB_SHORT_BUFFER, "short_buffer");
  uint8_t *bytes = malloc(needed);
  OK(bb_game_observe(game, "berets", bytes, needed, &count));
  CHECK(count == needed && memchr(bytes, 1, count));
  free(bytes);

  OK(bb_game_apply(game, STEP, NULL));
  OK(bb_game_undo(game));
  CHECK(is_at(game, before));
  bb_game_free(game);
}

static void agents(void) {
  bb_game *game = start(DUEL);
  bb_agent *agent;
  char *text;
  FAILS(bb_agent_new("serch", 1, NULL, &agent), BB_BAD_ARGUMENT, "unknown_agent");
  FAILS(bb_agent_new("search", 1, JSON({"budget": 0}), &agent), BB_BAD_ARGUMENT, "out_of_range");
  FAILS(bb_agent_new("search", 1, JSON({"budget": -1}), &agent), BB_BAD_ARGUMENT, "bad_value");
  FAILS(bb_agent_new("search", 1, JSON({"budgte": 9}), &agent), BB_BAD_ARGUMENT, "unknown_key");
  CHECK(bb_agent_new("sara", 1, JSON({"deck": {"cards": 3}}), &agent) != BB_OK);
  CHECK(strstr(bb_error_message(), "cards"));
  OK(bb_agent_new("search", 1, JSON({"budget": 2.0}), &agent));
  OK(bb_agent_choose(agent, game, &text));
  OK(bb_game_apply(game, text, NULL));
  bb_string_free(text);
  OK(bb_agent_explain(agent, &text));
  bb_string_free(text);
  bb_agent_free(agent);
  bb_game_free(game);
}

// Members of a query on FLAMER.
#define BURN "\"action\": " JSON({"type": "attack", "target": "l1", "weapon": "flamer"})
#define AFTER "\"after\": " JSON({"type": "move", "to": [2, 1], "facing": "s"})
#define QUERY(type, members) "{\"type\": \"" type "\", " members "}"

static void previews_change_nothing(void) {
  bb_game *game = start(FLAMER);
  checksum before = checksum_of(game);
  CHECK(answers(game, JSON({"type": "reachable", "viewer": "legion"}), "\"path\":[[1,1],[2,2]]"));
  CHECK(answers(game, QUERY("odds", BURN "," AFTER), "\"cells\":[[2,2],[2,3],[2,4],[2,5],[2,6]]"));
  CHECK(answers(game, QUERY("odds", BURN "," AFTER), "\"victims\":{\"b2\":"));
  CHECK(answers(game, QUERY("check", BURN), "\"code\":\"out_of_"));
  CHECK(answers_just(game, QUERY("check", BURN "," AFTER), "null"));
  CHECK(answers(game, QUERY("describe", BURN), "Legionnaire L1"));
  CHECK(!answers(game, JSON({"type": "visible", "unit": "b1"}), "[4,4]"));
  CHECK(answers(game, QUERY("visible", "\"unit\": \"b1\"," AFTER), "[4,4]"));
  CHECK(answers_just(game, JSON({"type": "sight", "unit": "b2", "target": [2, 6]}), "null"));
  CHECK(is_at(game, before));
  bb_game_free(game);

  game = start(DESCENT);
  CHECK(answers(game, JSON({"type": "zones", "tile": 0, "viewer": "legion"}), "[[["));
  CHECK(answers_just(game, JSON({"type": "zones", "tile": 0, "viewer": "berets"}), "[]"));
  bb_game_free(game);
}

static void an_alkemy_model_has_an_area_within_reach(void) {
  bb_game *game = start(JSON({"mission": "kourat_qadam", "seed": 7, "quick_setup": true}));
  bb_agent *agent;
  OK(bb_agent_new("scripted", 1, NULL, &agent));
  while (answers_just(game, JSON({"type": "reachable"}), "[]")) OK(bb_agent_play(agent, game, 1));
  CHECK(answers(game, JSON({"type": "reach_area"}), "\"pace\":\"walk\""));
  bb_agent_free(agent);
  bb_game_free(game);
}

static void words_come_in_a_language(void) {
  bb_game *game = start(DUEL);
  CHECK(answers(game, JSON({"type": "names"}), "\"b4\":\"Trooper B4\""));
  CHECK(answers(game, JSON({"type": "names", "language": "fr"}), "\"b4\":\"Soldat B4\""));
  CHECK(answers(game, JSON({"type": "view", "viewer": "berets", "language": "fr"}), "Soldat B4"));
  OK(bb_game_apply(game, STEP, NULL));
  CHECK(answers(game, JSON({"type": "events", "viewer": "legion", "language": "fr"}), "Soldat B4"));
  CHECK(answers_just(game, JSON({"type": "events", "viewer": "legion", "since": 99}), "[]"));
  CHECK(answers(
      game, JSON({"type": "names", "language": {"tag": "de", "catalogue": "name-trooper = Landser"}}),
      "\"b4\":\"Landser B4\""));
  bb_game_free(game);
}

static void updates_tell_what_was_undone(void) {
  bb_game *game = start(DUEL);
  char *news, cursor[128], query[256];
  CHECK(answers_just(game, JSON({"type": "can_undo"}), "false"));
  OK(bb_game_apply(game, STEP, NULL));
  OK(bb_game_query(game, JSON({"type": "updates", "viewer": "legion", "cursor": null}), &news));
  CHECK(sscanf(strstr(news, "\"cursor\":"), "\"cursor\":\"%127[^\"]", cursor) == 1);
  CHECK(has(news, "\"start\":{"));
  snprintf(query, sizeof query, JSON({"type": "updates", "viewer": "legion", "cursor": "%s"}), cursor);
  CHECK(answers(game, query, "\"drop\":0") && answers(game, query, "\"events\":[]"));

  CHECK(answers_just(game, JSON({"type": "can_undo"}), "true"));
  OK(bb_game_undo(game));
  CHECK(answers(game, query, "\"drop\":1") && answers(game, query, "\"start\":null"));
  bb_game_free(game);
}

static void a_bad_query_is_refused(void) {
  static const struct {
    const char *query;
    bb_status status;
    const char *code;
  } BAD[] = {
      {JSON({"type": "view"}), BB_BAD_ARGUMENT, "missing_key"},
      {JSON({"type": "history", "viewer": "berets"}), BB_BAD_ARGUMENT, "unknown_key"},
      {JSON({"type": "reachable", "viewer": "beret"}), BB_BAD_ARGUMENT, "unknown_viewer"},
      {JSON({"type": "visible", "unit": "b9"}), BB_BAD_ARGUMENT, "unknown_unit"},
      {JSON({"type": "zones", "tile": -1}), BB_BAD_ARGUMENT, "bad_value"},
      {JSON({"type": "events", "viewer": "berets", "since": -1}), BB_BAD_ARGUMENT, "bad_value"},
      {JSON({"type": "updates", "viewer": "berets", "cursor": 3}), BB_BAD_ARGUMENT, "bad_value"},
      {JSON({"type": "updates", "viewer": "berets", "cursor": "?"}), BB_BAD_ARGUMENT, "bad_cursor"},
      {JSON({"type": "reachable", "after": {"type": "end"}}), BB_BAD_ARGUMENT, "bad_value"},
      {JSON({"type": "reach_area"}), BB_BAD_ARGUMENT, "wrong_system"},
      {JSON({"type": "names", "language": "xx"}), BB_BAD_ARGUMENT, "unknown_language"},
      {JSON({"type": "names", "language": {"tag": "de", "catalogue": "nonsense = x"}}),
       BB_BAD_ARGUMENT, "unknown_key"},
      {JSON({"type": "describe", "action": {"type": "win"}}), BB_ILLEGAL_ACTION, "malformed"},
      {JSON({"type": "reachable", "after": {"type": "step", "to": [5, 1]}}), BB_ILLEGAL_ACTION,
       "not_adjacent"},
  };
  bb_game *game = start(DUEL);
  for (size_t i = 0; i < COUNT(BAD); i++) {
    char stale, *text = &stale;
    FAILS(bb_game_query(game, BAD[i].query, &text), BAD[i].status, BAD[i].code);
    CHECK(!text);
  }
  bb_game_free(game);
}

static void a_clients_copy_has_its_view_and_no_past(void) {
  bb_game *game = start(DESCENT), *copy;
  char *text, *view;
  OK(bb_game_save_for(game, "berets", &text));
  OK(bb_game_load(text, &copy));
  bb_string_free(text);
  CHECK(!is_at(copy, checksum_of(game)));
  CHECK(answers_just(copy, JSON({"type": "history"}), "[]"));
  OK(bb_game_view(game, "berets", &view));
  OK(bb_game_view(copy, "berets", &text));
  CHECK(is(text, view));
  bb_string_free(view);
  FAILS(bb_game_save_for(game, "beret", &text), BB_BAD_ARGUMENT, "unknown_viewer");
  CHECK(!text);
  bb_game_free(game);
  bb_game_free(copy);
}

static void a_rewind_is_a_copy_from_the_past(void) {
  bb_game *game = start(DUEL), *past;
  checksum sums[2] = {checksum_of(game)};
  OK(bb_game_apply(game, STEP, NULL));
  sums[1] = checksum_of(game);
  CHECK(answers(game, JSON({"type": "history"}), "\"to\":[2,1]"));
  for (uint32_t actions = 0; actions < COUNT(sums); actions++) {
    OK(bb_game_rewind(game, actions, &past));
    CHECK(is_at(past, sums[actions]));
    bb_game_free(past);
  }
  FAILS(bb_game_rewind(game, 2, &past), BB_BAD_ARGUMENT, "out_of_range");
  CHECK(!past && is_at(game, sums[1]));
  bb_game_free(game);
}

static void a_side_may_resign_out_of_turn(void) {
  bb_game *game = start(DUEL);
  FAILS(bb_game_resign(game, "spectator"), BB_BAD_ARGUMENT, "unknown_side");
  CHECK(to_act(game) == 0);
  OK(bb_game_resign(game, "legion"));
  CHECK(to_act(game) == BB_OVER);
  CHECK(answers(game, JSON({"type": "status"}), "\"winner\":\"berets\""));
  CHECK(answers(game, JSON({"type": "status"}), "\"reason\":\"resigned\""));
  FAILS(bb_game_resign(game, "berets"), BB_ILLEGAL_ACTION, "game_over");
  bb_game_free(game);
}

static void each_side_draws_its_own_set_up(void) {
  bb_game *game = start(JSON({"mission": "descent", "seed": 7}));
  checksum before = checksum_of(game);
  FAILS(bb_game_quick_setup(game, "south"), BB_BAD_ARGUMENT, "unknown_side");
  OK(bb_game_quick_setup(game, "berets"));
  CHECK(to_act(game) == 1 && is_at(game, before));
  OK(bb_game_quick_setup(game, "legion"));
  CHECK(to_act(game) == 0);
  bb_game_free(game);
}

static void a_saved_agent_goes_on_alike(void) {
  bb_game *game = start(DESCENT), *twin;
  bb_agent *agent, *loaded, *none;
  char *save;
  OK(bb_agent_new("random", UINT64_MAX, NULL, &agent));
  OK(bb_agent_play(agent, game, 5));
  OK(bb_agent_save(agent, &save));
  OK(bb_agent_load(save, &loaded));
  OK(bb_game_copy(game, &twin));
  for (int i = 0; i < 20; i++) {
    OK(bb_agent_play(agent, game, 1));
    OK(bb_agent_play(loaded, twin, 1));
  }
  CHECK(is_at(twin, checksum_of(game)));

  save[strlen(save) - 1] = ' ';
  FAILS(bb_agent_load(save, &none), BB_BAD_SAVE, "truncated");
  FAILS(bb_agent_load("[]", &none), BB_BAD_SAVE, "malformed");
  CHECK(!none);
  bb_string_free(save);
  bb_agent_free(agent);
  bb_agent_free(loaded);
  bb_game_free(game);
  bb_game_free(twin);
}

static void thinking_in_slices_is_choosing(void) {
  bb_game *game = start(FLAMER);
  bb_agent *at_once, *in_slices;
  char *chosen, *thought;
  int slices = 0;
  OK(bb_agent_new("search", 1, JSON({"budget": 24}), &at_once));
  OK(bb_agent_new("search", 1, JSON({"budget": 24}), &in_slices));
  OK(bb_agent_choose(at_once, game, &chosen));
  FAILS(bb_agent_think(in_slices, game, 0, &thought), BB_BAD_ARGUMENT, "out_of_range");
  do {
    bb_string_free(thought);
    OK(bb_agent_think(in_slices, game, 1, &thought));
    slices++;
  } while (!strcmp(thought, "null"));
  CHECK(slices > 1 && is(thought, chosen));

  OK(bb_game_resign(game, "berets"));
  FAILS(bb_agent_think(in_slices, game, 1, &thought), BB_ILLEGAL_ACTION, "game_over");
  bb_string_free(chosen);
  bb_agent_free(at_once);
  bb_agent_free(in_slices);
  bb_game_free(game);
}

static void bad_input_changes_nothing(void) {
  bb_game *game = start(DUEL), *none = game;
  checksum before = checksum_of(game);
  char stale, *text = &stale;
  FAILS(bb_game_apply(game, "{\"type\": \"\xff\"}", &text), BB_BAD_ARGUMENT, "not_utf8");
  CHECK(!text && !strcmp(bb_error_message(), "action is not UTF-8, from byte 10"));
  FAILS(bb_game_apply(game, "{\"type\":", NULL), BB_BAD_ARGUMENT, "truncated");
  FAILS(bb_game_apply(game, "{\"type\": \"end\", \"type\": \"pass\"}", NULL), BB_BAD_ARGUMENT, "duplicate");
  FAILS(bb_game_apply(game, "[]", NULL), BB_ILLEGAL_ACTION, "malformed");
  FAILS(bb_game_apply(game, "{\"type\": \"a\\u0000b\"}", NULL), BB_ILLEGAL_ACTION, "malformed");
  CHECK(strstr(bb_error_message(), "a\xef\xbf\xbd" "b"));
  FAILS(bb_game_apply_id(game, UINT32_MAX), BB_ILLEGAL_ACTION, "unknown_id");
  CHECK(bb_game_undo(game) == BB_ILLEGAL_ACTION);
  FAILS(bb_game_view(game, "beret", &text), BB_BAD_ARGUMENT, "unknown_viewer");
  FAILS(bb_game_query(game, JSON({"type": "seed"}), &text), BB_BAD_ARGUMENT, "bad_value");
  FAILS(bb_game_new(NULL, JSON({"mission": "decent"}), &none), BB_BAD_RULES, "unknown_mission");
  CHECK(!none && is_at(game, before));
  bb_game_free(game);
}

#define IS_NULL(call) FAILS(call, BB_BAD_ARGUMENT, "null_pointer")

static void every_null_is_an_error(void) {
  bb_game *game = start(DUEL), *new_game;
  bb_rules *rules, *new_rules;
  bb_agent *agent, *new_agent;
  checksum before = checksum_of(game);
  char *text;
  uint32_t count;
  int32_t side;
  OK(bb_rules_new("{}", &rules));
  OK(bb_agent_new("random", 1, NULL, &agent));

// The argument, but NULL on the pass that is its number.
#define ARG(number, value) (hole == (number) ? NULL : (value))
  for (int hole = 0; hole < 3; hole++) {
    IS_NULL(bb_rules_get(ARG(0, rules), ARG(1, ""), ARG(2, &text)));
    IS_NULL(bb_rules_odds(ARG(0, rules), ARG(1, "{}"), ARG(2, &text)));
    IS_NULL(bb_game_sample(ARG(0, game), ARG(1, "berets"), 1, ARG(2, &new_game)));
    IS_NULL(bb_game_view(ARG(0, game), ARG(1, "berets"), ARG(2, &text)));
    IS_NULL(bb_game_board(ARG(0, game), ARG(1, "berets"), ARG(2, &text)));
    IS_NULL(bb_game_events(ARG(0, game), ARG(1, "berets"), 0, ARG(2, &text)));
    IS_NULL(bb_game_query(ARG(0, game), ARG(1, "{}"), ARG(2, &text)));
    IS_NULL(bb_game_observe(ARG(0, game), ARG(1, "berets"), NULL, 0, ARG(2, &count)));
    IS_NULL(bb_game_save_for(ARG(0, game), ARG(1, "berets"), ARG(2, &text)));
    IS_NULL(bb_agent_think(ARG(0, agent), ARG(1, game), 1, ARG(2, &text)));
    IS_NULL(bb_agent_choose(ARG(0, agent), ARG(1, game), ARG(2, &text)));
  }
  for (int hole = 0; hole < 2; hole++) {
    IS_NULL(bb_rules_new(ARG(0, "{}"), ARG(1, &new_rules)));
    IS_NULL(bb_game_new(rules, ARG(0, DUEL), ARG(1, &new_game)));
    IS_NULL(bb_game_load(ARG(0, "{}"), ARG(1, &new_game)));
    IS_NULL(bb_game_save(ARG(0, game), ARG(1, &text)));
    IS_NULL(bb_game_checksum(ARG(0, game), ARG(1, &text)));
    IS_NULL(bb_game_copy(ARG(0, game), ARG(1, &new_game)));
    IS_NULL(bb_game_to_act(ARG(0, game), ARG(1, &side)));
    IS_NULL(bb_game_legal_actions(ARG(0, game), ARG(1, &text)));
    IS_NULL(bb_game_apply(ARG(0, game), ARG(1, SHOT), &text));
    IS_NULL(bb_game_legal_ids(ARG(0, game), NULL, 0, ARG(1, &count)));
    IS_NULL(bb_game_rewind(ARG(0, game), 0, ARG(1, &new_game)));
    IS_NULL(bb_game_resign(ARG(0, game), ARG(1, "berets")));
    IS_NULL(bb_game_quick_setup(ARG(0, game), ARG(1, "berets")));
    IS_NULL(bb_agent_save(ARG(0, agent), ARG(1, &text)));
    IS_NULL(bb_agent_load(ARG(0, "{}"), ARG(1, &new_agent)));
    IS_NULL(bb_agent_new(ARG(0, "random"), 1, NULL, ARG(1, &new_agent)));
    IS_NULL(bb_agent_play(ARG(0, agent), ARG(1, game), 1));
    IS_NULL(bb_agent_explain(ARG(0, agent), ARG(1, &text)));
  }
  IS_NULL(bb_game_legal_ids(game, NULL, 1, &count));
  IS_NULL(bb_game_observe(game, "berets", NULL, 1, &count));
  IS_NULL(bb_game_apply_id(NULL, 0));
  IS_NULL(bb_game_undo(NULL));
  CHECK(is_at(game, before));

  bb_string_free(NULL);
  bb_rules_free(NULL);
  bb_game_free(NULL);
  bb_agent_free(NULL);
  bb_rules_free(rules);
  bb_game_free(game);
  bb_agent_free(agent);
}

static void *play_a_copy(void *shared) {
  bb_game *copy;
  char *text;
  CHECK(!*bb_error_code());
  FAILS(bb_game_view(shared, "nobody", &text), BB_BAD_ARGUMENT, "unknown_viewer");
  OK(bb_game_events(shared, "referee", 0, &text));
  CHECK(has(text, "turn_began"));
  OK(bb_game_copy(shared, &copy));
  play_out(copy, 2);
  return copy;
}

static void threads_share_a_const_game_and_not_their_errors(void) {
  bb_game *game = start(DESCENT);
  pthread_t threads[3];
  void *copies[COUNT(threads)];
  IS_NULL(bb_game_undo(NULL));
  for (size_t i = 0; i < COUNT(threads); i++) {
    CHECK(!pthread_create(&threads[i], NULL, play_a_copy, game));
  }
  for (size_t i = 0; i < COUNT(threads); i++) CHECK(!pthread_join(threads[i], &copies[i]));
  CHECK(!strcmp(bb_error_code(), "null_pointer"));
  play_out(game, 2);
  for (size_t i = 0; i < COUNT(threads); i++) {
    CHECK(is_at(copies[i], checksum_of(game)));
    bb_game_free(copies[i]);
  }
  bb_game_free(game);
}

static void an_ability_is_used_like_any_action(void) {
  bb_rules *rules;
  bb_game *game;
  OK(bb_rules_new("profiles.trooper.abilities = ['grenade']", &rules));
  OK(bb_game_new(rules, DUEL, &game));
  bb_rules_free(rules);
  OK(bb_game_apply(game, JSON({"type": "use", "ability": "grenade", "at": [6, 1]}), NULL));
  // Shooting 7, and 6, less the distance of 5.
  CHECK(answers(game, JSON({"type": "status"}), "\"need\":8,"));
  bb_game_free(game);
  FAILS(bb_rules_new("abilities.x = {modifies = 'melee', add = 'm'}", &rules), BB_BAD_RULES,
        "bad_expression");
}

static void a_map_of_ones_own_is_won_by_its_goal(void) {
  static const char RULES[] = JSON({
    "terrains": {"water": {"sign": "~", "cost": 3}},
    "missions": {"ford": {
      "map": ["..~..#."], "areas": {"east": [[4, 0], [4, 0]]},
      "berets": ["trooper"], "legion": ["legionnaire"], "deploy": {"b1": [0, 0], "l1": [6, 0]},
      "goals": [{"side": "berets", "reach": "east", "name": "got_across"}], "turn_limit": 1
    }}
  });
  bb_rules *rules;
  bb_game *game;
  bb_agent *agent;
  char *view;
  OK(bb_rules_new(RULES, &rules));
  OK(bb_game_new(rules, JSON({"mission": "ford"}), &game));
  OK(bb_game_view(game, "berets", &view));
  CHECK(has(view, "\"sign\":\"~\""));
  OK(bb_agent_new("scripted", 1, NULL, &agent));
  while (to_act(game) != BB_OVER) OK(bb_agent_play(agent, game, UINT32_MAX));
  CHECK(answers(game, JSON({"type": "status"}), "\"reason\":\"got_across\""));
  bb_agent_free(agent);
  bb_game_free(game);
  bb_rules_free(rules);
}

int main(void) {
  versions();
  a_shot_with_supplied_dice();
  house_rules();
  an_ability_is_used_like_any_action();
  a_map_of_ones_own_is_won_by_its_goal();
  saves_and_copies_go_on_alike();
  a_sample_fits_what_a_side_knows();
  ids_and_short_buffers();
  agents();
  previews_change_nothing();
  an_alkemy_model_has_an_area_within_reach();
  words_come_in_a_language();
  updates_tell_what_was_undone();
  a_bad_query_is_refused();
  a_clients_copy_has_its_view_and_no_past();
  a_rewind_is_a_copy_from_the_past();
  a_side_may_resign_out_of_turn();
  each_side_draws_its_own_set_up();
  a_saved_agent_goes_on_alike();
  thinking_in_slices_is_choosing();
  bad_input_changes_nothing();
  every_null_is_an_error();
  threads_share_a_const_game_and_not_their_errors();
  puts("ok");
  return EXIT_SUCCESS;
}
