//! Side chats, as tabs over the conversation.

use crate::runtime::{dispatch, model, peek};
use crate::widgets::{
    Following, GrowingField, Reply, after_effects, error_message, intent_button, obstacle,
    quotation, select_button,
};
use leptos::html::{Div, Textarea};
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::side_chats::{SideChatId, SideChatIntent};
use mindmap_core::Text;

type SelectionMenu = fn(NodeRef<Div>) -> AnyView;

pub fn side_chats(selection_menu: SelectionMenu) -> AnyView {
    let ids = model(App::side_chats);
    let shown = model(App::shown_side_chat);
    let tab = move |id: Option<SideChatId>| {
        view! {
            <button
                role="tab"
                aria-selected=move || (shown.get() == id).to_string()
                on:click=move |_| dispatch(SideChatIntent::Show(id))
            >
                {id.map_or_else(|| t!("side-chat-conversation"), SideChatId::name)}
            </button>
        }
    };
    view! {
        <div role="tablist" aria-label=t!("side-chats")>
            {tab(None)}
            <For each=move || ids.get() key=|&id| id children=move |id| tab(Some(id)) />
        </div>
        <For
            each=move || shown.get()
            key=|&id| id
            children=move |id| side_chat(id, selection_menu)
        />
    }
    .into_any()
}

fn side_chat(id: SideChatId, selection_menu: SelectionMenu) -> AnyView {
    let chat = model(move |app| app.side_chat(id).unwrap_or_default());
    let asked = Memo::new(move |_| chat.read().asked.clone());
    let failure = Memo::new(move |_| chat.read().failure.clone());
    let clips = peek(|app| app.side_chat(id).unwrap_or_default().clips);
    let coach_obstacle = model(App::coach_obstacle);
    let following = Following::new();
    let exchange = |(index, (question, answer)): (usize, (Text, Text))| {
        view! {
            <article class="turn">
                <p class="message" dir="auto">
                    {question.to_string()}
                </p>
                <div data-answer=index>
                    <Reply text=answer />
                </div>
                <div class="turn-actions">{select_button("clip-reply", "[data-answer]")}</div>
            </article>
        }
    };
    let arriving = move |question: Text| {
        view! {
            <article class="turn">
                <p class="message" dir="auto">
                    {question.to_string()}
                </p>
                <Reply text=model(move |app| Text::from(app.streamed_side_chat_answer(id))) />
                <div class="thinking" aria-hidden="true"></div>
            </article>
        }
    };

    let field = NodeRef::<Textarea>::new();
    field.on_load(|field| after_effects(move || _ = field.focus()));
    let typed = move || chat.read().typed.clone();
    let is_answering = move || asked.read().is_some();
    let ask = move || {
        dispatch(SideChatIntent::Ask(id));
        following.resume(None);
    };
    view! {
        <div class="conversation" role="tabpanel" aria-label=id.name()>
            <div class="branch-banner row">
                <span class="hint wide">{t!("side-chat-hint")}</span>
                <fieldset disabled=is_answering>
                    {intent_button(
                        "side-chat-keep",
                        "small",
                        move || SideChatIntent::KeepAsBranch(id),
                    )}
                </fieldset>
                {intent_button("side-chat-close", "small", move || SideChatIntent::Close(id))}
            </div>
            <div
                class="log"
                node_ref=following.viewport
                tabindex="0"
                on:scroll=move |_| following.on_scroll()
            >
                <div class="turns" node_ref=following.content>
                    <div class="turn">{clips.into_iter().map(quotation).collect_view()}</div>
                    <div class="turn" role="log">
                        <For
                            each=move || chat.get().exchanges.into_iter().enumerate()
                            key=|&(index, _)| index
                            children=exchange
                        />
                    </div>
                    {move || asked.get().map(arriving)}
                    {move || {
                        failure
                            .get()
                            .map(|failure| {
                                view! { <div class="ending">{error_message(failure)}</div> }
                            })
                    }}
                </div>
                {selection_menu(following.viewport)}
            </div>
            <div class="chat-foot">
                <div role="status">{move || coach_obstacle.get().map(obstacle)}</div>
                <div class="composer">
                    <GrowingField
                        text=Signal::derive(typed)
                        element=field
                        label=t!("side-chat-question")
                        placeholder=t!("side-chat-placeholder")
                        on_input=Box::new(move |event| dispatch(
                            SideChatIntent::Type(id, event_target_value(&event)),
                        ))
                        on_enter=Box::new(ask)
                    />
                    <div class="row">
                        <button
                            class="push"
                            class:primary=move || !is_answering()
                            disabled=move || !is_answering() && !chat.read().can_ask
                            on:click=move |_| {
                                if is_answering() {
                                    dispatch(SideChatIntent::Stop(id))
                                } else {
                                    ask()
                                }
                            }
                        >
                            {move || t!(if is_answering() { "stop" } else { "side-chat-ask" })}
                        </button>
                    </div>
                </div>
            </div>
        </div>
    }
    .into_any()
}
