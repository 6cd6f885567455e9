// The briefing: the goal, how to play, who is who, and a legend.

import { icon, picture, portrait } from "./art.js";
import { $, fill, html, svg } from "./dom.js";
import { goalList } from "./status.js";
import { floorOf, sprite } from "./terrain.js";
import { say } from "./words.js";

const STATISTICS = ["melee", "shooting", "armour", "actions", "wounds"];

function entry(art, name, ...notes) {
  const small = (note) => note && html("small", {}, note);
  return html("li", { class: "unit" }, art, html("div", {}, html("b", {}, name), notes.map(small)));
}

/** One entry for each profile of a side, with the weapons that any of its figures has. */
function force(scene, side) {
  const { mission, rules } = scene;
  return [...new Set(mission[side])].map((profile) => {
    const numbers = rules.profiles[profile];
    const isOfProfile = ([id]) => scene.identify(id).side === side && scene.identify(id).profile === profile;
    const handedOut = Object.entries(mission.equipment ?? {}).filter(isOfProfile).flatMap(([, weapons]) => weapons);
    const weapons = [...new Set([...numbers.equipment, ...handedOut])].map((id) => scene.name("weapons", id));
    const count = mission[side].filter((other) => other === profile).length;
    return entry(
      portrait({ side, profile }),
      scene.name("profiles", profile) + (count > 1 ? ` × ${count}` : ""),
      weapons.join(", "),
      STATISTICS.map((key) => `${say(`stat_${key}`)}\u00a0${numbers[key]}`).join(" · "),
    );
  });
}

function others(scene) {
  const prisoners = scene.identify("objective");
  const hasPrisoners = prisoners.id in scene.names.units;
  return [
    hasPrisoners && entry(portrait(prisoners), scene.name("units", prisoners.id), say("aboutPrisoners")),
    scene.view.tiles.length > 0 && entry(icon(picture("marker")), say("marker"), say("aboutMarker")),
  ];
}

/** The kinds of ground that this mission can have. */
function ground(scene) {
  const { mission, rules, view } = scene;
  const layouts = [...(mission.terrain ?? []), ...(mission.below ?? [])];
  const rows = [...scene.map, ...layouts.flatMap((id) => rules.tiles[id].map)];
  const floor = () => svg("rect", { x: -0.5, y: -0.5, width: 1, height: 1, fill: floorOf(rows) });
  const notes = ({ id, cost, cover, solid, screens, abilities }) => [
    id === "unexplored" && say("aboutUnexplored"),
    solid && say("solid"),
    !solid && cost !== 1 && (cost === null ? say("costsAction") : say("costs", { cost })),
    cover !== "none" && say(`cover_${cover}`),
    screens && say("screens"),
    ...abilities.map((ability) => scene.name("abilities", ability)),
  ];
  const kinds = view.legend.filter(({ sign }) => rows.some((row) => row.includes(sign)));
  return kinds.map((kind) => entry(icon(floor(), sprite(kind)), kind.name, notes(kind).filter(Boolean).join(", ")));
}

function things(scene) {
  const kinds = Object.entries(scene.mission.objects ?? {}).filter(([, count]) => count > 0);
  return [
    kinds.length > 0 && entry(icon(picture("hidden")), say("hiddenObject"), say("aboutHidden")),
    kinds.map(([id]) => entry(icon(picture(id)), scene.name("objects", id))),
    scene.view.goal.kind === "map" && entry(icon(picture("exit")), say("exit")),
  ];
}

function signs() {
  const swatch = (kind) => icon(svg("g", { class: `region ${kind}` },
    ["inside", "edge"].map((part) => svg("path", { class: part, d: "M-.45-.45h.9v.9h-.9z" }))));
  return [
    [1, 2, 3].map((actions) => entry(swatch(`reach actions-${actions}`), say(`reach${actions}`))),
    entry(swatch("template"), say("template"), say("aboutTemplate")),
    entry(icon(picture("hazard")), say("hazard"), say("aboutHazard")),
  ];
}

/** Those that a rules file has brought in. */
function abilities({ view }) {
  return view.abilities.map(({ name, text }) => entry(null, name, text));
}

export function drawBriefing(scene) {
  const section = (id, title, ...parts) => html("section", { id }, html("h3", {}, say(title)), html("ul", {}, parts));
  const tips = ["tipActivate", "tipMove", "tipAttack", "tipTurn", "tipOverwatch", "tipLook"];
  $("briefing-title").textContent = scene.name("missions", scene.missionId);
  fill($("briefing-body"),
    html("div", {},
      html("section", { id: "briefing-goals" }, goalList(scene)),
      section("how", "howToPlay", tips.map((key) => html("li", {}, say(key)))),
      scene.view.abilities.length > 0 && section("abilities", "abilities", abilities(scene)),
    ),
    section("who", "whoIsWho", force(scene, "berets"), force(scene, "legion"), others(scene)),
    section("legend", "legend", ground(scene), things(scene), signs()),
  );
}
