// Draws what can be done on the board, and what the picked order would bring.

import { picture, token } from "./art.js";
import { $, classes, refill, svg } from "./dom.js";
import { apart, boxAround, cellsOf, centre, moveTo, outline, squares } from "./grid.js";
import { friendsAtRisk } from "./orders.js";
import { drawTerrain } from "./terrain.js";
import { percent } from "./words.js";

function region(kind, cells) {
  return svg("g", { class: `region ${kind}` },
    svg("path", { class: "inside", d: squares(cells) }),
    svg("path", { class: "edge", d: outline(cells) }),
  );
}

/** A chance over a cell. It is narrow, so that it covers neither its neighbour nor the middle of the cell above. */
function label(attributes, [x, y], fraction) {
  const [number] = percent(fraction).match(/[<>\d]+/);
  const width = 0.36 + 0.32 * number.length;
  return svg("g", { ...attributes, transform: moveTo([x, y - 0.58]) },
    svg("g", { class: "label" },
      svg("rect", { x: -width / 2, y: -0.28, width, height: 0.56, rx: 0.14 }),
      svg("text", {}, number, svg("tspan", {}, "%")),
    ),
  );
}

/** Marks the middle of an area, since areas that touch look like one. */
function pin(cells) {
  const { x, y, width, height } = boxAround(cells);
  const middle = [x + (width - 1) / 2, y + (height - 1) / 2];
  const [nearest] = cells.toSorted((a, b) => apart(a, middle) - apart(b, middle));
  return svg("circle", { class: "pin", r: 0.75, transform: moveTo(nearest) });
}

/** Where a move can end, in one band for each number of actions. The nearest is drawn last. */
function bands(moves) {
  const costs = [...new Set(moves.map(({ reach }) => reach.actions))].sort((a, b) => b - a);
  const costing = (actions) => moves.filter(({ reach }) => reach.actions === actions).map(({ reach }) => reach.at);
  return costs.map((actions) => region(`reach actions-${Math.min(actions, 3)}`, costing(actions)));
}

export function drawOffers(scene, orders) {
  const all = orders.onBoard;
  const spots = all.filter((order) => !order.reach && !orders.areas.includes(order));
  const cells = [...new Map(spots.map(({ cells: [cell] }) => [String(cell), cell])).values()];
  const ring = (cell) => {
    const { side, overwatch } = scene.unitAt(cell);
    const kind = side === scene.viewer ? "ring ready" : "ring target";
    return svg("circle", { class: kind, r: overwatch ? 0.78 : 0.64, transform: moveTo(cell) });
  };
  const badge = (order, i) => {
    const isRisky = friendsAtRisk(scene, order.odds).length > 0;
    return label({ class: classes("badge", isRisky && "risky"), "data-badge": i }, order.cells[0], order.odds.success);
  };
  refill($("offers"),
    bands(all.filter(({ reach }) => reach)),
    orders.areas.map((order) => [region("offer zone", order.cells), pin(order.cells)]),
    region("offer", cells.filter((cell) => !scene.unitAt(cell))),
    cells.filter((cell) => scene.unitAt(cell)).map(ring),
  );
  refill($("badges"), orders.badges.map(badge));
}

/** Darkens all that a figure does not see. */
function shade(scene, seen, from) {
  const lit = new Set([...seen, from].map(String));
  const everywhere = cellsOf({ x: 0, y: 0, width: scene.width, height: scene.height });
  const dark = everywhere.filter((cell) => !lit.has(String(cell)));
  return [svg("path", { class: "unseen", d: squares(dark) }), svg("path", { class: "seen", d: squares(seen) })];
}

/** What the ghost would see; else the figure that is only being looked at; else the active one. */
function drawSight(scene, preview, unit) {
  const looker = preview?.ghost ?? (unit && !preview?.odds ? unit : scene.active);
  const seen = preview?.ghost ? preview.seen : looker && !looker.isMarker && scene.visible(looker.id);
  refill($("sight"), seen && shade(scene, seen, looker.at));
}

function route(scene, { path, hazards }) {
  const points = [scene.active.at, ...path].map(centre).join(" ");
  return [
    svg("polyline", { class: "path-shade", points }),
    svg("polyline", { class: "path", points }),
    hazards.map(({ at: [x, y], kind }) =>
      svg("g", { class: `hazard ${kind}`, transform: moveTo([x + 0.2, y - 0.2]) }, picture("hazard", 0.8))),
  ];
}

function victims(scene, odds) {
  return friendsAtRisk(scene, odds).map(([id, risk]) => [
    svg("circle", { class: "ring target", r: 0.64, transform: moveTo(scene.unit(id).at) }),
    label({ class: "forecast friend" }, scene.unit(id).at, risk),
  ]);
}

/** `preview` is that of the picked order, and `unit` stands on the `cell` that is pointed at. */
export function drawPreview(scene, preview, cell, unit) {
  const { action, cells, reach, odds, ghost, shots, map } = preview ?? {};
  const isOnTile = action && "tile" in action;
  drawTerrain(scene, map ?? scene.map);
  drawSight(scene, preview, unit);
  // The badges are for where the figure stands now, and would be mistaken for those after the move.
  $("badges").classList.toggle("faded", Boolean(reach));
  refill($("under"),
    isOnTile && region("picked", cells.length ? cells : cellsOf(scene.tileBox(action.tile))),
    odds?.cells?.length > 0 && region("template", odds.cells),
    cell && !isOnTile && region("cursor", [cell]),
  );
  refill($("preview"),
    ghost && svg("g", { class: "ghost", transform: moveTo(ghost.at) }, token(ghost)),
    reach && route(scene, reach),
    shots?.map((shot) => label({ class: "forecast" }, shot.enemy.at, shot.odds.success)),
    victims(scene, odds),
  );
}
