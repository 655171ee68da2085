//! What Mindmap says to a model and how it reads the answer, with no I/O.
//!
//! A [`Run`] answers one turn. It hands out a request; the caller sends it, feeds the response to
//! a [`Reader`], and gives the result back for the next [`RunStep`]. The [`practice`] coach and the
//! [`demo()`] need no model, but go through the same tools and checks.

pub mod access;
mod allowance;
mod context;
mod demo;
mod failure;
mod model;
pub mod practice;
mod prompts;
mod provider;
mod run;
mod server;
mod translation;
mod wire;

pub use allowance::{Allowance, Quota};
pub use context::{Unseen, side_chat_request};
pub use demo::demo;
pub use failure::{Cause, Failure};
pub use model::{Model, Parameter, Transport};
pub use provider::{Provider, authority, is_local};
pub use run::{Run, RunStep};
pub use server::{Choice, Server, ServerProblem};
pub use translation::TranslationBatch;
pub use wire::{Answer, Head, Reader, Usage};

use mindmap_core::ReplyPart;

/// A tool call, for the coaches that are scripted.
fn call(tool: mindmap_core::tools::Tool, arguments: &serde_json::Value) -> ReplyPart {
    ReplyPart::Call { tool: tool.name().to_owned(), arguments: arguments.to_string() }
}
