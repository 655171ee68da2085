//! Seeded conversations, clips and history.

use crate::{Outcome, now};
use fastrand::Rng;
use mindmap_core::{
    Attachments, Branch, ClipChange, ClipId, Clipping, ConversationId, Fragment, FragmentCard,
    Mode, Point, Project, Reply, ReplyPart, TurnId, TurnLoop,
};
use serde_json::json;

const WORDS: &str = "the a of and to in library council evening people warmth school reading \
    budget town open late quiet forms night workers stay home because never always money children \
    neighbour company free place street winter closing hours books loans vote reason argument";
pub const WORDS_PER_MESSAGE: usize = 50;
const PENDING_PROPOSALS: usize = 8;

pub fn sentence(random: &mut Rng, length: usize) -> String {
    let words: Vec<_> = WORDS.split(' ').collect();
    (0..length).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ")
}

/// Only the first message has the word "zephyr", and only the last reply has proposals.
pub fn talk(project: &mut Project, turns: usize, random: &mut Rng) -> Outcome<()> {
    for number in 1..=turns {
        let clauses: Vec<_> = (0..WORDS_PER_MESSAGE / 5).map(|_| sentence(random, 5)).collect();
        let message = clauses.join(". ") + if number == 1 { " zephyr" } else { "" };
        let turn = say(project, ConversationId::MAIN, &message)?;
        let mut turn_loop = TurnLoop::start(project, turn)?;
        let propose = |clause| ReplyPart::Call {
            tool: "propose_card".into(),
            arguments: json!({ "pieces": [clause] }).to_string(),
        };
        if number == turns {
            let calls = clauses[..PENDING_PROPOSALS].iter().map(propose);
            turn_loop.step(project, Reply(calls.collect()))?;
        }
        let text = sentence(random, 25) + "?";
        turn_loop.step(project, Reply(vec![ReplyPart::Text { text, phase: None }]))?;
        project.commit(now());
    }
    Ok(())
}

/// Each step is a message and a card, a minute after the last.
pub fn take_steps(project: &mut Project, steps: usize, random: &mut Rng) -> Outcome<()> {
    for step in 0..steps as i32 {
        say(project, ConversationId::MAIN, &sentence(random, WORDS_PER_MESSAGE))?;
        let position = Some(Point(step % 30 * 380, step / 30 * 140));
        let card =
            FragmentCard { text: sentence(random, 7).into(), position, ..Default::default() };
        project.insert(&Fragment { cards: vec![card], ..Fragment::default() })?;
        project.commit(now() - 60 * (steps as u64 - step as u64));
    }
    Ok(())
}

/// Each clip is twenty words, with a tag and a note that ends in its number.
pub fn clip(project: &mut Project, clips: usize, random: &mut Rng) -> Outcome<()> {
    for number in 1..=clips as u32 {
        let text = sentence(random, 20);
        let turn = say(project, ConversationId::MAIN, &text)?;
        let clipping = Clipping::of_message(project, turn, (0..text.len()).into());
        project.save_clips(clipping.as_slice(), None)?;
        let note = format!("{} point{number}.", sentence(random, 6));
        let tags = format!("tag {}", number % 5);
        let description = ClipChange::Describe { note, shares_note: false, tags };
        project.change_clips(&[ClipId(number)], &description)?;
    }
    Ok(())
}

/// Each conversation but the main one is a fork with three messages.
pub fn branch(project: &mut Project, conversations: usize, random: &mut Rng) -> Outcome<()> {
    let from = project.last_turn(ConversationId::MAIN);
    for number in 1..conversations {
        let name = format!("Path {number}").into();
        let id =
            project.add_branch(Branch { name, mode: Mode::Fork, from, ..Branch::default() })?;
        for _ in 0..3 {
            say(project, id, &sentence(random, WORDS_PER_MESSAGE))?;
        }
    }
    Ok(())
}

fn say(project: &mut Project, conversation: ConversationId, message: &str) -> Outcome<TurnId> {
    Ok(project.say(conversation, message, Attachments::default())?)
}
