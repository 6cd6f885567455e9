// Tells Godot about the class BloodBeretsNative, whose methods are those of methods.c. Each gives
// its text, or null if it failed. rules.gd, game.gd and agent.gd wrap it.

#include <gdextension_interface.h>
#include <stdlib.h>

#include "methods.h"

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

static Handle handle_of(GDExtensionConstVariantPtr variant) {
  const GDExtensionVariantType OBJECT = GDEXTENSION_VARIANT_TYPE_OBJECT;
  if (GODOT(VariantGetType, "variant_get_type")(variant) != OBJECT) return (Handle){0};
  GDObjectInstanceID id = GODOT(VariantGetObjectInstanceId, "variant_get_object_instance_id")(variant);
  void *object = GODOT(ObjectGetInstanceFromId, "object_get_instance_from_id")(id);
  if (!object) return (Handle){0};
  // Only an object of this class has a binding to this library.
  Handle *handle = GODOT(ObjectGetInstanceBinding, "object_get_instance_binding")(object, library, NULL);
  return handle ? *handle : (Handle){0};
}

static void give_text(const char *utf8, GDExtensionVariantPtr result) {
  Text string = string_of(utf8);
  GODOT(GetVariantFromTypeConstructor, "get_variant_from_type_constructor")
  (GDEXTENSION_VARIANT_TYPE_STRING)(result, &string);
  release(&string, GDEXTENSION_VARIANT_TYPE_STRING);
}

// Every argument and result is a Variant, so this serves both of Godot's ways to call.
static void ptrcall(void *data, void *self, const void *const *arguments, void *result) {
  const Method *method = data;
  Argument in[MOST_ARGUMENTS] = {0};
  Answer out = {0};
  for (int i = 0; i < method->arguments; i++) {
    in[i] = (Argument){utf8_of(arguments[i]), handle_of(arguments[i])};
  }
  GODOT(VariantDestroy, "variant_destroy")(result);
  if (method->call(self, in, &out) == BB_OK) {
    give_text(out.text ? out.text : out.hex ? out.hex : out.kept ? out.kept : "", result);
  } else {
    GODOT(VariantNewNil, "variant_new_nil")(result);
  }
  bb_string_free(out.text);
  free(out.hex);
  for (int i = 0; i < method->arguments; i++) free(in[i].text);
}

static void call(void *data, void *self, const void *const *arguments, GDExtensionInt count,
                 void *result, GDExtensionCallError *error) {
  error->expected = ((const Method *)data)->arguments;
  error->error = count < error->expected   ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                 : count > error->expected ? GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS
                                           : GDEXTENSION_CALL_OK;
  if (error->error == GDEXTENSION_CALL_OK) ptrcall(data, self, arguments, result);
}

static GDExtensionObjectPtr create(void *data, GDExtensionBool notify) {
  (void)data, (void)notify;
  static const GDExtensionInstanceBindingCallbacks NO_CALLBACKS = {0};
  Handle *handle = calloc(1, sizeof *handle);
  if (!handle) abort();
  void *object = GODOT(ClassdbConstructObject2, "classdb_construct_object2")(&parent_name);
  GODOT(ObjectSetInstance, "object_set_instance")(object, &class_name, handle);
  GODOT(ObjectSetInstanceBinding, "object_set_instance_binding")(object, library, handle, &NO_CALLBACKS);
  return object;
}

static void destroy(void *data, void *instance) {
  (void)data;
  empty_handle(instance);
  free(instance);
}

static void register_method(const Method *method) {
  enum { NIL_IS_VARIANT = 1 << 17 };
  Text name = name_of(method->name), no_name = name_of(""), no_hint = string_of("");
  GDExtensionPropertyInfo any = {
      .name = &no_name, .class_name = &no_name, .hint_string = &no_hint, .usage = NIL_IS_VARIANT};
  GDExtensionPropertyInfo arguments[MOST_ARGUMENTS] = {any, any, any};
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
  for (size_t i = 0; i < METHOD_COUNT; i++) register_method(&METHODS[i]);
}

static void deinitialize(void *data, GDExtensionInitializationLevel level) {
  (void)data;
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  GODOT(ClassdbUnregisterExtensionClass, "classdb_unregister_extension_class")(library, &class_name);
  release(&class_name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
  release(&parent_name, GDEXTENSION_VARIANT_TYPE_STRING_NAME);
}

// The entry symbol of bloodberets.gdextension.
#ifdef _WIN32
__declspec(dllexport)
#endif
GDExtensionBool bloodberets_init(GDExtensionInterfaceGetProcAddress get_proc_address,
                                 GDExtensionClassLibraryPtr own_library,
                                 GDExtensionInitialization *initialization) {
  lookup = get_proc_address;
  library = own_library;
  *initialization =
      (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
  return 1;
}
