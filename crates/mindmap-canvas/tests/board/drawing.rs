//! The work in a frame follows what changed and what is in view, not the size of the map.

use crate::harness::{Harness, lattice};
use mindmap_canvas::{Board, Command, Picture, Press, Vec2};
use mindmap_core::{CardId, Map, Spot};

const MIDDLE: CardId = CardId(1020);

fn large() -> Harness {
    Harness::open(lattice(2000, 40))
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
    let mut harness = large();
    let far = harness.update(|board, _| board.repaint());
    assert_eq!((far.stage.unwrap().cards.len(), blocks(&far.picture.unwrap())), (0, 2000));

    let near = harness.update(|board, map| board.show_card(map, MIDDLE)).stage.unwrap();
    let (seen, staged) = (harness.board.seen(), |id| near.cards.iter().any(|card| card.0 == id));
    assert!(
        harness.rects().into_iter().all(|(id, rect)| staged(id) || !rect.unwrap().overlaps(seen))
    );
    assert!(near.cards.len() < 80);
}

#[test]
fn the_first_frame_holds_what_the_pane_shows_and_the_rest_follows() {
    let endings: [fn(&mut Board, &Map); 2] =
        [|board, _| board.camera_stopped(), |board, map| board.pan(map, Vec2::splat(1.0))];
    for ending in endings {
        let mut harness = large();
        let whole = harness.update(|board, map| board.show_card(map, MIDDLE)).stage.unwrap().cards;
        let first = harness.update(|board, _| {
            board.begin_first_paint();
            board.repaint();
        });
        let seen = harness.board.seen();
        let in_pane: Vec<_> = whole.iter().filter(|it| it.1.rect.overlaps(seen)).cloned().collect();
        assert!(in_pane.len() < whole.len() && first.minimap.is_none());
        assert_eq!(first.stage.unwrap().cards, in_pane);

        let later = harness.update(ending);
        assert_eq!(later.stage.unwrap().cards, whole);
        assert!(later.minimap.unwrap().picture.is_some());
    }
}

#[test]
fn a_short_pan_a_small_zoom_and_a_drag_repaint_nothing() {
    let mut harness = large();
    let panned = harness.update(|board, map| board.pan(map, Vec2::splat(90.0)));
    let zoomed = harness.update(|board, map| board.zoom(map, 1.2, Vec2::splat(300.0)));
    harness.hold(harness.on(MIDDLE), Vec2::splat(500.0), Press::default());
    let pointer = harness.pointer(1, Vec2::splat(900.0));
    let dragged = harness.update(|board, map| board.drag(map, pointer));
    assert_eq!(dragged.overlay.stretched.len(), 2);
    for frame in [panned, zoomed, dragged] {
        assert!(frame.picture.is_none() && frame.stage.is_none());
    }
    let rested = harness.update(|board, _| board.camera_stopped());
    assert!(rested.picture.is_some() && rested.drift.zoom == 1.0);
}

#[test]
fn a_pan_comes_to_rest_on_whole_pixels_with_no_repaint() {
    let mut harness = large();
    let panned = harness.update(|board, map| board.pan(map, Vec2::new(20.3, -7.6)));
    let rested = harness.update(|board, _| board.camera_stopped());
    assert!(rested.picture.is_none());
    assert!((rested.drift.offset - panned.drift.offset.round()).length() < 1e-6);
}

#[test]
fn an_edit_repaints_only_its_surroundings() {
    let mut harness = large();
    harness.update(|board, map| board.zoom(map, 2.0, Vec2::splat(400.0)));
    harness.act(|project| project.add_card("child", Spot::inside(MIDDLE)));
    let frame = harness.update(|_, _| ());
    assert!((1..100).contains(&blocks(&frame.picture.unwrap())));
    assert!((1..600).contains(&blocks(&frame.minimap.unwrap().picture.unwrap())));
}

#[test]
fn the_minimap_comes_when_the_map_outgrows_the_pane_and_steers_it() {
    let mut harness = large();
    assert!(harness.run(Command::Fit).minimap.is_none());
    assert!(harness.run(Command::ActualSize).minimap.is_some());
    let minimap =
        harness.update(|board, _| board.centre_on_minimap(Vec2::new(0.25, 0.5))).minimap.unwrap();
    assert!((minimap.seen.centre() - Vec2::new(36.0, 48.0)).length() < 1.0);
}

#[test]
fn far_titles_are_whole_within_the_pane_and_show_their_own_cards_words() {
    let mut harness = large();
    let frame = harness.update(|board, _| board.repaint());
    let pane = frame.sheet.camera.rect_to_screen(harness.board.seen());
    let titles = frame.stage.unwrap().titles;
    assert!((5..100).contains(&titles.len()));
    for (_, title) in titles {
        assert!(pane.holds(title.rect));
        let corner = title.rect.min + Vec2::splat(1.0) - pane.min;
        assert_eq!(harness.board.preview(harness.project.map(), corner).unwrap().1, title.text);
    }
}
