// The class BloodBeretsNative: one game and its agents, with text in and out. game.gd wraps it.

#include <bloodberets.h>
#include <gdextension_interface.h>
#include <stdlib.h>

enum { MOST_ARGUMENTS = 4 };

typedef struct {
  bb_game *game;
  bb_agent *agents[2];
} Table;

// The methods. Each gives Godot its text, or null if it failed.

static bb_status replace_game(Table *table, bb_game *game, bb_status status) {
  if (status == BB_OK) {
    bb_game_free(table->game);
    table->game = game;
  }
  return status;
}

static bb_status start(Table *table, char **in, char **out) {
  bb_rules *rules = NULL;
  bb_game *game = NULL;
  bb_status status = bb_check_abi(BB_ABI_VERSION);
  if (status == BB_OK && *in[1]) status = bb_rules_new(in[1], &rules);
  if (status == BB_OK) status = bb_game_new(rules, in[0], &game);
  bb_rules_free(rules);
  *out = NULL;
  return replace_game(table, game, status);
}

static bb_status load(Table *table, char **in, char **out) {
  bb_game *game;
  bb_status status = bb_game_load(in[0], &game);
  *out = NULL;
  return replace_game(table, game, status);
}

static bb_status seat(Table *table, char **in, char **out) {
  bb_agent *agent, **chair = &table->agents[atoi(in[0]) != 0];
  bb_status status = bb_agent_new(in[1], strtoull(in[2], NULL, 10), in[3], &agent);
  if (status == BB_OK) {
    bb_agent_free(*chair);
    *chair = agent;
  }
  *out = NULL;
  return status;
}

static bb_status choose(Table *table, char **in, char **out) {
  int32_t side;
  (void)in;
  bb_game_to_act(table->game, &side);
  return bb_agent_choose(table->agents[side == 1], table->game, out);
}

#define METHOD(name, call)                                     \
  static bb_status name(Table *table, char **in, char **out) { \
    (void)in, (void)out;                                       \
    return call;                                               \
  }

METHOD(save, bb_game_save(table->game, out))
METHOD(checksum, bb_game_checksum(table->game, out))
METHOD(legal_actions, bb_game_legal_actions(table->game, out))
METHOD(apply, bb_game_apply(table->game, in[0], out))
METHOD(undo, bb_game_undo(table->game))
METHOD(view, bb_game_view(table->game, in[0], out))
METHOD(events, bb_game_events(table->game, in[0], strtoul(in[1], NULL, 10), out))
METHOD(query, bb_game_query(table->game, in[0], out))

typedef struct {
  const char *name;
  int arguments;
  bb_status (*call)(Table *, char **, char **);
  const char *(*or_read)(void);
} Method;

static const Method METHODS[] = {
    {"start", 2, start, NULL},
    {"load", 1, load, NULL},
    {"seat", 4, seat, NULL},
    {"choose", 0, choose, NULL},
    {"save", 0, save, NULL},
    {"checksum", 0, checksum, NULL},
    {"legal_actions", 0, legal_actions, NULL},
    {"apply", 1, apply, NULL},
    {"undo", 0, undo, NULL},
    {"view", 1, view, NULL},
    {"events", 2, events, NULL},
    {"query", 1, query, NULL},
    {"error_code", 0, NULL, bb_error_code},
    {"error_message", 0, NULL, bb_error_message},
};

// The rest tells Godot about them.

// A String or a StringName: each is one pointer.
typedef struct {
  void *opaque;
} Text;

static GDExtensionInterfaceGetProcAddress lookup;
static GDExtensionClassLibraryPtr library;
static Text class_name, parent_name;

#define GODOT(Type, name) ((GDExtensionInterface##Type)(void (*)(void))lookup(name))

static Text name_of(const char *name) {
  Text text;
  GODOT(StringNameNewWithLatin1Chars, "string_name_new_with_latin1_chars")(&text, name, 0);
  return text;
}

static Text string_of(const char *utf8) {
  Text text;
  GODOT(StringNewWithUtf8Chars, "string_new_with_utf8_chars")(&text, utf8);
  return text;
}

static void release(Text *text, GDExtensionVariantType type) {
  GODOT(VariantGetPtrDestructor, "variant_get_ptr_destructor")(type)(text);
}

static char *utf8_of(GDExtensionConstVariantPtr variant) {
  GDExtensionInterfaceStringToUtf8Chars write = GODOT(StringToUtf8Chars, "string_to_utf8_chars");
  Text string = string_of("");
  GODOT(VariantStringify, "variant_stringify")(variant, &string);
  GDExtensionInt length = write(&string, NULL, 0);
  char *utf8 = calloc(length + 1, 1);
  if (!utf8) abort();
  write(&string, utf8, length);
  release(&string, GDEXTENSION_VARIANT_TYPE_STRING);
  return utf8;
}

// Every argument and result is a Variant, so this serves both of Godot's ways to call.
static void ptrcall(void *data, void *table, const void *const *arguments, void *result) {
  const Method *method = data;
  char *in[MOST_ARGUMENTS], *out = NULL;
  for (int i = 0; i < method->arguments; i++) in[i] = utf8_of(arguments[i]);
  GODOT(VariantDestroy, "variant_destroy")(result);
  if (method->or_read || method->call(table, in, &out) == BB_OK) {
    Text string = string_of(method->or_read ? method->or_read() : out ? out : "");
    GODOT(GetVariantFromTypeConstructor, "get_variant_from_type_constructor")
    (GDEXTENSION_VARIANT_TYPE_STRING)(result, &string);
    release(&string, GDEXTENSION_VARIANT_TYPE_STRING);
  } else {
    GODOT(VariantNewNil, "variant_new_nil")(result);
  }
  bb_string_free(out);
  for (int i = 0; i < method->arguments; i++) free(in[i]);
}

static void call(void *data, void *table, const void *const *arguments, GDExtensionInt count,
                 void *result, GDExtensionCallError *error) {
  error->expected = ((const Method *)data)->arguments;
  error->error = count < error->expected   ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                 : count > error->expected ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
                                           : GDEXTENSION_CALL_OK;
  if (error->error == GDEXTENSION_CALL_OK) ptrcall(data, table, arguments, result);
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool notify) {
  (void)data, (void)notify;
  Table *table = calloc(1, sizeof *table);
  if (!table) abort();
  void *object = GODOT(ClassdbConstructObject2, "classdb_construct_object2")(&parent_name);
  GODOT(ObjectSetInstance, "object_set_instance")(object, &class_name, table);
  return object;
}

static void destroy(void *data, void *instance) {
  (void)data;
  Table *table = instance;
  bb_game_free(table->game);
  bb_agent_free(table->agents[0]);
  bb_agent_free(table->agents[1]);
  free(table);
}

static void register_method(const Method *method) {
  enum { NIL_IS_VARIANT = 1 << 17 };
  Text name = name_of(method->name), no_name = name_of(""), no_hint = string_of("");
  GDExtensionPropertyInfo any = {
      .name = &no_name, .class_name = &no_name, .hint_string = &no_hint, .usage = NIL_IS_VARIANT};
  GDExtensionPropertyInfo arguments[MOST_ARGUMENTS] = {any, any, any, any};
  GDExtensionClassMethodArgumentMetadata metadata[MOST_ARGUMENTS] = {0};
  GDExtensionClassMethodInfo info = {
      .name = &name,
      .method_userdata = (void *)method,
      .call_func = call,
      .ptrcall_func = ptrcall,
      .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
      .has_return_value = 1,
      .return_value_info = &any,
      .argument_count = method->arguments,
      .arguments_info = arguments,
      .arguments_metadata = metadata,
  };
  GODOT(ClassdbRegisterExtensionClassMethod, "classdb_register_extension_class_method")
  (library, &class_name, &info);
  release(&name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  release(&no_name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  release(&no_hint, GDEXTENSION_VARIANT_TYPE_STRING);
}

static void initialize(void *data, GDExtensionInitializationLevel level) {
  (void)data;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  class_name = name_of("BloodBeretsNative");
  parent_name = name_of("RefCounted");
  GDExtensionClassCreationInfo4 info = {
      .is_exposed = 1, .create_instance_func = create, .free_instance_func = destroy};
  GODOT(ClassdbRegisterExtensionClass4, "classdb_register_extension_class4")
  (library, &class_name, &parent_name, &info);
  for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++) register_method(&METHODS[i]);
}

static void deinitialize(void *data, GDExtensionInitializationLevel level) {
  (void)data;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GODOT(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, &class_name);
  release(&class_name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  release(&parent_name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
}

GDExtensionBool bloodberets_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                                 GDExtensionClassLibraryPtr own_library,
                                 GDExtensionInitialization *initialization) {
  lookup = get_proc_address;
  library = own_library;
  *initialization =
      (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
  return 1;
}
