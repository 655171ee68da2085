//! The record of who wrote what: a report, a timeline, a log and the study tables, all read
//! from the one journal.

mod activity;
mod catalogue;
mod chronicle;
mod coaches;
mod draft;
mod event;
mod log;
mod report;
mod tables;
mod terms;
mod time_worked;

pub use activity::{Line, Moment, Reader, activity, map_after};
pub use catalogue::{Catalogue, Intl, Wording};
pub use chronicle::{Chronicle, events};
pub use coaches::Coach;
pub use draft::DraftSource;
pub use event::{Actor, Event, Kind, Words};
pub use log::{Consent, LogFilter, log};
pub use report::{REPORT_STYLE, ReportOptions, ReportParts, report, report_parts};
pub use tables::{Share, Summary, Table, later_copies, summaries};
pub use terms::{CardSource, Cause, label_name, offer_kind, offer_text, verdict_name};
pub use time_worked::TimeWorked;
