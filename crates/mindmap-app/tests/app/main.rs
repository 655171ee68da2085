//! The app as a writer uses it, with no browser: tabs are values, and time passes when told to.

mod branches;
mod chat;
mod clips;
mod dictation;
mod find;
mod map;
mod outline;
mod page;
mod side_chats;
mod study;

mod english;
mod model;
mod world;
