//! A list with a signal for each row, so that a change to one row touches no other.

use leptos::prelude::*;
use rustc_hash::FxHashMap;
use std::hash::Hash;

pub type Rows<K, T> = RwSignal<Vec<(K, ArcRwSignal<T>)>>;

pub fn sync<K, T>(rows: Rows<K, T>, fresh: Vec<(K, T)>)
where
    K: Copy + Eq + Hash + Send + Sync + 'static,
    T: PartialEq + Send + Sync + 'static,
{
    rows.maybe_update(|rows| {
        let is_reordered = !rows.iter().map(|row| row.0).eq(fresh.iter().map(|row| row.0));
        let mut old: FxHashMap<_, _> = rows.drain(..).collect();
        rows.extend(fresh.into_iter().map(|(key, value)| match old.remove(&key) {
            Some(row) => {
                put(&row, value);
                (key, row)
            }
            None => (key, ArcRwSignal::new(value)),
        }));
        is_reordered
    });
}

/// Sets a signal, and wakes its readers only if that changed it.
pub fn put<T: PartialEq>(signal: &impl Update<Value = T>, value: T) {
    signal.maybe_update(|current| {
        let is_new = *current != value;
        *current = value;
        is_new
    });
}
