use leptos::html;
use leptos::prelude::*;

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
    let close_on_backdrop = move |event: web_sys::PointerEvent| {
        if event.target() == event.current_target() {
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
        <dialog node_ref=dialog class=class aria-label=label on:close=move |_| close() on:pointerdown=close_on_backdrop>
            {move || open.get().then(&body)}
        </dialog>
    }
}
