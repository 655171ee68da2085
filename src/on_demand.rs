//! Code that an optimised build fetches on first use, which keeps the first load light.
//!
//! The splitter moves whatever only one of these macros reaches into the chunk that it names.
//! `turns` draws the conversation, `coach` answers it, and `extras` has the rest.
//! Code in a chunk can capture nothing, so each use lists the variables that it takes along.

use crate::notice::notify;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use std::time::Duration;

const RETRY_EVERY: Duration = Duration::from_secs(3);

/// A chunk could not be fetched.
pub struct Unavailable;

#[cfg(split)]
impl From<wasm_split_helpers::SplitLoaderError> for Unavailable {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

pub type Draw = Box<dyn FnOnce() -> AnyView>;

macro_rules! from_chunk {
    ($chunk:ident, ($($name:ident: $type:ty),*) -> $output:ty { $body:expr }) => {{
        type Fetched = Result<$output, $crate::on_demand::Unavailable>;
        #[cfg(split)]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        fn entry($($name: $type),*) -> Fetched {
            Ok($body)
        }
        #[cfg(not(split))]
        async fn entry($($name: $type),*) -> Fetched {
            Ok($body)
        }
        Box::pin(entry($($name),*))
    }};
}

/// `lazy_view!(chunk, (id: CardId) => view! { … })` is drawn once its code has arrived.
macro_rules! lazy_view {
    ($chunk:ident, ($($name:ident: $type:ty),*) => $view:expr) => {
        $crate::on_demand::view(Box::new(move || {
            $(let $name: $type = Clone::clone(&$name);)*
            from_chunk!($chunk, ($($name: $type),*) -> $crate::on_demand::Draw {
                Box::new(move || leptos::prelude::IntoAny::into_any($view))
            })
        }))
    };
}

/// `lazy_task!(chunk, (id: CardId) => work(id).await)` is a future. If the code cannot be fetched,
/// it tells the writer and does nothing.
macro_rules! lazy_task {
    ($chunk:ident, ($($name:ident: $type:ty),*) => $work:expr) => {
        $crate::on_demand::run(from_chunk!($chunk, ($($name: $type),*) -> futures::future::LocalBoxFuture<'static, ()> {
            Box::pin(async move { $work })
        }))
    };
}

type Fetching<T> = LocalBoxFuture<'static, Result<T, Unavailable>>;

pub async fn run(fetching: Fetching<LocalBoxFuture<'static, ()>>) {
    match fetching.await {
        Ok(work) => work.await,
        Err(Unavailable) => notify(t!("chunk-unavailable")),
    }
}

/// If the code cannot be fetched it says so, and goes on trying for as long as it is shown.
pub fn view(fetch: Box<dyn Fn() -> Fetching<Draw>>) -> AnyView {
    let mut fetching = fetch();
    match (&mut fetching).now_or_never() {
        Some(Ok(draw)) => return untrack(draw),
        Some(Err(Unavailable)) => fetching = fetch(),
        None => {}
    }
    let arrived = RwSignal::new_local(None);
    spawn_local(async move {
        while let Err(Unavailable) = fetching.await.map(|draw| arrived.try_set(Some(Ok(draw)))) {
            if arrived.try_set(Some(Err(Unavailable))).is_some() {
                return;
            }
            sleep(RETRY_EVERY).await;
            fetching = fetch();
        }
    });
    let draw = |fetched: Result<Draw, Unavailable>| match fetched {
        Ok(draw) => untrack(draw),
        Err(Unavailable) => {
            view! { <p class="hint" role="alert">{t!("chunk-unavailable")}</p> }.into_any()
        }
    };
    (move || {
        arrived.track();
        arrived.write_untracked().take().map(draw)
    })
    .into_any()
}
