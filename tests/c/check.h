// What the C tests share.

#include <bloodberets.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
// JSON without backslashes.
#define JSON(...) #__VA_ARGS__

#define CHECK(condition)                                                            \
  do {                                                                              \
    if (!(condition)) {                                                             \
      fprintf(stderr, "%s:%d: %s\nlast error: %s: %s\n", __FILE__, __LINE__, #condition, \
              bb_error_code(), bb_error_message());                                 \
      exit(EXIT_FAILURE);                                                           \
    }                                                                               \
  } while (0)

#define OK(call) CHECK((call) == BB_OK)
#define FAILS(call, status, code) CHECK((call) == (status) && !strcmp(bb_error_code(), code))

// Frees the text.
static inline int has(char *text, const char *part) {
  int found = strstr(text, part) != NULL;
  bb_string_free(text);
  return found;
}

// Frees the text.
static inline int is(char *text, const char *whole) {
  int same = !strcmp(text, whole);
  bb_string_free(text);
  return same;
}

typedef struct {
  char digits[17];
} checksum;

static inline checksum checksum_of(const bb_game *game) {
  checksum sum;
  char *text;
  OK(bb_game_checksum(game, &text));
  CHECK(strlen(text) == 16);
  strcpy(sum.digits, text);
  bb_string_free(text);
  return sum;
}

static inline int is_at(const bb_game *game, checksum sum) {
  return !strcmp(checksum_of(game).digits, sum.digits);
}

static inline int32_t to_act(const bb_game *game) {
  int32_t side;
  OK(bb_game_to_act(game, &side));
  return side;
}
