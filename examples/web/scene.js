// One moment of a match as one viewer knows it. All that is drawn is read from here.

import { unlessRefused } from "./engine.js";
import { apart, cellsOf, same } from "./grid.js";
import { language } from "./words.js";

export class Scene {
  constructor(match) {
    this.game = match.game;
    this.rules = match.rules;
    this.viewer = match.viewer;
    this.view = this.game.view(this.viewer, { language });
    this.names = this.game.names({ language });
    this.missionId = match.options.mission;
    this.mission = this.rules.missions[this.missionId];
    this.isMine = this.view.to_act === this.viewer;
    this.map = this.view.chart?.map ?? this.view.map;
    this.width = [...this.map[0]].length;
    this.height = this.map.length;
    this.markers = this.#spreadMarkers();
    /** Figures, and the markers that the viewer knows. Each has an `id` and a cell `at`. */
    this.units = [...this.view.figures, ...this.markers];
    this.active = this.unit(this.view.active?.unit) ?? this.markers.find((marker) => marker.active);
  }

  // Questions for the engine. `after` is a move to imagine first.

  reachable() {
    return unlessRefused(() => this.game.reachable({ viewer: this.viewer })) ?? [];
  }

  visible(unit, after) {
    return unlessRefused(() => this.game.visible(unit, { viewer: this.viewer, after }));
  }

  /** Null for an action that is refused, or that leaves nothing to chance and risks nobody. */
  odds(action, after) {
    const odds = unlessRefused(() => this.game.odds(action, { viewer: this.viewer, language, after }));
    return odds?.rolls.length || odds?.cells?.length ? odds : null;
  }

  check(action, after) {
    return this.game.check(action, { viewer: this.viewer, language, after });
  }

  describe(action) {
    return this.game.describe(action, { viewer: this.viewer, language });
  }

  // Look-ups.

  name(group, id) {
    return this.names[group]?.[id] ?? id;
  }

  unit(id) {
    return this.units.find((unit) => unit.id === id);
  }

  unitAt(cell) {
    return this.units.find((unit) => same(unit.at, cell));
  }

  objectAt(cell) {
    return this.view.objects.find(({ at }) => at && same(at, cell));
  }

  /** The legend's entry for a cell. */
  terrainAt([x, y]) {
    const sign = [...(this.map[y] ?? "")][x];
    return this.view.legend.find((kind) => kind.sign === sign);
  }

  /** The `id`, `side` and `profile` of any unit, on the board or not. */
  identify(id) {
    const side = id.startsWith("b") ? "berets" : "legion";
    const listed = id === "objective" ? id : this.mission[side][Number(id.slice(1)) - 1];
    return { id, side, profile: listed ?? "decoy" };
  }

  /** Tiles are numbered row by row, on a square of them. */
  tileBox(tile) {
    const across = Math.sqrt(this.view.tiles.length);
    const [width, height] = [this.width / across, this.height / across];
    return { x: (tile % across) * width, y: Math.floor(tile / across) * height, width, height };
  }

  /** The markers of a zone all have one cell `at`, so they are spread over the free cells round it. */
  #spreadMarkers() {
    const taken = [...this.view.figures, ...this.view.objects].map(({ at }) => at).filter(Boolean);
    const isFree = (cell) => !taken.some((other) => same(other, cell));
    return (this.view.chart?.markers ?? []).map((marker) => {
      const zones = this.game.zones(marker.tile, { viewer: this.viewer });
      const zone = zones.find((cells) => cells.some((cell) => same(cell, marker.at))) ?? [];
      const nearest = zone.toSorted((a, b) => apart(a, marker.at) - apart(b, marker.at));
      const at = [...nearest, ...cellsOf(this.tileBox(marker.tile))].find(isFree);
      taken.push(at);
      return { ...marker, side: "legion", at, isMarker: true };
    });
  }
}
