// Scripted agents play a game in a worker.

import { isMainThread, parentPort, Worker } from "node:worker_threads";

import { load, OVER, type Berets } from "bloodberets";

if (isMainThread) {
  new Worker(new URL(import.meta.url)).on("message", console.log);
} else {
  const bb = await load();
  const game = bb.Game.start<Berets>({ mission: "descent", seed: 7n });
  const [berets, legion] = [new bb.Agent("scripted", 1), new bb.Agent("scripted", 2)];
  while (game.toAct !== OVER) game.apply((game.toAct === 0 ? berets : legion).choose(game));
  parentPort?.postMessage(game.checksum);
}
