//! Saving, the list of projects, backups, and several tabs.

use crate::model::text;
use crate::world::{Tab, World};
use mindmap_app::Effect;
use mindmap_app::chat::ComposerIntent;
use mindmap_app::import_export::Destination;
use mindmap_app::map::MapIntent;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use mindmap_app::notice::NoticeIntent;
use mindmap_app::projects::{
    BackupIntent, BannerAction, FolderEffect, FolderIntent, FolderState, ProjectsEffect,
    ProjectsIntent, SaveState,
};
use std::collections::BTreeMap;
use std::time::Duration;

const MOMENT: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

impl Tab {
    fn type_message(&mut self, text: &str) {
        self.act(ComposerIntent::Type(text.into()));
    }

    fn titles(&self) -> Vec<String> {
        let mut titles: Vec<_> = self
            .project_rows()
            .into_iter()
            .filter(|row| !row.is_deleted)
            .map(|row| row.title)
            .collect();
        titles.sort();
        titles
    }

    fn banner_text(&self) -> String {
        self.banners().into_iter().map(|banner| banner.text).collect()
    }

    /// Writes to `folder` all that the tab has asked to.
    fn write_copies(&mut self, folder: &mut BTreeMap<String, (String, String)>) {
        self.wait(10 * MOMENT);
        while let Some(effect) = self.effects.pop() {
            if let Effect::Projects(ProjectsEffect::Folder(FolderEffect::Write {
                stem,
                ending,
                text,
                reply,
            })) = effect
            {
                folder.insert(ending, (stem, text));
                self.act(reply.with(FolderState::Active("Copies".into())));
            }
        }
    }
}

fn tab_with(world: &World, card: &str) -> Tab {
    let mut tab = world.tab();
    tab.paste(&format!("- {card}\n- more"));
    tab.wait(MOMENT);
    tab
}

#[test]
fn saved_work_returns_though_localstorage_lost_it() {
    let world = World::new();
    let mut tab = tab_with(&world, "earlier");
    let flushed = world.local.entries.borrow().clone();
    tab.act(ProjectsIntent::New);
    tab.wait(MOMENT);
    tab.paste("- one\n- two");
    assert_eq!(tab.save_state(), SaveState::Saving);
    tab.wait(MOMENT);
    assert_eq!(tab.save_state(), SaveState::Saved);
    drop(tab);
    world.local.entries.replace(flushed);
    assert_eq!(world.tab().rows(), "one two");
}

#[test]
fn not_saved_needs_both_stores_to_fail_and_outlasts_a_switch() {
    let world = World::new();
    let mut tab = world.tab();
    world.local.is_full.set(true);
    tab.type_message("first");
    tab.wait(MOMENT);
    assert_eq!((tab.save_state(), tab.banner_text()), (SaveState::Saved, String::new()));

    world.durable.is_full.set(true);
    tab.type_message("first and second");
    tab.wait(MOMENT);
    tab.act(ProjectsIntent::New);
    assert_eq!(tab.save_state(), SaveState::NotSaved);
    assert!(tab.banner_text().contains("full or blocked"));
    let (_, file) = tab.export(BannerAction::DownloadUnsaved);
    let mut elsewhere = World::new().tab();
    elsewhere.drop_files(Destination::Projects, &[("unsaved.json", &file)]);
    assert_eq!(elsewhere.unsent_message(), "first and second");

    world.durable.is_full.set(false);
    tab.wait(5 * MOMENT);
    assert_eq!((tab.save_state(), tab.banner_text()), (SaveState::Saved, String::new()));
}

#[test]
fn words_that_are_only_in_localstorage_are_not_saved_after_a_reload_either() {
    let world = World::new();
    world.durable.is_blocked.set(true);
    let mut tab = tab_with(&world, "one").reload();
    assert_eq!((tab.rows(), tab.save_state()), ("one more".into(), SaveState::Saving));
    tab.wait(70 * MOMENT);
    assert_eq!(tab.save_state(), SaveState::Saved);
}

#[test]
fn a_backup_without_indexeddb_says_so_and_ends_no_reminder() {
    let world = World::new();
    drop(tab_with(&world, "one"));
    world.pass(8 * DAY);
    world.durable.is_blocked.set(true);
    let mut tab = world.tab();
    tab.export(BannerAction::BackUp);
    assert!(tab.notice_text().contains("may lack some projects"));
    assert!(tab.banner_text().contains("without a backup"));
}

#[test]
fn a_last_project_that_only_indexeddb_holds_is_not_shown_as_empty() {
    let world = World::new();
    let id = tab_with(&world, "one").project_id().unwrap();
    world.local.entries.borrow_mut().retain(|key, _| !key.starts_with(mindmap_storage::PREFIX));
    world.durable.is_blocked.set(true);
    let mut tab = world.tab();
    assert!(tab.banner_text().contains("did not answer"));
    world.durable.is_blocked.set(false);
    tab.act(BannerAction::Open(id));
    assert_eq!(tab.rows(), "one more");
}

#[test]
fn a_blank_last_project_is_not_missed_without_indexeddb() {
    let world = World::new();
    world.durable.is_blocked.set(true);
    let tab = world.tab().reload().reload();
    assert_eq!((tab.project_id().is_some(), tab.banner_text()), (true, String::new()));
}

#[test]
fn download_holds_a_tabs_work_while_another_is_stuck() {
    let world = World::new();
    let mut stuck = tab_with(&world, "one");
    let mut working = world.tab();
    for store in [&world.local, &world.durable] {
        store.is_full.set(true);
    }
    stuck.paste("- stuck\n- there");
    working.paste("- written\n- here");
    working.wait(MOMENT);
    for (_, file) in
        [working.export(BannerAction::DownloadUnsaved), working.export(BackupIntent::Download)]
    {
        let mut elsewhere = World::new().tab();
        elsewhere.drop_files(Destination::Projects, &[("work.json", &file)]);
        assert_eq!(elsewhere.rows(), "one more written here");
    }
}

#[test]
fn damaged_unsent_text_returns_with_a_warning() {
    let world = World::new();
    let mut tab = tab_with(&world, "one");
    tab.type_message("Fares are high");
    tab.wait(MOMENT);
    for store in [&world.local, &world.durable] {
        let mut entries = store.entries.borrow_mut();
        entries.values_mut().for_each(|value| *value = value.replace("high", "h?gh"));
    }
    drop(tab);
    let mut tab = world.tab();
    tab.wait(MOMENT);
    assert_eq!(tab.unsent_message(), "Fares are h?gh");
    assert!(tab.notice_text().contains("damaged"));
}

#[test]
fn unsent_text_returns_whatever_another_tab_sent() {
    let world = World::new();
    let mut a = tab_with(&world, "one");
    a.type_message("not sent in A");
    let mut b = world.tab();
    assert_eq!(b.unsent_message(), "");
    b.say("sent in B");
    drop(a);
    b.sync();
    b.wait(MOMENT);
    assert_eq!(b.unsent_message(), "not sent in A");
}

#[test]
fn an_editor_belongs_to_its_tab_and_returns_after_it() {
    let world = World::new();
    let mut a = tab_with(&world, "one");
    a.open_editor("one");
    a.act(MapIntent::Type("half typed".into()));
    let b = world.tab();
    assert!(b.board().editing().is_none());
    drop((a, b));
    let mut reopened = world.tab();
    reopened.wait(MOMENT);
    reopened.leave_editor();
    assert_eq!(reopened.rows(), "half typed more");
}

#[test]
fn unsent_text_alone_is_a_project_and_is_in_a_backup() {
    let mut tab = World::new().tab();
    tab.type_message("only this");
    tab.act(ProjectsIntent::New);
    assert_eq!((tab.unsent_message(), tab.titles()), (String::new(), vec!["only this".into()]));
    let (_, backup) = tab.export(BackupIntent::Download);

    let mut cleared = World::new().tab();
    cleared.drop_files(Destination::Projects, &[("backup.json", &backup)]);
    assert_eq!(cleared.unsent_message(), "only this");
}

#[test]
fn a_second_tab_waits_for_a_running_turn() {
    let world = World::with_model();
    let mut a = world.tab();
    a.say("first");
    let mut b = world.tab();
    b.type_message("second");
    assert!(!b.composer().can_send);
    a.reply(&[text("Why?")]);
    b.sync();
    assert!(b.composer().can_send);

    a.say("third");
    b.sync();
    assert!(!b.composer().can_send);
    drop(a);
    b.sync();
    b.wait(MOMENT);
    assert!(b.composer().can_send, "a tab that has closed holds nothing up");
}

#[test]
fn a_project_deleted_during_a_reply_stays_deleted() {
    let world = World::with_model();
    let mut a = world.tab();
    a.say("first");
    let mut b = world.tab();
    b.act(ProjectsIntent::Delete(b.project_id().unwrap()));
    a.reply(&[text("Why?")]);
    a.sync();
    assert!(a.banner_text().contains("deleted in another tab"));
    assert!(world.tab().titles().is_empty());
}

#[test]
fn deleting_a_project_in_the_tab_that_awaits_its_reply_ends_the_reply() {
    let world = World::with_model();
    let mut tab = world.tab();
    tab.say("first");
    tab.act(ProjectsIntent::Delete(tab.project_id().unwrap()));
    assert!(tab.effects.iter().any(|effect| matches!(effect, Effect::Abort(_))));
    tab.reply(&[text("Why?")]);
    tab.wait(MOMENT);
    assert!(tab.thread().turns.is_empty() && tab.titles().is_empty());
    assert!(tab.reload().titles().is_empty());
}

#[test]
fn a_tab_is_told_that_its_project_was_erased_and_can_keep_it() {
    let world = World::new();
    let mut a = tab_with(&world, "one");
    let id = a.project_id().unwrap();
    let mut b = world.tab();
    b.act(ProjectsIntent::Delete(id));
    b.act(ProjectsIntent::Erase(id));
    b.act(ProjectsIntent::Erase(id));
    a.sync();
    assert_eq!(a.save_state(), SaveState::NotSaved);
    assert!(a.banner_text().contains("erased in another tab"));
    a.act(BannerAction::KeepAsNew);
    assert_eq!(a.reload().rows(), "one more");
}

#[test]
fn erasing_takes_two_presses_with_nothing_between() {
    let world = World::new();
    let mut tab = tab_with(&world, "one");
    let id = tab.project_id().unwrap();
    tab.act(ProjectsIntent::Delete(id));
    let is_listed = |tab: &Tab| tab.project_rows().iter().any(|row| row.id == id);

    tab.act(ProjectsIntent::Erase(id));
    tab.act(ProjectsIntent::CancelErase);
    tab.act(ProjectsIntent::Erase(id));
    tab.act(NavigationIntent::OpenDialog(Dialog::Projects));
    tab.act(ProjectsIntent::Erase(id));
    assert!(tab.is_about_to_erase_project(id) && is_listed(&tab));

    tab.act(ProjectsIntent::Erase(id));
    assert!(!is_listed(&tab));
    assert_eq!(tab.notice(), None, "Undo could bring nothing back");
}

#[test]
fn deleting_shows_the_next_project_and_can_be_undone() {
    let world = World::new();
    let mut tab = tab_with(&world, "one");
    tab.act(ProjectsIntent::Duplicate);
    assert_eq!(tab.titles(), ["one", "one (copy)"]);
    tab.act(ProjectsIntent::Delete(tab.project_id().unwrap()));
    assert_eq!((tab.project_title(), tab.titles()), ("one".into(), vec!["one".into()]));
    tab.act(NoticeIntent::PressButton);
    assert_eq!(tab.project_title(), "one (copy)");
}

#[test]
fn a_damaged_project_opens_as_one_copy_and_is_marked() {
    let world = World::new();
    let mut tab = tab_with(&world, "one");
    let original = tab.project_id().unwrap();
    tab.paste("- lost\n- too");
    tab.wait(MOMENT);
    drop(tab);
    for store in [&world.local, &world.durable] {
        store
            .entries
            .borrow_mut()
            .values_mut()
            .for_each(|value| *value = value.replace("lost", "l?st"));
    }
    let mut tab = world.tab();
    assert!(tab.banner_text().contains("damaged"));
    tab.act(ProjectsIntent::Open(original));
    assert_eq!((tab.rows(), tab.project_title()), ("one more".into(), "one (recovered)".into()));
    assert_eq!(tab.titles(), ["one", "one (recovered)"]);
    assert!(tab.project_rows().iter().all(|row| row.is_damaged == (row.id == original)));
}

#[test]
fn work_with_no_backup_for_a_week_brings_a_reminder() {
    let world = World::new();
    drop(tab_with(&world, "one"));
    for (days, is_due, answer) in [
        (6, false, None),
        (2, true, Some(BannerAction::PutOffBackup)),
        (6, false, None),
        (2, true, Some(BannerAction::BackUp)),
        (30, false, None),
    ] {
        world.pass(days * DAY);
        let mut tab = world.tab();
        assert_eq!(tab.banner_text().contains("without a backup"), is_due);
        if let Some(action) = answer {
            tab.act(action);
            assert_eq!(tab.banner_text(), "");
        }
    }
}

#[test]
fn a_folder_gets_every_project_and_then_each_change() {
    let mut tab = tab_with(&World::new(), "../a: first?");
    tab.act(ProjectsIntent::New);
    tab.type_message("second");
    tab.act(FolderIntent::Chosen);
    tab.act(FolderState::Active("Copies".into()));
    let mut folder = BTreeMap::new();
    tab.write_copies(&mut folder);
    tab.type_message("second thoughts");
    tab.write_copies(&mut folder);

    let mut files: Vec<_> =
        folder.values().map(|(stem, text)| (stem.as_str(), text.as_str())).collect();
    files.sort();
    assert_eq!(files.iter().map(|file| file.0).collect::<Vec<_>>(), ["a-first", "second-thoughts"]);
    let mut elsewhere = World::new().tab();
    elsewhere.drop_files(Destination::Projects, &[("copy.json", files[1].1)]);
    assert_eq!(elsewhere.unsent_message(), "second thoughts");

    tab.act(FolderState::Paused("Copies".into()));
    assert!(tab.banner_text().contains("paused"));
}

#[test]
fn of_two_messages_sent_at_once_neither_gets_the_others_reply() {
    let world = World::with_model();
    let mut tabs = [tab_with(&world, "one"), world.tab()];
    // Without localStorage, neither tab can know of the other's message in time.
    world.local.is_full.set(true);
    assert_eq!(tabs[0].say("first"), tabs[1].say("second"));
    for _ in 0..3 {
        for tab in &mut tabs {
            tab.sync();
            tab.wait(MOMENT);
        }
    }
    assert!(tabs.iter().all(|tab| tab.thread().turns.len() == 2));
    let has_aborted =
        |tab: &&Tab| tab.effects.iter().any(|effect| matches!(effect, Effect::Abort(_)));
    assert_eq!(tabs.iter().filter(has_aborted).count(), 1);
}
