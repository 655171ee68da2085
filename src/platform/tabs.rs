//! The other tabs: messages between them, and Web Locks.

use futures::channel::oneshot;
use futures::future::{FutureExt, pending, select};
use gloo_timers::future::sleep;
use js_sys::{Array, Promise};
use mindmap_storage::{Millis, OtherTabs, TabId};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{BroadcastChannel, MessageEvent};

thread_local! {
    static CHANNEL: Option<BroadcastChannel> = BroadcastChannel::new("mindmap.2").ok();
    /// The tabs that have answered since they were last asked.
    static ANSWERED: RefCell<FxHashSet<String>> = RefCell::default();
}

// web-sys keeps these behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn query() -> Result<Promise, JsValue>;

    type Snapshot;
    #[wasm_bindgen(method, getter)]
    fn held(this: &Snapshot) -> Array;

    type LockInfo;
    #[wasm_bindgen(method, getter)]
    fn name(this: &LockInfo) -> String;
}

/// It must return before the tab stores anything, or another could take it for closed.
pub async fn hold_lock(own: &str) {
    take_lock(own, pending()).await;
}

pub fn listen(own: String, on_announced: impl Fn(&str) + 'static) {
    let Some(channel) = CHANNEL.with(Clone::clone) else { return };
    super::listen(&channel, "message", move |event: MessageEvent| {
        match event.data().as_string().unwrap_or_default().split_once(' ') {
            Some(("announce", subject)) => on_announced(subject),
            Some(("ask", tab)) if tab == own => post("answer", tab),
            Some(("answer", tab)) => _ = ANSWERED.with_borrow_mut(|tabs| tabs.insert(tab.into())),
            _ => {}
        }
    });
}

pub fn announce(subject: &str) {
    post("announce", subject);
}

pub struct Tabs;

impl OtherTabs for Tabs {
    async fn is_locked(&self, name: &str) -> Option<bool> {
        let snapshot: Snapshot = JsFuture::from(query().ok()?).await.ok()?.unchecked_into();
        Some(snapshot.held().iter().any(|lock| lock.unchecked_into::<LockInfo>().name() == name))
    }

    async fn lock(&self, name: &str, time: Millis) {
        // The time counts from when the lock is granted.
        take_lock(name, async move { Self.sleep(time).await }).await;
    }

    async fn answers(&self, tab: TabId, time: Millis) -> bool {
        let tab = tab.to_string();
        ANSWERED.with_borrow_mut(|tabs| tabs.remove(&tab));
        post("ask", &tab);
        self.sleep(time).await;
        ANSWERED.with_borrow(|tabs| tabs.contains(&tab))
    }

    async fn sleep(&self, time: Millis) {
        sleep(Duration::from_millis(time)).await;
    }
}

/// Returns once it has the lock, which it keeps until `release`.
async fn take_lock(name: &str, release: impl Future<Output = ()> + 'static) {
    let (grant, granted) = oneshot::channel::<()>();
    let on_grant = Closure::once_into_js(move || {
        drop(grant);
        future_to_promise(release.map(|()| Ok(JsValue::UNDEFINED)))
    });
    if let Ok(refusal) = request(name, &on_grant) {
        select(granted, JsFuture::from(refusal)).await;
    }
}

fn post(verb: &str, subject: &str) {
    let message = format!("{verb} {subject}").into();
    CHANNEL.with(|channel| _ = channel.as_ref().map(|channel| channel.post_message(&message)));
}
