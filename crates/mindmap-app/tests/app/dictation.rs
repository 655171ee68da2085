use crate::world::{Tab, World};
use mindmap_app::branches::{BranchFormIntent, BranchIntent};
use mindmap_app::dictation::{DictationIntent, Heard, Recording};
use mindmap_app::projects::LoadDemo;

fn start(tab: &mut Tab) -> Recording {
    tab.act(DictationIntent::Toggle);
    assert_eq!(tab.recording(), None);
    tab.act(DictationIntent::Agree);
    tab.recording().unwrap()
}

#[test]
fn the_end_of_one_recording_does_not_stop_the_next() {
    let mut tab = World::new().tab();
    let first = start(&mut tab);
    tab.act(DictationIntent::Toggle);
    tab.act(DictationIntent::Toggle);
    tab.act(DictationIntent::Hear(first, Heard::End));
    assert!(tab.recording().is_some());
}

#[test]
fn late_words_go_to_the_conversation_that_they_were_spoken_in() {
    let mut tab = World::new().tab();
    let recording = start(&mut tab);
    let hear = |words: &str| DictationIntent::Hear(recording, Heard::Words(words.into()));
    tab.act(hear("I walk"));
    tab.act(BranchIntent::New);
    tab.act(BranchFormIntent::CreateAndOpen);
    assert_eq!(tab.recording(), None);
    tab.act(hear(" to school"));
    assert_eq!(tab.unsent_message(), "");
    tab.act(BranchIntent::BackToMain);
    assert_eq!(tab.unsent_message(), "I walk to school");

    tab.act(LoadDemo);
    tab.act(hear("every day"));
    assert_eq!(tab.unsent_message(), "");
}
