// Notices and questions. They wait their turn, so that none hides another.

import { icon, picture, portrait } from "./art.js";
import { $, fill, html, isRepeat } from "./dom.js";
import { goalList, resultOf } from "./status.js";
import { percent, say } from "./words.js";

let queue = Promise.resolve();

const closed = (dialog) => new Promise((done) => dialog.addEventListener("close", done, { once: true }));

/** Resolves once the player is reading nothing. */
export async function nothingOpen() {
  await queue;
  const open = document.querySelector("dialog[open]");
  if (open) await closed(open).then(nothingOpen);
}

/** True if the player presses `yes`. A question also has a `no`, which is the safe one and has the focus. */
export function ask({ kind = "", art, title, body, yes = say("ok"), no }) {
  const dialog = $("notice");
  const button = (value, text, more) => html("button", {
    value,
    ...more,
    onclick: (event) => isRepeat(event) || dialog.close(value),
  }, text);
  queue = queue.then(async () => {
    dialog.className = kind;
    dialog.returnValue = "";
    fill(dialog,
      art,
      html("h2", { id: "notice-title" }, title),
      html("div", { class: "body" }, body),
      html("footer", {}, no && button("no", no, { autofocus: true }), button("yes", yes, { class: "primary" })),
    );
    dialog.showModal();
    await closed(dialog);
    return dialog.returnValue === "yes";
  });
  return queue;
}

const paragraph = (text) => html("p", {}, text);

/** `reason` is the engine's own message, which is in English for files and arguments. */
export function complain(title, text, reason) {
  return ask({ kind: "error", title, body: [paragraph(text), reason && html("pre", { lang: "en" }, reason)] });
}

export function confirmRisk(scene, action, friends) {
  const friend = ([id, risk]) => html("li", { class: "unit" },
    portrait(scene.unit(id)),
    say("risk", { name: scene.name("units", id), chance: percent(risk) }),
  );
  const body = [paragraph(scene.describe(action).text), html("ul", {}, friends.map(friend))];
  return ask({ kind: "risk", title: say("riskTitle"), body, yes: say("riskYes"), no: say("riskNo") });
}

export function confirmLeaving() {
  const body = paragraph(say("leaveText"));
  return ask({ title: say("leaveTitle"), body, yes: say("leaveYes"), no: say("keepPlaying") });
}

export function confirmResigning() {
  const body = paragraph(say("resignText"));
  return ask({ title: say("resignTitle"), body, yes: say("resign"), no: say("keepPlaying") });
}

export function announceLostEntrance(scene, event) {
  const count = scene.view.goal.entrances_destroyed;
  const body = [paragraph(event.text), paragraph(say("entrancesLost", { count }))];
  return ask({ kind: "entrance", art: icon(picture("entrance"), picture("cross")), title: say("entranceLost"), body });
}

/** True if the player wants another game. */
export function announceResult(scene) {
  const { winner } = scene.view.outcome;
  const kind = resultOf(scene);
  return ask({
    kind,
    art: winner && portrait(scene.identify(winner === "berets" ? "b1" : "l1")),
    title: say(kind, { side: scene.name("sides", winner) }),
    body: [html("p", { class: "reason" }, scene.view.prompt), goalList(scene)],
    yes: say("newGame"),
    no: say("seeBoard"),
  });
}

/** True once the next player has the screen. */
export function handOver(scene) {
  const side = scene.view.to_act;
  return ask({
    kind: "handover",
    art: portrait(scene.identify(side === "berets" ? "b1" : "l1")),
    title: say("handOverTitle", { side: scene.name("sides", side) }),
    body: paragraph(say("handOverText")),
    yes: say("handOverYes"),
  });
}
