//! What must hold when a schedule ends: every word acknowledged as saved is in the project or in a
//! listed copy, a removal or a deletion holds, and the tabs agree. No word is there more often than
//! it was written or sent, unless a copy keeps two versions of a passage.

use super::{SECOND, Schedule, Work, numbered, texts};
use crate::browser::ID;
use mindmap_core::Project;
use mindmap_storage::{Problem, ProjectId, Status, TabId};
use std::collections::{BTreeMap, BTreeSet};

/// The words of a project that opens.
struct Words {
    in_journal: BTreeSet<String>,
    unsent: BTreeSet<String>,
}

impl Schedule {
    pub(super) fn check_no_false_alarm(&self) {
        for tab in self.browser.tabs.iter().filter(|_| self.damage.is_empty()) {
            let is_damaged =
                matches!(tab.library.problem(tab.shown), Some(Problem::Damaged { .. }));
            assert!(
                !is_damaged || tab.shown == SECOND && self.may_be_erased,
                "a sound project is called damaged"
            );
        }
    }

    pub(super) fn check_agreement(&self) {
        let libraries = || self.browser.tabs.iter().map(|tab| &tab.library);
        for id in [ID, SECOND] {
            let sound = libraries()
                .filter(|library| library.problem(id).is_none() && !library.is_erased(id));
            let mut projects = sound.filter_map(|library| {
                assert_eq!(library.status(id), Status::Saved);
                library.project(id)
            });
            let first = projects.next();
            for other in projects {
                assert_eq!(Some(texts(other)), first.map(texts), "the tabs disagree");
                assert!(Some(other) == first, "the tabs disagree in more than their words");
            }
        }
        let mut lists = libraries().map(|library| library.list());
        let first = lists.next();
        lists.for_each(|other| assert_eq!(Some(other), first, "the tabs' lists disagree"));
    }

    /// The unsent words that some tab shows under "Saved", whatever another has done with them.
    pub(super) fn saved_unsent_words(&self) -> Vec<(ProjectId, String)> {
        let saved =
            self.browser.tabs.iter().filter(|tab| self.browser.status(tab.id) == Status::Saved);
        let words = saved.flat_map(|tab| {
            // In an heir's record alone they would be the heir's to clear.
            let own = format!("{}.unsent.{}.", tab.shown, tab.id);
            let is_stored = self.browser.durable.contents.keys().any(|key| key.contains(&own));
            let is_empty = self.browser.unsent(tab.id, "message").is_empty();
            assert!(is_stored || is_empty, "a tab's unsent text has no record of its own");
            numbered(self.browser.unsent(tab.id, "message")).map(|word| (tab.shown, word))
        });
        words.collect()
    }

    pub(super) fn check_words(&mut self, on_screen: &[(ProjectId, String)]) {
        let tab = self.browser.open(ID);
        let projects = self.open_every_project(tab);
        let library = &self.browser.tab(tab).library;
        let is_gone = |project| project == SECOND && self.may_be_erased;
        let check_kept = |project, word: &String, may_be_unsent: bool| {
            let has_it = |words: &Words| {
                words.in_journal.contains(word) || may_be_unsent && words.unsent.contains(word)
            };
            let is_kept = projects.values().any(has_it);
            assert!(is_kept || self.is_word_excused(word) || is_gone(project), "{word} is lost");
        };
        on_screen.iter().for_each(|(project, word)| check_kept(*project, word, true));
        for &(project, ref work) in self.saved.union(&self.stored) {
            match work {
                Work::Word(word) if self.removed.contains(word) => {}
                Work::Word(word) => check_kept(project, word, true),
                Work::Sending(word) => check_kept(project, word, false),
                Work::Removal { word, is_in_draft } => {
                    // It may be on a branch that became a copy.
                    let mut places =
                        projects.iter().filter(|(id, _)| **id == project || is_copy(**id));
                    let is_removed = places.any(|(_, words)| !words.in_journal.contains(word));
                    let is_excused =
                        is_gone(project) || self.is_record_excused(&format!("2.{project}."));
                    // A copy salvages only the new words of an edit whose draft was compacted away.
                    let may_be_unplaced = *is_in_draft && projects.keys().any(|&id| is_copy(id));
                    assert!(
                        is_removed || is_excused || may_be_unplaced,
                        "{word} is back after it was removed"
                    );
                }
                Work::Deletion => assert!(
                    library.listing(project).is_none_or(|listing| listing.is_deleted)
                        || is_gone(project)
                        || self.is_record_excused(".deleted."),
                    "a deletion was undone"
                ),
                Work::Erasure => {
                    assert!(library.listing(project).is_none(), "an erasure was undone")
                }
            }
        }
        let words = self.saved.iter().filter_map(|(_, work)| match work {
            Work::Word(word) | Work::Sending(word) => Some(word),
            _ => None,
        });
        let words: BTreeSet<_> = words.filter(|word| !self.removed.contains(*word)).collect();
        let is_found = |word: &str| {
            projects
                .values()
                .any(|words| words.in_journal.contains(word) || words.unsent.contains(word))
        };
        let damaged =
            words.iter().filter(|word| self.is_word_excused(word) && !is_found(word)).count();
        self.tally.insert("words acknowledged", words.len());
        self.tally.insert("words lost with a damaged line", damaged);
    }

    fn open_every_project(&mut self, tab: TabId) -> BTreeMap<ProjectId, Words> {
        let mut projects = BTreeMap::new();
        let mut opened = BTreeSet::new();
        let mut next = Some(ID);
        while let Some(id) = next {
            self.browser.show(tab, id);
            self.browser.settle();
            self.trace();
            self.take_observations();
            opened.insert(id);
            let library = &self.browser.tab(tab).library;
            next = library.list().into_iter().map(|(id, _)| id).find(|id| !opened.contains(id));
            let is_excused = self.lacks_sound_part(id)
                || ["part", "checkpoint"]
                    .iter()
                    .any(|kind| self.is_record_excused(&format!("{id}.{kind}.")));
            match library.problem(id) {
                // Erasing frees room before it writes its mark, so a crash can leave it half done.
                Some(Problem::Damaged { .. })
                    if is_excused || id == SECOND && self.may_be_erased =>
                {
                    self.count("projects found damaged");
                    continue;
                }
                problem => assert_eq!(problem, None),
            }
            let text = texts(self.browser.project(tab)).join(" ");
            if self.has_doubles(&text) {
                let has_only_versions = self.has_only_versions(self.browser.project(tab));
                assert!(is_copy(id) && has_only_versions, "a word is doubled in {text:?}");
                self.count("recovered copies that keep two versions of a passage");
            }
            // Two tabs that went on from the same unsent words conflict, and both texts are kept.
            let unsent = self.browser.unsent(tab, "message");
            assert!(!repeats(unsent.split("\n\n")), "unsent text is doubled in {unsent:?}");
            let words =
                Words { in_journal: numbered(&text).collect(), unsent: numbered(unsent).collect() };
            projects.insert(id, words);
            if is_copy(id) {
                self.count("recovered copies");
            }
        }
        projects
    }

    /// Whether a word is there more often than it was written or sent.
    fn has_doubles(&self, text: &str) -> bool {
        let mut counts = BTreeMap::<_, usize>::new();
        numbered(text).for_each(|word| *counts.entry(word).or_default() += 1);
        counts.iter().any(|(word, count)| count > self.sent.get(word).unwrap_or(&1))
    }

    /// Whether words recur only because the draft has two tabs' versions of a passage, the later
    /// with words of its own.
    fn has_only_versions(&self, project: &Project) -> bool {
        let others = texts(project).split_off(1).join(" ");
        let mut seen: BTreeSet<_> = numbered(&others).collect();
        let is_version = |paragraph: &str| {
            let new_count = numbered(paragraph).filter(|word| seen.insert(word.clone())).count();
            !repeats(numbered(paragraph)) && (new_count > 0 || numbered(paragraph).next().is_none())
        };
        !self.has_doubles(&others) && project.draft().split("\n\n").all(is_version)
    }
}

fn is_copy(id: ProjectId) -> bool {
    ![ID, SECOND].contains(&id)
}

fn repeats<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    !items.all(|item| seen.insert(item))
}
