//! Passages of the draft that cards or replies quote.

use mindmap_core::text::{Phrase, count_words};
use mindmap_core::{CardId, Map, Span, Text};

/// A single quoted word is more likely a term than a passage.
const FEWEST_WORDS: usize = 2;
const QUOTATION_MARKS: [char; 8] = ['"', '“', '”', '„', '«', '»', '「', '」'];

/// Where each card's words stand in the draft as it reads now.
pub fn on_map(map: &Map, draft: &Text) -> Vec<(Span, CardId)> {
    let quotes =
        map.cards().flat_map(|(id, card)| card.origin.quotes.iter().map(move |it| (it, id)));
    quotes.filter_map(|(quote, id)| Some((quote.find_in_draft(draft)?, id))).collect()
}

pub fn locate(words: &str, draft: &Text) -> Option<Span> {
    draft.matches(&Phrase::new(words)).last()
}

/// The stretches of `text` that quote the draft: between quotation marks, or anywhere if the
/// text `is_set_off` already, as in italics.
pub(crate) fn quoted_in(text: &str, is_set_off: bool, draft: &Text) -> Vec<Span> {
    let is_padding =
        |character: char| character.is_whitespace() || ",.;:!?…。，".contains(character);
    let stretches = text.split(QUOTATION_MARKS).enumerate();
    stretches
        .filter(|(index, _)| is_set_off || index % 2 == 1)
        .map(|(_, stretch)| stretch.trim_matches(is_padding))
        .filter(|words| count_words(words) >= FEWEST_WORDS && locate(words, draft).is_some())
        .map(|words| {
            Span::from(0..words.len())
                .shifted((words.as_ptr().addr() - text.as_ptr().addr()) as u32)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::Project;

    #[test]
    fn a_passage_follows_its_words_through_edits() {
        let mut project = Project::default();
        project.set_draft("We wait. The vote is in March.").unwrap();
        let card = project.add_card_from_draft((13..29).into()).unwrap();
        let underlined = |draft: &str| {
            let passages = on_map(project.map(), &draft.into());
            passages
                .into_iter()
                .map(|(span, id)| (span.of(draft).to_owned(), id))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            underlined("Now the Vote is in March, sadly"),
            [("Vote is in March".into(), card)]
        );
        assert_eq!(underlined("The vote is in April."), []);
    }
}
