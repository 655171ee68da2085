//! One module for each thing that the writer sees. A view draws view models and sends intents. It
//! uses no other view and no storage.

pub mod archive;
pub mod authorship;
pub mod branches;
pub mod brief;
pub mod chat;
pub mod clips;
pub mod coach;
pub mod dictation;
pub mod draft;
pub mod find;
pub mod import_export;
pub mod map;
pub mod notice;
pub mod outline;
pub mod projects;
pub mod reading;
pub mod settings;
pub mod side_chats;
pub mod sources;
pub mod wordings;
