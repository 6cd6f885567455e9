// Draws the ground.

import { hasPicture, picture } from "./art.js";
import { $, fill, svg } from "./dom.js";
import { moveTo, outline, signsOf, squares } from "./grid.js";

/** Kinds of the legend that are drawn as whole surfaces, and not cell by cell. */
const SURFACES = ["clear", "wall", "unexplored"];
const FLOORS = { ship: "#59636e", jungle: "#56663d", sand: "#a2835a", cave: "#74675a" };

let drawn = "";

/** The colour of clear ground, to suit what stands on it. */
export function floorOf(map) {
  const signs = map.join("");
  if (/[tJ]/.test(signs)) return FLOORS.jungle;
  if (/[Dd]/.test(signs)) return FLOORS.ship;
  return signs.includes("#") ? FLOORS.cave : FLOORS.sand;
}

/** One cell of a kind, round the origin. One that has no picture is painted from the legend. */
export function sprite({ id, sign, colour, solid }, turn = 0) {
  const square = (attributes) => svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, ...attributes });
  if (id === "clear") return null;
  if (id === "wall") return square({ fill: "url(#stone)" });
  if (id === "unexplored") return square({ fill: "url(#fog)" });
  if (hasPicture(id)) return svg("g", { transform: `rotate(${"tJ".includes(sign) ? turn : 0})` }, picture(id));
  return svg("g", { class: solid ? "painted solid" : "painted" }, square({ fill: colour }), svg("text", {}, sign));
}

/** `map` is all that the viewer knows. Where the Berets know less, it is veiled. */
export function drawTerrain({ view, width, height }, map) {
  const key = JSON.stringify([map, view.map, view.legend, view.turn > 0]);
  if (key === drawn) return;
  drawn = key;

  const kinds = new Map(view.legend.map((kind) => [kind.sign, kind]));
  const where = (rows, sign) => signsOf(rows).filter((cell) => cell.sign === sign).map(({ at }) => at);
  const walls = where(map, "#");
  const isFoot = ([x, y]) => !"#?".includes([...(map[y + 1] ?? "")][x] ?? "#");
  const things = signsOf(map).filter(({ sign }) => !SURFACES.includes(kinds.get(sign).id));
  // Plants are turned by an angle that comes from their cell, so that no two neighbours look alike.
  const thing = ({ sign, at: [x, y] }) =>
    svg("g", { transform: moveTo([x, y]) }, sprite(kinds.get(sign), x * 67 + y * 139));

  fill($("terrain"),
    [floorOf(map), "url(#grit)", "url(#grid)"].map((paint) => svg("rect", { width, height, fill: paint })),
    things.map(thing),
    svg("path", { class: "wall-shade", d: outline(walls) }),
    svg("path", { class: "wall", d: squares(walls) }),
    svg("path", { class: "cliff", d: walls.filter(isFoot).map(([x, y]) => `M${x} ${y + 0.7}h1v.3h-1z`).join("") }),
    view.turn > 0 && svg("path", { class: "fog veil", d: squares(where(view.map, "?")) }),
    svg("path", { class: "fog", d: squares(where(map, "?")) }),
    svg("rect", { class: "rim", width, height }),
  );
}
