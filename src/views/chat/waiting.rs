//! Every offer of the conversation that is still undecided.

use super::group::group;
use crate::runtime::{dispatch, model};
use crate::widgets::{intent_button, labelled_button};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::chat::{WaitingIntent, WaitingTurn};

pub fn waiting() -> AnyView {
    let turns = model(App::waiting_turns);
    let is_empty = Memo::new(move |_| turns.read().is_empty());
    let section = move |WaitingTurn { turn, name, .. }| {
        let groups = move || {
            turns
                .get()
                .into_iter()
                .filter(|each| each.turn == turn)
                .flat_map(|each| each.groups)
                .collect::<Vec<_>>()
        };
        view! {
            <section>
                <h3>
                    {labelled_button(
                        name,
                        "link",
                        Box::new(move || dispatch(WaitingIntent::ShowTurn(turn))),
                    )}
                </h3>
                <For each=groups key=Clone::clone children=move |ids| group(turn, ids) />
            </section>
        }
    };
    view! {
        <For each=move || turns.get() key=|each| each.turn children=section />
        {move || match is_empty.get() {
            true => view! { <p class="hint">{t!("waiting-none")}</p> }.into_any(),
            false => {
                view! {
                    <div class="row">
                        {intent_button("reject-all", "", || WaitingIntent::RejectAll)}
                    </div>
                }
                    .into_any()
            }
        }}
    }
    .into_any()
}
