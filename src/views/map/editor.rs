//! The field that lies over a card or a link while its words are typed. The card beneath holds the
//! same words unseen, and so sets the field's size.

use super::css;
use super::pane::Pane;
use super::render::{Focus, focus, holds_focus};
use crate::widgets::{is_composing, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use mindmap_canvas::{EditorFace, Rect, Subject};
use web_sys::{FocusEvent, KeyboardEvent};

#[component]
pub fn Editor(pane: Pane) -> impl IntoView {
    let subject = Memo::new(move |_| pane.shown.editor.read().as_ref().map(|face| face.subject));
    // A row is made anew for each subject, so no field inherits another's undo history.
    view! {
        <For
            each=move || subject.get()
            key=|subject| format!("{subject:?}")
            children=move |subject| field(pane, subject)
        />
    }
}

fn field(pane: Pane, subject: Subject) -> impl IntoView {
    let node = NodeRef::<html::Textarea>::new();
    let is_label = matches!(subject, Subject::Label(_));
    let face =
        move |read: fn(&EditorFace) -> bool| pane.shown.editor.read().as_ref().is_some_and(read);
    let rect = move || pane.shown.editor.read().as_ref().map_or(Rect::default(), |face| face.rect);
    pane.store.claim();
    Effect::new(move |is_open: Option<bool>| {
        let text = pane.shown.editor.read().as_ref().map(|face| face.text.clone());
        let Some((field, text)) = node.get().zip(text) else { return false };
        // Setting the value would end a composition, so it is set only when it was not typed.
        if field.value() != text {
            field.set_value(&text);
        }
        if is_open != Some(true) {
            focus(&field);
        }
        true
    });

    let commit = move |then_add_child| {
        pane.update(|board, map| {
            if board.editing().is_some_and(|editing| editing.subject == subject) {
                board.commit(map, then_add_child);
            }
        });
    };
    let on_key = move |event: KeyboardEvent| {
        let is_pressed = |key: &str| event.key() == key && !is_composing(&event);
        let is_tab = is_pressed("Tab") && !event.shift_key();
        if is_plain_enter(&event)
            || is_pressed("Escape")
            || is_tab
            || is_label && is_pressed("Enter")
        {
            event.prevent_default();
            event.stop_propagation();
            pane.focus(Focus::Keep);
            commit(is_tab);
        }
    };
    let on_blur = move |event: FocusEvent| {
        // A field that keeps the focus was only left for another window.
        if !holds_focus(Some(event_target(&event))) {
            commit(false);
        }
    };
    view! {
        <textarea
            node_ref=node
            class="map-editor"
            class:label=is_label
            class:ai=move || face(|face| face.is_ai)
            class:parent=move || face(|face| face.is_parent)
            dir="auto"
            enterkeyhint="done"
            aria-label=t!(if is_label { "map-label-field" } else { "map-card-field" })
            placeholder=t!(if is_label { "map-label-placeholder" } else { "map-card-placeholder" })
            prop:style=move || css::placed(rect())
            on:input=move |event| {
                pane.update(|board, map| board.type_text(map, event_target_value(&event)));
            }
            on:keydown=on_key
            on:blur=on_blur
        ></textarea>
    }
}
