//! The writer's side of a turn. It is in the first load, so a message shows the moment it is sent.

use crate::runtime::{model, read};
use crate::widgets::{marked, quotation};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::{BranchBeginning, Opening, nudge_name};
use mindmap_core::TurnId;

/// The conversation without its replies, while the code that draws those is on its way.
pub fn messages_alone() -> AnyView {
    let thread = model(App::thread);
    let arriving = model(App::arriving_turn);
    let turn = move |id: TurnId| {
        let opening = read(|app| app.turn_opening(id))?;
        Some(view! {
            <article class="turn">
                {message(id, opening)}
                <div
                    class="thinking"
                    aria-hidden="true"
                    hidden=move || arriving.get() != Some(id)
                ></div>
            </article>
        })
    };
    view! { <For each=move || thread.get().turns key=|&id| id children=turn /> }.into_any()
}

pub fn message(id: TurnId, Opening { clips, passage, message, nudge, .. }: Opening) -> AnyView {
    let clips = clips.into_iter().map(quotation).collect_view();
    if let Some(nudge) = nudge {
        return view! {
            {clips}
            <p class="nudge">{nudge_name(nudge)}</p>
        }
        .into_any();
    }
    let marks = model(move |app| app.message_marks(id));
    view! {
        {clips}
        {passage
            .map(|passage| {
                view! {
                    <p class="about" dir="auto">
                        {passage}
                    </p>
                }
            })}
        <span class="visually-hidden">{t!("speaker-writer")}</span>
        <p class="message" dir="auto" data-turn=id.to_string()>
            {move || marked(&message, &marks.read())}
        </p>
    }
    .into_any()
}

pub fn branch_beginning(BranchBeginning { explanation, clips }: BranchBeginning) -> AnyView {
    view! {
        <div class="turn beginning">
            <p class="hint">{explanation}</p>
            {clips.into_iter().map(quotation).collect_view()}
        </div>
    }
    .into_any()
}
