//! What the writer does in a tab. Each word is numbered, so that the oracle can follow it.

use super::{Schedule, Work, numbered, texts};
use mindmap_core::{Attachments, ConversationId, Project, Spot};
use mindmap_storage::TabId;
use std::collections::BTreeSet;

impl Schedule {
    pub(super) fn write(&mut self, id: TabId) {
        let tab = self.browser.tab(id);
        if tab.library.project(tab.shown).is_none() || tab.library.problem(tab.shown).is_some() {
            return;
        }
        self.words_written += 1;
        let word = format!("w{}w", self.words_written);
        let mut random = self.random.fork();
        match self.random.u8(..20) {
            0..4 => self.type_word(id, word),
            4..7 => self.send(id, &word),
            7 => {
                self.removed.extend(numbered(self.browser.unsent(id, "message")));
                self.browser.type_unsent(id, "message", "");
            }
            8..12 => self.edit(id, |project| _ = project.add_card(&word, Spot::default()).unwrap()),
            12 => self.edit(id, |project| {
                let cards: Vec<_> = project.map().cards().map(|(card, _)| card).collect();
                if let Some(card) = random.choice(cards) {
                    project.delete(&[card], &[]).unwrap();
                }
            }),
            13 | 14 => self.edit(id, |project| {
                let mut cards: Vec<_> = project.map().cards().map(|(card, _)| card).collect();
                random.shuffle(&mut cards);
                let [from, to, ..] = cards[..] else { return };
                let known = project.map().link_between(from, to);
                let link = known.unwrap_or_else(|| project.add_link(from, to).unwrap());
                project.relabel_link(link, &word).unwrap();
            }),
            kind => self.edit(id, |project| {
                let mut words: Vec<_> =
                    project.draft().split_inclusive(' ').map(str::to_owned).collect();
                if kind > 15 {
                    words.insert(random.usize(..=words.len()), format!(" {word} "));
                } else if let Some(word) =
                    random.choice(words.iter_mut().filter(|word| *word != " ").collect::<Vec<_>>())
                {
                    word.clear();
                }
                project.set_draft(&words.concat()).unwrap();
            }),
        }
    }

    fn type_word(&mut self, id: TabId, word: String) {
        let shown = self.browser.tab(id).shown;
        let text = format!("{} {word}", self.browser.unsent(id, "message"));
        self.unsent.type_word(id, shown, &word);
        self.pending.push((id, shown, Work::Word(word)));
        self.browser.type_unsent(id, "message", &text);
    }

    fn send(&mut self, id: TabId, last_word: &str) {
        let shown = self.browser.tab(id).shown;
        let message = format!("{} {last_word}", self.browser.unsent(id, "message"));
        for word in numbered(&message) {
            *self.sent.entry(word.clone()).or_default() += 1;
            self.pending.push((id, shown, Work::Sending(word)));
        }
        let now = self.browser.now / 1000;
        self.browser.act(id, |library, _| {
            let project = library.project_mut(shown).unwrap();
            project.say(ConversationId::MAIN, &message, Attachments::default()).unwrap();
            project.commit(now);
            library.set_unsent(shown, "message", "");
        });
    }

    /// Changes the map or the draft, and notes which words that adds and removes.
    fn edit(&mut self, id: TabId, change: impl FnOnce(&mut Project)) {
        let shown = self.browser.tab(id).shown;
        let words =
            |project: &Project| numbered(&texts(project).join(" ")).collect::<BTreeSet<_>>();
        self.browser.edit(id, |project| {
            let before = words(project);
            let draft = project.draft().clone();
            change(project);
            let is_in_draft = draft != *project.draft();
            let after = words(project);
            self.removed.extend(before.difference(&after).cloned());
            let added = after.difference(&before).cloned().map(Work::Word);
            let removed =
                before.difference(&after).cloned().map(|word| Work::Removal { word, is_in_draft });
            self.pending.extend(added.chain(removed).map(|work| (id, shown, work)));
        });
    }
}
