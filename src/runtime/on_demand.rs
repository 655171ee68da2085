//! Code that an optimised build fetches on first use. A debug build has it all at once.
//!
//! The splitter moves whatever only a `lazy_view!` or `lazy_task!` reaches into the chunk that it
//! names. Code in a chunk can capture nothing, so each use lists the variables that it takes along.

use super::dispatch;
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use leptos::task::spawn_local;
use mindmap_app::PageIntent;
use std::time::Duration;

/// The table of chunks. No other name compiles.
macro_rules! chunk {
    // The map.
    (map) => {};
    // All else that stands around the chat: the header, the side panel and the draft.
    (workspace) => {};
    // Drawing replies and proposals.
    (conversation) => {};
    // With it, one of these two: the practice coach and the demo, or the prompts and wire formats.
    (practice) => {};
    (model) => {};
    // Dialogs, menus, side chats, the side panel's other tabs, opening files and the review page.
    (panels) => {};
}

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
type Fetching<T> = LocalBoxFuture<'static, Result<T, Unavailable>>;

macro_rules! from_chunk {
    ($chunk:ident, ($($name:ident: $type:ty),*) -> $output:ty { $body:expr }) => {{
        chunk!($chunk);
        type Fetched = Result<$output, $crate::runtime::on_demand::Unavailable>;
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

/// `lazy_view!(chunk, (id: CardId) => view! { … })` is drawn once its code has arrived. A third
/// argument draws what stands in until then.
macro_rules! lazy_view {
    ($chunk:ident, ($($name:ident: $type:ty),*) => $view:expr) => {
        lazy_view!($chunk, ($($name: $type),*) => $view, || ().into_any())
    };
    ($chunk:ident, ($($name:ident: $type:ty),*) => $view:expr, $meanwhile:expr) => {
        $crate::runtime::on_demand::view(
            Box::new(move || {
                $(let $name: $type = Clone::clone(&$name);)*
                from_chunk!($chunk, ($($name: $type),*) -> $crate::runtime::on_demand::Draw {
                    Box::new(move || leptos::prelude::IntoAny::into_any($view))
                })
            }),
            $meanwhile,
        )
    };
}

/// `lazy_task!(chunk, (id: CardId) => work(id).await)` is a future, which fails if the code cannot
/// be fetched.
macro_rules! lazy_task {
    ($chunk:ident, ($($name:ident: $type:ty),*) => $work:expr) => {
        $crate::runtime::on_demand::run(
            from_chunk!($chunk, ($($name: $type),*) -> futures::future::LocalBoxFuture<'static, ()> {
                Box::pin(async move { $work })
            }),
        )
    };
}

pub async fn run(fetching: Fetching<LocalBoxFuture<'static, ()>>) -> Result<(), Unavailable> {
    fetching.await?.await;
    Ok(())
}

/// Runs a `lazy_task!`, or says that its code could not be fetched.
pub fn spawn(task: impl Future<Output = Result<(), Unavailable>> + 'static) {
    spawn_local(async {
        if task.await.is_err() {
            dispatch(PageIntent::CodeUnavailable);
        }
    });
}

/// Tries until `fetch` succeeds, or `on_failure` returns `false`.
pub async fn retry<T, F: Future<Output = Result<T, Unavailable>>>(
    mut fetch: impl FnMut() -> F,
    on_failure: impl Fn() -> bool,
) -> Option<T> {
    loop {
        match fetch().await {
            Ok(fetched) => return Some(fetched),
            Err(Unavailable) if on_failure() => sleep(RETRY_EVERY).await,
            Err(Unavailable) => return None,
        }
    }
}

/// If the code cannot be fetched it says so, and goes on trying for as long as it is shown.
pub fn view(fetch: Box<dyn Fn() -> Fetching<Draw>>, meanwhile: fn() -> AnyView) -> AnyView {
    let mut fetching = fetch();
    let mut under_way = match (&mut fetching).now_or_never() {
        Some(Ok(draw)) => return untrack(draw),
        Some(Err(Unavailable)) => None,
        None => Some(fetching),
    };
    let arrived = RwSignal::new_local(None);
    spawn_local(async move {
        let say_so = || arrived.try_set(Some(Err(Unavailable))).is_none();
        if let Some(draw) = retry(|| under_way.take().unwrap_or_else(&fetch), say_so).await {
            arrived.try_set(Some(Ok(draw)));
        }
    });
    let draw = move |fetched: Option<Result<Draw, Unavailable>>| match fetched {
        Some(Ok(draw)) => draw(),
        Some(Err(Unavailable)) => view! {
            {meanwhile()}
            <p class="hint" role="alert">
                {t!("chunk-unavailable")}
            </p>
        }
        .into_any(),
        None => meanwhile(),
    };
    (move || {
        arrived.track();
        let fetched = arrived.write_untracked().take();
        untrack(|| draw(fetched))
    })
    .into_any()
}
