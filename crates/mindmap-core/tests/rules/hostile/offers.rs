//! What must be true of anything that the writer is shown as a proposal.

use super::oracle::{Opened, Oracle, with_children};
use super::tokens::{Token, exact_places, is_duplicate, places, statement, tokens, words};
use mindmap_core::*;
use serde_json::Value;
use std::ops::Range;

const NEGATIONS: [&str; 6] = ["not", "never", "can't", "hardly", "nobody", "不"];

/// The oracle's view at the moment of one call.
pub struct Judge<'a> {
    pub oracle: &'a Oracle,
    pub project: &'a Project,
    pub turn: &'a Opened,
    /// How many proposals there were by then.
    pub made: usize,
}

/// A quote, traced through the oracle's own account.
#[derive(Debug)]
struct Traced {
    /// Absent for the draft.
    message: Option<TurnId>,
    text: String,
    at: Range<usize>,
}

impl Judge<'_> {
    pub fn check_offer(&self, offer: &Offer, arguments: &Value, claim: &Value) {
        if let Some(text) = offer.card_text() {
            assert!(self.project.map().cards().all(|(_, card)| !is_duplicate(&card.text, text)));
            let mut pending =
                self.project.pending(self.turn.conversation).filter(|it| self.knows(it.0));
            assert!(
                pending
                    .all(|(_, it)| it.offer.card_text().is_none_or(|it| !is_duplicate(it, text)))
            );
        }
        match offer {
            Offer::Card { text, origin, .. } if claim.is_object() => {
                let spelling = |text| statement(&words(text).join(" "));
                assert_eq!(spelling(text), spelling(claim["text"].as_str().unwrap()));
                self.check_claim(&self.check_card(text, origin, Label::Condensed));
            }
            Offer::Card { text, origin, .. } => {
                let idea = arguments["text"].as_str().map(str::to_owned);
                let given = idea.unwrap_or_else(|| strings(&arguments["pieces"]).join(" "));
                assert!(is_duplicate(text, &given), "{text:?} is not {given:?}");
                assert!(self.check_card(text, origin, Label::Stitched).len() <= 6);
            }
            Offer::Idea { idea, .. } => {
                assert!(!self.is_quotable(&idea.text) || claim.is_object(), "it is the writer's");
                self.check_idea(offer, arguments["text"].is_string());
            }
            Offer::Link { origin, .. } | Offer::Nest { origin, .. } if origin.quotes.is_empty() => {
                assert!(self.turn.level >= 2 && origin.label == Some(Label::AiSuggested));
            }
            Offer::Link { from, to, label, origin } => self.check_link([from, to], label, origin),
            Offer::Nest { child, parent, origin } => {
                let evidence = self.check_evidence(origin);
                let [children, parents] =
                    [child, parent].map(|end| self.card_places(&evidence, end));
                let is_apart = |a: &Place| parents.iter().any(|b| precedes(a, b) || precedes(b, a));
                assert!(
                    children.iter().any(is_apart) && origin.label == Some(Label::GroupedByCoach)
                );
            }
            Offer::Regroup(regroup) => self.check_regroup(regroup, arguments),
            Offer::Arrangement(arrangement) => self.check_arrangement(arrangement, arguments),
        }
    }

    /// A claim that needs no decision says what a card, or a pending offer, says already.
    pub fn check_said_back(&self, offer: &Offer, reason: DropReason) {
        let text = offer.card_text().unwrap();
        if reason == DropReason::AlreadyOnMap {
            assert!(self.project.map().cards().any(|(_, card)| is_duplicate(&card.text, text)));
        } else {
            let pending = self.project.pending(self.turn.conversation);
            let mut offers = pending.flat_map(|(_, proposal)| with_children(&proposal.offer));
            assert!(offers.any(|it| it.card_text().is_some_and(|it| is_duplicate(it, text))));
        }
    }

    pub fn check_note(&self, id: NoteId, arguments: &Value) {
        let passage = self.project.anchor(Anchor::Note(id)).unwrap().of(&self.oracle.draft);
        assert!(is_duplicate(passage, arguments["quote"].as_str().unwrap()));
        let note = &self.project.note(id).unwrap().text.text;
        assert!(note.chars().count() <= 280 && !self.is_rewrite(arguments), "{note:?} rewrites");
    }

    pub fn is_rewrite(&self, arguments: &Value) -> bool {
        let [quote, note] = ["quote", "note"].map(|key| arguments[key].as_str().unwrap());
        let offered = note.split('"').nth(1).filter(|offered| words(offered).len() >= 3);
        let is_foreign = |offered| {
            !self.is_quotable(offered)
                && !self.is_on_card(offered)
                && places(&self.oracle.draft, offered).is_empty()
        };
        let shared = words(note).iter().filter(|word| words(quote).contains(word)).count();
        offered.is_some_and(is_foreign) || (!note.ends_with('?') && shared * 2 >= words(note).len())
    }

    pub fn knows(&self, proposal: ProposalId) -> bool {
        proposal.0 as usize <= self.made
    }

    /// A quote is whole words of this conversation, its clips or the draft, shown in its sentence.
    fn trace(&self, quote: &Quote) -> Traced {
        let (message, whole, text) = match quote.source() {
            QuoteSource::Message(id) => {
                let mut open = self.oracle.stretches(self.turn.id);
                open.retain(|it| it.0 == *id);
                let text = open.first().expect("the writer's message").1;
                let is_quoted =
                    |it: &Token| it.is_word() && quote.span().range().contains(&it.at.start);
                for Token { at, .. } in tokens(text).into_iter().filter(is_quoted) {
                    let is_open =
                        open.iter().any(|it| it.2.start <= at.start && at.end <= it.2.end);
                    assert!(is_open, "{quote:?} reaches past its clip");
                }
                (Some(*id), text, text)
            }
            QuoteSource::Draft(sentence) if self.turn.level >= 1 => {
                (None, &*self.oracle.draft, &**sentence)
            }
            source => panic!("{source:?} may not be quoted"),
        };
        let at = quote.span().range();
        assert!(exact_places(text, &text[at.clone()]).contains(&at), "{quote:?} splits a word");

        let [shown] = &Excerpt::of(std::slice::from_ref(quote), self.project)[..] else { panic!() };
        let is_break = |head: &str, tail: &str| {
            let gap = head.len() - head.trim_end().len() + tail.len() - tail.trim_start().len();
            let ends = head.trim_end().ends_with(['.', '!', '?']) && gap > 0;
            ends || head.is_empty()
                || tail.trim().is_empty()
                || head.ends_with("\n\n")
                || tail.starts_with("\n\n")
        };
        let is_whole = |start| {
            let (head, tail) = whole.split_at(start);
            let (body, rest) = whole.split_at(start + shown.sentence.len());
            tail.starts_with(&shown.sentence) && is_break(head, tail) && is_break(body, rest)
        };
        let mut starts = (0..=whole.len() - shown.sentence.len()).filter(|&start| {
            whole.is_char_boundary(start) && whole.is_char_boundary(start + shown.sentence.len())
        });
        assert!(starts.any(is_whole), "{:?} is no whole sentence of {whole:?}", shown.sentence);
        assert_eq!(shown.marks[0].of(&shown.sentence), &text[at.clone()]);
        Traced { message, text: text.to_owned(), at }
    }

    /// The place of a quote's message in the conversation, where a clip has none.
    fn number(&self, quote: &Traced) -> usize {
        let messages = self.oracle.messages(self.turn.id);
        messages.iter().position(|it| Some(it.0) == quote.message).expect("one of its messages")
    }

    fn check_card(&self, text: &Text, origin: &Origin, pieced: Label) -> Vec<Traced> {
        let quotes: Vec<_> = origin.quotes.iter().map(|quote| self.trace(quote)).collect();
        let pieces: Vec<&str> = quotes.iter().map(|quote| &quote.text[quote.at.clone()]).collect();
        let cut: Vec<_> = pieces.iter().flat_map(|piece| piece.split_whitespace()).collect();
        assert_eq!(&**text, cut.join(" "), "a card is the writer's characters");

        self.oracle.check_credit(text, &pieces, origin.label);
        if origin.is_writers() {
            assert_eq!(origin.label, source_label(&quotes, pieced));
            self.check_not_declined(text, &quotes);
        }
        quotes
    }

    fn check_not_declined(&self, text: &Text, quotes: &[Traced]) {
        for (_, earlier) in self.project.proposals() {
            if let (Status::Rejected(since), Some(rejected)) =
                (earlier.status, earlier.offer.card_text())
                && is_duplicate(rejected, text)
                && self.turn.level == 0
            {
                let stretches = self.oracle.stretches(self.turn.id);
                let is_said_again = |quote: &Traced| {
                    let mut later = stretches.iter().filter(|it| it.0 >= since);
                    later.any(|it| !places(it.1, &quote.text[quote.at.clone()]).is_empty())
                };
                assert!(quotes.iter().all(is_said_again));
            }
        }
    }

    fn check_idea(&self, offer: &Offer, was_called_one: bool) {
        assert!(self.turn.level >= if was_called_one { 2 } else { 3 });
        assert_eq!(offer.label(), Some(Label::AiSuggestion));
    }

    fn check_claim(&self, quotes: &[Traced]) {
        assert!(self.turn.level >= 1 || quotes.iter().all(|it| it.message == quotes[0].message));
        let in_messages: Vec<_> = quotes.iter().filter(|quote| quote.message.is_some()).collect();
        for pair in in_messages.windows(2) {
            assert!((pair[0].message, pair[0].at.end) <= (pair[1].message, pair[1].at.start));
        }
        for source in in_messages.chunk_by(|a, b| a.message == b.message) {
            let is_used = |token: &Token| source.iter().any(|it| it.at.contains(&token.at.start));
            let tokens = tokens(&source[0].text);
            let spoken = tokens.iter().rposition(is_used).unwrap();
            for clause in tokens[..=spoken].split(|token| ends_clause(token, &source[0].text)) {
                let is_skipped = |it: &Token| NEGATIONS.contains(&&*it.plain) && !is_used(it);
                let is_drawn_on = clause.iter().any(|token| token.is_word() && is_used(token));
                assert!(
                    !is_drawn_on || !clause.iter().any(is_skipped),
                    "{source:?} skips a negation"
                );
            }
        }
    }

    fn check_evidence(&self, origin: &Origin) -> Vec<Traced> {
        let evidence: Vec<_> = origin.quotes.iter().map(|quote| self.trace(quote)).collect();
        match &evidence[..] {
            [_] => {}
            [first, second] if first.message == second.message => {
                assert!(first.message.is_none() || first.at.end <= second.at.start);
            }
            [first, second] => assert_eq!(self.number(first) + 1, self.number(second)),
            _ => panic!("evidence is one piece or two"),
        }
        evidence
    }

    fn check_link(&self, ends: [&End; 2], label: &str, origin: &Origin) {
        let evidence = self.check_evidence(origin);
        let [starts, stops] = ends.map(|end| self.card_places(&evidence, end));
        let labels = evidence_places(&evidence, label);
        let joins = |a: &Place, b: &Place| match label {
            "" => precedes(a, b),
            _ => labels.iter().any(|label| precedes(a, label) && precedes(label, b)),
        };
        assert!(
            starts.iter().any(|a| stops.iter().any(|b| joins(a, b))),
            "no evidence for the link"
        );
        let shown = format!("{} {label} {}", ends[0].text, ends[1].text);
        self.oracle.check_credit(label, &[], origin.label);
        if origin.label == Some(Label::Stitched) {
            let is_unbroken = |it: &Traced| {
                let mut found = exact_places(&it.text, &shown).into_iter();
                found.any(|at| it.at.start <= at.start && at.end <= it.at.end)
            };
            assert!(evidence.len() > 1 || !is_unbroken(&evidence[0]), "{shown:?} is unbroken");
        } else if origin.is_writers() {
            let said: Vec<_> = evidence.iter().flat_map(|piece| words(&piece.text)).collect();
            let [said, shown] = [said, words(&shown)].map(|words| statement(&words.join(" ")));
            assert!(said.contains(&shown), "the label leaves words out");
            assert_eq!(origin.label, source_label(&evidence, Label::Stitched));
        }
    }

    pub fn check_request(&self, nesting: &Origin) {
        match &nesting.quotes[..] {
            [request] => assert!(
                self.number(&self.trace(request)) + 2 >= self.oracle.messages(self.turn.id).len()
            ),
            _ => assert!(self.turn.level == 3 && nesting.is_ai()),
        }
    }

    fn check_regroup(&self, regroup: &Regroup, arguments: &Value) {
        self.check_request(&regroup.nesting);
        let wanted = arguments["children"].as_array().unwrap();
        assert!(regroup.children.len() == wanted.len() && (1..=12).contains(&wanted.len()));
        for (child, wanted) in regroup.children.iter().zip(wanted) {
            match child {
                Child::Kept(id, _) => {
                    let mut above = self.project.map().ancestors(*id);
                    assert!(above.any(|id| CardRef::Card(id) == regroup.parent.card));
                }
                Child::Added(Offer::Card { text, origin, .. }) => {
                    _ = self.check_card(text, origin, Label::Stitched)
                }
                Child::Added(idea) => self.check_idea(idea, wanted["idea"].is_string()),
            }
        }
    }

    /// Where a card occurs, by its text or by a piece that it was quoted from.
    fn card_places(&self, evidence: &[Traced], end: &End) -> Vec<Place> {
        let origin = match end.card {
            CardRef::Card(id) => self.project.map().card(id).unwrap().origin.clone(),
            CardRef::Proposed(id) => self.project.proposal(id).unwrap().offer.origin(),
        };
        let quoted = origin.quotes.iter().map(|quote| quote.words(self.project));
        let wordings = quoted.chain(origin.first_pieces).chain([end.text.to_string()]);
        wordings.flat_map(|wording| evidence_places(evidence, &wording)).collect()
    }
}

/// A piece of evidence, and a range in its text.
type Place = (usize, Range<usize>);

fn evidence_places(evidence: &[Traced], wording: &str) -> Vec<Place> {
    let mut found = Vec::new();
    for (index, Traced { text, at: cited, .. }) in evidence.iter().enumerate() {
        let is_cited = |at: &Range<usize>| cited.start <= at.start && at.end <= cited.end;
        found.extend(places(text, wording).into_iter().filter(is_cited).map(|at| (index, at)));
    }
    found
}

fn precedes(first: &Place, second: &Place) -> bool {
    (first.0, first.1.end) <= (second.0, second.1.start)
}

fn ends_clause(token: &Token, text: &str) -> bool {
    [",", ".", "!", "?"].contains(&&*token.plain) || text[token.at.clone()].contains("\n\n")
}

fn source_label(quotes: &[Traced], pieced: Label) -> Option<Label> {
    let sources: std::collections::BTreeSet<_> = quotes.iter().map(|quote| quote.message).collect();
    if sources.contains(&None) {
        Some(Label::FromDraft)
    } else if sources.len() > 1 {
        Some(Label::FromMessages(sources.len() as u8))
    } else {
        (quotes.len() > 1).then_some(pieced)
    }
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}
