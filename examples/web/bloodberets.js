// bloodberets in a browser or in Node.js: the C ABI, built for wasm32, with JSON data in and out.
//
//   const bb = await load(fetch("bloodberets.wasm"));
//   const game = bb.Game.start({ mission: "descent", seed: 7 });

/** A refusal. `code` is a stable word, and whatever was asked has changed nothing. */
export class EngineError extends Error {
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/** An exact chance, such as "41/200", as a number. */
export function chance(fraction) {
  const [top, bottom] = fraction.split("/").map(BigInt);
  return Number((top * 1_000_000n) / bottom) / 1e6;
}

/** Starts the engine from a response, a promise of one, or bytes. */
export async function load(source) {
  const file = await source;
  const { instance } = await WebAssembly.instantiate(file.arrayBuffer ? await file.arrayBuffer() : file);
  const c = instance.exports;
  const out = c.bb_wasm_alloc(4) >>> 0;

  // Memory may move as it grows, so no array over it is kept.
  const bytes = () => new Uint8Array(c.memory.buffer);
  const read = (at) => new TextDecoder().decode(bytes().subarray(at, bytes().indexOf(0, at)));
  const write = (data) => JSON.stringify(data, (_, v) => (typeof v === "bigint" ? String(v) : v));

  /** Calls a function, with strings copied in for as long as it runs. */
  function call(name, ...values) {
    const lent = [];
    const lend = (text) => {
      if (text.includes("\0")) throw new EngineError("bad_value", "text holds a NUL");
      const utf8 = new TextEncoder().encode(`${text}\0`);
      const at = c.bb_wasm_alloc(utf8.length) >>> 0;
      if (!at) throw new RangeError("out of memory");
      lent.push([at, utf8.length]);
      bytes().set(utf8, at);
      return at;
    };
    try {
      if (c[name](...values.map((value) => (typeof value === "string" ? lend(value) : value)))) {
        throw new EngineError(read(c.bb_error_code() >>> 0), read(c.bb_error_message() >>> 0));
      }
    } finally {
      for (const room of lent) c.bb_wasm_free(...room);
    }
  }

  function pointer(name, ...values) {
    call(name, ...values, out);
    return new DataView(c.memory.buffer).getUint32(out, true);
  }

  function text(name, ...values) {
    const at = pointer(name, ...values);
    const copy = read(at);
    c.bb_string_free(at);
    return copy;
  }

  const data = (name, ...values) => JSON.parse(text(name, ...values));
  const unused = new FinalizationRegistry((release) => release());
  const releaser = (free, at) => () => free(at);

  /** The garbage collector frees it, unless `free()` does so first. */
  class Handle {
    constructor(at, free) {
      this.at = at;
      this.release = releaser(free, at);
      unused.register(this, this.release, this);
    }

    free() {
      if (unused.unregister(this)) this.release();
      this.at = 0;
    }
  }

  /** Each method is the bb_game function of the same name. */
  class Game extends Handle {
    /** `rules` is the text of a rules file, or the same as an object. */
    static start(setup, rules) {
      const own = rules ? pointer("bb_rules_new", typeof rules === "string" ? rules : write(rules)) : 0;
      try {
        return new Game(pointer("bb_game_new", own, write(setup)), c.bb_game_free);
      } finally {
        c.bb_rules_free(own);
      }
    }

    static load(save) { return new Game(pointer("bb_game_load", String(save)), c.bb_game_free); }
    save() { return text("bb_game_save", this.at); }
    get checksum() { return text("bb_game_checksum", this.at); }
    legalActions() { return data("bb_game_legal_actions", this.at); }
    apply(action) { return data("bb_game_apply", this.at, write(action)); }
    undo() { call("bb_game_undo", this.at); }
    view(viewer) { return data("bb_game_view", this.at, String(viewer)); }
    events(viewer, since = 0) { return data("bb_game_events", this.at, String(viewer), Number(since)); }
    query(type, more) { return data("bb_game_query", this.at, write({ type, ...more })); }
  }

  /**
   * The built-in player "random", "sara", "scripted" or "search",
   * or the level "easy", "normal", "hard" or "expert".
   */
  class Agent extends Handle {
    constructor(name, seed, options = {}) {
      super(pointer("bb_agent_new", String(name), BigInt(seed), write(options)), c.bb_agent_free);
    }

    choose(game) { return data("bb_agent_choose", this.at, game.at); }
  }

  call("bb_check_abi", 1);
  return { Game, Agent };
}
