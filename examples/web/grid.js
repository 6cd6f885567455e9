// Cells, and the shapes that draw them. A cell is [x, y], and one unit of the board's SVG.

/** Clockwise from the right, as angles go on a screen. */
export const FACINGS = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

export const degrees = (facing) => FACINGS.indexOf(facing) * 45;
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const centre = ([x, y]) => [x + 0.5, y + 0.5];
export const moveTo = (cell) => `translate(${centre(cell)})`;

export function facingToward(from, to) {
  const angle = Math.atan2(to[1] - from[1], to[0] - from[0]);
  return FACINGS.at(Math.round(angle / (Math.PI / 4)));
}

/** Each cell of a map, with its sign. A sign may be any character, so rows are spread. */
export const signsOf = (map) => map.flatMap((row, y) => [...row].map((sign, x) => ({ sign, at: [x, y] })));

export function cellsOf({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, i) => [x + (i % width), y + Math.floor(i / width)]);
}

export function isIn({ x, y, width, height }, [column, row]) {
  return column >= x && column < x + width && row >= y && row < y + height;
}

export function boxAround(cells) {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

/** The `d` of a path that fills these cells. */
export const squares = (cells) => cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("");

/** The `d` of a path round the edge of these cells. */
export function outline(cells) {
  const inside = new Set(cells.map(String));
  const edge = (neighbour, line) => (inside.has(String(neighbour)) ? "" : line);
  const edges = ([x, y]) => [
    edge([x, y - 1], `M${x} ${y}h1`),
    edge([x, y + 1], `M${x} ${y + 1}h1`),
    edge([x - 1, y], `M${x} ${y}v1`),
    edge([x + 1, y], `M${x + 1} ${y}v1`),
  ];
  return cells.flatMap(edges).join("");
}
