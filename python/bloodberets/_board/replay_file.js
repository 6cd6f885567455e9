// Stands in for the notebook in a saved replay. widget.js and replay.js come before it.

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

function frameOf({ frames, parts, story, told, turns }, step) {
  const frame = { replay: { last: frames.length - 1, turns, step } };
  for (const [field, numbers] of Object.entries(frames[step])) {
    frame[field] = numbers.map((n) => parts[n]).join("");
  }
  const fresh = told[step - 1] ?? 0;
  frame.log = story.slice(0, told[step]).map((text, n) => ({ text, fresh: n >= fresh }));
  return frame;
}

function modelOf(reel) {
  const state = { step: reel.opening, _frame: frameOf(reel, reel.opening) };
  const listeners = [];
  return {
    get: (name) => state[name],
    set: (name, value) => (state[name] = value),
    on: (_, listener) => listeners.push(listener),
    save_changes() {
      state._frame = frameOf(reel, state.step);
      listeners.forEach((listener) => listener());
    },
  };
}

const reel = await unpack(JSON.parse(document.getElementById("replay").textContent));
render({ model: modelOf(reel), el: document.querySelector("main"), keyboard: document });
