use leptos::html;
use leptos::prelude::*;
use web_sys::{Event, HtmlDialogElement};

/// A modal dialog. Its content exists only while it is `open`.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    title: String,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    let content = NodeRef::<html::Div>::new();
    Effect::new(move || {
        content.track();
        match dialog.get() {
            // The content must be there first, or its `autofocus` field would not get the focus.
            Some(dialog) if open.get() && dialog.has_child_nodes() => {
                _ = dialog.show_modal();
                // A long dialog is read from its start, wherever its first control is.
                dialog.set_scroll_top(0);
            }
            Some(dialog) => dialog.close(),
            None => {}
        }
    });
    let close = move || _ = open.try_set(false);
    // Events also bubble up from the content, such as a file input's `cancel`.
    let close_if_own = move |event: &Event| {
        if event.target() == event.current_target() {
            close();
        }
    };
    // `close` comes a frame late, when the dialog may be open again.
    let on_closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            close();
        }
    };
    let label = title.clone();
    let body = move || {
        view! {
            <div class="dialog-content" node_ref=content>
                <h2>{title.clone()}</h2>
                {children()}
                <button class="quiet close" aria-label=t!("close") on:click=move |_| close()>"✕"</button>
            </div>
        }
    };
    view! {
        <dialog
            node_ref=dialog
            class=class
            aria-label=label
            on:cancel=move |event: Event| close_if_own(&event)
            on:pointerdown=move |event| close_if_own(&event)
            on:close=on_closed
        >
            {move || open.get().then(&body)}
        </dialog>
    }
}
