// Tries the binding's handles and refusals. Then it replays a file that has a set-up on its first
// line and an action on each of the others.

using System;
using System.IO;
using System.Linq;
using BloodBerets;

static class Replay
{
    static void Expect(bool condition)
    {
        if (!condition) throw new InvalidOperationException("an expectation failed");
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T error) { return error; }
        throw new InvalidOperationException("nothing was thrown");
    }

    static void TryTheBinding()
    {
        var rules = Rules.Parse("[profiles.trooper]\nshooting = 9\nname = 'Béret'");
        Expect(rules["profiles.trooper.name"] == "\"Béret\"");
        Expect(rules.Odds("{\"attacker\": \"trooper\", \"defender\": \"legionnaire\", \"cover\": \"veiled\"}")
            .Contains("\"need\":8,"));
        var game = Game.Start("{\"mission\": \"descent\"}", rules);
        rules.Dispose();
        Thrown<ObjectDisposedException>(() => rules.Odds("{}"));

        uint[] ids = null;
        string before = game.Checksum;
        Expect(game.LegalIds(ref ids) == game.LegalActions().Count(c => c == '{'));
        game.ApplyId(ids[0]);
        Expect(game.Copy().Checksum != before);
        game.Undo();
        Expect(Thrown<EngineException>(() => game.View(null)).Code == "null_pointer");
        Expect(Thrown<EngineException>(() => game.Apply("{\"type\": \"énd\"}")).Message.Contains("énd"));
        Thrown<ArgumentException>(() => game.View("berets\0"));
        Expect(game.Checksum == before);

        var agent = Agent.Named("random", ulong.MaxValue);
        agent.Play(game);
        Expect(game.ToAct == 0 && agent.Explain() == "");
        Expect(game.Query("{\"type\": \"status\"}").Contains("\"to_act\":\"berets\""));
        Expect(game.Sample("berets", 1).View("berets") == game.View("berets"));
    }

    static void Main(string[] args)
    {
        TryTheBinding();
        GC.Collect();
        GC.WaitForPendingFinalizers();

        string[] lines = File.ReadAllLines(args[0]);
        var game = Game.Start(lines[0]);
        foreach (string action in lines.Skip(1)) game.Apply(action);
        game = Game.Load(game.Save());
        Console.OutputEncoding = new System.Text.UTF8Encoding(false);
        Console.WriteLine($"{{\"checksum\": \"{game.Checksum}\", \"events\": {game.Events("referee")}}}");
    }
}
