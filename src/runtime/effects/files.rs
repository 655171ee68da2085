//! Files and the clipboard.

use mindmap_app::import_export::FileEffect;

pub fn perform(effect: FileEffect) {
    match effect {}
}
