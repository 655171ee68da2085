//! The dialog that starts a branch.

use crate::runtime::{dispatch, model};
use crate::widgets::{focus_when_drawn, obstacle};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::branches::{BranchForm, BranchFormIntent, MODES, PlannedClip, mode_name};
use mindmap_core::Mode;
use web_sys::SubmitEvent;

pub fn form() -> AnyView {
    let form = model(App::branch_form);
    let clips = model(App::planned_clips);
    let coach_obstacle = model(App::coach_obstacle);
    focus_when_drawn(".branch-form input".into());
    let submit = |event: SubmitEvent| {
        event.prevent_default();
        dispatch(BranchFormIntent::CreateAndOpen);
    };
    view! {
        <form class="branch-form" on:submit=submit>
            <label>
                {t!("branch-name")}
                <input
                    class="field"
                    dir="auto"
                    autofocus
                    placeholder=t!("branch-name-hint")
                    prop:value=move || form.read().name.clone()
                    on:input=|event| dispatch(
                        BranchFormIntent::TypeName(event_target_value(&event)),
                    )
                />
            </label>
            <fieldset>
                <legend>{t!("branch-mode")}</legend>
                {MODES
                    .into_iter()
                    .enumerate()
                    .map(|(index, mode)| mode_choice(form, index, mode))
                    .collect_view()}
            </fieldset>
            <fieldset hidden=move || clips.read().is_empty()>
                <legend>
                    {move || {
                        t!(if form.read().has_several_starts { "branch-primary" } else { "clips" })
                    }}
                </legend>
                <p class="hint problem" role="status">
                    {move || form.read().excess.clone()}
                </p>
                <div class="planned-clips">
                    <For
                        each=move || 0..clips.read().len()
                        key=|&index| index
                        children=move |index| clip(form, clips, index)
                    />
                </div>
            </fieldset>
            <label>
                {t!("branch-question")}
                <textarea
                    class="field writers"
                    rows="2"
                    dir="auto"
                    placeholder=t!("branch-question-hint")
                    prop:value=move || form.read().question.clone()
                    on:input=|event| dispatch(
                        BranchFormIntent::TypeQuestion(event_target_value(&event)),
                    )
                ></textarea>
            </label>
            <div class="row">
                <button
                    type="button"
                    class="push"
                    disabled=move || !form.read().can_send
                    on:click=|_| dispatch(BranchFormIntent::CreateAndSend)
                >
                    {t!("branch-create-send")}
                </button>
                <button class="primary">{t!("branch-create-open")}</button>
            </div>
        </form>
        {move || coach_obstacle.get().map(obstacle)}
    }
    .into_any()
}

fn mode_choice(form: Memo<BranchForm>, index: usize, mode: Mode) -> AnyView {
    let choice = move || form.read().modes[index].clone();
    view! {
        <label class="pick">
            <input
                type="radio"
                name="mode"
                disabled=move || !choice().is_allowed
                prop:checked=move || choice().is_chosen
                on:change=move |_| dispatch(BranchFormIntent::ChooseMode(mode))
            />
            <span>
                <b>{t!(mode_name(mode))}</b>
                " "
                <span class="hint">{move || choice().hint}</span>
            </span>
        </label>
    }
    .into_any()
}

/// It is updated in place, so that its controls keep the focus.
fn clip(form: Memo<BranchForm>, clips: Memo<Vec<PlannedClip>>, index: usize) -> AnyView {
    let clip = Memo::new(move |_| clips.read().get(index).cloned());
    let is = move |test: fn(&PlannedClip) -> bool| clip.read().as_ref().is_some_and(test);
    view! {
        <div class="clipping" class:ai=move || is(|clip| clip.quotation.is_coachs)>
            <label class="pick">
                <input
                    type="radio"
                    name="primary"
                    hidden=move || !form.read().has_several_starts
                    disabled=move || is(|clip| clip.quotation.target.is_none())
                    prop:checked=move || is(|clip| clip.is_primary)
                    on:change=move |_| dispatch(BranchFormIntent::ChoosePrimary(index))
                />
                <span>
                    <span class="words" dir="auto">
                        {move || clip.get().map(|clip| clip.quotation.words)}
                    </span>
                    " "
                    <span class="hint">{move || clip.get().map(|clip| clip.quotation.source)}</span>
                </span>
            </label>
            <button
                type="button"
                class="quiet small"
                aria-label=t!("chip-remove")
                hidden=move || form.read().excess.is_none()
                on:click=move |_| dispatch(BranchFormIntent::RemoveClip(index))
            >
                "✕"
            </button>
            <label class="pick hint" hidden=move || is(|clip| clip.note.is_none())>
                <input
                    type="checkbox"
                    prop:checked=move || is(|clip| clip.quotation.note.is_some())
                    on:change=move |event| dispatch(
                        BranchFormIntent::ShareNote(index, event_target_checked(&event)),
                    )
                />
                <span dir="auto">
                    {move || Some(t!("branch-note", note = &*clip.get()?.note?))}
                </span>
            </label>
        </div>
    }
    .into_any()
}
