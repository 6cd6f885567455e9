#!/bin/sh
# Builds bloodberets.wasm. It needs Rust's target: rustup target add wasm32-unknown-unknown
# Usage: build.sh [FOLDER]     Then serve this folder: python3 -m http.server -d examples/web
set -eu
here=$(cd "$(dirname "$0")" && pwd)
target=${CARGO_TARGET_DIR:-$here/../../target}/web
cargo rustc --locked --manifest-path "$here/../../ffi/Cargo.toml" --lib --crate-type cdylib \
  --profile web --target wasm32-unknown-unknown --target-dir "$target"
cp "$target/wasm32-unknown-unknown/web/bloodberets.wasm" "${1:-$here}"
