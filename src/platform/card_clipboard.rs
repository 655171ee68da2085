//! Cards on the clipboard, through the writer's own copy and paste, which need no permission.

use mindmap_core::Fragment;
use web_sys::ClipboardEvent;

const CARDS: &str = "application/x-mindmap-cards+json";
const TEXT: &str = "text/plain";

/// Returns whether the browser took them.
pub fn write_cards(event: &ClipboardEvent, cards: &Fragment, text: &str) -> bool {
    event.prevent_default();
    event.clipboard_data().zip(serde_json::to_string(cards).ok()).is_some_and(|(data, cards)| {
        data.set_data(CARDS, &cards).and(data.set_data(TEXT, text)).is_ok()
    })
}

/// The cards that were copied, or else whatever text was.
pub fn read_cards(event: &ClipboardEvent) -> Result<Fragment, String> {
    event.prevent_default();
    let read =
        |kind| event.clipboard_data().and_then(|data| data.get_data(kind).ok()).unwrap_or_default();
    serde_json::from_str(&read(CARDS)).map_err(|_| read(TEXT).replace("\r\n", "\n"))
}
