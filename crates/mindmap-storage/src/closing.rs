//! Learning that another tab has closed, so that its unsent text can be adopted.
//!
//! Each tab holds a lock, which the browser releases when the tab closes or crashes. Over plain
//! http there are no locks, so a tab counts as open for as long as it answers.

use crate::{Millis, TabId};

/// How long a tab that has closed is given to come back, as it does in a reload.
const RELOAD_TIME: Millis = 4_000;
/// How long the first heir has to adopt the text before the next is told.
const ADOPTION_TIME: Millis = 1_000;
const ANSWER_TIME: Millis = 1_000;

/// How one tab reaches the others. A tab's own lock is named by its id.
pub trait OtherTabs {
    /// `None` where there are no locks.
    fn is_locked(&self, name: &str) -> impl Future<Output = Option<bool>>;
    /// Returns once it has the lock, which it then keeps for `time`. With no locks, at once.
    fn lock(&self, name: &str, time: Millis) -> impl Future<Output = ()>;
    /// Asks `tab` whether it is there, and waits for `time`.
    fn answers(&self, tab: TabId, time: Millis) -> impl Future<Output = bool>;
    fn sleep(&self, time: Millis) -> impl Future<Output = ()>;
}

/// Performs [`crate::Effect::Watch`]: returns once `tab` has closed and its text may be adopted.
pub async fn wait_until_closed(tabs: &impl OtherTabs, tab: TabId) {
    let name = tab.to_string();
    match tabs.is_locked(&name).await {
        Some(true) => {
            tabs.lock(&name, 0).await;
            tabs.sleep(RELOAD_TIME).await;
        }
        Some(false) => {}
        // A tab that falls silent may only be busy, so it is asked once more.
        None => {
            while tabs.answers(tab, ANSWER_TIME).await {
                while tabs.answers(tab, ANSWER_TIME).await {}
                tabs.sleep(RELOAD_TIME).await;
            }
        }
    }
    // The heirs of one tab take turns, so that only the first finds its text.
    tabs.lock(&format!("mindmap.heir.{tab}"), ADOPTION_TIME).await;
}
