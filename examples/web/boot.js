// Puts the page's words up, and then loads the rest, so that a failure can be told in them.

import { linkedLanguage } from "./address.js";
import { $ } from "./dom.js";
import { recall } from "./store.js";
import { say, setLanguage } from "./words.js";

setLanguage(linkedLanguage ?? recall("language") ?? navigator.language.slice(0, 2));
try {
  await import("./main.js");
} catch (error) {
  $("loading").textContent = say("noEngine");
  throw error;
}
