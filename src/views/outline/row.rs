//! One card in the outline, with its label and the links that leave it.

use super::outline::{Command, Editing, Tree};
use crate::store::{Topic, use_store};
use crate::widgets::{Badge, arrow, is_typing};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use mindmap_app::outline::{Landing, Row};
use mindmap_core::{CardId, Map, Origin, Text};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, MouseEvent};

#[derive(Clone, Default, PartialEq)]
struct Content {
    text: Text,
    origin: Origin,
    nesting: Origin,
    /// Absent for a card that holds none.
    is_expanded: Option<bool>,
    /// Each link's label, the text of the card that it leads to, and its origin.
    links: Vec<(Text, Text, Origin)>,
}

impl Content {
    fn of(map: &Map, id: CardId) -> Option<Self> {
        let card = map.card(id)?;
        let leaving =
            card.links.iter().filter_map(|&link| map.link(link)).filter(|link| link.from == id);
        Some(Self {
            text: card.text.clone(),
            origin: card.origin.clone(),
            nesting: card.nesting.clone(),
            is_expanded: (!card.children.is_empty()).then_some(!card.folded),
            links: leaving
                .filter_map(|it| {
                    Some((it.label.clone(), map.card(it.to)?.text.clone(), it.origin.clone()))
                })
                .collect(),
        })
    }

    fn draw(self) -> impl IntoView {
        let link = |(label, to, origin): (Text, Text, Origin)| {
            view! { <div class="hint">{arrow(&label)}" "<bdi>{to.to_string()}</bdi>" "<Badge origin /></div> }
        };
        view! {
            <div dir="auto">
                <span class="writers" class:ai=self.origin.is_ai()>{self.text.to_string()}</span>" "
                <Badge origin=self.origin />" "<Badge origin=self.nesting />
            </div>
            {self.links.into_iter().map(link).collect_view()}
        }
    }
}

#[component]
pub fn RowView(row: Row, tree: Tree) -> impl IntoView {
    let (store, card) = (use_store(), row.card);
    let content = Memo::new(move |_| {
        store.watch(Topic::Map, |it| Content::of(it.map(), card)).unwrap_or_default()
    });
    let is_active = Memo::new(move |_| tree.active.get() == Some(card));
    let is_edited = Memo::new(move |_| tree.editing.get() == Some(Editing::Card(card)));
    let select = move |event: MouseEvent| {
        if !is_typing(&event) && tree.close_editor(true) {
            tree.focus(card);
        }
    };
    let toggle = move |_| {
        if let Some(is_expanded) = content.read().is_expanded {
            tree.change(card, move |it| it.fold_cards(&[card], is_expanded));
        }
    };
    let on_over = move |event: DragEvent| {
        if let (Some(_), Some(row)) =
            (tree.dragged.get_value().filter(|&it| it != card), event.current_target())
        {
            event.prevent_default();
            let bounds = row.unchecked_into::<Element>().get_bounding_client_rect();
            tree.landing.set(Some((
                card,
                Landing::at((f64::from(event.client_y()) - bounds.top()) / bounds.height()),
            )));
        }
    };
    let on_drop = move |event: DragEvent| {
        let (Some(dragged), Some((_, landing))) = (tree.dragged.get_value(), tree.landing.get())
        else {
            return;
        };
        event.prevent_default();
        tree.end_drag();
        if let Some(spot) = store.read(|project| landing.spot(project.map(), card)) {
            tree.change(dragged, move |project| project.move_cards(&[(dragged, spot)]));
        }
    };
    let landing = move || {
        Some(match tree.landing.get().filter(|&(over, _)| over == card)?.1 {
            Landing::Before => "before",
            Landing::Inside => "inside",
            Landing::After => "after",
        })
    };
    view! {
        <div
            {..custom_attribute("aria-level", row.depth + 1)}
            id=format!("row-{card}")
            role="treeitem"
            aria-posinset=row.position
            aria-setsize=row.siblings
            aria-expanded=move || content.read().is_expanded.map(|it| it.to_string())
            aria-selected=move || is_active.get().to_string()
            tabindex=move || if is_active.get() { 0 } else { -1 }
            draggable=move || (!is_edited.get()).to_string()
            data-landing=landing
            style:--depth=row.depth.to_string()
            on:click=select
            on:dblclick=move |event| if !is_typing(&event) { tree.run(Command::Edit) }
            on:dragstart=move |_| tree.dragged.set_value(Some(card))
            on:dragover=on_over
            on:drop=on_drop
            on:dragend=move |_| tree.end_drag()
        >
            <span class="twisty" on:click=toggle></span>
            <div class="row-body">
                {move || tree.editor(Editing::Card(card)).unwrap_or_else(|| content.get().draw().into_any())}
                {move || tree.editor(Editing::After(card))}
            </div>
        </div>
    }
}
