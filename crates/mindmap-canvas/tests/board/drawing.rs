//! The work in a frame follows what changed and what is in view, not the size of the map.

use crate::table::{Table, lattice};
use mindmap_canvas::{Board, Command, Picture, Press, Vec2};
use mindmap_core::{CardId, Map, Spot};

const MIDDLE: CardId = CardId(1020);

fn large() -> Table {
    Table::open(lattice(2000, 40))
}

fn blocks(picture: &Picture) -> usize {
    picture.layers.iter().map(|layer| layer.blocks.len()).sum()
}

#[test]
fn opening_measures_each_distinct_character_once() {
    assert_eq!(large().ruler.0.get(), "card 0123456789".len());
}

#[test]
fn only_cards_near_the_view_are_elements() {
    let mut table = large();
    let far = table.update(|board, _| board.repaint());
    assert_eq!((far.stage.unwrap().cards.len(), blocks(&far.picture.unwrap())), (0, 2000));

    let near = table.update(|board, map| board.show_card(map, MIDDLE)).stage.unwrap();
    let (seen, staged) = (table.board.seen(), |id| near.cards.iter().any(|card| card.0 == id));
    assert!(
        table.rects().into_iter().all(|(id, rect)| staged(id) || !rect.unwrap().overlaps(seen))
    );
    assert!(near.cards.len() < 80);
}

#[test]
fn a_hurried_frame_holds_what_the_pane_shows_and_the_rest_follows() {
    let endings: [fn(&mut Board, &Map); 2] =
        [|board, _| board.rest(), |board, map| board.pan(map, Vec2::splat(1.0))];
    for ending in endings {
        let mut table = large();
        let whole = table.update(|board, map| board.show_card(map, MIDDLE)).stage.unwrap().cards;
        let hurried = table.update(|board, _| {
            board.hurry();
            board.repaint();
        });
        let seen = table.board.seen();
        let in_pane: Vec<_> = whole.iter().filter(|it| it.1.rect.overlaps(seen)).cloned().collect();
        assert!(in_pane.len() < whole.len() && hurried.minimap.is_none());
        assert_eq!(hurried.stage.unwrap().cards, in_pane);

        let later = table.update(ending);
        assert_eq!(later.stage.unwrap().cards, whole);
        assert!(later.minimap.unwrap().picture.is_some());
    }
}

#[test]
fn a_short_pan_a_small_zoom_and_a_drag_repaint_nothing() {
    let mut table = large();
    let panned = table.update(|board, map| board.pan(map, Vec2::splat(90.0)));
    let zoomed = table.update(|board, map| board.zoom(map, 1.2, Vec2::splat(300.0)));
    table.hold(table.on(MIDDLE), Vec2::splat(500.0), Press::default());
    let pointer = table.pointer(1, Vec2::splat(900.0));
    let dragged = table.update(|board, map| board.drag(map, pointer));
    assert_eq!(dragged.overlay.stretched.len(), 2);
    for frame in [panned, zoomed, dragged] {
        assert!(frame.picture.is_none() && frame.stage.is_none());
    }
    let rested = table.update(|board, _| board.rest());
    assert!(rested.picture.is_some() && rested.drift.zoom == 1.0);
}

#[test]
fn an_edit_repaints_only_its_surroundings() {
    let mut table = large();
    table.update(|board, map| board.zoom(map, 2.0, Vec2::splat(400.0)));
    table.act(|project| project.add_card("child", Spot::inside(MIDDLE)));
    let frame = table.update(|_, _| ());
    assert!((1..100).contains(&blocks(&frame.picture.unwrap())));
    assert!((1..600).contains(&blocks(&frame.minimap.unwrap().picture.unwrap())));
}

#[test]
fn the_minimap_comes_when_the_map_outgrows_the_pane_and_steers_it() {
    let mut table = large();
    assert!(table.run(Command::Fit).minimap.is_none());
    assert!(table.run(Command::ActualSize).minimap.is_some());
    let minimap = table.update(|board, _| board.steer(Vec2::new(0.25, 0.5))).minimap.unwrap();
    assert!((minimap.seen.centre() - Vec2::new(36.0, 48.0)).length() < 1.0);
}
