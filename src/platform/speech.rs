//! The browser's speech recognition.

use super::{listen, locale};
use js_sys::{Array, Function, Reflect};
use leptos::prelude::window;
use mindmap_app::dictation::Heard;
use wasm_bindgen::prelude::*;

// web-sys cannot construct the prefixed class, which is the only one that Safari has.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::EventTarget)]
    type Recognition;
    #[wasm_bindgen(method, setter)]
    fn set_lang(this: &Recognition, tag: &str);
    #[wasm_bindgen(method, setter)]
    fn set_continuous(this: &Recognition, is_on: bool);
    #[wasm_bindgen(method, setter = interimResults)]
    fn set_interim_results(this: &Recognition, is_on: bool);
    #[wasm_bindgen(method, catch)]
    fn start(this: &Recognition) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn stop(this: &Recognition);

    type Report;
    #[wasm_bindgen(method, getter = resultIndex)]
    fn first_changed(this: &Report) -> u32;
    #[wasm_bindgen(method, getter)]
    fn results(this: &Report) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn error(this: &Report) -> String;

    type Phrase;
    #[wasm_bindgen(method, getter = isFinal)]
    fn is_final(this: &Phrase) -> bool;
    #[wasm_bindgen(method, indexing_getter)]
    fn reading(this: &Phrase, rank: u32) -> Reading;

    type Reading;
    #[wasm_bindgen(method, getter)]
    fn transcript(this: &Reading) -> String;
}

/// Stops listening when dropped. Words that were already spoken are still reported.
pub struct Microphone(Recognition);

impl Drop for Microphone {
    fn drop(&mut self) {
        self.0.stop();
    }
}

pub fn is_offered() -> bool {
    class().is_some()
}

pub fn open(report: impl Fn(Heard) + Copy + 'static) -> Option<Microphone> {
    let recognition: Recognition =
        Reflect::construct(&class()?, &Array::new()).ok()?.unchecked_into();
    recognition.set_lang(&locale::regional(mindmap_app::locale::current().language()));
    // Android repeats every earlier word in each continuous result, so there a pause ends it.
    recognition.set_continuous(!window().navigator().user_agent().ok()?.contains("Android"));
    recognition.set_interim_results(true);
    listen(&recognition, "result", move |event: Report| {
        let mut guess = String::new();
        for phrase in Array::from(&event.results()).iter().skip(event.first_changed() as usize) {
            let phrase: Phrase = phrase.unchecked_into();
            match phrase.reading(0).transcript() {
                words if phrase.is_final() => report(Heard::Words(words)),
                words => guess += &words,
            }
        }
        report(Heard::Guess(guess));
    });
    listen(&recognition, "error", move |event: Report| report(Heard::Failure(event.error())));
    listen(&recognition, "end", move |_: Report| report(Heard::End));
    recognition.start().ok().map(|()| Microphone(recognition))
}

fn class() -> Option<Function> {
    ["SpeechRecognition", "webkitSpeechRecognition"]
        .into_iter()
        .find_map(|name| Reflect::get(&window(), &name.into()).ok()?.dyn_into().ok())
}
