// The tour of tour.py, through the C++ binding. Its argument is the file of inputs.

#include <fstream>
#include <functional>
#include <iostream>
#include <map>

#include "bloodberets.hpp"

using bb::Standpoint;
using bb::detail::quote;
using std::string;

static const char HOUSE[] = "[profiles.trooper]\nshooting = 9\nname = 'Béret'";
static const char CATALOGUE[] =
    "turn-began = Runde \"{ $turn }\" \\ läuft.\nname-specialist = Spezialist";
static std::map<string, string> in;

static void say(const string &label, string json) {
  for (char &letter : json) letter = letter == '\n' ? ' ' : letter;
  std::cout << label << '\t' << json << '\n';
}

static void attempt(const string &label, const std::function<string()> &ask) try {
  say(label, ask());
} catch (const bb::Error &error) {
  say(label, "{\"refused\": " + quote(error.code) + "}");
}

static void preview(const string &label, const string &after,
                    const std::function<string(Standpoint)> &ask) {
  attempt(label, [&] { return ask({}); });
  attempt(label + " after", [&] { return ask({"", after}); });
  attempt(label + " for nobody", [&] { return ask({"nobody"}); });
}

template <class T>
static string list(const std::vector<T> &numbers) {
  string json;
  for (T number : numbers) json += (json.empty() ? "" : ",") + std::to_string(number);
  return "[" + json + "]";
}

static string word(const std::optional<string> &text) { return text ? quote(*text) : "null"; }

static string truth(bool value) { return value ? "true" : "false"; }

static string cursor_of(const string &news) {
  const string label = "\"cursor\":\"";
  const size_t start = news.find(label) + label.size();
  return news.substr(start, news.find('"', start) - start);
}

static bb::Game start() {
  const bb::Rules rules(HOUSE);
  say("version", quote(bb::version()));
  say("rules_get", rules.at("profiles.trooper.name"));
  say("rules_odds", rules.odds(in["question"]));
  bb::Game game(in["setup"], rules);
  say("apply", game.apply(in["activate"]));
  say("rules", bb::Game(in["setup"], HOUSE).rules());
  return game;
}

static void knowledge(const bb::Game &game) {
  const bb::Language german("de", CATALOGUE);
  say("to_act", std::to_string(game.to_act()));
  say("legal_actions", game.legal_actions());
  say("legal_ids", list(game.legal_ids()));
  say("status", game.status());
  attempt("status in no language", [&] { return game.status("xx"); });
  say("view", game.view("legion"));
  say("view in French", game.view("legion", "fr"));
  say("board", quote(game.board("berets")));
  say("observe", list(game.observe("berets")));
  say("events", game.events("berets", 1));
  say("events in French", game.events("berets", 1, "fr"));
  say("events in German", game.events("berets", 0, german));
  say("names", game.names());
  say("names in German", game.names(german));
  say("query", game.query(R"({"type": "can_undo"})"));
}

static void previews(const bb::Game &game) {
  const bb::Game alkemy = bb::Game::load(in["alkemy"]);
  const string move = in["move"], burn = in["burn"], aim = in["aim"];
  preview("reachable", move, [&](auto from) { return game.reachable(from); });
  preview("visible", move, [&](auto from) { return game.visible("b1", from); });
  preview("sight", move, [&](auto from) { return word(game.sight("b1", "l1", from)); });
  preview("odds", move, [&](auto from) { return game.odds(burn, from, "fr"); });
  preview("check", move, [&](auto from) { return game.check(aim, from, "fr").value_or("null"); });
  preview("describe", move, [&](auto from) { return game.describe(in["turn"], from, "fr"); });
  preview("reach_area", in["stride"], [&](auto from) { return alkemy.reach_area(from); });
  say("check of a stab", game.check(in["stab"], {}, "fr").value());
  say("sight of a cell", word(game.sight("b2", {2, 6})));
  say("sight of a point", word(alkemy.sight("s1", {17.5, 20.25})));
}

static void hosting(bb::Game &game) {
  game.apply(in["move"]);
  const string news = game.updates("legion");
  say("updates", news);
  say("history", game.history());
  say("can_undo", truth(game.can_undo()));
  game.undo();
  say("updates after undo", game.updates("legion", cursor_of(news), "fr"));
  game.apply_id(game.legal_ids().at(0));
  say("checksum", quote(game.checksum()));
  say("rewind", quote(game.rewind(1).checksum()));
  say("save", quote(game.save()));
  say("load", quote(bb::Game::load(game.save()).checksum()));
  say("save_for", quote(game.save_for("legion")));
  say("sample", quote(game.sample("berets", UINT64_MAX).save()));
  const bb::Game copy = game;
  game.resign("berets");
  say("copy", quote(copy.checksum()));
  say("resign", game.status());
  say("can_undo at the end", truth(game.can_undo()));
}

static void set_up() {
  bb::Game game(R"({"mission": "descent", "seed": "18446744073709551615"})");
  game.quick_setup(game.to_act() == 0 ? "berets" : "legion");
  say("quick_setup", quote(game.checksum()));
  preview("zones", in["move"], [&](auto from) { return game.zones(4, from); });
  say("zones for the Legion", game.zones(4, {"legion"}));
}

static void agents() {
  bb::Game game(in["setup"]);
  game.apply(in["activate"]);
  bb::Agent search("search", UINT64_MAX, R"({"budget": 24})");
  std::optional<string> action;
  int slices = 0;
  for (; !action; slices++) action = search.think(game, 2);
  say("think", *action);
  say("think slices", std::to_string(slices));
  say("explain", quote(search.explain()));

  game = bb::Game(R"({"mission": "descent", "seed": 1})");
  bb::Agent agent("random", UINT64_MAX);
  agent.play(game, 3);
  say("play", quote(game.checksum()));
  say("agent_save", quote(agent.save()));
  say("choose", bb::Agent::load(agent.save()).choose(game));
}

static bool refuses_a_nul(const bb::Game &game) try {
  game.view(string("berets\0x", 8));
  return false;
} catch (const std::invalid_argument &) {
  return true;
}

// As in France. No query may take it up.
struct DecimalComma : std::numpunct<char> {
  char do_decimal_point() const override { return ','; }
};

int main(int, char **argv) {
  std::locale::global(std::locale(std::locale::classic(), new DecimalComma));
  std::ifstream file(argv[1]);
  for (string label; std::getline(file, label, '\t');) std::getline(file, in[label]);
  bb::Game game = start();
  knowledge(game);
  previews(game);
  hosting(game);
  set_up();
  agents();
  return refuses_a_nul(game) ? 0 : 1;
}
