//! What the model is taught: how to coach, and what its tools do. None of it varies between
//! requests, so all of it can be cached.

mod schema;
mod tools;

use crate::wire::to_json;
use mindmap_core::tools::Tool;
use mindmap_core::{Level, Nudge, Turn, limits};
use schema::Schema;
use serde::Serialize;
use serde_json::value::RawValue;

pub const INSTRUCTIONS: &str = include_str!("instructions.md");
/// For a small model, which picks among offers. They have no example, because it would copy the
/// example's question or its language.
const PICKING_INSTRUCTIONS: &str = include_str!("picking.md");
const JSON_REPLY: &str = include_str!("json_reply.md");
pub const SIDE_CHAT_INSTRUCTIONS: &str = include_str!("side_chat.md");
pub const TRANSLATION_INSTRUCTIONS: &str = include_str!("translation.md");

/// Follows results in `chat_json`. Without it a small model repeats its calls, or replies to the
/// results in place of the writer.
pub const AFTER_RESULTS: &str = "The writer did not see your reply. Answer again, and leave \
    \"calls\" empty unless you can mend a refused one. Ask one question about what they last said.";

/// A small model may otherwise go on picking until it runs out of tokens.
const PICKS: usize = 3;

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

/// The same for a model that picks. Code makes its mirror, and it is not shown its last question.
pub fn picking_request(nudge: Nudge) -> &'static str {
    match nudge {
        Nudge::ReflectBack => "I can now see my points listed. Ask me what is missing from them.",
        Nudge::AskDifferently => {
            "Ask me an easy question about one moment or example that I remember."
        }
        Nudge::ReadDraft => {
            "Read my draft. Call note_on_draft twice. Each \"quote\" is a few words copied from \
             the draft, and each \"note\" is a reader's question about them."
        }
        _ => request(nudge),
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
    Tool::ALL.iter().map(|&tool| to_json(&function(tool))).collect()
}

/// The instructions and `response_format` of a `chat_json` request whose model calls any tool.
pub fn calling(is_text_only: bool) -> (String, Box<RawValue>) {
    let tools = &Tool::ALL;
    let calls = calls(tools, if is_text_only { 0 } else { limits::PROPOSALS_PER_TURN });
    let instructions = [INSTRUCTIONS, JSON_REPLY, &tool_list(tools)].concat();
    (instructions, format(Schema::object([("calls", calls), ("reply", Schema::Text)])))
}

/// The same for a model that picks among offers, and may also call these `tools`.
pub fn picking(tools: &[Tool], is_text_only: bool) -> (String, Box<RawValue>) {
    let most = |count| if is_text_only { 0 } else { count };
    let mut instructions = PICKING_INSTRUCTIONS.to_owned();
    let mut properties =
        vec![("picks", Schema::List(Box::new(Schema::Integer), Some(most(PICKS))))];
    if !tools.is_empty() {
        instructions += match tools.contains(&Tool::NoteOnDraft) {
            true => "\nBefore \"reply\", always put two notes in \"calls\"",
            false => "\nOnly if they ask for it, also fill \"calls\"",
        };
        instructions += ", a list of {\"tool\",\"arguments\"}:\n";
        instructions += &tool_list(tools);
        properties.push(("calls", calls(tools, most(limits::NOTES_PER_TURN))));
    }
    properties.push(("reply", Schema::Text));
    (instructions, format(Schema::object(properties)))
}

/// The tools that a model which picks still needs in a turn, since they take words of its own.
pub fn tools_beside_picks(turn: &Turn) -> Vec<Tool> {
    let ideas = (turn.level >= Level::L2).then_some(Tool::SuggestIdea);
    let notes = (turn.nudge == Some(Nudge::ReadDraft)).then_some(Tool::NoteOnDraft);
    ideas.into_iter().chain(notes).collect()
}

fn calls(tools: &[Tool], most: usize) -> Schema {
    let call = |&tool: &Tool| {
        Schema::object([
            ("tool", Schema::Exactly(tool.name())),
            ("arguments", tools::arguments(tool)),
        ])
    };
    Schema::List(Box::new(Schema::AnyOf(tools.iter().map(call).collect())), Some(most))
}

/// It has the arguments too, since some servers take no schema, and others do not show it.
fn tool_list(tools: &[Tool]) -> String {
    let line = |&tool: &Tool| {
        format!("- {} {}: {}\n", tool.name(), tools::arguments(tool), tools::description(tool))
    };
    tools.iter().map(line).collect()
}

pub fn plain_format() -> Box<RawValue> {
    format(Schema::object([("reply", Schema::Text)]))
}

fn format(schema: Schema) -> Box<RawValue> {
    let json_schema = NamedSchema { name: "coach_turn", strict: true, schema };
    to_json(&Format { r#type: "json_schema", json_schema })
}
