//! What an outline lacks, as questions in the order to ask them: the claim, each reason with its
//! evidence, an objection and its answer, and then whatever else the map leaves open.

use super::outline::{Card, Outline};
use super::questions::{Question, quoted};
use mindmap_core::{Nudge, Project, Role, Turn};

/// What the writer is working on, which sets how the interview's questions are put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    Argument,
    ResearchPaper,
    PersonalEssay,
    /// They are just talking, or have not chosen.
    Talk,
}

/// A question, and how many times it is put before the interview moves on.
pub(super) struct Gap {
    pub question: Question,
    pub tries: usize,
}

/// What the writer last chose to start on in this conversation.
pub(super) fn genre(project: &Project, turn: &Turn) -> Genre {
    let mut turns = [turn].into_iter().chain(project.lineage(turn.previous).map(|(_, turn)| turn));
    let chosen = turns.find_map(|turn| match turn.nudge? {
        Nudge::StartArgument => Some(Genre::Argument),
        Nudge::StartResearchPaper => Some(Genre::ResearchPaper),
        Nudge::StartPersonalEssay => Some(Genre::PersonalEssay),
        Nudge::StartTalking => Some(Genre::Talk),
        _ => None,
    });
    chosen.unwrap_or(Genre::Talk)
}

/// A writer who is just talking is asked only about the roles that they gave their cards.
pub(super) fn gaps(genre: Genre, outline: &Outline) -> Vec<Gap> {
    let mut gaps = Vec::new();
    let mut ask = |question, tries| gaps.push(Gap { question, tries });
    let words = |card: &Card| quoted(&card.text);
    let first_claim = outline.with_role(Role::Claim).next();
    if first_claim.is_none() && genre != Genre::Talk {
        match outline.with_role(Role::Question).next() {
            Some(question) => ask(Question::Finding(words(question)), 1),
            None if genre == Genre::ResearchPaper => ask(Question::ResearchQuestion, 2),
            None => {}
        }
        ask(Question::Claim(genre), 2);
    }
    for claim in outline.with_role(Role::Claim) {
        let reasons = || outline.beside(claim, Role::Reason);
        for reason in reasons().filter(|reason| outline.lacks_evidence(reason)) {
            ask(Question::Evidence(genre, words(reason)), 1);
        }
        match reasons().count() {
            0 => ask(Question::Reason(genre, words(claim)), 2),
            1 => ask(Question::SecondReason(words(claim)), 1),
            2 => ask(Question::ThirdReason(words(claim)), 1),
            _ => {}
        }
        if outline.beside(claim, Role::Objection).next().is_none() {
            ask(Question::Objection(genre, words(claim)), 2);
        }
    }
    for objection in outline.with_role(Role::Objection) {
        if outline.beside(objection, Role::Reason).next().is_none() {
            ask(Question::Rebuttal(words(objection)), 1);
        }
    }
    let asserted = outline.with_role(Role::Reason).chain(outline.with_role(Role::Claim));
    for card in asserted.filter(|card| outline.lacks_evidence(card)) {
        ask(Question::Evidence(genre, words(card)), 1);
    }
    if let Some(claim) = first_claim {
        for card in outline.cards().filter(|card| card.is_loose() && card.role != Some(Role::Claim))
        {
            ask(Question::Apart(words(card), words(claim)), 1);
        }
        ask(Question::Review, 1);
    }
    gaps
}
