//! Posts events to the Writing Tools study log, if the launch allows it.
//!
//! They go in order, one at a time. When the page may be about to close, all go at once.

use crate::ports::{read_json, write_json};
use crate::{App, Continuation, Effect, HttpRequest, HttpResponse, Intent};
use mindmap_authorship::{Actor, Chronicle, Consent, Event, LogFilter, log};
use mindmap_coach::Cause;
use mindmap_core::journal::Timestamp;
use mindmap_storage::ProjectId;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::time::Duration;

/// Lets a burst of changes be read together.
const PAUSE: Duration = Duration::from_secs(1);
/// Browsers carry at most 64 KiB past the closing of a page, and fail a request that would pass that.
const BYTES_PAST_CLOSING: usize = 60_000;
const UNAUTHORIZED: u16 = 401;

#[derive(Default)]
pub(super) struct StudyLog {
    /// When the launch was made that the outboxes belong to.
    launch: Timestamp,
    outboxes: FxHashMap<ProjectId, Outbox>,
    is_due: bool,
}

struct Outbox {
    chronicle: Chronicle,
    cursor: Cursor,
    /// The events that follow the cursor, as JSON.
    posts: VecDeque<(String, Progress)>,
}

/// How far a project's log has got. It lasts through a reload.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Cursor {
    since: Timestamp,
    /// How many events the backend has confirmed.
    confirmed: usize,
    /// The time of the newest event that has been read.
    newest: Timestamp,
}

impl Cursor {
    /// Compaction can drop events that were sent, which must not make later ones be skipped.
    fn follow(&mut self, events: &[Event]) {
        let is_read = |event: &&Event| {
            event.actor != Actor::Copied && (self.since..=self.newest).contains(&event.at)
        };
        self.confirmed = self.confirmed.min(events.iter().filter(is_read).count());
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Waiting,
    Posted,
    Confirmed,
}

struct SendEvents;

impl Intent for SendEvents {
    fn apply(self, app: &mut App) {
        app.authorship.log.is_due = false;
        app.send_events(false);
    }
}

/// What a project holds when it is first shown was done elsewhere, or came from a file.
pub(crate) fn after_project_shown(app: &mut App) {
    app.log_shown_project(Some(app.timestamp()));
}

pub(crate) fn after_edit(app: &mut App, _: ProjectId) {
    app.log_shown_project(None);
}

pub(crate) fn on_hidden(app: &mut App) {
    app.send_events(true);
}

impl App {
    /// The backend's name for what the participant agreed to share, if the launch may log.
    pub fn study_log_consent(&self) -> Option<String> {
        self.study_log_access().map(|(_, logging)| logging.consent)
    }

    /// A project that is new to the log starts at `since`, or else at the launch.
    fn log_shown_project(&mut self, since: Option<Timestamp>) {
        let (Some((_, logging)), Some(id)) = (self.study_log_access(), self.project_id()) else {
            return;
        };
        let log = &mut self.authorship.log;
        if std::mem::replace(&mut log.launch, logging.since) != logging.since {
            log.outboxes.clear();
        }
        log.outboxes.entry(id).or_insert_with(|| {
            let key = cursor_key(id, logging.since);
            let new = Cursor { since: since.unwrap_or(logging.since), confirmed: 0, newest: 0 };
            let cursor = read_json(&*self.ports.session, &key).unwrap_or(new);
            write_json(&mut *self.ports.session, &key, &cursor);
            Outbox { chronicle: Chronicle::default(), cursor, posts: VecDeque::new() }
        });
        if !std::mem::replace(&mut log.is_due, true) {
            self.after(PAUSE, SendEvents);
        }
    }

    fn send_events(&mut self, is_closing: bool) {
        let Some((_, logging)) = self.study_log_access() else { return };
        for (&id, outbox) in &mut self.authorship.log.outboxes {
            let Some(project) = self.projects.get(id) else { continue };
            let events = outbox.chronicle.catch_up(project);
            if outbox.posts.is_empty() {
                outbox.cursor.follow(events);
            }
            outbox.cursor.newest = events.iter().map(|event| event.at).max().unwrap_or(0);
            let filter = LogFilter {
                project: id.to_string(),
                consent: Consent::from_name(&logging.consent),
                since: outbox.cursor.since,
                skip: outbox.cursor.confirmed + outbox.posts.len(),
            };
            let lines = log(project, events, &filter);
            outbox.posts.extend(lines.map(|line| (line, Progress::Waiting)));
        }
        self.post_waiting(is_closing);
    }

    fn post_waiting(&mut self, is_closing: bool) {
        let launch = self.authorship.log.launch;
        // The participant may have disconnected or launched again meanwhile.
        let Some((secret, _)) =
            self.study_log_access().filter(|(_, logging)| logging.since == launch)
        else {
            return;
        };
        let outboxes = &mut self.authorship.log.outboxes;
        let posts = outboxes.values().flat_map(|outbox| &outbox.posts);
        let posted = posts.filter(|(_, progress)| *progress == Progress::Posted);
        let mut bytes_on_the_way: usize = posted.map(|(line, _)| line.len()).sum();
        let mut due = Vec::new();
        for (&id, Outbox { cursor, posts, .. }) in outboxes {
            for ((line, progress), number) in posts.iter_mut().zip(cursor.confirmed..) {
                if *progress == Progress::Waiting && (is_closing || bytes_on_the_way == 0) {
                    *progress = Progress::Posted;
                    bytes_on_the_way += line.len();
                    due.push((id, number, line.clone(), bytes_on_the_way <= BYTES_PAST_CLOSING));
                }
            }
        }
        for (id, number, line, outlives_page) in due {
            let request = HttpRequest::post_json(format!("{}/log", self.config.backend), line);
            let request = HttpRequest { bearer: Some(secret.clone()), outlives_page, ..request };
            let reply = Continuation::then(move |app, response| {
                app.on_posted(launch, id, number, response)
            });
            self.perform(Effect::Fetch(request, Some(reply)));
        }
    }

    /// After a failure the next change, a reload or the page's closing carries on from there.
    fn on_posted(
        &mut self,
        launch: Timestamp,
        id: ProjectId,
        number: usize,
        response: Result<HttpResponse, Cause>,
    ) {
        let is_current =
            self.study_log_access().is_some_and(|(_, logging)| logging.since == launch);
        let outbox = self.authorship.log.outboxes.get_mut(&id).filter(|_| is_current);
        let Some(Outbox { cursor, posts, .. }) = outbox else { return };
        let head = response.ok().map(|response| response.head);
        let is_confirmed = head.as_ref().is_some_and(|head| head.is_success());
        posts[number - cursor.confirmed].1 =
            if is_confirmed { Progress::Confirmed } else { Progress::Waiting };
        while posts.front().is_some_and(|(_, progress)| *progress == Progress::Confirmed) {
            posts.pop_front();
            cursor.confirmed += 1;
        }
        write_json(&mut *self.ports.session, &cursor_key(id, launch), cursor);
        if is_confirmed {
            self.post_waiting(false);
        } else if head.is_some_and(|head| head.status == UNAUTHORIZED) {
            self.end_session();
        }
    }
}

fn cursor_key(id: ProjectId, launch: Timestamp) -> String {
    format!("mindmap.logged.{launch}.{id}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_steps_back_over_events_that_compaction_dropped() {
        let confirmed = |times: &[Timestamp]| {
            let events: Vec<_> = times.iter().map(|&at| Event { at, ..Event::default() }).collect();
            let mut cursor = Cursor { since: 10, confirmed: 3, newest: 30 };
            cursor.follow(&events);
            cursor.confirmed
        };
        assert_eq!(confirmed(&[5, 10, 20, 30, 30, 40]), 3);
        assert_eq!(confirmed(&[5, 10, 30, 40]), 2);
    }
}
