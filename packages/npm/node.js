// The package's entry in Node.js, whose fetch cannot read a file.

import { readFile } from "node:fs/promises";

import { load as loadFrom } from "./bloodberets.js";

export * from "./bloodberets.js";

/** Starts the engine, by default from the module beside this file. */
export function load(source = new URL("bloodberets.wasm", import.meta.url)) {
  return loadFrom(source?.protocol === "file:" ? readFile(source) : source);
}
