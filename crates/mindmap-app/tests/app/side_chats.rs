use crate::model::text;
use crate::world::{Tab, World};
use mindmap_app::ResponseEvent;
use mindmap_app::clips::SelectionAction;
use mindmap_app::coach::SignIn;
use mindmap_app::import_export::ExportIntent;
use mindmap_app::projects::{LoadDemo, ProjectsIntent};
use mindmap_app::settings::SettingsIntent;
use mindmap_app::side_chats::{SideChatId, SideChatIntent};
use mindmap_app::study::StudyIntent;
use mindmap_coach::Head;
use mindmap_core::Level;

fn open(tab: &mut Tab) -> SideChatId {
    let turn = tab.converse("buses are late", &[]);
    tab.take(turn, "late", SelectionAction::AskAside);
    tab.shown_side_chat().unwrap()
}

fn ask(tab: &mut Tab, id: SideChatId, question: &str) {
    tab.act(SideChatIntent::Type(id, question.into()));
    tab.act(SideChatIntent::Ask(id));
}

#[test]
fn a_studys_level_holds_in_a_side_chat_that_is_kept_as_a_branch() {
    let world = World::with_model();
    let mut tab = world.tab();
    tab.act(SettingsIntent::SetLevel(Level::L2));
    let id = open(&mut tab);
    world.tab().act(StudyIntent::Join("P07-0".into()));
    ask(&mut tab, id, "why");
    assert!(tab.reply(&[text("Late for what?")]).contains(r#"\"level\":0"#));

    tab.act(SideChatIntent::Type(id, "half a thought".into()));
    tab.act(SideChatIntent::KeepAsBranch(id));
    assert!(!tab.has_side_chats());
    assert_eq!(tab.unsent_message(), "half a thought");
    let file = mindmap_storage::read_file(&tab.export(ExportIntent::Project).1).unwrap();
    let turns: Vec<_> = file.projects[0].turns().map(|(_, turn)| turn).collect();
    assert_eq!([turns[0].level, turns[1].level], [Level::L2, Level::L0]);
    assert_eq!(turns[1].answerer(), Some(turns[0].answerer().unwrap()));
}

#[test]
fn an_ended_sign_in_is_explained_and_the_question_returns() {
    let mut tab = World::with_model().tab();
    let id = open(&mut tab);
    ask(&mut tab, id, "why");
    tab.act(SideChatIntent::Type(id, "and when".into()));
    let (_, listener) = tab.take_call().unwrap();
    let head =
        Head::new(401, |name| (name == "X-Writing-Tools-Error").then(|| "platform-auth".into()));
    tab.act(listener.with(ResponseEvent::Head(head)));
    tab.act(listener.with(ResponseEvent::End));
    let chat = tab.side_chat(id).unwrap();
    assert_eq!(chat.typed, "why\n\nand when");
    assert!(chat.failure.is_some() && !chat.can_ask);
    assert!(tab.coach_obstacle().unwrap().offers_sign_in);
}

#[test]
fn a_side_chat_waits_with_its_project() {
    let mut tab = World::with_model().tab();
    let id = open(&mut tab);
    ask(&mut tab, id, "why");
    tab.reply(&[text("every timetable is a promise")]);
    ask(&mut tab, id, "to whom");
    let project = tab.project_id().unwrap();
    tab.act(LoadDemo);
    assert!(!tab.has_side_chats() && !tab.is_side_chat_shown());

    tab.act(ProjectsIntent::Open(project));
    let chat = tab.side_chat(tab.shown_side_chat().unwrap()).unwrap();
    assert_eq!((chat.exchanges.len(), &*chat.typed), (1, "to whom"));
}

#[test]
fn a_side_chat_returns_from_a_sign_in_but_not_from_a_reload() {
    let mut tab = World::with_model().tab();
    let id = open(&mut tab);
    ask(&mut tab, id, "why");
    tab.reply(&[text("Late for what?")]);
    tab.act(SideChatIntent::Type(id, "for work".into()));
    let before = tab.side_chat(id);
    tab.act(SignIn);
    tab.answer_fetch("/auth/oauth2/token", Ok((400, serde_json::Value::Null)));

    let tab = tab.reload();
    assert_eq!(tab.side_chat(tab.shown_side_chat().unwrap()), before);
    assert!(!tab.reload().has_side_chats());
}

#[test]
fn an_answer_that_comes_after_closing_is_dropped() {
    let mut tab = World::with_model().tab();
    let id = open(&mut tab);
    ask(&mut tab, id, "why");
    tab.act(SideChatIntent::Close(id));
    tab.reply(&[text("Late for what?")]);
    assert_eq!(tab.side_chat(id), None);
    assert_eq!(tab.thread().turns.len(), 1);
}
