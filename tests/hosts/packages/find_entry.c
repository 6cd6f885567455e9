// Loads a DLL and looks for a function in it, as Godot does with an extension.

#include <stdio.h>
#include <windows.h>

int main(int argc, char **argv) {
  HMODULE library = argc == 3 ? LoadLibraryA(argv[1]) : NULL;
  puts(library && GetProcAddress(library, argv[2]) ? "found" : "missing");
  return 0;
}
