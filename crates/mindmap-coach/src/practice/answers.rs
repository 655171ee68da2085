//! Offers the answer to an interview question in its place, with its role.

use super::clauses::{cut, follows_pause, list, sentences, thoughts};
use super::filter::{
    after_bullet, has_content, is_pass, is_request, length_in_words, trim, trim_with,
    without_question_mark,
};
use super::offers::Offers;
use super::phrases::Phrases;
use super::ranking::card_text;
use super::vocabulary::{
    ADDITIONS, AND, ANSWER_FRAMES, BECAUSE, BUT, EMPHASIS, EXAMPLES, OBJECTION_FRAMES, STANCE,
};
use mindmap_core::text::is_question;
use mindmap_core::{Role, Span, Text, limits};

const CARDS_PER_ANSWER: usize = 4;
/// Fewer words name a topic, and claim nothing.
const CLAIM_WORDS: usize = 3;
/// A sentence is cut at "because" or "for example" only with this many words on each side.
const SIDE_WORDS: usize = 3;
/// An answer is kept whole up to this length, since its parts may not stand alone.
const POINT_LENGTH: usize = 200;

/// What a question asked for.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Slot {
    pub role: Role,
    /// The card that it asked about.
    pub parent: Option<Text>,
}

/// A part of an answer.
#[derive(Clone, Copy)]
struct Point {
    span: Span,
    opening: Opening,
}

/// How a point relates to the one before, by the words that open it.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Plain,
    Addition,
    Because,
    But,
    Example,
}

pub(super) fn offer(offers: &mut Offers, message: &str, slot: &Slot) {
    let mut points = points(message, slot.role);
    if slot.role == Role::Claim {
        let is_claim = |point: &Point| length_in_words(point.span.of(message)) >= CLAIM_WORDS;
        let marked = EMPHASIS.find(message).next().or_else(|| STANCE.find(message).next());
        let emphasis = marked.map_or(0, |found| found.start as u32);
        let stressed = points.iter().position(|point| point.span.end > emphasis && is_claim(point));
        points.drain(..stressed.or(points.iter().position(is_claim)).unwrap_or(points.len()));
    }
    offers.left_some = points.len() > CARDS_PER_ANSWER;

    // The last point that answered the question itself. The points after it go beneath it.
    let mut head: Option<Span> = None;
    for Point { span, opening } in points.into_iter().take(CARDS_PER_ANSWER) {
        let card = card_text(message, span);
        match head.filter(|_| !is_another_answer(slot.role, opening)) {
            None => {
                offers.add_card(&card, Some(slot.role));
                if let Some(parent) = &slot.parent {
                    offers.add_nesting(card, parent.clone(), span.of(message));
                }
                head = Some(span);
            }
            Some(head) => {
                offers.add_card(&card, role_beneath(slot.role, opening));
                let evidence = Span { start: head.start, ..span }.of(message);
                offers.add_nesting(card, card_text(message, head), evidence);
            }
        }
    }
}

fn is_another_answer(asked: Role, opening: Opening) -> bool {
    match asked {
        Role::Claim | Role::Question => false,
        Role::Reason | Role::Objection => opening == Opening::Addition,
        Role::Evidence => matches!(opening, Opening::Addition | Opening::Example),
    }
}

/// A point gets a role only where the writer's own opening words give it one.
fn role_beneath(head: Role, opening: Opening) -> Option<Role> {
    match (head, opening) {
        (Role::Claim, Opening::Because) | (Role::Objection, Opening::But) => Some(Role::Reason),
        (_, Opening::Example) => Some(Role::Evidence),
        _ => None,
    }
}

fn points(message: &str, asked: Role) -> Vec<Point> {
    let mut points = Vec::new();
    for line in sentences(message) {
        let sentence = trim(message, line);
        if is_request(sentence.of(message)) || line.of(message).ends_with([':', '：']) {
            continue;
        }
        let items =
            list(message, sentence).filter(|_| matches!(asked, Role::Reason | Role::Objection));
        if let Some((_, items)) = items {
            points.extend(items.into_iter().map(|span| Point { span, opening: Opening::Addition }));
            continue;
        }
        let is_item = after_bullet(line.of(message)).is_some();
        for part in parts(message, line, asked) {
            let opening = if is_item && part.start == line.start {
                Opening::Addition
            } else {
                opening(part.of(message))
            };
            let span = without_frames(message, part, asked);
            if asked == Role::Question || !is_question(span.of(message)) {
                points.push(Point { span, opening });
            }
        }
    }
    points.retain(|point| has_content(point.span.of(message)) && !is_pass(point.span.of(message)));
    points
}

/// A sentence, cut where a point of another kind starts.
fn parts(message: &str, sentence: Span, asked: Role) -> Vec<Span> {
    let words = sentence.of(message);
    let after_pause = |list: Phrases| {
        list.find(words)
            .filter(|found| follows_pause(words, found.start) || AND.starts(&words[found.start..]))
    };
    let mut starts: Vec<_> =
        after_pause(ADDITIONS).chain(after_pause(EXAMPLES)).map(|found| found.start).collect();
    match asked {
        Role::Claim => starts.extend(BECAUSE.find(words).map(|found| found.start).take(1)),
        Role::Objection => starts.extend(BUT.find(words).map(|found| found.start).take(1)),
        _ => {}
    }
    starts.sort_unstable();
    let mut last = 0;
    let cuts = starts.into_iter().take(limits::PROPOSALS_PER_TURN).filter(|&start| {
        let is_side = |side: &str| length_in_words(side) >= SIDE_WORDS;
        let is_cut = is_side(&words[last..start]) && is_side(&words[start..]);
        last = if is_cut { start } else { last };
        is_cut
    });
    let shorten = |part: Span| {
        if limits::exceeds(part.of(message), POINT_LENGTH) {
            thoughts(message, part)
        } else {
            vec![part]
        }
    };
    cut(sentence, cuts).into_iter().flat_map(shorten).collect()
}

fn opening(part: &str) -> Opening {
    let part = part.trim_start();
    let kinds = [
        (ADDITIONS, Opening::Addition),
        (EXAMPLES, Opening::Example),
        (BECAUSE, Opening::Because),
        (BUT, Opening::But),
    ];
    kinds.iter().find(|(list, _)| list.starts(part)).map_or(Opening::Plain, |&(_, opening)| opening)
}

fn without_frames(message: &str, part: Span, asked: Role) -> Span {
    let span = trim_with(message, part, &[ANSWER_FRAMES, ADDITIONS, BUT]);
    match asked {
        Role::Question => span,
        Role::Objection if OBJECTION_FRAMES.starts(span.of(message)) => {
            trim_with(message, span, &[OBJECTION_FRAMES, Phrases("that")])
        }
        // "Maybe because it is cheap?" is an answer, given in doubt.
        _ if ANSWER_FRAMES.starts(part.of(message).trim_start()) => {
            without_question_mark(message, span)
        }
        _ => span,
    }
}
