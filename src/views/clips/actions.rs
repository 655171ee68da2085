//! What can be done to saved clips. One clip's menu and the batch bar offer the same.

use crate::desk::Desk;
use crate::notice::{notify, offer};
use crate::store::{Store, Topic};
use crate::widgets::button;
use leptos::prelude::*;
use mindmap_core::{Branch, Clip, ClipChange, ClipId, Clipping, Project};

pub fn add_cards(store: Store, clippings: Vec<Clipping>) {
    store.act_then(
        move |it| it.add_cards_from(&clippings),
        |cards| notify(t!("cards-added", count = cards.len())),
    );
}

#[derive(Clone, Copy)]
pub struct Actions {
    pub store: Store,
    pub desk: Desk,
    pub ids: Signal<Vec<ClipId>>,
}

impl Actions {
    pub fn quote(self, class: &'static str) -> AnyView {
        button("quote", class, move || self.desk.quote(self.clippings()))
    }

    /// All but Quote, for clips that are not in the trash.
    pub fn others(self) -> Vec<AnyView> {
        let Self { store, desk, .. } = self;
        let is_pinned = self.all(|clip| clip.is_pinned);
        let home = self.all(|clip| clip.home.is_none()).then(|| desk.conversation.get());
        let plan = move || Branch { clips: self.clippings(), ..Branch::default() };
        let trash = move || {
            let ids = self.ids.get();
            self.change(ClipChange::Trash(true));
            offer(t!("clips-trashed", count = ids.len()), t!("undo"), move || {
                change(store, ids.clone(), ClipChange::Trash(false));
            });
        };
        let move_to = if home.is_some() { "clip-move-here" } else { "clip-move-project" };
        vec![
            button("ask-aside", "", move || desk.ask_aside(self.clippings())),
            button("clip-branch", "", move || desk.plan_branch(plan())),
            button("add-as-card", "", move || add_cards(store, self.clippings())),
            button(if is_pinned { "clip-unpin" } else { "clip-pin" }, "", move || {
                self.change(ClipChange::Pin(!is_pinned))
            }),
            button(move_to, "", move || self.change(ClipChange::Home(home))),
            button("clip-trash", "danger", trash),
        ]
    }

    pub fn in_trash(self) -> AnyView {
        let restore = button("restore", "small", move || self.change(ClipChange::Trash(false)));
        view! { {restore}{self.erase("clip-erase")} }.into_any()
    }

    /// Erasing cannot be undone, so it alone asks first.
    pub fn erase(self, message: &'static str) -> AnyView {
        let is_asking = RwSignal::new(false);
        let press = move |_| {
            let ids = self.ids.get();
            if is_asking.try_update(|it| std::mem::replace(it, !*it)) == Some(true) {
                self.store.act(move |project| project.erase_clips(&ids));
            }
        };
        view! {
            <button class="small danger" on:click=press on:blur=move |_| _ = is_asking.try_set(false)>
                {move || t!(if is_asking.get() { "clip-erase-sure" } else { message })}
            </button>
        }
        .into_any()
    }

    pub fn change(self, what: ClipChange) {
        change(self.store, self.ids.get_untracked(), what);
    }

    fn all(self, test: fn(&Clip) -> bool) -> bool {
        let all = |it: &Project| self.ids.read().iter().filter_map(|&id| it.clip(id)).all(test);
        self.store.watch(Topic::Chat, all)
    }

    fn clippings(self) -> Vec<Clipping> {
        self.store.read(|it| {
            self.ids.read().iter().filter_map(|&id| it.clip(id)).map(Clip::shared).collect()
        })
    }
}

fn change(store: Store, ids: Vec<ClipId>, what: ClipChange) {
    store.act(move |project| project.change_clips(&ids, &what));
}
