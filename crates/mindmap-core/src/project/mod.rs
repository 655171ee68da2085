//! One piece of writing: a map, a draft, its conversations and its clips.

mod archive;
mod asides;
mod branches;
mod clips;
mod deciding;
mod editing;
mod fragment;
mod ledger;
mod proposals;
mod recheck;
mod replay;
mod talking;
mod undo;

pub use archive::Archived;
pub use clips::ClipChange;
pub use fragment::{Fragment, FragmentCard, FragmentLink};

use crate::Typing;
use crate::coach_text::Suggestions;
use crate::journal::{Entry, Fact, Timestamp};
use crate::table::Table;
use crate::text::{abridge, collapse_spaces, has_words, sentences};
use crate::{
    Branch, CardId, CoachText, ConversationId, EditError, Level, LinkId, Map, Preference, Text,
    Turn, TurnId, limits,
};
use clips::Clips;
use ledger::Ledger;
use undo::History;

/// As much of its first words as a project with no name is called by.
const OPENING_LENGTH: usize = 48;

/// The fold of a journal. Every method that changes it records a fact, and no other way exists.
#[derive(Clone, Debug, Default)]
pub struct Project {
    name: Text,
    participant: Text,
    level: Level,
    lean: Preference,
    ignores_adoption: bool,
    draft: Text,
    map: Map,
    archive: Table<CardId, Archived>,
    turns: Table<TurnId, Turn>,
    /// The last turn of each conversation.
    heads: Vec<(ConversationId, TurnId)>,
    branches: Table<ConversationId, Branch>,
    clips: Clips,
    proposals: Ledger,
    suggestions: Suggestions,
    /// What the coach said outside its replies and ideas.
    coined: Vec<CoachText>,
    /// Answers from side chats. They alone are not in the journal.
    overheard: Vec<CoachText>,
    history: History,
    journal: Vec<Entry>,
    uncommitted: Vec<Fact>,
    changes: Changes,
}

/// What has changed since [`Project::take_changes`], so that a view redraws no more than that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    /// Added, changed or removed, or with other children than before.
    pub cards: Vec<CardId>,
    pub links: Vec<LinkId>,
    /// A card was added, removed, nested or reordered.
    pub outline: bool,
    /// Turns, proposals, clips or branches.
    pub chat: bool,
    pub draft: bool,
    pub archive: bool,
    /// The name, the participant, the level, the lean or the adoption setting.
    pub settings: bool,
    /// A new undo step was made here, which [`Project::settle`] may add to.
    pub stepped: bool,
}

impl Project {
    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn draft(&self) -> &Text {
        &self.draft
    }

    /// The level for the next message.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The Think/Map preference for the next turn.
    pub fn preference(&self) -> Preference {
        self.lean
    }

    /// The study participant who wrote it.
    pub fn participant(&self) -> Option<&str> {
        Some(&*self.participant).filter(|name| !name.is_empty())
    }

    pub fn adopts_suggestions(&self) -> bool {
        !self.ignores_adoption
    }

    /// The name that the writer gave it, or else its draft's heading, or else its opening words.
    /// Empty for a blank project.
    pub fn title(&self) -> String {
        if !self.name.is_empty() {
            return self.name.to_string();
        }
        if let Some(heading) = heading(&self.draft) {
            return heading;
        }
        let first_message = self.turns().map(|(_, turn)| &turn.message).find(|it| !it.is_empty());
        let first_card = || self.map.cards().next().map(|(_, card)| &card.text);
        let opening = first_message.or_else(first_card).unwrap_or(&self.draft);
        let opening = abridge(opening.trim_start(), 2 * OPENING_LENGTH);
        let sentence = sentences(&opening).next().unwrap_or_default().of(&opening);
        abridge(collapse_spaces(sentence).trim_end_matches('.'), OPENING_LENGTH)
    }

    pub fn is_blank(&self) -> bool {
        self.turns.len() + self.branches.len() + self.map.card_count() == 0 && self.draft.is_empty()
    }

    pub fn rename(&mut self, name: &str) -> Result<(), EditError> {
        check_length(name, limits::NAME_LENGTH)?;
        let name = Text::from(collapse_spaces(name));
        if name == self.name { Ok(()) } else { self.record(Fact::Name(name)) }
    }

    pub fn set_level(&mut self, level: Level) -> Result<(), EditError> {
        if level == self.level { Ok(()) } else { self.record(Fact::Level(level)) }
    }

    pub fn set_preference(&mut self, lean: Preference) -> Result<(), EditError> {
        if lean == self.lean { Ok(()) } else { self.record(Fact::Preference(lean)) }
    }

    pub fn set_participant(&mut self, name: &str) -> Result<(), EditError> {
        check_length(name, limits::NAME_LENGTH)?;
        if name == &*self.participant {
            Ok(())
        } else {
            self.record(Fact::Participant(name.into()))
        }
    }

    pub fn set_adoption(&mut self, adopts: bool) -> Result<(), EditError> {
        if adopts == self.adopts_suggestions() {
            Ok(())
        } else {
            self.record(Fact::Adoption(adopts))
        }
    }

    /// Records only the stretch that differs from the present draft.
    pub fn set_draft(&mut self, draft: &str) -> Result<(), EditError> {
        check_length(draft, limits::DRAFT_LENGTH)?;
        if draft == &*self.draft {
            return Ok(());
        }
        let Typing { replaced, inserted, .. } = Typing::between(&self.draft, draft);
        self.record(Fact::Draft(replaced, inserted))?;
        self.credit_overheard(&self.draft.clone())
    }

    /// Closes the facts recorded since the last call into one journal entry.
    pub fn commit(&mut self, now: Timestamp) {
        if !self.uncommitted.is_empty() {
            self.journal.push(Entry { at: now, facts: std::mem::take(&mut self.uncommitted) });
        }
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn take_changes(&mut self) -> Changes {
        let mut changes = std::mem::take(&mut self.changes);
        changes.cards.sort_unstable();
        changes.cards.dedup();
        changes.links.sort_unstable();
        changes.links.dedup();
        changes
    }

    /// For a project that no view has drawn yet.
    pub fn forget_changes(&mut self) {
        self.changes = Changes::default();
    }

    pub(crate) fn record(&mut self, fact: Fact) -> Result<(), EditError> {
        self.apply(&fact)?;
        self.uncommitted.push(fact);
        Ok(())
    }
}

/// Equal in all that the writer or the coach can observe, however each was stored.
impl PartialEq for Project {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.level, self.ignores_adoption, &self.draft, &self.map)
            == (&other.name, other.level, other.ignores_adoption, &other.draft, &other.map)
            && (&self.participant, self.lean, &self.archive, &self.coined)
                == (&other.participant, other.lean, &other.archive, &other.coined)
            && (&self.turns, self.proposals.all(), &self.history)
                == (&other.turns, other.proposals.all(), &other.history)
            && (&self.branches, &self.clips) == (&other.branches, &other.clips)
    }
}

/// A short first line that is not the start of the prose.
fn heading(draft: &str) -> Option<String> {
    let start = abridge(draft.trim_start(), 2 * OPENING_LENGTH);
    let line = collapse_spaces(start.split_once('\n')?.0.trim_start_matches('#'));
    let is_prose = line.ends_with(['.', ',', ';', ':', '。', '，', '：', '।', '،']);
    (has_words(&line) && !is_prose).then_some(line)
}

fn check_length(text: &str, limit: usize) -> Result<(), EditError> {
    if limits::exceeds(text, limit) { Err(EditError::TooLong { limit }) } else { Ok(()) }
}

fn check_count(count: usize, limit: usize) -> Result<(), EditError> {
    if count > limit { Err(EditError::TooMany { limit }) } else { Ok(()) }
}
