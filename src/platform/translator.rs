//! The translator that some browsers have built in. It works on the device.

use futures::future::{Either, select};
use gloo_timers::future::sleep;
use js_sys::{Array, Object, Promise, Reflect};
use mindmap_core::Text;
use rustc_hash::FxHashMap;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// How long one step may take. The longest downloads a language.
const TIMEOUT: Duration = Duration::from_secs(60);
/// A few words can be read as several languages. Below this, the texts around them decide.
const SURE: f64 = 0.6;

#[wasm_bindgen]
extern "C" {
    type Translator;
    #[wasm_bindgen(static_method_of = Translator, catch)]
    fn create(languages: &Object) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn translate(this: &Translator, text: &str) -> Result<Promise, JsValue>;

    type LanguageDetector;
    #[wasm_bindgen(static_method_of = LanguageDetector, js_name = create, catch)]
    fn create_detector() -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn detect(this: &LanguageDetector, text: &str) -> Result<Promise, JsValue>;

    type Detection;
    #[wasm_bindgen(method, getter = detectedLanguage)]
    fn language(this: &Detection) -> String;
    #[wasm_bindgen(method, getter)]
    fn confidence(this: &Detection) -> f64;
}

pub fn is_offered() -> bool {
    let exists = |name: &str| Reflect::has(&js_sys::global(), &name.into()) == Ok(true);
    exists("Translator") && exists("LanguageDetector")
}

/// Each text in the language `target`, or nothing where the browser cannot translate it.
pub async fn translate(texts: &[Text], target: &str) -> Vec<Option<String>> {
    let Some(detector) = settled(LanguageDetector::create_detector()).await else {
        return Vec::new();
    };
    let detector: LanguageDetector = detector.unchecked_into();
    let all: Vec<&str> = texts.iter().map(|text| &**text).collect();
    let usual = detect(&detector, &all.join("\n")).await.map(|detection| detection.language());
    let mut translators = FxHashMap::<String, Option<Translator>>::default();
    let mut translations = Vec::new();
    for text in all {
        let detection =
            detect(&detector, text).await.filter(|detection| detection.confidence() >= SURE);
        let source = detection
            .map(|detection| detection.language())
            .or_else(|| usual.clone())
            .unwrap_or_default();
        if same_language(&source, target) {
            translations.push(Some(text.to_owned()));
            continue;
        }
        if !translators.contains_key(&source) {
            translators.insert(source.clone(), create(&source, target).await);
        }
        translations.push(match &translators[&source] {
            Some(translator) => translate_lines(translator, text).await,
            None => None,
        });
    }
    translations
}

/// The browser would run a text's lines together.
async fn translate_lines(translator: &Translator, text: &str) -> Option<String> {
    let mut lines = Vec::new();
    for line in text.lines() {
        lines.push(match line.trim() {
            "" => String::new(),
            line => settled(translator.translate(line)).await?.as_string()?,
        });
    }
    Some(lines.join("\n"))
}

async fn create(source: &str, target: &str) -> Option<Translator> {
    let languages = Object::new();
    Reflect::set(&languages, &"sourceLanguage".into(), &source.into()).ok()?;
    Reflect::set(&languages, &"targetLanguage".into(), &target.into()).ok()?;
    settled(Translator::create(&languages)).await.map(JsCast::unchecked_into)
}

async fn detect(detector: &LanguageDetector, text: &str) -> Option<Detection> {
    let likeliest_first = settled(detector.detect(text)).await?;
    Array::from(&likeliest_first).iter().next().map(JsCast::unchecked_into)
}

/// Browsers call simplified Chinese `zh`.
fn same_language(detected: &str, target: &str) -> bool {
    detected == target || (detected, target) == ("zh", "zh-Hans")
}

async fn settled(promise: Result<Promise, JsValue>) -> Option<JsValue> {
    match select(JsFuture::from(promise.ok()?), pin!(sleep(TIMEOUT))).await {
        Either::Left((result, _)) => result.ok(),
        Either::Right(_) => None,
    }
}
