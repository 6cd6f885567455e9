// Replays a file that has a set-up on its first line and an action on each of the others.

#include "check.h"

int main(int argc, char **argv) {
  static char line[1 << 16];
  FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
  bb_game *game;
  char *events;
  CHECK(file && fgets(line, sizeof line, file));
  OK(bb_game_new(NULL, line, &game));
  while (fgets(line, sizeof line, file)) OK(bb_game_apply(game, line, NULL));
  OK(bb_game_events(game, "referee", 0, &events));
  printf("{\"checksum\": \"%s\", \"events\": %s}\n", checksum_of(game).digits, events);
  bb_string_free(events);
  bb_game_free(game);
  return fclose(file);
}
