// Starts the page: resumes the game that was kept or begins one, and wires the menu.
//
// The page holds no rule. It draws a view, and turns clicks into the actions that the engine offers.

import { forgetLinkedLanguage, link, linked } from "./address.js";
import { EngineError } from "./node_modules/bloodberets/bloodberets.js";
import { drawBriefing } from "./briefing.js";
import { complain, confirmLeaving, confirmResigning, nothingOpen } from "./dialogs.js";
import { $ } from "./dom.js";
import { DEFAULTS, Match } from "./match.js";
import { rulesFile, useRules, watchNewGame } from "./newgame.js";
import { Play } from "./play.js";
import { watchBoard } from "./pointer.js";
import { fetchRules, missionsOf } from "./rulesfile.js";
import { Scene } from "./scene.js";
import { recall } from "./store.js";
import { showTab } from "./tabs.js";
import { say, setLanguage } from "./words.js";

/** The game in hand, for the console and for tests. */
export let game;
let play;

const openNewGame = watchNewGame(() => play.match, (options) => {
  const match = create(options, rulesFile);
  if (match) begin(match, true);
});

function brief(match) {
  drawBriefing(new Scene(match));
  if (!$("briefing").open) $("briefing").showModal();
}

function begin(match, isNew) {
  play?.stop();
  play = new Play(match, openNewGame);
  game = match.game;
  showTab("table");
  // Before the game goes on, since the computer waits while the player reads.
  if (isNew) brief(match);
  play.proceed();
}

/** A new match, or null once the player has been told why not. */
function create(options, file) {
  try {
    return Match.start({ ...DEFAULTS, ...options }, file?.text, link || play?.match.link);
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    complain(say("cannotStartTitle"), say("cannotStartText"), error.message);
    return null;
  }
}

function resume() {
  const record = recall("match");
  try {
    return record && Match.restore(record);
  } catch (error) {
    complain(say("lostSaveTitle"), say("lostSaveText"), error.message);
    return null;
  }
}

async function followLink() {
  const { rules, ...options } = linked;
  const file = rules ? await fetchRules(rules) : null;
  if (rules && !file) return null;
  const missions = Object.keys(missionsOf(file));
  const mission = missions.includes(DEFAULTS.mission) ? DEFAULTS.mission : missions[0];
  const match = create({ mission, ...options }, file);
  if (match && file) useRules(file);
  return match;
}

/** A link that is new starts its game, but not over one in progress without asking. */
async function open() {
  const kept = resume();
  const isNewLink = link && link !== kept?.link;
  const wantsLink = isNewLink && (!kept?.toAct || (await confirmLeaving()));
  const match = (wantsLink && (await followLink())) || kept || create({}, null);
  if (link) match.link = link;
  // A complaint is read first, or the briefing would cover it.
  await nothingOpen();
  begin(match, match !== kept);
}

await open();
watchBoard(() => play.selection);
$("open-briefing").onclick = () => brief(play.match);
$("briefing-play").onclick = () => $("briefing").close();
$("open-new-game").onclick = $("briefing-other").onclick = () => openNewGame();
$("resign").onclick = async () => {
  if (!(await confirmResigning())) return;
  showTab("table");
  play.resign();
};
for (const select of document.querySelectorAll("select.language")) {
  select.onchange = () => {
    setLanguage(select.value);
    forgetLinkedLanguage();
    play.draw();
    if ($("briefing").open) brief(play.match);
  };
}
document.body.classList.remove("loading");
