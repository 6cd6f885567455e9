// What methods.c offers to extension.c. It knows nothing of Godot.

#include <bloodberets.h>
#include <stddef.h>

// The most arguments that a method takes.
enum { MOST_ARGUMENTS = 3 };

// What a BloodBeretsNative holds: one of these at most, and NULL for the others.
typedef struct {
  bb_rules *rules;
  bb_game *game;
  bb_agent *agent;
} Handle;

// An argument, read in both ways: as text, and as a handle, which is empty unless it is one.
typedef struct {
  char *text;
  Handle handle;
} Argument;

// What a method gives. At most one field is set, and with none it gives "".
typedef struct {
  char *text;        // for bb_string_free
  char *hex;         // for free
  const char *kept;  // never freed
} Answer;

// A method of BloodBeretsNative.
typedef struct {
  const char *name;
  int arguments;
  bb_status (*call)(Handle *self, const Argument *in, Answer *out);
} Method;

// Every method, and how many there are.
extern const Method METHODS[];
extern const size_t METHOD_COUNT;

// Frees what a handle holds.
void empty_handle(Handle *handle);
