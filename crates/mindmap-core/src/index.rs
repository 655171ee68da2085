//! Sorted lists, and numbers filed under hash keys, which keep look-ups cheap in a large project.

use crate::sort_by_key;
use rustc_hash::FxHashMap;

#[derive(Clone, Debug, Default)]
pub(crate) struct Index(FxHashMap<u64, Vec<u32>>);

impl Index {
    /// In rising order.
    pub fn get(&self, key: u64) -> &[u32] {
        self.0.get(&key).map_or(&[], Vec::as_slice)
    }

    pub fn set(&mut self, key: u64, number: u32, is_filed: bool) {
        set_sorted(self.0.entry(key).or_default(), number, is_filed);
    }
}

/// Adds `item` to a sorted list, or takes it out.
pub(crate) fn set_sorted<T: Ord>(items: &mut Vec<T>, item: T, is_member: bool) {
    match (items.binary_search(&item), is_member) {
        (Err(place), true) => items.insert(place, item),
        (Ok(place), false) => _ = items.remove(place),
        _ => {}
    }
}

/// The first item of each key, in rising order.
pub(crate) fn sorted_unique<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    sort_by_key(&mut items, &key);
    items.dedup_by_key(|item| key(item));
    items
}
