//! What can be done to saved clips. One clip's menu and the batch bar offer the same.

use crate::{App, Intent, Topic};
use mindmap_core::{Branch, Clip, ClipChange, ClipId, Clipping};

const ERASING: Topic = Topic::Area("clip erasing");
/// What is typed in the batch bar.
const BATCH_TAG: &str = "batch-tag";

/// The clips that a control acts on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    Clip(ClipId),
    /// The ticked clips that are listed.
    Batch,
    /// All that match the search, as for Empty trash.
    Matches,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SubjectModel {
    pub is_pinned: bool,
    /// Whether they show in every conversation.
    pub is_in_project: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ClipAction {
    Quote,
    AskAside,
    StartBranch,
    AddAsCards,
    Pin(bool),
    /// Show them in the whole project, or with `false` in the open conversation only.
    ShowInProject(bool),
    Trash,
    Restore,
    /// It cannot be undone, so the first press only asks.
    Erase,
}

pub enum ClipsIntent {
    Act(Subject, ClipAction),
    /// The writer left the question that Erase asked.
    CancelErase,
    TypeBatchTag(String),
    AddBatchTag,
}

impl Intent for ClipsIntent {
    fn apply(self, app: &mut App) {
        match self {
            Self::Act(subject, action) => app.act_on_clips(subject, action),
            Self::CancelErase => {
                app.clips.erasing = None;
                app.touch(ERASING);
            }
            Self::TypeBatchTag(text) => app.keep_unsent(BATCH_TAG, &text),
            Self::AddBatchTag => {
                if app.change_clips(&app.ticked_clips(), &ClipChange::Tag(app.batch_tag())) {
                    app.keep_unsent(BATCH_TAG, "");
                }
            }
        }
    }
}

/// The Undo of the notice that clips were trashed.
struct Restore(Vec<ClipId>);

impl Intent for Restore {
    fn apply(mut self, app: &mut App) {
        self.0.retain(|&id| app.project().clip(id).is_some());
        app.change_clips(&self.0, &ClipChange::Trash(false));
    }
}

impl App {
    pub fn clip_subject(&self, subject: Subject) -> SubjectModel {
        let project = self.watch_project(Topic::Clips);
        let ids = self.clip_ids(subject);
        let clips = || ids.iter().filter_map(|&id| project.clip(id));
        SubjectModel {
            is_pinned: clips().all(|clip| clip.is_pinned),
            is_in_project: clips().all(|clip| clip.home.is_none()),
        }
    }

    /// Whether the next press deletes these clips forever. Not if they have changed since it asked.
    pub fn is_about_to_erase(&self, subject: Subject) -> bool {
        self.watch(ERASING);
        let erasing = self.clips.erasing.as_ref();
        erasing.is_some_and(|(asked, ids)| *asked == subject && *ids == self.clip_ids(subject))
    }

    pub fn batch_tag(&self) -> String {
        self.unsent(BATCH_TAG).unwrap_or_default()
    }

    pub(super) fn add_cards_from(&mut self, clippings: &[Clipping]) {
        if let Some(cards) = self.edit(|project| project.add_cards_from(clippings)) {
            self.notify(t!("cards-added", count = cards.len()));
        }
    }

    /// Returns whether it succeeded.
    pub(super) fn change_clips(&mut self, ids: &[ClipId], change: &ClipChange) -> bool {
        self.edit(|project| project.change_clips(ids, change)).is_some()
    }

    fn act_on_clips(&mut self, subject: Subject, action: ClipAction) {
        let ids = self.clip_ids(subject);
        let clips: Vec<Clipping> =
            ids.iter().filter_map(|&id| self.project().clip(id)).map(Clip::shared).collect();
        if clips.is_empty() {
            return;
        }
        match action {
            ClipAction::Quote => self.quote(clips),
            ClipAction::AskAside => _ = self.open_side_chat(clips),
            ClipAction::StartBranch => self.plan_branch(Branch { clips, ..Branch::default() }),
            ClipAction::AddAsCards => self.add_cards_from(&clips),
            ClipAction::Pin(is_pinned) => _ = self.change_clips(&ids, &ClipChange::Pin(is_pinned)),
            ClipAction::ShowInProject(is_in_project) => {
                let home = (!is_in_project).then(|| self.conversation());
                self.change_clips(&ids, &ClipChange::Home(home));
            }
            ClipAction::Trash => {
                if self.change_clips(&ids, &ClipChange::Trash(true)) {
                    self.offer(t!("clips-trashed", count = ids.len()), t!("undo"), Restore(ids));
                }
            }
            ClipAction::Restore => Restore(ids).apply(self),
            ClipAction::Erase => self.erase_clips(subject, ids),
        }
    }

    fn erase_clips(&mut self, subject: Subject, ids: Vec<ClipId>) {
        self.touch(ERASING);
        if !self.is_about_to_erase(subject) {
            self.clips.erasing = Some((subject, ids));
            return;
        }
        self.clips.erasing = None;
        if self.edit(|project| project.erase_clips(&ids)).is_some() {
            ids.into_iter().for_each(|id| self.close_description(id));
        }
    }

    fn clip_ids(&self, subject: Subject) -> Vec<ClipId> {
        match subject {
            Subject::Clip(id) => vec![id],
            Subject::Batch => self.ticked_clips(),
            Subject::Matches => self.matching_clips().collect(),
        }
    }
}
