// Plays a game between scripted agents, and prints its board and its checksum.
//
//   mcs -langversion:7.2 Play.cs BloodBerets.cs
//   LD_LIBRARY_PATH=PREFIX/lib mono Play.exe '{"mission": "ambush", "seed": 3}'

using System;
using BloodBerets;

static class Play
{
    static int Main(string[] args)
    {
        string setup = args.Length > 0 ? args[0] : @"{""mission"": ""descent"", ""seed"": 7}";
        try
        {
            using (var game = Game.Start(setup))
            using (Agent first = Agent.Named("scripted", 1), second = Agent.Named("scripted", 2))
            {
                while (game.ToAct >= 0) game.Apply((game.ToAct == 0 ? first : second).Choose(game));
                Console.WriteLine(game.Board("referee"));
                Console.WriteLine(game.Checksum);
                return 0;
            }
        }
        catch (EngineException error)
        {
            Console.Error.WriteLine($"{error.Code}: {error.Message}");
            return 1;
        }
    }
}
