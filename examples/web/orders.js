// The legal actions, sorted by where one clicks for them.
//
// An order is an `action` and the `cells` that stand for it. A move also has its row of
// `reachable` as `reach`, and an action on a figure has its `odds`.

import { chance } from "./node_modules/bloodberets/bloodberets.js";
import { cellsOf, facingToward, isIn, same } from "./grid.js";

const isArea = ({ type }) => ["place_marker", "advance", "choose_tile"].includes(type);

/** The viewer's own figures that these odds may kill, as [id, chance]. */
export function friendsAtRisk(scene, odds) {
  const isFriend = (id) => scene.unit(id)?.side === scene.viewer;
  return Object.entries(odds?.victims ?? {}).filter(([id, risk]) => isFriend(id) && chance(risk) > 0);
}

/** Sorts what to suggest first: attacks before the rest, and then the deadliest that spares friends. */
function bestFirst(scene, orders) {
  const worth = ({ odds }) => {
    if (!odds) return 0;
    const spares = friendsAtRisk(scene, odds).length === 0;
    return 1 + (spares ? 2 : 0) + chance(odds.kill) + chance(odds.success) / 100;
  };
  return orders.toSorted((a, b) => worth(b) - worth(a));
}

export class Orders {
  /** On a figure or a cell. */
  placed = [];
  /** On a zone or a tile. */
  areas = [];
  moves = [];
  turns = [];
  /** With no place on the board, such as `end`. */
  loose = [];
  /** By ability, those that are thrown at a cell. They would cover the board, so one is armed first. */
  throws = new Map();
  armed = null;

  constructor(scene) {
    this.scene = scene;
    if (!scene.isMine) return;
    for (const action of scene.game.legalActions()) this.#sort(action);
    this.placed = bestFirst(scene, this.placed);
    for (const reach of scene.reachable()) {
      this.moves.push({ action: { type: "move", to: reach.at }, cells: [reach.at], reach });
    }
  }

  #sort(action) {
    const { scene } = this;
    const cell = action.at ?? scene.unit(action.target ?? action.unit)?.at;
    if (action.type === "step") return;
    if (action.type === "face") {
      this.turns.push({ action, cells: [] });
    } else if (isArea(action)) {
      const zone = scene.describe(action).cells;
      this.areas.push({ action, cells: zone?.length ? zone : cellsOf(scene.tileBox(action.tile)) });
    } else if (action.type === "use" && action.at) {
      if (!this.throws.has(action.ability)) this.throws.set(action.ability, []);
      this.throws.get(action.ability).push({ action, cells: [cell] });
    } else if (cell) {
      const isTried = action.target || action.type === "attack";
      this.placed.push({ action, cells: [cell], odds: isTried ? scene.odds(action) : undefined });
    } else {
      this.loose.push({ action, cells: [] });
    }
  }

  /** All that a click on the board can give now. */
  get onBoard() {
    return this.throws.get(this.armed) ?? [...this.placed, ...this.moves, ...this.areas];
  }

  at(cell) {
    const here = this.onBoard.filter(({ cells }) => cells.some((other) => same(other, cell)));
    // A press on a wall still means its tile.
    return here.length ? here : this.areas.filter(({ action }) => isIn(this.scene.tileBox(action.tile), cell));
  }

  /** For each target, the order whose chance its badge shows. */
  get badges() {
    const tried = this.onBoard.filter(({ odds }) => odds);
    return tried.filter((order) => order === tried.find(({ cells }) => same(cells[0], order.cells[0])));
  }

  turnTo(facing) {
    return this.turns.find(({ action }) => action.facing === facing);
  }

  turnToward(cell) {
    const from = this.scene.active?.at;
    return from && !same(from, cell) ? this.turnTo(facingToward(from, cell)) : undefined;
  }
}
