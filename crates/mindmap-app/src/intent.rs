//! What the writer or the browser asks of the app.

use crate::App;

/// Each area has an enum of intents. They are separate types so that an area's code can load with
/// the views that send them.
pub trait Intent: 'static {
    /// Only [`App::update`] and other intents call this.
    fn apply(self, app: &mut App);
}

/// An intent of any type, kept for later.
pub struct Deferred(Box<dyn FnOnce(&mut App)>);

impl Deferred {
    pub fn new(intent: impl Intent) -> Self {
        Self(Box::new(|app| intent.apply(app)))
    }
}

impl Intent for Deferred {
    fn apply(self, app: &mut App) {
        self.0(app);
    }
}

/// Turns the result of an effect into the intent that takes it.
pub struct Continuation<T>(Box<dyn FnOnce(T) -> Deferred>);

impl<T> Continuation<T> {
    pub(crate) fn new<I: Intent>(intent: impl FnOnce(T) -> I + 'static) -> Self {
        Self(Box::new(|result| Deferred::new(intent(result))))
    }

    /// For a result that only carries on the work that asked for it.
    pub(crate) fn then(action: impl FnOnce(&mut App, T) + 'static) -> Self
    where
        T: 'static,
    {
        Self(Box::new(|result| Deferred(Box::new(|app| action(app, result)))))
    }

    pub fn with(self, result: T) -> Deferred {
        self.0(result)
    }
}

/// As [`Continuation`], for an effect with many results.
pub struct Listener<T>(Box<dyn Fn(T) -> Deferred>);

impl<T> Listener<T> {
    pub(crate) fn new<I: Intent>(intent: impl Fn(T) -> I + 'static) -> Self {
        Self(Box::new(move |event| Deferred::new(intent(event))))
    }

    pub fn with(&self, event: T) -> Deferred {
        self.0(event)
    }
}
