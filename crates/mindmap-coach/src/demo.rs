//! A worked example, made by playing a scripted conversation through the real tools and checks.

use crate::call;
use mindmap_core::journal::Timestamp;
use mindmap_core::tools::Tool;
use mindmap_core::{
    Attachments, Branch, ChangeSet, ClipChange, ClipId, Clipping, ConversationId, DraftOrigin,
    EditError, Level, Mode, Phase, Point, Project, Reply, ReplyPart, Spot, TurnId, TurnLoop,
};
use serde_json::json;

const DRAFT: &str = "# Why the library should stay open late\n\n\
    The council will vote in March on closing the Eastside branch at five. The saving is small and \
    the case for it rests on borrowing figures.\n\n\
    ## Who is there after six\n\n\
    But borrowing is *not* what happens in the evening. The night-shift workers print their forms \
    there, and every desk by the radiators is taken.";

const THESIS: &str = "the library is the last free indoor place in town";
const EVENING: &str = "who is there after six";
const KIDS: &str = "kids stay until closing";
const WIFI: &str = "home has no wifi";
const WORKERS: &str = "night-shift workers print their forms there";
const COMPANY: &str = "She just wants company";
const POLICY: &str = "Evening hours as education policy";

pub fn demo(now: Timestamp) -> Project {
    let mut project = Project::default();
    play(&mut project, now).expect("the script is fixed, and a test plays it");
    project.commit(now);
    project
}

/// It commits as it goes, so that the timeline has steps to show.
fn play(project: &mut Project, now: Timestamp) -> Result<(), EditError> {
    project.rename("Why the library should stay open late")?;
    project.set_draft(DRAFT)?;

    let said = format!(
        "The council only counts loans. For me {THESIS}, so ask {EVENING}. Half the time it's my \
         neighbour."
    );
    let calls = vec![
        card(&[THESIS]),
        card(&[EVENING]),
        link(THESIS, "so ask", EVENING, &[&format!("{THESIS}, so ask {EVENING}")]),
    ];
    let turn = exchange(project, &said, calls, "Picture one evening there. Who do you see?")?;
    project.accept_all(turn)?;
    project.commit(now);

    let said = format!("{COMPANY}, I think. And {KIDS} because {WIFI}.");
    let calls = vec![
        card(&[KIDS]),
        card(&[WIFI]),
        link(KIDS, "because", WIFI, &[&format!("{KIDS} because {WIFI}")]),
    ];
    let turn = exchange(project, &said, calls, "Who else would notice if the doors shut at five?")?;
    project.accept_all(turn)?;
    project.commit(now);
    put(project, KIDS, Spot::inside(find(project, EVENING)?))?;
    let clipping = Clipping::of_message(project, turn, (0..COMPANY.len()).into());
    project.save_clips(clipping.as_slice(), None)?;
    let (note, tags) = ("Is loneliness a second argument?".to_owned(), "people".to_owned());
    project.change_clips(&[ClipId(1)], &ClipChange::Describe { note, shares_note: true, tags })?;

    project.set_level(Level::L1)?;
    let request = "Make it one card for each kind of visitor";
    let children = json!([{ "keep": KIDS }, { "pieces": [WORKERS] }, { "pieces": ["my neighbour", "just wants company"] }]);
    let arguments = json!({ "parent": EVENING, "request": request, "children": children });
    let note = json!({ "quote": "The saving is small", "note": "How small, and next to what else in the budget?" });
    let calls = vec![call(Tool::ProposeRegroup, &arguments), call(Tool::NoteOnDraft, &note)];
    let said = format!("There are more in my draft. {request}.");
    let turn = exchange(project, &said, calls, "These could be the three. What do they share?")?;
    project.accept_all(turn)?;
    project.commit(now);

    project.set_level(Level::L2)?;
    let calls = vec![idea(POLICY, WIFI), link(WIFI, "points to", POLICY, &[])];
    let asked = "Here is one angle, marked as mine. Does it belong in your argument?";
    let turn = exchange(project, "I'm stuck. Is there an angle I'm missing?", calls, asked)?;
    project.accept_all(turn)?;
    project.commit(now);
    for (text, x, y) in [(THESIS, 60, 20), (EVENING, 0, 200), (WIFI, 420, 240), (POLICY, 365, 440)]
    {
        put(project, text, Spot::at(Point(x, y)))?;
    }

    let said = "Maybe, but it isn't really about books. The council forgets that people come for \
        the warmth.";
    let calls = vec![
        // A paraphrase, which the check refuses.
        card(&["the library is a refuge from the cold"]),
        mirror("people come for the warmth"),
        idea("Compare the cost with a winter warming centre", THESIS),
    ];
    let asked = "You started with what it isn't. If the council remembered one sentence from you, \
        what would it be?";
    exchange(project, said, calls, asked)?;
    write_on(project)?;
    side_path(project)
}

/// Adds words of each origin to the draft. Code finds the sentence that repeats the coach.
fn write_on(project: &mut Project) -> Result<(), EditError> {
    let stretches = [
        (" The ", DraftOrigin::Typed),
        (KIDS, DraftOrigin::Card(find(project, KIDS)?, None)),
        (
            ", because their homework is online.\n\nThe library’s own report agrees: ",
            DraftOrigin::Typed,
        ),
        ("“Visits after six rose by a fifth last year.”", DraftOrigin::Outside),
        (
            " I counted thirty-one people one wet Tuesday, and only two left with a book.\n\n\
          We could even think of evening hours as education policy. Above all, ",
            DraftOrigin::Typed,
        ),
        (THESIS, DraftOrigin::Card(find(project, THESIS)?, None)),
        (".", DraftOrigin::Typed),
    ];
    stretches.into_iter().try_for_each(|(text, origin)| {
        project.edit_draft(ChangeSet::appending(project.draft().len(), text), origin)
    })
}

/// A branch that knows only the clip, and so can quote only that of the main thread.
fn side_path(project: &mut Project) -> Result<(), EditError> {
    let clip = project.clip(ClipId(1)).ok_or(EditError::Missing)?.shared();
    let (name, from) = ("Loneliness".into(), clip.turn());
    let branch = Branch { name, mode: Mode::Clips, from, clips: vec![clip], ..Branch::default() };
    let branch = project.add_branch(branch)?;
    let turn =
        project.say(branch, "Nobody asks her to buy anything there.", Attachments::default())?;
    answer(project, turn, vec![card(&[COMPANY])], "Where would she go instead?").map(drop)
}

/// One turn: the writer's message, the coach's calls, and then its question.
fn exchange(
    project: &mut Project,
    message: &str,
    calls: Vec<ReplyPart>,
    question: &str,
) -> Result<TurnId, EditError> {
    let turn = project.say(ConversationId::MAIN, message, Attachments::default())?;
    answer(project, turn, calls, question)
}

fn answer(
    project: &mut Project,
    turn: TurnId,
    calls: Vec<ReplyPart>,
    question: &str,
) -> Result<TurnId, EditError> {
    let mut turn_loop = TurnLoop::start(project, turn)?;
    let answer = ReplyPart::Text { text: question.to_owned(), phase: Some(Phase::FinalAnswer) };
    for parts in [calls, vec![answer]] {
        turn_loop.take_undelivered_decisions(project);
        turn_loop.step(project, Reply(parts))?;
    }
    Ok(turn)
}

fn card(pieces: &[&str]) -> ReplyPart {
    call(Tool::ProposeCard, &json!({ "pieces": pieces }))
}

fn link(from: &str, label: &str, to: &str, evidence: &[&str]) -> ReplyPart {
    let arguments =
        json!({ "from_card": from, "to_card": to, "label": label, "evidence": evidence });
    call(Tool::ProposeLink, &arguments)
}

fn mirror(claim: &str) -> ReplyPart {
    call(Tool::ProposeReflection, &json!({ "claims": [{ "text": claim, "evidence": [claim] }] }))
}

fn idea(text: &str, near: &str) -> ReplyPart {
    call(Tool::SuggestIdea, &json!({ "text": text, "near_card": near }))
}

fn find(project: &Project, text: &str) -> Result<mindmap_core::CardId, EditError> {
    project.map().card_reading(&text.into()).ok_or(EditError::Missing)
}

fn put(project: &mut Project, text: &str, spot: Spot) -> Result<(), EditError> {
    project.move_cards(&[(find(project, text)?, spot)])
}
