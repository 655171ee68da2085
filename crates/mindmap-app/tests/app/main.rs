//! The app as a writer uses it, with no browser: tabs are values, and time passes when told to.

mod authorship;
mod branches;
mod chat;
mod clips;
mod coach;
mod dictation;
mod early_message;
mod editors;
mod find;
mod import_export;
mod map;
mod offers;
mod outline;
mod page;
mod projects;
mod review;
mod side_chats;
mod sources;
mod study;
mod translation;

mod draft;
mod english;
mod files;
mod model;
mod world;
