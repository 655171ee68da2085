//! Find: one search over the cards, the chat and the draft.

use mindmap_core::text::{Phrase, abridge};
use mindmap_core::{CardId, LinkId, Project, Span, Text, Turn, TurnId};

/// Results of each kind. More would bury the other kinds.
const PER_KIND: usize = 20;
/// Characters shown on each side of a match.
const BEFORE: usize = 40;
const AFTER: usize = 90;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Card(CardId),
    Link(LinkId),
    Message(TurnId),
    /// With its place among the turn's texts.
    Reply(TurnId, usize),
    Draft,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub place: Place,
    /// The match within the text at that place.
    pub span: Span,
    pub snippet: String,
    /// The match within `snippet`.
    pub mark: Span,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    pub hits: Vec<Hit>,
    /// Whether some matches are not listed.
    pub has_more: bool,
}

/// Cards in outline order, link labels, the conversations from their end, and then the draft.
pub fn search(project: &Project, query: &str) -> Results {
    let phrase = Phrase::new(query);
    let first_in = |(place, text): (Place, &Text)| {
        Some(Hit::new(place, text, text.loose_matches(&phrase).next()?))
    };
    let (map, draft) = (project.map(), project.draft());
    let cards = map.outline().map(|(id, card, _)| (Place::Card(id), &card.text));
    let links = map.links().map(|(id, link)| (Place::Link(id), &link.label));
    let is_kept = |&(id, turn): &(TurnId, &Turn)| {
        project.is_open(turn.conversation)
            || project.is_open(project.showing(id, turn.conversation))
    };
    let chat = project.turns().rev().filter(is_kept).flat_map(|(id, turn)| {
        let replies =
            turn.texts().enumerate().map(move |(at, it)| (Place::Reply(id, at), &it.text));
        [(Place::Message(id), &turn.message)].into_iter().chain(replies)
    });

    let mut results = Results::default();
    results.add(&mut cards.chain(links).filter_map(first_in));
    results.add(&mut chat.filter_map(first_in));
    results.add(&mut draft.loose_matches(&phrase).map(|span| Hit::new(Place::Draft, draft, span)));
    results
}

impl Results {
    fn add(&mut self, hits: &mut dyn Iterator<Item = Hit>) {
        self.hits.extend(hits.take(PER_KIND));
        self.has_more |= hits.next().is_some();
    }
}

impl Hit {
    fn new(place: Place, text: &str, span: Span) -> Self {
        let (head, tail) = (&text[..span.range().start], &text[span.range().end..]);
        let before = match head.char_indices().nth_back(BEFORE) {
            Some((cut, _)) => {
                format!("…{}", head[cut..].split_once(' ').map_or(&head[cut..], |it| it.1))
            }
            None => head.to_owned(),
        };
        let words = span.of(text);
        let mark = Span::from(before.len()..before.len() + words.len());
        Self { place, span, snippet: before + words + &abridge(tail, AFTER), mark }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use mindmap_core::{Attachments, ConversationId, Spot};

    #[test]
    fn finds_part_of_a_word_everywhere_and_marks_the_word() {
        let mut project = Project::default();
        let card = project.add_card("The Library", Spot::default()).unwrap();
        let turn = project
            .say(ConversationId::MAIN, "😀 libraries close", Attachments::default())
            .unwrap();
        project.set_draft(&format!("{}a library and a librarian", "word ".repeat(30))).unwrap();

        let hits = search(&project, "LIBR").hits;
        let found: Vec<_> = hits.iter().map(|hit| (hit.place, hit.mark.of(&hit.snippet))).collect();
        let expected = [
            (Place::Card(card), "Library"),
            (Place::Message(turn), "libraries"),
            (Place::Draft, "library"),
            (Place::Draft, "librarian"),
        ];
        assert_eq!(found, expected);
        assert!(hits[2].snippet.starts_with("…word "));
        assert_eq!(search(&project, " "), Results::default());
    }

    #[test]
    fn says_when_it_lists_only_some() {
        let mut project = Project::default();
        project.set_draft(&"bus ".repeat(PER_KIND + 1)).unwrap();
        let results = search(&project, "bus");
        assert_eq!((results.hits.len(), results.has_more), (PER_KIND, true));
    }
}
