//! The oracle's own matcher. The product searches folded bytes and then tests both ends; this
//! cuts text into tokens and compares lists. It knows only the characters that the trials use.

use std::ops::Range;

#[derive(Clone, Debug)]
pub struct Token {
    pub plain: String,
    pub at: Range<usize>,
}

impl Token {
    pub fn is_word(&self) -> bool {
        self.plain.chars().any(char::is_alphanumeric)
    }
}

pub fn tokens(text: &str) -> Vec<Token> {
    let visible: Vec<_> = text.char_indices().filter(|&(_, it)| it != '\u{ad}').collect();
    let plain = |index: usize| match visible.get(index).map_or(' ', |&(_, character)| character) {
        '’' => '\'',
        '，' => ',',
        other if other.is_whitespace() => ' ',
        other => other.to_lowercase().next().unwrap(),
    };
    let is_letter = |index| matches!(plain(index), 'a'..='z' | '0'..='9' | 'é' | '\u{301}');
    let is_digit = |index| plain(index).is_ascii_digit();
    let is_in_word = |index: usize| match plain(index) {
        '-' if is_digit(index + 1) => true,
        '-' | '\'' => is_letter(index.wrapping_sub(1)) && is_letter(index + 1),
        '.' | ',' => is_digit(index.wrapping_sub(1)) && is_digit(index + 1),
        _ => is_letter(index),
    };
    let mut tokens: Vec<Token> = Vec::new();
    for (index, &(start, character)) in visible.iter().enumerate() {
        let end = start + character.len_utf8();
        match tokens.last_mut() {
            Some(last) if is_in_word(index - 1) && is_in_word(index) => {
                last.plain = format!("{}{}", last.plain, plain(index)).replace("e\u{301}", "é");
                last.at.end = end;
            }
            Some(last) if last.plain == " " && plain(index) == ' ' => last.at.end = end,
            _ => tokens.push(Token { plain: plain(index).into(), at: start..end }),
        }
    }
    tokens
}

pub fn words(text: &str) -> Vec<String> {
    tokens(text).into_iter().filter(Token::is_word).map(|token| token.plain).collect()
}

/// Every run of `length` words.
pub fn runs(text: &str, length: usize) -> Vec<String> {
    words(text).windows(length).map(|run| run.join(" ")).collect()
}

/// Where `piece` stands in `text` as whole tokens.
pub fn places(text: &str, piece: &str) -> Vec<Range<usize>> {
    let piece = tokens(piece.replace('\u{ad}', "").trim());
    if piece.is_empty() {
        return Vec::new();
    }
    let is_piece = |run: &&[Token]| run.iter().zip(&piece).all(|(a, b)| a.plain == b.plain);
    let place = |run: &[Token]| run[0].at.start..run[run.len() - 1].at.end;
    tokens(text).windows(piece.len()).filter(is_piece).map(place).collect()
}

/// The same but for case, spacing and the punctuation at the end.
pub fn is_duplicate(text: &str, other: &str) -> bool {
    let statement = |text| {
        let plain: String = tokens(text).into_iter().map(|token| token.plain).collect();
        plain.trim_start().trim_end_matches([' ', '.', ',', ';', ':', '!', '。']).to_owned()
    };
    statement(text) == statement(other)
}
