//! A shorter journal that opens as the same project, and still says when each thing was done and
//! by whom.

use super::Project;
use super::citing::drop_old_sources;
use crate::journal::{Action, Draft, Edit, Entry, Fact, History, MapEdit, Timestamp};
use crate::{CardId, Clip, ClipId};
use rustc_hash::FxHashSet;
use std::mem::take;

/// The draft is stored in pieces of this many bytes, so that damage costs one piece.
const DRAFT_PIECE: usize = 4_000;
/// Of a run of typing or moving, an entry is kept at least this often, in seconds.
const WORK_INTERVAL: Timestamp = 60;
/// A step with more edits is not spelled out again when it is undone only to be redone.
const LARGE_STEP: usize = 50;

impl Project {
    /// The journal without old edits of the draft, erased clips, and moves that undo cannot reach.
    ///
    /// Each step, undo and redo becomes the edits that it made. The draft and the undo history as
    /// they are now follow at the end.
    pub fn compacted(&self) -> Vec<Entry> {
        self.compacted_with(self.history.clone())
    }

    pub(super) fn compacted_with(&self, history: History) -> Vec<Entry> {
        let mut entries = self.journal.clone();
        let (at, study) = self.last_entry();
        entries.push(Entry { at, study: study.clone(), facts: self.uncommitted.clone() });
        spell_out_steps(&mut entries);
        drop_passing_moves(&mut entries);
        blank_erased_clips(&mut entries);
        drop_old_sources(&mut entries);
        entries.retain(|entry| !entry.facts.is_empty());
        let mut entries = thin_out_work(entries);

        let mut state = Vec::new();
        if self.draft != Draft::default() {
            let pieces = self.draft.split(DRAFT_PIECE).into_iter();
            state.extend(pieces.map(|(start, piece)| Fact::DraftPiece(start, Box::new(piece))));
        }
        state.extend((history != History::default()).then_some(Fact::History(history)));
        // A copy that nobody has worked on must not gain entries of its own.
        let is_untouched_copy = self.copied_entries > 0 && self.own_entries().is_empty();
        let place = entries.len().saturating_sub(is_untouched_copy.into());
        let entry = |fact| Entry { at, study: study.clone(), facts: vec![fact] };
        entries.splice(place..place, state.into_iter().map(entry));
        entries
    }

    /// Applies a fact. If it is a step, an undo or a redo, it becomes the edits that it made, and
    /// their inverses are returned.
    pub(super) fn spell_out(&mut self, fact: &mut Fact) -> Vec<Edit> {
        let history = &mut self.history;
        let (action, edits, remember): (_, _, fn(&mut History, _)) = match fact {
            Fact::Step(edits) => (Action::Step, take(edits), History::push),
            Fact::Amend(edits) => (Action::Step, take(edits), History::amend),
            Fact::Applied(action, edits) => (*action, take(edits), |_, _| {}),
            Fact::Undo => {
                (Action::Undo, next_step(&mut history.undo), |to, step| to.redo.push(step))
            }
            Fact::Redo => {
                (Action::Redo, next_step(&mut history.redo), |to, step| to.undo.push(step))
            }
            _ => {
                _ = self.apply(fact);
                return Vec::new();
            }
        };
        let apply = |edit: Edit| Some((edit.clone(), self.apply_edit(edit).ok()?));
        let (made, inverses): (Vec<_>, Vec<_>) = edits.into_iter().filter_map(apply).unzip();
        if action != Action::Step || !inverses.is_empty() {
            remember(&mut self.history, inverses.clone());
        }
        *fact = Fact::Applied(action, made);
        inverses
    }
}

/// Takes the last step of a stack, with its edits in the order that they are to be made.
fn next_step(stack: &mut Vec<Vec<Edit>>) -> Vec<Edit> {
    stack.pop().into_iter().flatten().rev().collect()
}

/// Leaves no fact that needs the undo history, or holds text of the draft.
fn spell_out_steps(entries: &mut [Entry]) {
    let mut replayed = Project::default();
    for entry in &mut *entries {
        let mut edits_draft = entry.edits_draft();
        entry.facts.retain(|fact| !fact.is_of_draft());
        // The draft is not replayed, so its edits only keep their places in the undo history.
        let edits = entry.facts.iter_mut().flat_map(Fact::edits_mut);
        edits
            .filter(|edit| edit.is_of_draft())
            .for_each(|edit| *edit = Edit::Draft(Box::default()));
        entry.facts.iter_mut().for_each(|fact| _ = replayed.spell_out(fact));
        entry.facts.retain(|fact| !matches!(fact, Fact::History(_) | Fact::Rescued(_)));
        for edits in entry.facts.iter_mut().flat_map(Fact::edit_lists) {
            edits_draft |= edits.extract_if(.., |edit| edit.is_of_draft()).count() > 0;
        }
        entry.facts.extend(edits_draft.then_some(Fact::DraftWork));
    }
    cancel_large_undos(entries);
}

/// Empties each large undo and the redo that took it back, with the undos and redos between them.
fn cancel_large_undos(entries: &mut [Entry]) {
    let mut run: Vec<&mut Vec<Edit>> = Vec::new();
    let mut unmatched: Vec<(Action, usize)> = Vec::new();
    for fact in entries.iter_mut().flat_map(|entry| &mut entry.facts) {
        match fact {
            Fact::Applied(Action::Step, _) | Fact::Erased(_) => unmatched.clear(),
            Fact::Applied(action, edits) => {
                match unmatched.pop_if(|(earlier, _)| earlier != action) {
                    Some((_, start)) if edits.len() > LARGE_STEP => {
                        run.drain(start..).for_each(Vec::clear);
                        edits.clear();
                    }
                    Some(_) => run.push(edits),
                    None => {
                        unmatched.push((*action, run.len()));
                        run.push(edits);
                    }
                }
            }
            _ => {}
        }
    }
}

/// Keeps each card's first move, which placed it, and its last.
fn drop_passing_moves(entries: &mut [Entry]) {
    let mut lists: Vec<_> =
        entries.iter_mut().flat_map(|entry| &mut entry.facts).flat_map(Fact::edit_lists).collect();
    let moved: Vec<CardId> =
        lists.iter().flat_map(|edits| edits.iter().filter_map(Edit::moved_card)).collect();
    let mut seen = FxHashSet::default();
    let are_last: Vec<bool> = moved.iter().rev().map(|card| seen.insert(card)).collect();

    let mut are_last = are_last.into_iter().rev();
    let mut placed = FxHashSet::default();
    for edits in &mut lists {
        edits.retain(|edit| match edit {
            Edit::Map(MapEdit::Move(card, _)) => {
                placed.insert(*card) | (are_last.next() == Some(true))
            }
            _ => true,
        });
    }
}

/// The edits stay, since the order of the clips counts on them.
fn blank_erased_clips(entries: &mut [Entry]) {
    let mut erased: FxHashSet<ClipId> = FxHashSet::default();
    for fact in entries.iter_mut().flat_map(|entry| &mut entry.facts).rev() {
        if let Fact::Erased(ids) = fact {
            erased.extend(&*ids);
        }
        for edit in fact.edits_mut() {
            if let Edit::Clip(id, Some(clip)) = edit
                && erased.contains(id)
            {
                **clip = Clip::blank();
            }
        }
    }
}

/// Of entries in a row that only say that work was done, drops those that others close by imply.
fn thin_out_work(entries: Vec<Entry>) -> Vec<Entry> {
    let is_bare = |fact: &Fact| match fact {
        Fact::Applied(Action::Step, edits) => edits.is_empty(),
        _ => *fact == Fact::DraftWork,
    };
    let mut kept: Vec<Entry> = Vec::new();
    for entry in entries {
        if let [.., first, middle] = &kept[..]
            && entry.facts.iter().all(is_bare)
            && [first, middle]
                .iter()
                .all(|other| (&other.facts, &other.study) == (&entry.facts, &entry.study))
            && (first.at..=first.at.saturating_add(WORK_INTERVAL)).contains(&entry.at)
        {
            kept.pop();
        }
        kept.push(entry);
    }
    kept
}
