//! The buttons around the map. Between them they do all that dragging does.

use super::pane::{MapPane, NextFocus};
use crate::runtime::{dispatch, model};
use crate::widgets::{dialog_button, on_resize};
use leptos::prelude::*;
use mindmap_app::locale::number;
use mindmap_app::map::MapIntent;
use mindmap_app::navigation::Dialog;
use mindmap_app::translation::ReadingIntent;
use mindmap_app::{App, PageIntent, wording};
use mindmap_canvas::{Bars, Command, Direction, End, Offers, Pick, Rect, Vec2};
use mindmap_core::Layout;
use web_sys::Element;

#[component]
pub fn Toolbar(pane: MapPane) -> impl IntoView {
    let history = |message: &str, can: fn(&App) -> bool, intent: fn() -> PageIntent| {
        let can = model(can);
        // Not `disabled`, which would drop the focus when the last step is undone.
        let is_off = move || (!can.get()).then_some("true");
        view! {
            <button data-repeats aria-disabled=is_off on:click=move |_| dispatch(intent())>
                {t!(message)}
            </button>
        }
    };
    view! {
        <div class="map-bar map-tools" node_ref=pane.tools>
            {button(pane, Command::AddCard, NextFocus::Keep)}
            {history("map-undo", App::can_undo, || PageIntent::Undo)}
            {history("map-redo", App::can_redo, || PageIntent::Redo)}
            {button(pane, Command::Tidy, NextFocus::Leave)}
            <Levels pane />
            {dialog_button("map-find", "", Dialog::Find)}
            {symbol(Command::Help, "?")}
        </div>
    }
}

/// Collapses the whole map to a number of levels.
#[component]
fn Levels(pane: MapPane) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let level = move |levels: u8| {
        let (face, name) = match levels {
            u8::MAX => (t!("map-levels-all"), None),
            _ => (number(levels.into()), Some(t!("map-levels-show", count = usize::from(levels)))),
        };
        let choose = move |_| {
            is_open.set(false);
            pane.focus(NextFocus::Keep);
            run(Command::ShowLevels(levels));
        };
        view! {
            <button aria-label=name.clone() title=name on:click=choose>
                {face}
            </button>
        }
    };
    view! {
        <div class="map-levels" hidden=move || !pane.shown.has_levels.get()>
            <button
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.update(|open| *open = !*open)
            >
                {t!("map-levels")}
            </button>
            <div class="map-bar" hidden=move || !is_open.get()>
                {[1, 2, 3, 4, u8::MAX].map(level)}
            </div>
        </div>
    }
}

/// Tells the app what the bars cover, so that the camera keeps cards clear of them.
pub fn report_size(pane: MapPane) {
    Effect::new(move || {
        let bars = [pane.tools, pane.foot, pane.actions].map(|bar| bar.get());
        let (Some(section), [Some(tools), Some(foot), Some(actions)]) = (pane.section.get(), bars)
        else {
            return;
        };
        let observed: [Element; 3] =
            [section.clone().into(), foot.clone().into(), actions.clone().into()];
        let report = move || {
            let pane = rect_of(&section);
            let within = |bar: &Element| rect_of(bar).shifted(Vec2::ZERO - pane.min);
            dispatch(MapIntent::BarsChanged(Bars {
                top: within(&tools).max.y,
                bottom: pane.height() - within(&foot).min.y,
                actions: Some(within(&actions)).filter(|rect| rect.height() > 0.0),
            }));
        };
        observed.iter().for_each(|element| on_resize(element, report.clone()));
    });
}

fn rect_of(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    Rect::new(Vec2::new(rect.left(), rect.top()), Vec2::new(rect.width(), rect.height()))
}

#[component]
pub fn Zoom(pane: MapPane) -> impl IntoView {
    let percent = move || t!("map-percent", percent = pane.shown.percent.get());
    view! {
        <div class="map-bar map-zoom">
            {symbol(Command::ZoomOut, "−")}
            <button
                class="map-percent"
                title=name(Command::ActualSize)
                on:click=move |_| run(Command::ActualSize)
            >
                {percent}
            </button> {symbol(Command::ZoomIn, "+")} {button(pane, Command::Fit, NextFocus::Leave)}
        </div>
    }
}

/// What can be done with the selection, or what the next click will do.
#[component]
pub fn Actions(pane: MapPane) -> impl IntoView {
    let shown = pane.shown;
    let shows_rest = RwSignal::new(false);
    let has_translation = model(|app| app.translation_to_keep().is_some());
    let keep_translation = move || {
        pane.focus(NextFocus::Keep);
        dispatch(ReadingIntent::Keep);
    };
    let is_hidden = move || shown.pick.get().is_some() || shown.offers.read().usual.is_empty();
    let buttons = move |group: fn(&Offers) -> &Vec<Command>| {
        view! {
            <For
                each=move || group(&shown.offers.read()).clone()
                key=|command| *command
                children=move |command| button(pane, command, NextFocus::Keep)
            />
        }
    };
    let choices = move |message: &str, group: fn(&Offers) -> &Vec<Command>| {
        let is_hidden = move || !shows_rest.get() || group(&shown.offers.read()).is_empty();
        view! {
            <div class="map-choices" role="group" aria-label=t!(message) hidden=is_hidden>
                <span aria-hidden="true">{t!(message)}</span>
                {buttons(group)}
            </div>
        }
    };
    let way_back = move |words: String| {
        view! {
            <div class="map-bar">
                <span class="map-isolated" dir="auto">
                    {words}
                </span>
                {button(pane, Command::ShowWholeMap, NextFocus::Keep)}
            </div>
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
            pane.focus(NextFocus::Keep);
            run(Command::Cancel);
        };
        view! {
            <div class="map-bar">
                <span>{t!(words)}</span>
                <button on:click=leave>{t!(exit)}</button>
            </div>
        }
    };
    view! {
        <div class="map-prompt" aria-live="polite">
            {move || shown.isolated.get().map(way_back)}
        </div>
        <div class="map-prompt" aria-live="polite">
            {move || shown.pick.get().map(prompt)}
        </div>
        <div
            class="map-bar map-actions"
            node_ref=pane.actions
            role="toolbar"
            aria-label=t!("map-selection")
            hidden=is_hidden
        >
            <div>
                {buttons(|offers| &offers.usual)}
                {move || {
                    has_translation
                        .get()
                        .then(|| crate::widgets::button("reading-keep", "", keep_translation))
                }}
                <button
                    aria-expanded=move || shows_rest.get().to_string()
                    on:click=move |_| shows_rest.update(|shows| *shows = !*shows)
                >
                    {t!("map-more")}
                </button>
            </div>
            <div hidden=move || !shows_rest.get()>{buttons(|offers| &offers.rest)}</div>
            {choices("map-layout", |offers| &offers.layouts)}
            {choices("map-role", |offers| &offers.roles)}
        </div>
    }
}

fn run(command: Command) {
    dispatch(MapIntent::Run(command));
}

fn button(pane: MapPane, command: Command, focus: NextFocus) -> impl IntoView {
    let on_click = move |_| {
        pane.focus(focus);
        run(command);
    };
    let words = move || match command {
        Command::Collapse if pane.shown.offers.read().expands => t!("map-expand"),
        Command::Role(role) => wording::role(role),
        _ => name(command),
    };
    let repeats = matches!(
        command,
        Command::AddCard | Command::Reorder(_) | Command::Wider | Command::Narrower
    );
    let is_choice = matches!(command, Command::Layout(_) | Command::Role(_));
    let is_pressed =
        move || is_choice.then(|| pane.shown.offers.read().chosen.contains(&command).to_string());
    view! {
        <button data-repeats=repeats aria-pressed=is_pressed on:click=on_click>
            {words}
        </button>
    }
}

fn symbol(command: Command, symbol: &'static str) -> impl IntoView {
    view! {
        <button
            class="map-symbol"
            data-repeats
            aria-label=name(command)
            title=name(command)
            on:click=move |_| run(command)
        >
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
        Command::Collapse => "map-collapse",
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
        Command::Regroup => "map-regroup",
        Command::Isolate => "map-isolate",
        Command::ShowWholeMap => "map-whole",
        Command::Layout(Layout::Inside) => "map-layout-inside",
        Command::Layout(Layout::OneSide) => "map-layout-one-side",
        Command::Layout(Layout::BothSides) => "map-layout-both-sides",
        Command::Tidy => "map-tidy",
        Command::Fit => "map-fit",
        Command::ZoomIn => "map-zoom-in",
        Command::ZoomOut => "map-zoom-out",
        Command::ActualSize => "map-actual-size",
        // The other commands have a key and no button, and this is where they are found.
        _ => "map-keys",
    })
}
