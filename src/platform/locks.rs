//! Web Locks, which tabs share and which a tab loses when it closes or crashes.

use futures::channel::oneshot;
use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

// web-sys keeps these behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn request(name: &str, granted: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(catch, js_namespace = ["navigator", "locks"])]
    fn query() -> Result<Promise, JsValue>;

    type Snapshot;
    #[wasm_bindgen(method, getter)]
    fn held(this: &Snapshot) -> Array;

    type LockInfo;
    #[wasm_bindgen(method, getter)]
    fn name(this: &LockInfo) -> String;
}

/// Releases its lock when dropped.
pub struct Held {
    _release: oneshot::Sender<()>,
}

/// Waits for the lock. A browser that blocks storage refuses locks too, and then there is nothing
/// for tabs to share, so a refusal counts as having it.
pub async fn hold(name: &str) -> Held {
    let (grant, granted) = oneshot::channel::<()>();
    let (release, released) = oneshot::channel::<()>();
    let on_grant = Closure::once_into_js(move || {
        drop(grant);
        future_to_promise(async {
            _ = released.await;
            Ok(JsValue::UNDEFINED)
        })
    });
    if let Ok(refusal) = request(name, &on_grant) {
        futures::future::select(granted, JsFuture::from(refusal)).await;
    }
    Held { _release: release }
}

/// The names of the locks that any tab holds now.
pub async fn held() -> Vec<String> {
    let Ok(snapshot) = query() else { return Vec::new() };
    let Ok(snapshot) = JsFuture::from(snapshot).await else { return Vec::new() };
    let locks = snapshot.unchecked_into::<Snapshot>().held();
    locks.iter().map(|lock| lock.unchecked_into::<LockInfo>().name()).collect()
}
