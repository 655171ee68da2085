//! The draft: a plain text field, over a copy of its text that carries the underlines and marks.

use crate::runtime::{dispatch, model, peek, read};
use crate::widgets::{intent_button, marked, when_drawn};
use leptos::html;
use leptos::prelude::*;
use mindmap_app::draft::DraftIntent;
use mindmap_app::navigation::{NavigationIntent, Target};
use mindmap_app::{App, marks};
use mindmap_core::{CardId, Span, Text};

type Field = NodeRef<html::Textarea>;

#[component]
pub fn Draft(open_button: AnyView) -> impl IntoView {
    let field = Field::new();
    let text = model(App::draft_text);
    let passages = model(App::draft_passages);
    let selection = RwSignal::new(Span::default());
    let scrolled = RwSignal::new(0);

    // Setting the field's value empties its undo history, so that happens only for outside changes.
    let typed = StoredValue::new(None::<Text>);
    Effect::new(move || {
        let text = read(App::draft_text);
        if let Some(field) = field.get().filter(|_| typed.read_value().as_ref() != Some(&text)) {
            field.set_value(&text);
            typed.set_value(Some(text));
            selection.set(Span::default());
        }
    });
    let on_input = move |event| {
        let text = event_target_value(&event);
        typed.set_value(Some(text.as_str().into()));
        dispatch(DraftIntent::Type(text));
    };
    Effect::new(move || {
        if read(|app| app.target().is_some()) {
            when_drawn(".draft .found mark".into(), move |mark| {
                if let Some(field) = field.try_get_untracked().flatten() {
                    field.set_scroll_top(mark.offset_top() - field.client_height() / 3);
                }
            });
        }
    });
    let note_selection = move || _ = selection.try_set(selected(field));
    let underlined = Memo::new(move |_| passages.read().iter().map(|&(span, _)| span).collect());
    let layer = move |class: &'static str, spans: Memo<Vec<Span>>| {
        // In blocks, so that a key has the browser lay out one paragraph again and not all.
        let block =
            |(words, spans): (&str, Vec<Span>)| view! { <div>{marked(words, &spans)}</div> };
        let copy = move || {
            marks::paragraphs(&text.read(), &spans.read()).into_iter().map(block).collect_view()
        };
        view! { <div class=class aria-hidden="true"><div style:translate=move || format!("0 -{}px", scrolled.get())>{copy}</div></div> }
    };
    view! {
        <div class="draft">
            {layer("layer underlines", underlined)}
            {layer("layer found", model(App::draft_marks))}
            <textarea
                id="draft"
                node_ref=field
                aria-label=t!("draft")
                placeholder=t!("draft-placeholder")
                on:input=on_input
                on:select=move |_| note_selection()
                on:keyup=move |_| note_selection()
                on:click=move |_| note_selection()
                on:blur=|_| dispatch(DraftIntent::FinishTyping)
                on:scroll:target=move |event| _ = scrolled.try_set(event.target().scroll_top())
            ></textarea>
        </div>
        <SelectionActions field text selection passages />
        <div class="row dock-foot">
            <span class="hint">{model(App::draft_word_count)}</span>
            <span class="push">{open_button}</span>
            {intent_button("draft-copy", "", || DraftIntent::Copy)}
        </div>
    }
}

/// What is selected at this moment. The field's events report it later.
fn selected(field: Field) -> Span {
    let Some(field) = field.try_get_untracked().flatten() else { return Span::default() };
    let text = peek(App::draft_text);
    let offset =
        |at: Result<Option<u32>, _>| marks::byte_offset(&text, at.ok().flatten().unwrap_or(0));
    Span { start: offset(field.selection_start()), end: offset(field.selection_end()) }
}

/// What can be done with the selection, or with the quoted passage that the caret is in.
#[component]
fn SelectionActions(
    field: Field,
    text: Memo<Text>,
    selection: RwSignal<Span>,
    passages: Memo<Vec<(Span, CardId)>>,
) -> impl IntoView {
    let has_words = Memo::new(move |_| !selection.get().of(&text.read()).trim().is_empty());
    let card = Memo::new(move |_| {
        let caret = selection.get();
        let holds_caret =
            |span: &Span| span.start <= caret.start && caret.end <= span.end && caret.end > 0;
        passages.read().iter().find(|(span, _)| holds_caret(span)).map(|&(_, card)| card)
    });
    // The writer stays in the draft, with the caret after the words, and can go on to the next.
    let add = move |_| {
        let span = selected(field);
        if let Some(field) = field.get() {
            _ = field.selection_end().and_then(|end| field.set_selection_start(end));
            _ = field.focus();
        }
        selection.set(selected(field));
        dispatch(DraftIntent::AddCard(span));
    };
    let show_card =
        move |_| _ = card.get().map(|card| dispatch(NavigationIntent::Show(Target::Card(card))));
    let is_unmapped =
        move || !text.read().is_empty() && passages.read().is_empty() && !has_words.get();
    view! {
        <p class="hint selection-actions" hidden=move || !is_unmapped()>{t!("draft-hint")}</p>
        <div class="row selection-actions" hidden=move || !has_words.get() && card.read().is_none()>
            <button class="small primary" hidden=move || !has_words.get() on:click=add>{t!("add-as-card")}</button>
            <button class="small" hidden=move || !has_words.get() on:click=move |_| dispatch(DraftIntent::AskAbout(selected(field)))>
                {t!("ask-about")}
            </button>
            <button class="small" hidden=move || card.read().is_none() on:click=show_card>{t!("show-card")}</button>
        </div>
    }
}
