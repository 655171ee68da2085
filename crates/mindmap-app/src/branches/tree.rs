//! The Branches tab, the overview, and the banner above an open branch.

use super::mode_name;
use super::rows::{TreeRow, rows};
use crate::navigation::Dialog;
use crate::target::Target;
use crate::{App, Intent, Topic};
use mindmap_core::{Branch, ConversationId, Ending, Project, TurnId, merge_names};

const RENAMING: Topic = Topic::Area("branch renaming");

#[derive(Clone, Debug, PartialEq)]
pub struct TreeEntry {
    pub title: String,
    /// How it began and how far it has come, or what its last turn is waiting for.
    pub summary: String,
    pub has_failed: bool,
}

/// Says which branch is open and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct BranchBanner {
    pub title: String,
    pub origin: String,
    pub is_deleted: bool,
}

/// Those that name no branch act on the open one.
pub enum BranchIntent {
    Open(ConversationId),
    /// Opens the next conversation in the tree, or with -1 the one before.
    Step(isize),
    ShowOrigin,
    BackToMain,
    New,
    StartRenaming,
    TypeName(ConversationId, String),
    FinishRenaming(ConversationId),
    CancelRenaming(ConversationId),
    Delete,
    Restore(ConversationId),
}

impl Intent for BranchIntent {
    fn apply(self, app: &mut App) {
        let open = app.conversation();
        match self {
            Self::Open(id) => {
                app.close_dialog(Dialog::BranchOverview);
                app.show(Target::Conversation(id));
            }
            Self::Step(by) => {
                let rows = app.conversation_tree();
                let place = rows.iter().position(|row| row.id == open);
                if let Some(row) = place.and_then(|place| rows.get(place.checked_add_signed(by)?)) {
                    app.enter_conversation(row.id);
                }
            }
            Self::ShowOrigin => {
                let Some((parent, turn)) = app.branch_origin(open) else { return };
                app.show(Target::Conversation(parent));
                if let Some(turn) = turn {
                    app.show(Target::Turn(turn, None));
                }
            }
            Self::BackToMain => {
                app.enter_conversation(ConversationId::MAIN);
                app.show(Target::Composer);
            }
            Self::New => {
                app.plan_branch(Branch {
                    from: app.project().last_turn(open),
                    ..Branch::default()
                });
            }
            Self::StartRenaming | Self::Delete if !app.can_change_branch() => {}
            Self::StartRenaming => {
                let title = app.conversation_title(open);
                app.keep_original(&name_field(open), Some(&title));
                app.set_typed_name(open, Some(&title));
            }
            Self::TypeName(id, name) => app.set_typed_name(id, Some(&name)),
            Self::FinishRenaming(id) => app.finish_renaming(id),
            Self::CancelRenaming(id) => app.set_typed_name(id, None),
            Self::Delete => {
                let parent = app.project().open_parent(open).unwrap_or_default();
                if app.edit(|project| project.delete_branch(open, true)).is_some() {
                    app.enter_conversation(parent);
                    let text = t!("branch-deleted", name = app.conversation_title(open));
                    app.offer(text, t!("undo"), Self::Restore(open));
                }
            }
            Self::Restore(id) => {
                if app.edit(|project| project.delete_branch(id, false)).is_some() {
                    app.show(Target::Conversation(id));
                }
            }
        }
    }
}

impl App {
    pub fn conversation_tree(&self) -> Vec<TreeRow> {
        rows(self.watch_project(Topic::Branches))
    }

    pub fn tree_entry(&self, id: ConversationId) -> TreeEntry {
        let project = self.watch_project(Topic::Turns);
        let own = || {
            project.lineage(project.last_turn(id)).take_while(|(_, turn)| turn.conversation == id)
        };
        let last = own().next();
        let is_replying = last
            .is_some_and(|(turn, _)| self.is_answering(turn) || self.is_answered_elsewhere(turn));
        let has_failed =
            !is_replying && last.is_some_and(|(_, turn)| turn.ending == Some(Ending::Failed));
        let progress = if has_failed {
            t!("branch-failed")
        } else {
            t!("branch-messages", count = own().filter(|(_, turn)| turn.nudge.is_none()).count())
        };
        let summary = match project.branch(id) {
            _ if is_replying => t!("announce-replying"),
            Some(branch) => format!("{} · {progress}", t!(mode_name(branch.mode))),
            None => progress,
        };
        TreeEntry { title: self.conversation_title(id), summary, has_failed }
    }

    /// Each with its title.
    pub fn deleted_branches(&self) -> Vec<(ConversationId, String)> {
        let deleted =
            self.watch_project(Topic::Branches).branches().filter(|(_, branch)| branch.is_deleted);
        deleted.map(|(id, _)| (id, self.conversation_title(id))).collect()
    }

    /// Whether the open conversation can be renamed and deleted.
    pub fn can_change_branch(&self) -> bool {
        let branch = self.watch_project(Topic::Branches).branch(self.conversation());
        branch.is_some_and(|branch| !branch.is_deleted)
    }

    /// What the field for a branch's name holds, if it is open.
    pub fn typed_branch_name(&self, id: ConversationId) -> Option<String> {
        self.watch(RENAMING);
        self.unsent(&name_field(id))
            .or_else(|| (self.branches.renaming == Some(id)).then(String::new))
    }

    pub fn branch_banner(&self) -> Option<BranchBanner> {
        let id = self.conversation();
        let branch = self.watch_project(Topic::Turns).branch(id)?;
        let parent = self.conversation_title(self.project().open_parent(id)?);
        Some(BranchBanner {
            title: self.conversation_title(id),
            origin: t!(&format!("{}-of", mode_name(branch.mode)), name = parent),
            is_deleted: branch.is_deleted,
        })
    }

    /// The conversation that a branch grew from, and the turn if that still holds it.
    fn branch_origin(&self, id: ConversationId) -> Option<(ConversationId, Option<TurnId>)> {
        let project = self.project();
        let parent = project.open_parent(id)?;
        Some((parent, project.branch(id)?.from.filter(|&turn| project.holds(parent, turn))))
    }

    fn finish_renaming(&mut self, id: ConversationId) {
        let Some(typed) = self.typed_branch_name(id) else { return };
        let original = self.original_of(&name_field(id));
        let original = original.unwrap_or_else(|| self.conversation_title(id));
        let rename = |project: &mut Project| {
            // A title that nobody chose is no rival to the typed one.
            let saved =
                project.branch(id).map(|branch| &*branch.name).filter(|name| !name.is_empty());
            project.rename_branch(id, &merge_names(&original, &typed, saved.unwrap_or(&original)))
        };
        if typed == original || self.edit(rename).is_some() {
            self.set_typed_name(id, None);
        }
    }

    fn set_typed_name(&mut self, id: ConversationId, name: Option<&str>) {
        if name.is_none() {
            self.keep_original(&name_field(id), None);
        }
        self.branches.renaming = name.map(|_| id);
        self.keep_unsent(&name_field(id), name.unwrap_or_default());
        self.touch(RENAMING);
    }
}

fn name_field(id: ConversationId) -> String {
    format!("branch-name.{id}")
}
