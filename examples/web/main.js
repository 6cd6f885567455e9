// You lead the Berets against an agent. The page holds no rule: it draws the Berets' view, and
// turns clicks into the actions that the engine offers.
//
// The address may fix a game: ?mission=ambush&enemy=sara&seed=7&pace=0
// It may name a rules file beside the page, too: ?rules=ashen_march.toml&mission=the_envoy

import { EngineError, load } from "./bloodberets.js";
import { draw } from "./board.js";
import { Orders, describe } from "./orders.js";

const YOU = "berets";
const $ = (id) => document.getElementById(id);
const address = new URLSearchParams(location.search);
/** Milliseconds between the enemy's moves. */
const pace = Number(address.get("pace") ?? 140);
const newSeed = () => crypto.getRandomValues(new BigUint64Array(1))[0];

export let game;
let bb, rules, enemy, orders, timer;

function element(tag, textContent, more) {
  return Object.assign(document.createElement(tag), { textContent }, more);
}

/** Does something that the engine may refuse. */
function attempt(work) {
  try {
    work();
    refresh();
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    $("detail").textContent = error.message;
  }
}

function start(mission, agent, seed) {
  game = bb.Game.start({ mission, seed, quick_setup: true }, rules);
  enemy = new bb.Agent(agent, BigInt(seed) ^ 1n);
  const missions = Object.keys(game.query("rules").missions);
  $("setup").mission.replaceChildren(...missions.map((id) => element("option", id, { selected: id === mission })));
  $("setup").enemy.value = agent;
  $("log").replaceChildren();
}

/** Only what can be seen takes time, so that a pause tells no secret. */
function letTheEnemyMove() {
  const seen = $("log").children.length;
  do game.apply(enemy.choose(game));
  while (game.query("status").to_act === "legion" && !(pace && game.events(YOU, seen).length));
  refresh();
}

function orderButton(choice) {
  const button = element("button", describe(choice), { onclick: () => attempt(() => game.apply(choice.action)) });
  button.dataset.action = JSON.stringify(choice.action);
  return button;
}

function undo() {
  game.undo();
  $("log").replaceChildren();
}

function refresh() {
  const [view, seen] = [game.view(YOU), $("log").children.length];
  const news = game.events(YOU, seen);
  orders = new Orders(game, view);
  draw(view, orders, seen ? news : []);
  follow(view.map.length, orders.active ? [orders.active] : orders.placed.map(({ cell }) => cell));

  const { turn, turn_limit, goals, active } = view;
  document.body.dataset.toAct = view.to_act ?? "nobody";
  $("turn").textContent = `Turn ${turn} of ${turn_limit}`;
  $("goals").replaceChildren(...goals.map(({ side, text, progress }) => element("li", `${side}: ${text} (${progress})`)));
  $("prompt").textContent = view.prompt;
  $("detail").textContent = active ? `Actions ${active.actions} · move points ${active.points}` : "";
  $("buttons").replaceChildren(...orders.buttons.map(orderButton));
  if (view.to_act === YOU) $("buttons").append(element("button", "Undo", { onclick: () => attempt(undo) }));
  $("log").append(...news.map((event) => element("li", event.text, { className: event.type })));
  $("log").scrollTop = $("log").scrollHeight;
  $("menu").replaceChildren();
  $("hint").hidden = true;

  clearTimeout(timer);
  const beats = news.some((event) => event.type === "rolled") ? 5 : 1;
  if (view.to_act === "legion") timer = setTimeout(letTheEnemyMove, pace * beats);
}

/** Scrolls to these cells, unless one is well in sight. */
function follow(rows, cells) {
  const { scrollTop, clientHeight } = $("table");
  const offsets = cells.map(([, y]) => ((y + 0.5) / rows) * $("board").clientHeight - scrollTop - clientHeight / 2);
  if (offsets.length && offsets.every((offset) => Math.abs(offset) > clientHeight / 3)) {
    $("table").scrollBy({ top: offsets[0], behavior: pace ? "smooth" : "instant" });
  }
}

const pointOf = ({ clientX, clientY }) =>
  new DOMPoint(clientX, clientY).matrixTransform($("board").getScreenCTM().inverse());

function showBeside(box, { clientX, clientY }) {
  box.style.left = `${Math.min(clientX + 14, innerWidth - box.offsetWidth)}px`;
  box.style.top = `${Math.min(clientY + 14, innerHeight - box.offsetHeight)}px`;
}

function pick(choices, event) {
  event.preventDefault();
  if ($("menu").firstChild) return $("menu").replaceChildren();
  if (choices.length === 1) return attempt(() => game.apply(choices[0].action));
  $("hint").hidden = true;
  $("menu").replaceChildren(...choices.map(orderButton));
  showBeside($("menu"), event);
}

function hover(event) {
  const point = pointOf(event);
  const choices = event.type === "mouseleave" || $("menu").firstChild ? [] : orders.at(point);
  $("cursor").setAttribute("transform", `translate(${Math.floor(point.x)} ${Math.floor(point.y)})`);
  $("cursor").setAttribute("visibility", choices.length ? "visible" : "hidden");
  $("hint").replaceChildren(...choices.map((choice) => element("p", describe(choice))));
  $("hint").hidden = !choices.length;
  showBeside($("hint"), event);
}

try {
  bb = await load(fetch("bloodberets.wasm"));
} catch (error) {
  $("turn").textContent = "bloodberets.wasm did not load. Run build.sh, and serve this folder.";
  throw error;
}
attempt(() => start("descent", "normal", newSeed()));
if (address.has("rules")) rules = await (await fetch(encodeURIComponent(address.get("rules")))).text();
if (address.size) {
  attempt(() => start(address.get("mission") ?? "descent", address.get("enemy") ?? "normal", address.get("seed") ?? newSeed()));
}
$("board").onclick = (event) => pick(orders.at(pointOf(event)), event);
$("board").oncontextmenu = (event) => pick(orders.turnsToward(pointOf(event)), event);
$("board").onmousemove = $("board").onmouseleave = hover;
$("setup").onsubmit = (event) => {
  event.preventDefault();
  attempt(() => start($("setup").mission.value, $("setup").enemy.value, newSeed()));
};
