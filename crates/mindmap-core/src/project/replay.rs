//! How each fact changes a project. No rule is consulted here, only whether the fact fits.

use super::{Changes, Project};
use crate::journal::{Edit, Entry, Fact};
use crate::{EditError, Offer, Proposal, Status, Turn, TurnId, Verdict};
use std::mem::replace;

impl Project {
    /// Adds stored entries, and counts the facts that did not fit, which only damage causes.
    pub fn replay(&mut self, entries: Vec<Entry>) -> usize {
        let mut misfits = 0;
        for mut entry in entries {
            entry.facts.retain(|fact| {
                let fits = self.apply(fact).is_ok();
                misfits += usize::from(!fits);
                fits
            });
            self.journal.push(entry);
        }
        misfits
    }

    /// Becomes `newer`, a later reading of the same project, with everything noted as changed.
    pub fn replace_with(&mut self, mut newer: Self) {
        for map in [&self.map, &newer.map] {
            newer.changes.cards.extend(map.cards().map(|(id, _)| id));
            newer.changes.links.extend(map.links().map(|(id, _)| id));
        }
        newer.overheard.append(&mut self.overheard);
        let everything = Changes {
            outline: true,
            chat: true,
            draft: true,
            archive: true,
            settings: true,
            ..newer.changes
        };
        *self = Self { changes: everything, ..newer };
    }

    /// Applies the fact whole, or changes nothing.
    pub(super) fn apply(&mut self, fact: &Fact) -> Result<(), EditError> {
        match fact {
            Fact::Name(name) => self.settings().name = name.clone(),
            Fact::Level(level) => self.settings().level = *level,
            Fact::Preference(lean) => self.settings().lean = *lean,
            Fact::Participant(name) => self.settings().participant = name.clone(),
            Fact::Adoption(adopts) => self.settings().ignores_adoption = !adopts,
            Fact::Draft(span, inserted) => {
                self.draft.get(span.range()).ok_or(EditError::Conflict)?;
                self.draft.splice(span.range(), inserted);
                self.changes.draft = true;
            }
            &Fact::Said { turn: id, conversation, ref message, nudge, level, lean, ref focus } => {
                if id < self.turns.next_id() {
                    return Err(EditError::Conflict);
                }
                let previous = self.last_turn(conversation);
                let turn = Turn {
                    conversation,
                    previous,
                    number: previous.and_then(|id| self.turn(id)).map_or(0, |it| it.number)
                        + usize::from(nudge.is_none()),
                    message: message.clone(),
                    nudge,
                    level,
                    lean,
                    focus: focus.clone(),
                    rounds: Vec::new(),
                    ending: None,
                    unfinished: Vec::new(),
                };
                self.turns.insert(id, turn)?;
                self.overhear_clips(&focus.clips);
                self.heads.retain(|&(other, _)| other != conversation);
                self.heads.push((conversation, id));
                self.changes.chat = true;
            }
            &Fact::Proposed { id, turn, ref offer, in_draft } => {
                self.turn_mut(turn)?;
                let proposal = Proposal {
                    turn,
                    offer: (**offer).clone(),
                    status: Status::Pending,
                    card: None,
                    told: Verdict::Pending,
                    times_in_draft: in_draft,
                };
                self.proposals.add(id, proposal)?;
                for card in offer.new_cards() {
                    if let Offer::Idea { idea, .. } = card {
                        self.suggestions.add(idea);
                    }
                }
            }
            Fact::Coined(label) => self.coined.push(label.clone()),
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
            Fact::Step(edits) => self.replay_step(edits)?,
            Fact::Amend(edits) => self.replay_amendment(edits)?,
            Fact::Undo => self.replay_undo()?,
            Fact::Redo => self.replay_redo()?,
            Fact::Branched(id, branch) => self.apply_branch(*id, branch)?,
            Fact::Erased(ids) => {
                ids.iter().try_for_each(|&id| self.clips.set(id, None).map(drop))?;
                self.history.forget(ids);
                self.changes.chat = true;
            }
        }
        Ok(())
    }

    /// Applies one edit and returns its inverse.
    pub(super) fn apply_edit(&mut self, edit: Edit) -> Result<Edit, EditError> {
        match edit {
            Edit::Map(edit) => self.map.apply(edit, &mut self.changes).map(Edit::Map),
            Edit::Decide(id, status) => {
                self.changes.chat = true;
                Ok(Edit::Decide(id, self.proposals.set_status(id, status)?))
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
                self.changes.chat = true;
                if let Some(clip) = &clip {
                    self.overhear_clips(std::slice::from_ref(&clip.clipping));
                }
                Ok(Edit::Clip(id, self.clips.set(id, clip.map(|clip| *clip))?.map(Box::new)))
            }
            Edit::MoveClip(id, place) => {
                self.changes.chat = true;
                Ok(Edit::MoveClip(id, self.clips.put(id, place)?))
            }
            Edit::NameBranch(id, name) => {
                Ok(Edit::NameBranch(id, replace(&mut self.branch_mut(id)?.name, name)))
            }
            Edit::DeleteBranch(id, is_deleted) => Ok(Edit::DeleteBranch(
                id,
                replace(&mut self.branch_mut(id)?.is_deleted, is_deleted),
            )),
        }
    }

    fn settings(&mut self) -> &mut Self {
        self.changes.settings = true;
        self
    }

    fn turn_mut(&mut self, id: TurnId) -> Result<&mut Turn, EditError> {
        self.changes.chat = true;
        self.turns.get_mut(id).ok_or(EditError::Missing)
    }
}
