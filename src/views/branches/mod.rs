//! Branches: the dialog that starts one, the tree of them all, and the open one's banner.

mod form;
mod overview;
mod tree;

pub use form::form;
pub use overview::overview;
pub use tree::tree;

use crate::runtime::{dispatch, model, peek};
use crate::widgets::intent_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::branches::BranchIntent;

pub fn banner() -> AnyView {
    let banner = model(App::branch_banner);
    let deleted = || {
        let restore =
            intent_button("restore", "link", || BranchIntent::Restore(peek(App::conversation)));
        view! {
            <p class="hint problem" role="status">
                {t!("branch-is-deleted")}
                " "
                {restore}
            </p>
        }
    };
    view! {
        <nav class="branch-banner row" aria-label=t!("branch-current")>
            <div class="wide">
                <h2 dir="auto">{move || banner.get().map(|banner| banner.title)}</h2>
                <button class="link" on:click=|_| dispatch(BranchIntent::ShowOrigin)>
                    {move || banner.get().map(|banner| banner.origin)}
                </button>
            </div>
            {intent_button("branch-back", "small", || BranchIntent::BackToMain)}
            {move || banner.get().is_some_and(|banner| banner.is_deleted).then(deleted)}
        </nav>
    }
    .into_any()
}
