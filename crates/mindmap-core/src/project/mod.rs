//! One piece of writing: a map, a draft, its conversations and its clips.

mod archive;
mod arranging;
mod branches;
mod citing;
mod clips;
mod compaction;
mod deciding;
mod draft_cards;
mod drafting;
mod editing;
mod fragment;
mod ledger;
mod notes;
mod proposals;
mod rebase;
mod recheck;
mod renumber;
mod replay;
mod sharing;
mod side_chats;
mod study;
mod talking;
mod translating;
mod undo;

pub use archive::Archived;
pub use clips::ClipChange;
pub use draft_cards::{DraftCard, OutlineCard};
pub use fragment::{Fragment, FragmentCard, FragmentLink};
pub use notes::Note;
pub use rebase::Rebased;

use crate::coach_text::Suggestions;
use crate::ids::sort_ids;
use crate::journal::{Draft, Entry, Fact, History, Timestamp};
use crate::sources::Sources;
use crate::table::Table;
use crate::text::{abridge, collapse_spaces, has_words, sentences};
use crate::{
    Answerer, Branch, Brief, CardId, ChangeSet, ClipId, CoachText, ConversationId, EditError,
    Level, LinkId, Map, NoteId, Preference, ProposalId, Study, Text, Turn, TurnId, limits,
};
use clips::Clips;
use ledger::Ledger;

/// As much of its first words as a project with no name is called by.
const OPENING_LENGTH: usize = 48;

/// What replaying a journal gives. Every method that changes it records a fact, and no other way exists.
#[derive(Clone, Debug, Default)]
pub struct Project {
    name: Text,
    author: Text,
    document: Option<Text>,
    /// The level that the writer chose. A study outranks it.
    level: Level,
    study: Option<Study>,
    preference: Preference,
    ignores_adoption: bool,
    brief: Brief,
    draft: Draft,
    notes: Table<NoteId, Note>,
    /// About the bytes stored for edits of the draft since it was last stored whole.
    draft_edits_size: usize,
    /// Edits of the draft that followed a lost one.
    unplaced_edits: Vec<ChangeSet>,
    sources: Sources,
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
    shown_words: Vec<CoachText>,
    /// Answers from side chats, and translations. They alone are not in the journal.
    unrecorded_words: Vec<CoachText>,
    history: History,
    is_continuing_step: bool,
    journal: Vec<Entry>,
    copied_entries: usize,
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
    /// Opened, or with another reply, proposal, answerer or ending.
    pub turns: Vec<TurnId>,
    /// Made or decided.
    pub proposals: Vec<ProposalId>,
    pub clips: Vec<ClipId>,
    pub branches: Vec<ConversationId>,
    /// Any turn, proposal, clip or branch.
    pub chat: bool,
    /// Its text, an anchor or a note.
    pub draft: bool,
    pub archive: bool,
    pub sources: bool,
    /// The name, the document, the brief, the study, the level, the preference or the adoption setting.
    pub settings: bool,
    /// An undo step was made or continued here, which [`Project::settle`] may add to.
    pub stepped: bool,
}

impl Project {
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The Think/Map preference for the next turn.
    pub fn preference(&self) -> Preference {
        self.preference
    }

    /// The name of the launcher's document that the project belongs to.
    pub fn document(&self) -> Option<&str> {
        self.document.as_deref()
    }

    pub fn adopts_suggestions(&self) -> bool {
        !self.ignores_adoption
    }

    /// The name that the writer gave it, or else its draft's heading, or else its opening words.
    /// Empty for a blank project.
    pub fn title(&self) -> String {
        let first_message =
            self.turns().map(|(_, turn)| &turn.message).find(|text| !text.is_empty());
        self.title_from(first_message.or_else(|| self.first_card()).unwrap_or(self.draft()))
    }

    /// The title for an export, which may hold no message and no prose of the draft.
    pub fn shared_title(&self) -> String {
        self.title_from(self.first_card().map_or("", |text| text))
    }

    fn first_card(&self) -> Option<&Text> {
        self.map.cards().next().map(|(_, card)| &card.text)
    }

    fn title_from(&self, opening: &str) -> String {
        if !self.name.is_empty() {
            return self.name.to_string();
        }
        if let Some(heading) = heading(self.draft()) {
            return heading;
        }
        let opening = abridge(opening.trim_start(), 2 * OPENING_LENGTH);
        let sentence = sentences(&opening).next().unwrap_or_default().of(&opening);
        abridge(collapse_spaces(sentence).trim_end_matches('.'), OPENING_LENGTH)
    }

    pub fn is_blank(&self) -> bool {
        self.turns.len() + self.branches.len() + self.map.card_count() + self.sources.all().len()
            == 0
            && self.draft().is_empty()
    }

    /// Empty unless the writer gave it one.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn rename(&mut self, name: &str) -> Result<(), EditError> {
        check_length(name, limits::NAME_LENGTH)?;
        let name = Text::from(collapse_spaces(name));
        if name == self.name { Ok(()) } else { self.record(Fact::Name(name)) }
    }

    /// The writer's name. Empty unless they gave it.
    pub fn author(&self) -> &str {
        &self.author
    }

    pub fn set_author(&mut self, name: &str) -> Result<(), EditError> {
        check_length(name, limits::NAME_LENGTH)?;
        let name = Text::from(collapse_spaces(name));
        if name == self.author { Ok(()) } else { self.record(Fact::Author(name)) }
    }

    pub fn set_preference(&mut self, preference: Preference) -> Result<(), EditError> {
        if preference == self.preference {
            Ok(())
        } else {
            self.record(Fact::Preference(preference))
        }
    }

    pub fn set_document(&mut self, name: &str) -> Result<(), EditError> {
        check_length(name, limits::DOCUMENT_NAME_LENGTH)?;
        if self.document() == Some(name) {
            Ok(())
        } else {
            self.record(Fact::Document(name.into()))
        }
    }

    pub fn brief(&self) -> &Brief {
        &self.brief
    }

    pub fn set_brief(&mut self, brief: Brief) -> Result<(), EditError> {
        for field in [&brief.assignment, &brief.reader, &brief.length] {
            check_length(field, limits::BRIEF_LENGTH)?;
        }
        if brief == self.brief { Ok(()) } else { self.record(Fact::Brief(Box::new(brief))) }
    }

    pub fn set_adoption(&mut self, adopts: bool) -> Result<(), EditError> {
        if adopts == self.adopts_suggestions() {
            Ok(())
        } else {
            self.record(Fact::Adoption(adopts))
        }
    }

    /// Records which coach is about to answer a turn.
    pub fn set_answerer(&mut self, turn: TurnId, answerer: Answerer) -> Result<(), EditError> {
        let is_known = self.turn(turn).and_then(Turn::answerer) == Some(&answerer);
        if is_known { Ok(()) } else { self.record(Fact::Answerer(turn, answerer)) }
    }

    /// Closes the facts recorded since the last call into one journal entry.
    pub fn commit(&mut self, now: Timestamp) {
        if !self.uncommitted.is_empty() {
            self.copy_draft_if_due();
            let facts = std::mem::take(&mut self.uncommitted);
            self.journal.push(Entry { at: now, study: self.study.clone(), facts });
        }
    }

    pub fn journal(&self) -> &[Entry] {
        &self.journal
    }

    pub fn take_changes(&mut self) -> Changes {
        let mut changes = std::mem::take(&mut self.changes);
        sort_ids(&mut changes.cards);
        sort_ids(&mut changes.links);
        sort_ids(&mut changes.turns);
        sort_ids(&mut changes.proposals);
        sort_ids(&mut changes.clips);
        sort_ids(&mut changes.branches);
        changes.chat |= changes.turns.len()
            + changes.proposals.len()
            + changes.clips.len()
            + changes.branches.len()
            > 0;
        changes
    }

    /// For a project that no view has drawn yet.
    pub fn forget_changes(&mut self) {
        self.changes = Changes::default();
    }

    pub(crate) fn record(&mut self, mut fact: Fact) -> Result<(), EditError> {
        self.apply(&mut fact)?;
        self.uncommitted.push(fact);
        Ok(())
    }
}

/// Equal in all that the writer or the coach can observe, however each was stored.
impl PartialEq for Project {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, self.level, self.ignores_adoption, &self.draft, &self.map)
            == (&other.name, other.level, other.ignores_adoption, &other.draft, &other.map)
            && (&self.document, self.preference, &self.archive, &self.shown_words)
                == (&other.document, other.preference, &other.archive, &other.shown_words)
            && (&self.turns, self.proposals.all(), &self.history)
                == (&other.turns, other.proposals.all(), &other.history)
            && (&self.branches, &self.clips, &self.author)
                == (&other.branches, &other.clips, &other.author)
            && (&self.brief, &self.notes, &self.sources)
                == (&other.brief, &other.notes, &other.sources)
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
