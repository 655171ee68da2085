//! The plain text that Word hands to an add-in, which holds its own control characters.

/// Makes each of Word's breaks a line break, and drops the marks that stand for no text.
pub fn clean_word_text(text: &str) -> String {
    // A cell's last paragraph ends where the cell does.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace("\n\u{7}", "\n");
    let clean = |character| match character {
        // The end of a cell, and the breaks of a line, a page and a column.
        '\u{7}' | '\u{B}' | '\u{C}' | '\u{E}' => Some('\n'),
        '\u{1E}' => Some('\u{2011}'),
        '\n' | '\t' => Some(character),
        // Footnotes, comments, pictures, fields and optional hyphens.
        _ if character.is_ascii_control() => None,
        _ => Some(character),
    };
    text.chars().filter_map(clean).collect()
}
