//! The study that this browser takes part in. It is remembered until the participant leaves.

use crate::notice::notify;
use crate::platform::{address, storage};
use leptos::prelude::*;
use mindmap_app::study::Study;
use mindmap_storage::Shelf;
use web_sys::SubmitEvent;

const KEY: &str = "mindmap.study";

pub fn use_study() -> RwSignal<Option<Study>> {
    expect_context()
}

/// Joins the study that the address names, or resumes the remembered one.
pub fn provide() {
    let study = RwSignal::new(storage::local().get(KEY).as_deref().and_then(Study::from_code));
    provide_context(study);
    let (participant, level) = (address::take_query("participant"), address::take_query("level"));
    if participant.is_some() || level.is_some() {
        join(
            study,
            Study::new(&participant.unwrap_or_default(), &level.unwrap_or_default()),
            "study-bad-link",
        );
    }
}

fn join(study: RwSignal<Option<Study>>, invitation: Option<Study>, complaint: &str) {
    let Some(invitation) = invitation else { return notify(t!(complaint)) };
    if storage::local().set(KEY, &invitation.to_string()).is_err() {
        notify(t!("study-not-remembered"));
    }
    study.set(Some(invitation));
}

#[component]
pub fn StudySettings() -> impl IntoView {
    let (study, code) = (use_study(), RwSignal::new(String::new()));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        join(study, Study::from_code(&code.get()), "study-bad-code");
    };
    let leave = move |_| {
        storage::local().remove(KEY);
        study.set(None);
    };
    let controls = move || {
        match study.get() {
        Some(Study { participant, level }) => view! {
            <div class="row">
                <span>{t!("study-joined", participant = participant, level = level.number())}</span>
                <button class="push" on:click=leave>{t!("study-leave")}</button>
            </div>
        }
        .into_any(),
        None => view! {
            <p class="hint">{t!("study-hint")}</p>
            <form class="row" on:submit=submit>
                <input class="field" aria-label=t!("study-code") placeholder="P07-2" bind:value=code />
                <button>{t!("study-join")}</button>
            </form>
        }
        .into_any(),
    }
    };
    view! { <section><h3>{t!("study")}</h3>{controls}</section> }
}
