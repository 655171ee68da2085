//! The page's one modal dialog.

use super::panels::{Panel, panel};
use crate::runtime::{dispatch, model, peek};
use crate::views::find;
use crate::views::notice::Notice;
use leptos::html;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::navigation::{Dialog, NavigationIntent};
use web_sys::{Event, HtmlDialogElement, MouseEvent};

/// A dialog's title message, and its class.
fn heading(dialog: Dialog) -> (&'static str, &'static str) {
    match dialog {
        Dialog::Settings => ("settings", ""),
        Dialog::Levels => ("levels-explain", ""),
        Dialog::Projects => ("projects", ""),
        Dialog::RenameProject => ("project-rename", ""),
        Dialog::Archive => ("archive", ""),
        Dialog::Waiting => ("waiting-title", "waiting"),
        Dialog::Brief => ("brief", ""),
        Dialog::Authorship => ("authorship", "authorship"),
        Dialog::OpenedFiles => ("opened-files", ""),
        Dialog::OpenDraft => ("draft-question", ""),
        Dialog::LaunchDocument => ("document-title", ""),
        Dialog::ConnectCoach => ("connect-ai", ""),
        Dialog::NewBranch => ("branch-new", ""),
        Dialog::BranchOverview => ("overview", "overview"),
        Dialog::Find => ("find-title", "find"),
        Dialog::MapKeys => ("map-keys", "map-keys"),
        Dialog::Reading => ("reading", ""),
        Dialog::Wordings => ("wordings", ""),
        Dialog::DictationConsent => ("dictation-title", ""),
    }
}

#[component]
pub fn OpenDialog() -> impl IntoView {
    let open = model(App::open_dialog);
    let element = NodeRef::<html::Dialog>::new();
    let content = NodeRef::<html::Div>::new();
    Effect::new(move || {
        content.track();
        match element.get() {
            // The content must be there first, or its `autofocus` field would not get the focus.
            Some(element) if open.get().is_some() && element.child_element_count() > 0 => {
                _ = element.show_modal();
                // A long dialog is read from its start, wherever its first control is.
                element.set_scroll_top(0);
            }
            Some(element) => element.close(),
            None => {}
        }
    });
    let close = || {
        peek(App::open_dialog)
            .into_iter()
            .for_each(|open| dispatch(NavigationIntent::CloseDialog(open)))
    };
    // Events also bubble up from the content, such as a file input's `cancel`.
    let is_own = |event: &Event| event.target() == event.current_target();
    // Only a press that both begins and ends on the backdrop closes it, and not the second click
    // of the double click that opened it.
    let began_outside = StoredValue::new(false);
    let on_click = move |event: MouseEvent| {
        if is_own(&event) && began_outside.get_value() && event.detail() == 1 {
            close();
        }
    };
    // `close` comes a frame late, when a dialog may be open again.
    let on_closed = move |event: Event| {
        if !event_target::<HtmlDialogElement>(&event).open() {
            close();
        }
    };
    let body = move |dialog: Dialog| {
        view! {
            <div class="dialog-content" node_ref=content>
                <h2>{t!(heading(dialog).0)}</h2>
                {if dialog == Dialog::Find { find::find() } else { panel(Panel::Dialog(dialog)) }}
                <button class="quiet close" aria-label=t!("close") on:click=move |_| close()>
                    "✕"
                </button>
                <Notice />
            </div>
        }
    };
    view! {
        <dialog
            node_ref=element
            class=move || open.get().map(|dialog| heading(dialog).1)
            aria-label=move || open.get().map(|dialog| t!(heading(dialog).0))
            on:cancel=move |event: Event| {
                if is_own(&event) {
                    close()
                }
            }
            on:pointerdown=move |event| began_outside.set_value(is_own(&event))
            on:click=on_click
            on:close=on_closed
        >
            <For each=move || open.get() key=|&dialog| dialog children=body />
        </dialog>
    }
}
