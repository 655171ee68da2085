//! Show source, for a card that has been reworded.

use crate::runtime::{dispatch, read};
use crate::widgets::{Badge, labelled_button, marked};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::wordings::{FollowSource, WordingModel, WordingSource};

pub fn wordings() -> AnyView {
    view! { <ol class="wordings">{|| read(App::wordings).into_iter().map(wording).collect_view()}</ol> }.into_any()
}

fn wording(WordingModel { heading, text, origin, sources }: WordingModel) -> AnyView {
    let source = |WordingSource { sentence, marks, place }| {
        let link = place.map(|(name, target)| {
            labelled_button(name, "link", Box::new(move || dispatch(FollowSource(target.clone()))))
        });
        view! {
            <blockquote class="source" dir="auto">
                {marked(&sentence, &marks)}
                " "
                {link}
            </blockquote>
        }
    };
    let is_ai = origin.is_ai();
    view! {
        <li>
            <p class="hint">{heading}" "<Badge origin /></p>
            <p class="writers" class:ai=is_ai dir="auto">
                {text.to_string()}
            </p>
            {sources.into_iter().map(source).collect_view()}
        </li>
    }
    .into_any()
}
