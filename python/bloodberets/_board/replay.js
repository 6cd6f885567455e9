// The controls of a replay: a slider, buttons and keys. widget.js comes before it.

const AUTOPLAY_MS = 250;

/** `keyboard` is where keys are listened for. */
function replayControls(model, { controls }, keyboard) {
  const { last, turns } = model.get("_frame").replay;
  const slider = element("input", "", controls);
  Object.assign(slider, { type: "range", min: 0, max: last });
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
  const keys = {
    Home: () => go(0),
    PageUp: () => go(turns.findLast((start) => start < step()) ?? 0),
    ArrowLeft: () => go(step() - 1),
    " ": () => {
      if (timer) return stop();
      timer = setInterval(tick, AUTOPLAY_MS);
      run.textContent = "Pause";
    },
    ArrowRight: () => go(step() + 1),
    PageDown: () => go(turns.find((start) => start > step()) ?? last),
    End: () => go(last),
  };
  const onKey = (event) => {
    const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
    if (!keys[event.key] || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    keys[event.key]();
  };
  keyboard.addEventListener("keydown", onKey);
  slider.addEventListener("input", () => go(Number(slider.value)));
  const row = element("div", "bb-row", controls);
  button(row, "« Turn", keys.PageUp).title = "Page Up";
  button(row, "‹ Back", keys.ArrowLeft).title = "Left arrow";
  const run = Object.assign(button(row, "Play", keys[" "]), { title: "Space" });
  button(row, "Next ›", keys.ArrowRight).title = "Right arrow";
  button(row, "Turn »", keys.PageDown).title = "Page Down";
  return { update: () => (slider.value = step()), stop };
}

function render({ model, el, keyboard = el }) {
  return mount({ model, el }, (model, parts) => replayControls(model, parts, keyboard));
}

export default { render };
