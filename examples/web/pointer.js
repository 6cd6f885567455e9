// The mouse and fingers on the board: a press, a drag that pans, a wheel or a pinch that zooms.

import { panBy, pointAt, showAll, stepZoom, zoomBy } from "./camera.js";
import { $, isRepeat } from "./dom.js";

/** Pixels that a press may slip before it is a drag. */
const SLIP = 8;

let lastPointer = "mouse";
addEventListener("pointerdown", (event) => (lastPointer = event.pointerType), true);
addEventListener("keydown", () => (lastPointer = "keys"), true);

/** Whether the press in hand comes from something that cannot hover. */
export const isTouch = () => ["touch", "pen"].includes(lastPointer);

function cellAt(event) {
  const { x, y } = pointAt(event);
  return [Math.floor(x), Math.floor(y)];
}

/** `current()` gives the Selection of the moment. */
export function watchBoard(current) {
  const board = $("board");
  const down = new Map();
  let hasDragged = false;

  /** A badge juts into the cell above its target, and still means the target. */
  const badgeUnder = (event) => current().orders.badges[event.target.closest(".badge")?.dataset.badge];

  function cellUnder(event) {
    const cell = cellAt(event);
    return badgeUnder(event)?.cells[0] ?? (current().scene.terrainAt(cell) ? cell : null);
  }

  function drag(event) {
    const before = down.get(event.pointerId);
    const [right, lower] = [event.clientX - before.clientX, event.clientY - before.clientY];
    if (!hasDragged && Math.hypot(right, lower) < SLIP) return;
    hasDragged = true;
    down.set(event.pointerId, event);
    const other = [...down.values()].find(({ pointerId }) => pointerId !== event.pointerId);
    if (!other) return panBy(right, lower);
    const spread = ({ clientX, clientY }) => Math.hypot(clientX - other.clientX, clientY - other.clientY) || 1;
    zoomBy(spread(event) / spread(before), pointAt(other));
  }

  board.onpointerdown = (event) => {
    if (!down.size) hasDragged = false;
    if (event.button === 0) down.set(event.pointerId, event);
  };
  board.onpointermove = (event) => {
    if (down.has(event.pointerId)) drag(event);
    else if (event.pointerType === "mouse") current().hover(cellUnder(event));
  };
  board.onpointerup = board.onpointercancel = (event) => down.delete(event.pointerId);
  board.onpointerleave = (event) => {
    down.delete(event.pointerId);
    if (event.pointerType === "mouse") current().hover(null);
  };
  board.onclick = (event) => {
    const [selection, badge, cell] = [current(), badgeUnder(event), cellUnder(event)];
    if (hasDragged || (isRepeat(event) && !isTouch() && !selection.offer.isPinned)) return;
    if (badge) selection.pressBadge(badge, isTouch());
    else if (cell) selection.press(cell, isTouch());
    else selection.clear();
  };
  board.oncontextmenu = (event) => {
    event.preventDefault();
    // A long press of a finger comes here too, and must not spend an action.
    const turn = !isTouch() && current().orders.turnToward(cellAt(event));
    if (turn) current().commit(turn);
  };
  board.onwheel = (event) => {
    event.preventDefault();
    // Wheels and touchpads report very different distances.
    const notch = Math.max(-100, Math.min(event.deltaY, 100));
    zoomBy(Math.exp(-notch / 400), pointAt(event));
  };
  $("zoom-in").onclick = () => stepZoom(1.6);
  $("zoom-out").onclick = () => stepZoom(1 / 1.6);
  $("zoom-all").onclick = showAll;
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") current().clear();
  });
}
