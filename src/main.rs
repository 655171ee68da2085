//! The browser shell. It draws what `mindmap-app` decides, and performs its effects.
//!
//! Each folder uses only those after it: `layout`, `views`, `widgets`, `runtime`, `platform`.

#[macro_use]
extern crate mindmap_app;

#[macro_use]
mod runtime;

mod layout;
mod platform;
mod views;
mod widgets;

fn main() {
    // The bundle verifier reads this from the wasm, to learn how it was built.
    std::hint::black_box(env!("MINDMAP_BUILD_STAMP"));
    runtime::recovery::install();
    // Leptos can spawn nothing until it has mounted something.
    wasm_bindgen_futures::spawn_local(async {
        runtime::start().await;
        leptos::mount::mount_to_body(layout::Page);
    });
}
