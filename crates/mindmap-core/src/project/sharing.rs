//! The journal of a file that is made to be shared.
//!
//! Compaction drops the draft's old text, but copies of it live on: in quotes and their sentences,
//! in deleted cards, in passages sent with a message, and in the model's calls. Each is left out
//! here, unless the draft, a message or the map still shows its words.

use super::Project;
use crate::journal::{Edit, Entry, Fact, MapEdit, Place};
use crate::text::{Phrase, collapse_spaces, has_words};
use crate::tools::Refusal;
use crate::{Call, CoachText, NoteId, QuoteSource, Text};
use crate::{CardId, Child, Link, Miss, Offer, Origin, Outcome, ProposalId, RoundPart};
use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::Value;
use std::ops::Deref;

/// Stands where text was left out.
const OMITTED: &str = "…";

impl Project {
    /// The [compacted](Self::compacted) journal, less all text that was deleted from the draft, and with
    /// only those passages of the sources that the project uses.
    pub fn shared_journal(&self) -> Vec<Entry> {
        let mut history = self.history.clone();
        history.retain(|edit| !edit.is_of_draft());
        let mut entries = self.compacted_with(history);
        self.cut_sources(&mut entries);
        let last_edit = entries.iter().rposition(Entry::edits_draft);
        let mut censor = Censor::new(self);
        for (index, entry) in entries.iter_mut().enumerate() {
            let is_draft_changed_since = Some(index) <= last_edit;
            entry.facts.iter_mut().for_each(|fact| censor.fact(fact, is_draft_changed_since));
        }
        for entry in &mut entries {
            entry.facts.retain(|fact| match fact {
                Fact::ShownWords(said) => !censor.omitted.contains(&*said.text),
                _ => true,
            });
        }
        entries
    }
}

/// Reads a journal from its start, since a text's first use says whether it came from the draft.
struct Censor {
    /// The draft, the messages, passages of sources, the coach's ideas and the map's words.
    shown: Text,
    /// Most calls quote it, and so need not search all the rest.
    last_message: Text,
    /// Saves searching again for a sentence that many edits hold.
    answers: FxHashMap<String, bool>,
    omitted: FxHashSet<String>,
    anchored_notes: FxHashSet<NoteId>,
}

impl Censor {
    fn new(project: &Project) -> Self {
        let messages = project.turns().map(|(_, turn)| &*turn.message);
        let ideas = project.suggestions.iter().map(|idea| &*idea.text);
        let cards = project.map.cards().map(|(_, card)| &*card.text);
        let labels = project.map.links().map(|(_, link)| &*link.label);
        let passages = project.turns().filter_map(|(_, turn)| turn.attachments.passage.as_ref());
        let cited = passages.filter(|passage| project.source_of(passage).is_some());
        let messages = messages.chain(cited.map(|passage| &**passage));
        let texts = messages.chain(ideas).chain(cards).chain(labels).chain([&**project.draft()]);
        let shown = texts.collect::<Vec<_>>().join(" ¶ ").into();
        let anchored_notes = project.anchored_notes().map(|(id, ..)| id).collect();
        Self {
            shown,
            last_message: Text::default(),
            anchored_notes,
            answers: FxHashMap::default(),
            omitted: FxHashSet::default(),
        }
    }

    fn is_shown(&mut self, text: &str) -> bool {
        let Self { shown, last_message, .. } = &*self;
        let search = || {
            !has_words(text)
                || last_message.contains(text)
                || shown.contains_phrase(&Phrase::new(text))
        };
        let answer = self.answers.get(text).copied().unwrap_or_else(search);
        self.answers.insert(text.to_owned(), answer);
        answer
    }

    /// For text that may be the draft's.
    fn omit_unless_shown<T: Deref<Target = str> + From<&'static str>>(&mut self, text: &mut T) {
        if !self.is_shown(text) {
            self.omitted.insert((**text).to_owned());
            *text = OMITTED.into();
        }
    }

    /// For a copy of a card's text.
    fn omit_copy(&self, text: &mut Text) {
        if self.omitted.contains(&**text) {
            *text = OMITTED.into();
        }
    }

    fn fact(&mut self, fact: &mut Fact, is_draft_changed_since: bool) {
        match fact {
            Fact::Said { message, attachments, .. } => {
                self.last_message = message.clone();
                attachments.passage.iter_mut().for_each(|passage| self.omit_unless_shown(passage));
            }
            // A note may repeat words of its passage.
            Fact::Noted { id, text, .. } if !self.anchored_notes.contains(id) => {
                *text = CoachText::from_stored(OMITTED.into(), String::new());
            }
            Fact::Proposed { offer, .. } => self.offer(offer),
            Fact::Replied(_, round) if is_draft_changed_since => {
                for part in round {
                    if let RoundPart::Call(call) = part {
                        self.call(call);
                    }
                }
            }
            _ => fact.edits_mut().for_each(|edit| self.edit(edit)),
        }
    }

    fn edit(&mut self, edit: &mut Edit) {
        match edit {
            Edit::Map(MapEdit::Add(_, text, origin, place)) => {
                self.wording(text, origin);
                self.place(place);
            }
            Edit::Map(MapEdit::Reword(_, text, origin)) => self.wording(text, origin),
            Edit::Map(MapEdit::Place(_, place)) => self.place(place),
            Edit::Map(MapEdit::Link(_, link)) => self.link(link),
            Edit::Archive(_, Some(archived)) => {
                self.omit_copy(&mut archived.parent_text);
                for card in &mut archived.cards {
                    self.wording(&mut card.text, &mut card.origin);
                    self.origin(&mut card.nesting);
                }
                archived.links.iter_mut().for_each(|link| self.link(link));
            }
            _ => {}
        }
    }

    fn place(&mut self, place: &mut Place) {
        if let Some(nesting) = &mut place.nesting {
            self.origin(nesting);
        }
    }

    fn link(&mut self, link: &mut Link) {
        self.wording(&mut link.label, &mut link.origin);
    }

    fn offer(&mut self, offer: &mut Offer) {
        match offer {
            Offer::Card { text, origin, .. } => {
                self.omit_copy(text);
                self.wording(text, origin);
            }
            Offer::Arrangement(arrangement) => {
                arrangement.ends_mut().for_each(|end| self.omit_copy(&mut end.text));
                arrangement.removed.iter_mut().for_each(|card| self.omit_copy(&mut card.text));
            }
            Offer::Idea { .. } => {}
            Offer::Link { from, to, label, origin } => {
                [from, to].into_iter().for_each(|end| self.omit_copy(&mut end.text));
                self.wording(label, origin);
            }
            Offer::Nest { child, parent, origin } => {
                [child, parent].into_iter().for_each(|end| self.omit_copy(&mut end.text));
                self.origin(origin);
            }
            Offer::Regroup(regroup) => {
                self.omit_copy(&mut regroup.parent.text);
                regroup.before.iter_mut().for_each(|card| self.omit_copy(&mut card.text));
                for child in &mut regroup.children {
                    match child {
                        Child::Kept(_, text) => self.omit_copy(text),
                        Child::Added(offer) => self.offer(offer),
                    }
                }
            }
        }
    }

    /// A card's text or a link's label, with where it came from.
    fn wording(&mut self, text: &mut Text, origin: &mut Origin) {
        origin.earlier.retain_mut(|earlier| {
            self.wording(&mut earlier.text, &mut earlier.origin);
            &*earlier.text != OMITTED
        });
        if self.origin(origin) {
            self.omit_unless_shown(text);
            if &**text == OMITTED {
                origin.quotes.clear();
            }
        }
    }

    /// Cuts each quote of a deleted sentence down to its words, or drops it if those are deleted
    /// too. Returns `true` if any was.
    fn origin(&mut self, origin: &mut Origin) -> bool {
        let count = origin.quotes.len() + origin.first_pieces.len();
        origin.first_pieces.retain(|piece| !self.omitted.contains(piece));
        origin.quotes.retain_mut(|quote| {
            let QuoteSource::Draft(sentence) = quote.source() else { return true };
            let mut words = collapse_spaces(quote.span().of(sentence));
            if !self.is_shown(quote.uncut_sentence()) {
                self.omit_unless_shown(&mut words);
                quote.drop_sentence();
            }
            words != OMITTED
        });
        origin.quotes.len() + origin.first_pieces.len() < count
    }

    /// The model may have quoted or misquoted the draft in any argument.
    fn call(&mut self, call: &mut Call) {
        let arguments: Result<Value, _> = serde_json::from_str(&call.arguments);
        match arguments {
            Ok(original) => {
                let mut arguments = original.clone();
                self.argument(&mut arguments);
                if arguments != original {
                    call.arguments = arguments.to_string();
                }
            }
            Err(_) => self.omit_unless_shown(&mut call.arguments),
        }
        if let Outcome::Refused { refusal, .. } = &mut call.outcome {
            self.refusal(refusal);
        }
    }

    fn argument(&mut self, argument: &mut Value) {
        match argument {
            Value::String(text) => self.model_text(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.argument(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.argument(field)),
            _ => {}
        }
    }

    fn model_text(&mut self, text: &mut String) {
        if CardId::parse(text).is_none() && ProposalId::parse(text).is_none() {
            self.omit_unless_shown(text);
        }
    }

    fn refusal(&mut self, refusal: &mut Refusal) {
        match refusal {
            Refusal::Malformed(text)
            | Refusal::UnknownCard(text)
            | Refusal::NotInEvidence(text)
            | Refusal::NotInDraft(text)
            | Refusal::NotSibling(text)
            | Refusal::RequestMisquoted(text) => self.model_text(text),
            Refusal::NotQuoted { piece, miss } => {
                self.model_text(piece);
                if let Miss::InsideWords(words) = miss {
                    self.model_text(words);
                }
            }
            Refusal::Mirror(fault) => {
                let texts = fault.words.iter_mut().chain([&mut fault.claim, &mut fault.span]);
                texts.for_each(|text| self.model_text(text));
            }
            Refusal::Claim(_, refusal) => self.refusal(refusal),
            Refusal::Children(failures) => {
                for (child, refusal) in failures {
                    self.model_text(child);
                    self.refusal(refusal);
                }
            }
            _ => {}
        }
    }
}
