//! The brief message at the foot of the page, or of the open dialog.

use crate::runtime::{dispatch, model};
use crate::widgets::labelled_button;
use leptos::prelude::*;
use mindmap_app::App;
use mindmap_app::notice::{NoticeIntent, NoticeModel};

#[component]
pub fn Notice() -> impl IntoView {
    let notice = model(App::notice);
    let hold = |is_held| dispatch(NoticeIntent::Hold(is_held));
    let toast = move |NoticeModel { text, button, .. }| {
        let press = || dispatch(NoticeIntent::PressButton);
        view! {
            <div
                class="toast"
                on:pointerover=move |_| hold(true)
                on:pointerout=move |_| hold(false)
                on:focusin=move |_| hold(true)
                on:focusout=move |_| hold(false)
            >
                <span dir="auto">{text}</span>
                {button.map(|label| labelled_button(label, "", Box::new(press)))}
            </div>
        }
    };
    view! {
        <div class="toasts" aria-live="polite">
            <For each=move || notice.get() key=|notice| notice.number children=toast />
        </div>
    }
}
