// Rules, games and agents as C++ values: they free themselves, and a refusal is an exception.
//
// Actions, events, views and answers are JSON text, for the parser of your choice. bloodberets.h
// is the reference of the functions, and docs/screens.md that of the queries.
#pragma once

#include <bloodberets.h>

#include <cstdint>
#include <locale>
#include <memory>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace bb {

/// A refusal. Whatever was asked has changed nothing.
struct Error : std::runtime_error {
  /// Reads this thread's last failure.
  explicit Error(bb_status status) : std::runtime_error(bb_error_message()), status(status) {}
  /// The kind of failure.
  bb_status status;
  /// A stable word, such as "no_sight".
  std::string code = bb_error_code();
};

/// Throws unless the status is BB_OK.
inline void check(bb_status status) {
  if (status != BB_OK) throw Error(status);
}

/// The library's release, such as "0.1.0".
inline std::string version() { return bb_version(); }

/// Releases anything of the library's.
struct Free {
  void operator()(char *text) const { bb_string_free(text); }
  void operator()(bb_rules *rules) const { bb_rules_free(rules); }
  void operator()(bb_game *game) const { bb_game_free(game); }
  void operator()(bb_agent *agent) const { bb_agent_free(agent); }
};

/// Something of the library's, which is freed with its owner.
template <class T>
using Owned = std::unique_ptr<T, Free>;

namespace detail {

// C would stop reading at a NUL, and answer another question.
inline const char *lend(const std::string &text) {
  if (text.find('\0') != std::string::npos) throw std::invalid_argument("text holds a NUL");
  return text.c_str();
}

template <class T>
T lend(T other) {
  return other;
}

inline std::string quote(const std::string &text) {
  static const char HEX[] = "0123456789abcdef";
  std::string json = "\"";
  for (unsigned char byte : text) {
    if (byte < ' ' || byte == '"' || byte == '\\') {
      json += {'\\', 'u', '0', '0', HEX[byte / 16], HEX[byte % 16]};
    } else {
      json += static_cast<char>(byte);
    }
  }
  return json + '"';
}

inline std::string quote_unless_empty(const std::string &text) {
  return text.empty() ? "" : quote(text);
}

inline std::optional<std::string> unless_null(const std::string &json) {
  if (json == "null") return std::nullopt;
  return json;
}

// Calls a function that fills a buffer, again with more room if it asks for that.
template <class T, class Function, class... Arguments>
std::vector<T> fill(Function function, const Arguments &...arguments) {
  std::vector<T> items(128);
  uint32_t count = 0;
  bb_status status;
  do {
    const auto capacity = static_cast<uint32_t>(items.size());
    status = function(lend(arguments)..., items.data(), capacity, &count);
    items.resize(count);
  } while (status == BB_SHORT_BUFFER);
  check(status);
  return items;
}

}  // namespace detail

/// Calls a function whose last parameter is `out`, and takes what it gives.
template <class T, class Function, class... Arguments>
Owned<T> take(Function function, const Arguments &...arguments) {
  check(bb_check_abi(BB_ABI_VERSION));
  T *out;
  check(function(detail::lend(arguments)..., &out));
  return Owned<T>(out);
}

/// The language of an answer's words.
struct Language {
  /// English.
  Language() = default;
  /// A built-in language: "en" or "fr".
  Language(const std::string &tag) : json(detail::quote(tag)) {}
  /// The same, from a literal.
  Language(const char *tag) : json(detail::quote(tag)) {}
  /// Your own, from the text of a Fluent catalogue.
  Language(const std::string &tag, const std::string &catalogue)
      : json("{\"tag\":" + detail::quote(tag) + ",\"catalogue\":" + detail::quote(catalogue) + "}") {}

  /// As a query has it; empty for the default.
  std::string json;
};

/// One end of a line of sight.
struct Place {
  /// A unit, by its id.
  Place(const std::string &unit) : json(detail::quote(unit)) {}
  /// The same, from a literal.
  Place(const char *unit) : json(detail::quote(unit)) {}
  /// A cell, or in Alkemy a point in inches.
  Place(double x, double y) {
    std::ostringstream text;
    text.imbue(std::locale::classic());  // The player's locale may have a decimal comma.
    text.precision(15);
    text << '[' << x << ',' << y << ']';
    json = text.str();
  }

  /// As a query has it.
  std::string json;
};

/// For whom and for when a preview answers: `{"legion"}`, or `{"berets", move}`.
struct Standpoint {
  /// Whose knowledge answers. Empty for the side to act.
  std::string viewer = "";
  /// The JSON of a move, a step or a face to suppose done. Empty for none.
  std::string after = "";
};

namespace detail {

// The JSON of a query. An argument whose JSON is empty is left out.
class Query {
 public:
  explicit Query(const char *type) : fields_("\"type\":" + quote(type)) {}

  Query &with(const char *name, const std::string &json) {
    if (!json.empty()) fields_ += "," + quote(name) + ":" + json;
    return *this;
  }
  Query &from(const Standpoint &standpoint) {
    return with("viewer", quote_unless_empty(standpoint.viewer)).with("after", standpoint.after);
  }
  Query &by(const std::string &viewer) { return with("viewer", quote(viewer)); }
  Query &in(const Language &language) { return with("language", language.json); }

  operator std::string() const { return "{" + fields_ + "}"; }

 private:
  std::string fields_;
};

}  // namespace detail

/// Every number, map and switch of one rule system.
class Rules {
 public:
  /// From the text of a rules file, JSON or TOML.
  explicit Rules(const std::string &document) : rules_(take<bb_rules>(bb_rules_new, document)) {}

  /// The value at a key such as "profiles.trooper.shooting".
  std::string at(const std::string &key) const {
    return take<char>(bb_rules_get, get(), key).get();
  }
  /// The exact odds of an attack between two profiles.
  std::string odds(const std::string &question) const {
    return take<char>(bb_rules_odds, get(), question).get();
  }

  /// The handle, for a call of your own.
  const bb_rules *get() const { return rules_.get(); }

 private:
  Owned<bb_rules> rules_;
};

/// One game, with its rules, its dice and its history.
class Game {
  using Query = detail::Query;

 public:
  /// From a set-up such as {"mission": "descent", "seed": 7}.
  Game(const std::string &setup, const Rules &rules)
      : game_(take<bb_game>(bb_game_new, rules.get(), setup)) {}
  /// The same. `rules` is the text of a rules file; empty for the built-in rules.
  explicit Game(const std::string &setup, const std::string &rules = "")
      : game_(take<bb_game>(bb_game_new, rules.empty() ? nullptr : Rules(rules).get(), setup)) {}
  /// A game that goes on alike, dice included.
  Game(const Game &other) : game_(take<bb_game>(bb_game_copy, other.get())) {}
  /// Takes the other's game.
  Game(Game &&) = default;
  /// Copies or takes the other's game.
  Game &operator=(Game other) {
    game_.swap(other.game_);
    return *this;
  }

  // Saves and copies

  /// The game that `save` or `save_for` wrote.
  static Game load(const std::string &save) { return Game(take<bb_game>(bb_game_load, save)); }
  /// The whole game, with every secret.
  std::string save() const { return text(bb_game_save); }
  /// A game made from this viewer's knowledge alone, for a client to load.
  std::string save_for(const std::string &viewer) const { return text(bb_game_save_for, viewer); }
  /// Sixteen hex digits that stand for the whole state.
  std::string checksum() const { return text(bb_game_checksum); }
  /// A game that fits all that the viewer knows, with secrets and dice drawn from the seed.
  Game sample(const std::string &viewer, uint64_t seed) const {
    return Game(take<bb_game>(bb_game_sample, get(), viewer, seed));
  }
  /// A copy, as it stood after so many actions of its history.
  Game rewind(uint32_t actions) const { return Game(take<bb_game>(bb_game_rewind, get(), actions)); }
  /// Every action so far, secret ones too.
  std::string history() const { return query(Query("history")); }
  /// The game's rules, as a document for Rules.
  std::string rules() const { return query(Query("rules")); }

  // Playing

  /// Side 0 or 1, BB_DICE or BB_OVER.
  int to_act() const {
    int32_t side;
    bb::check(bb_game_to_act(get(), &side));
    return side;
  }
  /// Everything that may be done now.
  std::string legal_actions() const { return text(bb_game_legal_actions); }
  /// The id of each legal action, in the same order.
  std::vector<uint32_t> legal_ids() const {
    return detail::fill<uint32_t>(bb_game_legal_ids, get());
  }
  /// Takes an action, and gives the events that the acting side sees.
  std::string apply(const std::string &action) { return text(bb_game_apply, action); }
  /// Takes the action that has this id.
  void apply_id(uint32_t id) { bb::check(bb_game_apply_id(get(), id)); }
  /// Whether `undo` would work.
  bool can_undo() const { return query(Query("can_undo")) == "true"; }
  /// Takes back the last action, if that gives nothing away.
  void undo() { bb::check(bb_game_undo(get())); }
  /// Ends the game, as a loss for the side of this name.
  void resign(const std::string &side) { bb::check(bb_game_resign(get(), detail::lend(side))); }
  /// Draws that side's set-up, until the other must decide or set-up is over.
  void quick_setup(const std::string &side) {
    bb::check(bb_game_quick_setup(get(), detail::lend(side)));
  }

  // What a viewer knows

  /// The system, the mission, the sides, who is to act, the outcome and the roll that is due.
  std::string status(const Language &language = {}) const {
    return query(Query("status").in(language));
  }
  /// All that a side, "spectator" or "referee" may know.
  std::string view(const std::string &viewer) const { return text(bb_game_view, viewer); }
  /// The same, in a language.
  std::string view(const std::string &viewer, const Language &language) const {
    return query(Query("view").by(viewer).in(language));
  }
  /// That view as a board of plain text.
  std::string board(const std::string &viewer) const { return text(bb_game_board, viewer); }
  /// That view as bytes, for learning.
  std::vector<uint8_t> observe(const std::string &viewer) const {
    return detail::fill<uint8_t>(bb_game_observe, get(), viewer);
  }
  /// All that the viewer has seen happen, but for the first `since` events.
  std::string events(const std::string &viewer, uint32_t since = 0) const {
    return text(bb_game_events, viewer, since);
  }
  /// The same, in a language.
  std::string events(const std::string &viewer, uint32_t since, const Language &language) const {
    return query(Query("events").by(viewer).with("since", std::to_string(since)).in(language));
  }
  /// The events to drop and to add since `cursor`: that of the last answer, or empty at first.
  std::string updates(const std::string &viewer, const std::string &cursor = "",
                      const Language &language = {}) const {
    const std::string position = detail::quote_unless_empty(cursor);
    return query(Query("updates").by(viewer).with("cursor", position).in(language));
  }
  /// A name for each id, by group.
  std::string names(const Language &language = {}) const {
    return query(Query("names").in(language));
  }

  // Previews

  /// Each place that the active figure can reach, with its path and its hazards.
  std::string reachable(const Standpoint &from = {}) const {
    return query(Query("reachable").from(from));
  }
  /// In Alkemy, where a move can end at each pace.
  std::string reach_area(const Standpoint &from = {}) const {
    return query(Query("reach_area").from(from));
  }
  /// The cells that a figure sees, or in Alkemy the models.
  std::string visible(const std::string &unit, const Standpoint &from = {}) const {
    return query(Query("visible").with("unit", detail::quote(unit)).from(from));
  }
  /// The target's cover as a plain word, such as veiled, or nothing without sight.
  std::optional<std::string> sight(const Place &unit, const Place &target,
                                   const Standpoint &from = {}) const {
    const std::string cover =
        query(Query("sight").with("unit", unit.json).with("target", target.json).from(from));
    if (cover == "null") return std::nullopt;
    return cover.substr(1, cover.size() - 2);
  }
  /// In Blood Berets, the cells of each zone of a tile.
  std::string zones(uint32_t tile, const Standpoint &from = {}) const {
    return query(Query("zones").with("tile", std::to_string(tile)).from(from));
  }
  /// The exact odds of an action, with its cells and its victims.
  std::string odds(const std::string &action, const Standpoint &from = {},
                   const Language &language = {}) const {
    return query(Query("odds").with("action", action).from(from).in(language));
  }
  /// The refusal that `apply` would throw, or nothing.
  std::optional<std::string> check(const std::string &action, const Standpoint &from = {},
                                   const Language &language = {}) const {
    const std::string refusal = query(Query("check").with("action", action).from(from).in(language));
    return detail::unless_null(refusal);
  }
  /// A label for an action's button.
  std::string describe(const std::string &action, const Standpoint &from = {},
                       const Language &language = {}) const {
    return query(Query("describe").with("action", action).from(from).in(language));
  }

  /// Answers any query, such as {"type": "status"}.
  std::string query(const std::string &query) const { return text(bb_game_query, query); }

  /// The handle, for a call of your own.
  const bb_game *get() const { return game_.get(); }
  /// The same, for a call that changes the game.
  bb_game *get() { return game_.get(); }

 private:
  explicit Game(Owned<bb_game> game) : game_(std::move(game)) {}

  template <class Function, class... Arguments>
  std::string text(Function function, const Arguments &...arguments) const {
    return take<char>(function, game_.get(), arguments...).get();
  }

  Owned<bb_game> game_;
};

/// A built-in player. It knows only what its side knows.
class Agent {
 public:
  /// "random", "sara", "scripted" or "search", or the level "easy", "normal", "hard" or "expert".
  Agent(const std::string &name, uint64_t seed, const std::string &options = "{}")
      : agent_(take<bb_agent>(bb_agent_new, name, seed, options)) {}

  /// The agent that `save` wrote. It goes on alike.
  static Agent load(const std::string &save) { return Agent(take<bb_agent>(bb_agent_load, save)); }
  /// The agent with all that it remembers, its side's secrets too.
  std::string save() const { return take<char>(bb_agent_save, agent_.get()).get(); }

  /// Its action for the side to act.
  std::string choose(const Game &game) {
    return take<char>(bb_agent_choose, agent_.get(), game.get()).get();
  }
  /// One slice of its search: nothing until that is done, and then what `choose` would give.
  std::optional<std::string> think(const Game &game, uint32_t simulations = 20) {
    const auto action = take<char>(bb_agent_think, agent_.get(), game.get(), simulations);
    return detail::unless_null(action.get());
  }
  /// Plays the side to act, until someone else must act or it has made `most` decisions.
  void play(Game &game, uint32_t most = UINT32_MAX) {
    check(bb_agent_play(agent_.get(), game.get(), most));
  }
  /// Why it made its last choice, in plain text; empty if it cannot say.
  std::string explain() const { return take<char>(bb_agent_explain, agent_.get()).get(); }

 private:
  explicit Agent(Owned<bb_agent> agent) : agent_(std::move(agent)) {}

  Owned<bb_agent> agent_;
};

}  // namespace bb
