// The banner that says whose move it is, and the goals.

import { mustFinishMove } from "./commands.js";
import { $, classes, html, refill } from "./dom.js";
import { say } from "./words.js";

/** "victory", "defeat" or "drawn" for a player; "won" when both sides are looking. */
export function resultOf({ view, viewer }) {
  const { winner } = view.outcome;
  if (!winner) return "drawn";
  if (viewer === "spectator") return "won";
  return winner === viewer ? "victory" : "defeat";
}

/** The key of the banner's words, which also sets its colour. */
function moodOf(scene, orders) {
  const { view } = scene;
  if (view.outcome) return resultOf(scene);
  if (!scene.isMine) return "theirMove";
  if (view.phase === "reaction") return "yourReaction";
  if (view.phase === "setup") return "yourSetup";
  if (mustFinishMove(scene)) return "yourFinish";
  const placed = orders.placed.find(({ action }) => action.type === "place_figure")?.action.unit;
  return placed && scene.identify(placed).side !== scene.viewer ? "yourPlacing" : "yourMove";
}

export function drawBanner(scene, orders) {
  const { view } = scene;
  const mood = moodOf(scene, orders);
  $("banner").className = classes(mood, scene.isMine && "mine");
  $("mood").textContent = say(mood, { side: scene.name("sides", view.outcome?.winner ?? view.to_act) });
  $("prompt").textContent = view.prompt;
  $("clock").textContent = view.turn ? say("turnOf", { turn: view.turn, limit: view.turn_limit }) : "";
  const count = (key, left) => html("span", {}, say(key), html("b", {}, String(left)));
  refill($("budget"), view.active && view.phase === "action" && [
    count("actionsLeft", view.active.actions),
    count("pointsLeft", view.active.points),
  ]);
}

/** Each side's ways to win, with the viewer's first. */
export function goalList(scene) {
  const { view } = scene;
  const sides = scene.viewer === "legion" ? ["legion", "berets"] : ["berets", "legion"];
  const lost = view.goal.entrances_destroyed;
  const goal = ({ kind, text, progress, met }) => html("li", { class: met && "met" },
    text,
    html("small", {}, progress),
    kind === "book" && lost > 0 && html("small", { class: "lost" }, say("entrancesLost", { count: lost })),
  );
  return sides.map((side) => html("div", { class: `goals ${side}` },
    html("h3", {}, side === scene.viewer ? say("yourGoal") : scene.name("sides", side)),
    html("ul", {}, view.goals.filter((it) => it.side === side).map(goal)),
  ));
}

export function drawGoals(scene) {
  $("mission").textContent = scene.name("missions", scene.missionId);
  refill($("goals"), goalList(scene));
}
