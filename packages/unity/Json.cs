// What the types that are made from the schemas stand on: places, chances, and their JSON.

using System;
using System.Globalization;
using System.Numerics;
using Newtonsoft.Json;
using Newtonsoft.Json.Converters;
using Newtonsoft.Json.Linq;

#if UNITY_5_3_OR_NEWER
// Only reflection makes some of the types, so a build must not strip them.
[assembly: UnityEngine.Scripting.Preserve]
#endif

namespace BloodBerets
{
    // Only reflection sets their properties. Unity keeps whatever has an attribute of this name.
    sealed class PreserveAttribute : Attribute { }

    /// <summary>Turns the engine's JSON into its types, and back.</summary>
    public static class Json
    {
        static readonly JsonSerializer Serializer = JsonSerializer.Create(new JsonSerializerSettings
        {
            // A figure's name may look like a date.
            DateParseHandling = DateParseHandling.None,
            NullValueHandling = NullValueHandling.Ignore,
            Converters = { new StringEnumConverter() },
        });

        /// <summary>The data in some JSON, such as a view that a server has sent.</summary>
        public static T Read<T>(string json) => json == null
            ? default
            : Serializer.Deserialize<T>(new JsonTextReader(new System.IO.StringReader(json)));

        /// <summary>Some data as JSON; null for null.</summary>
        public static string Write(object data) =>
            data == null ? null : JToken.FromObject(data, Serializer).ToString(Formatting.None);

        /// <summary>The engine's name for a value, such as "legion" for a side that is a viewer.</summary>
        public static string NameOf(Enum value) => Read<string>(Write(value));
    }

    /// <summary>A cell of a Blood Berets board: x runs east and y south, from 0.</summary>
    [JsonConverter(typeof(PlaceConverter))]
    public readonly struct Cell : IEquatable<Cell>
    {
        /// <summary>Its column.</summary>
        public readonly int X;

        /// <summary>Its row.</summary>
        public readonly int Y;

        /// <summary>From its column and its row.</summary>
        public Cell(int x, int y) => (X, Y) = (x, y);

        /// <summary>As one end of a line of sight.</summary>
        public static implicit operator Place(Cell cell) => new Place(cell.X, cell.Y);

        /// <summary>Whether they are the same cell.</summary>
        public static bool operator ==(Cell one, Cell other) => one.Equals(other);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Cell one, Cell other) => !one.Equals(other);

        /// <inheritdoc/>
        public bool Equals(Cell other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Cell cell && Equals(cell);

        /// <inheritdoc/>
        public override int GetHashCode() => (X, Y).GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => $"[{X}, {Y}]";
    }

    /// <summary>A point of an Alkemy table, in inches east and south of its north-west corner.</summary>
    [JsonConverter(typeof(PlaceConverter))]
    public readonly struct Point
    {
        /// <summary>How far east it is.</summary>
        public readonly double X;

        /// <summary>How far south it is.</summary>
        public readonly double Y;

        /// <summary>From those two.</summary>
        public Point(double x, double y) => (X, Y) = (x, y);

        /// <summary>As one end of a line of sight.</summary>
        public static implicit operator Place(Point point) => new Place(point.X, point.Y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}]");
    }

    /// <summary>An exact chance.</summary>
    [JsonConverter(typeof(ChanceConverter))]
    public readonly struct Chance : IFormattable
    {
        /// <summary>Such as "41/200". Its parts can pass 64 bits.</summary>
        public readonly string Fraction;

        internal Chance(string fraction) => Fraction = fraction;

        /// <summary>As a number from 0 to 1.</summary>
        public double Value
        {
            get
            {
                const long Scale = 1L << 53;
                var parts = Array.ConvertAll(
                    Fraction.Split('/'), part => BigInteger.Parse(part, CultureInfo.InvariantCulture));
                return (double)(parts[0] * Scale / parts[1]) / Scale;
            }
        }

        /// <inheritdoc/>
        public override string ToString() => Fraction;

        /// <summary>With a format such as "P1", its value; with none, the fraction.</summary>
        public string ToString(string format, IFormatProvider provider) =>
            string.IsNullOrEmpty(format) ? Fraction : Value.ToString(format, provider);
    }

    sealed class PlaceConverter : JsonConverter
    {
        public override bool CanConvert(Type type) => type == typeof(Cell) || type == typeof(Point);

        public override object ReadJson(JsonReader reader, Type type, object _, JsonSerializer serializer)
        {
            var pair = serializer.Deserialize<double[]>(reader);
            if (pair == null) return null;
            if ((Nullable.GetUnderlyingType(type) ?? type) == typeof(Point)) return new Point(pair[0], pair[1]);
            return new Cell((int)pair[0], (int)pair[1]);
        }

        public override void WriteJson(JsonWriter writer, object place, JsonSerializer serializer)
        {
            if (place is Cell cell) serializer.Serialize(writer, new[] { cell.X, cell.Y });
            if (place is Point point) serializer.Serialize(writer, new[] { point.X, point.Y });
        }
    }

    sealed class ChanceConverter : JsonConverter
    {
        public override bool CanConvert(Type type) => type == typeof(Chance);

        public override object ReadJson(JsonReader reader, Type type, object _, JsonSerializer serializer) =>
            reader.Value is string fraction ? new Chance(fraction) : (object)null;

        public override void WriteJson(JsonWriter writer, object chance, JsonSerializer _) =>
            writer.WriteValue(chance.ToString());
    }

    // Reads an action or an event as the class that its "type" names.
    abstract class UnionConverter : JsonConverter
    {
        // A type that a later release has added gives the base class.
        protected abstract object Create(string type);

        public override bool CanWrite => false;

        public override bool CanConvert(Type type) => true;

        public override object ReadJson(JsonReader reader, Type type, object _, JsonSerializer serializer)
        {
            if (reader.TokenType == JsonToken.Null) return null;
            var fields = JObject.Load(reader);
            object variant = Create((string)fields["type"]);
            serializer.Populate(fields.CreateReader(), variant);
            return variant;
        }

        public override void WriteJson(JsonWriter writer, object value, JsonSerializer serializer) =>
            throw new NotSupportedException();
    }
}
