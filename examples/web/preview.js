// Asks the engine what an order would bring, and why a click brings none.

import { chance } from "./node_modules/bloodberets/bloodberets.js";
import { facingToward, isIn } from "./grid.js";

/** One for each weapon of the active figure. The engine says which are possible. */
function attacksOn(scene, { id }) {
  return (scene.active?.weapons ?? []).map((weapon) => ({ type: "attack", target: id, weapon }));
}

/** The best shot at each enemy from the end of a move, with the figure turned toward him. */
function shotsAfter(scene, move) {
  const enemies = scene.view.figures.filter(({ side }) => side !== scene.viewer);
  return enemies.flatMap((enemy) => {
    const after = { ...move, facing: facingToward(move.to, enemy.at) };
    const odds = attacksOn(scene, enemy).map((attack) => scene.odds(attack, after)).filter(Boolean);
    const [best] = odds.sort((a, b) => chance(b.kill) - chance(a.kill));
    return best ? [{ enemy, odds: best }] : [];
  });
}

/** The map with a piece laid. A copy can tell, since laying one rolls no die and shows no secret. */
function mapAfter(scene, action) {
  const copy = scene.game.copy();
  copy.apply(action);
  const { map } = copy.view(scene.viewer).chart;
  copy.free();
  return map;
}

/** All that the board and the card show of an order before it is given. */
export function previewOf(scene, order) {
  const { action, reach } = order;
  if (action.type === "move" || action.type === "face") {
    return {
      ...order,
      ghost: { ...scene.active, at: action.to ?? scene.active.at, facing: action.facing },
      seen: scene.visible(scene.active.id, action),
      shots: reach && shotsAfter(scene, action),
    };
  }
  if (action.facing) {
    return { ...order, ghost: { ...scene.identify(action.unit), at: action.at, facing: action.facing } };
  }
  if (action.type === "place_tile") return { ...order, map: mapAfter(scene, action) };
  return { ...order, odds: order.odds ?? scene.odds(action) };
}

/** What a player most likely meant by a click on a cell that offers nothing. */
function meantAt(scene, orders, cell) {
  const { phase, tiles } = scene.view;
  const unit = scene.unitAt(cell);
  if (orders.armed) return [{ type: "use", ability: orders.armed, at: cell }];
  if (orders.areas.length) {
    const { tile } = tiles.find(({ tile }) => isIn(scene.tileBox(tile), cell));
    return [{ ...orders.areas[0].action, tile }];
  }
  if (phase === "setup" || phase === "placing") {
    return orders.placed.slice(0, 1).map(({ action }) => ({ ...action, at: cell }));
  }
  if (unit?.side === scene.viewer) return [{ type: phase === "reaction" ? "react" : "activate", unit: unit.id }];
  if (phase !== "action") return [];
  if (unit) return attacksOn(scene, unit);
  if (scene.objectAt(cell)?.object === null) return [{ type: "reveal", at: cell }];
  if (scene.terrainAt(cell).id === "closed_door") return [{ type: "door", at: cell }];
  return [{ type: "move", to: cell }];
}

/** The engine's reasons, each one once. */
export function refusalsAt(scene, orders, cell) {
  if (!scene.isMine) return [];
  const reasons = meantAt(scene, orders, cell).map((action) => scene.check(action)?.text);
  return [...new Set(reasons.filter(Boolean))];
}

/** The turn that would let the active figure attack the one on this cell, if there is one. */
export function helpfulTurn(scene, orders, cell) {
  const [unit, turn] = [scene.unitAt(cell), orders.turnToward(cell)];
  return unit && turn && attacksOn(scene, unit).some((attack) => scene.odds(attack, turn.action)) ? turn : null;
}
