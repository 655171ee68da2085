use crate::check_reload;
use mindmap_core::DraftOrigin::{Coach, Outside, Typed};
use mindmap_core::{Anchor, CardId, ChangeSet, DraftOrigin, EditError, Project, Spot};
use mindmap_core::{Attachments, ConversationId, Reply, ReplyPart, Swap, TurnLoop};

const ANCHOR: Anchor = Anchor::Card(CardId(1));

fn origins(project: &Project) -> Vec<(&str, DraftOrigin)> {
    let stretches = project.draft_origins((0..project.draft().len()).into());
    stretches.map(|(span, origin)| (span.of(project.draft()), origin)).collect()
}

fn append(project: &mut Project, text: &str, origin: DraftOrigin) {
    project.edit_draft(ChangeSet::appending(project.draft().len(), text), origin).unwrap();
}

#[test]
fn each_stretch_keeps_its_origin_through_edits_around_and_inside_it() {
    let mut project = Project::default();
    append(&mut project, "Mine. ", Typed);
    append(&mut project, "Pasted words here. ", Outside);
    append(&mut project, "Echo.", Coach);
    project.set_draft("All mine. Pasted new words here. ").unwrap();
    assert_eq!(
        origins(&project),
        [("All mine. ", Typed), ("Pasted ", Outside), ("new ", Typed), ("words here. ", Outside)]
    );
    check_reload(&mut project);
}

#[test]
fn an_anchor_follows_its_passage_until_that_is_deleted() {
    let mut project = Project::default();
    project.set_draft("one two three").unwrap();
    project.set_anchor(ANCHOR, Some((4..7).into())).unwrap();
    for (draft, passage) in [
        ("zero one two three", Some("two")),
        ("zero one (two) three", Some("two")),
        ("zero one (twoo) three", Some("two")),
        ("zero one (t-woo) three", Some("t-wo")),
        ("zero one () three", None),
    ] {
        project.set_draft(draft).unwrap();
        assert_eq!(project.anchor(ANCHOR).map(|span| span.of(draft)), passage);
        check_reload(&mut project);
    }
    assert_eq!(project.set_anchor(ANCHOR, Some((4..99).into())), Err(EditError::Conflict));
}

#[test]
fn an_edit_for_another_text_changes_nothing() {
    let mut project = Project::default();
    project.set_draft("one").unwrap();
    assert_eq!(project.edit_draft(ChangeSet::appending(2, "x"), Typed), Err(EditError::Conflict));
    assert_eq!(&**project.draft(), "one");
}

#[test]
fn undo_and_redo_swap_a_replaced_draft_with_its_typing() {
    let mut project = Project::default();
    project.set_draft("old").unwrap();
    project.set_anchor(ANCHOR, Some((0..3).into())).unwrap();
    project.replace_draft("new").unwrap();
    project.set_draft("new, typed").unwrap();
    assert_eq!(project.anchor(ANCHOR), None);

    assert!(project.undo());
    assert_eq!(origins(&project), [("old", Typed)]);
    assert_eq!(project.anchor(ANCHOR), Some((0..3).into()));
    project.set_draft("old, too").unwrap();
    assert!(project.redo());
    assert_eq!(origins(&project), [("new", Outside), (", typed", Typed)]);
    assert!(project.undo());
    assert_eq!(&**project.draft(), "old, too");
    check_reload(&mut project);
}

#[test]
fn typing_in_an_undone_draft_outlasts_the_next_step() {
    for (typed, comes_back) in [("new, typed", true), ("new", false)] {
        let mut project = Project::default();
        project.set_draft("old").unwrap();
        project.replace_draft("new").unwrap();
        project.set_draft(typed).unwrap();
        project.undo();
        project.add_card("card", Spot::default()).unwrap();
        check_reload(&mut project);

        project.undo();
        assert_eq!(project.undo(), comes_back);
        assert_eq!(&**project.draft(), if comes_back { typed } else { "old" });
    }
}

/// Types the words one entry each, and replays all entries but the one at `lost`.
fn with_lost_edit(drafts: &[String], lost: usize) -> Project {
    let mut project = Project::default();
    for draft in drafts {
        project.set_draft(draft).unwrap();
        project.commit(0);
    }
    let mut damaged = Project::default();
    damaged.replay(project.journal()[..lost].to_vec());
    damaged.skip_lost_entries();
    damaged.replay(project.journal()[lost + 1..].to_vec());
    damaged.recover_draft();
    check_reload(&mut damaged);
    damaged
}

#[test]
fn typing_after_a_lost_edit_is_kept_and_never_lands_in_the_wrong_place() {
    // The third edit gives the draft its old length again, so a length alone would let the rest in.
    let drafts = [
        "Coffee is bad",
        "A Coffee is bad",
        "A Coffee is b",
        "A Coffee is no b",
        "A Coffee is not b",
    ];
    assert_eq!(&**with_lost_edit(&drafts.map(String::from), 1).draft(), "Coffee is bad\n\nnot");
}

#[test]
fn a_lost_edit_stops_mattering_once_the_draft_is_stored_whole_again() {
    let drafts: Vec<_> = (1..60).map(|count| "word ".repeat(count)).collect();
    assert_eq!(**with_lost_edit(&drafts, 3).draft(), drafts[58]);
}

#[test]
fn the_coachs_words_are_marked_however_they_came_and_until_they_are_rewritten() {
    let mut project = Project::default();
    let message = "I think the library should stay open late";
    let turn = project.say(ConversationId::MAIN, message, Attachments::default()).unwrap();
    let said = format!(
        "{message}? Evening access is a question of equity. 夜の図書館は教育の公平さの問題です"
    );
    let reply = Reply(vec![ReplyPart::Text { text: said, phase: None }]);
    TurnLoop::start(&mut project, turn).unwrap().step(&mut project, reply).unwrap();

    append(&mut project, "The library should stay open late. So: evening access is ", Typed);
    append(
        &mut project,
        "a question of equity, I say. 図書館は教育の公平さの問題だ。夜の図書館",
        Outside,
    );
    let echoes = |project: &Project| {
        let stretches = origins(project).into_iter().filter(|&(_, origin)| origin == Coach);
        stretches.map(|(text, _)| text).collect::<String>()
    };
    assert_eq!(
        echoes(&project),
        "evening access is a question of equity図書館は教育の公平さの問題"
    );
    project.set_draft("It is a question of time.").unwrap();
    assert_eq!(echoes(&project), "");
}

fn swap(project: &mut Project, first: &str, second: &str) {
    let [first, second] = [first, second].map(|words| {
        let start = project.draft().find(words).unwrap();
        (start..start + words.len()).into()
    });
    project.swap_text(Swap { first, second }).unwrap();
}

#[test]
fn moved_text_takes_its_origin_its_anchor_and_later_typing_along() {
    let mut project = Project::default();
    append(&mut project, "one\n", Typed);
    append(&mut project, "two", Outside);
    append(&mut project, "\nthree", Typed);
    project.set_anchor(ANCHOR, Some((4..7).into())).unwrap();
    swap(&mut project, "one", "two\nthree");
    assert_eq!(origins(&project), [("two", Outside), ("\nthree\none", Typed)]);
    assert_eq!(project.anchor(ANCHOR), Some((0..3).into()));

    project.set_draft("two\nthree\none more").unwrap();
    assert_eq!(project.draft_after_undo().as_deref(), Some("one more\ntwo\nthree"));
    check_reload(&mut project);
    project.undo();
    assert_eq!(&**project.draft(), "one more\ntwo\nthree");
    check_reload(&mut project);
}

#[test]
fn moves_lose_and_double_nothing_and_undo_takes_each_back() {
    let letters = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.sort_unstable();
        letters
    };
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut project = Project::default();
        project.set_draft("abcdé 猫😀 fghij").unwrap();
        let (mut drafts, mut expected) = (Vec::new(), project.draft().to_string());
        let does_type = seed % 2 == 1;
        for _ in 0..6 {
            let draft = project.draft().clone();
            let places: Vec<_> =
                (0..=draft.len()).filter(|&at| draft.is_char_boundary(at)).collect();
            let mut edges = [0; 4].map(|_| *random.choice(&places).unwrap());
            edges.sort_unstable();
            let [first, second] = [edges[0]..edges[1], edges[2]..edges[3]].map(Into::into);
            project.swap_text(Swap { first, second }).unwrap();
            drafts.push(draft);
            if does_type {
                append(&mut project, "x", Typed);
                expected.push('x');
            }
        }
        check_reload(&mut project);
        while let Some(before) = drafts.pop() {
            assert!(project.undo());
            assert_eq!(letters(project.draft()), letters(&expected));
            assert!(does_type || *project.draft() == before, "seed {seed}");
        }
        check_reload(&mut project);
    }
}
