#!/bin/sh
# Builds the npm package into node_modules, as `npm install bloodberets` would leave it. It needs
# no Node, but Rust's target: rustup target add wasm32-unknown-unknown
# Usage: build.sh [FOLDER]     Then serve this folder: python3 -m http.server -d examples/web
set -eu
here=$(cd "$(dirname "$0")" && pwd)
site=${1:-$here}
"$here/../../packages/npm/build.sh" "$site/node_modules/bloodberets"
# For a page that imports bloodberets.js from here, with no package.
cp "$site/node_modules/bloodberets/bloodberets.wasm" "$site"
