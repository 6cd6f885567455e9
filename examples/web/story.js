// The log of one viewer in one language, kept right across undo by `updates`.

import { $, fill, html } from "./dom.js";

/** How many of the last sentences a phone shows beside the board. */
const LATEST = 3;

export class Story {
  #cursor = null;
  /** One item for each event, so that `drop` can count them. Details are there, but hidden. */
  #list = html("ol", { id: "log" });
  #fresh = [];
  #lastShown = null;

  constructor(game, viewer, language) {
    Object.assign(this, { game, viewer, language });
  }

  /** Catches up with the game, and gives the events that are new to the viewer. */
  update() {
    const { cursor, drop, events, start } = this.game.updates(this.viewer, this.#cursor, { language: this.language });
    this.#cursor = cursor;
    for (let i = 0; i < drop; i++) this.#list.lastChild.remove();
    for (const { type, detail, text } of events) {
      this.#list.append(html("li", { class: type, hidden: Boolean(detail) }, text));
    }
    // What comes with a start, or again after a drop, is no news.
    const news = start || drop ? [] : events;
    this.#fresh.push(...news);
    return news;
  }

  /** All that has happened since this was last called. */
  takeNews() {
    this.update();
    return this.#fresh.splice(0);
  }

  show() {
    this.update();
    const told = [...this.#list.querySelectorAll("li:not([hidden])")];
    // A player who has scrolled back is left there until there is more to read.
    if (this.#list.isConnected && told.at(-1) === this.#lastShown) return;
    this.#lastShown = told.at(-1);
    if (!this.#list.isConnected) $("log").replaceWith(this.#list);
    fill($("latest"), told.slice(-LATEST).map((item) => item.cloneNode(true)));
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}
