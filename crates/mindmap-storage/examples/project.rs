//! Prints the records of a project of 40 turns and a 5,000-word draft, for `tests/bench/projects.ts`.

#[allow(dead_code)]
#[path = "../tests/storage/writer.rs"]
mod writer;

use mindmap_core::Project;
use mindmap_storage::{ProjectId, records_of};

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut project = Project::default();
    for turn in 0..40 {
        writer::talk(&mut project, &mut random);
        project.commit(1_800_000_000 + turn);
    }
    writer::draft(&writer::words(&mut random, 5_000))(&mut project);
    project.commit(1_800_000_100);
    let records = records_of(ProjectId(uuid::Uuid::nil()), &project, Default::default());
    println!("{}", serde_json::json!(records));
}
