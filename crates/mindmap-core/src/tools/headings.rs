//! A heading of the draft and a passage beneath it are evidence of their nesting.

use super::{Context, Named};
use crate::record::Writing;
use crate::text::{Phrase, Punctuation, count_words};
use crate::{Quote, Span};

/// A line with no `#` is a heading only if it is this short, stands alone and has no closing mark.
const PLAIN_HEADING_WORDS: usize = 8;
/// Such a heading ranks below Markdown's six.
const PLAIN_RANK: usize = 7;

struct Heading {
    line: Span,
    rank: usize,
}

/// The `parent` in a heading, and the `child` in that heading's section.
pub(super) fn evidence(context: &Context, child: &Named, parent: &Named) -> Option<Vec<Quote>> {
    let draft = Writing::whole(None, context.project.draft());
    let headings = context.turn.level.quotes_draft().then(|| headings(draft.text))?;
    let [children, parents] = [child, parent].map(|card| {
        let phrase = Phrase::new(&card.end.text);
        let mut spans: Vec<_> = draft.text.matches_with(&phrase, Punctuation::Ignored).collect();
        spans.reverse();
        spans
    });
    let first_within = |spans: &[Span], outer: Span| {
        let first = spans.get(spans.partition_point(|span| span.start < outer.start));
        first.copied().filter(|&span| outer.contains(span))
    };
    headings.iter().enumerate().find_map(|(index, heading)| {
        let title = first_within(&parents, heading.line)?;
        let next = headings[index + 1..].iter().find(|later| later.rank <= heading.rank);
        let section = (heading.line.end, next.map_or(u32::MAX, |next| next.line.start));
        Some(vec![draft.quote(title), draft.quote(first_within(&children, section.into())?)])
    })
}

fn headings(draft: &str) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut start = 0;
    let mut follows_blank = true;
    for line in draft.split_inclusive('\n') {
        let text = line.trim();
        let hashes = text.len() - text.trim_start_matches('#').len();
        let is_plain = follows_blank
            && text.starts_with(char::is_alphanumeric)
            && text.ends_with(char::is_alphanumeric)
            && count_words(text) <= PLAIN_HEADING_WORDS;
        let rank = match hashes {
            1..PLAIN_RANK if text[hashes..].starts_with(' ') => Some(hashes),
            _ => is_plain.then_some(PLAIN_RANK),
        };
        headings
            .extend(rank.map(|rank| Heading { line: (start..start + line.len()).into(), rank }));
        start += line.len();
        follows_blank = text.is_empty();
    }
    headings
}
