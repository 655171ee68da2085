use crate::world::{Tab, World};
use mindmap_app::authorship::{AuthorshipIntent, TimelineModel};
use mindmap_app::import_export::{Destination, ExportIntent};
use mindmap_app::review::{Column, ReviewIntent};
use mindmap_app::{Address, PageIntent};
use mindmap_authorship::{Share, Table, summaries};
use mindmap_storage::read_file;

/// The file of someone who sent `messages` messages and imported a card.
fn project_file(address: &str, name: &str, messages: usize) -> String {
    let mut tab = World::new().tab_at(address);
    (0..messages)
        .for_each(|number| _ = tab.say(&format!("{name} says that ferry {number} is late.")));
    tab.drop_files(Destination::Map, &[("a.txt", "tea")]);
    tab.act(AuthorshipIntent::TypeName(name.into()));
    tab.export(ExportIntent::Project).1
}

fn names(tab: &Tab) -> Vec<String> {
    tab.review_rows().into_iter().map(|row| row.who).collect()
}

fn review(world: &World, files: &[(&str, &str)]) -> Tab {
    let mut tab = world.tab_at("#review");
    assert!(tab.is_reviewing());
    tab.drop_files(Destination::Review, files);
    tab
}

#[test]
fn bad_files_are_named_and_the_rest_are_counted_once() {
    let ten = project_file("?participant=P10&level=2", "", 1);
    let two = project_file("?participant=P2&level=0", "Two", 2);
    let cut = &ten[..ten.len() / 2];
    let files = [
        ("a.json", &*ten),
        ("b.json", "{}"),
        ("c.json", &two),
        ("d.json", &ten),
        ("e.json", cut),
        ("f.opml", "<opml/>"),
    ];
    let tab = review(&World::new(), &files);
    assert_eq!(names(&tab), ["P2 · Two", "P10"]);
    assert_eq!(
        tab.review_rows()[1].cells,
        ["1", "1 min", "1", "L2", "Practice coach", "0%", "100%", "0%", "–", "–", "–"]
    );
    let problems = tab.review_problems();
    let expected =
        ["b.json” is not", "e.json” is damaged", "f.opml” is not", "d.json” is left out"];
    assert_eq!(problems.len(), expected.len());
    assert!(
        problems.iter().zip(expected).all(|(problem, part)| problem.contains(part)),
        "{problems:?}"
    );
}

#[test]
fn the_tables_are_those_of_the_command_line_and_keep_namesakes_apart() {
    let files = [project_file("", "One", 1), project_file("", "Two", 2)];
    let mut tab = review(&World::new(), &[("a.json", &files[0]), ("a.json", &files[1])]);
    let read =
        |(name, file): (&str, &String)| summaries(name, &read_file(file).unwrap().projects[0]);
    let expected: Vec<_> =
        ["a.json", "a.json (2)"].into_iter().zip(&files).flat_map(read).collect();
    for table in Table::ALL {
        let (name, csv) = tab.export(ReviewIntent::Download(table));
        assert_eq!((&*name, csv.into_bytes()), (table.file_name(), table.csv(&expected)));
    }
}

#[test]
fn next_and_previous_follow_the_sorted_table_and_store_nothing() {
    let world = World::new();
    let files =
        [("Ana", 2), ("Bo", 3), ("Cy", 1)].map(|(name, messages)| project_file("", name, messages));
    let mut tab = review(&world, &[]);
    let stored = world.local.entries.borrow().clone();
    tab.drop_files(
        Destination::Review,
        &[("a.json", &files[0]), ("b.json", &files[1]), ("c.json", &files[2])],
    );
    tab.act(ReviewIntent::SortBy(Column::Draft(Share::Own)));
    tab.act(ReviewIntent::SortBy(Column::Turns));
    tab.act(ReviewIntent::SortBy(Column::Turns));
    assert_eq!(names(&tab), ["Bo", "Ana", "Cy"]);

    tab.act(ReviewIntent::Open(tab.review_rows()[0].work));
    tab.act(ReviewIntent::Previous);
    tab.act(ReviewIntent::Next);
    tab.finish_files();
    let open = tab.open_work_model().unwrap();
    assert_eq!((&*open.who, open.number, open.count), ("Ana", 2, 3));
    let parts = tab.open_report().unwrap().unwrap();
    assert!(
        parts.report.contains("<bdi>Ana") && parts.conversation.contains("Ana says that ferry 1")
    );
    assert_eq!(tab.timeline(), TimelineModel::Steps(1));
    assert!(tab.activity().lines.iter().all(|line| !line.what.contains("You")));

    tab.act(PageIntent::AddressChanged(Address::default()));
    assert!(!tab.is_reviewing() && !tab.has_cards());
    assert_eq!(*world.local.entries.borrow(), stored);
}
