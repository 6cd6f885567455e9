// Replays a file that has a set-up on its first line and an action on each of the others.

#include <fstream>
#include <iostream>

#include "bloodberets.hpp"

int main(int, char **argv) {
  std::ifstream file(argv[1]);
  std::string line;
  std::getline(file, line);
  bb::Game game(line);
  while (std::getline(file, line)) {
    bb::Game aside = game;
    aside.apply_id(aside.legal_ids().at(0));
    game.apply(line);
  }
  game = bb::Game::load(game.save());
  std::cout << R"({"checksum": ")" << game.checksum() << R"(", "events": )"
            << game.events("referee") << "}\n";
}
