//! These are in the first load, unlike other rare views: they must work when all else fails.

use crate::runtime::model;
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::projects::{Banner, SaveState};

pub fn saved_indicator() -> AnyView {
    let state = model(App::save_state);
    let words = move || match state.get() {
        SaveState::Saved => t!("saved"),
        SaveState::Saving => t!("saving"),
        SaveState::NotSaved => String::new(),
    };
    // The widest of the words sets the width, so that the header does not shift.
    view! {
        <span class="hint saved" data-widest=t!("saving")>
            <span>{words}</span>
        </span>
    }
    .into_any()
}

pub fn banners() -> AnyView {
    let banners = model(App::banners);
    (move || banners.get().into_iter().map(banner).collect_view()).into_any()
}

fn banner(Banner { heading, text, is_mild, actions }: Banner) -> AnyView {
    let buttons =
        actions.into_iter().map(|(message, action)| intent_button(message, "", move || action));
    view! {
        <div class="banner" class:mild=is_mild role=if is_mild { "status" } else { "alert" }>
            <span>
                {heading
                    .map(|heading| {
                        view! {
                            <strong>{heading}</strong>
                            " "
                        }
                    })}{text}
            </span>
            {buttons.collect_view()}
        </div>
    }
    .into_any()
}
