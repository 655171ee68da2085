mod draft;
mod privacy;
mod study;

use mindmap_authorship::{self as authorship, Chronicle, Consent, LogFilter, ReportOptions};
use mindmap_authorship::{Catalogue, Intl, Wording};
use mindmap_core::{
    Attachments, CardId, ConversationId, Level, Project, ProposalId, Reply, ReplyPart, Spot, Study,
    TurnLoop,
};
use mindmap_storage::{read_file, write_file};
use serde_json::{Value, json};
use std::sync::LazyLock;

const DAY: u64 = 24 * 60 * 60;
const MESSAGE: &str =
    "My <script>secret</script> is private. I think ferries beat bridges, since tolls hurt.";

fn english() -> Wording<'static> {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
        language: "en".into(),
        messages: [
            include_str!("../../../../locales/en/authorship.ftl"),
            include_str!("../../../../locales/en/labels.ftl"),
            include_str!("../../../../locales/en/frame.ftl"),
            include_str!("../../../../locales/en/projects.ftl"),
        ]
        .concat(),
    });
    let intl = Intl {
        plural: |_, count| if count == 1 { "one" } else { "other" }.into(),
        date: |_, at| format!("day {}", at / DAY),
    };
    Wording::new(&CATALOGUE, intl)
}

fn join(project: &mut Project, code: &str, level: Level) {
    project.set_study(Some(Study { participant: code.into(), level }));
}

fn call(tool: &str, arguments: Value) -> ReplyPart {
    ReplyPart::Call { tool: tool.into(), arguments: arguments.to_string() }
}

/// The project as someone who is sent its file opens it.
fn reopened(project: &Project) -> Project {
    read_file(&write_file([project])).unwrap().projects.remove(0)
}

/// One action a minute.
fn session() -> Project {
    let reply = vec![
        call("propose_card", json!({ "pieces": ["ferries beat bridges"] })),
        call("propose_card", json!({ "pieces": ["tolls hurt"] })),
        call("propose_card", json!({ "pieces": ["a paraphrase"] })),
        call("private tool name", json!({})),
        call("suggest_idea", json!({ "text": "Count night crossings", "near_card": null })),
    ];
    let answer = vec![ReplyPart::Text { text: "Whom do they serve?".into(), phase: None }];
    let actions: [&dyn Fn(&mut Project); 8] = [
        &|it| join(it, "P07", Level::L2),
        &|it| {
            let turn = it.say(ConversationId::MAIN, MESSAGE, Attachments::default()).unwrap();
            let mut turn = TurnLoop::start(it, turn).unwrap();
            [&reply, &answer]
                .into_iter()
                .for_each(|parts| _ = turn.step(it, Reply(parts.clone())).unwrap());
        },
        &|it| it.accept(ProposalId(1), None).unwrap(),
        &|it| it.reject(ProposalId(2)).unwrap(),
        &|it| it.accept(ProposalId(3), None).unwrap(),
        &|it| _ = it.add_card("typed <b>", Spot::inside(CardId(1))).unwrap(),
        &|it| _ = it.add_link(CardId(1), CardId(2)).unwrap(),
        &|it| assert!(it.undo()),
    ];
    let mut project = Project::default();
    for (action, minute) in actions.into_iter().zip(1..) {
        action(&mut project);
        project.commit(60 * minute);
    }
    project
}

fn report(project: &Project, with_conversation: bool) -> String {
    authorship::report(project, &ReportOptions { with_conversation }, &english())
}

fn log(consent: Consent, since: u64, skip: usize) -> Vec<Value> {
    let (project, filter) = (session(), LogFilter { project: "x".into(), consent, since, skip });
    log_lines(&project, &filter)
}

fn log_lines(project: &Project, filter: &LogFilter) -> Vec<Value> {
    let events = authorship::events(project);
    authorship::log(project, &events, filter)
        .map(|line| serde_json::from_str(&line).unwrap())
        .collect()
}

#[test]
fn the_report_shows_sources_levels_and_decisions() {
    let page = report(&session(), false);
    for expected in [
        "2 of 3 cards are in the writer’s own words.",
        "I think <mark>ferries beat bridges</mark>, since tolls hurt.",
        "Count night crossings</p><span class=\"badge ai\">AI suggestion",
        "typed &lt;b&gt;",
        "<td>L2</td>",
        "Accepted: 2",
        "Rejected: 1",
        "Not the writer’s exact words</td><td>1",
        "cannot show who typed the words",
    ] {
        assert!(page.contains(expected), "no {expected:?} in {page}");
    }
    assert!(!page.contains("a paraphrase") && !page.contains(">report-"), "{page}");
}

#[test]
fn the_conversation_is_there_only_by_choice_and_stays_text() {
    let [without, with] = [false, true].map(|it| report(&session(), it));
    assert!(!without.contains("secret") && !without.contains("Whom do they serve?"));
    assert!(with.contains("&lt;script&gt;secret") && with.contains("Whom do they serve?"));
    assert!(!with.contains("<script"));
}

#[test]
fn a_branch_is_shown_apart_unless_it_was_deleted() {
    let mut project = session();
    let branch = project.add_branch(mindmap_core::Branch::default()).unwrap();
    project.say(branch, "an aside", Attachments::default()).unwrap();
    assert!(report(&project, true).split_once("<h2>Branch 1</h2>").unwrap().1.contains("an aside"));
    project.delete_branch(branch, true).unwrap();
    assert!(!report(&project, true).contains("an aside"));
}

#[test]
fn a_card_whose_source_was_altered_is_not_credited() {
    let file = write_file([&session()]).replace("I think ferries", "I think tunnels");
    let page = report(&read_file(&file).unwrap().projects[0], false);
    assert!(page.contains("1 of 3 cards") && page.contains("Source does not match"), "{page}");
}

#[test]
fn the_timeline_stops_at_each_change_to_the_map() {
    let project = session();
    let moments = authorship::activity(&project, authorship::Reader::Writer, &english());
    let said = |moment: &authorship::Moment| {
        moment.lines.iter().map(|it| &*it.what).collect::<Vec<_>>().join("; ")
    };
    assert_eq!(
        moments.iter().map(said).collect::<Vec<_>>(),
        [
            "Level set to Coach may suggest; You wrote; A card passed the checks; A card passed the checks; \
             Refused by a check: Not the writer’s exact words; Refused by a check: Not a change that the map can take; \
             The coach suggested an idea · AI suggestion; The coach replied; You accepted",
            "You rejected; You accepted · AI suggestion",
            "Card added",
            "Link added",
            "You undid a step; Link removed",
        ]
    );
    let [first, second] = [0, 1].map(|it| authorship::map_after(&project, moments[it].entries));
    assert!(first.contains("ferries") && !first.contains("night") && second.contains("night"));
}

#[test]
fn the_timeline_leaves_out_words_that_would_be_specks() {
    let mut project = Project::default();
    for (text, x) in [("near", 0), ("far", 20_000)] {
        project.add_card(text, Spot::at(mindmap_core::Point(x, 0))).unwrap();
    }
    project.commit(0);
    let picture = authorship::map_after(&project, 1);
    assert!(!picture.contains("<text") && picture.matches("<rect").count() == 3, "{picture}");
}

#[test]
fn a_log_line_names_what_it_is_about() {
    let expected = json!({
        "event": "rejected", "timestamp": 240, "schema_version": 1, "page": "mindmap", "participant": "P07",
        "project": "x", "sequence": 11, "conversation": "v1", "turn": "t1", "level": 2, "proposal": "p2",
        "kind": "card", "word_count": 2, "target": "tolls hurt",
    });
    assert_eq!(log(Consent::Document, 240, 0)[0], expected);
    assert_eq!(log(Consent::Document, 180, 2)[0], expected);
}

#[test]
fn the_log_holds_no_more_text_than_consent_allows() {
    let texts = ["secret", "ferries", "typed", "serve", "night", "paraphrase", "private tool"];
    let found = |name| {
        let log = Value::from(log(Consent::from_name(name), 0, 0)).to_string();
        texts.into_iter().filter(|text| log.contains(text)).collect::<Vec<_>>()
    };
    assert_eq!(found("document"), texts[..5]);
    assert_eq!(found("ai_output"), ["serve", "night"]);
    assert_eq!(found("usage"), [""; 0]);
    assert_eq!(log(Consent::Usage, 0, 0).len(), log(Consent::Document, 0, 0).len());
    assert!(
        ["none", "something new"].iter().all(|name| log(Consent::from_name(name), 0, 0).is_empty())
    );
}

#[test]
fn clips_branches_and_steering_are_logged_even_once_a_clip_is_erased() {
    use mindmap_core::{Branch, ClipChange, ClipId, Clipping, Mode, Nudge, TurnId};
    let mut project = session();
    let clips = Vec::from_iter(Clipping::of_message(&project, TurnId(1), (0..2).into()));
    project.save_clips(&clips, None).unwrap();
    project.commit(1_000);
    let branch = project.add_branch(Branch { mode: Mode::Clips, clips, ..Branch::default() });
    project.nudge(branch.unwrap(), Nudge::GoDeeper, Attachments::default()).unwrap();
    project.change_clips(&[ClipId(1)], &ClipChange::Trash(true)).unwrap();
    project.erase_clips(&[ClipId(1)]).unwrap();
    project.commit(1_001);

    let project = reopened(&project);
    let filter = LogFilter { project: "x".into(), consent: Consent::Usage, since: 1_000, skip: 0 };
    let brief = |line: Value| {
        let keys = ["event", "branch", "mode", "button", "preference", "clips"];
        keys.iter().filter_map(|&key| line.get(key).cloned()).collect::<Value>()
    };
    let expected =
        json!([["clip_saved"], ["branched", "v2", "clips"], ["nudge", "go_deeper", "balanced", 1]]);
    assert_eq!(log_lines(&project, &filter).into_iter().map(brief).collect::<Value>(), expected);
}

#[test]
fn a_large_import_is_one_event() {
    let mut project = Project::default();
    let card = mindmap_core::FragmentCard { text: "a".into(), ..Default::default() };
    project
        .insert(&mindmap_core::Fragment { cards: vec![card; 500], ..Default::default() })
        .unwrap();
    project.commit(1);
    let kinds: Vec<_> = authorship::events(&project).iter().map(|event| event.kind).collect();
    assert_eq!(kinds, [authorship::Kind::ManyChanges(500)]);
}

#[test]
fn a_chronicle_follows_a_journal_that_grows_or_is_compacted() {
    let (mut project, mut chronicle) = (Project::default(), Chronicle::default());
    for entry in session().journal() {
        project.set_draft(&entry.at.to_string()).unwrap();
        project.commit(entry.at);
        project.replay(vec![entry.clone()]);
        assert_eq!(chronicle.catch_up(&project), authorship::events(&project));
    }
    let mut compacted = reopened(&project);
    for minute in 10..30 {
        compacted.add_card("later", Spot::default()).unwrap();
        compacted.commit(60 * minute);
    }
    assert_eq!(chronicle.catch_up(&compacted), authorship::events(&compacted));
}
