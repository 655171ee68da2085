//! The draft: a plain text field, over a copy of its text that carries the underlines and marks.

use crate::desk::{Target, use_desk};
use crate::exchange::OpenDraft;
use crate::notice::notify;
use crate::platform::clipboard;
use crate::store::{Topic, use_store};
use crate::widgets::{fits, marked, when_drawn};
use crate::wording;
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::{marks, passages};
use mindmap_core::text::count_words;
use mindmap_core::{CardId, Source, Span, Text, limits};
use web_sys::HtmlTextAreaElement;

#[component]
pub fn Draft() -> impl IntoView {
    let store = use_store();
    let field = NodeRef::<html::Textarea>::new();
    let text = RwSignal::new(store.read(|project| project.draft().clone()));
    let (selection, scrolled) = (RwSignal::new(Span::default()), RwSignal::new(0));
    let found = watch_target(text, field);

    // Setting the field's value empties its undo history, so that happens only for outside changes.
    Effect::new(move |is_filled: Option<bool>| {
        let recorded = store.watch(Topic::Draft, |project| project.draft().clone());
        let Some(field) = field.get() else { return false };
        if is_filled != Some(true) || (!store.is_typing() && recorded != text.get_untracked()) {
            field.set_value(&recorded);
            text.set(recorded);
            selection.set(Span::default());
        }
        true
    });
    let on_input = move |event| {
        let typed = event_target_value(&event);
        if !fits(&typed, limits::DRAFT_LENGTH) {
            return event_target::<HtmlTextAreaElement>(&event).set_value(&text.get());
        }
        store.type_draft(&text.get(), typed.clone());
        text.set(typed.into());
        found.set(Vec::new());
    };
    let note_selection = move || _ = selection.try_set(selected(field, text));
    let quoted =
        Memo::new(move |_| store.watch(Topic::Map, |it| passages::on_map(it.map(), &text.read())));
    let underlined =
        Memo::new(move |_| quoted.read().iter().map(|&(span, _)| span).collect::<Vec<_>>());
    let layer = move |class: &'static str, spans: Signal<Vec<Span>>| {
        // In blocks, so that a key has the browser lay out one paragraph again and not all.
        let block =
            |(words, spans): (&str, Vec<Span>)| view! { <div>{marked(words, &spans)}</div> };
        let copy = move || {
            marks::paragraphs(&text.read(), &spans.read()).into_iter().map(block).collect_view()
        };
        view! { <div class=class aria-hidden="true"><div style:translate=move || format!("0 -{}px", scrolled.get())>{copy}</div></div> }
    };
    let copy = move |_| {
        let text = text.get();
        spawn_local(async move {
            notify(t!(if clipboard::write_text(&text).await {
                "draft-copied"
            } else {
                "copy-failed"
            }))
        });
    };
    let words = move || {
        let count = count_words(&text.read());
        t!("word-count", count = count, shown = wording::number(count))
    };
    view! {
        <div class="draft">
            {layer("layer underlines", underlined.into())}
            {layer("layer found", found.into())}
            <textarea
                id="draft"
                node_ref=field
                aria-label=t!("draft")
                placeholder=t!("draft-placeholder")
                on:input=on_input
                on:select=move |_| note_selection()
                on:keyup=move |_| note_selection()
                on:click=move |_| note_selection()
                on:blur=move |_| store.finish_typing()
                on:scroll:target=move |event| _ = scrolled.try_set(event.target().scroll_top())
            ></textarea>
        </div>
        <SelectionActions field text selection quoted />
        <div class="row dock-foot">
            <span class="hint">{words}</span>
            <span class="push"><OpenDraft /></span>
            <button on:click=copy>{t!("draft-copy")}</button>
        </div>
    }
}

/// What is selected at this moment. The field's events report it later.
fn selected(field: NodeRef<html::Textarea>, text: RwSignal<Text>) -> Span {
    let Some(field) = field.try_get_untracked().flatten() else { return Span::default() };
    let offset = |at: Result<Option<u32>, _>| {
        marks::byte_offset(&text.read(), at.ok().flatten().unwrap_or(0))
    };
    Span { start: offset(field.selection_start()), end: offset(field.selection_end()) }
}

/// The passages that another pane asked to see. It scrolls to the first.
fn watch_target(text: RwSignal<Text>, field: NodeRef<html::Textarea>) -> RwSignal<Vec<Span>> {
    let (desk, found) = (use_desk(), RwSignal::new(Vec::new()));
    Effect::new(move || {
        let mut spans = Vec::new();
        match &*desk.target.read() {
            Some(Target::Passage(span)) => spans.push(*span),
            Some(Target::Words(quotes)) => {
                for quote in quotes {
                    match (quote.find_in_draft(&text.read_untracked()), quote.source()) {
                        (Some(span), _) => spans.push(span),
                        (None, Source::Draft(sentence)) => {
                            notify(t!("source-gone", sentence = &**sentence))
                        }
                        (None, Source::Elsewhere { sentence, .. }) => {
                            notify(t!("source-elsewhere", sentence = &**sentence))
                        }
                        (None, Source::Message(_)) => {}
                    }
                }
            }
            _ => {}
        }
        found.set(spans);
        when_drawn(".draft .found mark".into(), move |mark| {
            if let Some(field) = field.try_get_untracked().flatten() {
                field.set_scroll_top(mark.offset_top() - field.client_height() / 3);
            }
        });
    });
    found
}

/// What can be done with the selection, or with the quoted passage that the caret is in.
#[component]
fn SelectionActions(
    field: NodeRef<html::Textarea>,
    text: RwSignal<Text>,
    selection: RwSignal<Span>,
    quoted: Memo<Vec<(Span, CardId)>>,
) -> impl IntoView {
    let (store, desk) = (use_store(), use_desk());
    let has_words = Memo::new(move |_| !selection.get().of(&text.read()).trim().is_empty());
    let card = Memo::new(move |_| {
        let caret = selection.get();
        quoted
            .read()
            .iter()
            .find(|(span, _)| span.start <= caret.start && caret.end <= span.end && caret.end > 0)
            .map(|&(_, card)| card)
    });
    // The writer stays in the draft, with the caret after the words, and can go on to the next.
    let add = move |_| {
        let span = selected(field, text);
        if let Some(field) = field.get() {
            _ = field.selection_end().and_then(|end| field.set_selection_start(end));
            _ = field.focus();
        }
        selection.set(selected(field, text));
        store.act_then(
            move |it| it.add_card_from_draft(span),
            |_| notify(t!("cards-added", count = 1_usize)),
        );
    };
    let ask = move |_| {
        desk.passage.set(Some(selected(field, text).of(&text.read()).trim().into()));
        desk.show(Target::Composer);
    };
    let is_unmapped =
        move || !text.read().is_empty() && quoted.read().is_empty() && !has_words.get();
    view! {
        <p class="hint selection-actions" hidden=move || !is_unmapped()>{t!("draft-hint")}</p>
        <div class="row selection-actions" hidden=move || !has_words.get() && card.read().is_none()>
            <button class="small primary" hidden=move || !has_words.get() on:click=add>{t!("add-as-card")}</button>
            <button class="small" hidden=move || !has_words.get() on:click=ask>{t!("ask-about")}</button>
            <button class="small" hidden=move || card.read().is_none() on:click=move |_| _ = card.get().map(|it| desk.show(Target::Card(it)))>
                {t!("show-card")}
            </button>
        </div>
    }
}
