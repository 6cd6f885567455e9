// Plays fresh events on the board: walks, shots, blasts and deaths.

import { token } from "./art.js";
import { $, svg } from "./dom.js";
import { centre, moveTo } from "./grid.js";
import { say } from "./words.js";

const STEP_MILLISECONDS = 70;

function walk(id, cells) {
  const frames = cells.map(centre).map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` }));
  $(`unit-${id}`)?.animate(frames, STEP_MILLISECONDS * (cells.length - 1));
}

function effectsOf(event, unit) {
  const [actor, target] = [unit(event.unit), unit(event.target)];
  const line = (kind) =>
    actor && target && svg("path", { class: kind, d: `M${centre(actor.at)}L${centre(target.at)}` });
  const at = (cell, ...parts) => cell && svg("g", { transform: moveTo(cell) }, parts);
  const burst = (r) => svg("circle", { class: "burst", r });
  const word = (key) => svg("text", { class: "float", y: -0.9 }, say(key));

  if (event.type === "template") return [line("flame")];
  if (event.purpose === "attack") return [line("tracer"), !event.passed && at(target?.at, word("missed"))];
  if (event.purpose === "dark_symmetry") return [line("curse")];
  if (event.purpose === "armour" && event.passed) return [at(actor?.at, word("saved"))];
  if (event.type === "wounded") return [at(actor?.at, burst(0.7))];
  if (event.type === "killed") return [at(event.at, actor && token(actor), burst(0.9))];
  if (event.type === "exploded" || event.type === "blast") return [at(event.at ?? actor?.at, burst(1.5))];
  return [];
}

/** `before` is the scene that was on the screen, which still has those who have just died. */
export function playEffects(events, before, scene) {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const unit = (id) => scene.unit(id) ?? before.unit(id);
  for (const node of events.flatMap((event) => effectsOf(event, unit)).filter(Boolean)) {
    $("effects").append(node);
    node.animate({ opacity: [1, 0.9, 0] }, 1100).onfinish = () => node.remove();
  }
  for (const { id, at } of before.view.figures) {
    const steps = events.filter((event) => event.type === "stepped" && event.unit === id);
    if (steps.length) walk(id, [at, ...steps.map(({ to }) => to)]);
  }
}
