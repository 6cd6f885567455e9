// Games and agents as C++ values: they free themselves, and a refusal is an exception.
#pragma once

#include <bloodberets.h>

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace bb {

struct Error : std::runtime_error {
  explicit Error(bb_status status) : std::runtime_error(bb_error_message()), status(status) {}
  bb_status status;
  std::string code = bb_error_code();
};

inline void check(bb_status status) {
  if (status != BB_OK) throw Error(status);
}

struct Free {
  void operator()(char *text) const { bb_string_free(text); }
  void operator()(bb_rules *rules) const { bb_rules_free(rules); }
  void operator()(bb_game *game) const { bb_game_free(game); }
  void operator()(bb_agent *agent) const { bb_agent_free(agent); }
};

template <class T>
using Owned = std::unique_ptr<T, Free>;

// Calls a function whose last parameter is `out`, and takes what it gives.
template <class T, class Function, class... Arguments>
Owned<T> take(Function function, Arguments... arguments) {
  T *out;
  check(function(arguments..., &out));
  return Owned<T>(out);
}

class Game {
 public:
  // `rules` is the text of a rules file; empty for the built-in rules.
  explicit Game(const std::string &setup, const std::string &rules = "") {
    check(bb_check_abi(BB_ABI_VERSION));
    auto own_rules = rules.empty() ? nullptr : take<bb_rules>(bb_rules_new, rules.c_str());
    game_ = take<bb_game>(bb_game_new, own_rules.get(), setup.c_str());
  }
  Game(const Game &other) : game_(take<bb_game>(bb_game_copy, other.get())) {}
  Game(Game &&) = default;
  Game &operator=(Game other) {
    game_.swap(other.game_);
    return *this;
  }
  static Game load(const std::string &save) {
    return Game(take<bb_game>(bb_game_load, save.c_str()));
  }

  // Side 0 or 1, BB_DICE or BB_OVER.
  int to_act() const {
    int32_t side;
    check(bb_game_to_act(get(), &side));
    return side;
  }
  std::vector<uint32_t> legal_ids() const {
    std::vector<uint32_t> ids(128);
    uint32_t count;
    bb_status status;
    do {
      status = bb_game_legal_ids(get(), ids.data(), static_cast<uint32_t>(ids.size()), &count);
      ids.resize(count);
    } while (status == BB_SHORT_BUFFER);
    check(status);
    return ids;
  }
  void apply_id(uint32_t id) { check(bb_game_apply_id(game_.get(), id)); }
  void undo() { check(bb_game_undo(game_.get())); }

  std::string apply(const std::string &action) { return text(bb_game_apply, action.c_str()); }
  std::string legal_actions() const { return text(bb_game_legal_actions); }
  std::string view(const std::string &viewer) const { return text(bb_game_view, viewer.c_str()); }
  std::string board(const std::string &viewer) const { return text(bb_game_board, viewer.c_str()); }
  std::string events(const std::string &viewer, uint32_t since = 0) const {
    return text(bb_game_events, viewer.c_str(), since);
  }
  std::string query(const std::string &query) const { return text(bb_game_query, query.c_str()); }
  std::string save() const { return text(bb_game_save); }
  std::string checksum() const { return text(bb_game_checksum); }

  const bb_game *get() const { return game_.get(); }

 private:
  explicit Game(Owned<bb_game> game) : game_(std::move(game)) {}

  template <class Function, class... Arguments>
  std::string text(Function function, Arguments... arguments) const {
    return take<char>(function, game_.get(), arguments...).get();
  }

  Owned<bb_game> game_;
};

class Agent {
 public:
  Agent(const std::string &name, uint64_t seed, const std::string &options = "{}")
      : agent_(take<bb_agent>(bb_agent_new, name.c_str(), seed, options.c_str())) {}

  std::string choose(const Game &game) {
    return take<char>(bb_agent_choose, agent_.get(), game.get()).get();
  }

 private:
  Owned<bb_agent> agent_;
};

}  // namespace bb
