// Which part of the board is on the screen.

import { $ } from "./dom.js";
import { boxAround } from "./grid.js";

/** Pixels to a cell. */
const CLOSEST = 80;
const FOR_A_FINGER = 34;
/** Cells kept in sight round what is followed. */
const MARGIN = 1.5;

const hasFingers = matchMedia("(pointer: coarse)").matches;
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

let board = { width: 1, height: 1 };
/** The middle of the screen in cells, and the pixels to a cell. */
let [x, y, zoom] = [0, 0, 0];
/** The zoom to come back to. At 0 the whole board shows. */
let wanted = hasFingers ? FOR_A_FINGER : 0;
/** The middle of what was last followed. */
let followed = null;
let screen = { width: 1, height: 1 };

function zoomToFit({ width, height }, margin) {
  return Math.min(screen.width / (width + 2 * margin), screen.height / (height + 2 * margin));
}

const allowed = (scale) => Math.min(Math.max(scale, zoomToFit(board, 0.2)), CLOSEST);

/** Keeps the board on the screen, and in the middle of it if all of it fits. */
function within(middle, seen, length) {
  return seen >= length ? length / 2 : clamp(middle, seen / 2 - MARGIN, length - seen / 2 + MARGIN);
}

function update() {
  zoom = allowed(zoom);
  const [width, height] = [screen.width / zoom, screen.height / zoom];
  x = within(x, width, board.width);
  y = within(y, height, board.height);
  $("board").setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  // Labels grow less than cells do.
  $("board").style.setProperty("--label-scale", clamp(34 / zoom, 0.6, 1));
}

function measure() {
  const { width, height } = $("table").getBoundingClientRect();
  if (!width || !height) return;
  const wasWhole = zoom <= allowed(0);
  screen = { width, height };
  if (wasWhole) zoom = 0;
  update();
}

/** The point of the board, in cells, under a pointer. */
export function pointAt({ clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform($("board").getScreenCTM().inverse());
}

export function panBy(right, down) {
  x -= right / zoom;
  y -= down / zoom;
  update();
}

/** The point `about` stays where it is on the screen. */
export function zoomBy(factor, about = { x, y }) {
  wanted = allowed(zoom * factor);
  x = about.x + ((x - about.x) * zoom) / wanted;
  y = about.y + ((y - about.y) * zoom) / wanted;
  zoom = wanted;
  update();
}

/** For the zoom buttons, which close in on the action unless the player has panned away from it. */
export function stepZoom(factor) {
  const isNear = (offset, room) => Math.abs(offset) < room / zoom / 2;
  if (followed && isNear(followed[0] - x, screen.width) && isNear(followed[1] - y, screen.height)) [x, y] = followed;
  zoomBy(factor);
}

/** A glance: the next thing to follow brings a finger's zoom back. */
export function showAll() {
  if (!hasFingers) wanted = 0;
  zoom = 0;
  update();
}

export function setBoard({ width, height }) {
  if (width === board.width && height === board.height) return;
  board = { width, height };
  zoom = 0;
  measure();
}

/** Brings these cells into sight. If they are in sight, nothing moves. */
export function follow(cells) {
  if (!cells.length) return;
  const box = boxAround(cells);
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  followed = [middleX, middleY];
  const scale = allowed(Math.min(wanted, zoomToFit(box, MARGIN)));
  const isSeen = (offset, length, room) => Math.abs(offset) + length / 2 + MARGIN <= room / zoom / 2;
  const isInSight = isSeen(middleX - x, box.width, screen.width) && isSeen(middleY - y, box.height, screen.height);
  if (scale === zoom && isInSight) return;
  [x, y, zoom] = [middleX, middleY, scale];
  update();
}

new ResizeObserver(measure).observe($("table"));
