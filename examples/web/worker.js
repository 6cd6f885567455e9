// Thinks for the computer's side, so that the page never waits for a search.
//
// It is sent a saved game and a saved agent, and plays until the other side must decide.
// Each action is posted at once, with all that the agent remembers after it.

onmessage = async ({ data }) => {
  try {
    // Imported here, since a message that came while the engine was loading would be lost.
    const { bb } = await import("./engine.js");
    const game = bb.Game.load(data.game);
    const agent = bb.Agent.load(data.agent);
    const side = game.toAct;
    while (game.toAct === side) {
      const action = agent.choose(game);
      game.apply(action);
      postMessage({ action, agent: agent.save() });
    }
    game.free();
    agent.free();
  } catch (error) {
    postMessage({ error: error.message });
  }
};
