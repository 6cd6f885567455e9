// The legal actions, sorted by where on the board one clicks for them.

import { chance } from "./bloodberets.js";

export const FACINGS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

/** Only what is impossible reads 0%, and only what is sure 100%. */
export function percent(fraction) {
  const share = chance(fraction);
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 0) return "<1%";
  return whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

const facingOf = (x, y) => FACINGS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4)));

/** None for an action that rolls no die, or too many to go through. */
function oddsOf(game, action) {
  try {
    const odds = game.query("odds", { action });
    return odds.rolls.length > 0 ? odds : null;
  } catch (error) {
    if (error.code === "too_large") return null;
    throw error;
  }
}

export class Orders {
  /** Actions with a cell, each as { cell, action, odds }. */
  placed = [];
  tiles = [];
  turns = [];
  /** Those that have no place on the board, such as `end`. */
  buttons = [];
  reach = [];

  constructor(game, view) {
    const cellOf = (id) => view.figures.find((figure) => figure.id === id)?.at;
    this.active = cellOf(view.active?.unit);
    if (view.to_act !== view.viewer) return;
    this.reach = game.query("reachable");
    for (const action of game.legalActions()) {
      const cell = action.at ?? cellOf(action.target ?? action.unit);
      const odds = ["attack", "use"].includes(action.type) ? oddsOf(game, action) : null;
      if (action.type === "face") this.turns.push({ action });
      else if (cell) this.placed.push({ cell, action, odds });
      else if ("tile" in action) this.tiles.push({ action });
      else if (action.type !== "step") this.buttons.push({ action });
    }
  }

  /** What a click at this point, in cells, may mean. A figure that is placed faces the pointer. */
  at({ x, y }) {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const isHere = (cell) => cell[0] === column && cell[1] === row;
    const facing = facingOf(x - column - 0.5, y - row - 0.5);
    const tile = Math.floor(row / 12) * 3 + Math.floor(column / 8);
    const move = (reach) => ({ action: { type: "move", to: reach.at }, reach });
    return [
      ...this.placed.filter(({ cell, action }) => isHere(cell) && (action.facing ?? facing) === facing),
      ...this.reach.filter(({ at }) => isHere(at)).map(move),
      ...this.tiles.filter(({ action }) => action.tile === tile),
    ];
  }

  turnsToward({ x, y }) {
    if (!this.active) return [];
    const facing = facingOf(Math.floor(x) - this.active[0], Math.floor(y) - this.active[1]);
    return this.turns.filter(({ action }) => action.facing === facing);
  }
}

export function describe({ action, odds, reach }) {
  const { type, ability, unit, target, weapon, facing } = action;
  const words = [type, ability, unit, target, weapon && `with ${weapon}`, facing && `facing ${facing}`];
  return [
    words.filter(Boolean).join(" ").replaceAll("_", " "),
    reach && `points ${reach.cost} · actions ${reach.actions}`,
    odds && odds.need !== null && `needs ${odds.need}`,
    odds && `hit ${percent(odds.success)} · kill ${percent(odds.kill)}`,
  ].filter(Boolean).join(" · ");
}
