// What the browser keeps across a reload: "match", "rules" and "language".

const PREFIX = "bloodberets.";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

/** False if the storage is full or switched off. The game can go on without it. */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
