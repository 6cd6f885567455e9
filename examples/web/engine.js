// The engine, loaded once for the page and once more for its worker.

import { EngineError, load } from "./node_modules/bloodberets/bloodberets.js";

export const bb = await load();

/** The answer to a question, or null if the engine refuses it. */
export function unlessRefused(question) {
  try {
    return question();
  } catch (error) {
    if (error instanceof EngineError) return null;
    throw error;
  }
}
