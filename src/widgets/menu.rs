use super::{after_effects, scroll_to};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, KeyboardEvent, MouseEvent, Node, ScrollLogicalPosition};

/// A button that discloses a panel. Escape, leaving it, or pressing a button inside closes it.
#[component]
pub fn Menu(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let (menu, toggle) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let focus_toggle = move || _ = toggle.get_untracked().map(|toggle| toggle.focus());
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" && open.get_untracked() {
            event.stop_propagation();
            open.set(false);
            focus_toggle();
        }
    };
    let on_focus_out = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into::<Node>);
        let is_inside = |menu: web_sys::HtmlDivElement| menu.contains(next.as_ref());
        if next.is_some() && !menu.try_get_untracked().flatten().is_some_and(is_inside) {
            open.try_set(false);
        }
    };
    let is_choice = |event: MouseEvent| {
        matches!(event_target::<Element>(&event).closest("button"), Ok(Some(_)))
    };
    // The focus goes back before the choice runs, so that the choice can send it on, and a dialog
    // has somewhere to return it.
    let before_choice = move |event: MouseEvent| {
        if is_choice(event) {
            focus_toggle();
        }
    };
    let after_choice = move |event: MouseEvent| {
        if is_choice(event) {
            open.try_set(false);
        }
    };
    let panel = move || {
        // In a list that scrolls, it may open past the end of what shows.
        let panel = NodeRef::<html::Div>::new();
        panel.on_load(|panel| {
            after_effects(move || scroll_to(&panel, ScrollLogicalPosition::Nearest))
        });
        view! {
            <div class="menu-backdrop" on:pointerdown=move |_| open.set(false)></div>
            <div
                class="menu-panel"
                node_ref=panel
                on:click:capture=before_choice
                on:click=after_choice
            >
                {children()}
            </div>
        }
    };
    view! {
        <div class=format!("menu {class}") node_ref=menu on:keydown=on_key on:focusout=on_focus_out>
            <button
                node_ref=toggle
                aria-expanded=move || open.get().to_string()
                on:click=move |_| open.update(|open| *open = !*open)
            >
                <span dir="auto">{label}</span>
            </button>
            {move || open.get().then(&panel)}
        </div>
    }
}
