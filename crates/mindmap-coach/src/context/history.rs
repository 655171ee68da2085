//! The conversation as items. It is made from stored rounds, so every call has exactly one result.

use super::{ByteBudget, Unseen, clips, state};
use crate::wire::{Envelope, Item, Original};
use crate::{Model, Transport, prompts};
use mindmap_core::tools::Tool;
use mindmap_core::{
    Answerer, CoachText, Project, ProposalId, RoundPart, Turn, TurnId, Verdict, limits,
};
use serde_json::{Value, json};

pub(super) fn message(turn: &Turn, shown: &str, clips: Vec<Value>, model: &Model) -> Item {
    let mut json = match turn.nudge {
        Some(nudge) if model.picks_offers() => json!({ "button": prompts::picking_request(nudge) }),
        Some(nudge) => json!({ "button": prompts::request(nudge) }),
        None => json!({ "writer": shown }),
    };
    if !clips.is_empty() {
        json["clips"] = clips.into();
    }
    Item::Data { json: json.to_string(), is_lasting: true }
}

/// The turns before `id` that fit. The cut moves in strides, so that requests share a prefix.
pub(super) fn earlier_turns(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    envelope: &Envelope,
    mut budget: ByteBudget,
    unseen: &mut Unseen,
) -> Vec<Item> {
    let (mut fitting, mut least) = (Vec::new(), turn.hidden_turns());
    for (id, earlier) in project.visible_history(id).into_iter().rev().skip(1) {
        let picks = envelope.model.picks_offers();
        // With no new words from the writer, a small model would only say its last reply again.
        let replies = if picks && turn.nudge.is_some() {
            Vec::new()
        } else if picks || is_answered_by_another(earlier, turn) {
            reported_replies(earlier)
        } else {
            own_replies(project, (id, earlier), envelope.model.transport)
        };
        let (clips, _) = clips::shown(project.attached(earlier), ByteBudget::new(usize::MAX));
        let items =
            [vec![message(earlier, &earlier.message, clips, &envelope.model)], replies].concat();
        if !budget.take(envelope.cost(&items)) {
            least = earlier.number;
            break;
        }
        fitting.push((earlier.number, items));
    }
    let cuts = [limits::HISTORY_STRIDE, 4].map(|stride| least.next_multiple_of(stride));
    let keeps_half = |cut: &usize| cut - least <= turn.number.saturating_sub(least + 1) / 2;
    unseen.messages = cuts.into_iter().find(keeps_half).unwrap_or(least);
    fitting.retain(|&(number, _)| number > unseen.messages || least == 0);
    fitting.into_iter().rev().flat_map(|(_, items)| items).collect()
}

/// The rounds that the turn has had already, or the latest of them that fit.
pub(super) fn latest_rounds(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    envelope: &Envelope,
    mut budget: ByteBudget,
) -> Vec<Item> {
    let newest_first =
        (0..turn.rounds.len()).rev().map(|index| round(project, (id, turn), index, None));
    let fitting: Vec<_> =
        newest_first.take_while(|items| budget.take(envelope.cost(items))).collect();
    fitting.into_iter().rev().flatten().collect()
}

/// A service may substitute one of its models for another, and is still the same coach.
fn is_answered_by_another(earlier: &Turn, now: &Turn) -> bool {
    match earlier.answerer().zip(now.answerer()) {
        Some((Answerer::Model { service: then, .. }, Answerer::Model { service, .. })) => {
            then != service
        }
        both => both.is_some_and(|(then, now)| then != now),
    }
}

/// A turn's replies as data. A model imitates another coach's if they are shown as its own, and a
/// small one repeats even those that are.
fn reported_replies(turn: &Turn) -> Vec<Item> {
    let report = |said: &CoachText| Item::Data {
        json: json!({ "coach": said.text }).to_string(),
        is_lasting: false,
    };
    turn.texts().chain(unfinished_reply(turn)).map(report).collect()
}

/// The writer read these words, and may be replying to them.
fn unfinished_reply(turn: &Turn) -> Option<&CoachText> {
    turn.unfinished.last().filter(|_| turn.is_unanswered())
}

fn own_replies(project: &Project, (id, turn): (TurnId, &Turn), transport: Transport) -> Vec<Item> {
    let rounds: Vec<Item> = match transport {
        Transport::ResponsesTools => (0..turn.rounds.len())
            .flat_map(|index| round(project, (id, turn), index, None))
            .collect(),
        // A turn is one reply here, shown as if it had been right first time.
        Transport::ChatJson => {
            let is_sound =
                |part: &&RoundPart| !matches!(part, RoundPart::Call(it) if it.is_refused());
            turn.rounds
                .iter()
                .flatten()
                .filter(is_sound)
                .map(|part| item(part, String::new()))
                .collect()
        }
    };
    let said = |said: &CoachText| Item::Said { text: said.text.to_string(), phase: None };
    rounds.into_iter().chain(unfinished_reply(turn).map(said)).collect()
}

/// A reply, in the model's `original` form if that is at hand, and then the results of its calls.
pub(crate) fn round(
    project: &Project,
    (id, turn): (TurnId, &Turn),
    index: usize,
    original: Option<Original>,
) -> Vec<Item> {
    let (mut said, mut results) = (Vec::new(), Vec::new());
    for part in &turn.rounds[index] {
        let given =
            original.as_ref().and_then(|original| original.call_ids.get(results.len()).cloned());
        // The model's ids are not stored, so a call is known by where it stands.
        let call_id = given.unwrap_or_else(|| format!("call_{id}_{index}_{}", results.len()));
        if let RoundPart::Call(call) = part {
            results.push(Item::Result { id: call_id.clone(), json: call.result(project) });
        }
        said.push(item(part, call_id));
    }
    if let Some(original) = original {
        said = original.items.into_iter().map(Item::Verbatim).collect();
    }
    said.extend(results);
    said
}

fn item(part: &RoundPart, call_id: String) -> Item {
    match part {
        RoundPart::Text(it, phase) => Item::Said { text: it.text.to_string(), phase: *phase },
        RoundPart::Call(call) => {
            // A name that the model made up may be one that the server refuses to be sent.
            let tool = Tool::from_name(&call.tool).map_or("unknown_tool", Tool::name).into();
            Item::Call { id: call_id, tool, arguments: call.arguments.clone() }
        }
    }
}

/// Adds the decisions that the writer made while the turn ran to a round's last result.
pub(crate) fn add_decisions(
    project: &Project,
    round: &mut [Item],
    undelivered: &[(ProposalId, Verdict)],
) {
    if let (Some(Item::Result { json, .. }), [_, ..]) = (round.last_mut(), undelivered) {
        let decisions: Value =
            undelivered.iter().filter_map(|&(id, _)| state::decision(project, id)).collect();
        json.insert_str(json.len() - "}".len(), &format!(r#","decisions":{decisions}"#));
    }
}
