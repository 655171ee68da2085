//! The record of who wrote what: a report, a timeline and a log, all read from the one journal.

mod activity;
mod catalogue;
mod events;
mod log;
mod report;
mod terms;

pub use activity::{Line, Moment, activity, map_after};
pub use catalogue::{Catalogue, Plural, Wording};
pub use events::{Chronicle, Event, Kind, Words, events};
pub use log::{Consent, LogFilter, log};
pub use report::{ReportOptions, report};
pub use terms::{Cause, Source, label_name, offer_kind, offer_text, verdict_name};
