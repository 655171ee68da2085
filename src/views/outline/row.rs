//! One card in the Outline, with its label and the links that leave it.

use super::{Tree, send};
use crate::runtime::{dispatch, model};
use crate::widgets::{
    Badge, Beneath, Editor, arrow, grouped_share, holds_focus, is_typing, role_label, translation,
};
use leptos::attr::custom::custom_attribute;
use leptos::prelude::*;
use mindmap_app::map::MapIntent;
use mindmap_app::outline::{Landing, OutlineCommand, OutlineIntent, Row, RowContent};
use mindmap_canvas::{Exit, Subject, badge_origin};
use mindmap_core::{CardId, Origin, Text};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, FocusEvent, MouseEvent};

#[component]
pub fn RowView(row: Row, tree: Tree) -> impl IntoView {
    let card = row.card;
    let content = model(move |app| card.and_then(|card| app.row_content(card)).unwrap_or_default());
    let edited = model(move |app| {
        app.outline_editor().map(|editing| editing.subject).filter(|subject| match *subject {
            Subject::Card(id) => card == Some(id),
            _ => card.is_none(),
        })
    });
    let is_selected =
        model(move |app| match (card, app.outline_editor().map(|editing| editing.subject)) {
            (_, Some(Subject::New { .. })) | (None, _) => card.is_none(),
            (Some(card), _) => app.selection().contains(&card),
        });
    // The field handles its own events.
    let act = move |event: MouseEvent, intent: fn(CardId) -> OutlineIntent| {
        card.filter(|_| !is_typing(&event)).map(intent).into_iter().for_each(send);
    };
    let collapse = move |event: MouseEvent| {
        if content.read().is_expanded.is_some() {
            act(event, OutlineIntent::Collapse);
        }
    };
    let on_over = move |event: DragEvent| {
        let is_other = tree.dragged.get_value().is_some_and(|dragged| Some(dragged) != card);
        if let Some((card, element)) = card.zip(event.current_target()).filter(|_| is_other) {
            event.prevent_default();
            let bounds = element.unchecked_into::<Element>().get_bounding_client_rect();
            let height = (f64::from(event.client_y()) - bounds.top()) / bounds.height();
            tree.landing.set(Some((card, Landing::at(height))));
        }
    };
    let end_drag = move || {
        tree.dragged.set_value(None);
        tree.landing.set(None);
    };
    let on_drop = move |event: DragEvent| {
        if let Some((dragged, (row, landing))) = tree.dragged.get_value().zip(tree.landing.get()) {
            event.prevent_default();
            end_drag();
            send(OutlineIntent::Drop { dragged, row, landing });
        }
    };
    let landing = move || {
        Some(match tree.landing.get().filter(|&(over, _)| Some(over) == card)?.1 {
            Landing::Before => "before",
            Landing::Inside => "inside",
            Landing::After => "after",
        })
    };
    view! {
        <div
            {..custom_attribute("aria-level", row.depth + 1)}
            id=card.map(|card| format!("row-{card}"))
            role="treeitem"
            aria-posinset=row.position
            aria-setsize=row.siblings
            aria-expanded=move || content.read().is_expanded.map(|is_expanded| is_expanded.to_string())
            aria-selected=move || is_selected.get().to_string()
            tabindex=move || if tree.tab_stop.get() == card { 0 } else { -1 }
            draggable=move || edited.get().is_none().to_string()
            data-landing=landing
            style:--depth=row.depth.to_string()
            on:click=move |event| act(event, OutlineIntent::Select)
            on:dblclick=move |event| act(event, |_| OutlineIntent::Run(OutlineCommand::Edit))
            on:dragstart=move |_| tree.dragged.set_value(card)
            on:dragover=on_over
            on:drop=on_drop
            on:dragend=move |_| end_drag()
        >
            <span class="twisty" on:click=collapse on:dblclick=|event| event.stop_propagation()></span>
            <div class="row-body">{move || edited.get().map_or_else(|| words(content.get()), editor)}</div>
        </div>
    }
}

fn words(RowContent { text, origin, marks, links, .. }: RowContent) -> AnyView {
    let link = |(label, to, origin): (Text, Text, Origin)| {
        view! { <div class="hint">{arrow(&label)}" "<bdi>{to.to_string()}</bdi>" "<Badge origin /></div> }
    };
    let is_ai = origin.is_ai();
    view! {
        <div>
            {marks.role.map(|role| (role_label(role), " "))} <bdi class="writers" class:ai=is_ai>
                {text.to_string()}
            </bdi>" " <Badge origin />" "
            {marks.labels().map(|label| view! { <Badge origin=badge_origin(label) /> })}
            {grouped_share(&marks)}
        </div>
        {translation(text, Beneath::Card)}
        {marks
            .lacks_evidence
            .then(|| view! { <div class="hint">{t!("role-lacks-evidence")}</div> })}
        {links.into_iter().map(link).collect_view()}
    }
    .into_any()
}

fn editor(subject: Subject) -> AnyView {
    let text =
        model(|app| app.outline_editor().map(|editing| editing.text.clone()).unwrap_or_default());
    let on_focus_out = move |event: FocusEvent| {
        // A field that keeps the focus was only left for another window.
        if !holds_focus(Some(event_target(&event))) {
            dispatch(MapIntent::CloseEditor(subject, Exit::Leave));
        }
    };
    view! {
        <div on:focusout=on_focus_out>
            <Editor
                text
                label=t!("card-text")
                on_input=|text| dispatch(MapIntent::Type(text))
                on_enter=move || send(MapIntent::CloseEditor(subject, Exit::Confirm))
                on_escape=move || send(MapIntent::CloseEditor(subject, Exit::Leave))
            />
        </div>
    }
    .into_any()
}
