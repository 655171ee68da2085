//! Several tabs on one project. Only the tab that holds its lock appends and hands out ids; the
//! others follow along, and ask for the lock when the writer acts in them.
//!
//! A browser can grant a lock before the last holder's writes have reached this tab. So a tab
//! that hands over first takes a second lock, whose name says how many saves there are to read.

use super::{Saving, Store};
use crate::platform::locks::{self, Held};
use crate::platform::{self, storage};
use futures::future::{Either, select};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_storage::ProjectId;
use std::collections::VecDeque;
use std::pin::pin;
use web_sys::{BroadcastChannel, MessageEvent};

const ASK_EVERY_MS: u32 = 250;
const ASKS_BEFORE_NOTICE: u32 = 8;
const CATCH_UP_EVERY_MS: u32 = 20;
const CATCH_UP_TRIES: u32 = 100;

/// The line on which tabs ask each other for a project.
#[derive(Clone)]
pub struct Tabs {
    channel: Option<BroadcastChannel>,
    /// The name of a lock that this tab holds for as long as it lives.
    name: String,
}

impl Tabs {
    pub fn join(on_ask: impl Fn(ProjectId) + 'static) -> Self {
        let channel = BroadcastChannel::new("mindmap").ok();
        if let Some(channel) = &channel {
            platform::listen(channel, "message", move |event: MessageEvent| {
                event.data().as_string().as_deref().and_then(ProjectId::parse).map(&on_ask);
            });
        }
        let name = format!("tab-{}", platform::random());
        let lock = name.clone();
        spawn_local(async move { std::mem::forget(locks::hold(&lock).await) });
        Self { channel, name }
    }

    fn ask_for(&self, id: ProjectId) {
        if let Some(channel) = &self.channel {
            _ = channel.post_message(&id.to_string().into());
        }
    }
}

pub(super) struct Share {
    tabs: Tabs,
    role: Role,
    waiting: VecDeque<Box<dyn FnOnce()>>,
    /// The lock that named the saves at the last handover.
    receipt: Option<Held>,
}

enum Role {
    Follower,
    Asking,
    Writer(Held),
}

impl Share {
    pub fn new(tabs: Tabs) -> Self {
        Self { tabs, role: Role::Follower, waiting: VecDeque::new(), receipt: None }
    }

    pub fn is_writer(&self) -> bool {
        matches!(self.role, Role::Writer(_))
    }

    pub fn tab(&self) -> &str {
        &self.tabs.name
    }

    pub fn has_waiting_actions(&self) -> bool {
        !self.waiting.is_empty()
    }
}

impl Store {
    pub(super) fn as_writer(self, action: Box<dyn FnOnce()>) {
        if self.share.read_value().is_writer() {
            self.record_typing();
            action();
        } else {
            self.share.write_value().waiting.push_back(action);
            self.warn_if_unsaved();
            self.claim();
        }
    }

    /// Starts to become the project's writer, so that the next action need not wait.
    pub fn claim(self) {
        if matches!(self.share.read_value().role, Role::Follower) {
            self.share.write_value().role = Role::Asking;
            spawn_local(self.take_over());
        }
    }

    /// Lets another tab write. With work that could not be saved, that would fork the journal.
    pub fn hand_over(self) {
        if !self.share.read_value().is_writer() {
            return;
        }
        self.record_typing();
        if !self.is_journal_saved() && !self.is_stranded() {
            return;
        }
        let role = std::mem::replace(&mut self.share.write_value().role, Role::Follower);
        let Role::Writer(lock) = role else { return };
        let saves = self.binder.read_value().next_save();
        let receipt = format!("{}{saves}.{}", self.receipt_prefix(), platform::random());
        spawn_local(async move {
            let receipt = locks::hold(&receipt).await;
            self.share.write_value().receipt = Some(receipt);
            drop(lock);
        });
    }

    /// Reads what other tabs have saved.
    pub fn follow(self) {
        if self.share.read_value().is_writer() || self.is_stranded() || !self.is_journal_saved() {
            return;
        }
        let read =
            self.binder.write_value().catch_up(&storage::local(), &mut self.project.write_value());
        self.publish();
        if let Err(error) = read {
            self.set_saving(Saving::Stranded(error));
        }
    }

    async fn take_over(self) {
        let lock = self.ask_until_granted().await;
        let prefix = self.receipt_prefix();
        let saves =
            |name: &String| name.strip_prefix(&prefix)?.split_once('.')?.0.parse::<u32>().ok();
        let held = locks::held().await;
        let expected = held.iter().filter_map(saves).max().unwrap_or(0);
        for _ in 0..CATCH_UP_TRIES {
            self.follow();
            if self.is_stranded() || self.binder.read_value().next_save() >= expected {
                break;
            }
            TimeoutFuture::new(CATCH_UP_EVERY_MS).await;
        }
        self.share.write_value().role = Role::Writer(lock);
        self.save();
        self.recover_typing(&held);
        let waiting = std::mem::take(&mut self.share.write_value().waiting);
        waiting.into_iter().for_each(|action| self.as_writer(action));
        self.warn_if_unsaved();
    }

    async fn ask_until_granted(self) -> Held {
        let name = self.id.key("writer");
        let mut granted = pin!(locks::hold(&name));
        let mut asks = 0;
        loop {
            self.share.read_value().tabs.ask_for(self.id);
            if let Either::Left((lock, _)) =
                select(&mut granted, TimeoutFuture::new(ASK_EVERY_MS)).await
            {
                return lock;
            }
            asks += 1;
            if asks == ASKS_BEFORE_NOTICE {
                self.set_saving(Saving::Waiting);
            }
        }
    }

    fn receipt_prefix(self) -> String {
        self.id.key("saves.")
    }
}
