// A designer's rules file: dropped, picked or named in the address. A file is { name, text }.

import { EngineError } from "./node_modules/bloodberets/bloodberets.js";
import { complain } from "./dialogs.js";
import { bb } from "./engine.js";
import { language, say } from "./words.js";

/** More than the engine takes, so that it says so, and little enough to read. */
const MOST_BYTES = 20_000_000;

/** A file from a spreadsheet or an old editor may be in UTF-16 or Windows-1252. */
function decode(bytes) {
  const mark = String(new Uint8Array(bytes.slice(0, 2)));
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The names of the missions of a file, by id. With no file, those that are built in. */
export function missionsOf(file) {
  const rules = new bb.Rules(file?.text);
  const ids = Object.keys(rules.get("missions"));
  const game = bb.Game.start({ mission: ids[0] }, rules);
  const { missions } = game.names({ language });
  game.free();
  rules.free();
  return Object.fromEntries(ids.map((id) => [id, missions[id]]));
}

/** The file, if the page can play it. Else the player is told why not, and it is null. */
export async function readRules(name, blob) {
  const refuse = (key, reason) => complain(say("badFile"), say(key, { name }), reason).then(() => null);
  let text;
  try {
    text = decode(await (await blob).slice(0, MOST_BYTES).arrayBuffer());
  } catch {
    return refuse("unreadFile");
  }
  try {
    const rules = new bb.Rules(text);
    const { system } = rules.get();
    rules.free();
    if (system !== "blood_berets") return refuse("otherSystem");
    missionsOf({ text });
    return { name, text };
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    return refuse("refusedFile", error.message);
  }
}

/** Reads a file that lies beside the page. */
export function fetchRules(name) {
  const download = async () => {
    const response = await fetch(encodeURIComponent(name));
    if (!response.ok) throw new Error(response.statusText);
    return response.blob();
  };
  return readRules(name, download());
}

/** Calls `take(file)` for a file that is dropped anywhere on the page. */
export function watchDrops(take) {
  const hint = (isShown) => document.body.classList.toggle("dropping", isShown);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hint(event.dataTransfer.types.includes("Files"));
  });
  addEventListener("dragleave", () => hint(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    hint(false);
    const [file] = event.dataTransfer.files;
    if (file) take(file);
  });
}
