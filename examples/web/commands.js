// The bar of buttons. Each keeps its place all game, and is only dimmed when it cannot be used,
// so that none slides under the pointer.

import { $, isRepeat } from "./dom.js";

/** The types of action that each side has a slot for. Any other goes on the card. */
const SLOTS = {
  berets: ["overwatch", "detect", "pass", "end"],
  legion: ["hide", "pass", "end"],
};

export const hasSlot = ({ viewer }, { type }) => SLOTS[viewer]?.includes(type);

/** `press` is false for a button that cannot be used, and `explain` then says why. */
function set(id, press, explain) {
  $(id).setAttribute("aria-disabled", !press);
  const act = press || explain;
  $(id).onclick = (event) => {
    if (act && (!isRepeat(event) || id === "undo")) act();
  };
}

/** Whether the engine holds anything back until the move in hand is finished. */
export function mustFinishMove(scene) {
  if (!scene.isMine || !scene.active?.facing) return false;
  return SLOTS[scene.viewer].some((type) => scene.check({ type })?.code === "move_unfinished");
}

/** `undo` and `drawSetup` are what those two buttons do. */
export function drawCommands(selection, { undo, drawSetup }) {
  const { scene, orders } = selection;
  const commit = (order) => order && (() => selection.commit(order));
  const why = (action) => scene.isMine && (() => selection.refuse(action));

  for (const type of new Set(Object.values(SLOTS).flat())) {
    set(type, commit(orders.loose.find(({ action }) => action.type === type)), why({ type }));
    $(type).hidden = !(SLOTS[scene.viewer] ?? SLOTS.berets).includes(type);
  }
  // To face the way that he already does is how a figure ends a move and keeps his actions.
  const standStill = orders.turnTo(scene.active?.facing);
  const isMoving = standStill && scene.describe(standStill.action).key === "berets-do-finish-move";
  set("finish", isMoving && commit(standStill));
  set("turn", orders.turns.length > 0 && (() => selection.openCompass()));
  set("undo", scene.isMine && scene.game.canUndo && undo);
  set("draw", scene.isMine && scene.view.phase === "setup" && drawSetup);

  const isActing = scene.isMine && scene.view.phase === "action";
  const isSpent = isActing && orders.onBoard.every(({ action }) => action.type === "react");
  $("finish").classList.toggle("urged", mustFinishMove(scene));
  $("end").classList.toggle("urged", isSpent && !mustFinishMove(scene));
  $("draw").hidden = scene.view.phase !== "setup";
  $("finish").hidden = !$("draw").hidden;
}
