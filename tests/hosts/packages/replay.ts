// Replays a file that has a set-up on its first line and an action on each of the others.

import { readFileSync } from "node:fs";

import { load, type Setup, type System } from "bloodberets";

const [first = "", ...actions] = readFileSync(process.argv[2] ?? "", "utf8").trim().split("\n");
const bb = await load();
const game = bb.Game.start(JSON.parse(first) as Setup);
for (const line of actions) game.apply(JSON.parse(line) as System["action"]);
console.log(JSON.stringify({ checksum: game.checksum, events: game.events("referee") }));
