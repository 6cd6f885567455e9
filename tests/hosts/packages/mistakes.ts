// It is only compiled. The types must accept what is right, and refuse what is marked.

import type { Alkemy, Berets, Game } from "bloodberets";

export function use(berets: Game<Berets>, alkemy: Game<Alkemy>): number {
  // @ts-expect-error: a step needs a place.
  berets.apply({ type: "step" });
  // @ts-expect-error: this action is of the other game.
  berets.apply({ type: "stand" });
  // @ts-expect-error: so is this side.
  alkemy.view("legion");
  const { to_act, sides } = berets.status();
  if (to_act && to_act !== "dice") berets.view(to_act);
  berets.resign(sides[0]);
  let column = 0;
  for (const event of berets.apply({ type: "move", to: [2, 3], facing: "ne" })) {
    if (event.type === "stepped") column = event.to[0];
    // @ts-expect-error: not every event has a place.
    column += event.to[0];
  }
  return column;
}
