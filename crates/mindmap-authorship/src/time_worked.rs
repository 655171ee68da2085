//! When a project was worked on, and for how long.

use mindmap_core::journal::{Entry, Fact, Timestamp};
use serde::{Deserialize, Serialize};

/// A longer gap between two changes is a break.
const LONGEST_PAUSE: Timestamp = 5 * 60;
/// Every time zone's days begin on a quarter of an hour.
const QUARTER_HOUR: Timestamp = 15 * 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TimeWorked {
    pub first: Option<Timestamp>,
    pub last: Option<Timestamp>,
    pub seconds: u64,
    /// The start of each quarter of an hour that saw work, in order.
    quarters: Vec<Timestamp>,
}

impl TimeWorked {
    pub(crate) fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let work = entries
            .into_iter()
            .filter(|entry| entry.edits_draft() || entry.facts.iter().any(is_work));
        let mut times: Vec<_> = work.map(|entry| entry.at).collect();
        times.sort_unstable();
        let gaps = times.windows(2).map(|pair| pair[1] - pair[0]);
        let mut quarters: Vec<_> = times.iter().map(|at| at - at % QUARTER_HOUR).collect();
        quarters.dedup();
        Self {
            first: times.first().copied(),
            last: times.last().copied(),
            seconds: gaps.filter(|&gap| gap <= LONGEST_PAUSE).sum(),
            quarters,
        }
    }

    /// Rounded up, so that no work takes no time.
    pub fn minutes(&self) -> usize {
        self.seconds.div_ceil(60).max(1) as usize
    }

    /// Each day that saw work, in order. `day` decides the time zone.
    pub fn days<D: PartialEq>(&self, day: impl Fn(Timestamp) -> D) -> Vec<D> {
        let mut days: Vec<_> = self.quarters.iter().copied().map(day).collect();
        days.dedup();
        days
    }
}

/// Names and settings are not work.
fn is_work(fact: &Fact) -> bool {
    use Fact::*;
    matches!(fact, Said { .. } | Replied(..) | Step(_) | Amend(_) | Undo | Redo | Applied(..))
}
