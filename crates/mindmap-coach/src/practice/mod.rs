//! A coach with no AI. It offers the writer's clauses as cards, links the ones that the writer
//! joined, and asks stock questions about them. Its offers meet the same checks as a model's.

mod clauses;
mod offers;
mod regroup;

use mindmap_core::text::{abridge, count_words};
use mindmap_core::{
    Clipping, EditError, Ending, Next, Nudge, Phase, Preference, Project, Reply, ReplyPart,
    SideChat, Text, Turn, TurnId, TurnLoop,
};
use offers::{Chooser, Offers, is_question, touch};

/// Of the writer's words, as much as a question repeats.
const QUOTED_LENGTH: usize = 80;
/// As much of the draft as is searched for something to ask about.
const DRAFT_OPENING: usize = 2_000;

/// What the coach asks. The interface words it, in the writer's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// The writer has said too little to work with.
    Opening,
    /// The writer asked something, which this coach cannot answer.
    TurnedBack,
    /// The writer said more than it offered.
    WhichMatters,
    About(String),
    Beneath(String),
    /// About two thoughts that the writer has joined.
    Between(String, String),
    /// About two cards that nothing joins yet.
    Apart(String, String),
    MissingFrom(String),
    /// After a mirror.
    StillTrue,
    /// It was asked to regroup, and found nothing to split.
    WhichParts(String),
}

/// Answers a turn at once.
pub fn answer(
    project: &mut Project,
    id: TurnId,
    wording: impl Fn(Question) -> String,
) -> Result<Ending, EditError> {
    let mut turn_loop = TurnLoop::start(project, id)?;
    loop {
        let turn = project.turn(id).ok_or(EditError::Missing)?;
        let (mut parts, question) = if turn.rounds.is_empty() {
            respond(project, id, turn)
        } else {
            // A check refused something, so the first question was withheld.
            (Vec::new(), question(project, turn, &Offers::default()))
        };
        parts.push(ReplyPart::Text { text: wording(question), phase: Some(Phase::FinalAnswer) });
        if let Next::Ended(ending) = turn_loop.step(project, Reply(parts))? {
            return Ok(ending);
        }
    }
}

/// It cannot answer a question in a side chat, but it can ask one about the writer's clip.
pub fn side_chat_question(aside: &SideChat) -> Question {
    let clip = aside.clips.iter().find(|clip| clip.is_writers());
    clip.map_or(Question::TurnedBack, |clip| Question::Beneath(quoted(clip.text())))
}

fn respond(project: &Project, id: TurnId, turn: &Turn) -> (Vec<ReplyPart>, Question) {
    if let Some((parent, call)) = regroup::asked_for(project, id, turn) {
        let question = if call.is_some() { Question::MissingFrom } else { Question::WhichParts };
        return (Vec::from_iter(call), question(quoted(&parent)));
    }
    let passage = turn.focus.passage.as_deref().filter(|_| turn.level.quotes_draft());
    let text = [&turn.message, passage.unwrap_or_default()].join("\n\n");
    let chooser = Chooser::new(project, turn);
    let offers = match (turn.nudge, turn.lean) {
        (Some(Nudge::ReflectBack), _) => chooser.mirror(),
        (Some(_), _) | (None, Preference::Think) => Offers::default(),
        (None, lean) => chooser.choose(&text, if lean == Preference::Map { 6 } else { 4 }),
    };
    let question = question(project, turn, &offers);
    (offers.calls, question)
}

fn question(project: &Project, turn: &Turn, offers: &Offers) -> Question {
    let about = |ask: fn(String) -> Question| {
        topic(project, turn, offers).map_or(Question::Opening, |words| ask(quoted(&words)))
    };
    match (turn.nudge, offers) {
        (Some(Nudge::ReflectBack), _) if !offers.cards.is_empty() => Question::StillTrue,
        (Some(Nudge::GoDeeper), _) => about(Question::Beneath),
        (Some(Nudge::ConnectIdeas), _) => {
            apart(project, turn).unwrap_or_else(|| about(Question::About))
        }
        (_, Offers { left_some: true, .. }) => Question::WhichMatters,
        (_, Offers { heading: Some(heading), .. }) => Question::MissingFrom(quoted(heading)),
        (_, Offers { linked: Some([from, to]), .. }) => Question::Between(quoted(from), quoted(to)),
        _ if offers.cards.is_empty() && is_question(&turn.message) => Question::TurnedBack,
        _ => about(Question::About),
    }
}

/// The words to ask about: from what was just offered or selected, or else what was last said.
fn topic(project: &Project, turn: &Turn, offers: &Offers) -> Option<Text> {
    let map = project.map();
    let offered = offers.cards.iter().max_by_key(|card| count_words(card));
    let selected = turn.focus.cards.iter().find_map(|&id| map.card(id)).map(|card| &card.text);
    let said = || {
        let earlier = project.lineage(turn.previous).map(|(_, earlier)| earlier);
        [turn].into_iter().chain(earlier).find_map(|turn| offers::main_point(&turn.message))
    };
    let newest = || map.cards().next_back().map(|(_, card)| card.text.clone());
    let drafted = || offers::main_point(&abridge(project.draft(), DRAFT_OPENING));
    let clipped = project.attached(turn).find(|it| it.is_writers()).map(Clipping::text);
    offered
        .or(clipped)
        .or(selected)
        .or(turn.focus.passage.as_ref())
        .cloned()
        .or_else(said)
        .or_else(newest)
        .or_else(drafted)
}

/// Two cards that nothing joins, taken from the selection and then from the newest.
fn apart(project: &Project, turn: &Turn) -> Option<Question> {
    let map = project.map();
    let newest = map.cards().rev().map(|(id, _)| id);
    let mut cards =
        turn.focus.cards.iter().copied().chain(newest).filter_map(|id| Some((id, map.card(id)?)));
    let (first, card) = cards.next()?;
    let (_, other) = cards.find(|&(id, _)| id != first && !touch(map, first, id))?;
    Some(Question::Apart(quoted(&other.text), quoted(&card.text)))
}

fn quoted(words: &str) -> String {
    abridge(words, QUOTED_LENGTH)
}
