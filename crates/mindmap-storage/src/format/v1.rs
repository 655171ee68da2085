//! Reads format 1. Three of its facts are retired; the rest are stored as they are now.

use super::conversation::Branch;
use super::stored::Stored;
use super::{ReadError, journal, read};
use base64::prelude::{BASE64_STANDARD, Engine};
use mindmap_core::journal::{Action, Edit, Entry, Fact, Timestamp};
use mindmap_core::{
    Change, ChangeSet, ConversationId, DraftOrigin, Level, Project, Span, Study, sort_by_key,
};
use mindmap_core::{limits, merge};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;
use serde_json::value::RawValue;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// Stands for the length of a draft that lost edits have made unknown.
const UNKNOWN_LENGTH: usize = 1 << 30;

/// A project as format 1 left it in a browser's storage.
#[derive(Debug)]
pub struct Opened {
    /// With the typing in its draft that had not reached the journal.
    pub project: Project,
    /// The other fields that held text, by the names that they had.
    pub unsent: Vec<(String, String)>,
    /// 0 if the project is whole.
    pub lost_saves: usize,
    pub saves: usize,
    pub modified: Timestamp,
}

/// Opens the project with the hexadecimal `id` from its `mindmap.p.<id>.*` keys.
pub fn open(stored: &BTreeMap<String, String>, id: &str) -> Result<Opened, ReadError> {
    let prefix = format!("mindmap.p.{id}.");
    let items =
        || stored.iter().filter_map(|(key, value)| Some((key.strip_prefix(&prefix)?, value)));
    let mut parts: Vec<_> =
        items().filter_map(|(item, value)| Some((saves_of(item)?, value))).collect();
    sort_by_key(&mut parts, |&((start, end), _)| (start, Reverse(end)));

    let mut reader = Reader::default();
    let (mut saves_read, mut saves, mut lost_saves) = (0, 0, 0);
    for ((start, end), value) in parts {
        let Some(gap) = start.checked_sub(saves_read) else { continue };
        saves = saves.max(end);
        let entries = match unpack(value).and_then(|json| parse(&json)) {
            // The parts that it was packed from may still be there, and come next.
            Err(ReadError::Damaged) => continue,
            entries => entries?,
        };
        if gap > 0 {
            reader.skip_lost_entries();
        }
        lost_saves += gap + reader.replay(entries).min(1);
        saves_read = end;
    }
    lost_saves += saves.saturating_sub(saves_read);
    let mut project = reader.finish();
    if lost_saves > 0 && project.journal().is_empty() {
        return Err(ReadError::Damaged);
    }

    let modified = project.journal().last().map_or(0, |entry| entry.at);
    let fields = items().filter_map(|(item, text)| Some((item.strip_prefix("typing.")?, text)));
    let (typing, unsent): (Vec<_>, Vec<_>) =
        fields.partition(|(name, _)| name.starts_with("draft."));
    add_typing(&mut project, typing.into_iter().map(|(_, json)| json.as_str()));
    project.forget_changes();
    let unsent = unsent.into_iter().map(|(name, text)| (name.to_owned(), text.clone())).collect();
    Ok(Opened { project, unsent, lost_saves, saves, modified })
}

/// Opens one journal of a project file, and counts the facts that did not fit.
pub(crate) fn open_journal(json: &str) -> Result<(Project, usize), ReadError> {
    let mut reader = Reader::default();
    let misfits = reader.replay(parse(json)?);
    Ok((reader.finish(), misfits))
}

/// The saves that a part named `<start>-<end>` holds.
fn saves_of(item: &str) -> Option<(usize, usize)> {
    let (start, end) = item.split_once('-')?;
    let (start, end): (u32, u32) = (start.parse().ok()?, end.parse().ok()?);
    (start < end && end < u32::MAX).then_some((start as usize, end as usize))
}

/// A part is `1:` and then JSON, or JSON in zlib and base64.
fn unpack(part: &str) -> Result<String, ReadError> {
    let (format, body) = part.split_once(':').ok_or(ReadError::Damaged)?;
    if format.parse::<u32>().map_err(|_| ReadError::Damaged)? > 1 {
        return Err(ReadError::Newer);
    }
    if body.starts_with('[') {
        return Ok(body.to_owned());
    }
    let packed = BASE64_STANDARD.decode(body).map_err(|_| ReadError::Damaged)?;
    let json = decompress_to_vec_zlib_with_limit(&packed, limits::JOURNAL_BYTES).ok();
    json.and_then(|json| String::from_utf8(json).ok()).ok_or(ReadError::Damaged)
}

struct OldEntry {
    at: Timestamp,
    facts: Vec<OldFact>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldFact {
    /// The study code from here on.
    Participant(String),
    /// The span of the draft was replaced by the text.
    Draft(Span, String),
    /// A branch was started, which undo did not cover.
    Branched(ConversationId, Box<Branch>),
    #[serde(skip)]
    Unchanged(Fact),
}

fn parse(json: &str) -> Result<Vec<OldEntry>, ReadError> {
    #[derive(Deserialize)]
    struct RawEntry<'a> {
        at: Timestamp,
        #[serde(borrow)]
        facts: Vec<&'a RawValue>,
    }
    let fact = |raw: &RawValue| {
        let retired = serde_json::from_str(raw.get());
        retired.or_else(|_| read::<journal::Fact>(raw.get()).map(OldFact::Unchanged))
    };
    let entry = |RawEntry { at, facts }| {
        Ok(OldEntry { at, facts: facts.into_iter().map(fact).collect::<Result<_, _>>()? })
    };
    let entries: Vec<RawEntry> = serde_json::from_str(json).map_err(|_| ReadError::Damaged)?;
    entries.into_iter().map(entry).collect()
}

/// Replays old entries as present ones.
#[derive(Default)]
struct Reader {
    project: Project,
    participant: String,
    level: Level,
    /// The draft as the edits so far leave it.
    draft_length: usize,
    draft_revision: u32,
}

impl Reader {
    /// Counts the facts that did not fit.
    fn replay(&mut self, entries: Vec<OldEntry>) -> usize {
        let entries = entries.into_iter().map(|entry| self.convert_entry(entry)).collect();
        self.project.replay(entries)
    }

    /// Format 1 did not say which text an edit was for, so none is trusted after a gap.
    fn skip_lost_entries(&mut self) {
        self.project.skip_lost_entries();
        self.draft_length = UNKNOWN_LENGTH;
    }

    fn finish(mut self) -> Project {
        self.project.recover_draft();
        self.project
    }

    fn convert_entry(&mut self, OldEntry { at, facts }: OldEntry) -> Entry {
        let facts = facts.into_iter().filter_map(|fact| self.convert_fact(fact)).collect();
        let study = Study { participant: self.participant.clone(), level: self.level };
        Entry { at, study: Some(study).filter(|study| !study.participant.is_empty()), facts }
    }

    fn convert_fact(&mut self, fact: OldFact) -> Option<Fact> {
        match fact {
            OldFact::Participant(code) => {
                self.participant = code;
                None
            }
            OldFact::Draft(span, inserted) => {
                let changes = self.draft_changes(Change { span, inserted });
                let revision = self.draft_revision;
                self.draft_revision = changes.next_revision(revision);
                self.draft_length = changes.len_after();
                Some(Fact::draft_edit(revision, changes, DraftOrigin::Unrecorded))
            }
            OldFact::Branched(id, branch) => {
                Some(Fact::Applied(Action::Step, vec![Edit::AddBranch(id, branch.load())]))
            }
            OldFact::Unchanged(fact) => {
                if let Fact::Level(level) = fact {
                    self.level = level;
                }
                Some(fact)
            }
        }
    }

    /// A change that lies outside the draft is kept as one that fits no draft.
    fn draft_changes(&self, change: Change) -> ChangeSet {
        ChangeSet::new(self.draft_length, [change.clone()])
            .unwrap_or_else(|_| ChangeSet::appending(UNKNOWN_LENGTH, &change.inserted))
    }
}

/// The one stretch in which a tab's draft differed from the journal's.
#[derive(Deserialize)]
struct Typing {
    /// The Adler-32 checksum of the journal's draft.
    base: u32,
    replaced: Span,
    inserted: String,
}

/// Typing for another draft is left out: its tab had recorded it already.
fn add_typing<'a>(project: &mut Project, stored: impl Iterator<Item = &'a str>) {
    let recorded = project.draft().clone();
    let checksum = miniz_oxide::mz_adler32_oxide(1, recorded.as_bytes());
    let typed = stored.filter_map(|json| {
        let typing: Typing = serde_json::from_str(json).ok()?;
        let change = Change::new(typing.replaced, typing.inserted);
        let changes = ChangeSet::new(recorded.len(), [change]).ok()?;
        changes.apply(&recorded).ok().filter(|_| typing.base == checksum)
    });
    let text = typed.fold(recorded.to_string(), |others, typed| merge(&recorded, &typed, &others));
    let changes = ChangeSet::between(&recorded, &text);
    if !changes.is_empty() {
        let revision = project.draft_revision();
        project.replay_at_end(Fact::draft_edit(revision, changes, DraftOrigin::Unrecorded));
    }
}
