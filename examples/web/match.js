// A game and who plays it: all that must survive a reload.

import { bb } from "./engine.js";

export const DEFAULTS = { mission: "descent", side: "berets", enemy: "normal", setup: "drawn" };

const newSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

export class Match {
  /** At a shared screen, the side that has it. Nobody has after a reload. */
  holder = null;
  /** The sides that have asked for the rest of this set-up to be drawn. */
  drawing = new Set();

  /** `agent` is the computer's save, and `link` the address that was last followed. */
  constructor({ game, options, agent, link }) {
    Object.assign(this, { game, options, agent, link });
    this.rules = game.rules();
    this.sides = game.status().sides;
  }

  /** `options` are as in DEFAULTS. `side` may be "both", and `setup` "hand". */
  static start({ seed = newSeed(), ...options }, rules, link) {
    const setup = { mission: options.mission, seed, quick_setup: options.setup === "drawn" };
    const game = bb.Game.start(setup, rules);
    const agent = new bb.Agent(options.enemy, BigInt(seed) ^ 1n).save();
    return new Match({ game, options, agent, link });
  }

  static restore(record) {
    // A damaged agent should fail now, and not in the middle of the game.
    bb.Agent.load(record.agent).free();
    return new Match({ ...record, options: { ...DEFAULTS, ...record.options }, game: bb.Game.load(record.game) });
  }

  get record() {
    return { game: this.game.save(), options: this.options, agent: this.agent, link: this.link };
  }

  /** The name of the side to act, or null once the game is over. */
  get toAct() {
    return this.sides[this.game.toAct] ?? null;
  }

  get isShared() {
    return this.options.side === "both";
  }

  get isComputersMove() {
    return this.toAct !== null && !this.isShared && this.toAct !== this.options.side;
  }

  /** Whose knowledge the screen may show. While it changes hands, only what both sides know. */
  get viewer() {
    if (!this.isShared) return this.options.side;
    return this.toAct && this.toAct === this.holder ? this.holder : "spectator";
  }

  /** Sides take turns at set-up, so one that wants it drawn is drawn for each time that it is due. */
  drawSetup() {
    const isSettingUp = () => this.game.view("spectator").phase === "setup";
    while (this.drawing.has(this.toAct) && isSettingUp()) {
      const before = this.game.checksum;
      this.game.quickSetup(this.toAct);
      if (this.game.checksum === before) this.drawing.clear();
    }
    if (this.drawing.size && !isSettingUp()) this.drawing.clear();
  }
}
