//! The oracle's own matcher. The product searches normalized bytes and then tests both ends; this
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
    let words = tokens(text).into_iter().filter(Token::is_word);
    words.map(|token| token.plain.replace('\'', "")).collect()
}

/// Every run of `length` words.
pub fn runs(text: &str, length: usize) -> Vec<String> {
    words(text).windows(length).map(|run| run.join(" ")).collect()
}

/// Whether at least half the words of `text` lie in runs of `length` words that are `shared`.
pub fn is_half_shared(text: &str, length: usize, shared: impl Fn(&String) -> bool) -> bool {
    let mut is_shared = vec![false; words(text).len()];
    for (start, _) in runs(text, length).iter().enumerate().filter(|(_, run)| shared(run)) {
        is_shared[start..start + length].fill(true);
    }
    is_shared.contains(&true) && is_shared.iter().filter(|&&it| it).count() * 2 >= is_shared.len()
}

/// Where `piece` stands in `text` as whole tokens, with the same punctuation.
pub fn exact_places(text: &str, piece: &str) -> Vec<Range<usize>> {
    let piece = tokens(piece.replace('\u{ad}', "").trim());
    if piece.is_empty() {
        return Vec::new();
    }
    let is_piece = |run: &&[Token]| run.iter().zip(&piece).all(|(a, b)| a.plain == b.plain);
    let place = |run: &[Token]| run[0].at.start..run[run.len() - 1].at.end;
    tokens(text).windows(piece.len()).filter(is_piece).map(place).collect()
}

/// The same with any punctuation.
pub fn places(text: &str, piece: &str) -> Vec<Range<usize>> {
    let (tokens, wanted) = (unpunctuated(text), statement(piece));
    let mut found = exact_places(text, piece);
    for (start, first) in tokens.iter().enumerate() {
        let mut read = String::new();
        for last in &tokens[start..] {
            read += &last.plain;
            if read == wanted {
                found.push(first.at.start..last.at.end);
            }
            if !wanted.starts_with(&read) {
                break;
            }
        }
    }
    found
}

/// The same but for case, spacing and punctuation.
pub fn is_duplicate(text: &str, other: &str) -> bool {
    statement(text) == statement(other)
}

pub fn statement(text: &str) -> String {
    unpunctuated(text).into_iter().map(|token| token.plain).collect()
}

/// Words and symbols, each followed by a space, which also stands for a hyphen.
fn unpunctuated(text: &str) -> Vec<Token> {
    let mut tokens = tokens(text);
    tokens.retain(|token| !" .,;:!?'\"-。".contains(&token.plain));
    for token in &mut tokens {
        let hyphen = if token.plain.contains(char::is_numeric) { "-" } else { " " };
        token.plain = token.plain.replace('\'', "").replace('-', hyphen) + " ";
    }
    tokens
}
