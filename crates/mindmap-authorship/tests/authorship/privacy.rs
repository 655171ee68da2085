//! Plants marker words, deletes them by every route, and searches all that is made to be shared.

use crate::{call, reopened, report};
use fastrand::Rng;
use mindmap_core::{
    Attachments, Branch, CardId, ClipChange, Clipping, ConversationId, Level, Project, ProposalId,
    Reply, ReplyPart, Span, Spot, TurnId, TurnLoop,
};
use mindmap_formats::export::{self, Format, whole_map};
use mindmap_formats::import;
use serde_json::json;

const MAIN: ConversationId = ConversationId::MAIN;

/// Each takes a word found nowhere else, and leaves it deleted.
const ROUTES: [fn(&mut Writer, &str); 12] = [
    |writer, marker| {
        let card = writer.type_card(marker);
        writer.offer_structure(card, marker);
        writer.project.delete(&[card], &[]).unwrap();
    },
    |writer, marker| {
        let card = writer.type_card(marker);
        writer.offer_structure(card, marker);
        writer.reword(card);
    },
    |writer, marker| {
        writer.type_card(marker);
        assert!(writer.project.undo());
    },
    |writer, marker| {
        let ends = [writer.kept_card(), writer.kept_card()];
        let link = writer.project.add_link(ends[0], ends[1]).unwrap();
        writer.project.relabel_link(link, marker).unwrap();
        writer.project.delete(&[], &[link]).unwrap();
    },
    // An idea that was accepted, and then deleted or written over.
    |writer, marker| {
        let idea = call("suggest_idea", json!({ "text": marker, "near_card": null }));
        let (_, offers) = writer.converse(MAIN, "Any thoughts?", vec![idea]);
        writer.project.accept(offers[0], None).unwrap();
        let card = writer.project.proposal(offers[0]).unwrap().card.unwrap();
        writer.project.delete(&[card], &[]).unwrap();
    },
    // A branch, with its name and an offer that was not accepted.
    |writer, marker| {
        let branch = writer.branch(marker);
        let (_, offers) =
            writer.converse(branch, &format!("Only {marker} knows."), vec![card(marker)]);
        writer.decline(offers[0]);
        writer.project.delete_branch(branch, true).unwrap();
    },
    // The evidence for a link that stays.
    |writer, marker| {
        let (branch, ends) = (writer.branch(""), [writer.kept_card(), writer.kept_card()]);
        let [from, to] = ends.map(|id| writer.project.map().card(id).unwrap().text.clone());
        let evidence = format!("{from} helps {to} says {marker}");
        let link = json!({ "from_card": ends[0].to_string(), "to_card": ends[1].to_string(), "label": "helps", "evidence": [evidence] });
        let (_, offers) = writer.converse(branch, &evidence, vec![call("propose_link", link)]);
        writer.project.accept(offers[0], None).unwrap();
        writer.project.delete_branch(branch, true).unwrap();
    },
    // The rest of a sentence of the draft that a card quotes.
    |writer, marker| {
        let kept = writer.word("kept");
        writer.with_sentence(&format!("{kept} beside {marker}"), |writer, start| {
            writer.project.add_card_from_draft((start..start + kept.len()).into()).unwrap();
        });
    },
    |writer, marker| {
        writer.with_sentence(marker, |writer, start| {
            let card =
                writer.project.add_card_from_draft((start..start + marker.len()).into()).unwrap();
            writer.project.delete(&[card], &[]).unwrap();
        });
    },
    |writer, marker| {
        writer.with_sentence(marker, |writer, _| {
            let (_, offers) = writer.converse(MAIN, "See my draft.", vec![card(marker)]);
            writer.decline(offers[0]);
        });
    },
    |writer, marker| {
        let draft = writer.project.draft().to_string();
        writer.project.replace_draft(&format!("# {marker}\n\nIt went.")).unwrap();
        writer.project.replace_draft(&draft).unwrap();
    },
    |writer, marker| {
        let (turn, _) = writer.converse(MAIN, "Worth keeping.", Vec::new());
        let mut clip = Clipping::of_message(&writer.project, turn, Span::from(0..5)).unwrap();
        clip.note = marker.into();
        writer.project.save_clips(&[clip], None).unwrap();
        let clips: Vec<_> = writer.project.clips().map(|(id, _)| id).collect();
        writer.project.change_clips(&clips, &ClipChange::Trash(true)).unwrap();
        writer.project.erase_clips(&clips).unwrap();
    },
];

struct Writer {
    project: Project,
    random: Rng,
    words: Vec<String>,
}

fn card(words: &str) -> ReplyPart {
    call("propose_card", json!({ "pieces": [words] }))
}

impl Writer {
    /// A new word that starts with `kind`.
    fn word(&mut self, kind: &str) -> String {
        let word = format!("{kind}{}x", self.words.len());
        self.words.push(word.clone());
        word
    }

    fn type_card(&mut self, text: &str) -> CardId {
        self.project.add_card(text, Spot::default()).unwrap()
    }

    fn kept_card(&mut self) -> CardId {
        let text = self.word("kept");
        self.type_card(&text)
    }

    fn reword(&mut self, card: CardId) {
        let text = self.word("kept");
        self.project.reword_card(card, &text).unwrap();
    }

    fn branch(&mut self, name: &str) -> ConversationId {
        self.project.add_branch(Branch { name: name.into(), ..Branch::default() }).unwrap()
    }

    /// Every call must pass the checks.
    fn converse(
        &mut self,
        within: ConversationId,
        message: &str,
        calls: Vec<ReplyPart>,
    ) -> (TurnId, Vec<ProposalId>) {
        let project = &mut self.project;
        let expected = calls.len();
        let id = project.say(within, message, Attachments::default()).unwrap();
        let mut turn = TurnLoop::start(project, id).unwrap();
        let question = vec![ReplyPart::Text { text: "And then?".into(), phase: None }];
        for parts in [calls, question].into_iter().filter(|parts| !parts.is_empty()) {
            turn.step(project, Reply(parts)).unwrap();
        }
        let offers: Vec<_> = project.turn(id).unwrap().proposals().collect();
        assert_eq!(offers.len(), expected, "{:?}", project.turn(id));
        (id, offers)
    }

    /// Rejects an offer, or leaves it undecided.
    fn decline(&mut self, offer: ProposalId) {
        if self.random.bool() {
            self.project.reject(offer).unwrap();
        }
    }

    /// The coach offers a link or a nesting that names `card`, and the writer does anything with it.
    fn offer_structure(&mut self, card: CardId, marker: &str) {
        let (card, other) = (card.to_string(), self.kept_card().to_string());
        let offer = match self.random.bool() {
            true => call(
                "propose_link",
                json!({ "from_card": card, "to_card": other, "label": "", "evidence": [] }),
            ),
            false => {
                call("propose_nest", json!({ "child": card, "parent": other, "evidence": [] }))
            }
        };
        let (_, offers) = self.converse(MAIN, "How do they fit?", vec![offer]);
        assert!(self.project.proposal(offers[0]).unwrap().offer.to_string().contains(marker));
        match self.random.bool() {
            true => self.project.accept(offers[0], None).unwrap(),
            false => self.decline(offers[0]),
        }
    }

    /// Adds a sentence to the draft for as long as `act` runs, which is told where it starts.
    fn with_sentence(&mut self, words: &str, act: impl FnOnce(&mut Self, usize)) {
        let draft = self.project.draft().to_string();
        self.project.set_draft(&format!("{draft}\n\n{words} today.")).unwrap();
        self.project.commit(0);
        act(self, draft.len() + 2);
        self.project.set_draft(&draft).unwrap();
    }

    /// Something that is said and offered, but neither accepted nor deleted.
    fn confide(&mut self) {
        let word = self.word("said");
        let (_, offers) = self.converse(MAIN, &format!("{word} is between us."), vec![card(&word)]);
        self.decline(offers[0]);
    }
}

/// Every export of the map as text, with a Word file's read back.
fn exports(project: &Project) -> Vec<String> {
    let (map, title) = (whole_map(project), project.shared_title());
    let text = |format: Format| match format.write(&map, &title) {
        file if format == Format::Word => import::draft("a.docx", &file).unwrap().text,
        file => String::from_utf8(file).unwrap(),
    };
    Format::ALL.into_iter().map(text).chain([export::html(&map)]).collect()
}

#[test]
fn nothing_deleted_is_in_a_report_or_an_export() {
    for seed in 0..40 {
        let mut writer =
            Writer { project: Project::default(), random: Rng::with_seed(seed), words: Vec::new() };
        writer.project.set_level(Level::L2).unwrap();
        let mut routes = ROUTES;
        writer.random.shuffle(&mut routes);
        for (route, minute) in routes.into_iter().zip(1..) {
            let marker = writer.word("gone");
            route(&mut writer, &marker);
            if writer.random.bool() {
                writer.confide();
            }
            writer.project.commit(60 * minute);
        }
        let words = |kind| writer.words.iter().filter(move |word| word.starts_with(kind));
        for project in [&writer.project, &reopened(&writer.project)] {
            let whole = report(project, true);
            assert!(
                words("said").all(|word| whole.matches(word).count() == 2),
                "seed {seed}: {whole}"
            );
            let without_conversation = [exports(project), vec![report(project, false)]].concat();
            for shared in &without_conversation {
                assert!(words("said").all(|word| !shared.contains(word)), "seed {seed}: {shared}");
            }
            for shared in without_conversation.iter().chain([&whole]) {
                let leaks: Vec<_> = words("gone").filter(|&word| shared.contains(word)).collect();
                assert!(leaks.is_empty(), "seed {seed}: {leaks:?} in {shared}");
                assert!(words("kept").all(|word| shared.contains(word)), "seed {seed}: {shared}");
            }
        }
    }
}

#[test]
fn a_card_keeps_its_source_when_its_branch_is_deleted() {
    let mut writer =
        Writer { project: Project::default(), random: Rng::with_seed(0), words: Vec::new() };
    let branch = writer.branch("");
    let (_, offers) = writer.converse(
        branch,
        "My secret comes first. I think tolls hurt.",
        vec![card("tolls hurt")],
    );
    writer.project.accept(offers[0], None).unwrap();
    writer.project.delete_branch(branch, true).unwrap();
    let page = report(&writer.project, true);
    assert!(page.contains("I think <mark>tolls hurt</mark>") && !page.contains("secret"), "{page}");
}
