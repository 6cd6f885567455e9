// The card beside the board: the choices for a cell as buttons, and what the picked one would bring.

import { hasSlot, mustFinishMove } from "./commands.js";
import { $, fill, html, isRepeat, svg } from "./dom.js";
import { degrees } from "./grid.js";
import { friendsAtRisk } from "./orders.js";
import { isTouch } from "./pointer.js";
import { unitFacts } from "./roster.js";
import { percent, say, signed } from "./words.js";

const line = (kind, ...parts) => html("p", { class: kind }, parts);

/** The buttons on the card, by order. Picking one only restyles them, so none moves. */
let buttons = new Map();

function button(selection, order, attributes, ...parts) {
  const node = html("button", {
    ...attributes,
    "data-action": JSON.stringify(order.action),
    onpointerenter: (event) => event.pointerType === "mouse" && selection.pick(order),
    onfocus: () => node.matches(":focus-visible") && selection.pick(order),
    onclick: (event) => (isTouch() || !isRepeat(event)) && selection.pressChoice(order, isTouch()),
  }, parts);
  buttons.set(order, node);
  return node;
}

function chances({ action }, odds) {
  const success = say(action.type === "attack" ? "hit" : "success", { chance: percent(odds.success) });
  return odds.kill.startsWith("0") ? success : `${success} · ${say("kill", { chance: percent(odds.kill) })}`;
}

function choiceButton(selection, order) {
  const { text } = selection.scene.describe(order.action);
  const odds = order.odds && html("small", {}, chances(order, order.odds));
  return button(selection, order, {}, html("span", {}, text), odds);
}

function compass(selection, choices) {
  const arrow = (facing) => svg("svg", { viewBox: "-10 -10 20 20" },
    svg("path", { d: "M8 0 0-7v4h-7v6h7v4z", transform: `rotate(${degrees(facing)})` }));
  const point = (order) => {
    const { facing } = order.action;
    const attributes = { style: `grid-area: ${facing}`, "aria-label": selection.scene.name("facings", facing) };
    return button(selection, order, attributes, arrow(facing));
  };
  return html("div", { id: "compass" }, choices.map(point));
}

/** Orders that have no place on the board or in the bar, and abilities to arm. */
function standing(selection) {
  const { scene, orders } = selection;
  const arm = (ability) => html("button", {
    "data-arm": ability,
    "aria-pressed": String(orders.armed === ability),
    onclick: () => selection.arm(ability),
  }, say("throw", { ability: scene.name("abilities", ability) }));
  return [
    orders.loose.filter(({ action }) => !hasSlot(scene, action)).map((order) => choiceButton(selection, order)),
    [...orders.throws.keys()].map(arm),
  ];
}

export function drawCard(selection) {
  const { choices = [], isPinned } = selection.offer;
  const isCompass = choices.length > 1 && choices.every(({ action }) => action.facing);
  buttons = new Map();
  if (isCompass) fill($("choices"), compass(selection, choices));
  else if (choices.length) fill($("choices"), choices.map((order) => choiceButton(selection, order)));
  else fill($("choices"), standing(selection));
  $("card").classList.toggle("turning", isCompass);
  $("cancel").hidden = !isPinned;
  $("cancel").onclick = () => selection.clear();
}

function moveFacts(scene, { reach, shots }) {
  const kinds = [...new Set(reach.hazards.map(({ kind }) => kind))];
  const shot = ({ enemy, odds }) => `${scene.name("units", enemy.id)}\u00a0${percent(odds.success)}`;
  return [
    line("", say("cost", { actions: reach.actions, points: reach.cost })),
    kinds.map((kind) => line("warning", scene.name("hazards", kind))),
    shots.length > 0 && line("forecast", say("shotsAfter", { shots: shots.map(shot).join(", ") })),
  ];
}

function oddsFacts(scene, preview) {
  const { odds } = preview;
  const friend = ([id, risk]) => `${scene.name("units", id)} ${percent(risk)}`;
  const friends = friendsAtRisk(scene, odds);
  // The first roll may be a test of nerve, and the later ones are the victim's.
  const roll = odds.rolls.find(({ need, purpose }) => need === odds.need && purpose !== "armour");
  const terms = roll?.terms?.map(({ text, value }, i) => `${text} ${i ? signed(value) : value}`);
  return [
    friends.length > 0 && line("warning", say("friendsAtRisk", { friends: friends.map(friend).join(", ") })),
    !preview.action.target && line("", chances(preview, odds)),
    terms && line("", say("need", { need: roll.need, terms: terms.join(", ") })),
  ];
}

function abilityFacts({ view }, unit) {
  const own = view.abilities.filter(({ id }) => unit.abilities?.includes(id));
  return own.map(({ name, text }) => html("small", {}, [name, text].filter(Boolean).join(" · ")));
}

function groundFacts(scene, cell) {
  const object = scene.objectAt(cell);
  const thing = object && (object.object ? scene.name("objects", object.object) : say("hiddenObject"));
  // The story calls cells by these numbers.
  return line("name", `${thing ?? scene.terrainAt(cell).name} [${cell.join(", ")}]`);
}

/** What to do now, for a card that has nothing else to show. */
function advice({ scene, orders }) {
  if (!scene.isMine) return null;
  if (orders.armed) return say("adviceThrow");
  if (orders.areas.length) return say("adviceArea");
  if (orders.placed.some(({ action }) => action.facing)) return say("advicePlace");
  if (mustFinishMove(scene)) return say("adviceFinish");
  if (orders.moves.length) return say("adviceAct");
  if (scene.view.phase === "reaction") return say("adviceReact");
  if (scene.view.phase === "activation") return say("adviceActivate");
  if (scene.view.phase === "action") return say("adviceEnd");
  return say(orders.placed.length ? "adviceCell" : "adviceChoose");
}

/** `unit` stands on the cell that the card is about. */
export function drawPicked(selection, preview, unit) {
  const { scene, offer, picked } = selection;
  for (const [order, node] of buttons) node.classList.toggle("picked", order === picked);
  const isCompass = $("card").classList.contains("turning");
  const isIdle = !preview && !offer.cell && !offer.refusals;
  fill($("facts"),
    offer.refusals?.map((text) => text && line("refusal", text)),
    isCompass && line("name", preview ? scene.describe(preview.action).text : say("pickFacing")),
    preview?.reach && moveFacts(scene, preview),
    preview?.odds && oddsFacts(scene, preview),
    preview && (offer.isPinned || isTouch()) && line("again", say(isTouch() ? "tapAgain" : "clickAgain")),
    unit && unitFacts(scene, unit),
    unit && abilityFacts(scene, unit),
    offer.cell && !unit && !preview && groundFacts(scene, offer.cell),
    !preview && !isCompass && line("advice", advice(selection)),
  );
  $("card").classList.toggle("idle", isIdle && !buttons.size);
}
