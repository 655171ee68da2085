//! Plants marker words, deletes them by every route, and searches the project file.

use mindmap_core::*;
use mindmap_storage::{format, read_file, write_file};
use serde_json::json;

/// A project in which each sentence of the draft is three words that occur nowhere else.
struct Writer {
    project: Project,
    random: fastrand::Rng,
    markers: Vec<String>,
}

impl Writer {
    fn marker(&mut self) -> String {
        self.markers.push(format!("mark{}x", self.markers.len()));
        self.markers[self.markers.len() - 1].clone()
    }

    fn sentence(&mut self) -> String {
        format!("The {} {} {}. ", self.marker(), self.marker(), self.marker())
    }

    /// A marker in the draft, and the two that follow it if they are still there.
    fn words(&mut self) -> Option<(Span, Vec<String>)> {
        let draft = self.project.draft();
        let starts: Vec<_> = draft.match_indices("The ").map(|(start, _)| start + 4).collect();
        let start = self.random.choice(starts)?;
        let words: Vec<_> =
            draft[start..].split('.').next()?.split(' ').map(String::from).collect();
        (words.len() == 3 && !words[2].is_empty())
            .then(|| ((start..start + words[0].len()).into(), words))
    }

    fn card(&mut self) -> Option<CardId> {
        self.random.choice(self.project.map().cards().map(|(id, _)| id).collect::<Vec<_>>())
    }

    fn act(&mut self) -> Option<()> {
        match self.random.u8(..16) {
            0..=2 => {
                let text = self.project.draft().to_string() + &self.sentence();
                self.project.set_draft(&text).ok()
            }
            3 => {
                let words = self.words()?.1;
                let gone = [words[2].clone(), format!("The {}. ", words.join(" "))];
                let text = self.project.draft().replace(&gone[self.random.usize(..2)], "");
                self.project.set_draft(&text).ok()
            }
            4 => {
                let text = self.sentence();
                self.project.replace_draft(&text).ok()
            }
            5 | 6 => {
                let span = self.words()?.0;
                self.project.add_card_from_draft(span).ok().map(drop)
            }
            7 => {
                let card = self.card()?;
                self.project.delete(&[card], &[]).ok()
            }
            8 => {
                let card = self.card()?;
                let longer = format!("{} too", self.project.map().card(card)?.text);
                self.project
                    .reword_card(card, if self.random.bool() { &longer } else { "other" })
                    .ok()
            }
            9 | 10 => self.ask_coach(),
            11 => self.project.accept_all(self.project.last_turn(ConversationId::MAIN)?).ok(),
            12 => self.erase_a_clip(),
            13 => self.project.undo().then_some(()),
            14 => self.project.redo().then_some(()),
            _ => {
                let journal = self.project.compacted();
                self.project = Project::default();
                assert_eq!(self.project.replay(journal), 0);
                Some(())
            }
        }
    }

    /// The coach quotes and misquotes the draft with each tool, at any level.
    fn ask_coach(&mut self) -> Option<()> {
        let words = self.words()?.1;
        let (first, label, last, all) = (&words[0], &words[1], &words[2], words.join(" "));
        let parent = self.card().map_or(first.clone(), |id| id.to_string());
        let mut calls = [
            ("propose_card", json!({ "pieces": [format!("{all} indeed")] })),
            ("propose_card", json!({ "pieces": [&last[1..]] })),
            ("propose_card", json!({ "pieces": all })),
            (
                "propose_link",
                json!({ "from_card": first, "to_card": last, "label": label, "evidence": [all] }),
            ),
            ("propose_nest", json!({ "child": last, "parent": first, "evidence": [all] })),
            (
                "propose_reflection",
                json!({ "claims": [{ "text": format!("{last} {first}"), "evidence": [all] }] }),
            ),
            (
                "propose_regroup",
                json!({ "parent": parent, "request": "Regroup it", "children": [{ "pieces": [label] }] }),
            ),
        ];
        self.random.shuffle(&mut calls);
        let cards = [first, last].map(|word| ("propose_card", json!({ "pieces": [word] })));
        let call = |(tool, arguments): (&str, serde_json::Value)| ReplyPart::Call {
            tool: tool.into(),
            arguments: arguments.to_string(),
        };

        let project = &mut self.project;
        project.set_level(Level::ALL[self.random.usize(..2)]).unwrap();
        let passage = Attachments { passage: Some(all.into()), ..Attachments::default() };
        let turn = project.say(ConversationId::MAIN, "Regroup it", passage).unwrap();
        let mut turn_loop = TurnLoop::start(project, turn).unwrap();
        let parts = cards.into_iter().chain(calls).map(call).collect();
        turn_loop.step(project, Reply(parts)).ok().map(drop)
    }

    fn erase_a_clip(&mut self) -> Option<()> {
        let (turn, _) = self.project.turns().next()?;
        let clipping = Clipping::of_message(&self.project, turn, (0..7).into())?;
        let note =
            ClipChange::Describe { note: self.marker(), shares_note: true, tags: self.marker() };
        self.project.save_clips(&[clipping], None).unwrap();
        let ids = [self.project.clips().next()?.0];
        self.project.change_clips(&ids, &note).unwrap();
        self.project.undo();
        self.project.redo();
        self.project.change_clips(&ids, &ClipChange::Trash(true)).unwrap();
        self.project.erase_clips(&ids).ok()
    }
}

/// The draft, the cards and the links' labels.
fn shown(project: &Project) -> String {
    let cards = project
        .map()
        .outline()
        .map(|(_, card, _)| format!("{} {:?}", card.text, card.origin.label));
    let labels = project.map().links().map(|(_, link)| link.label.to_string());
    cards.chain(labels).chain([project.draft().to_string()]).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_project_file_holds_no_deleted_word_of_the_draft_and_no_emptied_trash() {
    let (mut deleted, mut links, mut archived) = (0, 0, 0);
    for seed in 0..150 {
        let random = fastrand::Rng::with_seed(seed);
        let mut writer = Writer { project: Project::default(), random, markers: Vec::new() };
        for time in 0..50 {
            writer.act();
            writer.project.commit(time);
        }
        let Writer { project, markers, .. } = writer;
        let (file, on_screen) = (write_file([&project]), shown(&project));
        // The first letter is left off, as in one of the coach's misquotes.
        for marker in markers.iter().filter(|marker| !on_screen.contains(*marker)) {
            let line = file.lines().find(|line| line.contains(&marker[1..]));
            assert_eq!(line, None, "seed {seed} leaks {marker}");
            deleted += 1;
        }
        let opened = read_file(&file).unwrap();
        assert_eq!((opened.damaged, opened.unmatched), (0, 0), "seed {seed}");
        assert_eq!(shown(&opened.projects[0]), on_screen);
        links += project.map().link_count();
        archived += format::entries_to_json(project.journal()).matches("\"regroup\"").count();
    }
    assert!(deleted > 1_000 && links > 0 && archived > 0, "{deleted} {links} {archived}");
}

#[test]
fn a_card_keeps_its_sentence_only_while_the_draft_does() {
    let sentence_in_file = |project: &Project| {
        let opened = read_file(&write_file([project])).unwrap().projects.remove(0);
        opened.map().card(CardId(1)).unwrap().origin.quotes[0].context(&opened).to_string()
    };
    let mut project = Project::default();
    project.set_draft("My sister hates ferries. Fares rose.").unwrap();
    project.add_card_from_draft((16..23).into()).unwrap();
    assert_eq!(sentence_in_file(&project), "My sister hates ferries.");
    project.set_draft("Fares rose.").unwrap();
    assert_eq!(sentence_in_file(&project), " … ferries … ");
}
