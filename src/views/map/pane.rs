//! The elements and signals that the parts of the map's pane share.

use super::render::Shown;
use crate::widgets::{holds_focus, is_focus_lost};
use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

#[derive(Clone, Copy, Default)]
pub struct MapPane {
    pub shown: Shown,
    pub section: NodeRef<html::Section>,
    pub surface: NodeRef<html::Div>,
    pub canvas: NodeRef<html::Canvas>,
    pub minimap: NodeRef<html::Canvas>,
    pub tools: NodeRef<html::Div>,
    pub foot: NodeRef<html::Div>,
    pub actions: NodeRef<html::Div>,
    next_focus: StoredValue<NextFocus>,
}

/// Where the keyboard goes after a frame.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum NextFocus {
    /// Nowhere, unless what had it has gone.
    #[default]
    Leave,
    /// To the selection, unless another pane has taken it.
    Keep,
    Take,
}

impl MapPane {
    pub fn focus(self, focus: NextFocus) {
        self.next_focus.update_value(|wanted| *wanted = focus.max(*wanted));
    }

    /// Moves the keyboard, if it is wanted, to the element that `selector` finds or to the surface.
    pub fn move_focus(self, selector: Option<String>, was_focused: bool) {
        let Some(surface) = self.surface.try_get_untracked().flatten() else { return };
        let is_wanted = match std::mem::take(&mut *self.next_focus.write_value()) {
            NextFocus::Leave => was_focused && is_focus_lost(),
            NextFocus::Keep => is_focus_lost() || holds_focus(self.section.get_untracked()),
            NextFocus::Take => true,
        };
        if is_wanted {
            let found = selector.and_then(|selector| surface.query_selector(&selector).ok()?);
            focus(&found.map_or_else(|| surface.into(), JsCast::unchecked_into));
        }
    }
}

pub fn focus(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    _ = element.focus_with_options(&options);
}
