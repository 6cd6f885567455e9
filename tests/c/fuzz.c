// Makes a seeded sequence of calls, with arguments that are sound, damaged or NULL.
//
// No call may panic. One that fails must say why, give nothing and leave its game as it was.
// Usage: fuzz SEED CALLS MISSION... With LIBFUZZER defined, it is the `calls` target of fuzz/run.

#include "check.h"

enum { SLOTS = 4, MOST_IDS = 1 << 14 };

static bb_rules *all_rules[SLOTS];
static bb_game *games[SLOTS];
static bb_agent *agents[SLOTS];
static char **missions;
static size_t mission_count;
static unsigned long statuses[BB_POISONED + 1], games_ended;
static uint64_t state;
static char cursor[128] = "null";

static const char *const VIEWERS[] = {"berets", "legion", "south", "north", "referee", "spectator"};
static const char *const AGENTS[] = {"random", "scripted", "sara", "search"};
static const char *const KEYS[] = {"", "missions", "profiles.trooper.shooting", "options"};
static const char *const RULES[] = {
    "{}", JSON({"system": "alkemy"}), "[weapons.kratach]\ndamage = 14",
    JSON({"profiles.trooper": {"shooting": 9, "actions": 4, "wounds": 2, "armour": 10}}),
    JSON({"missions.descent": {"turn_limit": 3, "decoys": 2, "hold_turns": 1}})};
static const char *const QUERIES[] = {
    JSON({"type": "status"}), JSON({"type": "reachable"}),
    JSON({"type": "sight", "unit": "b4", "target": "l3"}),
    JSON({"type": "sight", "unit": "s1", "target": [12.5, 3], "viewer": "north"}),
    JSON({"type": "reachable", "viewer": "legion", "after": {"type": "step", "to": [2, 1]}}),
    JSON({"type": "visible", "unit": "b4", "after": {"type": "face", "facing": "se"}}),
    JSON({"type": "visible", "unit": "n2"}), JSON({"type": "reach_area", "viewer": "spectator"}),
    JSON({"type": "zones", "tile": 4, "viewer": "legion"}), JSON({"type": "can_undo"}),
    JSON({"type": "history"}), JSON({"type": "rules"}),
    JSON({"type": "view", "viewer": "spectator", "language": "fr"}),
    JSON({"type": "events", "viewer": "spectator", "since": 30, "language": "fr"}),
    JSON({"type": "names", "language": {"tag": "de", "catalogue": "x-1 = 2\nname-trooper = { x-1 }"}})};
static const char *const ABOUT_AN_ACTION[] = {"odds", "check", "describe"};
static const char *const ACTIONS[] = {
    JSON({"type": "move", "to": [4, 1], "facing": "ne"}), JSON({"type": "roll", "face": 20}),
    JSON({"type": "move", "path": [[2, 1], [3, 1]]}), JSON({"type": "door", "at": [3, 1]}),
    JSON({"type": "attack", "target": "l3", "weapon": "invader"}), JSON({"type": "end"})};
static const char QUESTION[] =
    JSON({"attacker": "trooper", "defender": "legionnaire", "distance": 6, "cover": "veiled"});
static const char POSITION[] = JSON({"position": {
  "map": ["...#..t.", "...D...r", "J..#...."], "active": "b4", "turn_limit": 9,
  "figures": [{"id": "b4", "at": [1, 1]}, {"id": "b2", "at": [2, 0], "overwatch": true},
              {"id": "l3", "at": [6, 1], "wounds": 1}, {"id": "l1", "at": [7, 2]}]}});
static const char *const SPLINTERS[] = {
    "0", "1", "9", "-1", "255", "65536", "1e99", "0.5", "18446744073709551616", "null", "true",
    "\"", "\\u0000", "\xff", "\xc3\xa9", "[", "]", "{", "}", ",", ".", "l", "b", ""};

// SplitMix64.
static uint64_t draw(void) {
  uint64_t z = state += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

static size_t below(size_t bound) { return draw() % bound; }

#define PICK(array) ((array)[below(COUNT(array))])
#define OR_NULL(pointer) (below(64) ? (pointer) : NULL)

// The text, or one time in three a damaged copy that lasts until the next is made. Most damage
// falls on a digit, so that the text still parses and gets further in.
static const char *worn(const char *text) {
  static char copy[1 << 22];
  size_t length = strlen(text);
  if (below(3) || !length || length > sizeof copy - 64) return OR_NULL(text);
  size_t at = below(length);
  if (below(4)) at += strcspn(text + at, "0123456789");
  const char *splinter = below(2) ? SPLINTERS[below(5)] : PICK(SPLINTERS);
  const char *rest = at < length && below(16) ? text + at + 1 : "";
  snprintf(copy, sizeof copy, "%.*s%s%s", (int)at, text, splinter, rest);
  return copy;
}

static bb_status new_game(const bb_rules *rules, bb_game **out) {
  char setup[256];
  snprintf(setup, sizeof setup, JSON({"mission": "%s", "seed": %zu, "dice": "%s", "quick_setup": %s}),
           missions[below(mission_count)], below(1000000), below(4) ? "seeded" : "supplied",
           below(2) ? "true" : "false");
  return bb_game_new(below(3) ? NULL : rules, worn(below(5) ? setup : POSITION), out);
}

static bb_status reload(const bb_game *game, bb_game **out) {
  char *save;
  bb_status status = bb_game_save(game, &save);
  if (status != BB_OK) return status;
  const char *text = worn(save);
  status = bb_game_load(text, out);
  if (text == save) CHECK(status == BB_OK && is_at(*out, checksum_of(game)));
  bb_string_free(save);
  return status;
}

// Whatever is written for a client must load.
static bb_status copy_for_a_client(const bb_game *game, bb_game **out) {
  char *save;
  bb_status status = bb_game_save_for(game, worn(PICK(VIEWERS)), &save);
  if (status == BB_OK) OK(bb_game_load(save, out));
  bb_string_free(save);
  return status;
}

static bb_status reload_agent(const bb_agent *agent, bb_agent **out) {
  char *save;
  bb_status status = bb_agent_save(agent, &save);
  if (status != BB_OK) return status;
  const char *text = worn(save);
  status = bb_agent_load(text, out);
  if (text == save) OK(status);
  bb_string_free(save);
  return status;
}

// The cursor is that of the last answer, which may be of another game, or from before an undo.
static bb_status catch_up(const bb_game *game, char **out) {
  char query[256];
  snprintf(query, sizeof query, JSON({"type": "updates", "viewer": "spectator", "cursor": %s}), cursor);
  bb_status status = bb_game_query(game, worn(query), out);
  if (status == BB_OK) CHECK(sscanf(strstr(*out, "\"cursor\":"), "\"cursor\":%127[^,}]", cursor) == 1);
  return status;
}

// Weighs or takes an agent's action, perhaps damaged.
static bb_status follow(bb_agent *agent, bb_game *game, char **out) {
  char *action, query[1024];
  bb_status status = bb_agent_choose(agent, game, &action);
  if (status != BB_OK) return status;
  if (below(4)) {
    const char *text = worn(action);
    status = bb_game_apply(game, text, OR_NULL(out));
    if (text == action) OK(status);
  } else {
    snprintf(query, sizeof query, JSON({"type": "%s", "action": %s, "language": "%s"}),
             PICK(ABOUT_AN_ACTION), action, below(2) ? "en" : "fr");
    status = bb_game_query(game, worn(query), out);
  }
  bb_string_free(action);
  return status;
}

static bb_status take_ids(bb_game *game) {
  static uint32_t ids[MOST_IDS];
  uint32_t count;
  if (!below(8)) return bb_game_apply_id(game, (uint32_t)draw() >> below(32));
  bb_status status = bb_game_legal_ids(game, OR_NULL(ids), below(8) ? MOST_IDS : below(8), &count);
  for (size_t left = below(40); status == BB_OK && left; left--) {
    CHECK((count == 0) == (to_act(game) == BB_OVER));
    if (!count) break;
    OK(bb_game_apply_id(game, ids[below(count)]));
    OK(bb_game_legal_ids(game, ids, MOST_IDS, &count));
  }
  return status;
}

static bb_status observe(const bb_game *game) {
  uint32_t count, capacity = below(1 << 16);
  uint8_t *bytes = malloc(capacity);
  bb_status status = bb_game_observe(game, worn(PICK(VIEWERS)), bytes, capacity, OR_NULL(&count));
  free(bytes);
  return status;
}

// Puts a new handle, if there is one, in place of some old one.
#define KEEP(handle, slots, release)  \
  if (handle) {                       \
    size_t slot = below(SLOTS);       \
    release(slots[slot]);             \
    slots[slot] = handle;             \
  }

static void one_call(void) {
  size_t slot = below(SLOTS);
  bb_rules *rules = OR_NULL(PICK(all_rules)), *made_rules = NULL;
  bb_game *game = OR_NULL(games[slot]), *made_game = NULL;
  bb_agent *agent = OR_NULL(PICK(agents)), *made_agent = NULL;
  char *text = NULL, **out = OR_NULL(&text);
  checksum before = {""};
  if (game) before = checksum_of(game);

  bb_status status;
  switch (below(80)) {
    case 0: status = bb_rules_new(worn(PICK(RULES)), OR_NULL(&made_rules)); break;
    case 1: status = bb_rules_get(rules, worn(PICK(KEYS)), out); break;
    case 2: status = bb_rules_odds(rules, worn(QUESTION), out); break;
    case 3: status = new_game(rules, OR_NULL(&made_game)); break;
    case 4: status = reload(game, &made_game); break;
    case 5: status = bb_game_copy(game, OR_NULL(&made_game)); break;
    case 6: status = bb_game_sample(game, worn(PICK(VIEWERS)), draw(), &made_game); break;
    case 7: status = bb_game_legal_actions(game, out); break;
    case 8: status = bb_game_view(game, worn(PICK(VIEWERS)), out); break;
    case 9: status = bb_game_board(game, worn(PICK(VIEWERS)), out); break;
    case 10: status = bb_game_events(game, worn(PICK(VIEWERS)), below(4000), out); break;
    case 11: status = observe(game); break;
    case 12: status = bb_agent_explain(agent, out); break;
    case 13: {
      const char *name = PICK(AGENTS), *options = strcmp(name, "search") ? NULL : "{\"budget\": 10}";
      status = bb_agent_new(worn(name), draw(), options, OR_NULL(&made_agent));
      break;
    }
    case 14: case 15: case 16:
    case 34: case 35: case 36: status = bb_game_query(game, worn(PICK(QUERIES)), out); break;
    case 17: case 18: case 19: status = bb_game_undo(game); break;
    case 20: case 21: case 22: status = bb_agent_play(agent, game, below(20)); break;
    case 23: case 24: case 25: status = bb_game_apply(game, worn(PICK(ACTIONS)), out); break;
    case 26: status = copy_for_a_client(game, &made_game); break;
    case 27: status = bb_game_rewind(game, below(300), OR_NULL(&made_game)); break;
    case 28: status = bb_game_quick_setup(game, worn(PICK(VIEWERS))); break;
    // Seldom, so that most games are played out.
    case 29: status = bb_game_resign(below(4) ? NULL : game, worn(PICK(VIEWERS))); break;
    case 30: status = reload_agent(agent, &made_agent); break;
    case 31: status = catch_up(game, out); break;
    case 32: case 33: status = bb_agent_think(agent, game, below(12), out); break;
    default: status = below(2) ? take_ids(game) : follow(agent, game, out);
  }

  CHECK(status >= BB_OK && status < BB_WRONG_ABI);
  statuses[status]++;
  if (status != BB_OK) {
    CHECK(*bb_error_code() && *bb_error_message());
    CHECK(!text && !made_rules && !made_game && !made_agent);
    CHECK(!game || is_at(game, before));
  }
  bb_string_free(text);
  if (game && to_act(game) == BB_OVER && !below(4)) {
    games_ended++;
    bb_game_free(game);
    while (new_game(rules, &games[slot]) != BB_OK) continue;
  }
  KEEP(made_rules, all_rules, bb_rules_free)
  KEEP(made_game, games, bb_game_free)
  KEEP(made_agent, agents, bb_agent_free)
}

static void free_all(void) {
  strcpy(cursor, "null");
  for (int slot = 0; slot < SLOTS; slot++) {
    bb_rules_free(all_rules[slot]);
    bb_game_free(games[slot]);
    bb_agent_free(agents[slot]);
    all_rules[slot] = NULL, games[slot] = NULL, agents[slot] = NULL;
  }
}

#ifdef LIBFUZZER

// Each two bytes choose one call, so that a change to one leaves the others as they were.
int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
  static char *ALL[] = {"descent", "ambush", "lightning", "canyon", "dreadnought", "kourat_qadam",
                        "sous_controle"};
  missions = ALL, mission_count = COUNT(ALL);
  for (size_t at = 0; at + 1 < size; at += 2) {
    state = input[at] << 8 | input[at + 1];
    if (at / 2 < SLOTS) {
      new_game(NULL, &games[at / 2]);
      OK(bb_agent_new(AGENTS[below(3)], draw(), NULL, &agents[at / 2]));
    } else {
      one_call();
    }
  }
  free_all();
  return 0;
}

#else

int main(int argc, char **argv) {
  CHECK(argc > 3);
  state = strtoull(argv[1], NULL, 10);
  unsigned long calls = strtoul(argv[2], NULL, 10);
  missions = argv + 3;
  mission_count = argc - 3;
  for (unsigned long call = 0; call < calls; call++) one_call();
  free_all();
  printf(JSON({"ok": %lu, "illegal_action": %lu, "bad_rules": %lu, "bad_save": %lu,
               "bad_argument": %lu, "short_buffer": %lu, "games_ended": %lu}) "\n",
         statuses[BB_OK], statuses[BB_ILLEGAL_ACTION], statuses[BB_BAD_RULES],
         statuses[BB_BAD_SAVE], statuses[BB_BAD_ARGUMENT], statuses[BB_SHORT_BUFFER], games_ended);
  return EXIT_SUCCESS;
}

#endif
