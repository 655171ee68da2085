//! Saving and opening, on shelves that fill up, lose power and get damaged.

mod damage;
mod saving;

use mindmap_core::{Attachments, ConversationId, Phase, Project, Reply, ReplyPart, Spot, TurnLoop};
use mindmap_storage::{Binder, NotSaved, Opened, ProjectId, Shelf};
use std::collections::BTreeMap;

const ID: ProjectId = ProjectId(7);

type Contents = BTreeMap<String, String>;

/// A shelf with a quota, which can keep what it held after each write.
#[derive(Default)]
struct Browser {
    contents: Contents,
    used: usize,
    quota: Option<usize>,
    moments: Option<Vec<Contents>>,
    written: usize,
}

impl Browser {
    fn size_of(&self, key: &str) -> usize {
        self.contents.get(key).map_or(0, |value| key.len() + value.len())
    }

    fn note_moment(&mut self) {
        if let Some(moments) = &mut self.moments {
            moments.push(self.contents.clone());
        }
    }
}

impl Shelf for Browser {
    fn keys(&self) -> Vec<String> {
        Shelf::keys(&self.contents)
    }

    fn get(&self, key: &str) -> Option<String> {
        Shelf::get(&self.contents, key)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), NotSaved> {
        let used = self.used - self.size_of(key) + key.len() + value.len();
        if self.quota.is_some_and(|quota| used > quota) {
            return Err(NotSaved);
        }
        (self.used, self.written) = (used, self.written + value.len());
        self.contents.insert(key.into(), value.into());
        self.note_moment();
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.used -= self.size_of(key);
        self.contents.remove(key);
        self.note_moment();
    }
}

/// A tab with a project open, and a seeded writer at it.
struct Tab {
    project: Project,
    binder: Binder,
    seed: u64,
}

impl Tab {
    fn new(id: ProjectId) -> Self {
        Self { project: Project::default(), binder: Binder::new(id), seed: id.0 }
    }

    #[track_caller]
    fn open(shelf: &dyn Shelf) -> Self {
        let Opened::Whole(project, binder) = Binder::open(shelf, ID) else { panic!("not whole") };
        Self { project, binder, seed: 99 }
    }

    fn roll(&mut self, sides: u64) -> u64 {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.seed >> 33) % sides
    }

    /// Random letters, which compress worse than any language does.
    fn words(&mut self, count: usize) -> Vec<String> {
        let word = |tab: &mut Self| {
            (0..2 + tab.roll(6)).map(|_| (b'a' + tab.roll(26) as u8) as char).collect()
        };
        (0..count).map(|_| word(self)).collect()
    }

    fn save(&mut self, shelf: &mut dyn Shelf) -> Result<(), NotSaved> {
        self.project.commit(1_800_000_000);
        self.binder.save(shelf, &self.project)
    }

    fn save_and_tidy(&mut self, shelf: &mut dyn Shelf) {
        self.save(shelf).unwrap();
        self.binder.tidy(shelf, &self.project).unwrap();
    }

    fn add_card(&mut self) {
        let text = self.words(6).join(" ");
        self.project.add_card(&text, Spot::default()).unwrap();
    }

    /// A 60-word message, answered by a question and two cards, which are accepted.
    fn talk(&mut self) {
        let (words, text) = (self.words(60), self.words(30).join(" "));
        let turn = self
            .project
            .say(ConversationId::MAIN, &words.join(" "), Attachments::default())
            .unwrap();
        let card = |words: &[String]| ReplyPart::Call {
            tool: "propose_card".into(),
            arguments: format!(r#"{{"pieces":["{}"]}}"#, words.join(" ")),
        };
        let answer = ReplyPart::Text { text, phase: Some(Phase::FinalAnswer) };
        let reply = Reply(vec![card(&words[3..11]), card(&words[30..38]), answer]);
        TurnLoop::start(&mut self.project, turn).unwrap().step(&mut self.project, reply).unwrap();
        self.project.accept_all(turn).unwrap();
    }

    fn do_anything(&mut self) {
        match self.roll(6) {
            0 => self.add_card(),
            1 => _ = self.project.undo(),
            2 => _ = self.project.redo(),
            3 => {
                let (added, draft) = (self.words(40).join(" é "), self.project.draft().clone());
                let kept = draft.split_once(' ').map_or("", |(_, rest)| rest);
                self.project.set_draft(&format!("{kept} {added}")).unwrap();
            }
            _ => self.talk(),
        }
    }
}
