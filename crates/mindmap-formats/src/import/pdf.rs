//! Makes paragraphs of the pieces of text that PDF.js finds on each page.
//!
//! The pieces come in the order that the file draws them, which is the reading order in what
//! typesetting programs write, also with several columns.

use super::ImportError;
use super::source::source_name;
use mindmap_core::text::{collapse_spaces, count_words};
use mindmap_core::{Page, SourceText};
use rustc_hash::FxHashSet;
use serde::Deserialize;

pub const PDF_PAGES: usize = 2_000;
/// With fewer words on a page than this, on average, the file is pictures with at most a stamp.
const LEAST_WORDS_PER_PAGE: usize = 3;
/// A gap of this many times the usual one between lines starts a paragraph.
const PARAGRAPH_GAP: f64 = 1.3;
/// Text that is this much larger or smaller is a heading or a note.
const OTHER_SIZE: f64 = 1.08;

#[derive(Deserialize)]
struct PdfPage {
    number: String,
    pieces: Vec<Piece>,
}

/// Positions are in points, from the foot of the page.
#[derive(Clone, Deserialize)]
struct Piece {
    text: String,
    x: f64,
    y: f64,
    size: f64,
}

/// `pages` is the JSON that `web/pdf/worker.js` makes.
pub fn pdf_source(name: &str, pages: &str) -> Result<SourceText, ImportError> {
    let pages: Vec<PdfPage> = serde_json::from_str(pages).map_err(|_| ImportError::DamagedPdf)?;
    let pages: Vec<_> = pages.into_iter().map(|page| (page.number, lines(page.pieces))).collect();
    let all_lines = || pages.iter().flat_map(|(_, lines)| lines);
    if all_lines().map(|line| count_words(&line.text)).sum::<usize>()
        < LEAST_WORDS_PER_PAGE * pages.len()
    {
        return Err(ImportError::Scanned);
    }
    let words = all_lines()
        .flat_map(|line| line.text.split(is_between_words))
        .map(str::to_lowercase)
        .collect();
    let page = |(number, lines): &(String, Vec<Piece>)| Page {
        number: Some(number.as_str().into()),
        text: paragraphs(lines, &words).into(),
    };
    Ok(SourceText {
        name: source_name(name).into(),
        pages: pages.iter().map(page).collect(),
        is_excerpt: false,
    })
}

fn is_between_words(character: char) -> bool {
    !character.is_alphanumeric() && character != '-'
}

/// Joins the pieces that share a line. A raised or lowered one is still on it.
fn lines(pieces: Vec<Piece>) -> Vec<Piece> {
    let mut lines: Vec<Piece> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if piece.text.trim().is_empty() => line.text += &piece.text,
            Some(line) if (line.y - piece.y).abs() < 0.6 * line.size.max(piece.size) => {
                // A line that starts with a note's number takes the size of its words.
                if piece.text.len() > line.text.len() {
                    (line.y, line.size) = (piece.y, piece.size);
                }
                line.text += &piece.text;
            }
            _ => lines.push(piece),
        }
    }
    lines.iter_mut().for_each(|line| line.text = with_accents_joined(&collapse_spaces(&line.text)));
    lines.retain(|line| !line.text.is_empty());
    lines
}

/// TeX draws an accent and then its letter, as in "na¨ıve".
fn with_accents_joined(line: &str) -> String {
    const ACCENTS: [(char, char, &str); 4] = [
        ('¨', '\u{308}', "aeıouAOU"),
        ('´', '\u{301}', "aeıouE"),
        ('ˆ', '\u{302}', "aeıou"),
        ('˜', '\u{303}', "ano"),
    ];
    let mut joined = String::with_capacity(line.len());
    for letter in line.chars() {
        match ACCENTS
            .iter()
            .find(|(accent, _, letters)| joined.ends_with(*accent) && letters.contains(letter))
        {
            Some(&(_, mark, _)) => {
                joined.pop();
                joined.extend([if letter == 'ı' { 'i' } else { letter }, mark]);
            }
            None => joined.push(letter),
        }
    }
    joined
}

/// `words` are all those of the file, in lower case.
fn paragraphs(lines: &[Piece], words: &FxHashSet<String>) -> String {
    let mut gaps: Vec<f64> =
        lines.windows(2).map(|pair| pair[0].y - pair[1].y).filter(|&gap| gap > 0.0).collect();
    gaps.sort_by(f64::total_cmp);
    let usual_gap = gaps.get(gaps.len() / 3).copied().unwrap_or_default();
    let mut text = lines.first().map(|line| line.text.clone()).unwrap_or_default();
    for pair in lines.windows(2) {
        let (above, line) = (&pair[0], &pair[1]);
        if starts_paragraph(above, line, usual_gap) {
            text.push_str("\n\n");
        } else {
            prepare_for_next_line(&mut text, &line.text, words);
        }
        text.push_str(&line.text);
    }
    text
}

fn starts_paragraph(above: &Piece, line: &Piece, usual_gap: f64) -> bool {
    let ends_sentence = above
        .text
        .trim_end_matches(['"', '”', '’', ')'])
        .ends_with(['.', '?', '!', ':', '。', '？', '！', '।', '؟']);
    let is_other_size = above.size.max(line.size) > OTHER_SIZE * above.size.min(line.size);
    let gap = above.y - line.y;
    let is_in_next_column = gap < 0.0;
    let is_indented = line.x > above.x + 0.6 * line.size;
    is_other_size
        || gap > PARAGRAPH_GAP * usual_gap.max(line.size)
        || (ends_sentence && (is_in_next_column || is_indented))
}

/// Ends `text` so that `next` continues it: with a space, or with a broken word made whole.
fn prepare_for_next_line(text: &mut String, next: &str, words: &FxHashSet<String>) {
    let stem = text
        .strip_suffix(['-', '‐', '\u{ad}'])
        .filter(|stem| stem.ends_with(char::is_alphanumeric));
    if let Some(stem) = stem {
        let start = stem.rsplit(is_between_words).next().unwrap_or_default();
        let end = next.split(is_between_words).next().unwrap_or_default();
        let is_used = |joint: &str| words.contains(&[start, joint, end].concat().to_lowercase());
        let is_compound =
            is_used("-") || start.contains('-') || !end.starts_with(char::is_lowercase);
        let hyphen = if is_compound && !is_used("") { "-" } else { "" };
        text.truncate(stem.len());
        text.push_str(hyphen);
    } else if !(text.ends_with(is_set_without_spaces) || text.ends_with('—')) {
        text.push(' ');
    }
}

/// Chinese and Japanese, with their punctuation.
fn is_set_without_spaces(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
