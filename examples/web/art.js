// Picks the pictures of art.svg for figures and things.

import { $, classes, svg } from "./dom.js";
import { degrees } from "./grid.js";

// In the page itself, its patterns can be used as fills.
const source = await (await fetch(new URL("art.svg", import.meta.url))).text();
document.body.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);

export const hasPicture = (name) => Boolean($(`art-${name}`));

/** One cell across, round the origin. */
export const picture = (name, size = 1) => svg("use", { href: `#art-${name}`, transform: `scale(${size / 100})` });

/** A profile that has no picture gets its side's, in a colour that comes from its id. */
function face({ id, side, profile }) {
  const own = id === "objective" ? id : profile;
  if (hasPicture(own)) return picture(own);
  const hue = [...profile].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 360, 0);
  return svg("g", { color: `hsl(${hue} 55% 55%)` }, picture(side));
}

/** A unit on its base, with a point on the side that it faces. */
export function token(unit) {
  const turned = (...parts) => svg("g", { transform: `rotate(${degrees(unit.facing)})` }, parts);
  return svg("g", { class: classes("token", unit.side, unit.isMarker && "unseen") },
    unit.facing && turned(
      unit.overwatch && svg("path", { class: "watch", d: "M0-.62A.62.62 0 0 1 0 .62" }),
      svg("path", { class: "nose", d: "M.74 0 .36-.3v.6z" }),
    ),
    svg("circle", { class: "base", r: 0.5 }),
    face(unit),
  );
}

/** Anything drawn round the origin, as a picture among text. */
export function icon(...parts) {
  return svg("svg", { class: "icon", viewBox: "-.62 -.66 1.24 1.24", "aria-hidden": true }, parts);
}

export const portrait = ({ id, side, profile }) => icon(token({ id, side, profile }));
