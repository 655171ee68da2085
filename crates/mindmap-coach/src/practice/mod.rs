//! A coach with no AI. Once the writer has chosen what to write, it interviews them: it asks for
//! what the outline lacks, and offers each answer in its place. Otherwise it offers their clauses
//! as cards and asks stock questions about them. Its offers meet the same checks as a model's.

mod answers;
mod candidates;
mod clauses;
mod filter;
mod interview;
mod mirror;
mod offers;
mod outline;
mod phrases;
mod questions;
mod ranking;
mod regroup;
mod topics;
mod vocabulary;

pub(crate) use candidates::Candidates;
pub use interview::Genre;
pub use questions::{Question, Remark, Wording};

use crate::call;
use answers::Slot;
use interview::Gap;
use mindmap_core::text::abridge;
use mindmap_core::tools::Tool;
use mindmap_core::{
    Answerer, EditError, Ending, Next, Nudge, Phase, Preference, Project, Reply, ReplyPart, Role,
    SideChat, Turn, TurnId, TurnLoop,
};
use offers::Offers;
use outline::Outline;
use questions::{Asked, quoted};
use serde_json::json;

/// What the coach made of a turn, before it asks its question.
#[derive(Default)]
struct Reading {
    calls: Vec<ReplyPart>,
    remark: Option<Remark>,
    /// The question to ask if it has a wording left.
    follow_up: Option<Question>,
    /// The message answered a question of the interview.
    is_answer: bool,
}

/// Answers a turn at once. It offers first, so that its question can follow from what passed.
pub fn answer(
    project: &mut Project,
    id: TurnId,
    wording: &dyn Wording,
) -> Result<Ending, EditError> {
    let mut turn_loop = TurnLoop::start(project, id)?;
    project.set_answerer(id, Answerer::Practice)?;
    let mut reading = read(project, (id, project.turn(id).ok_or(EditError::Missing)?), wording);
    let calls = std::mem::take(&mut reading.calls);
    if !calls.is_empty()
        && let Next::Ended(ending) = turn_loop.step(project, Reply(calls))?
    {
        return Ok(ending);
    }

    let turn = project.turn(id).ok_or(EditError::Missing)?;
    let question = choose_question(project, (id, turn), &reading, wording);
    let remark = reading.remark.filter(|_| turn.refusals().next().is_none());
    let lines = remark.map(|remark| wording.remark(&remark)).into_iter();
    let lines = lines.chain([question.unwrap_or_else(|| wording.remark(&Remark::OutOfQuestions))]);
    let parts = lines.map(|text| ReplyPart::Text { text, phase: Some(Phase::FinalAnswer) });
    match turn_loop.step(project, Reply(parts.collect()))? {
        Next::Ended(ending) => Ok(ending),
        Next::CallModel => Err(EditError::Conflict),
    }
}

/// It cannot answer a question in a side chat, but it can ask one about the writer's clip.
pub fn answer_side_chat(side_chat: &SideChat, wording: &dyn Wording) -> String {
    let Some(clip) = side_chat.clips.iter().find(|clip| clip.is_writers()) else {
        return wording.remark(&Remark::NoAi);
    };
    let question = Question::Beneath(quoted(clip.text()));
    match side_chat.exchanges().len() as u32 {
        asked if asked < question.variants() => wording.question(&question, asked),
        _ => wording.remark(&Remark::OutOfQuestions),
    }
}

/// The message, and the passage asked about if the level lets it be quoted.
fn quotable_text(project: &Project, turn: &Turn) -> String {
    let passage = turn.attachments.passage.as_deref().filter(|_| turn.level.quotes_draft());
    project.without_source_words(&[&turn.message, passage.unwrap_or_default()].join("\n\n"))
}

fn read(project: &Project, (id, turn): (TurnId, &Turn), wording: &dyn Wording) -> Reading {
    let genre = interview::genre(project, turn);
    let outline = Outline::new(project, turn.conversation);
    let (awaited, slot) = Asked::new(project, turn, wording).awaited(genre, &outline).unzip();
    if let Some(nudge) = turn.nudge {
        let (calls, remark) = match nudge {
            Nudge::ReflectBack => match mirror::call_for(project, turn) {
                Some(call) => (vec![call], Some(Remark::Mirrored)),
                None => (Vec::new(), Some(Remark::NothingToMirror)),
            },
            Nudge::ReadDraft => {
                let notes = notes(project, wording);
                let remark = if notes.is_empty() { Remark::NoAi } else { Remark::LeftNotes };
                (notes, Some(remark))
            }
            Nudge::StartArgument | Nudge::StartResearchPaper | Nudge::StartPersonalEssay => {
                (Vec::new(), Some(Remark::Introduction))
            }
            _ => (Vec::new(), None),
        };
        let asks_again =
            matches!(nudge, Nudge::ReflectBack | Nudge::AskDifferently | Nudge::ReadDraft);
        return Reading {
            calls,
            remark,
            follow_up: awaited.filter(|_| asks_again),
            is_answer: false,
        };
    }
    if let Some((parent, call)) =
        regroup::asked_for(project, (id, turn), &wording.regroup_opening())
    {
        let remark = call.is_none().then(|| Remark::ListTheParts(quoted(&parent)));
        return Reading { calls: Vec::from_iter(call), remark, ..Reading::default() };
    }

    // An interview cannot go on without a claim, so whatever is said next is offered as one.
    let lacks_claim = genre != Genre::Talk && outline.with_role(Role::Claim).next().is_none();
    let slot = slot.or(lacks_claim.then_some(Slot { role: Role::Claim, parent: None }));
    let slot = slot.filter(|_| turn.attachments.passage.is_none());
    let mut offers = Offers::new(project, turn);
    match (turn.preference, &slot) {
        (Preference::Think, _) => {}
        (_, Some(slot)) => answers::offer(&mut offers, &turn.message, slot),
        (preference, None) => {
            offers.add_clauses(
                &quotable_text(project, turn),
                if preference == Preference::Map { 6 } else { 4 },
            );
        }
    }
    let is_turned_back = offers.calls.is_empty() && filter::asks_for_something(&turn.message);
    let which_matters = (offers.left_some && slot.is_none()).then_some(Question::WhichMatters);
    Reading {
        calls: offers.calls,
        remark: is_turned_back.then_some(Remark::NoAi),
        follow_up: awaited.filter(|_| is_turned_back).or(which_matters),
        is_answer: slot.is_some() && turn.preference != Preference::Think,
    }
}

/// The most fitting question that the conversation has not had, in words.
fn choose_question(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    reading: &Reading,
    wording: &dyn Wording,
) -> Option<String> {
    let asked = Asked::new(project, turn, wording);
    let genre = interview::genre(project, turn);
    let outline = Outline::new(project, turn.conversation);
    // Starting from the turn's number varies the wording from one topic to the next.
    let varied = |question: Question| asked.unused_wording(&question, id.0);
    let about =
        |ask: fn(String) -> Question| topics::topics(project, turn).map(ask).find_map(varied);
    let gap = || {
        let evidence_so_far = outline.with_role(Role::Evidence).count() as u32;
        interview::gaps(genre, &outline).into_iter().find_map(|Gap { question, tries }| {
            let first =
                if matches!(question, Question::Evidence(..)) { evidence_so_far } else { 0 };
            asked.unused_wording(&question, first).filter(|_| asked.times(&question) < tries)
        })
    };
    let has_offered = turn.proposals().next().is_some();
    let has_focus = turn.attachments.passage.is_some() || !turn.attachments.clips.is_empty();
    let first_choice = || match turn.nudge {
        Some(Nudge::StartTalking) => varied(Question::Opening),
        Some(Nudge::GoDeeper) => about(Question::Beneath),
        Some(Nudge::ConnectIdeas) => {
            topics::unrelated_pairs(project, turn).into_iter().find_map(varied)
        }
        Some(_) => gap(),
        None if reading.is_answer => gap(),
        None if has_focus || turn.preference == Preference::Think => None,
        None if genre == Genre::Talk && has_offered => None,
        None => gap(),
    };
    (reading.follow_up.clone().and_then(varied))
        .or_else(first_choice)
        .or_else(|| topics::about_offers(project, turn).and_then(varied))
        .or_else(|| about(Question::About))
        .or_else(|| about(Question::Beneath))
        .or_else(|| varied(Question::Opening))
}

/// A stock question for each of a few sentences of the draft that have no note.
fn notes(project: &Project, wording: &dyn Wording) -> Vec<ReplyPart> {
    let draft = abridge(project.draft(), topics::DRAFT_OPENING);
    let noted: Vec<_> = project
        .anchored_notes()
        .map(|(.., span)| ranking::card_text(project.draft(), span))
        .collect();
    let is_unnoted = |sentence: &_| !noted.iter().any(|passage| passage.is_duplicate_of(sentence));
    let sentences = ranking::statements(&draft).filter(is_unnoted).collect();
    let chosen = ranking::most_important(&draft, sentences, Question::Note.variants() as usize);
    let note = |(quote, variant)| {
        call(
            Tool::NoteOnDraft,
            &json!({ "quote": quote, "note": wording.question(&Question::Note, variant) }),
        )
    };
    chosen.into_iter().zip(0..).map(note).collect()
}
