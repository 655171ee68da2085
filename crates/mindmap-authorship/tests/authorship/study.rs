//! Whose work each event and figure is.

use crate::{DAY, join, log_lines, reopened, report, session};
use mindmap_authorship::{Consent, LogFilter, Summary, later_copies, summaries};
use mindmap_core::{
    Attachments, CardId, ConversationId, Fragment, FragmentCard, Level, Project, Spot,
};

/// Each line's event, participant and level.
fn log(project: &Project) -> Vec<String> {
    let filter = LogFilter { project: "x".into(), consent: Consent::Usage, since: 0, skip: 0 };
    let brief = |line: serde_json::Value| {
        let participant = line["participant"].as_str().unwrap_or("-");
        format!("{} {participant} L{}", line["event"].as_str().unwrap(), line["level"])
    };
    log_lines(&reopened(project), &filter).into_iter().map(brief).collect()
}

fn table(project: &Project, columns: &str) -> Vec<String> {
    let row = |summary: &Summary| {
        let counts: Vec<_> =
            columns.split(' ').map(|name| summary.count(name).to_string()).collect();
        format!("{} {}", summary.participant(), counts.join(" "))
    };
    summaries("a.json", &reopened(project)).iter().map(row).collect()
}

fn work(project: &mut Project, at: u64) {
    project.say(ConversationId::MAIN, "two words", Attachments::default()).unwrap();
    project.add_card(&format!("card {at}"), Spot::default()).unwrap();
    project.commit(at);
}

#[test]
fn each_event_keeps_the_code_and_level_that_were_in_force() {
    let mut project = Project::default();
    work(&mut project, 1);
    for (code, level, at) in [("P07", Level::L3, 2), ("P08", Level::L1, 3)] {
        join(&mut project, code, level);
        work(&mut project, at);
    }
    project.set_study(None);
    work(&mut project, 4);
    assert_eq!(
        log(&project).join(", "),
        "message - L0, card_added - L0, level_set P07 L3, message P07 L3, card_added P07 L3, \
         level_set P08 L1, message P08 L1, card_added P08 L1, level_set - L0, message - L0, card_added - L0"
    );
    assert_eq!(table(&project, "messages cards turns_l3 turns_l1"), ["P07 1 1 1 0", "P08 1 1 0 1"]);
}

#[test]
fn what_came_with_a_copy_is_neither_logged_nor_counted() {
    let mut copy = session();
    copy.mark_as_copy();
    copy.commit(DAY);
    assert!(log(&copy).is_empty() && table(&copy, "cards").is_empty());

    copy.delete(&[CardId(2)], &[]).unwrap();
    copy.commit(2 * DAY);
    assert!(copy.undo());
    copy.commit(2 * DAY);
    work(&mut copy, 2 * DAY);
    assert_eq!(log(&copy).len(), 5);
    assert_eq!(table(&copy, "messages proposals cards cards_ai"), ["P07 1 0 1 0"]);
    assert!(!report(&copy, false).contains("day 0"));
}

#[test]
fn work_on_the_draft_alone_has_its_code() {
    let mut project = Project::default();
    join(&mut project, "P07", Level::L0);
    project.set_draft("Three words here.").unwrap();
    project.commit(1);
    assert_eq!(table(&project, "draft_words drafts_mixed"), ["P07 3 0"]);
    join(&mut project, "P08", Level::L0);
    project.set_draft("Now four words here.").unwrap();
    project.commit(2);
    assert_eq!(table(&project, "draft_words drafts_mixed"), ["P07 0 0", "P08 4 1"]);
}

#[test]
fn the_first_day_survives_compaction() {
    let mut project = Project::default();
    project.set_draft("A start.").unwrap();
    project.commit(DAY);
    let early = summaries("a.json", &reopened(&project));
    project.set_draft("A start, and more.").unwrap();
    work(&mut project, 10 * DAY);
    let project = reopened(&reopened(&project));
    assert!(report(&project, false).contains("day 1 – day 10"));
    assert_eq!(later_copies(&[early, summaries("a.json", &project)].concat()), [Some(1), None]);
}

#[test]
fn a_project_sent_twice_counts_once_though_its_later_file_holds_less() {
    let mut project = Project::default();
    project.set_draft("Ferries are slow.").unwrap();
    let card = project.add_card_from_draft((0..7).into()).unwrap();
    project.commit(1);
    let cards = vec![FragmentCard { text: "a".into(), ..FragmentCard::default() }; 100];
    project.insert(&Fragment { cards, ..Fragment::default() }).unwrap();
    project.commit(2);
    assert!(project.undo());
    project.commit(3);
    let early = summaries("a.json", &reopened(&project));
    assert!(project.redo());
    project.commit(4);
    project.delete(&[card], &[]).unwrap();
    project.set_draft("").unwrap();
    project.commit(5);
    let late = summaries("a.json", &reopened(&project));
    assert_eq!(later_copies(&[early, late].concat()), [Some(1), None]);
}

#[test]
fn a_long_pause_is_not_time_worked() {
    let mut project = Project::default();
    [0, 60, 300, 4_000, 4_030].into_iter().for_each(|at| work(&mut project, at));
    project.rename("Later").unwrap();
    project.commit(DAY);
    let time = summaries("a.json", &project).remove(0).time;
    assert_eq!((time.seconds, time.days(|at| at / DAY)), (330, vec![0]));
}
