#!/bin/sh
# Builds the extension on the library that scripts/install put in PREFIX.
# Usage: [GODOT=path] build.sh PREFIX     Then: godot --path examples/godot
set -eu
prefix=$(cd "${1:?usage: build.sh PREFIX}" && pwd)
godot=$(command -v "${GODOT:-godot}") || { echo "set GODOT to Godot 4.4 or later" >&2; exit 1; }
godot=$(realpath "$godot")
cd "$(dirname "$0")"
mkdir -p bloodberets/bin .godot

# The editor writes this list too, but a game that is run without it needs the list first.
echo res://bloodberets/bloodberets.gdextension > .godot/extension_list.cfg

case $(uname) in
  MINGW*) suffix=dll needs="-static -lntdll -luserenv -lws2_32 -lbcrypt" ;;
  *) suffix=so needs="-lpthread -ldl -lm" ;;
esac

cd bloodberets/bin
"$godot" --headless --quiet --dump-gdextension-interface
"${CC:-cc}" -std=c11 -O2 -Wall -Wextra -Werror -shared -fPIC -I. -I"$prefix/include" \
  ../extension.c ../methods.c "$prefix/lib/libbloodberets.a" $needs \
  -o libbloodberets_godot.$suffix
