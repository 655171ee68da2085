//! What a request holds of clips, branches and side chats.

use crate::support::{model, say};
use mindmap_coach::{Model, Run, Transport, demo, side_chat_request};
use mindmap_core::*;
use serde_json::{Value, json};

const TRANSPORTS: [Transport; 2] = [Transport::ResponsesTools, Transport::ChatJson];

fn request(
    project: &mut Project,
    conversation: ConversationId,
    clips: Vec<Clipping>,
    model: Model,
) -> String {
    let turn = project
        .say(conversation, "go on", Attachments { clips, ..Attachments::default() })
        .unwrap();
    Run::start(project, turn, model, "").unwrap().request().to_owned()
}

fn clip(project: &mut Project, message: &str, length: usize) -> Clipping {
    let turn = say(project, message);
    Clipping::of_message(project, turn, (0..length).into()).unwrap()
}

#[test]
fn a_branch_is_told_its_clips_and_nothing_of_its_siblings() {
    let mut project = Project::default();
    let mut mine = clip(&mut project, "buses are late and trams are full", 14);
    mine.note = "ask the drivers".into();
    let call = ReplyPart::Call {
        tool: "propose_card".into(),
        arguments: r#"{"pieces":["trams are full"]}"#.into(),
    };
    TurnLoop::start(&mut project, TurnId(1))
        .unwrap()
        .step(&mut project, Reply(vec![call]))
        .unwrap();
    project.reject(ProposalId(1)).unwrap();
    let theirs = Clipping::of_side_chat(&project, "Whose timetable?").unwrap();

    let branch = Branch { mode: Mode::Clips, clips: vec![mine], ..Branch::default() };
    let branch = project.add_branch(branch).unwrap();
    let body = request(&mut project, branch, vec![theirs], model(Transport::ChatJson));
    assert!(!body.contains("trams"));
    let body: Value = serde_json::from_str(&body).unwrap();
    let said = body["messages"][1]["content"].as_str().unwrap().lines().last().unwrap();
    let clips = json!([
        { "by": "writer", "text": "buses are late", "note": "ask the drivers" },
        { "by": "coach", "text": "Whose timetable?" },
    ]);
    assert_eq!(
        serde_json::from_str::<Value>(said).unwrap(),
        json!({ "writer": "go on", "clips": clips })
    );
}

#[test]
fn a_note_is_sent_only_when_the_writer_shares_it() {
    for shares_note in [false, true] {
        let mut project = Project::default();
        let clipping = clip(&mut project, "buses are late", 5);
        project.save_clips(&[clipping], None).unwrap();
        let change =
            ClipChange::Describe { note: "private".into(), shares_note, tags: "secret".into() };
        project.change_clips(&[ClipId(1)], &change).unwrap();
        let chip = project.clip(ClipId(1)).unwrap().clipping.clone();
        let body = request(&mut project, ConversationId::MAIN, vec![chip], model(TRANSPORTS[0]));
        assert_eq!((body.contains("private"), body.contains("secret")), (shares_note, false));
    }
}

#[test]
fn clips_and_side_chats_keep_to_the_budget() {
    for model in TRANSPORTS.map(model) {
        let (mut project, costly) = (Project::default(), "\"a\" ".repeat(10_000));
        let clips = vec![clip(&mut project, &costly, costly.len()); limits::ATTACHED_CLIPS];
        let mut aside = SideChat::about(clips.clone());
        (0..9).for_each(|_| {
            project.record_side_chat_answer(&mut aside, costly.as_str().into(), "Why?")
        });
        let in_chat = request(&mut project, ConversationId::MAIN, clips, model.clone());
        for body in [in_chat, side_chat_request(model.clone(), &aside, "go on", Level::L0)] {
            assert!(body.len() <= model.budget() && body.contains("go on") && body.contains("by"));
        }
    }
}

#[test]
fn a_side_chat_has_no_tools_and_remembers_itself() {
    let mut project = Project::default();
    let mut aside =
        SideChat::about(vec![clip(&mut project, "buses are late and trams are full", 14)]);
    project.record_side_chat_answer(&mut aside, "first question".into(), "first answer");
    for transport in TRANSPORTS {
        let body = side_chat_request(model(transport), &aside, "second question", Level::L0);
        let places = ["buses are late", "first question", "first answer", "second question"];
        assert!(places.map(|words| body.find(words).unwrap()).is_sorted());
        assert!(!body.contains("propose_") && !body.contains("\"tool") && !body.contains("trams"));
    }
}

#[test]
fn the_demo_has_a_clip_and_a_branch_that_used_it() {
    let project = demo(0);
    let (clip, _) = project.clips().next().unwrap();
    let branch = project.branches_using(clip).next().unwrap();
    let (_, proposal) = project.pending(branch).next().unwrap();
    assert!(!project.holds(branch, proposal.offer.origin().quotes[0].message().unwrap()));
}
