//! Prints, as JSON, the stored projects that the benchmark of clips and branches opens.

use fastrand::Rng;
use mindmap_core::{
    Attachments, Branch, ClipChange, ClipId, Clipping, ConversationId, Mode, Project,
};
use mindmap_storage::{ProjectId, records_of};
use std::collections::BTreeMap;
use std::error::Error;
use uuid::Uuid;

type Outcome<T> = Result<T, Box<dyn Error>>;

const WORDS: &str = "the a of and to in library council evening people warmth school reading \
    budget town open late quiet forms night workers stay home because never always money children";

fn main() -> Outcome<()> {
    let mut shelves = BTreeMap::new();
    for (clips, conversations) in [(20, 1), (2_000, 1), (0, 20), (0, 200)] {
        let shelf = records_of(ProjectId(Uuid::from_u128(1)), &project(clips, conversations)?);
        shelves.insert(format!("{clips} {conversations}"), shelf);
    }
    println!("{}", serde_json::to_string(&shelves)?);
    Ok(())
}

/// Each clip is twenty words with a note and a tag, and each branch a fork with three messages.
fn project(clips: u32, conversations: u32) -> Outcome<Project> {
    let (mut project, mut random) = (Project::default(), Rng::with_seed(1));
    let words: Vec<&str> = WORDS.split(' ').collect();
    let mut prose = |count| {
        (0..count).map(|_| words[random.usize(..words.len())]).collect::<Vec<_>>().join(" ")
    };
    let from = Some(project.say(ConversationId::MAIN, &prose(50), Attachments::default())?);
    for number in 1..=clips {
        let text = prose(20);
        let turn = project.say(ConversationId::MAIN, &text, Attachments::default())?;
        let clipping = Clipping::of_message(&project, turn, (0..text.len()).into());
        project.save_clips(clipping.as_slice(), None)?;
        let (note, tags) = (format!("{} point{number}.", prose(6)), format!("tag {}", number % 5));
        project.change_clips(
            &[ClipId(number)],
            &ClipChange::Describe { note, shares_note: false, tags },
        )?;
    }
    for number in 1..conversations {
        let name = format!("Path {number}").into();
        let id =
            project.add_branch(Branch { name, mode: Mode::Fork, from, ..Branch::default() })?;
        for _ in 0..3 {
            project.say(id, &prose(50), Attachments::default())?;
        }
    }
    project.commit(0);
    Ok(project)
}
