// The binding's own types. Those of the data, in types.d.ts, are made from the JSON Schemas.

import type * as T from "./types.js";

export type * from "./types.js";

/** The data of Blood Berets. Name it when a game starts: `Game.start<Berets>(…)`. */
export interface Berets {
  side: T.BeretsSide;
  place: T.BeretsCell;
  action: T.BeretsAction;
  event: T.BeretsEvent;
  view: T.BeretsView;
  status: T.BeretsStatus;
  updates: T.BeretsUpdates;
  position: T.BeretsPosition;
  reach: T.BeretsReach;
  visible: T.BeretsCell;
  cover: T.BeretsCover;
  odds: T.BeretsOdds;
  refused: T.BeretsRefused;
  describe: T.BeretsDescription;
}

/** The data of Alkemy. */
export interface Alkemy {
  side: T.AlkemySide;
  place: T.AlkemyPoint;
  action: T.AlkemyAction;
  event: T.AlkemyEvent;
  view: T.AlkemyView;
  status: T.AlkemyStatus;
  updates: T.AlkemyUpdates;
  position: T.AlkemyPosition;
  reach: T.AlkemyReach;
  visible: string;
  cover: T.AlkemyCover;
  odds: T.AlkemyOdds;
  refused: T.AlkemyRefused;
  describe: T.AlkemyDescription;
}

/** Either game. */
export type System = Berets | Alkemy;

/** Whose knowledge an answer holds. */
export type Viewer<S extends System = System> = S["side"] | "spectator" | "referee";

/** How a game stands. */
export type Status<S extends System = System> = Omit<S["status"], "sides" | "to_act"> & {
  sides: [S["side"], S["side"]];
  /** Null once the game is over. */
  to_act: S["side"] | "dice" | null;
};

/** From 0 to 2^64 − 1. Past 2^53, a `number` has lost digits. */
export type Seed = number | bigint | string;

/** "en", "fr", or your own Fluent catalogue. */
export type Language = string | { tag: string; catalogue: string };

/** The text of a rules file, in TOML or JSON, or the same as an object. */
export type RulesDocument = string | Record<string, unknown>;

/** How a game starts. */
export type Setup<S extends System = System> = ({ mission: string } | { position: S["position"] }) & {
  /** 0 unless given. */
  seed?: Seed;
  /** With "supplied", the game waits for a `roll` action at each die. */
  dice?: "seeded" | "supplied";
  /** Draws a sensible set-up from the seed. */
  quick_setup?: boolean;
};

/** The language of an answer's words. */
export interface Worded {
  language?: Language;
}

/** Who asks a preview, by default the side to act, and a move that is taken to be made first. */
export interface Previewed<S extends System = System> {
  viewer?: Viewer<S>;
  after?: S["action"];
}

/** What `toAct` gives when the game is over. */
export const OVER: -1;
/** What `toAct` gives when a game with supplied dice waits for one. */
export const DICE: -2;

/** A refusal. Whatever was asked has changed nothing. */
export class EngineError extends Error {
  constructor(code: string, message: string);
  /** A stable word, such as "no_sight". */
  code: string;
}

/** An exact chance, such as "41/200", as a number. */
export function chance(fraction: string): number;

/** Something of the engine's. The garbage collector frees it, unless `free()` does so first. */
export interface Handle {
  free(): void;
}

/** Every number, map and switch of one rule system. */
export interface Rules extends Handle {
  /** The value at a key such as "profiles.trooper.shooting", or all the rules. */
  get(key?: string): unknown;
  /** The exact odds of an attack between two profiles. */
  odds(question: { attacker: string; defender: string; [more: string]: unknown }): System["odds"];
}

/** One game, with its rules, its dice and its history. */
export interface Game<S extends System = System> extends Handle {
  /** The whole game as text, with every secret. */
  save(): string;
  /** A game made from this viewer's knowledge alone, for a client to load. */
  saveFor(viewer: Viewer<S>): string;
  /** Sixteen hex digits that stand for the whole state. */
  readonly checksum: string;
  /** A game that goes on alike, dice included. */
  copy(): Game<S>;
  /** A game that fits all that the viewer knows, with new secrets and dice. */
  sample(viewer: Viewer<S>, seed: Seed): Game<S>;
  /** A copy, as it stood after so many actions of its history. */
  rewind(actions: number): Game<S>;

  /** The side 0 or 1, `DICE` or `OVER`. `status()` has its name. */
  readonly toAct: 0 | 1 | typeof DICE | typeof OVER;
  /** Everything that may be done now. */
  legalActions(): S["action"][];
  /** The ids of those, in the same order. */
  legalIds(): Uint32Array;
  /** Takes an action, and gives the events that the acting side sees. */
  apply(action: S["action"]): S["event"][];
  /** Takes the action that has this id. */
  applyId(id: number): void;
  /** Takes back the last action, if that gives nothing away. */
  undo(): void;
  /** Whether `undo` would work. */
  readonly canUndo: boolean;
  /** Ends the game, as a loss for this side. */
  resign(side: S["side"]): void;
  /** Draws that side's set-up, until the other must decide or set-up is over. */
  quickSetup(side: S["side"]): void;

  /** The system, the mission, the sides, who is to act, the outcome and any roll due. */
  status(more?: Worded): Status<S>;
  /** All that a viewer may know. */
  view(viewer: Viewer<S>, more?: Worded): S["view"];
  /** That view as a board of plain text. */
  board(viewer: Viewer<S>): string;
  /** That view as bytes, for learning. */
  observe(viewer: Viewer<S>): Uint8Array;
  /** All that the viewer has seen happen, but for the first few events. */
  events(viewer: Viewer<S>, since?: number, more?: Worded): S["event"][];
  /** The events to drop and to add since the cursor of the last answer. */
  updates(viewer: Viewer<S>, cursor?: S["updates"]["cursor"] | null, more?: Worded): S["updates"];
  /** A name for each id, by group. */
  names(more?: Worded): Record<string, Record<string, string>>;
  /** Every action so far, secret ones too. */
  history(): S["action"][];
  /** The game's rules, as a document for `new Rules`. */
  rules(): Record<string, unknown>;

  /** Each place that the active figure can reach, with its path and hazards. */
  reachable(more?: Previewed<S>): S["reach"][];
  /** In Alkemy, where a move can end at each pace. */
  reachArea(more?: Previewed<S>): T.AlkemyReachArea[];
  /** The cells that a figure sees, or in Alkemy the models. */
  visible(unit: string, more?: Previewed<S>): S["visible"][];
  /** The target's cover; null without sight. */
  sight(unit: string | S["place"], target: string | S["place"], more?: Previewed<S>): S["cover"] | null;
  /** In Blood Berets, the cells of each zone of a tile. */
  zones(tile: number, more?: Previewed<S>): T.BeretsCell[][];
  /** The exact odds of an action, with its cells and its victims. */
  odds(action: S["action"], more?: Previewed<S> & Worded): S["odds"];
  /** The refusal that `apply` would throw, or null. */
  check(action: S["action"], more?: Previewed<S> & Worded): S["refused"] | null;
  /** A label for an action's button. */
  describe(action: S["action"], more?: Previewed<S> & Worded): S["describe"];
  /** Answers any query, by its type. */
  query(type: string, more?: Record<string, unknown>): unknown;
}

/** A built-in player. It knows only what its side knows. */
export interface Agent extends Handle {
  /** The agent as text, with all that it remembers, its side's secrets too. */
  save(): string;
  /** Its action for the side to act. */
  choose<S extends System>(game: Game<S>): S["action"];
  /** One slice of its search: null until that is done, then what `choose` would give. */
  think<S extends System>(game: Game<S>, simulations?: number): S["action"] | null;
  /** Plays the side to act, until someone else must act or it has decided so often. */
  play<S extends System>(game: Game<S>, most?: number): void;
  /** Why it made its last choice; empty if it cannot say. */
  explain(): string;
}

/** The agents, and the levels of difficulty. */
export type AgentName = "random" | "sara" | "scripted" | "search" | "easy" | "normal" | "hard" | "expert";

/** One running engine. Its games, rules and agents work only with each other. */
export interface Engine {
  /** Its release, such as "0.1.0". */
  version: string;
  Rules: new (document?: RulesDocument) => Rules;
  Game: {
    /** Under the built-in rules, unless others are given. */
    start<S extends System = System>(setup: Setup<S>, rules?: Rules | RulesDocument): Game<S>;
    /** The game that `save` or `saveFor` wrote. */
    load<S extends System = System>(save: string): Game<S>;
  };
  Agent: {
    new (name: AgentName, seed: Seed, options?: { budget?: number; deck?: unknown }): Agent;
    /** The agent that `save` wrote. It goes on alike. */
    load(save: string): Agent;
  };
}

/** The module's URL, its bytes, or a response of `fetch` that has them. */
export type Source = string | URL | ArrayBuffer | ArrayBufferView | { arrayBuffer(): Promise<ArrayBuffer> };

/** Starts the engine, by default from `bloodberets.wasm` beside this module. */
export function load(source?: Source | PromiseLike<Source>): Promise<Engine>;
