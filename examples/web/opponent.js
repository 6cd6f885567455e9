// The page's end of the worker: it hands out the computer's actions one by one.

export class Opponent {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  #replies = [];
  #wake = () => {};

  constructor() {
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = ({ message }) => this.#receive({ error: message ?? "worker.js" });
  }

  #receive(reply) {
    this.#replies.push(reply);
    this.#wake();
  }

  /** Sets it thinking, from the saves of a game and of an agent. */
  begin(game, agent) {
    this.#worker.postMessage({ game, agent });
  }

  /** Its next `action`, and the `agent` as saved after it. */
  async next() {
    while (!this.#replies.length) await new Promise((wake) => (this.#wake = wake));
    const reply = this.#replies.shift();
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  stop() {
    this.#worker.terminate();
  }
}
