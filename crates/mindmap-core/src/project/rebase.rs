//! Replays what one tab did after what another did at the same time.
//!
//! No words are lost to a conflict: two wordings of a card become two cards, a card that one tab
//! reworded outlasts the other's deleting it, two new names are joined, and drafts and briefs are
//! merged.

use super::Project;
use super::renumber::Renumbering;
use super::undo::Step;
use crate::journal::{Draft, Edit, Entry, Fact, MapEdit, Place};
use crate::{
    Brief, CardId, ChangeSet, Clip, DraftOrigin, EditError, Status, limits, merge, merge_names,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rebased {
    /// How many facts or edits could not be kept without losing words, as when both tabs changed
    /// one link's label. If there are any, keep the two projects apart.
    pub misfits: usize,
}

impl Project {
    /// Adds `entries`, which followed `base`, to this project, which has grown from `base` too.
    /// Each keeps its time and study. An undo or redo among them becomes a step of its own.
    pub fn rebase(&mut self, base: &Self, entries: &[Entry]) -> Rebased {
        let mut rebase = Rebase {
            theirs: base.clone(),
            ids: Renumbering::new(base, self),
            first_new_card: base.map.next_card_id(),
            merges_draft: self.draft != base.draft,
            has_stepped: false,
            misfits: 0,
        };
        let stepped = self.changes.stepped;
        for (entry, count) in entries.iter().zip(1..) {
            entry.facts.iter().for_each(|fact| rebase.fact(self, fact.clone()));
            if rebase.merges_draft && entry.edits_draft() {
                self.uncommitted.push(Fact::DraftWork);
            }
            if rebase.merges_draft && count == entries.len() {
                let mut theirs = rebase.theirs.draft.clone();
                rebase.ids.draft(&mut theirs);
                rebase.misfits += usize::from(self.merge_draft(&base.draft, theirs).is_err());
            }
            let facts = std::mem::take(&mut self.uncommitted);
            self.journal.push(Entry { at: entry.at, study: entry.study.clone(), facts });
        }
        self.changes.stepped = stepped;
        Rebased { misfits: rebase.misfits }
    }

    fn merge_draft(&mut self, base: &Draft, mut theirs: Draft) -> Result<(), EditError> {
        let untied = base.anchors.iter().filter(|&&(anchor, _)| theirs.anchor(anchor).is_none());
        let untied: Vec<_> = untied.map(|&(anchor, _)| anchor).collect();

        // Their draft is brought to the merged text too, which says where their words are in it.
        let merged = merge(&base.text, &theirs.text, self.draft());
        let from_theirs = ChangeSet::between(&theirs.text, &merged);
        theirs.edit(&from_theirs, &from_theirs.all_from(DraftOrigin::Unrecorded))?;
        let changes = ChangeSet::between(self.draft(), &merged);
        let origins = changes.new_spans().flat_map(|span| theirs.origin_runs(span)).collect();
        self.edit_draft_from(changes, origins)?;

        untied.into_iter().try_for_each(|anchor| self.set_anchor(anchor, None))?;
        let mut tied =
            theirs.anchors.into_iter().filter(|&(anchor, _)| base.anchor(anchor).is_none());
        tied.try_for_each(|(anchor, span)| self.set_anchor(anchor, Some(span)))
    }
}

struct Rebase {
    /// The project as the other tab had it, up to the fact at hand.
    theirs: Project,
    ids: Renumbering,
    first_new_card: CardId,
    /// Both tabs may have changed the draft, so their edits of it do not apply one by one.
    merges_draft: bool,
    has_stepped: bool,
    misfits: usize,
}

impl Rebase {
    fn fact(&mut self, project: &mut Project, mut fact: Fact) {
        let is_amendment = matches!(fact, Fact::Amend(_)) && self.has_stepped;
        let merged_setting = self.merge_setting(project, &fact);
        let inverses = self.theirs.spell_out(&mut fact);
        if let Some(outcome) = merged_setting {
            self.misfits += usize::from(outcome.is_err());
            return;
        }
        match fact {
            Fact::Applied(_, edits) => self.step(project, edits, inverses, is_amendment),
            Fact::History(_) => {}
            _ if self.merges_draft && fact.is_of_draft() => {}
            _ => {
                self.ids.fact(&mut fact);
                self.misfits += usize::from(project.record(fact).is_err());
            }
        }
    }

    /// Merges a fact that replaces words whole, and would otherwise replace ours. `None` for others.
    fn merge_setting(&self, project: &mut Project, fact: &Fact) -> Option<Result<(), EditError>> {
        let before = &self.theirs;
        Some(match fact {
            Fact::Name(name) => project.rename(&merge_names(&before.name, name, &project.name)),
            Fact::Brief(theirs) => {
                let field = |of: fn(&Brief) -> &str| {
                    merge(of(&before.brief), of(theirs), of(&project.brief)).into()
                };
                project.set_brief(Brief {
                    assignment: field(|brief| &brief.assignment),
                    reader: field(|brief| &brief.reader),
                    length: field(|brief| &brief.length),
                })
            }
            _ => return None,
        })
    }

    /// The `inverses` say what each of their `edits` replaced.
    fn step(
        &mut self,
        project: &mut Project,
        edits: Vec<Edit>,
        inverses: Vec<Edit>,
        is_amendment: bool,
    ) {
        self.match_accepted_cards(project, &edits);
        let act = |project: &mut Project| {
            project.step(|step| {
                for (edit, inverse) in edits.into_iter().zip(inverses) {
                    if !(self.merges_draft && edit.is_of_draft()) {
                        self.edit(step, edit, inverse);
                    }
                }
                Ok(!step.edits().is_empty())
            })
        };
        let outcome = if is_amendment { project.continue_step(act) } else { act(project) };
        self.has_stepped = is_amendment || outcome == Ok(true);
        self.misfits += usize::from(outcome.is_err());
    }

    /// If both tabs accepted one proposal, they made the same cards.
    fn match_accepted_cards(&mut self, project: &Project, edits: &[Edit]) {
        for edit in edits {
            let &Edit::Decide(mut id, Status::Accepted(Some(theirs))) = edit else { continue };
            self.ids.proposals.apply(&mut id);
            let Some(proposal) = project.proposal(id) else { continue };
            let Some(ours) = proposal.card else { continue };
            for offset in 0..proposal.offer.new_cards().len() as u32 {
                let nth = |first: CardId| CardId(first.0.saturating_add(offset));
                self.ids.cards.entry(nth(theirs)).or_insert(nth(ours));
            }
        }
    }

    /// An edit that no longer applies is skipped, unless it holds words.
    fn edit(&mut self, step: &mut Step, mut edit: Edit, mut inverse: Edit) {
        let their_card = match edit {
            Edit::Map(MapEdit::Add(id, ..) | MapEdit::Reword(id, ..)) => Some(id),
            _ => None,
        };
        if let Some(id) = their_card.filter(|&id| id >= self.first_new_card) {
            self.ids.cards.entry(id).or_insert(step.map.next_card_id());
        }
        self.ids.edit(&mut edit);
        self.ids.edit(&mut inverse);
        let text_of = |id: CardId| step.map.card(id).map(|card| &card.text);

        let is_kept = match (&edit, &inverse) {
            (Edit::Map(MapEdit::Add(id, text, ..)), _) if text_of(*id) == Some(text) => true,
            (Edit::Map(MapEdit::Reword(id, text, _)), Edit::Map(MapEdit::Reword(_, old, _)))
                if text_of(*id) != Some(old) =>
            {
                text_of(*id) == Some(text) || self.keep_words(step, their_card, edit)
            }
            (Edit::Map(MapEdit::Add(..)), _) => {
                step.apply(edit.clone()).is_ok() || self.keep_words(step, their_card, edit)
            }
            (Edit::Map(MapEdit::Remove(id)), Edit::Map(MapEdit::Add(_, old, ..))) => {
                // The links that they knew of are gone by now, so any label here is ours.
                let mut links = step.map.card(*id).into_iter().flat_map(|card| &card.links);
                let has_label = links
                    .any(|&link| step.map.link(link).is_some_and(|link| !link.label.is_empty()));
                text_of(*id) != Some(old) || !has_label && step.delete_card(*id).is_ok()
            }
            (Edit::Map(MapEdit::Unlink(id)), Edit::Map(MapEdit::Link(_, old))) => {
                let is_relabelled = step.map.link(*id).is_some_and(|link| link.label != old.label);
                _ = step.apply(edit);
                !is_relabelled
            }
            (Edit::Map(MapEdit::Link(_, link)), _) => {
                let twin =
                    step.map.link_between(link.from, link.to).and_then(|id| step.map.link(id));
                let adds_no_words =
                    link.label.is_empty() || twin.is_some_and(|twin| twin.label == link.label);
                step.apply(edit).is_ok() || adds_no_words
            }
            (Edit::Clip(id, new), Edit::Clip(_, old)) => {
                let words = |clip: &Clip| (clip.clipping.note.clone(), clip.tags.clone());
                let theirs = [old, new].map(|clip| clip.as_deref().map(words));
                let ours = step.clip(*id).map(words);
                (ours.is_none() || theirs.contains(&ours)) && step.apply(edit).is_ok()
            }
            (Edit::NameBranch(id, name), Edit::NameBranch(_, old)) => {
                let ours = step.branch(*id).map_or(old, |branch| &branch.name);
                let name = merge_names(old, name, ours);
                !limits::exceeds(&name, limits::NAME_LENGTH)
                    && step.apply(Edit::NameBranch(*id, name.into())).is_ok()
            }
            (Edit::AddBranch(..), _) => step.apply(edit).is_ok(),
            _ => {
                _ = step.apply(edit);
                true
            }
        };
        self.misfits += usize::from(!is_kept);
    }

    /// Makes their wording a card beside ours, or on the top level. Their later edits go to it.
    fn keep_words(&mut self, step: &mut Step, their_card: Option<CardId>, edit: Edit) -> bool {
        let Edit::Map(MapEdit::Add(id, text, origin, _) | MapEdit::Reword(id, text, origin)) = edit
        else {
            return false;
        };
        let ours = step.map.card(id);
        let parent = ours.and_then(|card| card.parent);
        let place = Place {
            parent,
            index: step.map.index_of(id).map(|index| index + 1),
            ..Place::default()
        };
        let added = step.add(ours.is_none().then_some(id), text, origin, place);
        self.ids.cards.extend(their_card.zip(added.ok()));
        added.is_ok()
    }
}
