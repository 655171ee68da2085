//! The draft, undo, studies, and what is made of a journal: compacted, shared, damaged or rebased.

mod change_sets;
mod compaction;
mod draft;
mod rebase;
mod steps;
mod study;

use mindmap_core::Project;
use mindmap_core::journal::Entry;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn replayed(entries: &[Entry]) -> Project {
    let mut project = Project::default();
    assert_eq!(project.replay(entries.to_vec()), 0, "every fact fits");
    project
}

#[track_caller]
fn check_reload(project: &mut Project) {
    project.commit(0);
    assert_eq!(&replayed(project.journal()), project);
    assert_eq!(&replayed(&project.compacted()), project);
}
