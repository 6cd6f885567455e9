// The controls of a player: clicks on the board, a menu and buttons. widget.js comes before it.

const SVG = "http://www.w3.org/2000/svg";
// The pixels between a click and its menu.
const GAP = 22;

/** Draws a choice's path or template on the board, and says what it is. Null clears both. */
function preview(board, hint, choice) {
  board.querySelector(".bb-preview")?.remove();
  hint.replaceChildren();
  if (!choice) return;
  const marks = board.firstChild.appendChild(document.createElementNS(SVG, "g"));
  marks.classList.add("bb-preview");
  marks.innerHTML = choice.marks;
  element("span", "", hint, choice.words);
  element("small", "", hint, choice.odds);
}

/** Puts the menu beside the click, clear of the preview if there is room. */
function place(menu, { stage, board }, anchor) {
  const corner = stage.getBoundingClientRect();
  const marks = board.querySelector(".bb-preview")?.getBoundingClientRect();
  const [x, y] = [anchor.x - corner.x, anchor.y - corner.y];
  const below = Math.max(anchor.y, marks?.height ? marks.bottom : 0) - corner.y + GAP / 2;
  const above = Math.min(anchor.y, marks?.height ? marks.top : Infinity) - corner.y - GAP / 2;
  const tops = [below, above - menu.offsetHeight];
  if (y - above < below - y) tops.reverse();
  const top = tops.find((it) => it >= 0 && it + menu.offsetHeight <= corner.height);
  const left = top === undefined ? x + GAP : x - menu.offsetWidth / 2;
  const within = (at, size, room) => `${Math.max(0, Math.min(at, room - size))}px`;
  menu.style.left = within(left, menu.offsetWidth, corner.width);
  menu.style.top = within(top ?? y, menu.offsetHeight, corner.height);
}

function seatControls(model, parts) {
  const { stage, board, controls } = parts;
  const menu = element("div", "bb-menu", stage);
  const hint = element("div", "bb-hint", controls);
  parts.log.before(hint);
  const frame = () => model.get("_frame");
  const send = (message) => model.send({ serial: frame().serial, ...message });
  // An open menu shows its first choice, so that a finger gets a preview too.
  const point = (choice) => preview(board, hint, choice ?? frame().menu[0] ?? null);
  const spotOf = (target) => target.closest("[data-spot]")?.dataset.spot;

  let anchor = { x: 0, y: 0 };
  const choose = (target, x, y) => {
    const { scale } = frame();
    anchor = { x, y };
    if (spotOf(target)) return send({ spot: Number(spotOf(target)) });
    if (!scale) return send({});
    const at = new DOMPoint(x, y).matrixTransform(board.firstChild.getScreenCTM().inverse());
    send({ point: [at.x, at.y].map((pixels) => Math.round((10 * pixels) / scale) / 10) });
  };
  board.addEventListener("click", (event) => choose(event.target, event.clientX, event.clientY));
  board.addEventListener("keydown", (event) => {
    const box = event.target.getBoundingClientRect();
    if (event.key === "Enter") choose(event.target, box.right, box.bottom);
  });
  const pointAtSpot = ({ target }) => frame().menu.length || point(frame().spots[spotOf(target)]);
  board.addEventListener("mouseover", pointAtSpot);
  board.addEventListener("focusin", pointAtSpot);
  board.addEventListener("mouseleave", () => point());

  const offer = (parent, choice, message) => {
    const made = button(parent, choice.sign || choice.words, () => send(message));
    if (choice.sign) made.setAttribute("aria-label", (made.title = choice.words));
    if (choice.odds) element("small", "", made, choice.odds);
    for (const on of ["mouseenter", "focus"]) made.addEventListener(on, () => point(choice));
    made.addEventListener("mouseleave", () => point());
  };
  const update = ({ buttons, menu: choices }) => {
    controls.replaceChildren();
    menu.replaceChildren();
    const signs = element("div", "bb-row bb-facings", controls);
    buttons.forEach((it, n) => offer(it.sign ? signs : controls, it, { button: n }));
    button(controls, "Undo", () => send({ undo: true }));
    choices.forEach((it, n) => offer(menu, it, { menu: n }));
    point();
    place(menu, parts, anchor);
    menu.firstChild?.focus({ preventScroll: true });
  };
  return { update, stop() {} };
}

export default { render: (widget) => mount(widget, seatControls) };
