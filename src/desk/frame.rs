//! Lays the panes out: side by side, or as tabs on a phone.

use super::find::Find;
use super::splitter::{PaneSize, Splitter};
use super::{Desk, Pane};
use crate::authorship::{AuthorshipDialog, keep_study_log};
use crate::branches::BranchDialogs;
use crate::canvas::MapPane;
use crate::chat::ChatPane;
use crate::dock::Dock;
use crate::exchange::FileDrop;
use crate::header::Header;
use crate::library::{Banners, use_library};
use crate::store::{Store, Topic};
use crate::widgets::{is_shortcut, is_typing};
use leptos::ev;
use leptos::prelude::*;
use mindmap_core::Project;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

#[component]
pub fn DeskView(store: Store) -> impl IntoView {
    let (library, desk) = (use_library(), Desk::new(store));
    provide_context(store);
    provide_context(desk);
    listen_for_shortcuts(store, desk);
    keep_study_log();
    Effect::new(move || {
        let cards = store.watch(Topic::Map, Project::to_be_replaced);
        if cards != *desk.replacing.read_untracked() {
            desk.replacing.set(cards);
        }
    });

    let (chat, dock) = (PaneSize::remembered(Pane::Chat), PaneSize::remembered(Pane::Dock));
    Effect::new(move || match desk.front.get() {
        Pane::Chat if desk.target.read_untracked().is_some() => chat.reveal(),
        Pane::Dock => dock.reveal(),
        _ => {}
    });
    let has_sides = after_first_cards(store);
    let has_news = watch_hidden_map(store, desk);
    let tab = move |(pane, name): (Pane, &str)| {
        let news = move || (pane == Pane::Map && has_news.get()).then(|| t!("pane-changed"));
        let is_front = move || (desk.front.get() == pane).then_some("true");
        view! { <button aria-current=is_front title=news on:click=move |_| desk.front.set(pane)>{t!(name)}</button> }
    };
    let tabs = [(Pane::Chat, "chat"), (Pane::Map, "pane-map"), (Pane::Dock, "pane-dock")].map(tab);
    let is_front = move |pane| move || desk.front.get() == pane;
    view! {
        <div class="desk">
            <Header />
            <Banners />
            <main class="panes">
                <div class="pane side" class:front=is_front(Pane::Chat) class:collapsed=chat.is_collapsed style:--size=move || chat.css()>
                    {move || has_sides.get().then(ChatPane)}
                </div>
                <Splitter size=chat />
                <div class="pane" class:front=is_front(Pane::Map)>
                    <MapPane>
                        <button on:click=move |_| library.open_demo()>{t!("load-demo")}</button>
                    </MapPane>
                </div>
                <Splitter size=dock />
                <div class="pane side" class:front=is_front(Pane::Dock) class:collapsed=dock.is_collapsed style:--size=move || dock.css()>
                    {move || has_sides.get().then(Dock)}
                </div>
            </main>
            <nav class="pane-tabs" aria-label=t!("panes")>{tabs}</nav>
            <Find />
            <BranchDialogs />
            <FileDrop />
            <AuthorshipDialog />
        </div>
    }
}

/// As the page opens, the map's cards get a frame to themselves and so show sooner. This turns
/// true once the rest can be drawn.
fn after_first_cards(store: Store) -> RwSignal<bool> {
    static IS_OPENING: AtomicBool = AtomicBool::new(true);
    let is_opening = IS_OPENING.swap(false, Ordering::Relaxed);
    let is_due = RwSignal::new(!is_opening || store.read(|it| it.map().card_count() == 0));
    if !is_due.get_untracked() {
        request_animation_frame(move || {
            set_timeout(move || _ = is_due.try_set(true), Duration::ZERO)
        });
    }
    is_due
}

/// Whether the map has changed behind another pane, where a phone does not show it.
fn watch_hidden_map(store: Store, desk: Desk) -> RwSignal<bool> {
    let has_news = RwSignal::new(false);
    let links = Memo::new(move |_| store.watch(Topic::Map, |it| it.map().link_count()));
    Effect::new(move |earlier: Option<()>| {
        store.watch(Topic::Outline, |_| links.with(|_| ()));
        has_news.set(earlier.is_some() && desk.front.get_untracked() != Pane::Map);
    });
    Effect::new(move || {
        if desk.front.get() == Pane::Map {
            has_news.set(false);
        }
    });
    has_news
}

fn listen_for_shortcuts(store: Store, desk: Desk) {
    let listener = window_event_listener(ev::keydown, move |event| {
        if is_shortcut(&event, 'k') {
            desk.finding.set(true);
        } else if is_typing(&event) || event.default_prevented() {
            return;
        } else if is_shortcut(&event, 'z') && !event.shift_key() {
            store.undo();
        } else if is_shortcut(&event, 'z') || is_shortcut(&event, 'y') {
            store.redo();
        } else {
            return;
        }
        event.prevent_default();
    });
    on_cleanup(move || listener.remove());
}
