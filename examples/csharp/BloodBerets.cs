// bloodberets for C# 7.2 and later. It uses no unsafe code, no callback and no package.
//
// In Unity, put this file under Assets and the library under Assets/Plugins. Actions, events and
// views are JSON strings, for the parser of your choice.

using System;
using System.Runtime.InteropServices;
using System.Text;

namespace BloodBerets
{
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
        private protected Handle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;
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

        protected override bool ReleaseHandle()
        {
            Native.bb_rules_free(handle);
            return true;
        }
    }

    /// <summary>One game. Each member is the bb_game function of the same name.</summary>
    public sealed class Game : Handle
    {
        /// <summary>The values of ToAct that are not side 0 or side 1.</summary>
        public const int Over = -1, Dice = -2;

        Game() { }

        /// <summary>From a set-up such as {"mission": "descent", "seed": 7}.</summary>
        public static Game Start(string setup, Rules rules = null) =>
            Native.Check(
                Native.bb_game_new(rules ?? Rules.BuiltIn, Native.Utf8(setup), out var game), game);

        public static Game Load(string save) =>
            Native.Check(Native.bb_game_load(Native.Utf8(save), out var game), game);

        public Game Copy() => Native.Check(Native.bb_game_copy(this, out var game), game);

        public Game Sample(string viewer, ulong seed) =>
            Native.Check(Native.bb_game_sample(this, Native.Utf8(viewer), seed, out var game), game);

        public int ToAct => Native.Check(Native.bb_game_to_act(this, out var side), side);

        public string Checksum => Native.Take(Native.bb_game_checksum(this, out var text), text);

        public string Save() => Native.Take(Native.bb_game_save(this, out var text), text);

        public string LegalActions() =>
            Native.Take(Native.bb_game_legal_actions(this, out var text), text);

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

        public void ApplyId(uint id) => Native.Check(Native.bb_game_apply_id(this, id));

        public void Undo() => Native.Check(Native.bb_game_undo(this));

        public string View(string viewer) =>
            Native.Take(Native.bb_game_view(this, Native.Utf8(viewer), out var text), text);

        public string Board(string viewer) =>
            Native.Take(Native.bb_game_board(this, Native.Utf8(viewer), out var text), text);

        public string Events(string viewer, uint since = 0) =>
            Native.Take(Native.bb_game_events(this, Native.Utf8(viewer), since, out var text), text);

        public string Query(string query) =>
            Native.Take(Native.bb_game_query(this, Native.Utf8(query), out var text), text);

        protected override bool ReleaseHandle()
        {
            Native.bb_game_free(handle);
            return true;
        }
    }

    /// <summary>A built-in player. Each member is the bb_agent function of the same name.</summary>
    public sealed class Agent : Handle
    {
        Agent() { }

        /// <summary>"random", "sara", "scripted" or "search", or the level "easy", "normal", "hard" or "expert".</summary>
        public static Agent Named(string name, ulong seed, string options = null) =>
            Native.Check(
                Native.bb_agent_new(Native.Utf8(name), seed, Native.Utf8(options), out var agent),
                agent);

        public string Choose(Game game) =>
            Native.Take(Native.bb_agent_choose(this, game, out var text), text);

        public void Play(Game game, uint most = uint.MaxValue) =>
            Native.Check(Native.bb_agent_play(this, game, most));

        public string Explain() => Native.Take(Native.bb_agent_explain(this, out var text), text);

        protected override bool ReleaseHandle()
        {
            Native.bb_agent_free(handle);
            return true;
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
        internal static extern int bb_game_checksum(Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_copy(Game game, out Game result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_sample(
            Game game, byte[] viewer, ulong seed, out Game result);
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
        internal static extern int bb_game_view(Game game, byte[] viewer, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_game_board(Game game, byte[] viewer, out IntPtr result);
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
        internal static extern int bb_agent_choose(Agent agent, Game game, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_play(Agent agent, Game game, uint most);
        [DllImport(Library, CallingConvention = C)]
        internal static extern int bb_agent_explain(Agent agent, out IntPtr result);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void bb_agent_free(IntPtr agent);
    }
}
