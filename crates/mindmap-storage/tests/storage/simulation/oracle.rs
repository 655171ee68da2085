//! What must hold when a schedule ends: every word acknowledged as saved is in the project or in a
//! listed copy, a deletion holds, and the tabs agree. Nothing is doubled, unless a copy keeps two
//! versions of a passage.

use super::{SECOND, Schedule, Work, numbered, texts};
use crate::browser::ID;
use mindmap_core::Project;
use mindmap_storage::{Problem, Status};
use std::collections::BTreeSet;

impl Schedule {
    pub(super) fn check_agreement(&self) {
        for id in [ID, SECOND] {
            let sound = self
                .browser
                .tabs
                .iter()
                .filter(|tab| tab.library.problem(id).is_none() && !tab.library.is_erased(id));
            let mut contents = sound.filter_map(|tab| {
                assert_eq!(tab.library.status(id), Status::Saved);
                tab.library.project(id).map(texts)
            });
            let first = contents.next();
            contents.for_each(|other| assert_eq!(Some(other), first, "the tabs disagree"));
        }
    }

    pub(super) fn check_words(&mut self) {
        let tab = self.browser.open(ID);
        let has_damage = self.tally.contains_key("damaged records");
        let mut found = BTreeSet::new();
        let mut opened = BTreeSet::new();
        let mut next = Some(ID);
        while let Some(id) = next {
            self.browser.show(tab, id);
            self.browser.settle();
            self.trace();
            opened.insert(id);
            let library = &self.browser.tab(tab).library;
            next = library.list().into_iter().map(|(id, _)| id).find(|id| !opened.contains(id));
            match library.problem(id) {
                // Erasing frees room before it writes its mark, so a crash can leave it half done.
                Some(Problem::Damaged { .. })
                    if has_damage || id == SECOND && self.may_be_erased =>
                {
                    self.count("projects found damaged");
                    continue;
                }
                problem => assert_eq!(problem, None),
            }
            let text = texts(self.browser.project(tab)).join(" ");
            let is_copy = ![ID, SECOND].contains(&id);
            if repeats(numbered(&text)) {
                let project = self.browser.project(tab);
                assert!(is_copy && has_only_versions(project), "a word is doubled in {text:?}");
                self.count("recovered copies that keep two versions of a passage");
            }
            // Two tabs that went on from the same unsent words conflict, and both texts are kept.
            let unsent = self.browser.unsent(tab, "message");
            assert!(!repeats(unsent.split("\n\n")), "unsent text is doubled in {unsent:?}");
            found.extend(numbered(&text.to_lowercase()));
            found.extend(numbered(self.browser.unsent(tab, "message")));
            if is_copy {
                self.count("recovered copies");
            }
        }

        let library = &self.browser.tab(tab).library;
        for (project, work) in self.saved.union(&self.stored) {
            let is_gone = *project == SECOND && self.may_be_erased;
            match work {
                Work::Word(word) => assert!(
                    found.contains(word) || self.excused.contains(word) || is_gone,
                    "{word} is lost"
                ),
                Work::Deletion => assert!(
                    is_gone || library.listing(*project).is_none_or(|listing| listing.is_deleted),
                    "a deletion was undone"
                ),
                Work::Erasure => {
                    assert!(library.listing(*project).is_none(), "an erasure was undone")
                }
            }
        }
        self.tally.insert("words acknowledged", self.saved.len());
    }
}

/// Whether words recur only because the draft has two tabs' versions of a passage, the later with
/// words of its own.
fn has_only_versions(project: &Project) -> bool {
    let others = texts(project).split_off(1).join(" ");
    let mut seen: BTreeSet<_> = numbered(&others).collect();
    let is_version = |paragraph: &str| {
        let new_count = numbered(paragraph).filter(|word| seen.insert(word.clone())).count();
        !repeats(numbered(paragraph)) && (new_count > 0 || numbered(paragraph).next().is_none())
    };
    !repeats(numbered(&others)) && project.draft().split("\n\n").all(is_version)
}

fn repeats<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    !items.all(|item| seen.insert(item))
}
