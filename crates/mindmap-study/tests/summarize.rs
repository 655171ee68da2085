//! The built command on project files.

use mindmap_core::{
    Attachments, CardId, ConversationId, Level, Project, ProposalId, Reply, ReplyPart, Study,
    TurnLoop,
};
use mindmap_storage::write_file;
use std::collections::HashMap;
use std::path::Path;
use std::process::Command;

/// The writer says `words` at `start`, and accepts them as a card 30 seconds later.
fn project(participant: &str, words: &str, start: u64) -> Project {
    let mut project = Project::default();
    let study = Study { participant: participant.into(), level: Level::L0 };
    project.set_study(Some(study).filter(|_| !participant.is_empty()));
    let turn =
        project.say(ConversationId::MAIN, &format!("So: {words}"), Attachments::default()).unwrap();
    let call = |words| ReplyPart::Call {
        tool: "propose_card".into(),
        arguments: serde_json::json!({ "pieces": [words] }).to_string(),
    };
    let reply = Reply(vec![call(words), call("never said")]);
    TurnLoop::start(&mut project, turn).unwrap().step(&mut project, reply).unwrap();
    project.commit(start);
    project.accept(ProposalId(1), None).unwrap();
    project.commit(start + 30);
    project
}

struct Summary {
    passed: bool,
    warnings: String,
    participants: Vec<HashMap<String, String>>,
    proposals: Vec<HashMap<String, String>>,
}

fn summarize(name: &str, files: &[String]) -> Summary {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = std::fs::remove_dir_all(&folder);
    std::fs::create_dir_all(&folder).unwrap();
    let names: Vec<_> = (0..files.len()).map(|index| format!("{index}.json")).collect();
    names
        .iter()
        .zip(files)
        .for_each(|(name, file)| std::fs::write(folder.join(name), file).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_mindmap-study"));
    let output = command
        .current_dir(&folder)
        .args(["summarize", "--out", "tables"])
        .args(names)
        .output()
        .unwrap();
    let table = |name| {
        let mut table = csv::Reader::from_path(folder.join("tables").join(name)).unwrap();
        table.deserialize().map(Result::unwrap).collect()
    };
    Summary {
        passed: output.status.success(),
        warnings: String::from_utf8(output.stderr).unwrap(),
        participants: table("participants.csv"),
        proposals: table("proposals.csv"),
    }
}

fn columns(rows: &[HashMap<String, String>], names: &str) -> Vec<String> {
    rows.iter()
        .map(|row| names.split(' ').map(|name| &*row[name]).collect::<Vec<_>>().join("|"))
        .collect()
}

#[test]
fn it_sums_each_participant_and_lists_each_proposal() {
    let mut edited = project("P2", "rain", 100);
    edited.reword_card(CardId(1), "drizzle").unwrap();
    edited.commit(200);
    let backup = write_file([&project("P1", "tea, \"hot\"", 100), &project("P1", "猫", 500)]);
    let summary =
        summarize("sums", &[write_file([&edited]), backup, write_file([&project("", "sun", 9)])]);
    assert!(summary.passed && summary.warnings.is_empty(), "{}", summary.warnings);
    assert_eq!(
        columns(
            &summary.participants,
            "participant projects last_at turns_l0 refusals_wording cards_quoted cards_typed"
        ),
        ["2.json|1|39|1|1|1|0", "P1|2|530|2|2|2|0", "P2|1|200|1|1|0|1"]
    );
    assert_eq!(
        columns(
            &summary.proposals[1..],
            "participant project status seconds_to_decide on_map edited text"
        ),
        [
            "P1|1|accepted|30|true|false|tea, \"hot\"",
            "P1|2|accepted|30|true|false|猫",
            "P2|1|accepted|30|true|true|rain"
        ]
    );
}

#[test]
fn no_cell_can_be_taken_for_a_formula() {
    let projects = ["=1+A1", "+1 a", "-1 a", "@a"].map(|words| project("=P", words, 1));
    let summary = summarize("formulas", &[write_file(&projects)]);
    assert_eq!(
        columns(&summary.proposals, "participant text"),
        ["'=P|'=1+A1", "'=P|'+1 a", "'=P|'-1 a", "'=P|'@a"]
    );
}

#[test]
fn bad_files_are_named_and_the_rest_are_counted_once() {
    let mut work = project("P1", "tea", 100);
    let earlier = write_file([&work]);
    work.undo();
    work.commit(300);
    let altered = write_file([&project("P2", "rain", 100)]).replace("So: rain", "So: hail");
    let summary = summarize("faults", &[earlier, write_file([&work]), "{}".into(), altered]);
    assert!(!summary.passed);
    for warning in [
        "0.json: a project is left out",
        "2.json: it is not a Mindmap project",
        "3.json: cards that do not match",
    ] {
        assert!(summary.warnings.contains(warning), "{}", summary.warnings);
    }
    assert_eq!(
        columns(&summary.participants, "participant projects cards_unmatched"),
        ["P1|1|0", "P2|1|1"]
    );
    assert_eq!(
        columns(&summary.proposals, "status times_undone label"),
        ["pending|1|", "accepted|0|unmatched"]
    );
}
