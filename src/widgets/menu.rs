use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, KeyboardEvent, MouseEvent, Node};

/// A button that discloses a panel. Escape, leaving it, or pressing a button inside closes it.
#[component]
pub fn Menu(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] class: &'static str,
    children: ChildrenFn,
) -> impl IntoView {
    let open = RwSignal::new(false);
    let (menu, toggle) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let close = move || {
        if open.try_set(false).is_none() {
            _ = toggle.get_untracked().map(|toggle| toggle.focus());
        }
    };
    let on_key = move |event: KeyboardEvent| {
        if event.key() == "Escape" && open.get_untracked() {
            event.stop_propagation();
            close();
        }
    };
    let on_focus_out = move |event: FocusEvent| {
        let next = event.related_target().map(JsCast::unchecked_into::<Node>);
        let is_inside = |menu: web_sys::HtmlDivElement| menu.contains(next.as_ref());
        if next.is_some() && !menu.try_get_untracked().flatten().is_some_and(is_inside) {
            open.try_set(false);
        }
    };
    let on_choice = move |event: MouseEvent| {
        if let Ok(Some(_)) = event_target::<Element>(&event).closest("button:not(.stays)") {
            close();
        }
    };
    let panel = move || {
        view! {
            <div class="menu-backdrop" on:pointerdown=move |_| open.set(false)></div>
            <div class="menu-panel" on:click=on_choice>{children()}</div>
        }
    };
    view! {
        <div class=format!("menu {class}") node_ref=menu on:keydown=on_key on:focusout=on_focus_out>
            <button node_ref=toggle aria-expanded=move || open.get().to_string() on:click=move |_| open.update(|open| *open = !*open)>
                <span dir="auto">{label}</span>
            </button>
            {move || open.get().then(&panel)}
        </div>
    }
}
