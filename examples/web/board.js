// Draws what stands on the ground: tiles, objects, markers and figures.

import { picture, token } from "./art.js";
import { $, classes, refill, svg } from "./dom.js";
import { centre, moveTo } from "./grid.js";
import { say } from "./words.js";

const MARKERS_IN_A_ROW = 5;

/** A face-down marker tells its tile and no more, so they stand in rows in the middle of it. */
function blips({ markers, activated }, box) {
  return Array.from({ length: markers }, (_, i) => {
    const row = Math.floor(i / MARKERS_IN_A_ROW);
    const inRow = Math.min(markers - row * MARKERS_IN_A_ROW, MARKERS_IN_A_ROW);
    const x = box.x + box.width / 2 + ((i % MARKERS_IN_A_ROW) - (inRow - 1) / 2) * 1.3;
    const y = box.y + box.height / 2 + row * 1.3;
    const kind = classes("blip", i < activated && "spent");
    return svg("g", { class: kind, transform: `translate(${x} ${y})` }, picture("marker", 1.2));
  });
}

/** Small counts along the top of a tile, as [picture, number]. */
function tallies(counts, box) {
  return counts.map(([name, count], i) =>
    svg("g", { class: "tally", transform: `translate(${box.x + box.width - 0.45 - i * 1.5} ${box.y + 0.4})` },
      svg("rect", { x: -1.05, y: -0.33, width: 1.42, height: 0.66, rx: 0.33 }),
      picture(name, 0.62),
      svg("text", { x: -0.62 }, String(count)),
    ));
}

function tileMarks(scene, tile) {
  const { view } = scene;
  const box = scene.tileBox(tile.tile);
  const isFaceDown = !tile.layout && !view.chart;
  const known = view.chart?.objects.filter((it) => it.tile === tile.tile && !it.at);
  const objects = known?.map(({ object }) => [object, 1]) ?? [["hidden", tile.objects]];
  const markers = isFaceDown || view.chart ? [] : [["marker", tile.markers]];
  const label = say("tile", { tile: tile.tile }) + (tile.mapped ? ` · ${say("mapped")}` : "");
  return [
    svg("rect", { class: classes("tile", tile.tile === view.active_marker && "stirring"), ...box }),
    svg("text", { class: classes("tile-name", tile.mapped && "mapped"), x: box.x + 0.25, y: box.y + 0.5 }, label),
    tallies([...objects, ...markers].filter(([, count]) => count > 0), box),
    isFaceDown && blips(tile, box),
  ];
}

function area({ id, corners: [[x, y], [right, bottom]] }) {
  return svg("g", { class: "area" },
    svg("rect", { x: x + 0.05, y: y + 0.05, width: right - x + 0.9, height: bottom - y + 0.9, rx: 0.15 }),
    svg("text", { x: x + 0.15, y: y + 0.25 }, id.replaceAll("_", " ")),
  );
}

function smoke({ at: [x, y], radius }) {
  const size = 2 * radius + 1;
  return svg("rect", { class: "smoke", x: x - radius, y: y - radius, width: size, height: size, rx: 0.6 });
}

function objects({ view }) {
  // The Legion knows what it has laid face down.
  const laid = (at) => view.chart?.objects.find((it) => String(it.at) === String(at))?.object;
  const all = [...view.objects, { at: view.goal.exit, object: "exit" }].filter(({ at }) => at);
  return all.map(({ at, object }) =>
    svg("g", { class: "object", transform: moveTo(at) },
      picture(object ?? "hidden"),
      !object && laid(at) && svg("g", { transform: "translate(.3 .3)" }, picture(laid(at), 0.6)),
    ));
}

function woundPips({ wounds, max_wounds: most }) {
  if (!(most > 1)) return null;
  const width = 0.9 / most;
  const pip = (_, i) =>
    svg("rect", { class: classes("pip", i >= wounds && "lost"), x: i * width - 0.45, y: 0.42, width, height: 0.16 });
  return Array.from({ length: most }, pip);
}

function figure(unit, isActive) {
  const number = unit.id.match(/\d+/)?.[0];
  return svg("g", { id: `unit-${unit.id}`, class: "figure", transform: moveTo(unit.at) },
    isActive && svg("circle", { class: "halo", r: 0.72 }),
    token(unit),
    unit.activated && !isActive && svg("circle", { class: "rested", r: 0.5 }),
    woundPips(unit),
    number && svg("text", { class: "number", x: 0.38, y: 0.34 }, number),
    unit.conditions?.length > 0 && svg("g", { transform: "translate(-.36 -.36)" }, picture("hazard", 0.45)),
  );
}

function aimLine(scene, { at, aim }) {
  const target = scene.unit(aim);
  return target && svg("path", { class: "aim", d: `M${centre(at)}L${centre(target.at)}` });
}

export function drawBoard(scene) {
  const { view } = scene;
  refill($("marks"),
    view.tiles.map((tile) => tileMarks(scene, tile)),
    view.areas.map(area),
    view.smoke.map(smoke),
    objects(scene),
    view.figures.map((unit) => aimLine(scene, unit)),
  );
  refill($("figures"), scene.units.map((unit) => figure(unit, unit === scene.active)));
}
