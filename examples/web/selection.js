// Turns hovers, clicks and taps into orders.
//
// A mouse previews as it hovers, so one click is enough where a cell means one thing. Otherwise,
// and always for a finger, the first press pins the cell's choices on the card and the second confirms.

import { drawCard, drawPicked } from "./card.js";
import { confirmRisk } from "./dialogs.js";
import { facingToward } from "./grid.js";
import { friendsAtRisk } from "./orders.js";
import { drawOffers, drawPreview } from "./overlay.js";
import { helpfulTurn, previewOf, refusalsAt } from "./preview.js";

export class Selection {
  /** What the card shows: { cell, choices, refusals, isPinned }, all of them optional. */
  offer = {};
  /** The choice that is previewed, and that the next press confirms. */
  picked = null;

  /** `give(action)` plays an action. */
  constructor(scene, orders, give) {
    Object.assign(this, { scene, orders, give });
    drawOffers(scene, orders);
    this.clear();
  }

  show(offer, picked = offer.choices?.[0]) {
    this.offer = offer;
    drawCard(this);
    this.pick(picked);
  }

  pick(order) {
    this.picked = order;
    const preview = order && previewOf(this.scene, order);
    const unit = this.offer.cell && this.scene.unitAt(this.offer.cell);
    drawPreview(this.scene, preview, this.offer.cell, unit);
    drawPicked(this, preview, unit);
  }

  clear() {
    this.show({});
  }

  /** Arms an ability that is thrown at a cell, or puts it away. */
  arm(ability) {
    this.orders.armed = this.orders.armed === ability ? null : ability;
    drawOffers(this.scene, this.orders);
    this.clear();
  }

  openCompass() {
    this.show({ choices: this.orders.turns, isPinned: true }, null);
  }

  refuse(action) {
    this.show({ refusals: [this.scene.check(action)?.text] });
  }

  /** `cell` is null when the mouse leaves the board. */
  hover(cell) {
    if (this.offer.isPinned || String(cell) === String(this.offer.cell ?? null)) return;
    if (!cell) return this.clear();
    const choices = this.orders.at(cell);
    this.show({ cell, choices }, this.#suggestion(choices));
  }

  press(cell, isTouch) {
    const { scene, orders } = this;
    const choices = orders.at(cell);
    const isAgain = String(cell) === String(this.offer.cell) || choices.includes(this.picked);
    if (this.offer.isPinned && this.picked && isAgain) return this.commit(this.picked);
    if (choices.length === 1 && !isTouch) {
      // While something was pinned, the mouse could not preview this cell.
      return this.offer.isPinned ? this.show({ cell, choices }) : this.commit(choices[0]);
    }
    if (choices.length) return this.show({ cell, choices, isPinned: true }, this.#suggestion(choices));
    if (orders.turns.length && scene.unitAt(cell) === scene.active) return this.openCompass();

    const turn = helpfulTurn(scene, orders, cell);
    const refusals = refusalsAt(scene, orders, cell);
    this.show({ cell, choices: turn ? [turn] : [], refusals, isPinned: isTouch || Boolean(turn) });
  }

  /** A badge stands for one order, whatever else its cell offers. */
  pressBadge(order, isTouch) {
    if (!isTouch || (this.offer.isPinned && this.picked === order)) return this.commit(order);
    const [cell] = order.cells;
    this.show({ cell, choices: this.orders.at(cell), isPinned: true }, order);
  }

  /** A button of the card. A mouse has picked it already, by hovering. */
  pressChoice(order, isTouch) {
    if (isTouch && this.picked !== order) this.pick(order);
    else this.commit(order);
  }

  async commit(order) {
    const friends = friendsAtRisk(this.scene, order.odds ?? this.scene.odds(order.action));
    if (friends.length) {
      // Pinned, so that the template stays on the board while the player decides.
      this.show({ cell: order.cells[0], choices: [order], isPinned: true });
      if (!(await confirmRisk(this.scene, order.action, friends))) return this.clear();
    }
    this.give(order.action);
  }

  /** The first choice; for a figure that is being placed, the one that faces the middle of the board. */
  #suggestion(choices) {
    const { width, height } = this.scene;
    const looksIn = ({ action }) => action.at && action.facing === facingToward(action.at, [width / 2, height / 2]);
    return choices.find(looksIn) ?? choices[0];
  }
}
