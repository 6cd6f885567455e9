// Plays a game between scripted agents, and prints its board and its checksum.
//
//   cc play.c $(pkg-config --cflags --libs bloodberets) -o play
//   ./play '{"mission": "ambush", "seed": 3}'

#include <bloodberets.h>
#include <stdio.h>
#include <stdlib.h>

static void check(bb_status status) {
  if (status != BB_OK) {
    fprintf(stderr, "%s: %s\n", bb_error_code(), bb_error_message());
    exit(EXIT_FAILURE);
  }
}

static void print_and_free(char *text) {
  puts(text);
  bb_string_free(text);
}

int main(int argc, char **argv) {
  const char *setup = argc > 1 ? argv[1] : "{\"mission\": \"descent\", \"seed\": 7}";
  bb_game *game;
  bb_agent *agents[2];
  check(bb_check_abi(BB_ABI_VERSION));
  check(bb_game_new(NULL, setup, &game));
  check(bb_agent_new("scripted", 1, NULL, &agents[0]));
  check(bb_agent_new("scripted", 2, NULL, &agents[1]));

  for (;;) {
    int32_t side;
    check(bb_game_to_act(game, &side));
    if (side == BB_OVER || side == BB_DICE) break;

    // For a person, show bb_game_view and offer bb_game_legal_actions here.
    char *action;
    check(bb_agent_choose(agents[side], game, &action));
    check(bb_game_apply(game, action, NULL));
    bb_string_free(action);
  }

  char *text;
  check(bb_game_board(game, "referee", &text));
  print_and_free(text);
  check(bb_game_checksum(game, &text));
  print_and_free(text);

  bb_agent_free(agents[0]);
  bb_agent_free(agents[1]);
  bb_game_free(game);
  return EXIT_SUCCESS;
}
