//! Keeps a control from acting on a press that was not meant for it.
//!
//! A browser aims a tap's click after the finger has lifted, and each click of a double click
//! afresh. By then the page may have put another control there, or changed what this one does.

use crate::platform::listener;
use gloo_events::EventListenerPhase::Capture;
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

const CONTROLS: &str = "button, a[href], summary, label";
/// Controls that a writer presses several times in a row on purpose.
const REPEATING: &str = "[data-repeats], [aria-expanded], [aria-pressed], summary, label";
/// A click that comes this many milliseconds after the last release is not part of that press.
const CLICK_DELAY: f64 = 1000.0;

/// A control, with the name that it had.
#[derive(Clone, PartialEq)]
struct Control(Element, Option<String>);

#[derive(Default)]
struct Presses {
    /// What the pointer went down on, until its click arrives.
    pressed: Option<Option<Control>>,
    released_at: f64,
    /// What the first click of a double click was on.
    first_clicked: Option<Control>,
}

impl Presses {
    fn allows(&mut self, click: &MouseEvent) -> bool {
        let control = control(click);
        // A click from a key or a screen reader follows no press.
        let pressed =
            self.pressed.take().filter(|_| click.time_stamp() - self.released_at < CLICK_DELAY);
        let Some(pressed) = pressed.filter(|_| click.detail() > 0) else { return true };
        if click.detail() == 1 {
            self.first_clicked.clone_from(&pressed);
        }
        let Some(control) = control else { return true };
        let may_repeat = || {
            self.first_clicked.as_ref().is_some_and(|first| first.0 == control.0)
                && control.0.matches(REPEATING).unwrap_or(false)
        };
        pressed.as_ref() == Some(&control) && (click.detail() == 1 || may_repeat())
    }
}

/// Guards every control on the page, for as long as the page lives.
pub fn guard_presses() {
    let presses = Rc::new(RefCell::new(Presses::default()));
    let listen = |name, handle: fn(&mut Presses, MouseEvent)| {
        let presses = presses.clone();
        listener(&window(), name, Capture, move |event| handle(&mut presses.borrow_mut(), event))
            .forget();
    };
    listen("pointerdown", |presses, event| presses.pressed = Some(control(&event)));
    listen("pointerup", |presses, event| presses.released_at = event.time_stamp());
    listen("pointercancel", |presses, _| presses.pressed = None);
    listen("click", |presses, click| {
        if !presses.allows(&click) {
            click.prevent_default();
            click.stop_propagation();
        }
    });
}

fn control(event: &Event) -> Option<Control> {
    let element = event.target()?.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()??;
    let name = element.text_content();
    Some(Control(element, name))
}
