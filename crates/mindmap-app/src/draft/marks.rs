//! What is drawn over the draft and in its margin, and the figures beneath it. They describe where
//! words came from, and judge nothing.

use super::offsets::Offsets;
use super::{MARKS, SHOWS_ORIGINS};
use crate::ports::read_json;
use crate::{App, Topic, locale, wording};
use mindmap_core::text::has_words;
use mindmap_core::{DraftOrigin, NoteId, Project, Span, sort_by_key};
use serde::Serialize;

/// A smaller number in the brief's length is likelier to count pages than words.
const LEAST_TARGET: usize = 50;

/// Offsets count UTF-16 units.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct DraftMarks {
    pub marks: Vec<([u32; 2], Mark)>,
    /// For the margin of the line at each offset.
    pub labels: Vec<(u32, String)>,
    pub notes: Vec<MarginNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    /// A card's passage.
    Card,
    Coach,
    Source,
    Outside,
    /// The same for whole paragraphs, where an underline would be too loud.
    OutsideLines,
    Noted,
    /// What another pane asked to see.
    Found,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MarginNote {
    pub id: NoteId,
    pub offset: u32,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DraftStatus {
    /// Such as "412 of 900 words".
    pub words: String,
    /// The origins that have words: each with its name, its percentage, and the two in words.
    pub shares: Vec<(&'static str, usize, String)>,
}

/// The kinds of origin that the writer is shown.
const SHARES: [&str; 6] = ["typed", "cards", "sources", "outside", "coach", "unrecorded"];

fn share_of(origin: DraftOrigin) -> &'static str {
    match origin {
        _ if origin.is_coachs() => "coach",
        DraftOrigin::Typed => "typed",
        DraftOrigin::Source(_) => "sources",
        DraftOrigin::Card(_, Some(label)) if label.is_of_source() => "sources",
        DraftOrigin::Card(..) => "cards",
        DraftOrigin::Unrecorded => "unrecorded",
        DraftOrigin::Outside | DraftOrigin::Coach => "outside",
    }
}

impl App {
    /// Absent while the editor is ahead of the recorded draft. It moves its own marks meanwhile.
    pub fn draft_marks(&self) -> Option<DraftMarks> {
        let (reading, project) = (self.reading(), self.watch_project(Topic::Branches));
        let (draft, shows_origins) = (project.draft(), self.shows_origins());
        if self.is_typing_in_draft() {
            return None;
        }
        let mut marks: Vec<_> = self.draft.found.iter().map(|&span| (span, Mark::Found)).collect();
        let mut labels = Vec::new();
        if shows_origins {
            marks.extend(reading.passages.iter().map(|&(span, _)| (span, Mark::Card)));
            for &(span, origin) in
                reading.origins.iter().filter(|(span, _)| has_words(span.of(draft)))
            {
                let span = span.trimmed(draft);
                let (mark, label) = match share_of(origin) {
                    "coach" => (Mark::Coach, t!("label-echoes-coach")),
                    "sources" => (Mark::Source, source_name(origin, project)),
                    "outside" if is_whole_lines(span, draft) => {
                        (Mark::OutsideLines, t!("draft-origin-outside"))
                    }
                    "outside" => (Mark::Outside, t!("draft-origin-outside")),
                    _ => continue,
                };
                marks.push((span, mark));
                labels.push((span.start, label));
            }
        }
        let notes = project.open_notes();
        marks.extend(notes.iter().map(|&(_, _, span)| (span, Mark::Noted)));

        let mut offsets = Offsets::default();
        sort_by_key(&mut marks, |&(span, _)| span.start);
        let marks =
            marks.into_iter().map(|(span, mark)| (offsets.range(draft, span), mark)).collect();
        let labels =
            labels.into_iter().map(|(start, label)| (offsets.units(draft, start), label)).collect();
        let notes = notes.into_iter().map(|(id, note, span)| MarginNote {
            id,
            offset: offsets.units(draft, span.start),
            text: note.text.text.to_string(),
        });
        Some(DraftMarks { marks, labels, notes: notes.collect() })
    }

    pub fn shows_origins(&self) -> bool {
        self.watch(MARKS);
        read_json(&*self.ports.local, SHOWS_ORIGINS).unwrap_or(true)
    }

    pub fn draft_status(&self) -> DraftStatus {
        let reading = self.reading();
        let count = reading.word_count();
        let target = target_in(&self.watch_project(Topic::Settings).brief().length);
        let shown = locale::number(count);
        let words = match target {
            Some(target) => t!("word-count-of", shown = shown, target = locale::number(target)),
            None => t!("word-count", count = count, shown = shown),
        };
        let total: usize = reading.origin_words.iter().sum();
        let share = |name: &'static str| {
            let stretches = reading.origins.iter().zip(&reading.origin_words);
            let own = stretches.filter(|((_, origin), _)| share_of(*origin) == name);
            let count: usize = own.map(|(_, count)| count).sum();
            // Some is never shown as none, nor most as all.
            let percent = ((100 * count + total / 2) / total.max(1))
                .clamp(1, 99 + usize::from(count == total));
            (count > 0)
                .then(|| (name, percent, t!(&format!("draft-share-{name}"), percent = percent)))
        };
        let shares =
            SHARES.into_iter().filter(|_| self.shows_origins()).filter_map(share).collect();
        DraftStatus { words, shares }
    }
}

fn source_name(origin: DraftOrigin, project: &Project) -> String {
    let name = match origin {
        DraftOrigin::Source(id) => project.source(id).map(|source| source.name.to_string()),
        DraftOrigin::Card(id, _) => {
            project.map().card(id).and_then(|card| card.origin.citation()).map(wording::citation)
        }
        _ => None,
    };
    name.unwrap_or_else(|| t!("label-from-source"))
}

fn is_whole_lines(span: Span, text: &str) -> bool {
    let (before, after) = (&text[..span.start as usize], &text[span.end as usize..]);
    let starts_line = before.is_empty() || before.ends_with('\n');
    span.of(text).contains('\n') || starts_line && (after.is_empty() || after.starts_with('\n'))
}

/// The largest number in a length such as "800 to 1,000 words".
fn target_in(length: &str) -> Option<usize> {
    let joined = length.replace([',', '.', '\u{a0}', '\u{202f}'], "");
    let numbers = joined.split(|character: char| !character.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).max().filter(|&most| most >= LEAST_TARGET)
}
