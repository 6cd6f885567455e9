//! Users' text, made safe to print.

/// A user's text with what a terminal would obey spelt out, as `\n` or `\u{1b}`.
pub(crate) fn printable(text: &str) -> String {
    let is_obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spell = |c: char| match c {
        '\0' => char::REPLACEMENT_CHARACTER.to_string(),
        _ if is_obeyed(c) => c.escape_default().to_string(),
        _ => c.to_string(),
    };
    text.chars().map(spell).collect()
}
