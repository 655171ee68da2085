use crate::check_reload;
use mindmap_core::*;

const FIRST: CardId = CardId(1);

/// Two cards, a link between them, a draft, and an offer of a third card.
fn base() -> Project {
    let mut project = Project::default();
    let first = project.add_card("first", Spot::default()).unwrap();
    project.add_linked_card(first, "second", Spot::default()).unwrap();
    project.set_draft("Start. Middle. End.").unwrap();
    offer(&mut project, "offered");
    project.commit(0);
    project
}

fn offer(project: &mut Project, words: &str) -> TurnId {
    let turn = project.say(ConversationId::MAIN, words, Attachments::default()).unwrap();
    let arguments = format!(r#"{{"pieces":["{words}"]}}"#);
    let parts = vec![ReplyPart::Call { tool: "propose_card".into(), arguments }];
    let mut turn_loop = TurnLoop::start(project, turn).unwrap();
    turn_loop.step(project, Reply(parts)).unwrap();
    turn
}

fn try_both<A, B>(
    ours: impl FnOnce(&mut Project) -> A,
    theirs: impl FnOnce(&mut Project) -> B,
) -> (Project, usize) {
    fork(base(), ours, theirs)
}

fn fork<A, B>(
    mut base: Project,
    ours: impl FnOnce(&mut Project) -> A,
    theirs: impl FnOnce(&mut Project) -> B,
) -> (Project, usize) {
    base.commit(0);
    let (mut merged, mut other) = (base.clone(), base.clone());
    ours(&mut merged);
    merged.commit(1);
    theirs(&mut other);
    other.commit(2);
    let rebased = merged.rebase(&base, &other.journal()[base.journal().len()..]);
    check_reload(&mut merged);
    (merged, rebased.misfits)
}

#[track_caller]
fn both<A, B>(
    ours: impl FnOnce(&mut Project) -> A,
    theirs: impl FnOnce(&mut Project) -> B,
) -> Project {
    let (merged, misfits) = try_both(ours, theirs);
    assert_eq!(misfits, 0);
    merged
}

fn cards(project: &Project) -> String {
    let lines = project.map().outline().map(|(_, card, depth)| ">".repeat(depth) + &card.text);
    lines.collect::<Vec<_>>().join(" ")
}

#[test]
fn what_both_tabs_made_gets_ids_of_its_own() {
    let work = |words: &'static str| {
        move |project: &mut Project| {
            let turn = offer(project, words);
            project.accept_all(turn).unwrap();
            project.add_linked_card(FIRST, "child", Spot::inside(CardId(3))).unwrap();
            let branch = project.add_branch(Branch {
                mode: Mode::Fork,
                from: Some(turn),
                ..Branch::default()
            });
            project.say(branch.unwrap(), "aside", Attachments::default()).unwrap();
        }
    };
    let merged = both(work("ours"), work("theirs"));
    assert_eq!(cards(&merged), "first second ours >child theirs >child");
    assert_eq!(merged.map().card(CardId(5)).unwrap().origin.quotes[0].words(&merged), "theirs");
    assert_eq!(merged.map().link_count(), 3);
    let said = merged.lineage(merged.last_turn(ConversationId(3))).map(|(_, turn)| &*turn.message);
    assert_eq!(said.take(2).collect::<Vec<_>>(), ["aside", "theirs"]);
}

#[test]
fn a_conflict_over_a_card_keeps_both_texts() {
    let reword = |text: &'static str| move |project: &mut Project| project.reword_card(FIRST, text);
    let delete = |project: &mut Project| project.delete(&[FIRST], &[]);
    assert_eq!(cards(&both(reword("ours"), reword("theirs"))), "ours theirs second");
    assert_eq!(cards(&both(reword("same"), reword("same"))), "same second");
    assert_eq!(cards(&both(reword("ours"), delete)), "ours second");
    assert_eq!(cards(&both(delete, reword("theirs"))), "second theirs");
    assert_eq!(cards(&both(delete, delete)), "second");
    assert_eq!(
        cards(&both(delete, |it| it.add_card("child", Spot::inside(FIRST)))),
        "second child"
    );
}

#[test]
fn accepting_or_undoing_in_both_tabs_counts_once() {
    let accept = |project: &mut Project| project.accept(ProposalId(1), None);
    let add_and_accept =
        |project: &mut Project| (project.add_card("new", Spot::default()), accept(project));
    assert_eq!(cards(&both(add_and_accept, accept)), "first second new offered");
    assert_eq!(cards(&both(Project::undo, Project::undo)), "first");
    assert_eq!(cards(&both(|it| it.add_card("new", Spot::default()), Project::undo)), "first new");
}

#[test]
fn two_labels_for_one_link_are_reported() {
    let label =
        |text: &'static str| move |project: &mut Project| project.relabel_link(LinkId(1), text);
    assert_eq!(try_both(label("causes"), label("prevents")).1, 1);
}

#[test]
fn the_drafts_are_merged_with_their_origins_and_anchors() {
    let anchor = Anchor::Card(FIRST);
    let merged = both(
        |project| project.set_draft("Start. New middle. End."),
        |project| {
            project.set_draft("Beginning. Middle. End.").unwrap();
            project.edit_draft(ChangeSet::appending(23, " Pasted."), DraftOrigin::Outside).unwrap();
            project.set_anchor(anchor, Some((19..22).into())).unwrap();
        },
    );
    let draft = merged.draft();
    assert_eq!(&**draft, "Beginning. New middle. End. Pasted.");
    let (last, origin) = merged.draft_origins((0..draft.len()).into()).last().unwrap();
    assert_eq!((last.of(draft), origin), (" Pasted.", DraftOrigin::Outside));
    assert_eq!(merged.anchor(anchor).unwrap().of(draft), "End");
    assert!(merged.journal().last().is_some_and(|entry| entry.at == 2 && entry.edits_draft()));
}

#[test]
fn no_word_that_either_tab_kept_is_lost_or_doubled() {
    let work = |seed: u64| {
        move |project: &mut Project| {
            let mut random = fastrand::Rng::with_seed(seed);
            for count in 0..12 {
                let word = format!("w{seed}x{count}y");
                let card =
                    random.choice(project.map().cards().map(|(id, _)| id).collect::<Vec<_>>());
                match (random.u8(..8), card) {
                    (0, _) => _ = project.undo(),
                    (1, _) => _ = project.redo(),
                    (2, Some(card)) => project.reword_card(card, &word).unwrap(),
                    (3, Some(card)) => project.delete(&[card], &[]).unwrap(),
                    (4, _) => _ = project.add_card(&word, Spot { parent: card, ..Spot::default() }),
                    (5, _) => _ = (offer(project, &word), project.accept_all(TurnId(2))),
                    _ => {
                        let mut words: Vec<&str> = project.draft().split(' ').collect();
                        words.insert(random.usize(..=words.len()), &word);
                        project.set_draft(&words.join(" ")).unwrap();
                    }
                }
                project.commit(1);
            }
        }
    };
    let shown =
        |project: &Project| format!("{} {}", cards(project), project.draft()).replace('>', "");
    for seed in (0..600).step_by(2) {
        let merged = shown(&both(work(seed), work(seed + 1)));
        for side in [seed, seed + 1] {
            let mut alone = base();
            work(side)(&mut alone);
            for word in shown(&alone).split(' ').filter(|word| word.starts_with('w')) {
                assert_eq!(merged.matches(word).count(), 1, "{word} in {merged}");
            }
        }
    }
}

#[test]
fn each_tab_keeps_what_it_wrote_in_the_brief() {
    let brief = |assignment: &str, reader: &str, length: &str| Brief {
        assignment: assignment.into(),
        reader: reader.into(),
        length: length.into(),
    };
    let merged = both(
        |ours| ours.set_brief(brief("Argue", "", "Short.")).unwrap(),
        |theirs| theirs.set_brief(brief("", "The council", "Two pages.")).unwrap(),
    );
    assert_eq!(*merged.brief(), brief("Argue", "The council", "Short. Two pages."));
}

#[test]
fn two_new_names_are_both_kept() {
    let merged = both(|ours| ours.rename("Buses"), |theirs| theirs.rename("Fares"));
    assert_eq!(merged.title(), "Buses / Fares");

    let mut base = base();
    let id = base.add_branch(Branch { mode: Mode::Blank, ..Branch::default() }).unwrap();
    let (merged, misfits) = fork(
        base,
        |ours| ours.rename_branch(id, "Buses"),
        |theirs| theirs.rename_branch(id, "Fares"),
    );
    assert_eq!((&*merged.branch(id).unwrap().name, misfits), ("Buses / Fares", 0));
}

#[test]
fn a_clips_tags_are_not_overwritten() {
    let mut base = base();
    let clipping = Clipping::of_side_chat(&base, "late buses").unwrap();
    base.save_clips(&[clipping], None).unwrap();
    let (id, _) = base.clips().next().unwrap();
    let tag = |tag: &'static str| {
        move |project: &mut Project| project.change_clips(&[id], &ClipChange::Tag(tag.into()))
    };
    let (merged, misfits) = fork(base, tag("ours"), tag("theirs"));
    assert_eq!((&merged.clip(id).unwrap().tags[..], misfits), (&["ours".to_owned()][..], 1));
}

#[test]
fn deleting_a_card_does_not_take_another_tabs_label_with_it() {
    let (_, misfits) = try_both(
        |ours| {
            let added = ours.add_card("third", Spot::default()).unwrap();
            let link = ours.add_link(FIRST, added).unwrap();
            ours.relabel_link(link, "causes")
        },
        |theirs| theirs.delete(&[FIRST], &[]),
    );
    assert_eq!(misfits, 1);
}
