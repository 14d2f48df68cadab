//! Takes away the markup of chats, forums and web pages, and leaves one character for each cell.

use super::look::{self, NOTHING};

const REPLACED: [(&[&str], &str); 8] = [
    (&["[code]", "[/code]", "[spoiler]", "[/spoiler]", "[quote]", "[/quote]", "\\hline"], ""),
    (&["<pre>", "</pre>", "<code>", "</code>", "\u{fe0e}", "\u{fe0f}", "\u{20e3}"], ""),
    (&["<br>", "<br/>", "<br />", "\\n", " \\\\"], "\n"),
    (&["&nbsp;"], " "),
    (&["&gt;"], ">"),
    (&["…"], "..."),
    (&["\\*"], "*"),
    (&["\\_"], "_"),
];

/// `text` must be folded.
pub fn plain(text: &str) -> String {
    let mut text: String = without_html_table(text).chars().map(usual_form).collect();
    for (marks, plain) in REPLACED {
        marks.iter().for_each(|mark| text = text.replace(mark, plain));
    }
    text.lines().map(|line| plain_line(line) + "\n").collect()
}

fn usual_form(symbol: char) -> char {
    let from = |first: char, to: char| char::from_u32(symbol as u32 - first as u32 + to as u32);
    match symbol {
        // A Chinese keyboard types the full-width forms of ASCII.
        '！'..='～' => from('！', '!').unwrap_or(symbol).to_ascii_lowercase(),
        '①'..='⑧' => from('①', '1').unwrap_or(symbol),
        '·' | '。' | '・' | '•' | '∙' => '.',
        '–' | '−' => '-',
        '×' => 'x',
        '│' | '┃' | '║' | '┆' | '┊' => '|',
        _ => symbol,
    }
}

fn plain_line(line: &str) -> String {
    let mut line = without_shortcodes(line);
    if line.contains("!<") {
        line = line.replace(">!", "").replace("!<", "");
    }
    if line.trim_start().starts_with('>') {
        // The spaces after the last mark may be cells.
        let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
        let rest = &line[line[..marks].trim_end().len()..];
        line = rest.strip_prefix(' ').unwrap_or(rest).into();
    }
    let unspoilt = line.replace("||", "");
    if !unspoilt.contains('|') && !unspoilt.is_empty() {
        line = unspoilt;
    }
    if line.contains("][") || line.contains("] [") {
        line = line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|");
    }
    // A list of strings has a row in each.
    if let Some((before, rest)) = line.find("[\"").or(line.find("['")).map(|at| line.split_at(at))
        && let Some((rows, after)) = rest[1..].split_once(']')
        && rows.split(',').all(is_quoted_row)
    {
        return [before, &rows.replace(',', "\n"), after].join("\n");
    }
    with_symbols_for_values(&line.replace(" & ", " , "))
}

fn is_quoted_row(item: &str) -> bool {
    let row = item.trim().trim_matches(['"', '\'']);
    row.len() + 2 == item.trim().len() && !row.is_empty() && look::of_value(row).is_none()
}

/// Replaces each name such as `:bomb:`, or Discord's `<:bomb:123>`.
fn without_shortcodes(mut rest: &str) -> String {
    let mut text = String::with_capacity(rest.len());
    while let Some((before, after)) = rest.split_once(':') {
        let is_name = |name: &str| {
            name.starts_with(|it: char| it.is_ascii_lowercase())
                && name.len() > 2
                && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        let Some((name, after)) = after.split_once(':').filter(|(name, _)| is_name(name)) else {
            text.extend([before, ":"]);
            rest = after;
            continue;
        };
        let id_end = after.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix('>');
        let (before, after) = before.strip_suffix('<').zip(id_end).unwrap_or((before, after));
        text.push_str(before);
        // Left as a word, an unknown picture would make its row pass for a title.
        text.push(look::of_name(name).unwrap_or(char::REPLACEMENT_CHARACTER));
        rest = after;
    }
    text + rest
}

/// Puts a symbol in each field of a row such as `-1, 1, 0` or `| **1** |   |`.
fn with_symbols_for_values(line: &str) -> String {
    let mark = ["|", "\t", ",", ";"].into_iter().find(|mark| line.contains(mark)).unwrap_or(" ");
    let fields: Vec<&str> = line.split(mark).collect();
    let symbol = |at: usize| {
        let value = fields[at].trim_matches(look::is_gap);
        let bold = value.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
        match value {
            "" if mark == "|" && fields.len() > 3 && at > 0 && at + 1 < fields.len() => {
                Some(NOTHING)
            }
            _ if value.chars().count() < 2 => None,
            _ => look::of_value(bold.filter(|_| mark == "|" && fields.len() > 3).unwrap_or(value)),
        }
    };
    let is_value = |at: usize| fields[at].split(look::is_gap).all(|it| it.chars().count() < 3);
    let is_row =
        fields.len() > 2 && (0..fields.len()).all(|at| is_value(at) || symbol(at).is_some());
    let field = |at| match symbol(at) {
        Some(symbol) if is_row || symbol == NOTHING => symbol.into(),
        _ => fields[at].to_owned(),
    };
    Vec::from_iter((0..fields.len()).map(field)).join(mark)
}

/// Writes each row of an HTML table as a line with bars.
fn without_html_table(text: &str) -> String {
    if !text.contains("<td") {
        return text.into();
    }
    let (mut plain, mut is_in_row, mut named) = (String::new(), false, None);
    for piece in text.split('<') {
        let (tag, content) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split([' ', '\n']).next().unwrap_or(tag);
        if matches!(name, "td" | "th" | "/tr") {
            // A cell with no text may say what it is by its class or its picture.
            plain.extend(named.take().filter(|_| plain.ends_with('|')));
            plain.push('|');
        }
        let values = ["class=", "alt="].map(|key| tag.split_once(key)?.1.split(['"', '\'']).nth(1));
        named = values.into_iter().flatten().find_map(look::of_name).or(named);
        if matches!(name, "tr" | "/tr") {
            (is_in_row, named) = (name == "tr", None);
            plain.push('\n');
        }
        plain.push_str(if is_in_row { content.trim() } else { content.trim_start() });
    }
    plain
}
