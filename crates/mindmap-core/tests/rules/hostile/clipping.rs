//! The writer's clips, chips, branches and side chats: every way that words can travel.

use super::tokens::{runs, tokens};
use super::{Trial, pick};
use crate::laws::Undoable;
use mindmap_core::*;
use std::ops::Range;

/// What a run must have seen happen.
pub const ROUTES: [&str; 11] = [
    "chips",
    "branches Fork",
    "branches Clips",
    "branches Blank",
    "quotes through a clip",
    "cards from the writer's clips",
    "cards from the coach's clips",
    "side chats closed",
    "side chats clipped",
    "side chats promoted",
    "erasures",
];

/// A selection, with the oracle's own account of whose words it holds.
#[derive(Clone)]
pub struct Taken {
    pub clipping: Clipping,
    pub of_writer: Option<(TurnId, Range<usize>)>,
}

impl Trial<'_> {
    /// Now and then, clips to go with a message.
    pub(super) fn chips(&mut self) -> Vec<Taken> {
        let chips = if self.rng.u8(..4) == 0 { self.some_clips() } else { Vec::new() };
        chips.iter().for_each(|_| self.count("chips"));
        chips
    }

    /// At most one undo step in the library.
    pub(super) fn use_clips(&mut self) {
        let ids: Vec<_> = self.project.clips().map(|(id, _)| id).collect();
        let (Some(&id), Some(&other)) = (self.rng.choice(&ids), self.rng.choice(&ids)) else {
            return self.save_clip();
        };
        let change = match self.rng.u8(..8) {
            0 | 1 => return self.save_clip(),
            2 => return self.add_card_from_clip(),
            3 => return self.project.move_clip(id, other).unwrap(),
            4 => ClipChange::Trash(self.rng.bool()),
            _ => {
                let note = format!("remember that {}", self.typing());
                self.oracle.notes.push(note.clone());
                ClipChange::Describe { note, shares_note: true, tags: format!("tag of {id}.") }
            }
        };
        self.project.change_clips(&[id], &change).unwrap();
    }

    /// Between turns, the writer may go elsewhere.
    pub(super) fn wander(&mut self) {
        match self.rng.u8(..12) {
            0..=2 => self.branch(),
            3 | 4 => self.side_chat(),
            5 => {
                let branches = self.oracle.starts.keys().copied();
                let all: Vec<_> = branches.chain([ConversationId::MAIN]).collect();
                self.conversation = pick(&mut self.rng, &all);
            }
            6 => self.empty_trash(),
            _ => {}
        }
    }

    /// Any stretch of any message or reply, which may start or end inside a word.
    fn select(&mut self) -> Option<Taken> {
        let turn = self.rng.choice(&self.oracle.turns)?;
        let reply = self.project.turn(turn.id)?.texts().next().filter(|_| self.rng.u8(..3) == 0);
        let text = reply.map(|said| &*said.text).or(turn.message.as_deref())?;
        let mut edges: Vec<_> = tokens(text).iter().map(|token| token.at.start).collect();
        edges.extend([
            0,
            0,
            text.len(),
            text.len(),
            self.rng.choice(text.char_indices().collect::<Vec<_>>())?.0,
        ]);
        let ends = [pick(&mut self.rng, &edges), pick(&mut self.rng, &edges)];
        let at = ends[0].min(ends[1])..ends[0].max(ends[1]);
        let clipping = match reply {
            Some(_) => Clipping::of_reply(turn.id, 0, at.clone().into(), &text[at.clone()]),
            None => Clipping::of_message(&self.project, turn.id, at.clone().into()),
        }?;
        assert_eq!(&**clipping.text(), text[at.clone()].trim());
        let taken = Taken { clipping, of_writer: reply.is_none().then_some((turn.id, at)) };
        self.oracle.taken.push(taken.clone());
        Some(taken)
    }

    /// A fresh selection and a saved clip with its note, as far as there are any.
    fn some_clips(&mut self) -> Vec<Taken> {
        let saved: Vec<_> = self.project.clips().filter(|(_, clip)| !clip.is_trashed).collect();
        let saved = self.rng.choice(saved).map(|(_, clip)| {
            let is_its = |it: &&Taken| it.clipping.source() == clip.clipping.source();
            let of_writer = self.oracle.taken.iter().find(is_its).unwrap().of_writer.clone();
            Taken { clipping: clip.shared(), of_writer }
        });
        self.select().into_iter().chain(saved).collect()
    }

    fn save_clip(&mut self) {
        let home = self.rng.bool().then_some(self.conversation);
        let clippings = Vec::from_iter(self.select().map(|taken| taken.clipping));
        self.project.save_clips(&clippings, home).unwrap();
    }

    fn add_card_from_clip(&mut self) {
        let Some(Taken { clipping, of_writer }) = self.some_clips().pop() else { return };
        let id = self.project.add_cards_from(std::slice::from_ref(&clipping)).unwrap()[0];
        let Card { text, origin, .. } = self.project.map().card(id).unwrap();
        assert!(text.split_whitespace().eq(clipping.text().split_whitespace()));
        let Some((turn, _)) = of_writer else {
            assert!(origin.label == Some(Label::AiSuggestion) && origin.quotes.is_empty());
            return self.count("cards from the coach's clips");
        };
        assert!(origin.quotes.iter().map(Quote::message).eq([Some(turn)]));
        let own = runs(text, 4);
        let is_fresh = |run| self.oracle.coach_said.iter().any(|said| said.fresh.contains(run));
        assert!(own.is_empty() || !own.iter().all(is_fresh) || !origin.is_writers());
        self.count("cards from the writer's clips");
    }

    fn expect_step(&mut self) {
        self.oracle.past.push(Undoable::of(&self.project));
        self.oracle.future.clear();
    }

    fn branch(&mut self) {
        let clips = self.some_clips();
        let mode = pick(&mut self.rng, &[Mode::Fork, Mode::Clips, Mode::Blank]);
        let from = self.rng.choice(&self.oracle.turns).unwrap();
        let start = match mode {
            Mode::Fork => (from.history.clone(), clips.clone()),
            Mode::Clips if clips.is_empty() => return,
            Mode::Clips => (Vec::new(), clips.clone()),
            Mode::Blank => Default::default(),
        };
        let clips = clips.into_iter().map(|taken| taken.clipping).collect();
        let branch = Branch { mode, from: Some(from.id), clips, ..Branch::default() };
        self.expect_step();
        self.conversation = self.project.add_branch(branch).unwrap();
        self.oracle.starts.insert(self.conversation, start);
        self.count(&format!("branches {mode:?}"));
    }

    fn side_chat(&mut self) {
        let (clips, question) = (self.some_clips(), self.typing());
        let answer = format!("aside {} says balance matters most", self.rng.u32(..));
        let mut aside = SideChat::about(clips.iter().map(|taken| taken.clipping.clone()).collect());
        self.project.commit(0);
        let before = self.project.journal().len();
        self.project.record_side_chat_answer(&mut aside, question.as_str().into(), &answer);
        self.project.commit(0);
        assert_eq!(self.project.journal().len(), before, "a side chat leaves no trace");
        match self.rng.u8(..3) {
            0 => {
                let clipping = Clipping::of_side_chat(&self.project, &answer).unwrap();
                self.expect_step();
                self.project.save_clips(std::slice::from_ref(&clipping), None).unwrap();
                self.oracle.taken.push(Taken { clipping, of_writer: None });
                self.count("side chats clipped");
            }
            1 if !clips.is_empty() => {
                self.expect_step();
                let id = self.project.keep_as_branch(&aside, self.conversation).unwrap();
                self.oracle.starts.insert(id, (Vec::new(), clips));
                let turn = self.project.last_turn(id).unwrap();
                self.oracle.open_turn(turn, id, Some(question), Vec::new());
                self.conversation = id;
                self.count("side chats promoted");
            }
            _ => return self.count("side chats closed"),
        }
        self.oracle.hear(&answer, false, &self.project);
    }

    /// Undo loses the steps that were about those clips alone, and keeps the rest.
    fn empty_trash(&mut self) {
        let trash = self.project.clips().filter(|(_, clip)| clip.is_trashed);
        let (ids, texts): (Vec<_>, Vec<_>) =
            trash.map(|(id, it)| (id, it.clipping.text().clone())).unzip();
        if ids.is_empty() {
            return;
        }
        self.project.erase_clips(&ids).unwrap();
        self.project.commit(0);
        let file = mindmap_storage::write_file([&self.project]);
        assert!(ids.iter().all(|id| !file.contains(&format!("tag of {id}."))));
        let opened = mindmap_storage::read_file(&file).unwrap();
        assert_eq!((opened.damaged, opened.unmatched), (0, 0));
        assert!(opened.projects[0].clips().eq(self.project.clips()));
        // An erased answer can no longer be read, and so need not be known again.
        self.oracle
            .coach_said
            .iter_mut()
            .filter(|said| texts.iter().any(|it| **it == said.text))
            .for_each(|said| said.fresh.clear());

        let retrace = |travel: fn(&mut Project) -> bool| {
            let mut project = self.project.clone();
            let mut states: Vec<_> =
                std::iter::from_fn(|| travel(&mut project).then(|| Undoable::of(&project)))
                    .collect();
            assert!(states.iter().flat_map(|it| &it.clips).all(|(id, _)| !ids.contains(id)));
            states.reverse();
            states
        };
        let maps = |states: &[Undoable]| {
            let mut maps: Vec<_> = states.iter().map(|it| it.map.clone()).collect();
            maps.push(self.project.map().clone());
            maps.dedup();
            maps
        };
        let (past, future) = (retrace(Project::undo), retrace(Project::redo));
        assert!(
            maps(&past) == maps(&self.oracle.past) && maps(&future) == maps(&self.oracle.future)
        );
        (self.oracle.past, self.oracle.future) = (past, future);
        self.count("erasures");
    }
}
