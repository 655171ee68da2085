//! What a writer does to a project, and what they can read in it.

use fastrand::Rng;
use mindmap_core::{Attachments, ConversationId, Phase, Project, Reply, ReplyPart, Spot, TurnLoop};

/// Random letters, which compress worse than any language does.
pub fn words(random: &mut Rng, count: usize) -> String {
    let word = |_| (0..random.usize(2..8)).map(|_| random.lowercase()).collect::<String>();
    (0..count).map(word).collect::<Vec<_>>().join(" ")
}

pub fn card(text: &str) -> impl FnOnce(&mut Project) {
    move |project| _ = project.add_card(text, Spot::default()).unwrap()
}

pub fn draft(text: &str) -> impl FnOnce(&mut Project) {
    move |project| project.set_draft(text).unwrap()
}

/// A 60-word message, answered by a question and two cards, which are accepted.
pub fn talk(project: &mut Project, random: &mut Rng) {
    let message = words(random, 60);
    let turn = project.say(ConversationId::MAIN, &message, Attachments::default()).unwrap();
    let card = |first| ReplyPart::Call {
        tool: "propose_card".into(),
        arguments: format!(
            r#"{{"pieces":["{}"]}}"#,
            message.split(' ').skip(first).take(8).collect::<Vec<_>>().join(" ")
        ),
    };
    let answer = ReplyPart::Text { text: words(random, 30), phase: Some(Phase::FinalAnswer) };
    TurnLoop::start(project, turn)
        .unwrap()
        .step(project, Reply(vec![card(3), card(30), answer]))
        .unwrap();
    project.accept_all(turn).unwrap();
}

/// In alphabetical order.
pub fn cards(project: &Project) -> Vec<&str> {
    let mut texts: Vec<_> = project.map().cards().map(|(_, card)| &*card.text).collect();
    texts.sort();
    texts
}
