// The tour of tour.py, through the C# binding. Its argument is the file of inputs.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using BloodBerets;

static class Tour
{
    const string House = "[profiles.trooper]\nshooting = 9\nname = 'Béret'";
    const string Catalogue =
        "turn-began = Runde \"{ $turn }\" \\ läuft.\nname-specialist = Spezialist";
    static Dictionary<string, string> inputs;

    static void Say(string label, string json) =>
        Console.WriteLine(label + "\t" + (json ?? "null").Replace('\n', ' '));

    static void SayText(string label, string text) => Say(label, Question.Quote(text));

    static string List<T>(IEnumerable<T> numbers) => "[" + string.Join(",", numbers) + "]";

    static string Truth(bool value) => value ? "true" : "false";

    static void Attempt(string label, Func<string> ask)
    {
        try { Say(label, ask()); }
        catch (EngineException error) { Say(label, "{\"refused\": \"" + error.Code + "\"}"); }
    }

    static void Preview(string label, string after, Func<string, string, string> ask)
    {
        Attempt(label, () => ask(null, null));
        Attempt(label + " after", () => ask(null, after));
        Attempt(label + " for nobody", () => ask("nobody", null));
    }

    static Game Start()
    {
        var rules = Rules.Parse(House);
        SayText("version", Engine.Version);
        Say("rules_get", rules["profiles.trooper.name"]);
        Say("rules_odds", rules.Odds(inputs["question"]));
        var game = Game.Start(inputs["setup"], rules);
        Say("apply", game.Apply(inputs["activate"]));
        Say("rules", game.Rules());
        return game;
    }

    static void Knowledge(Game game)
    {
        var german = new Language("de", Catalogue);
        uint[] ids = null;
        int count = game.LegalIds(ref ids);
        Say("to_act", game.ToAct.ToString());
        Say("legal_actions", game.LegalActions());
        Say("legal_ids", List(ids.Take(count)));
        Say("status", game.Status());
        Attempt("status in no language", () => game.Status("xx"));
        Say("view", game.View("legion"));
        Say("view in French", game.View("legion", "fr"));
        SayText("board", game.Board("berets"));
        Say("observe", List(game.Observe("berets")));
        Say("events", game.Events("berets", 1));
        Say("events in French", game.Events("berets", 1, "fr"));
        Say("events in German", game.Events("berets", language: german));
        Say("names", game.Names());
        Say("names in German", game.Names(german));
        Say("query", game.Query("{\"type\": \"can_undo\"}"));
    }

    static void Previews(Game game)
    {
        var alkemy = Game.Load(inputs["alkemy"]);
        string move = inputs["move"], burn = inputs["burn"], turn = inputs["turn"];
        Preview("reachable", move, (viewer, after) => game.Reachable(viewer, after));
        Preview("visible", move, (viewer, after) => game.Visible("b1", viewer, after));
        Preview("sight", move, (viewer, after) => Question.Quote(game.Sight("b1", "l1", viewer, after)));
        Preview("odds", move, (viewer, after) => game.Odds(burn, viewer, after, "fr"));
        Preview("check", move, (viewer, after) => game.Check(inputs["aim"], viewer, after, "fr"));
        Preview("describe", move, (viewer, after) => game.Describe(turn, viewer, after, "fr"));
        Preview("reach_area", inputs["stride"], (viewer, after) => alkemy.ReachArea(viewer, after));
        Say("check of a stab", game.Check(inputs["stab"], language: "fr"));
        SayText("sight of a cell", game.Sight("b2", new Place(2, 6)));
        SayText("sight of a point", alkemy.Sight("s1", new Place(17.5, 20.25)));
    }

    static void Hosting(Game game)
    {
        game.Apply(inputs["move"]);
        string news = game.Updates("legion");
        string cursor = Regex.Match(news, "\"cursor\":\"([^\"]*)").Groups[1].Value;
        Say("updates", news);
        Say("history", game.History());
        Say("can_undo", Truth(game.CanUndo));
        game.Undo();
        Say("updates after undo", game.Updates("legion", cursor, "fr"));
        uint[] ids = null;
        game.LegalIds(ref ids);
        game.ApplyId(ids[0]);
        SayText("checksum", game.Checksum);
        SayText("rewind", game.Rewind(1).Checksum);
        SayText("save", game.Save());
        SayText("load", Game.Load(game.Save()).Checksum);
        SayText("save_for", game.SaveFor("legion"));
        SayText("sample", game.Sample("berets", ulong.MaxValue).Save());
        var copy = game.Copy();
        game.Resign("berets");
        SayText("copy", copy.Checksum);
        Say("resign", game.Status());
        Say("can_undo at the end", Truth(game.CanUndo));
    }

    static void SetUp()
    {
        var game = Game.Start("{\"mission\": \"descent\", \"seed\": \"" + ulong.MaxValue + "\"}");
        game.QuickSetup(game.ToAct == 0 ? "berets" : "legion");
        SayText("quick_setup", game.Checksum);
        Preview("zones", inputs["move"], (viewer, after) => game.Zones(4, viewer, after));
        Say("zones for the Legion", game.Zones(4, viewer: "legion"));
    }

    static void Agents()
    {
        var game = Game.Start(inputs["setup"]);
        game.Apply(inputs["activate"]);
        var search = Agent.Named("search", ulong.MaxValue, "{\"budget\": 24}");
        string action = null;
        int slices = 0;
        for (; action == null; slices++) action = search.Think(game, 2);
        Say("think", action);
        Say("think slices", slices.ToString());
        SayText("explain", search.Explain());

        game = Game.Start("{\"mission\": \"descent\", \"seed\": 1}");
        var agent = Agent.Named("random", ulong.MaxValue, "{}");
        agent.Play(game, 3);
        SayText("play", game.Checksum);
        SayText("agent_save", agent.Save());
        Say("choose", Agent.Load(agent.Save()).Choose(game));
    }

    static void Main(string[] args)
    {
        // It has a decimal comma, which no query may take up.
        CultureInfo.CurrentCulture = new CultureInfo("fr-FR");
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        inputs = File.ReadLines(args[0])
            .Select(line => line.Split('\t'))
            .ToDictionary(parts => parts[0], parts => parts[1]);
        var game = Start();
        Knowledge(game);
        Previews(game);
        Hosting(game);
        SetUp();
        Agents();
    }
}
