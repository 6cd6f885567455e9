// Shows the frames that Python draws, and tells it of clicks. It knows no rule.

const AUTOPLAY_MS = 250;

function element(tag, className, parent, text = "") {
  const made = Object.assign(document.createElement(tag), { className, textContent: text });
  parent.append(made);
  return made;
}

function button(parent, words, onClick, odds = "") {
  const made = element("button", "", parent, words);
  if (odds) element("small", "", made, odds);
  made.addEventListener("click", onClick);
  return made;
}

/** Adds a slider and its buttons. Returns what to call on each frame, and how to stop. */
function replayControls(model, parent) {
  const { last, turns } = model.get("_frame").replay;
  const slider = Object.assign(element("input", "", parent), { type: "range", min: 0, max: last });
  slider.setAttribute("aria-label", "Step");
  const step = () => model.get("step");
  const go = (to) => {
    model.set("step", Math.max(0, Math.min(last, to)));
    model.save_changes();
  };
  let timer = null;
  const stop = () => {
    clearInterval(timer);
    timer = null;
    run.textContent = "Play";
  };
  const tick = () => {
    if (step() === last) stop();
    // Waiting for the frame keeps a busy kernel from falling behind.
    else if (model.get("_frame").replay.step === step()) go(step() + 1);
  };
  slider.addEventListener("input", () => go(Number(slider.value)));
  button(parent, "« Turn", () => go(turns.findLast((start) => start < step()) ?? 0));
  button(parent, "‹ Back", () => go(step() - 1));
  const run = button(parent, "Play", () => {
    if (timer) return stop();
    timer = setInterval(tick, AUTOPLAY_MS);
    run.textContent = "Pause";
  });
  button(parent, "Next ›", () => go(step() + 1));
  button(parent, "Turn »", () => go(turns.find((start) => start > step()) ?? last));
  return { update: () => (slider.value = step()), stop };
}

/** Makes the board clickable, and adds a menu and a button for each action without a place. */
function playControls(model, parent, stage, board) {
  const menu = element("div", "bb-menu", stage);
  const send = (message) => model.send({ serial: model.get("_frame").serial, ...message });
  let anchor = { x: 0, y: 0 };
  const choose = (target, x, y) => {
    const corner = stage.getBoundingClientRect();
    const spot = target.closest("[data-spot]");
    const { scale } = model.get("_frame");
    anchor = { x: x - corner.left, y: y - corner.top };
    if (spot) return send({ spot: Number(spot.dataset.spot) });
    if (!scale) return send({});
    const at = new DOMPoint(x, y).matrixTransform(board.firstChild.getScreenCTM().inverse());
    send({ point: [at.x, at.y].map((pixels) => Math.round((10 * pixels) / scale) / 10) });
  };
  board.addEventListener("click", (event) => choose(event.target, event.clientX, event.clientY));
  board.addEventListener("keydown", (event) => {
    const box = event.target.getBoundingClientRect();
    if (event.key === "Enter") choose(event.target, box.right, box.bottom);
  });
  const update = (frame) => {
    parent.replaceChildren();
    menu.replaceChildren();
    frame.buttons.forEach((it, n) => button(parent, it.words, () => send({ button: n }), it.odds));
    button(parent, "Undo", () => send({ undo: true }));
    frame.menu.forEach((it, n) => button(menu, it.words, () => send({ menu: n }), it.odds));
    const within = (at, size, room) => `${Math.max(0, Math.min(at + 10, room - size))}px`;
    menu.style.left = within(anchor.x, menu.offsetWidth, stage.offsetWidth);
    menu.style.top = within(anchor.y, menu.offsetHeight, stage.offsetHeight);
  };
  return { update, stop() {} };
}

function render({ model, el }) {
  const root = element("div", "bb-widget", el);
  const stage = element("div", "bb-stage", root);
  const board = element("div", "bb-board", stage);
  const side = element("div", "bb-side", root);
  const names = ["title", "turn", "due", "status", "controls", "note", "log"];
  const parts = Object.fromEntries(names.map((name) => [name, element("div", `bb-${name}`, side)]));
  const controls = model.get("_frame").replay
    ? replayControls(model, parts.controls)
    : playControls(model, parts.controls, stage, board);
  const update = () => {
    const frame = model.get("_frame");
    board.innerHTML = frame.svg;
    for (const name of ["title", "turn", "due", "note"]) parts[name].textContent = frame[name] ?? "";
    parts.status.textContent = frame.status.join("\n");
    parts.log.replaceChildren();
    for (const line of frame.log) element("div", line.fresh ? "bb-fresh" : "", parts.log, line.text);
    controls.update(frame);
    parts.log.scrollTop = parts.log.scrollHeight;
  };
  model.on("change:_frame", update);
  update();
  return () => {
    controls.stop();
    model.off("change:_frame", update);
  };
}

export default { render };
