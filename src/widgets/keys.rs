//! Reading keys in a way that holds for input methods and every keyboard layout.

use leptos::prelude::{document, event_target};
use web_sys::{Element, Event, KeyboardEvent};

/// Safari ends a composition before its Enter arrives, and marks that Enter only by this code.
const INPUT_METHOD_KEY: u32 = 229;

pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == INPUT_METHOD_KEY
}

/// An Enter that means "done": without Shift, and not an input method's.
pub fn is_plain_enter(event: &KeyboardEvent) -> bool {
    event.key() == "Enter" && !event.shift_key() && !is_composing(event)
}

/// Ctrl or Command with a lower-case `letter`. A layout with no Latin letters goes by the key's place.
pub fn is_shortcut(event: &KeyboardEvent, letter: char) -> bool {
    let key = event.key();
    let pressed = if key.is_ascii() { key } else { event.code().replace("Key", "") };
    (event.ctrl_key() || event.meta_key())
        && !event.alt_key()
        && pressed.to_ascii_lowercase().chars().eq([letter])
}

/// The key's name, with the side arrows swapped on a right-to-left page, so that `ArrowRight`
/// always means onward or inward.
pub fn logical_key(event: &KeyboardEvent) -> String {
    match (event.key().as_str(), document().dir() == "rtl") {
        ("ArrowLeft", true) => "ArrowRight",
        ("ArrowRight", true) => "ArrowLeft",
        (key, _) => key,
    }
    .to_owned()
}

/// Whether the event belongs to a text field, which has its own undo and its own arrow keys.
pub fn is_typing(event: &Event) -> bool {
    let fields =
        ".draft, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])";
    event_target::<Element>(event).matches(fields).unwrap_or(false)
}
