// Draws a view as SVG, one unit to a cell.

import { chance } from "./bloodberets.js";
import { FACINGS, percent } from "./orders.js";

const SPRITES = {
  t: ["leaves", "thicket"], J: ["leaves", "jungle"], r: ["rock", "rock"],
  D: ["door", "door"], d: ["door", "door open"],
};
const SIGNS = { entrance: "E", exit: "X", mine: "!", anti_personnel: "!!" };
const layer = (id) => document.getElementById(id);
const middle = ([x, y]) => `translate(${x + 0.5}px, ${y + 0.5}px)`;

let drawnMap = "";
let places = new Map();

function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter(Boolean));
  return node;
}

const group = (kind, cell, ...parts) => svg("g", { class: kind, style: `transform: ${middle(cell)}` }, ...parts);
const token = (kind, cell, sign) => group(kind, cell, svg("circle", { r: 0.38 }), svg("text", {}, sign));
const square = (kind, [x, y]) =>
  svg("rect", { class: `cell ${kind}`, x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.1 });

/** A sign that has no artwork here is drawn from the legend. */
function painted({ sign, x, y }, legend) {
  const { name, colour, solid } = legend.find((kind) => kind.sign === sign);
  return svg("g", { class: solid ? "painted solid" : "painted" },
    svg("title", {}, name),
    svg("rect", { x, y, width: 1, height: 1, fill: colour }),
    svg("text", { x: x + 0.5, y: y + 0.5 }, sign));
}

function area({ id, corners: [[x, y], [right, bottom]] }) {
  return svg("g", { class: "area" },
    svg("rect", { x: x + 0.04, y: y + 0.04, width: right - x + 0.92, height: bottom - y + 0.92, rx: 0.15 }),
    svg("text", { x: x + 0.15, y: y + 0.3 }, id));
}

function terrain({ map, legend }) {
  const [width, height] = [[...map[0]].length, map.length];
  layer("board").setAttribute("viewBox", `0 0 ${width} ${height}`);
  layer("board").style.setProperty("--columns", width);
  const cells = map.flatMap((row, y) => [...row].map((sign, x) => ({ sign, x, y })));
  const blocks = (test, top = 0) =>
    cells.filter(test).map(({ x, y }) => `M${x} ${y + top}h1V${y + 1}h-1z`).join("");
  const isCliff = ({ sign, x, y }) => sign === "#" && !"#?".includes([...(map[y + 1] ?? "")][x] ?? "#");
  const sprite = ({ sign, x, y }) => svg("use", { href: `#${SPRITES[sign][0]}`, class: SPRITES[sign][1], x, y });
  return [
    svg("rect", { class: /[tJ]/.test(drawnMap) ? "ground wild" : "ground", width, height }),
    ...cells.filter(({ sign }) => !(sign in SPRITES || ".#?".includes(sign))).map((cell) => painted(cell, legend)),
    svg("rect", { fill: "url(#grid)", width, height, "pointer-events": "none" }),
    svg("path", { class: "wall", d: blocks(({ sign }) => sign === "#") }),
    svg("path", { class: "cliff", d: blocks(isCliff, 0.7) }),
    ...cells.filter(({ sign }) => sign in SPRITES).map(sprite),
    svg("path", { fill: "url(#fog)", d: blocks(({ sign }) => sign === "?") }),
  ];
}

function tileMarks({ tile, layout, markers, activated, objects, mapped }, isLit) {
  const [x, y] = [(tile % 3) * 8, Math.floor(tile / 3) * 12];
  const note = (row, words) => svg("text", { class: "faint", x: x + 4, y: y + row }, words);
  const spot = (i) => [x + 3.5 + (i % 6) - (Math.min(markers, 6) - 1) / 2, y + 5.5 + Math.floor(i / 6)];
  return [
    (isLit || !layout) && svg("rect", { class: isLit ? "tile lit" : "tile", x: x + 0.1, y: y + 0.1, width: 7.8, height: 11.8, rx: 0.2 }),
    !layout && note(4.7, `TILE ${tile} · UNEXPLORED`),
    layout && markers > 0 && note(0.5, `markers: ${markers}`),
    (objects > 0 || mapped) && note(11.4, mapped ? "mapped" : `hidden objects: ${objects}`),
    ...Array.from({ length: layout ? 0 : markers }, (_, i) => token(i < activated ? "marker spent" : "marker", spot(i), "?")),
  ].filter(Boolean);
}

/** A figure keeps its node, so that it glides from cell to cell. */
function figureNode(figure, isActive) {
  const node = layer(`unit-${figure.id}`) ?? layer("figures").appendChild(svg("g", { id: `unit-${figure.id}` }));
  const state = isActive ? "active" : figure.activated ? "spent" : "";
  const pips = figure.max_wounds > 1 ? figure.max_wounds : 0;
  const pip = (kind, cx, cy) => svg("circle", { class: `pip ${kind}`, cx, cy, r: 0.09 });
  node.setAttribute("class", `figure ${figure.id === "objective" ? figure.id : figure.side} ${state}`);
  node.style.transform = middle(figure.at);
  node.replaceChildren(svg("g", {},
    isActive && svg("circle", { class: "halo", r: 0.72 }),
    svg("g", { transform: `rotate(${FACINGS.indexOf(figure.facing) * 45})` },
      svg("path", { class: "nose", d: "M.66 0 .32-.24v.48z" }),
      figure.overwatch && svg("path", { class: "watch", d: "M.1-.57A.58.58 0 0 1 .1.57" })),
    svg("circle", { class: "base", r: 0.4 }),
    svg("text", {}, figure.id === "objective" ? "+" : figure.id.toUpperCase()),
    figure.conditions.length > 0 && pip("hampered", 0.33, -0.33),
    ...Array.from({ length: pips }, (_, i) => pip(i < figure.wounds ? "" : "lost", (i - (pips - 1) / 2) * 0.2, 0.42)),
  ));
  return node;
}

function effect(event) {
  const [from, to] = [event.unit, event.target].map((id) => places.get(id)?.map((n) => n + 0.5));
  if (from && to && (event.type === "template" || event.purpose === "attack")) {
    return svg("line", { x1: from[0], y1: from[1], x2: to[0], y2: to[1] });
  }
  return from && ["wounded", "killed"].includes(event.type) && svg("circle", { cx: from[0], cy: from[1], r: 0.7 });
}

export function draw(view, orders, news) {
  if (drawnMap !== String(view.map)) {
    drawnMap = String(view.map);
    layer("terrain").replaceChildren(...terrain(view));
  }
  for (const node of news.map(effect).filter(Boolean)) {
    layer("effects").appendChild(node).onanimationend = () => node.remove();
  }
  places = new Map(view.figures.map((figure) => [figure.id, figure.at]));

  // One square and one badge to a cell: those of its likeliest attack.
  const hit = ({ odds }) => (odds ? chance(odds.success) : -1);
  const ranked = [...orders.placed].sort((a, b) => hit(a) - hit(b));
  const offers = [...new Map(ranked.map((offer) => [String(offer.cell), offer])).values()];
  const isLit = ({ tile }) => tile === view.active_marker || orders.tiles.some(({ action }) => action.tile === tile);
  layer("marks").replaceChildren(
    ...view.tiles.flatMap((tile) => tileMarks(tile, isLit(tile))),
    ...view.areas.map(area),
    ...view.smoke.map(({ at: [x, y], radius }) =>
      svg("rect", { class: "smoke", x: x - radius, y: y - radius, width: 2 * radius + 1, height: 2 * radius + 1, rx: 0.5 })),
    ...orders.reach.map(({ at, actions }) => square(`actions${actions}`, at)),
    ...offers.map(({ cell, odds }) => square(odds ? "target" : "offer", cell)),
    ...[...view.objects, { at: view.goal.exit, object: "exit" }]
      .filter(({ at }) => at)
      .map(({ at, object }) => token(`object ${object}`, at, SIGNS[object] ?? "?")),
  );
  const figures = view.figures.map((figure) => figureNode(figure, figure.id === view.active?.unit));
  for (const node of [...layer("figures").children]) if (!figures.includes(node)) node.remove();
  layer("badges").replaceChildren(...offers.filter(({ odds }) => odds).map(({ cell: [x, y], odds }) =>
    group("badge", [x, y - 0.6],
      svg("rect", { x: -0.58, y: -0.21, width: 1.16, height: 0.42, rx: 0.1 }),
      svg("text", {}, percent(odds.success)))));
}
