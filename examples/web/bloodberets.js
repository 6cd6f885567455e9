// bloodberets in a browser or in Node.js: the C ABI, built for wasm32, with JSON data in and out.
//
//   const bb = await load();
//   const game = bb.Game.start({ mission: "descent", seed: 7 });
//
// Each method is the C function or the type of query of the same name. The last argument of a
// query, `more`, may hold its `viewer`, `after` and `language`.

const ABI_VERSION = 1;
const SHORT_BUFFER = 5;
const UINT32_MAX = 2 ** 32 - 1;

/** What `toAct` gives in place of a side's number. */
export const OVER = -1;
export const DICE = -2;

/** A refusal. `code` is a stable word, and whatever was asked has changed nothing. */
export class EngineError extends Error {
  constructor(code, message) {
    super(message);
    this.name = "EngineError";
    this.code = code;
  }
}

/** An exact chance, such as "41/200", as a number. */
export function chance(fraction) {
  const [top, bottom] = fraction.split("/").map(BigInt);
  return Number((top * 1_000_000n) / bottom) / 1e6;
}

/** WebAssembly would take -1 or 2.5 for some other number, in silence. */
function uint32(value) {
  const number = Number(value);
  if (number >>> 0 === number) return number;
  throw new EngineError("out_of_range", `${value} is not a whole number from 0 to ${UINT32_MAX}`);
}

/** Starts the engine from a URL, a response, a promise of one, or bytes. By default it is beside this file. */
export async function load(source = new URL("bloodberets.wasm", import.meta.url)) {
  const file = await (typeof source === "string" || source instanceof URL ? fetch(source) : source);
  if (file.ok === false) throw new Error(`${file.url} could not be fetched: status ${file.status}`);
  // A dev server answers any unknown path with its page.
  if (file.headers?.get("content-type")?.startsWith("text/html")) {
    throw new Error(`${file.url} is a page, and not the module: pass load() the URL of bloodberets.wasm`);
  }
  const { instance } = await WebAssembly.instantiate(file.arrayBuffer ? await file.arrayBuffer() : file);
  const c = instance.exports;

  // Memory may move as it grows, so no array over it is kept.
  const bytes = () => new Uint8Array(c.memory.buffer);
  const read = (at) => new TextDecoder().decode(bytes().subarray(at, bytes().indexOf(0, at)));
  const write = (data) => JSON.stringify(data, (_, v) => (typeof v === "bigint" ? String(v) : v));
  const lastError = () => new EngineError(read(c.bb_error_code() >>> 0), read(c.bb_error_message() >>> 0));

  function allocate(size) {
    const at = c.bb_wasm_alloc(size) >>> 0;
    if (!at) throw new RangeError("out of memory");
    return at;
  }

  const out = allocate(4);
  const result = () => new DataView(c.memory.buffer).getUint32(out, true);

  /** Calls a function, with strings copied in for as long as it runs, and gives its status. */
  function attempt(name, ...values) {
    const lent = [];
    const lend = (text) => {
      if (text.includes("\0")) throw new EngineError("bad_value", "text holds a NUL");
      const utf8 = new TextEncoder().encode(`${text}\0`);
      const at = allocate(utf8.length);
      lent.push([at, utf8.length]);
      bytes().set(utf8, at);
      return at;
    };
    try {
      return c[name](...values.map((value) => (typeof value === "string" ? lend(value) : value)));
    } finally {
      for (const room of lent) c.bb_wasm_free(...room);
    }
  }

  function call(name, ...values) {
    if (attempt(name, ...values)) throw lastError();
  }

  function pointer(name, ...values) {
    call(name, ...values, out);
    return result();
  }

  function text(name, ...values) {
    const at = pointer(name, ...values);
    const copy = read(at);
    c.bb_string_free(at);
    return copy;
  }

  const data = (name, ...values) => JSON.parse(text(name, ...values));

  /** For a function that fills a buffer: a first call asks for its size. */
  function array(Type, name, ...values) {
    const status = attempt(name, ...values, 0, 0, out);
    if (!status) return new Type();
    if (status !== SHORT_BUFFER) throw lastError();
    const count = result();
    const size = count * Type.BYTES_PER_ELEMENT;
    const at = allocate(size);
    try {
      call(name, ...values, at, count, out);
      return new Type(c.memory.buffer.slice(at, at + size));
    } finally {
      c.bb_wasm_free(at, size);
    }
  }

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

  class Rules extends Handle {
    /** `document` is the text of a rules file, or the same as an object. */
    constructor(document = {}) {
      super(pointer("bb_rules_new", typeof document === "string" ? document : write(document)), c.bb_rules_free);
    }

    get(key = "") { return data("bb_rules_get", this.at, String(key)); }
    odds(question) { return data("bb_rules_odds", this.at, write(question)); }
  }

  const newGame = (name, ...values) => new Game(pointer(name, ...values), c.bb_game_free);

  class Game extends Handle {
    /** `rules` may be left out. It is a `Rules`, or what one is made from. */
    static start(setup, rules) {
      if (!rules) return newGame("bb_game_new", 0, write(setup));
      if (rules instanceof Rules) {
        // To C, a NULL would mean the built-in rules.
        if (!rules.at) throw new EngineError("null_pointer", "the rules have been freed");
        return newGame("bb_game_new", rules.at, write(setup));
      }
      const own = new Rules(rules);
      try {
        return Game.start(setup, own);
      } finally {
        own.free();
      }
    }

    static load(save) { return newGame("bb_game_load", String(save)); }
    save() { return text("bb_game_save", this.at); }
    saveFor(viewer) { return text("bb_game_save_for", this.at, String(viewer)); }
    get checksum() { return text("bb_game_checksum", this.at); }
    copy() { return newGame("bb_game_copy", this.at); }
    sample(viewer, seed) { return newGame("bb_game_sample", this.at, String(viewer), BigInt(seed)); }
    rewind(actions) { return newGame("bb_game_rewind", this.at, uint32(actions)); }

    /** The side 0 or 1, `DICE` or `OVER`. `status()` has its name. */
    get toAct() { return pointer("bb_game_to_act", this.at) | 0; }
    legalActions() { return data("bb_game_legal_actions", this.at); }
    legalIds() { return array(Uint32Array, "bb_game_legal_ids", this.at); }
    apply(action) { return data("bb_game_apply", this.at, write(action)); }
    applyId(id) { call("bb_game_apply_id", this.at, uint32(id)); }
    undo() { call("bb_game_undo", this.at); }
    resign(side) { call("bb_game_resign", this.at, String(side)); }
    quickSetup(side) { call("bb_game_quick_setup", this.at, String(side)); }

    board(viewer) { return text("bb_game_board", this.at, String(viewer)); }
    observe(viewer) { return array(Uint8Array, "bb_game_observe", this.at, String(viewer)); }

    view(viewer, more) {
      if (more) return this.query("view", { viewer, ...more });
      return data("bb_game_view", this.at, String(viewer));
    }

    events(viewer, since = 0, more) {
      if (more) return this.query("events", { viewer, since, ...more });
      return data("bb_game_events", this.at, String(viewer), uint32(since));
    }

    query(type, more) { return data("bb_game_query", this.at, write({ type, ...more })); }
    status(more) { return this.query("status", more); }
    updates(viewer, cursor = null, more) { return this.query("updates", { viewer, cursor, ...more }); }
    reachable(more) { return this.query("reachable", more); }
    reachArea(more) { return this.query("reach_area", more); }
    visible(unit, more) { return this.query("visible", { unit, ...more }); }
    sight(unit, target, more) { return this.query("sight", { unit, target, ...more }); }
    zones(tile, more) { return this.query("zones", { tile, ...more }); }
    odds(action, more) { return this.query("odds", { action, ...more }); }
    check(action, more) { return this.query("check", { action, ...more }); }
    describe(action, more) { return this.query("describe", { action, ...more }); }
    names(more) { return this.query("names", more); }
    get canUndo() { return this.query("can_undo"); }
    history() { return this.query("history"); }
    rules() { return this.query("rules"); }
  }

  /** The address of another engine's game would stand for something else here. */
  function ownGame(game) {
    if (game instanceof Game) return game.at;
    throw new EngineError("bad_value", "that is not a game of this engine; each load() starts another");
  }

  /**
   * The built-in player "random", "sara", "scripted" or "search",
   * or the level "easy", "normal", "hard" or "expert".
   */
  class Agent extends Handle {
    constructor(name, seed, options = {}) {
      super(pointer("bb_agent_new", String(name), BigInt(seed), write(options)), c.bb_agent_free);
    }

    static load(save) {
      // An Agent around a handle that exists: its own constructor would make another.
      return Reflect.construct(Handle, [pointer("bb_agent_load", String(save)), c.bb_agent_free], Agent);
    }

    save() { return text("bb_agent_save", this.at); }
    choose(game) { return data("bb_agent_choose", this.at, ownGame(game)); }
    /** Null until its search is done. */
    think(game, simulations = 20) { return data("bb_agent_think", this.at, ownGame(game), uint32(simulations)); }
    play(game, most = UINT32_MAX) { call("bb_agent_play", this.at, ownGame(game), uint32(most)); }
    explain() { return text("bb_agent_explain", this.at); }
  }

  call("bb_check_abi", ABI_VERSION);
  return { version: read(c.bb_version() >>> 0), Rules, Game, Agent };
}
