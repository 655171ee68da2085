//! Recovered copies: projects made of what is damaged, or cannot be merged.

use crate::frame;
use crate::history::{PartTree, chains, saves_of};
use crate::key::{PartName, ProjectId, digest};
use crate::records::Records;
use mindmap_core::journal::{Edit, Entry, Fact, MapEdit};
use mindmap_core::{ChangeSet, DraftOrigin, Project, Text};
use rustc_hash::FxHashSet;

pub(crate) struct RecoveredCopy {
    pub id: ProjectId,
    pub project: Project,
}

impl RecoveredCopy {
    /// `cause` is the parts that it keeps. Recovering the same ones again gives the same id.
    pub fn new(records: &Records, cause: &[PartName], project: Project) -> Self {
        let id = records.project.derive(digest(cause.iter().map(|part| part.position.id)));
        Self { id, project }
    }

    /// `project`, followed by all that can be read of `parts`. Words that do not fit where they
    /// were written end up in the draft.
    pub fn salvage(records: &Records, mut project: Project, parts: &[PartName]) -> Self {
        let mut position = project.journal().is_empty().then(Default::default);
        let mut misfits = Vec::new();
        let mut deepest = None;
        for &part in parts {
            if part.parent.is_some() && part.parent_position() != position {
                project.skip_lost_entries();
            }
            let record = records.part(part);
            let mut has_gap = false;
            for line in frame::lines(&record.value) {
                if line.is_err() {
                    project.skip_lost_entries();
                    has_gap = true;
                }
                for entry in line.into_iter().flatten() {
                    let words = writers_words(&entry);
                    // With no head, an older part cannot say that it was merged already.
                    let is_repeat = record.saves().is_none()
                        && Some(part.position.depth) <= deepest
                        && !words.is_empty()
                        && words
                            .iter()
                            .all(|text| known_texts(&project).any(|known| *known == **text));
                    if !is_repeat && project.replay(vec![entry]) > 0 {
                        misfits.extend(words);
                    }
                }
            }
            // A record that is damaged though no line is may have been cut short.
            position = (record.is_intact || has_gap).then_some(part.position);
            deepest = deepest.max(Some(part.position.depth));
        }
        project.recover_draft();
        add_to_draft(&mut project, misfits);
        Self::new(records, parts, project)
    }

    /// All that can be read of a damaged project: a copy for each branch, the main one first.
    pub fn of_damaged(records: &Records) -> Vec<Self> {
        let PartTree { main, others, strays } = PartTree::of(records, |_| true);
        let mut first = main.parts.clone();
        let mut branches: Vec<_> = others.into_iter().map(|branch| branch.parts).collect();
        for chain in chains(records, &strays) {
            let follows_gap =
                first.last().is_none_or(|last| last.position.depth < chain[0].position.depth);
            let mut parts = if follows_gap { first.clone() } else { main.parts.clone() };
            let saves = saves_of(records, &parts);
            let is_new = |part: &PartName| {
                records.part(*part).saves().is_none_or(|added| !saves.includes(added))
            };
            parts.extend(chain.into_iter().filter(is_new));
            if follows_gap { first = parts } else { branches.push(parts) }
        }
        let branches = std::iter::once(first).chain(branches);
        branches.map(|parts| Self::salvage(records, Project::default(), &parts)).collect()
    }
}

/// What the writer typed in an entry, besides the draft. What they accepted was in a message, or
/// is the coach's.
fn writers_words(entry: &Entry) -> Vec<Text> {
    let of_edit = |edit: &Edit| match edit {
        Edit::Map(MapEdit::Add(_, text, ..) | MapEdit::Reword(_, text, _)) => Some(text.clone()),
        Edit::Map(MapEdit::Link(_, link)) => Some(link.label.clone()),
        Edit::Clip(_, Some(clip)) => Some(clip.clipping.note.clone()),
        _ => None,
    };
    let of_fact = |fact: &Fact| match fact {
        Fact::Said { message, .. } => vec![message.clone()],
        Fact::Step(edits) | Fact::Amend(edits) | Fact::Applied(_, edits)
            if !edits.iter().any(|edit| matches!(edit, Edit::Decide(..))) =>
        {
            edits.iter().filter_map(of_edit).collect()
        }
        _ => Vec::new(),
    };
    entry.facts.iter().flat_map(of_fact).collect()
}

/// Each card, label and message.
fn known_texts(project: &Project) -> impl Iterator<Item = &str> {
    let cards = project.map().cards().map(|(_, card)| &*card.text);
    let labels = project.map().links().map(|(_, link)| &*link.label);
    cards.chain(labels).chain(project.turns().map(|(_, turn)| &*turn.message))
}

/// Adds as paragraphs those that are not known already.
fn add_to_draft(project: &mut Project, texts: Vec<Text>) {
    let mut known: FxHashSet<&str> = known_texts(project).collect();
    let new = texts.iter().filter(|text| !text.is_empty() && known.insert(text));
    let paragraphs: String = new.flat_map(|text| ["\n\n", text]).collect();
    let added = if project.draft().is_empty() { paragraphs.trim_start() } else { &paragraphs };
    if !added.is_empty() {
        let changes = ChangeSet::appending(project.draft().len(), added);
        project.replay_at_end(Fact::draft_edit(
            project.draft_revision(),
            changes,
            DraftOrigin::Unrecorded,
        ));
    }
}
