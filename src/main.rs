//! The browser shell. It draws what the pure crates decide, and performs their effects.

#[macro_use]
mod messages;
#[macro_use]
mod on_demand;

mod authorship;
mod branches;
mod canvas;
mod chat;
mod clips;
mod coach;
mod desk;
mod dock;
mod exchange;
mod header;
mod library;
mod notice;
mod platform;
mod recovery;
mod store;
mod study;
mod voice;
mod widgets;
mod wording;

use coach::Gate;
use desk::DeskView;
use leptos::prelude::*;
use library::{Library, Manager};
use notice::Toasts;

fn main() {
    // The bundle verifier reads this from the wasm, to learn how it was built.
    std::hint::black_box(env!("MINDMAP_BUILD_STAMP"));
    recovery::install();
    // Leptos can spawn nothing until it has mounted something.
    wasm_bindgen_futures::spawn_local(async {
        messages::load().await;
        mount_to_body(App);
    });
}

#[component]
fn App() -> impl IntoView {
    study::provide();
    let library = Library::provide();
    view! {
        <Gate>
            // Keyed, so that another project gets new elements and not the last one's, rebuilt.
            <For each=move || [library.current()] key=|store| store.id() let:store>
                <DeskView store />
            </For>
        </Gate>
        <Manager />
        <Toasts />
    }
}
