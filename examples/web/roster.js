// Who is in the game: names, weapons and conditions.

import { portrait } from "./art.js";
import { $, classes, html, isRepeat, refill } from "./dom.js";
import { say } from "./words.js";

function weaponsOf(scene, { weapons = [], ammo = {} }) {
  const weapon = (id) => scene.name("weapons", id) + (id in ammo ? ` (${ammo[id]})` : "");
  return weapons.map(weapon).join(", ");
}

function tagsOf(scene, unit) {
  const { view } = scene;
  const tag = (kind, text) => html("span", { class: `tag ${kind}` }, text);
  return [
    (unit.conditions ?? []).map((id) => tag("hampered", scene.name("conditions", id))),
    unit.overwatch && tag("watching", say("onOverwatch")),
    unit.aim && tag("watching", say("aiming", { target: scene.name("units", unit.aim) })),
    unit.max_wounds > 1 && tag("", say("wounds", { left: unit.wounds, most: unit.max_wounds })),
    unit.isMarker && tag("", say("unseen")),
    unit.activated && unit !== scene.active && tag("", say("hasActed")),
    view.dead.includes(unit.id) && tag("hampered", say("dead")),
    view.inside.includes(unit.id) && tag("", say("below")),
    view.waiting.includes(unit.id) && tag("", say("toPlace")),
  ];
}

export function unitFacts(scene, unit) {
  return html("div", { class: "unit" },
    portrait(unit),
    html("div", {},
      html("b", {}, scene.name("units", unit.id)),
      tagsOf(scene, unit),
      html("small", {}, weaponsOf(scene, unit)),
    ),
  );
}

/** `press(cell)` is called for a unit that is on the board. */
export function drawRoster(scene, orders, press) {
  const { view } = scene;
  const isReady = ({ id }) => orders.placed.some(({ action }) => action.unit === id);
  const row = (unit) => html("button", {
    class: classes(unit === scene.active && "active", isReady(unit) && "ready", view.dead.includes(unit.id) && "dead"),
    "data-unit": unit.id,
    disabled: !unit.at,
  }, unitFacts(scene, unit));
  $("roster").onclick = (event) => {
    const unit = scene.unit(event.target.closest("button")?.dataset.unit);
    if (unit && !isRepeat(event)) press(unit.at);
  };

  const ids = new Set([...scene.units.map(({ id }) => id), ...view.waiting, ...view.inside, ...view.dead]);
  const inOrder = [...ids].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const units = inOrder.map((id) => scene.unit(id) ?? scene.identify(id));
  // One's own dead keep their rows, so that the others do not move.
  const isListed = (unit) => unit.side === scene.viewer || !view.dead.includes(unit.id);
  const sides = scene.viewer === "legion" ? ["legion", "berets"] : ["berets", "legion"];
  refill($("roster"), sides.map((side) => {
    const rows = units.filter((unit) => unit.side === side && isListed(unit)).map(row);
    return rows.length > 0 && [html("h3", {}, scene.name("sides", side)), rows];
  }));
}
