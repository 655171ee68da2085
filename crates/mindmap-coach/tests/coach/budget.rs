use crate::support::*;
use mindmap_coach::Transport::ResponsesTools;
use mindmap_coach::{Model, Run, Transport, Unseen};
use mindmap_core::{Attachments, Brief, CardId, ConversationId, Project, Spot, limits};

fn models() -> impl Iterator<Item = Model> {
    let sizes = |it| [model(it), Model { context: *Model::CONTEXTS.start(), ..model(it) }];
    Transport::ALL.into_iter().flat_map(sizes)
}

fn words(count: usize) -> String {
    (0..count).map(|index| format!("word{index} ")).collect()
}

/// One ordinary turn: a message of forty words, and a card from it that the writer accepts.
fn converse(project: &mut Project, model: &Model, number: usize) -> Played {
    let point = format!("point number {number} is what I keep coming back to");
    let turn = say(project, &format!("{point}. {}", words(30)));
    let question = "What would someone who disagrees say first, and how would you answer them?";
    let bodies =
        [reply(model.transport, &[&point], question), reply(model.transport, &[], question)];
    let played = play(project, turn, model, &bodies);
    project.accept_all(turn).unwrap();
    played
}

/// The share of request bytes, in percent, that repeat the start of the request before.
fn cacheable_percent(turns: usize, draft_edit_every: usize) -> f64 {
    let mut project = Project::default();
    project.set_brief(Brief { assignment: words(60).into(), ..Brief::default() }).unwrap();
    let mut requests = Vec::new();
    for number in 0..turns {
        if number % draft_edit_every == 0 {
            project.set_draft(&format!("Version {number}. {}", words(800))).unwrap();
        }
        requests.extend(converse(&mut project, &model(ResponsesTools), number).requests);
        project.commit(0);
    }
    let shared =
        |pair: &[String]| pair[0].bytes().zip(pair[1].bytes()).take_while(|(a, b)| a == b).count();
    let repeated: usize = requests.windows(2).map(shared).sum();
    100.0 * repeated as f64 / requests.iter().map(String::len).sum::<usize>() as f64
}

#[test]
fn most_bytes_of_a_conversation_are_a_prefix_already_sent() {
    for (turns, draft_edit_every) in [(100, 100), (20, 20), (20, 5)] {
        let percent = cacheable_percent(turns, draft_edit_every);
        println!("{percent:.1}% in {turns} turns, with a new draft every {draft_edit_every}");
        assert!(percent >= 85.0);
    }
}

#[test]
fn history_is_cut_ten_turns_at_a_time_and_old_quotes_still_pass() {
    let (mut project, model) = (Project::default(), model(ResponsesTools));
    for number in 1..=61 {
        let request = converse(&mut project, &model, number).json(0);
        let hidden = state(&request)["hidden"]["earlier_messages"].as_u64().unwrap_or(0);
        assert_eq!(hidden, [0, 0, 0, 0, 0, 10, 20][number / 10]);
        assert!(request["input"][0].to_string().contains(&format!("point number {} ", hidden + 1)));
    }
    let turn = say(&mut project, "back to the start");
    play(
        &mut project,
        turn,
        &model,
        &[reply(ResponsesTools, &["number 1 is"], ""), reply(ResponsesTools, &[], "Why?")],
    );
    assert_eq!(project.turn(turn).unwrap().proposals().count(), 1);
}

#[test]
fn a_huge_map_and_a_book_fit_every_budget_and_what_is_near_stays() {
    let mut project = Project::default();
    for index in 1..=5000 {
        let id = project
            .add_card(&format!("card {index} with a \"few\" more words"), Spot::default())
            .unwrap();
        if index % 4 != 1 {
            project.add_link(CardId(id.0 - 1), id).unwrap();
        }
    }
    project.set_draft(&words(120_000)).unwrap();
    for model in models() {
        let attachments = Attachments {
            cards: vec![CardId(2)],
            passage: Some("word60000 ".into()),
            ..Attachments::default()
        };
        let turn = project.say(ConversationId::MAIN, "this one", attachments).unwrap();
        let unseen = Run::start(&mut project, turn, model.clone(), "").unwrap().unseen();
        let played = play(&mut project, turn, &model, &[reply(model.transport, &[], "Why?")]);
        for near in
            ["card 2 with", "card 3 with", "card 5000 with", "word0 ", "word59999 ", "word60001 "]
        {
            assert!(played.requests[0].contains(near), "{near} with {model:?}");
        }
        let state = state(&played.json(0));
        assert_eq!(state["cards"].as_array().unwrap().len() + unseen.cards, 5000);
        assert_eq!(state["hidden"]["cards"], unseen.cards);
        assert_eq!(state["hidden"]["draft_words"], unseen.draft_words);
        assert!((110_000..120_000).contains(&unseen.draft_words));
    }
}

#[test]
fn the_costliest_characters_and_a_flood_of_calls_fit_every_budget() {
    for model in models().chain([Model::in_browser()]) {
        let mut project = Project::default();
        let costly = |length| "a\u{1}\"🌍".repeat(length / 4);
        project.set_draft(&costly(100_000)).unwrap();
        let [assignment, reader, length] = [(); 3].map(|()| costly(limits::BRIEF_LENGTH).into());
        project.set_brief(Brief { assignment, reader, length }).unwrap();
        let card = project.add_card(&costly(limits::CARD_LENGTH), Spot::default()).unwrap();
        let attachments = Attachments {
            cards: vec![card; 50],
            passage: Some(costly(9_000).into()),
            ..Attachments::default()
        };
        let turn = project
            .say(ConversationId::MAIN, &costly(limits::MESSAGE_LENGTH), attachments)
            .unwrap();
        assert!(
            Run::start(&mut project, turn, model.clone(), "").unwrap().unseen().message_words > 0
        );
        let junk = costly(4_000);
        let flood = reply(model.transport, &[junk.as_str(); 40], "Why?");
        play(&mut project, turn, &model, &[flood, reply(model.transport, &[], "Why?")])
            .end
            .unwrap();
        converse(&mut project, &model, 1).end.unwrap();
    }
}

#[test]
fn a_small_context_keeps_the_latest_turns() {
    for model in models().filter(|it| it.context < Model::DEFAULT_CONTEXT) {
        let mut project = Project::default();
        let turn = say(&mut project, "hello");
        assert_eq!(
            Run::start(&mut project, turn, model.clone(), "").unwrap().unseen(),
            Unseen::default()
        );
        let last = (0..30).map(|number| converse(&mut project, &model, number)).last().unwrap();
        assert!(last.requests[0].contains("point number 27 is what I keep coming back to. word0"));
        assert!(state(&last.json(0))["hidden"]["earlier_messages"].as_u64() > Some(0));
    }
}
