// Replays a file that has a set-up on its first line and an action on each of the others, under the
// rules of a second file if there is one. Every typed answer must hold all that its JSON does.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using BloodBerets;
using Newtonsoft.Json.Linq;

static class TypedReplay
{
    // The types leave out a null, and write a flag that the JSON leaves out as false.
    static bool IsAbsent(JToken token) => token == null || token.Type == JTokenType.Null;

    static bool Same(JToken typed, JToken raw)
    {
        if (IsAbsent(raw)) return IsAbsent(typed) || JToken.DeepEquals(typed, false);
        if (raw is JObject fields)
            return typed is JObject own
                && fields.Properties().Concat(own.Properties()).All(it => Same(own[it.Name], fields[it.Name]));
        if (raw is JArray items)
            return typed is JArray list && list.Count == items.Count && list.Zip(items, Same).All(it => it);
        if (raw.Type == JTokenType.Integer || raw.Type == JTokenType.Float) return (double)typed == (double)raw;
        return JToken.DeepEquals(typed, raw);
    }

    static void Holds(object typed, string raw)
    {
        string written = Json.Write(typed) ?? "null";
        if (!Same(JToken.Parse(written), JToken.Parse(raw ?? "null")))
            throw new InvalidOperationException($"{written}\nis not\n{raw}");
    }

    // The two games have the same methods, on types of their own.
    static void Replay<TAction>(dynamic game, IEnumerable<string> actions)
    {
        Game raw = game.Raw;
        foreach (var (line, number) in actions.Select((line, number) => (line, number)))
        {
            TAction action = Json.Read<TAction>(line);
            if (!action.Equals(Json.Read<TAction>(action.ToString()))) throw new InvalidOperationException(line);
            if (number % 5 == 0)
            {
                Holds(game.Status(), raw.Status());
                Holds(game.View("referee"), raw.View("referee"));
                Holds(game.LegalActions(), raw.LegalActions());
                Holds(game.Reachable(), raw.Reachable());
                Holds(game.Describe(action), raw.Describe(line));
                Holds(game.Check(action), raw.Check(line));
                if (line.Contains("\"attack\"")) Holds(game.Odds(action), raw.Odds(line));
            }
            string events = raw.Copy().Apply(line);
            Holds(game.Apply(action), events);
        }
        Holds(game.Events("referee"), raw.Events("referee"));
        Holds(game.Updates("spectator"), raw.Updates("spectator"));
        Holds(game.History(), raw.History());
    }

    static void Main(string[] args)
    {
        string[] lines = File.ReadAllLines(args[0]);
        var rules = args.Length > 1 ? Rules.Parse(File.ReadAllText(args[1])) : null;
        var game = Game.Start(lines[0], rules);
        if (game.Status().Contains("\"blood_berets\"")) Replay<BeretsAction>(new BeretsGame(game), lines.Skip(1));
        else Replay<AlkemyAction>(new AlkemyGame(game), lines.Skip(1));
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine($"{{\"checksum\": \"{game.Checksum}\", \"events\": {game.Events("referee")}}}");
    }
}
