//! Every decision that Mindmap makes, with no browser types and no asynchronous code.
//!
//! One [`App`] is one tab. The shell gives it an [`Intent`]; [`App::update`] returns the
//! [`Effect`]s to perform and the [`Topic`]s that changed. Views draw view models, which are
//! methods that take `&App`, and [`App::view`] says which topics each one read.
//!
//! Each folder is one area of the product, with its state, its intents and its view models.

#[macro_use]
pub mod locale;

mod app;
pub mod archive;
pub mod authorship;
pub mod branches;
pub mod brief;
pub mod chat;
pub mod clips;
pub mod coach;
pub mod dictation;
pub mod draft;
mod editing;
mod effect;
pub mod find;
pub mod import_export;
mod intent;
pub mod layout;
pub mod loading;
pub mod map;
pub mod marks;
pub mod navigation;
pub mod notice;
pub mod outline;
mod page;
mod passages;
mod ports;
pub mod projects;
pub mod review;
pub mod settings;
pub mod side_chats;
pub mod sources;
pub mod study;
pub mod target;
mod topic;
pub mod translation;
pub mod wording;
pub mod wordings;
mod workspace;
mod workspace_event;

pub use app::{App, Update};
pub use effect::{CallId, Effect, HttpRequest, HttpResponse, ResponseEvent};
pub use intent::{Continuation, Deferred, Intent, Listener};
pub use page::{Address, PageIntent};
pub use ports::{Config, Device, Ports};
pub use topic::Topic;
pub use workspace::StartWorkspace;
