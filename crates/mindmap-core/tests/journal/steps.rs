use crate::check_reload;
use mindmap_core::{Answerer, Attachments, Branch, ConversationId, Point, Project, Spot};
use mindmap_core::{Ending, TurnLoop};

#[test]
fn a_held_key_is_one_step() {
    let mut project = Project::default();
    let card = project.add_card("card", Spot::at(Point(0, 0))).unwrap();
    let position = |project: &Project| project.map().card(card).unwrap().position;
    project.move_cards(&[(card, Spot::at(Point(1, 0)))]).unwrap();
    for x in 2..=300 {
        let moves = [(card, Spot::at(Point(x, 0)))];
        project.continue_step(|project| project.move_cards(&moves)).unwrap();
    }
    check_reload(&mut project);
    project.undo();
    assert_eq!(position(&project), Some(Point(0, 0)));
    project.redo();
    assert_eq!(position(&project), Some(Point(300, 0)));
    assert!(project.undo() && project.undo() && !project.undo());
}

#[test]
fn undo_takes_back_a_new_branch_and_nothing_older() {
    let mut project = Project::default();
    let card = project.add_card("card", Spot::default()).unwrap();
    project.delete(&[card], &[]).unwrap();
    let branch = project.add_branch(Branch::default()).unwrap();
    project.undo();
    assert!(!project.is_open(branch) && project.map().card(card).is_none());
    project.redo();
    assert!(project.is_open(branch));
    check_reload(&mut project);
}

#[test]
fn messages_in_an_undone_branch_outlast_the_next_step() {
    let mut project = Project::default();
    let branch = project.add_branch(Branch::default()).unwrap();
    project.say(branch, "a thought", Attachments::default()).unwrap();
    project.undo();
    project.add_card("card", Spot::default()).unwrap();
    check_reload(&mut project);
    assert!(project.undo() && project.undo() && project.is_open(branch));
}

#[test]
fn changes_name_the_turn_and_the_branch() {
    let mut project = Project::default();
    project.say(ConversationId::MAIN, "first", Attachments::default()).unwrap();
    project.take_changes();
    let branch = project.add_branch(Branch::default()).unwrap();
    let turn = project.say(branch, "second", Attachments::default()).unwrap();
    project.set_answerer(turn, Answerer::Practice).unwrap();
    let changes = project.take_changes();
    assert_eq!((changes.turns, changes.branches), (vec![turn], vec![branch]));
    assert!(changes.proposals.is_empty() && changes.clips.is_empty());
}

#[test]
fn a_turn_names_every_coach_that_spoke_in_it() {
    let model = |name: &str| Answerer::Model { service: "OpenAI".into(), model: name.into() };
    let mut project = Project::default();
    let turn = project.say(ConversationId::MAIN, "hello", Attachments::default()).unwrap();
    for (answerer, said) in [(model("silent"), ""), (model("cut"), "Wh"), (Answerer::Practice, "")]
    {
        let run = TurnLoop::start(&mut project, turn).unwrap();
        project.set_answerer(turn, answerer).unwrap();
        run.abandon(&mut project, Ending::Failed, said).unwrap();
    }
    assert_eq!(project.turn(turn).unwrap().answerers, [model("cut"), Answerer::Practice]);
    check_reload(&mut project);
}

#[test]
fn what_follows_lost_entries_is_kept_and_undoes_nothing_older() {
    let mut project = Project::default();
    project.add_card("kept", Spot::default()).unwrap();
    project.commit(0);
    let parent = project.add_card("lost", Spot::default()).unwrap();
    let reworded = project.add_card("lost too", Spot::default()).unwrap();
    let branch = project.add_branch(Branch::default()).unwrap();
    project.add_card("undone", Spot::default()).unwrap();
    project.commit(0);
    project.undo();
    project.add_card("child", Spot::inside(parent)).unwrap();
    project.reword_card(reworded, "reworded").unwrap();
    project.say(branch, "in the branch", Attachments::default()).unwrap();
    project.commit(0);

    let mut damaged = Project::default();
    damaged.replay(project.journal()[..1].to_vec());
    damaged.skip_lost_entries();
    assert_eq!(damaged.replay(project.journal()[2..].to_vec()), 3);
    let cards: Vec<_> = damaged.map().outline().map(|(_, card, _)| &*card.text).collect();
    assert_eq!(cards, ["kept", "child", "reworded"]);
    assert!(damaged.is_open(branch) && damaged.last_turn(branch).is_some());
    check_reload(&mut damaged);
}
