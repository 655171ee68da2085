//! What the model is taught: how to coach, and what its tools do. None of it varies between
//! requests, so all of it can be cached.

mod schema;
mod tools;

use crate::wire::to_json;
use mindmap_core::Nudge;
use mindmap_core::tools::Tool;
use schema::Schema;
use serde::Serialize;
use serde_json::value::RawValue;

pub const INSTRUCTIONS: &str = include_str!("instructions.md");
/// For `chat_json`. Small models follow an example better than they follow advice.
pub const BRIEF_INSTRUCTIONS: &str = include_str!("brief.md");
pub const SIDE_CHAT_INSTRUCTIONS: &str = include_str!("side_chat.md");

/// Follows results in `chat_json`. Without it a small model repeats its calls, or replies to the
/// results in place of the writer.
pub const AFTER_RESULTS: &str = "The writer did not see your reply. Answer again, and leave \
    \"calls\" empty unless you can mend a refused one. Ask one question about what they last said.";

/// A small model may otherwise repeat a call until it runs out of tokens. This is enough for a
/// heading with three cards nested in it.
const CALLS_PER_REPLY: usize = 7;

#[derive(Serialize)]
struct Function {
    r#type: &'static str,
    name: &'static str,
    description: &'static str,
    parameters: Schema,
    strict: bool,
}

#[derive(Serialize)]
struct Format {
    r#type: &'static str,
    json_schema: NamedSchema,
}

#[derive(Serialize)]
struct NamedSchema {
    name: &'static str,
    strict: bool,
    schema: Schema,
}

/// What the writer asks for by pressing a button.
pub fn request(nudge: Nudge) -> &'static str {
    match nudge {
        Nudge::ReflectBack => "Mirror my main points so far with propose_reflection.",
        Nudge::GoDeeper => "Ask me one question that goes beneath my last point or my selection.",
        Nudge::ConnectIdeas => {
            "Offer links that I have already put into words, or ask how two of my cards relate."
        }
        Nudge::AskDifferently => "Your last question did not help. Ask a simpler, different one.",
        Nudge::StartArgument => "I am starting an argument. Ask me first for my claim.",
        Nudge::StartResearchPaper => {
            "I am starting a research paper. Ask me first for my question."
        }
        Nudge::StartPersonalEssay => {
            "I am starting a personal essay. Ask me first what it is about."
        }
        Nudge::StartTalking => "I want to think out loud. Ask me one easy question to begin.",
        Nudge::ReadDraft => {
            "Read my draft as its reader would. Leave up to five notes with note_on_draft, where \
             they matter most. Then tell me what my map has that the draft lacks, if anything."
        }
    }
}

/// The tools of a Responses request.
pub fn functions() -> Vec<Box<RawValue>> {
    let function = |tool: Tool| Function {
        r#type: "function",
        name: tool.name(),
        description: tools::description(tool),
        parameters: tools::arguments(tool),
        strict: true,
    };
    Tool::ALL[..7].iter().map(|&tool| to_json(&function(tool))).collect()
}

/// The `response_format` of a `chat_json` request.
pub fn reply_format(is_text_only: bool) -> Box<RawValue> {
    let call = |tool: Tool| {
        Schema::object([
            ("tool", Schema::Exactly(tool.name())),
            ("arguments", tools::arguments(tool)),
        ])
    };
    let most = if is_text_only { 0 } else { CALLS_PER_REPLY };
    let calls = Schema::List(
        Box::new(Schema::AnyOf(Tool::ALL.into_iter().take(7).map(call).collect())),
        Some(most),
    );
    format(Schema::object([("calls", calls), ("reply", Schema::Text)]))
}

pub fn side_chat_format() -> Box<RawValue> {
    format(Schema::object([("reply", Schema::Text)]))
}

fn format(schema: Schema) -> Box<RawValue> {
    let json_schema = NamedSchema { name: "coach_turn", strict: true, schema };
    to_json(&Format { r#type: "json_schema", json_schema })
}
