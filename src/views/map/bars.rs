//! The buttons around the map. Between them they do all that dragging does.

use super::pane::Pane;
use super::render::Focus;
use crate::store::Topic;
use leptos::prelude::*;
use mindmap_canvas::{Command, Direction, End, Pick};
use mindmap_core::Project;

#[component]
pub fn Toolbar(pane: Pane) -> impl IntoView {
    let store = pane.store;
    // Not `disabled`, which would drop the focus when the last step is undone.
    let unless =
        move |can: fn(&Project) -> bool| move || (!store.watch(Topic::Map, can)).then_some("true");
    view! {
        <div class="map-bar map-tools">
            {button(pane, Command::AddCard, Focus::Keep)}
            <button aria-disabled=unless(Project::can_undo) on:click=move |_| store.undo()>{t!("map-undo")}</button>
            <button aria-disabled=unless(Project::can_redo) on:click=move |_| store.redo()>{t!("map-redo")}</button>
            {button(pane, Command::Tidy, Focus::Leave)}
            <button on:click=move |_| pane.desk.finding.set(true)>{t!("map-find")}</button>
            {symbol(pane, Command::Help, "?")}
        </div>
    }
}

#[component]
pub fn Zoom(pane: Pane) -> impl IntoView {
    let percent = move || t!("map-percent", percent = pane.shown.percent.get());
    view! {
        <div class="map-bar map-zoom">
            {symbol(pane, Command::ZoomOut, "−")}
            <button class="map-percent" title=name(Command::ActualSize) on:click=move |_| pane.run(Command::ActualSize)>
                {percent}
            </button>
            {symbol(pane, Command::ZoomIn, "+")}
            {button(pane, Command::Fit, Focus::Leave)}
        </div>
    }
}

/// What can be done with the selection, or what the next click will do.
#[component]
pub fn Actions(pane: Pane) -> impl IntoView {
    let shown = pane.shown;
    let shows_rest = RwSignal::new(false);
    let is_hidden = move || shown.pick.get().is_some() || shown.offers.read()[0].is_empty();
    let buttons = move |group: usize| {
        view! {
            <For
                each=move || shown.offers.read()[group].clone()
                key=|command| *command
                children=move |command| button(pane, command, Focus::Keep)
            />
        }
    };
    let prompt = move |pick| {
        let (words, exit) = match pick {
            Pick::LinkTarget => ("map-pick-link", "map-cancel"),
            Pick::Parent => ("map-pick-parent", "map-cancel"),
            Pick::Place => ("map-pick-place", "map-cancel"),
            Pick::End(_) => ("map-pick-end", "map-cancel"),
            Pick::More => ("map-pick-more", "map-done"),
        };
        let leave = move |_| {
            pane.focus(Focus::Keep);
            pane.run(Command::Cancel);
        };
        view! { <div class="map-bar"><span>{t!(words)}</span><button on:click=leave>{t!(exit)}</button></div> }
    };
    view! {
        <div class="map-prompt" aria-live="polite">{move || shown.pick.get().map(prompt)}</div>
        <div class="map-bar map-actions" role="toolbar" aria-label=t!("map-selection") hidden=is_hidden>
            <div>
                {buttons(0)}
                <button
                    aria-expanded=move || shows_rest.get().to_string()
                    on:click=move |_| shows_rest.update(|shows| *shows = !*shows)
                >
                    {t!("map-more")}
                </button>
            </div>
            <div hidden=move || !shows_rest.get()>{buttons(1)}</div>
        </div>
    }
}

fn button(pane: Pane, command: Command, focus: Focus) -> impl IntoView {
    let run = move |_| {
        pane.focus(focus);
        pane.run(command);
    };
    let words = move || match command {
        Command::Fold if pane.shown.unfolds.get() => t!("map-unfold"),
        _ => name(command),
    };
    view! { <button on:click=run>{words}</button> }
}

fn symbol(pane: Pane, command: Command, symbol: &'static str) -> impl IntoView {
    view! {
        <button class="map-symbol" aria-label=name(command) title=name(command) on:click=move |_| pane.run(command)>
            {symbol}
        </button>
    }
}

fn name(command: Command) -> String {
    t!(match command {
        Command::AddCard => "map-add",
        Command::AddChild => "map-add-child",
        Command::Edit => "map-edit",
        Command::Delete => "map-delete",
        Command::Duplicate => "map-duplicate",
        Command::Out => "map-out",
        Command::Fold => "map-fold",
        Command::Wider => "map-wider",
        Command::Narrower => "map-narrower",
        Command::Reverse => "map-reverse",
        Command::Reorder(Direction::Up) => "map-earlier",
        Command::Reorder(_) => "map-later",
        Command::Pick(Pick::LinkTarget) => "map-link-to",
        Command::Pick(Pick::Parent) => "map-nest",
        Command::Pick(Pick::Place) => "map-move",
        Command::Pick(Pick::End(End::From)) => "map-change-start",
        Command::Pick(Pick::End(End::To)) => "map-change-end",
        Command::Pick(Pick::More) => "map-select-more",
        Command::ShowSource => "map-source",
        Command::ShowNestingSource => "map-nesting-source",
        Command::RedoLowerLevel => "map-regroup",
        Command::Tidy => "map-tidy",
        Command::Fit => "map-fit",
        Command::ZoomIn => "map-zoom-in",
        Command::ZoomOut => "map-zoom-out",
        Command::ActualSize => "map-actual-size",
        // The other commands have a key and no button, and this is where they are found.
        _ => "map-keys",
    })
}
