//! `note_on_draft`: a question or a reader's reaction in the margin.
//!
//! Code cannot tell a remark from a rewrite by its meaning. It refuses the forms that a rewrite
//! takes: a long note, wording offered in quotation marks, and the passage said again.

use super::{Context, Passed, Refusal, check_length, cite};
use crate::record::{Writing, best_match};
use crate::text::{Phrase, Word, collapse_spaces, count_words, has_words, is_question, quotations};
use crate::{Text, limits};
use serde::Deserialize;

#[derive(Deserialize)]
pub(super) struct Arguments {
    quote: String,
    note: String,
}

pub(super) fn leave(context: &Context, arguments: &Arguments) -> Result<Passed, Refusal> {
    let project = context.project;
    check_length(&arguments.quote, limits::EVIDENCE_LENGTH)?;
    check_length(&arguments.note, limits::MARGIN_NOTE_LENGTH)?;
    let draft = Writing::whole(None, project.draft());
    let Some((_, passage)) = best_match(&[draft], &Phrase::new(&arguments.quote)) else {
        return Err(Refusal::NotInDraft(cite(&arguments.quote)));
    };
    if !has_words(&arguments.note) {
        return Err(Refusal::EmptyNote);
    }
    let note = Text::from(collapse_spaces(&arguments.note));
    if offers_wording(context, &note) || restates(&note, &passage.of(project.draft()).into()) {
        return Err(Refusal::NoteRewrites);
    }
    let mut earlier = project.anchored_notes().filter(|(.., span)| span.overlaps(passage));
    if earlier.any(|(_, earlier, _)| earlier.text.text.is_duplicate_of(&note)) {
        return Err(Refusal::AlreadyNoted);
    }
    Ok(Passed::Note(passage, project.note_coach_text(note)))
}

/// Whether it puts a phrase in quotation marks that is nowhere in the writer's work.
fn offers_wording(context: &Context, note: &str) -> bool {
    let is_writers = |words: &str| {
        let (project, phrase) = (context.project, Phrase::new(words));
        project.draft().has_match(&phrase)
            || context.record.try_quote(words).is_some()
            || project.map().cards().any(|(_, card)| card.text.has_match(&phrase))
    };
    quotations(note).any(|words| count_words(words) >= limits::ADOPTION_RUN && !is_writers(words))
}

/// Whether it is a statement that has at least half its words from the passage.
fn restates(note: &Text, passage: &Text) -> bool {
    let is_shared = |word: &&Word| passage.words().iter().any(|other| other.key() == word.key());
    let shared = note.words().iter().filter(is_shared).count();
    !is_question(note) && shared * 100 >= note.words().len() * usize::from(limits::BORROWED_PERCENT)
}
