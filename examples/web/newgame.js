// The form for a new game, and the rules file that it starts under.

import { $, fill, html } from "./dom.js";
import { unlessRefused } from "./engine.js";
import { missionsOf, readRules, watchDrops } from "./rulesfile.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

const form = $("options");

/** The rules file that is in use, or null for the built-in rules. */
export let rulesFile = recall("rules");

export function useRules(file) {
  rulesFile = file;
  keep("rules", file);
}

/** Lists the missions, with a file's own first, and selects `wanted` if it is there. */
function drawRules(wanted) {
  const builtIn = missionsOf(null);
  const missions = unlessRefused(() => missionsOf(rulesFile)) ?? builtIn;
  const ids = Object.keys(missions).sort((a, b) => (a in builtIn) - (b in builtIn));
  fill(form.mission, ids.map((id) => html("option", { value: id, selected: id === wanted }, missions[id])));
  $("rules-name").textContent = rulesFile?.name ?? say("builtInRules");
  $("rules-forget").hidden = !rulesFile;
}

const drawLevel = () => (form.enemy.disabled = form.side.value === "both");

/** `current()` gives the match in hand, and `start(options)` replaces it. Returns what opens the form. */
export function watchNewGame(current, start) {
  function open(mission = current().options.mission) {
    const { options, toAct } = current();
    // The address can name an agent that the list does not have.
    for (const name of ["side", "enemy", "setup"]) form[name].value = options[name];
    form.enemy.value ||= "normal";
    drawRules(mission);
    drawLevel();
    $("abandons").hidden = !toAct;
    if (!$("new-game").open) $("new-game").showModal();
  }

  async function take(blob) {
    const file = await readRules(blob.name, blob);
    if (!file) return;
    useRules(file);
    open(null);
  }

  watchDrops(take);
  $("rules-pick").onclick = () => $("rules-file").click();
  $("rules-file").onchange = ({ target }) => {
    if (target.files.length) take(target.files[0]);
    // So that the same file can be picked again once it is mended.
    target.value = "";
  };
  $("rules-forget").onclick = () => {
    useRules(null);
    drawRules(form.mission.value);
  };
  form.side.onchange = drawLevel;
  $("new-cancel").onclick = () => $("new-game").close();
  form.onsubmit = () => {
    const { mission, side, enemy, setup } = form;
    start({ mission: mission.value, side: side.value, enemy: enemy.value, setup: setup.value });
  };
  return open;
}
