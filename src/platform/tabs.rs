//! The other tabs: messages between them, and learning that one has closed.
//!
//! Each tab holds a Web Lock, which the browser releases when the tab closes or crashes. Over plain
//! http there are no locks, so a tab counts as open for as long as it answers.

use futures::channel::oneshot;
use futures::future::{FutureExt, pending, ready, select};
use gloo_timers::future::sleep;
use js_sys::{Array, Promise};
use rustc_hash::FxHashSet;
use std::cell::RefCell;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{BroadcastChannel, MessageEvent};

/// How long a tab that has closed is given to come back, as it does in a reload.
const RELOAD_TIME: Duration = Duration::from_secs(4);
/// The tabs that saw it close learn so in turn, so that only the first adopts its text.
const HEIR: &str = "mindmap.heir";
const ADOPTION_TIME: Duration = Duration::from_secs(1);
const ANSWER_TIME: Duration = Duration::from_secs(1);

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

/// Returns once `tab` has closed.
pub async fn closed(tab: &str) {
    match holds_lock(tab).await {
        Some(true) => take_lock(tab, ready(())).await,
        None if answers(tab).await => while answers(tab).await {},
        _ => return,
    }
    sleep(RELOAD_TIME).await;
    take_lock(HEIR, async { sleep(ADOPTION_TIME).await }).await;
}

/// `None` where there are no locks.
async fn holds_lock(tab: &str) -> Option<bool> {
    let snapshot: Snapshot = JsFuture::from(query().ok()?).await.ok()?.unchecked_into();
    Some(snapshot.held().iter().any(|lock| lock.unchecked_into::<LockInfo>().name() == tab))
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

async fn answers(tab: &str) -> bool {
    ANSWERED.with_borrow_mut(|tabs| tabs.remove(tab));
    post("ask", tab);
    sleep(ANSWER_TIME).await;
    ANSWERED.with_borrow(|tabs| tabs.contains(tab))
}

fn post(verb: &str, subject: &str) {
    let message = format!("{verb} {subject}").into();
    CHANNEL.with(|channel| _ = channel.as_ref().map(|channel| channel.post_message(&message)));
}
