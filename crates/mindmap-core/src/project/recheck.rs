//! Checks the quotes of a project from a file, which anyone may have edited.

use super::Project;
use crate::journal::{Edit, Fact};
use crate::map::MapEdit;
use crate::{Child, Label, Offer, Origin, Text};

impl Project {
    /// Labels each card whose words are not those of its quotes, and counts those on the map. It
    /// labels them throughout the journal, so that no undo or restore brings one back unlabelled.
    pub fn recheck(&mut self) -> usize {
        let mut journal = self.journal.clone();
        for fact in journal.iter_mut().flat_map(|entry| &mut entry.facts) {
            match fact {
                Fact::Proposed { offer, .. } => self.recheck_offer(offer),
                _ => fact.edits_mut().for_each(|edit| self.recheck_edit(edit)),
            }
        }
        if journal != self.journal {
            *self = Self::default();
            self.replay(journal);
        }
        self.map.cards().filter(|(_, card)| card.origin.label == Some(Label::Unmatched)).count()
    }

    fn recheck_offer(&self, offer: &mut Offer) {
        match offer {
            Offer::Card { text, origin, .. } => self.recheck_card(text, origin),
            Offer::Regroup(regroup) => {
                for child in &mut regroup.children {
                    if let Child::Added(offer) = child {
                        self.recheck_offer(offer);
                    }
                }
            }
            _ => {}
        }
    }

    fn recheck_edit(&self, edit: &mut Edit) {
        match edit {
            Edit::Map(MapEdit::Add(_, text, origin, _) | MapEdit::Reword(_, text, origin)) => {
                self.recheck_card(text, origin);
            }
            Edit::Archive(_, Some(archived)) => {
                for card in &mut archived.cards {
                    self.recheck_card(&card.text, &mut card.origin);
                }
            }
            _ => {}
        }
    }

    fn recheck_card(&self, text: &Text, origin: &mut Origin) {
        for earlier in &mut origin.earlier {
            self.recheck_card(&earlier.text, &mut earlier.origin);
        }
        if origin.quotes.is_empty() || origin.is_ai() || origin.label == Some(Label::AfterSource) {
            return;
        }
        let quoted: Vec<String> = origin.quotes.iter().map(|quote| quote.words(self)).collect();
        if !text.has_same_words(&quoted.join(" ").into()) {
            origin.label = Some(Label::Unmatched);
        }
    }
}
