//! Side chats. All that they hold lives in these components, and ends when they close.

use super::reply::Reply;
use super::scroll::Following;
use crate::clips::{Clippable, quotation, select_button};
use crate::coach::{SetbackView, use_coach};
use crate::desk::{Target, use_desk};
use crate::store::use_store;
use crate::widgets::{after_effects, button, fits, is_plain_enter};
use futures::channel::oneshot;
use futures::future::{Either, select};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_core::{Clipping, Project, SideChat, Text, limits};
use std::pin::pin;
use web_sys::KeyboardEvent;

pub fn side_chats() -> AnyView {
    let desk = use_desk();
    let tabs = RwSignal::new(Vec::<(usize, Vec<Clipping>)>::new());
    let (opened, front) = (StoredValue::new(0), RwSignal::new(0));
    let bring = move |number: usize| {
        front.set(number);
        desk.is_aside.set(number > 0);
    };
    Effect::new(move || {
        desk.asking.track();
        let clips = desk.asking.write_untracked().as_mut().map(std::mem::take).unwrap_or_default();
        if !clips.is_empty() {
            *opened.write_value() += 1;
            tabs.write().push((opened.get_value(), clips));
            bring(opened.get_value());
        }
    });
    let is_front = move |number| number == if desk.is_aside.get() { front.get() } else { 0 };
    let tab = move |number: usize| {
        let name =
            if number == 0 { t!("aside-conversation") } else { t!("aside-tab", number = number) };
        view! { <button role="tab" aria-selected=move || is_front(number).to_string() on:click=move |_| bring(number)>{name}</button> }
    };
    let panel = move |(number, clips): (usize, Vec<Clipping>)| {
        let close = move || {
            tabs.write().retain(|(other, _)| *other != number);
            desk.show(Target::Composer);
        };
        view! {
            <div class="conversation" role="tabpanel" aria-label=t!("aside-tab", number = number) hidden=move || !is_front(number)>
                <SideChat clips close />
            </div>
        }
    };
    view! {
        <div role="tablist" aria-label=t!("asides") hidden=move || tabs.read().is_empty()>
            {tab(0)}
            <For each=move || tabs.get() key=|it| it.0 children=move |it| tab(it.0) />
        </div>
        <For each=move || tabs.get() key=|it| it.0 children=panel />
    }
    .into_any()
}

#[component]
fn SideChat(clips: Vec<Clipping>, #[prop(into)] close: Callback<()>) -> impl IntoView {
    let (store, desk, coach) = (use_store(), use_desk(), use_coach());
    let quotations: Vec<_> = clips.iter().map(quotation).collect();
    let (aside, following) = (RwSignal::new(SideChat::about(clips)), Following::new());
    let (typed, streamed) = (RwSignal::new(String::new()), RwSignal::new(Text::default()));
    let (asked, setback) = (RwSignal::new(None::<Text>), RwSignal::new(None));
    // Dropping it ends the call, whether by Stop or by closing the tab.
    let stop = StoredValue::new(None::<oneshot::Sender<()>>);
    let field = NodeRef::<html::Textarea>::new();
    field.on_load(|field| after_effects(move || _ = field.focus()));

    let can_ask = move || coach.can_send() && !typed.read().trim().is_empty();
    let ask = move || {
        let question = Text::from(typed.get());
        if asked.read().is_some() || !can_ask() || !fits(&question, limits::MESSAGE_LENGTH) {
            return;
        }
        let (sender, stopped) = oneshot::channel();
        stop.set_value(Some(sender));
        typed.set(String::new());
        streamed.set(Text::default());
        setback.set(None);
        asked.set(Some(question.clone()));
        following.resume(None);
        let (mut so_far, level) = (aside.get(), store.read(Project::level));
        spawn_local(async move {
            let on_text = move |text: &str| _ = streamed.try_set(text.into());
            let outcome =
                match select(stopped, pin!(coach.answer_aside(&so_far, &question, level, on_text)))
                    .await
                {
                    Either::Left(_) => Err(None),
                    Either::Right((outcome, _)) => outcome.map_err(Some),
                };
            match outcome {
                Ok(answer) => {
                    let hear = move |project: &mut Project| {
                        project.record_side_chat_answer(&mut so_far, question, &answer);
                        Ok(so_far)
                    };
                    _ = store.perform(hear).await.map(|heard| aside.try_set(heard));
                }
                Err(reason) => {
                    setback.try_set(reason);
                    typed.try_update(|typed| typed.insert_str(0, &question));
                }
            }
            asked.try_set(None);
        });
    };
    let on_key = move |event: KeyboardEvent| {
        if is_plain_enter(&event) {
            event.prevent_default();
            ask();
        }
    };
    let promote = move || {
        let (aside, parent, unsent) = (aside.get(), desk.conversation.get(), typed.get());
        store.act_then(
            move |it| it.promote(&aside, parent),
            move |branch| {
                store.set_scratch(&super::message_scratch(branch), &unsent);
                desk.show(Target::Conversation(branch));
                close.try_run(());
            },
        );
    };
    let exchange = move |index: usize| {
        let (question, answer) = aside.read_untracked().exchanges()[index].clone();
        let source = answer.text.to_string();
        view! {
            <article class="turn">
                <p class="message" dir="auto">{question.to_string()}</p>
                <div data-aside=source><Reply text=answer.text /></div>
                <div class="turn-actions">{select_button("clip-reply", "[data-aside]")}</div>
            </article>
        }
    };
    let running = move |question: Text| {
        view! {
            <article class="turn">
                <p class="message" dir="auto">{question.to_string()}</p>
                <Reply text=streamed />
                <div class="thinking" aria-hidden="true"></div>
            </article>
        }
    };
    view! {
        <div class="branch-banner row">
            <span class="hint wide">{t!("aside-hint")}</span>
            <fieldset disabled=move || asked.read().is_some()>{button("aside-promote", "small", promote)}</fieldset>
            {button("aside-close", "small", move || close.run(()))}
        </div>
        <div class="log" node_ref=following.viewport tabindex="0" on:scroll=move |_| following.on_scroll()>
            <div class="turns" node_ref=following.content>
                <div class="turn">{quotations}</div>
                <div class="turn" role="log"><For each=move || 0..aside.read().exchanges().len() key=|&index| index children=exchange /></div>
                {move || asked.get().map(running)}
                {move || setback.get().map(|setback| view! { <div class="ending"><SetbackView setback /></div> })}
            </div>
            <Clippable log=following.viewport />
        </div>
        <div class="chat-foot">
            <div class="composer">
                <div class="growing" data-text=typed>
                    <textarea node_ref=field rows="1" dir="auto" enterkeyhint="send" aria-label=t!("aside-question") placeholder=t!("aside-placeholder") bind:value=typed on:keydown=on_key></textarea>
                </div>
                <div class="row">
                    <button
                        class="push"
                        class:primary=move || asked.read().is_none()
                        disabled=move || asked.read().is_none() && !can_ask()
                        on:click=move |_| if asked.get().is_some() { stop.set_value(None) } else { ask() }
                    >
                        {move || t!(if asked.read().is_some() { "stop" } else { "aside-ask" })}
                    </button>
                </div>
            </div>
        </div>
    }
}
