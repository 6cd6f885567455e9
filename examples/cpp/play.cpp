// Plays a game between scripted agents, and prints its board and its checksum.
// Usage: play ['{"mission": "ambush", "seed": 3}']

#include <iostream>

#include "bloodberets.hpp"

int main(int argc, char **argv) try {
  bb::Game game(argc > 1 ? argv[1] : R"({"mission": "descent", "seed": 7})");
  bb::Agent agents[] = {{"scripted", 1}, {"scripted", 2}};
  for (int side; (side = game.to_act()) >= 0;) game.apply(agents[side].choose(game));
  std::cout << game.board("referee") << '\n' << game.checksum() << '\n';
} catch (const bb::Error &error) {
  std::cerr << error.code << ": " << error.what() << '\n';
  return 1;
}
