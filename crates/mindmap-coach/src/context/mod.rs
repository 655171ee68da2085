//! What the model is told, cut to fit its budget.
//!
//! Things come in the order of how long they last: the brief, the draft, the conversation, and only then the
//! state block, which each turn replaces. So all but the last turn is a prefix that can be cached.

mod brief;
mod budget;
mod candidates;
mod clips;
mod draft;
mod history;
mod map;
mod own_moves;
mod side_chat;
mod state;

pub(crate) use history::{add_decisions, round};
pub use side_chat::side_chat_request;

use crate::Transport;
use crate::practice::Candidates;
use crate::wire::{Envelope, Item};
use budget::ByteBudget;
use mindmap_core::text::count_words;
use mindmap_core::{Project, Turn, TurnId};

/// The most of a request's budget, in percent, that the draft, the brief and the state may each take.
/// Fixed shares keep the draft's cut, and so the cached prefix, the same from turn to turn.
const DRAFT_SHARE: usize = 30;
const BRIEF_SHARE: usize = 10;
const STATE_SHARE: usize = 25;
/// Left free, so that the turn's calls and results can be added without cutting anything.
const GROWTH_SHARE: usize = 10;

/// Without this as its last line, a small model often repeats its last question word for word.
const NEW_QUESTION: &str = r#"{"rule":"Ask a new question, in the writer's language."}"#;

/// What a request leaves out. Quotes from all of it still pass the checks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Unseen {
    /// The oldest messages of the conversation.
    pub messages: usize,
    pub cards: usize,
    pub draft_words: usize,
    /// From the end of the message being answered, and of its clips.
    pub message_words: usize,
}

#[derive(Debug, Default)]
pub(crate) struct RequestContext {
    pub items: Vec<Item>,
    pub unseen: Unseen,
    /// What the next reply may pick from.
    pub candidates: Candidates,
}

impl RequestContext {
    pub fn new(project: &Project, (id, turn): (TurnId, &Turn), envelope: &Envelope) -> Self {
        let empty = [true, false].map(|is_text_only| envelope.body(&[], is_text_only).len());
        let whole = ByteBudget::new(envelope.model.budget().saturating_sub(empty[0].max(empty[1])));
        let mut budget = whole.share(100 - GROWTH_SHARE - STATE_SHARE);
        let mut unseen = Unseen::default();

        let brief = brief::item(project.brief(), whole.share(BRIEF_SHARE));
        budget.take(envelope.cost(brief.as_slice()));
        let draft = draft::item(project, turn, whole.share(DRAFT_SHARE), &mut unseen);
        budget.take(envelope.cost(draft.as_slice()));

        let picks = envelope.model.picks_offers();
        let candidates =
            if picks { Candidates::new(project, (id, turn)) } else { Candidates::default() };
        let offers = candidates::item(&candidates, budget.share(30));
        budget.take(envelope.cost(offers.as_slice()));

        let rounds = history::latest_rounds(project, (id, turn), envelope, budget.share(50));
        budget.take(envelope.cost(&rounds));

        let (clips, clip_words) = clips::shown(project.attached(turn), budget.share(50));
        let mut for_message = budget.without_wrapping();
        clips.iter().for_each(|clip| _ = for_message.admit(clip));
        let shown = for_message.start_of(&turn.message);
        unseen.message_words = count_words(&turn.message[shown.len()..]) + clip_words;
        let message = history::message(turn, shown, clips, &envelope.model);
        budget.take(envelope.cost(std::slice::from_ref(&message)));

        let earlier = history::earlier_turns(project, (id, turn), envelope, budget, &mut unseen);
        let state = state::item(project, (id, turn), whole.share(STATE_SHARE), &mut unseen);
        let present = match envelope.model.transport {
            Transport::ResponsesTools => vec![message, state],
            // A small model answers whatever it read last.
            Transport::ChatJson => {
                let reminder = (picks && turn.nudge.is_none() && !earlier.is_empty())
                    .then(|| Item::Data { json: NEW_QUESTION.into(), is_lasting: false });
                [state].into_iter().chain(offers).chain([message]).chain(reminder).collect()
            }
        };
        Self {
            items: brief
                .into_iter()
                .chain(draft)
                .chain(earlier)
                .chain(present)
                .chain(rounds)
                .collect(),
            unseen,
            candidates,
        }
    }
}
