//! The field that lies over a card or a link while its words are typed. The card beneath holds the
//! same words unseen, and so sets the field's size.

use super::css;
use super::pane::{MapPane, NextFocus, focus};
use crate::runtime::dispatch;
use crate::widgets::{holds_focus, is_composing, is_plain_enter};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::map::MapIntent;
use mindmap_canvas::{EditorFace, Exit, Rect, Subject};
use web_sys::{FocusEvent, KeyboardEvent};

#[component]
pub fn Editor(pane: MapPane) -> impl IntoView {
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

fn field(pane: MapPane, subject: Subject) -> impl IntoView {
    let node = NodeRef::<html::Textarea>::new();
    let is_label = matches!(subject, Subject::Label(_));
    let face =
        move |read: fn(&EditorFace) -> bool| pane.shown.editor.read().as_ref().is_some_and(read);
    let rect = move || pane.shown.editor.read().as_ref().map_or(Rect::default(), |face| face.rect);
    Effect::new(move |was_active: Option<bool>| {
        let editor = pane.shown.editor.get();
        let Some((field, editor)) = node.get().zip(editor) else { return false };
        // Setting the value would end a composition, so it is set only when it was not typed.
        if field.value() != editor.text {
            field.set_value(&editor.text);
        }
        if editor.is_active && was_active != Some(true) {
            focus(&field);
        }
        editor.is_active
    });

    let on_key = move |event: KeyboardEvent| {
        let exit = match event.key().as_str() {
            _ if is_composing(&event) => return,
            "Enter" if is_label || is_plain_enter(&event) => Exit::Confirm,
            "Tab" if !event.shift_key() => Exit::AddChild,
            "Escape" => Exit::Leave,
            _ => return,
        };
        event.prevent_default();
        event.stop_propagation();
        pane.focus(NextFocus::Keep);
        dispatch(MapIntent::CloseEditor(subject, exit));
    };
    let on_blur = move |event: FocusEvent| {
        // A field that keeps the focus was only left for another window.
        if !holds_focus(Some(event_target(&event))) {
            dispatch(MapIntent::CloseEditor(subject, Exit::Leave));
        }
    };
    view! {
        <textarea
            node_ref=node
            class="map-editor"
            class:label=is_label
            class:ai=move || face(|face| face.is_ai)
            class:parent=move || face(|face| face.is_parent)
            class:has-role=move || face(|face| face.has_role)
            dir="auto"
            enterkeyhint="done"
            aria-label=t!(if is_label { "map-label-field" } else { "map-card-field" })
            placeholder=t!(if is_label { "map-label-placeholder" } else { "map-card-placeholder" })
            prop:style=move || css::placed(rect())
            on:input=|event| dispatch(MapIntent::Type(event_target_value(&event)))
            on:keydown=on_key
            on:blur=on_blur
        ></textarea>
    }
}
