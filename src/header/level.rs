use crate::notice::notify;
use crate::store::{Topic, use_store};
use crate::study::use_study;
use crate::widgets::Dialog;
use leptos::prelude::*;
use mindmap_app::study;
use mindmap_core::Level;

fn name(level: Level) -> String {
    t!(&format!("level-{}", level.number()))
}

fn explanation(level: Level) -> String {
    t!(&format!("level-{}-hint", level.number()))
}

#[component]
pub fn LevelPicker() -> impl IntoView {
    let (store, joined) = (use_store(), use_study());
    let current = Memo::new(move |_| {
        store.watch(Topic::Settings, |it| study::level(joined.read().as_ref(), it))
    });
    let levels = move || study::levels(joined.read().as_ref());
    let choose = move |event| {
        if let Some(level) = event_target_value(&event).parse().ok().and_then(Level::from_number) {
            store.act_then(
                move |project| project.set_level(level),
                move |()| notify(explanation(level)),
            );
        }
    };
    let option = move |level: Level| {
        view! { <option value=level.number() prop:selected=move || current.get() == level>{name(level)}</option> }
    };
    let is_explaining = RwSignal::new(false);
    view! {
        <div class="level">
            <select
                aria-label=t!("level")
                title=move || explanation(current.get())
                disabled=move || joined.read().is_some()
                on:change=choose
            >
                {move || levels().map(option).collect_view()}
            </select>
            <button class="quiet" aria-label=t!("levels-explain") on:click=move |_| is_explaining.set(true)>"?"</button>
            <Dialog open=is_explaining title=t!("levels-explain")>
                {lazy_view!(extras, () => Explanations())}
            </Dialog>
        </div>
    }
}

#[component]
fn Explanations() -> impl IntoView {
    let entry = |level| view! { <section><h3>{name(level)}</h3><p class="hint">{explanation(level)}</p></section> };
    view! {
        <p class="hint">{t!("levels-hint")}</p>
        {study::levels(use_study().read().as_ref()).map(entry).collect_view()}
    }
}
