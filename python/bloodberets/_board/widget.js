// Lays out the frames that Python draws. It knows no rule. replay.js or seat.js comes after it.

// Zoomed in, the board is this many times its drawn size.
const ZOOM = 1.35;

function element(tag, className, parent, text = "") {
  const made = Object.assign(document.createElement(tag), { className, textContent: text });
  parent.append(made);
  return made;
}

function button(parent, words, onClick) {
  const made = element("button", "", parent, words);
  made.addEventListener("click", onClick);
  return made;
}

/** Makes the three columns, and returns their parts by name. */
function layOut(el) {
  // The last two classes keep Jupyter from reading dollars in a name as mathematics.
  const root = element("div", "bb-widget tex2jax_ignore mathjax_ignore", el);
  // Otherwise JupyterLab takes Enter and the arrow keys for itself.
  root.dataset.lmSuppressShortcuts = "true";
  const columns = element("div", "bb-columns", root);
  const stage = element("div", "bb-stage", columns);
  const side = element("div", "bb-side", columns);
  const head = element("div", "bb-head", side);
  const parts = { stage, head, board: element("div", "bb-board", stage) };
  parts.title = element("div", "bb-title", head);
  for (const name of ["turn", "due", "controls", "note", "status", "log"]) {
    parts[name] = element("div", `bb-${name}`, side);
  }
  parts.roster = element("div", "bb-roster", columns);
  return parts;
}

/** Scrolls a zoomed board to the active figure, if that has gone out of sight, or `always`. */
function follow({ board, roster }, always) {
  const line = roster.querySelector(".bb-active") ?? (always && roster.querySelector(".bb-here"));
  const token = line && board.querySelector(`[data-unit="${line.dataset.member}"]`);
  if (!token) return;
  // While the figure stays put, the person may look elsewhere.
  const { x, y } = token.getBBox();
  if (board.dataset.followed === `${x} ${y}` && !always) return;
  board.dataset.followed = `${x} ${y}`;
  const [at, room] = [token.getBoundingClientRect(), board.getBoundingClientRect()];
  const across = at.left < room.left || at.right > room.right;
  const down = at.top < room.top || at.bottom > room.bottom;
  if (always || across || down) {
    board.scrollBy(at.x - room.x - room.width / 2, at.y - room.y - room.height / 2);
  }
}

function addZoom(parts) {
  const zoom = button(parts.head, "Zoom", () => {
    zoom.setAttribute("aria-pressed", parts.stage.classList.toggle("bb-zoomed"));
    follow(parts, true);
  });
  zoom.setAttribute("aria-pressed", false);
}

function show(frame, parts) {
  // Python has escaped every name in these two.
  parts.board.innerHTML = frame.svg;
  parts.roster.innerHTML = frame.roster;
  const { width, height } = parts.board.firstChild.viewBox.baseVal;
  parts.stage.style.setProperty("--bb-shape", width / height);
  parts.stage.style.setProperty("--bb-zoomed", `${ZOOM * width}px`);
  for (const name of ["title", "turn", "due", "status", "note"]) {
    parts[name].textContent = frame[name] ?? "";
  }
  parts.log.replaceChildren();
  for (const line of frame.log) element("div", line.fresh ? "bb-fresh" : "", parts.log, line.text);
  follow(parts, false);
}

/** Shows a model's frames in `el`. `addControls` gives what to call on each, and how to stop. */
function mount({ model, el }, addControls) {
  const parts = layOut(el);
  addZoom(parts);
  const controls = addControls(model, parts);
  const update = () => {
    const frame = model.get("_frame");
    show(frame, parts);
    controls.update(frame);
    parts.log.scrollTop = parts.log.scrollHeight;
  };
  // The log has no height until the notebook has put it on the page.
  const sizes = new ResizeObserver(() => (parts.log.scrollTop = parts.log.scrollHeight));
  sizes.observe(parts.log);
  model.on("change:_frame", update);
  update();
  return () => {
    controls.stop();
    sizes.disconnect();
    model.off("change:_frame", update);
  };
}
