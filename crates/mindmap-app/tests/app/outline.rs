use crate::world::{Tab, World};
use mindmap_app::PageIntent;
use mindmap_app::map::MapIntent;
use mindmap_app::navigation::NavigationIntent;
use mindmap_app::outline::OutlineCommand::{self, Add, Delete, Move, Walk};
use mindmap_app::outline::{Landing, OutlineIntent};
use mindmap_app::target::Target;
use mindmap_canvas::Direction;
use std::time::Duration;

fn outline(list: &str) -> Tab {
    let mut tab = World::new().tab();
    tab.paste(list);
    tab
}

fn run(tab: &mut Tab, command: OutlineCommand) -> String {
    tab.act(OutlineIntent::Run(command));
    tab.rows()
}

#[test]
fn buttons_act_on_the_selection_or_not_at_all() {
    let mut tab = outline("- a\n- b\n- c");
    tab.act(NavigationIntent::Select(Vec::new()));
    assert_eq!(run(&mut tab, Delete), "a b c");
    tab.select_card("a");
    assert_eq!(run(&mut tab, Add), "a _ b c");
    assert_eq!(run(&mut tab, Delete), "a _ b c");
    tab.act(MapIntent::Type("new".into()));
    assert_eq!(run(&mut tab, Move(Direction::Right)), "a .new b c");
    assert_eq!(run(&mut tab, Delete), "a b c");
    assert_eq!(tab.selection(), [tab.card_saying("b")]);
    tab.act(OutlineIntent::Repeat(Delete));
    assert_eq!(tab.rows(), "a b c");
}

#[test]
fn a_held_move_is_one_undo_step() {
    let mut tab = outline("- a\n- b\n- c");
    tab.select_card("a");
    run(&mut tab, Move(Direction::Down));
    tab.act(OutlineIntent::Repeat(Move(Direction::Down)));
    assert_eq!(tab.rows(), "b c a");
    tab.act(PageIntent::Undo);
    assert_eq!(tab.rows(), "a b c");
}

#[test]
fn drops_reorder_and_nest() {
    let mut tab = outline("- a\n- b\n- c");
    let mut drop = |dragged, height, row| {
        let (dragged, row) = (tab.card_saying(dragged), tab.card_saying(row));
        tab.act(OutlineIntent::Select(dragged));
        tab.act(OutlineIntent::Drop { dragged, row, landing: Landing::at(height) });
        tab.rows()
    };
    assert_eq!(drop("c", 0.1, "a"), "c a b");
    assert_eq!(drop("c", 0.9, "a"), "a c b");
    assert_eq!(drop("b", 0.5, "a"), "a .b c");
    assert_eq!(drop("c", 0.9, "a"), "a .c .b");
}

#[test]
fn a_card_that_is_shown_inside_a_collapsed_one_has_a_row() {
    let mut tab = outline("a\n\tb");
    let inner = tab.card_saying("b");
    assert_eq!(run(&mut tab, Walk(Direction::Left)), "a");
    let watched = tab.view(|app| app.outline_rows()).1;
    let changed = tab.act(NavigationIntent::Show(Target::Card(inner)));
    assert!(changed.iter().any(|topic| watched.contains(topic)));
    assert_eq!(tab.rows(), "a .b");
}

#[test]
fn a_row_that_was_being_typed_with_format_1_returns() {
    let world = World::new();
    let stored = [
        ("mindmap.p.ab.0-1", r#"1:[{"at":1700000000,"facts":[{"draft":[[0,0],"One."]}]}]"#),
        ("mindmap.p.ab.typing.outline", r#"["First","half a row"]"#),
        ("mindmap.last", "ab"),
    ];
    world.local.entries.borrow_mut().extend(stored.map(|(key, value)| (key.into(), value.into())));
    let mut tab = world.tab();
    tab.wait(Duration::from_secs(5));
    assert_eq!(tab.rows(), "_");
    tab.leave_editor();
    assert_eq!(tab.reload().rows(), "half a row");
}
