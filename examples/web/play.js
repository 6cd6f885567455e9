// Runs the match in hand: draws it, keeps it, and lets the computer or the other player have their turn.

import { pace } from "./address.js";
import { drawBoard } from "./board.js";
import { follow, setBoard } from "./camera.js";
import { drawCommands } from "./commands.js";
import { announceLostEntrance, announceResult, complain, handOver, nothingOpen } from "./dialogs.js";
import { $ } from "./dom.js";
import { playEffects } from "./effects.js";
import { cellsOf } from "./grid.js";
import { Opponent } from "./opponent.js";
import { Orders } from "./orders.js";
import { isTouch } from "./pointer.js";
import { drawRoster } from "./roster.js";
import { Scene } from "./scene.js";
import { Selection } from "./selection.js";
import { drawBanner, drawGoals } from "./status.js";
import { keep } from "./store.js";
import { Story } from "./story.js";
import { showTab } from "./tabs.js";
import { language, say } from "./words.js";

/** A roll stays on the screen so many times as long as a step. */
const BEATS_OF_A_ROLL = 4;

const sleep = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** The cells that the player should have in sight. */
function focusOf(scene, orders) {
  const offered = [...orders.placed, ...orders.areas].flatMap(({ cells }) => cells);
  const tile = orders.loose.find(({ action }) => "tile" in action)?.action.tile;
  if (tile !== undefined) return cellsOf(scene.tileBox(tile));
  return scene.active ? [scene.active.at, ...offered] : offered;
}

export class Play {
  #stories = new Map();
  #opponent = null;
  #isStopped = false;

  /** `again()` offers a new game. */
  constructor(match, again) {
    Object.assign(this, { match, again });
  }

  /** Nothing that it was waiting for will touch the page again. */
  stop() {
    this.#isStopped = true;
    this.#opponent?.stop();
  }

  #storyOf(viewer) {
    const { game } = this.match;
    if (this.#stories.get(viewer)?.language !== language) this.#stories.set(viewer, new Story(game, viewer, language));
    return this.#stories.get(viewer);
  }

  /** The story that effects and notices follow. At a shared screen, one for both, so that each plays once. */
  get #herald() {
    return this.#storyOf(this.match.isShared ? "spectator" : this.match.viewer);
  }

  draw() {
    const { match } = this;
    const before = this.scene;
    const scene = (this.scene = new Scene(match));
    const orders = new Orders(scene);
    const change = (work) => this.#change(work);
    const give = (action) => change(() => match.game.apply(action));
    const selection = (this.selection = new Selection(scene, orders, give));

    drawBoard(scene);
    drawBanner(scene, orders);
    drawGoals(scene);
    drawRoster(scene, orders, (cell) => {
      showTab("table");
      follow([cell]);
      selection.press(cell, isTouch());
    });
    drawCommands(selection, {
      undo: () => change(() => match.game.undo()),
      drawSetup: () => change(() => match.drawing.add(scene.viewer)),
    });
    setBoard(scene);
    follow(focusOf(scene, orders));
    $("resign").disabled = !match.toAct;
    $("unsaved").hidden = keep("match", match.record);
    document.body.dataset.viewer = scene.viewer;
    document.body.dataset.toAct = match.toAct ?? "nobody";

    this.#storyOf(scene.viewer).show();
    this.#tell(this.#herald.takeNews(), before);
  }

  #tell(news, before) {
    if (pace && before) playEffects(news, before, this.scene);
    const isLoss = ({ type, object }) => type === "exploded" && object === "entrance";
    for (const event of news.filter(isLoss)) announceLostEntrance(this.scene, event);
  }

  resign() {
    const { match } = this;
    if (!match.toAct) return;
    this.#opponent?.stop();
    this.#change(() => match.game.resign(match.isShared ? match.toAct : match.viewer));
  }

  #change(work) {
    if (this.#isStopped) return;
    work();
    this.proceed();
  }

  /** Shows the game as it stands, and goes on until a player must decide. */
  async proceed() {
    const { match } = this;
    match.drawSetup();
    if (match.holder !== match.toAct) match.holder = null;
    this.draw();
    if (!match.toAct) {
      await sleep(pace * BEATS_OF_A_ROLL);
      if (!this.#isStopped && (await announceResult(this.scene))) this.again();
    } else if (match.isComputersMove) {
      await this.#letTheComputerPlay().catch((error) => complain(say("stuckTitle"), say("stuckText"), error.message));
    } else if (match.viewer === "spectator") {
      await nothingOpen();
      // Escape closes a dialog too, and must not show a secret.
      while (!this.#isStopped && !(await handOver(this.scene)));
      this.#change(() => (match.holder = match.toAct));
    }
  }

  async #letTheComputerPlay() {
    const { match } = this;
    this.#opponent ??= new Opponent();
    this.#opponent.begin(match.game.save(), match.agent);
    let beats = 1;
    while (match.isComputersMove) {
      const { action, agent } = await this.#opponent.next();
      if (pace && beats) await sleep(pace * beats);
      await nothingOpen();
      if (this.#isStopped || !match.isComputersMove) return;
      match.game.apply(action);
      match.agent = agent;

      // Only what can be seen takes time, so that a pause tells no secret.
      const news = pace ? this.#herald.update().filter(({ type }) => type !== "awaiting") : [];
      beats = news.some(({ type }) => type === "rolled") ? BEATS_OF_A_ROLL : Math.min(news.length, 1);
      if (beats && match.isComputersMove) this.draw();
    }
    this.proceed();
  }
}
