#!/bin/sh
# Builds bloodberets.wasm. It needs Rust's target: rustup target add wasm32-unknown-unknown
# Usage: build.sh [FOLDER]     Then serve this folder: python3 -m http.server -d examples/web
# PROFILE=dev builds it unoptimised: large and slow, but in a quarter of the time.
set -eu
profile=${PROFILE:-web}
here=$(cd "$(dirname "$0")" && pwd)
target=${CARGO_TARGET_DIR:-$here/../../target}/web
cargo rustc --locked --manifest-path "$here/../../ffi/Cargo.toml" --lib --crate-type cdylib \
  --profile "$profile" --target wasm32-unknown-unknown --target-dir "$target"
[ "$profile" = dev ] && profile=debug
cp "$target/wasm32-unknown-unknown/$profile/bloodberets.wasm" "${1:-$here}"
