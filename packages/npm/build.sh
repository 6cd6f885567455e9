#!/bin/sh
# Puts all of the npm package but its types in a folder.
# Usage: build.sh FOLDER
# PROFILE=dev builds it unoptimised: large and slow, but in half the time.
# WASM_OPT names binaryen's wasm-opt, version 121 or later, which makes the download smaller.
set -eu
folder=${1:?usage: build.sh FOLDER}
profile=${PROFILE:-web}
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
target=${CARGO_TARGET_DIR:-$root/target}/web

build() {
  cargo rustc --locked --manifest-path "$root/ffi/Cargo.toml" --lib --crate-type cdylib \
    --profile "$profile" --target wasm32-unknown-unknown --target-dir "$target" -- "$@"
}
[ "$profile" = dev ] && built=debug || built=$profile
module=$target/wasm32-unknown-unknown/$built/bloodberets.wasm

mkdir -p "$folder"
if [ "${WASM_OPT:-}" ]; then
  # Sorted by name, functions that are alike lie close enough together for gzip to see it.
  build -C strip=debuginfo
  "$WASM_OPT" -Oz --one-caller-inline-max-function-size 30 --reorder-functions-by-name \
    --strip-debug "$module" -o "$folder/bloodberets.wasm"
else
  build -C strip=symbols -C link-arg=--compress-relocations
  cp "$module" "$folder"
fi
cp "$root/LICENSE" "$folder"
cp "$root/examples/web/bloodberets.js" "$here/bloodberets.d.ts" "$here/node.js" "$here/README.md" "$folder"
version=$(sed -n 's/^version = "\(.*\)"/\1/p' "$root/Cargo.toml")
sed "s/@VERSION@/$version/" "$here/package.json.in" > "$folder/package.json"
