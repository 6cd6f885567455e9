// The page's own words. Names, prompts, refusals and the story come from the engine.

import { chance } from "./node_modules/bloodberets/bloodberets.js";
import { keep } from "./store.js";
import en from "./words.en.js";
import fr from "./words.fr.js";

export const TABLES = { en, fr };

/** The tag of the language in use, which the engine is asked in too. */
export let language = "en";

/** The words under a key, with each {name} in them filled from `values`. */
export function say(key, values = {}) {
  const words = TABLES[language][key];
  if (words === undefined) throw new Error(`no words for ${key}`);
  return words.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Also rewords each element of the page that names a key. */
export function setLanguage(tag) {
  language = Object.hasOwn(TABLES, tag) ? tag : "en";
  keep("language", language);
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = say(node.dataset.label);
  for (const select of document.querySelectorAll("select.language")) select.value = language;
}

/** Only what is impossible reads 0%, and only what is sure 100%. */
export function percent(fraction) {
  const [top, bottom] = fraction.split("/");
  const whole = Math.round(100 * chance(fraction));
  if (whole === 0 && top !== "0") return say("percent", { number: "<1" });
  return say("percent", { number: whole === 100 && top !== bottom ? ">99" : whole });
}

export const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
