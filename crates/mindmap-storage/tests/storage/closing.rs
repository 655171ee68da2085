//! When a tab is told that another has closed.

use mindmap_storage::{Millis, OtherTabs, TabId, wait_until_closed};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::future::poll_fn;
use std::ops::Range;
use std::task::{Context, Poll, Waker};
use uuid::Uuid;

const TAB: TabId = TabId(Uuid::from_u128(1));
const END: Millis = 60_000;

#[derive(Default)]
struct Tabs {
    now: Cell<Millis>,
    /// When each lock is released. `None` over plain http.
    locks: Option<RefCell<BTreeMap<String, Millis>>>,
    /// When the watched tab gives no answer.
    silence: Range<Millis>,
}

impl Tabs {
    fn with_locks(closing_time: Millis) -> Self {
        let locks = BTreeMap::from([(TAB.to_string(), closing_time)]);
        Self { locks: Some(locks.into()), ..Self::default() }
    }

    /// When each of the watches, which all start at once, ends.
    fn told_at<const N: usize>(&self, watched: [TabId; N]) -> [Option<Millis>; N] {
        let mut watches = watched.map(|tab| (Box::pin(wait_until_closed(self, tab)), None));
        for now in (0..END).step_by(100) {
            self.now.set(now);
            for (watch, time) in watches.iter_mut().filter(|(_, time)| time.is_none()) {
                let poll = watch.as_mut().poll(&mut Context::from_waker(Waker::noop()));
                *time = poll.is_ready().then_some(now);
            }
        }
        watches.map(|(_, time)| time)
    }
}

async fn until(is_met: impl Fn() -> bool) {
    poll_fn(|_| if is_met() { Poll::Ready(()) } else { Poll::Pending }).await;
}

impl OtherTabs for Tabs {
    async fn is_locked(&self, name: &str) -> Option<bool> {
        Some(self.locks.as_ref()?.borrow().get(name).is_some_and(|&end| self.now.get() < end))
    }

    async fn lock(&self, name: &str, time: Millis) {
        let Some(locks) = &self.locks else { return };
        until(|| locks.borrow().get(name).is_none_or(|&end| end <= self.now.get())).await;
        locks.borrow_mut().insert(name.into(), self.now.get() + time);
    }

    async fn answers(&self, _: TabId, time: Millis) -> bool {
        let is_awake = !self.silence.contains(&self.now.get());
        self.sleep(time).await;
        is_awake
    }

    async fn sleep(&self, time: Millis) {
        let end = self.now.get() + time;
        until(|| end <= self.now.get()).await;
    }
}

#[test]
fn a_tab_that_closes_has_time_to_reload_and_its_heirs_take_turns() {
    assert_eq!(Tabs::with_locks(10_000).told_at([TAB, TAB]), [Some(14_000), Some(15_000)]);
}

#[test]
fn restored_tabs_take_turns_too() {
    assert_eq!(Tabs::with_locks(0).told_at([TAB, TAB]), [Some(0), Some(1_000)]);
}

#[test]
fn the_only_heir_of_several_tabs_does_not_wait() {
    let other = TabId(Uuid::from_u128(2));
    assert_eq!(Tabs::with_locks(0).told_at([TAB, other]), [Some(0), Some(0)]);
}

#[test]
fn without_locks_a_tab_has_closed_only_if_it_stays_silent() {
    let told_at = |silence| Tabs { silence, ..Tabs::default() }.told_at([TAB]);
    assert_eq!(told_at(10_000..13_000), [None]);
    assert_eq!(told_at(10_000..END), [Some(16_000)]);
    assert_eq!(told_at(0..END), [Some(1_000)]);
}
