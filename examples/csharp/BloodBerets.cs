// bloodberets for C# 7.2 and later. It uses no unsafe code, no callback and no package.
//
// In Unity, put this file under Assets and the library under Assets/Plugins. Actions, events and
// views are JSON strings, for the parser of your choice. bloodberets.h is the reference of the
// functions, and docs/screens.md that of the queries.

using System;
using System.Globalization;
using System.Runtime.InteropServices;
using System.Text;

namespace BloodBerets
{
    /// <summary>The native library.</summary>
    public static class Engine
    {
        /// <summary>Its release, such as "0.1.0".</summary>
        public static string Version => Native.Read(Native.bb_version());
    }

    /// <summary>A refusal. Whatever was asked has changed nothing.</summary>
    public sealed class EngineException : Exception
    {
        /// <summary>The bb_status.</summary>
        public int Status { get; }

        /// <summary>A stable word, such as "no_sight".</summary>
        public string Code { get; }

        internal EngineException(int status) : base(Native.Read(Native.bb_error_message()))
        {
            Status = status;
            Code = Native.Read(Native.bb_error_code());
        }
    }

    /// <summary>Something of the library's, freed by Dispose or by the garbage collector.</summary>
    public abstract class Handle : SafeHandle
    {
        /// <summary>Empty, until the library fills it.</summary>
        private protected Handle() : base(IntPtr.Zero, true) { }

        /// <inheritdoc/>
        public override bool IsInvalid => handle == IntPtr.Zero;
    }

    /// <summary>The language of an answer's words: "en", "fr" or your own.</summary>
    public sealed class Language
    {
        internal readonly string Json;

        Language(string tag) => Json = Question.Quote(tag);

        /// <summary>Your own, from the text of a Fluent catalogue.</summary>
        public Language(string tag, string catalogue) =>
            Json = "{\"tag\":" + Question.Quote(tag)
                + ",\"catalogue\":" + Question.Quote(catalogue) + "}";

        /// <summary>A built-in language, by its tag.</summary>
        public static implicit operator Language(string tag) =>
            tag == null ? null : new Language(tag);
    }

    /// <summary>One end of a line of sight: a unit's id, a cell or a point.</summary>
    public sealed class Place
    {
        internal readonly string Json;

        Place(string unit) => Json = Question.Quote(unit);

        /// <summary>A cell, or in Alkemy a point in inches.</summary>
        public Place(double x, double y) =>
            Json = "[" + Question.Number(x) + "," + Question.Number(y) + "]";

        /// <summary>A unit, by its id.</summary>
        public static implicit operator Place(string unit) => new Place(unit);
    }

    /// <summary>Every number, map and switch of one rule system.</summary>
    public sealed class Rules : Handle
    {
        internal static readonly Rules BuiltIn = new Rules();

        Rules() { }

        /// <summary>From the text of a rules file, JSON or TOML.</summary>
        public static Rules Parse(string document) =>
            Native.Check(Native.bb_rules_new(Native.Utf8(document), out var rules), rules);

        /// <summary>The JSON value at a key such as "profiles.trooper.shooting".</summary>
        public string this[string key] =>
            Native.Take(Native.bb_rules_get(this, Native.Utf8(key), out var text), text);

        /// <summary>The exact odds of an attack between two profiles.</summary>
        public string Odds(string question) =>
            Native.Take(Native.bb_rules_odds(this, Native.Utf8(question), out var text), text);

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            Native.bb_rules_free(handle);
            return true;
        }
    }

    /// <summary>One game, with its rules, its dice and its history.</summary>
    /// <remarks>
    /// A preview answers from the knowledge of <c>viewer</c>, by default the side to act. With
    /// <c>after</c>, a move, a step or a face, it answers as if that were done.
    /// </remarks>
    public sealed class Game : Handle
    {
        /// <summary>From ToAct: the game is over.</summary>
        public const int Over = -1;

        /// <summary>From ToAct: a game with supplied dice waits for a "roll" action.</summary>
        public const int Dice = -2;

        Game() { }

        // Starts, saves and copies

        /// <summary>From a set-up such as {"mission": "descent", "seed": 7}.</summary>
        public static Game Start(string setup, Rules rules = null)
        {
            rules = rules ?? BloodBerets.Rules.BuiltIn;
            return Native.Check(Native.bb_game_new(rules, Native.Utf8(setup), out var game), game);
        }

        /// <summary>The game that Save or SaveFor wrote.</summary>
        public static Game Load(string save) =>
            Native.Check(Native.bb_game_load(Native.Utf8(save), out var game), game);

        /// <summary>The whole game, with every secret.</summary>
        public string Save() => Native.Take(Native.bb_game_save(this, out var text), text);

        /// <summary>A game made from this viewer's knowledge alone, for a client to load.</summary>
        public string SaveFor(string viewer) =>
            Native.Take(Native.bb_game_save_for(this, Native.Utf8(viewer), out var text), text);

        /// <summary>Sixteen hex digits that stand for the whole state.</summary>
        public string Checksum => Native.Take(Native.bb_game_checksum(this, out var text), text);

        /// <summary>A game that goes on alike, dice included.</summary>
        public Game Copy() => Native.Check(Native.bb_game_copy(this, out var game), game);

        /// <summary>A game that fits all that the viewer knows, with new secrets and dice.</summary>
        public Game Sample(string viewer, ulong seed) =>
            Native.Check(Native.bb_game_sample(this, Native.Utf8(viewer), seed, out var game), game);

        /// <summary>A copy, as it stood after so many actions of its history.</summary>
        public Game Rewind(uint actions) =>
            Native.Check(Native.bb_game_rewind(this, actions, out var game), game);

        /// <summary>Every action so far, secret ones too.</summary>
        public string History() => Ask(new Question("history"));

        /// <summary>The game's rules, as a document for Rules.Parse.</summary>
        public string Rules() => Ask(new Question("rules"));

        // Playing

        /// <summary>Side 0 or 1, Dice or Over.</summary>
        public int ToAct => Native.Check(Native.bb_game_to_act(this, out var side), side);

        /// <summary>Everything that may be done now.</summary>
        public string LegalActions() =>
            Native.Take(Native.bb_game_legal_actions(this, out var text), text);

        /// <summary>Takes an action, and gives the events that the acting side sees.</summary>
        public string Apply(string action) =>
            Native.Take(Native.bb_game_apply(this, Native.Utf8(action), out var text), text);

        /// <summary>Fills ids, which grows if it must, and returns how many there are.</summary>
        public int LegalIds(ref uint[] ids)
        {
            int status = Native.bb_game_legal_ids(this, ids, (uint)(ids?.Length ?? 0), out var count);
            if (status != Native.ShortBuffer) return Native.Check(status, (int)count);
            ids = new uint[count];
            return LegalIds(ref ids);
        }

        /// <summary>Takes the action that has this id.</summary>
        public void ApplyId(uint id) => Native.Check(Native.bb_game_apply_id(this, id));

        /// <summary>Whether Undo would work.</summary>
        public bool CanUndo => Ask(new Question("can_undo")) == "true";

        /// <summary>Takes back the last action, if that gives nothing away.</summary>
        public void Undo() => Native.Check(Native.bb_game_undo(this));

        /// <summary>Ends the game, as a loss for the side of this name.</summary>
        public void Resign(string side) =>
            Native.Check(Native.bb_game_resign(this, Native.Utf8(side)));

        /// <summary>Draws that side's set-up, until the other must decide or set-up is over.</summary>
        public void QuickSetup(string side) =>
            Native.Check(Native.bb_game_quick_setup(this, Native.Utf8(side)));

        // What a viewer knows

        /// <summary>The system, the mission, the sides, who is to act, the outcome and any roll due.</summary>
        public string Status(Language language = null) => Ask(new Question("status").In(language));

        /// <summary>All that a side, "spectator" or "referee" may know.</summary>
        public string View(string viewer, Language language = null) =>
            language == null
                ? Native.Take(Native.bb_game_view(this, Native.Utf8(viewer), out var text), text)
                : Ask(new Question("view").From(viewer).In(language));

        /// <summary>That view as a board of plain text.</summary>
        public string Board(string viewer) =>
            Native.Take(Native.bb_game_board(this, Native.Utf8(viewer), out var text), text);

        /// <summary>That view as bytes, for learning.</summary>
        public byte[] Observe(string viewer)
        {
            byte[] name = Native.Utf8(viewer);
            int status = Native.bb_game_observe(this, name, null, 0, out var count);
            if (status != Native.ShortBuffer) Native.Check(status);
            var bytes = new byte[count];
            return Native.Check(Native.bb_game_observe(this, name, bytes, count, out count), bytes);
        }

        /// <summary>All that the viewer has seen happen, but for the first few events.</summary>
        public string Events(string viewer, uint since = 0, Language language = null)
        {
            if (language != null)
                return Ask(new Question("events").From(viewer).With("since", since).In(language));
            int status = Native.bb_game_events(this, Native.Utf8(viewer), since, out var text);
            return Native.Take(status, text);
        }

        /// <summary>The events to drop and to add since the cursor of the last answer.</summary>
        public string Updates(string viewer, string cursor = null, Language language = null) =>
            Ask(new Question("updates").From(viewer).WithText("cursor", cursor).In(language));

        /// <summary>A name for each id, by group.</summary>
        public string Names(Language language = null) => Ask(new Question("names").In(language));

        // Previews

        /// <summary>Each place that the active figure can reach, with its path and hazards.</summary>
        public string Reachable(string viewer = null, string after = null) =>
            Ask(new Question("reachable").From(viewer, after));

        /// <summary>In Alkemy, where a move can end at each pace.</summary>
        public string ReachArea(string viewer = null, string after = null) =>
            Ask(new Question("reach_area").From(viewer, after));

        /// <summary>The cells that a figure sees, or in Alkemy the models.</summary>
        public string Visible(string unit, string viewer = null, string after = null) =>
            Ask(new Question("visible").WithText("unit", unit).From(viewer, after));

        /// <summary>The target's cover as a plain word, such as veiled; null without sight.</summary>
        public string Sight(Place unit, Place target, string viewer = null, string after = null)
        {
            var line = new Question("sight").With("unit", unit?.Json).With("target", target?.Json);
            return Native.UnlessNull(Ask(line.From(viewer, after)))?.Trim('"');
        }

        /// <summary>In Blood Berets, the cells of each zone of a tile.</summary>
        public string Zones(uint tile, string viewer = null, string after = null) =>
            Ask(new Question("zones").With("tile", tile).From(viewer, after));

        /// <summary>The exact odds of an action, with its cells and its victims.</summary>
        public string Odds(
            string action, string viewer = null, string after = null, Language language = null) =>
            Ask(new Question("odds").With("action", action).From(viewer, after).In(language));

        /// <summary>The refusal that Apply would throw, or null.</summary>
        public string Check(
            string action, string viewer = null, string after = null, Language language = null) =>
            Native.UnlessNull(
                Ask(new Question("check").With("action", action).From(viewer, after).In(language)));

        /// <summary>A label for an action's button.</summary>
        public string Describe(
            string action, string viewer = null, string after = null, Language language = null) =>
            Ask(new Question("describe").With("action", action).From(viewer, after).In(language));

        /// <summary>Answers any query, such as {"type": "status"}.</summary>
        public string Query(string query) =>
            Native.Take(Native.bb_game_query(this, Native.Utf8(query), out var text), text);

        string Ask(Question question) => Query(question.ToString());

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            Native.bb_game_free(handle);
            return true;
        }
    }

    /// <summary>A built-in player. It knows only what its side knows.</summary>
    public sealed class Agent : Handle
    {
        Agent() { }

        /// <summary>"random", "sara", "scripted" or "search", or the level "easy", "normal", "hard" or "expert".</summary>
        public static Agent Named(string name, ulong seed, string options = null) =>
            Native.Check(
                Native.bb_agent_new(Native.Utf8(name), seed, Native.Utf8(options), out var agent),
                agent);

        /// <summary>The agent that Save wrote. It goes on alike.</summary>
        public static Agent Load(string save) =>
            Native.Check(Native.bb_agent_load(Native.Utf8(save), out var agent), agent);

        /// <summary>The agent with all that it remembers, its side's secrets too.</summary>
        public string Save() => Native.Take(Native.bb_agent_save(this, out var text), text);

        /// <summary>Its action for the side to act.</summary>
        public string Choose(Game game) =>
            Native.Take(Native.bb_agent_choose(this, game, out var text), text);

        /// <summary>One slice of its search: null until that is done, then what Choose would give.</summary>
        public string Think(Game game, uint simulations = 20) =>
            Native.UnlessNull(
                Native.Take(Native.bb_agent_think(this, game, simulations, out var text), text));

        /// <summary>Plays the side to act, until someone else must act or it has decided so often.</summary>
        public void Play(Game game, uint most = uint.MaxValue) =>
            Native.Check(Native.bb_agent_play(this, game, most));

        /// <summary>Why it made its last choice, in plain text; empty if it cannot say.</summary>
        public string Explain() => Native.Take(Native.bb_agent_explain(this, out var text), text);

        /// <inheritdoc/>
        protected override bool ReleaseHandle()
        {
            Native.bb_agent_free(handle);
            return true;
        }
    }

    // The JSON of a query. An argument that is null is left out.
    sealed class Question
    {
        readonly StringBuilder fields = new StringBuilder();

        internal Question(string type) => fields.Append("\"type\":" + Quote(type));

        internal Question With(string name, string json)
        {
            if (json != null) fields.Append("," + Quote(name) + ":" + json);
            return this;
        }

        internal Question With(string name, uint number) => With(name, Number(number));

        internal Question WithText(string name, string text) => With(name, Quote(text));

        internal Question From(string viewer, string after = null) =>
            WithText("viewer", viewer).With("after", after);

        internal Question In(Language language) => With("language", language?.Json);

        public override string ToString() => "{" + fields + "}";

        // The player's culture may have a decimal comma.
        internal static string Number(double number) =>
            number.ToString("R", CultureInfo.InvariantCulture);

        internal static string Quote(string text)
        {
            if (text == null) return null;
            var json = new StringBuilder("\"");
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\')
                    json.Append("\\u" + ((int)letter).ToString("x4"));
                else
                    json.Append(letter);
            }
            return json.Append('"').ToString();
        }
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "bloodberets";
#endif
        const uint AbiVersion = 1;
        const CallingConvention C = CallingConvention.Cdecl;
        internal const int ShortBuffer = 5;

        static Native() => Check(bb_check_abi(AbiVersion));

        internal static void Check(int status)
        {
            if (status != 0) throw new EngineException(status);
        }

        internal static T Check<T>(int status, T result)
        {
            Check(status);
            return result;
        }

        internal static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("text holds a NUL");
            return Encoding.UTF8.GetBytes(text + "\0");
        }

        internal static string Read(IntPtr text)
        {
            int length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static string Take(int status, IntPtr text)
        {
            try { return Read(Check(status, text)); }
            finally { bb_string_free(text); }
        }

        internal static string UnlessNull(string json) => json == "null" ? null : json;

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr bb_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_check_abi(uint version);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void bb_string_free(IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr bb_error_code();
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr bb_error_message();
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_rules_new(byte[] document, out Rules result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_rules_get(Rules rules, byte[] key, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_rules_odds(Rules rules, byte[] question, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void bb_rules_free(IntPtr rules);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_new(Rules rules, byte[] setup, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_load(byte[] save, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_save(Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_save_for(Game game, byte[] viewer, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_checksum(Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_copy(Game game, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_sample(
            Game game, byte[] viewer, ulong seed, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_rewind(Game game, uint actions, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_to_act(Game game, out int side);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_legal_actions(Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_apply(Game game, byte[] action, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_legal_ids(
            Game game, [Out] uint[] ids, uint capacity, out uint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_apply_id(Game game, uint id);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_undo(Game game);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_resign(Game game, byte[] side);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_quick_setup(Game game, byte[] side);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_view(Game game, byte[] viewer, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_board(Game game, byte[] viewer, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_observe(
            Game game, byte[] viewer, [Out] byte[] bytes, uint capacity, out uint count);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_events(
            Game game, byte[] viewer, uint since, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_query(Game game, byte[] query, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void bb_game_free(IntPtr game);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_new(
            byte[] name, ulong seed, byte[] options, out Agent result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_load(byte[] save, out Agent result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_save(Agent agent, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_choose(Agent agent, Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_think(
            Agent agent, Game game, uint simulations, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_play(Agent agent, Game game, uint most);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_explain(Agent agent, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void bb_agent_free(IntPtr agent);
    }
}
