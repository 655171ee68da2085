//! How each fact changes a project. No rule is consulted here, only whether the fact fits.

use super::{Changes, Note, Project};
use crate::journal::{Edit, Entry, Fact, History, MapEdit, Place, Timestamp};
use crate::sources::Sources;
use crate::{
    Branch, ConversationId, EditError, Offer, Proposal, Status, Study, Turn, TurnId, Verdict,
};
use std::mem::replace;

impl Project {
    /// Adds stored entries, and counts the facts that did not fit, which only damage causes. The
    /// journal keeps what could be used of them.
    pub fn replay(&mut self, entries: Vec<Entry>) -> usize {
        let mut misfits = 0;
        for mut entry in entries {
            entry.facts.retain_mut(|fact| {
                if self.apply(fact).is_ok() {
                    return true;
                }
                misfits += 1;
                if let Fact::DraftEdited { changes, .. } = fact {
                    self.keep_unplaced(changes);
                }
                fact.edits_mut().next().is_some()
            });
            self.journal.push(entry);
        }
        misfits
    }

    /// Call it where entries were lost, before replaying those that follow. It empties the undo
    /// history, so that an undo of a lost step cannot take back an earlier one in its place.
    pub fn skip_lost_entries(&mut self) {
        if self.can_undo() || self.can_redo() {
            self.replay_at_end(Fact::History(History::default()));
        }
    }

    /// Adds a fact that is no action of the writer's, under the time and study of the last entry.
    pub fn replay_at_end(&mut self, fact: Fact) {
        let (at, study) = self.last_entry();
        self.replay(vec![Entry { at, study, facts: vec![fact] }]);
    }

    pub(super) fn last_entry(&self) -> (Timestamp, Option<Study>) {
        self.journal.last().map_or((0, None), |last| (last.at, last.study.clone()))
    }

    /// Takes the place of this project with a later reading of it, and notes everything as changed.
    pub fn replace_with(&mut self, mut newer: Self) {
        let mut changes = Changes {
            outline: true,
            chat: true,
            draft: true,
            archive: true,
            sources: true,
            settings: true,
            ..Changes::default()
        };
        for project in [&*self, &newer] {
            changes.cards.extend(project.map.cards().map(|(id, _)| id));
            changes.links.extend(project.map.links().map(|(id, _)| id));
            changes.turns.extend(project.turns().map(|(id, _)| id));
            changes.proposals.extend(project.proposals().map(|(id, _)| id));
            changes.clips.extend(project.clips().map(|(id, _)| id));
            changes.branches.extend(project.branches().map(|(id, _)| id));
        }
        newer.unrecorded_words.append(&mut self.unrecorded_words);
        *self = Self { changes, study: self.study.take(), ..newer };
    }

    /// A fact that fails changes nothing, except that a list of edits is applied as far as it can
    /// be, and is left holding what was applied.
    pub(super) fn apply(&mut self, fact: &mut Fact) -> Result<(), EditError> {
        match fact {
            Fact::Name(name) => self.settings().name = name.clone(),
            Fact::Author(name) => self.settings().author = name.clone(),
            Fact::Level(level) => self.settings().level = *level,
            Fact::Preference(preference) => self.settings().preference = *preference,
            Fact::Adoption(adopts) => self.settings().ignores_adoption = !*adopts,
            Fact::Brief(brief) => self.settings().brief = (**brief).clone(),
            Fact::Document(name) => self.settings().document = Some(name.clone()),
            Fact::Copied => {
                self.settings().document = None;
                self.copied_entries = self.journal.len() + 1;
            }

            Fact::DraftEdited { revision, changes, origins } => {
                self.apply_draft_edit(*revision, changes, origins)?;
            }
            Fact::DraftPiece(start, piece) => self.apply_draft_piece(*start, piece)?,
            Fact::DraftWork => {}
            Fact::Anchored { revision, anchor, span } => {
                self.draft_at(*revision)?.set_anchor(*anchor, *span)?;
            }

            Fact::Source(id, source) => self.sources_mut().set(*id, source.as_deref().cloned())?,
            Fact::SourceName(id, name) => self.sources_mut().rename(*id, name.clone())?,
            Fact::Reattributed(origins) => self.apply_origins(origins),

            Fact::Said {
                turn: id,
                conversation,
                message,
                nudge,
                level,
                preference,
                attachments,
            } => {
                let previous = self.last_turn(*conversation);
                let said_before =
                    previous.and_then(|id| self.turn(id)).map_or(0, |turn| turn.number);
                let turn = Turn {
                    conversation: *conversation,
                    previous,
                    number: said_before + usize::from(nudge.is_none()),
                    message: message.clone(),
                    nudge: *nudge,
                    level: *level,
                    preference: *preference,
                    attachments: attachments.clone(),
                    answerers: Vec::new(),
                    rounds: Vec::new(),
                    ending: None,
                    unfinished: Vec::new(),
                };
                self.add_turn(*id, turn)?;
                self.note_clipped_answers(&attachments.clips);
            }
            Fact::Answerer(id, answerer) => self.turn_mut(*id)?.add_answerer(answerer),
            Fact::TurnLevel(id, level) => self.turn_mut(*id)?.level = *level,
            Fact::Proposed { id, turn, offer, in_draft } => {
                self.turn_mut(*turn)?;
                let proposal = Proposal {
                    turn: *turn,
                    offer: (**offer).clone(),
                    status: Status::Pending,
                    card: None,
                    told: Verdict::Pending,
                    times_in_draft: *in_draft,
                };
                self.proposals.add(*id, proposal)?;
                self.changes.proposals.push(*id);
                for card in offer.new_cards() {
                    if let Offer::Idea { idea, .. } = card {
                        self.suggestions.add(idea);
                    }
                }
            }
            Fact::SaidBack(id, reason) => {
                self.set_proposal_status(*id, Status::Dropped(*reason))?;
                self.proposals.set_told(*id, Verdict::Dropped);
            }
            Fact::Noted { id, turn, text } => {
                self.turn_mut(*turn)?;
                self.notes
                    .insert(*id, Note { turn: *turn, text: text.clone(), is_resolved: false })?;
            }
            Fact::ShownWords(label) => self.shown_words.push(label.clone()),
            Fact::Replied(id, round) => self.turn_mut(*id)?.rounds.push(round.clone()),
            Fact::Ended(id, ending, unfinished) => {
                let turn = self.turn_mut(*id)?;
                turn.ending = Some(*ending);
                turn.unfinished.extend(unfinished.clone());
            }
            Fact::Resumed(id) => self.turn_mut(*id)?.ending = None,
            Fact::Told(verdicts) => {
                verdicts.iter().for_each(|&(id, verdict)| self.proposals.set_told(id, verdict));
            }

            Fact::Step(edits) => self.apply_edits(edits, History::push)?,
            Fact::Amend(edits) => self.apply_edits(edits, History::amend)?,
            Fact::Applied(_, edits) => self.apply_edits(edits, |_, _| {})?,
            Fact::Undo => self.apply_undo()?,
            Fact::Redo => self.apply_redo()?,
            Fact::History(history) => self.history = history.clone(),
            Fact::Rescued(edits) => self.history.push(edits.clone()),
            Fact::Erased(ids) => {
                ids.iter().try_for_each(|&id| self.clips.set(id, None).map(drop))?;
                self.history.forget(ids);
                self.changes.clips.extend(&*ids);
            }
        }
        Ok(())
    }

    /// Applies what it can of `edits`, drops the rest, and hands the inverses to `remember`.
    fn apply_edits(
        &mut self,
        edits: &mut Vec<Edit>,
        remember: fn(&mut History, Vec<Edit>),
    ) -> Result<(), EditError> {
        let mut inverses = Vec::with_capacity(edits.len());
        let mut outcome = Ok(());
        edits.retain_mut(|edit| {
            let inverse = self.apply_edit(edit.clone()).or_else(|error| {
                outcome = Err(error);
                *edit = edit.as_new_card().ok_or(error)?;
                self.apply_edit(edit.clone())
            });
            inverse.map(|inverse| inverses.push(inverse)).is_ok()
        });
        if !inverses.is_empty() {
            remember(&mut self.history, inverses);
        }
        outcome
    }

    /// Applies one edit and returns its inverse.
    pub(super) fn apply_edit(&mut self, edit: Edit) -> Result<Edit, EditError> {
        match edit {
            Edit::Map(edit) => self.map.apply(edit, &mut self.changes).map(Edit::Map),
            Edit::Decide(id, status) => {
                let before = self.set_proposal_status(id, status)?;
                self.changes.proposals.push(id);
                Ok(Edit::Decide(id, before))
            }
            Edit::Archive(id, archived) => {
                let before = self.archive.remove(id).map(Box::new);
                if let Some(archived) = archived {
                    self.archive.insert(id, *archived)?;
                }
                self.changes.archive = true;
                Ok(Edit::Archive(id, before))
            }
            Edit::Clip(id, clip) => {
                self.changes.clips.push(id);
                if let Some(clip) = &clip {
                    self.note_clipped_answers(std::slice::from_ref(&clip.clipping));
                }
                Ok(Edit::Clip(id, self.clips.set(id, clip.map(|clip| *clip))?.map(Box::new)))
            }
            Edit::MoveClip(id, place) => {
                self.changes.clips.push(id);
                Ok(Edit::MoveClip(id, self.clips.put(id, place)?))
            }
            // A branch is only ever hidden, since its turns stay.
            Edit::AddBranch(id, branch) => {
                self.apply_branch(id, *branch).map(|()| Edit::DeleteBranch(id, true))
            }
            Edit::NameBranch(id, name) => {
                Ok(Edit::NameBranch(id, replace(&mut self.branch_mut(id)?.name, name)))
            }
            Edit::DeleteBranch(id, is_deleted) => {
                // Its notes go with it.
                self.changes.draft |= self.notes.len() > 0;
                let was_deleted = replace(&mut self.branch_mut(id)?.is_deleted, is_deleted);
                Ok(Edit::DeleteBranch(id, was_deleted))
            }
            Edit::ResolveNote(id, is_resolved) => {
                let note = self.notes.get_mut(id).ok_or(EditError::Missing)?;
                self.changes.draft = true;
                Ok(Edit::ResolveNote(id, replace(&mut note.is_resolved, is_resolved)))
            }
            Edit::SwapText(swap) => {
                let inverse = self.draft.swap(swap)?;
                self.history.follow_swap(swap);
                self.changes.draft = true;
                Ok(Edit::SwapText(inverse))
            }
            Edit::Draft(draft) => {
                draft.check()?;
                self.changes.draft = true;
                Ok(Edit::Draft(Box::new(replace(&mut self.draft, *draft))))
            }
        }
    }

    fn add_turn(&mut self, id: TurnId, turn: Turn) -> Result<(), EditError> {
        let conversation = turn.conversation;
        if id < self.turns.next_id() {
            return Err(EditError::Conflict);
        }
        self.turns.insert(id, turn)?;
        if conversation != ConversationId::MAIN && self.branch(conversation).is_none() {
            // The start of the branch was lost. A blank one still shows its messages.
            _ = self.apply_branch(conversation, Branch::default());
        }
        self.heads.retain(|&(other, _)| other != conversation);
        self.heads.push((conversation, id));
        self.changes.turns.push(id);
        Ok(())
    }

    fn settings(&mut self) -> &mut Self {
        self.changes.settings = true;
        self
    }

    /// Which words of the draft are a source's changes with them.
    fn sources_mut(&mut self) -> &mut Sources {
        self.changes.sources = true;
        self.changes.draft = true;
        &mut self.sources
    }

    fn turn_mut(&mut self, id: TurnId) -> Result<&mut Turn, EditError> {
        let turn = self.turns.get_mut(id).ok_or(EditError::Missing)?;
        self.changes.turns.push(id);
        Ok(turn)
    }
}

impl Edit {
    /// Keeps the words of an edit whose card or parent was lost, as a top-level card.
    fn as_new_card(&self) -> Option<Self> {
        let Self::Map(MapEdit::Add(id, text, origin, _) | MapEdit::Reword(id, text, origin)) = self
        else {
            return None;
        };
        Some(Self::Map(MapEdit::Add(*id, text.clone(), origin.clone(), Place::default())))
    }
}
