//! The app as a writer uses it, with no browser: tabs are values, and time passes when told to.

mod chat;
mod map;
mod outline;
mod page;
mod study;

mod english;
mod model;
mod world;
