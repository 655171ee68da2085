//! The machine translation beneath a card or a reply.

use super::Reply;
use crate::runtime::{dispatch, model, read};
use leptos::html::Div;
use leptos::prelude::*;
use mindmap_app::translation::{OnScreen, Translation};
use mindmap_core::Text;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[derive(Clone, Copy, PartialEq)]
pub enum Beneath {
    /// It takes no room until it is ready, so that the map shifts only once.
    Card,
    Reply,
}

#[wasm_bindgen]
extern "C" {
    type IntersectionObserver;
    #[wasm_bindgen(constructor)]
    fn new(on_change: &JsValue) -> IntersectionObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &IntersectionObserver, element: &Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &IntersectionObserver);

    type Intersection;
    #[wasm_bindgen(method, getter = isIntersecting)]
    fn is_intersecting(this: &Intersection) -> bool;
}

/// Nothing, unless the writer has turned on Read in my language.
pub fn translation(text: Text, beneath: Beneath) -> AnyView {
    (move || {
        let language = read(|app| app.is_reading().then(|| app.reading_language()))?;
        let text = text.clone();
        Some(lazy_view!(panels, (text: Text, language: &'static str, beneath: Beneath) => draw(text, language, beneath)))
    })
    .into_any()
}

fn draw(text: Text, language: &'static str, beneath: Beneath) -> AnyView {
    let frame = NodeRef::<Div>::new();
    let reported = text.clone();
    frame.on_load(move |frame| report_when_on_screen(&frame, reported));
    let translation = model(move |app| app.translation(&text));
    let note = |message: &str| view! { <small>{t!(message)}</small> }.into_any();
    let content = move || match (translation.get(), beneath) {
        (Translation::Ready(text), Beneath::Card) => view! {
            {note("reading-machine")}
            <div lang=language dir="auto">
                {text.to_string()}
            </div>
        }
        .into_any(),
        (Translation::Ready(text), Beneath::Reply) => view! {
            {note("reading-machine")}
            <div lang=language>
                <Reply text />
            </div>
        }
        .into_any(),
        (Translation::Waiting, Beneath::Reply) => note("reading-waiting"),
        (Translation::Failed, _) => note("reading-missing"),
        _ => ().into_any(),
    };
    view! {
        <div class="translation" node_ref=frame>
            {content}
        </div>
    }
    .into_any()
}

/// The app translates only the texts that it is told of here.
fn report_when_on_screen(element: &Element, text: Text) {
    let was_on_screen = ArcStoredValue::new(false);
    let report = move |is_on_screen: bool| {
        if std::mem::replace(&mut *was_on_screen.write_value(), is_on_screen) != is_on_screen {
            dispatch(OnScreen(text.clone(), is_on_screen));
        }
    };
    let on_change = {
        let report = report.clone();
        move |changes: Vec<Intersection>| {
            changes.iter().for_each(|change| report(change.is_intersecting()))
        }
    };
    let observer = IntersectionObserver::new(&Closure::<dyn Fn(_)>::new(on_change).into_js_value());
    observer.observe(element);
    let observer = StoredValue::new_local(observer);
    on_cleanup(move || {
        observer.with_value(IntersectionObserver::disconnect);
        report(false);
    });
}
