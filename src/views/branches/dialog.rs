//! The dialog that starts a branch.

use super::{mode_name, place, title};
use crate::chat::message_scratch;
use crate::coach::use_coach;
use crate::desk::{Target, use_desk};
use crate::notice::offer;
use crate::store::use_store;
use crate::study::use_study;
use crate::widgets::fits;
use leptos::html;
use leptos::prelude::*;
use mindmap_app::{plan, study};
use mindmap_core::{Attachments, Branch, Clipping, Mode, Project, Text, limits};
use web_sys::SubmitEvent;

pub fn form() -> AnyView {
    let (store, desk, coach, joined) = (use_store(), use_desk(), use_coach(), use_study());
    let first = plan::suggest(desk.plan.get_value());
    let (has_clips, has_choice) = (!first.clips.is_empty(), plan::has_several_starts(&first));
    let primary = first.clips.iter().position(|it| it.turn().is_some());
    let plan = RwSignal::new(first.clone());
    let (name, message) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let field = NodeRef::<html::Input>::new();
    field.on_load(|field| _ = field.focus());

    let number = move || store.read(|it| Some(it.turn(plan.read().from?)?.number)).unwrap_or(0);
    let mode = |mode: Mode| {
        view! {
            <label class="pick">
                <input type="radio" name="mode" disabled=!plan::allows(&first, mode) checked=mode == first.mode on:change=move |_| plan.write().mode = mode />
                <span><b>{t!(mode_name(mode))}</b>" "<span class="hint">{move || t!(&format!("{}-hint", mode_name(mode)), number = number())}</span></span>
            </label>
        }
    };
    let clip = move |(index, clip): (usize, &Clipping)| {
        let (turn, is_writers) = (clip.turn(), clip.is_writers());
        let source = match turn {
            None => t!("source-aside"),
            _ => untrack(|| {
                place(store, desk, if is_writers { "source-message" } else { "source-reply" }, turn)
            }),
        };
        let note = store.read(|it| Some(it.clip(clip.clip?)?.clipping.note.clone()));
        let note = note.filter(|note| !note.is_empty()).map(|note| {
            let label = t!("branch-note", note = &*note);
            let share = move |event| {
                plan.write().clips[index].note = if event_target_checked(&event) { note.clone() } else { Text::default() };
            };
            view! { <label class="pick hint"><input type="checkbox" checked=!clip.note.is_empty() on:change=share /><span dir="auto">{label}</span></label> }
        });
        view! {
            <div class="clipping" class:ai=!is_writers>
                <label class="pick">
                    <input type="radio" name="primary" hidden=!has_choice disabled=turn.is_none() checked=primary == Some(index) on:change=move |_| plan.write().from = turn />
                    <span><span class="words" dir="auto">{clip.text().to_string()}</span>" "<span class="hint">{source}</span></span>
                </label>
                {note}
            </div>
        }
    };
    let create = move |sends: bool| {
        let (mut branch, message, joined) =
            (Branch { name: name.get().into(), ..plan.get() }, message.get(), joined.get());
        if !desk.branching.get()
            || !fits(&branch.name, limits::NAME_LENGTH)
            || !fits(&message, limits::MESSAGE_LENGTH)
        {
            return;
        }
        branch.from.take_if(|_| branch.mode == Mode::Blank);
        desk.branching.set(false);
        let unsent = message.clone();
        let start = move |project: &mut Project| {
            study::enforce(joined.as_ref(), project)?;
            let id = project.add_branch(branch)?;
            Ok((id, sends.then(|| project.say(id, &message, Attachments::default())).transpose()?))
        };
        store.act_then(start, move |(id, turn)| match turn {
            Some(turn) => {
                coach.answer(store, turn);
                let open = move || desk.show(Target::Conversation(id));
                offer(t!("branch-started", name = title(store, id)), t!("branch-open"), open);
            }
            None => {
                store.set_scratch(&message_scratch(id), &unsent);
                desk.show(Target::Conversation(id));
                desk.show(Target::Composer);
            }
        });
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        create(false);
    };
    view! {
        <form class="branch-form" on:submit=submit>
            <label>{t!("branch-name")}<input class="field" node_ref=field dir="auto" placeholder=t!("branch-name-hint") bind:value=name /></label>
            <fieldset><legend>{t!("branch-mode")}</legend>{plan::MODES.map(mode)}</fieldset>
            <fieldset hidden=move || !has_clips || plan.read().mode == Mode::Blank>
                <legend>{t!(if has_choice { "branch-primary" } else { "clips" })}</legend>
                {first.clips.iter().enumerate().map(clip).collect_view()}
            </fieldset>
            <label>{t!("branch-question")}<textarea class="field writers" rows="2" dir="auto" placeholder=t!("branch-question-hint") bind:value=message></textarea></label>
            <div class="row">
                <button type="button" class="push" disabled=move || message.read().trim().is_empty() || !coach.can_send() on:click=move |_| create(true)>{t!("branch-create-send")}</button>
                <button class="primary">{t!("branch-create-open")}</button>
            </div>
        </form>
    }
    .into_any()
}
