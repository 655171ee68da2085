//! IndexedDB, as a sorted table of text. Where the browser blocks it, every request fails.

use super::strings::long_string;
use futures::channel::oneshot;
use futures::future::{Either, select};
use gloo_timers::future::sleep;
use idb::{
    Database, DatabaseEvent, Factory, KeyRange, ObjectStore, Query, Request as _, Transaction,
};
use js_sys::{Array, Object, Reflect};
use mindmap_storage::{Request, Response};
use std::cell::RefCell;
use std::pin::pin;
use std::time::Duration;
use wasm_bindgen::prelude::*;
use web_sys::IdbTransaction;

const NAME: &str = "mindmap";
const RECORDS: &str = "records";
/// What is not text, and so cannot be in localStorage.
const OBJECTS: &str = "objects";
/// A browser can leave a request unanswered for good.
const TIMEOUT: Duration = Duration::from_secs(10);

thread_local! {
    static OPEN: RefCell<Option<Connection>> = RefCell::default();
}

// Neither idb nor web-sys has the option that waits for the disk.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type Connection;
    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Connection,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<IdbTransaction, JsValue>;
}

pub async fn perform(request: Request) -> Response {
    // A backup reads everything, which may rightly take long.
    let is_backup = request.read.iter().any(|prefix| prefix == mindmap_storage::PREFIX);
    let (send, receive) = oneshot::channel();
    wasm_bindgen_futures::spawn_local(async move { _ = send.send(take_steps(&request).await) });
    let timeout = pin!(sleep(if is_backup { 6 * TIMEOUT } else { TIMEOUT }));
    match select(receive, timeout).await {
        Either::Left((Ok(Some(response)), _)) => response,
        _ => Response::default(),
    }
}

pub async fn get_object(key: &str) -> Option<JsValue> {
    let store = for_reading(&open().await?, OBJECTS)?;
    store.get(JsValue::from(key)).ok()?.await.ok()?
}

pub async fn set_object(key: &str, value: &JsValue) -> Option<()> {
    write(&open().await?, OBJECTS, |store| store.put(value, Some(&key.into())).ok().map(drop)).await
}

/// Reads every record with no help from the executor, which a panic may have stopped.
pub fn read_all_after_panic(then: impl FnOnce(Response) + 'static) -> Option<()> {
    let database = OPEN.with(|open| open.try_borrow().ok()?.clone())?;
    let store = for_reading(&database, RECORDS)?;
    let keys = store.get_all_keys(None, None).ok()?;
    let values = Box::leak(Box::new(store.get_all(None, None).ok()?));
    values.on_success(move |event| {
        let texts =
            |list: Result<JsValue, _>| texts(Array::from(&list.unwrap_or_default()).to_vec());
        let values = texts(idb::Event::target(&event).and_then(|request| request.result()));
        let found = texts(keys.result()).zip(values.map(Some)).collect();
        then(Response { is_written: false, found: Some(found) });
    });
    Some(())
}

async fn take_steps(request: &Request) -> Option<Response> {
    let database = open().await?;
    if !request.remove.is_empty() {
        let remove = |store: &ObjectStore| {
            request
                .remove
                .iter()
                .try_for_each(|key| store.delete(JsValue::from(key)).ok().map(drop))
        };
        write(&database, RECORDS, remove).await;
    }
    let put = |store: &ObjectStore| {
        let mut records = request.put.iter();
        records
            .try_for_each(|(key, value)| store.put(&value.into(), Some(&key.into())).ok().map(drop))
    };
    let is_written = request.put.is_empty() || write(&database, RECORDS, put).await.is_some();
    let found = read(&database, request).await;
    if found.is_none() {
        // The browser closes the connection when the site's data is cleared.
        OPEN.take();
    }
    Some(Response { is_written, found })
}

async fn open() -> Option<Connection> {
    if let Some(database) = OPEN.with_borrow(Clone::clone) {
        return Some(database);
    }
    let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        if let Ok(database) = event.database() {
            [RECORDS, OBJECTS]
                .into_iter()
                .for_each(|name| _ = database.create_object_store(name, Default::default()));
        }
    });
    let mut database = request.await.ok()?;
    // A newer release, or deleting the database, waits for every tab to let go of it.
    database.on_version_change(|event| {
        _ = idb::Event::target(&event)
            .and_then(Database::try_from)
            .map(|database| database.close());
    });
    database.forget_callbacks();
    let connection: Connection = JsValue::from(database).unchecked_into();
    OPEN.set(Some(connection.clone()));
    Some(connection)
}

async fn write(
    database: &Connection,
    name: &str,
    change: impl FnOnce(&ObjectStore) -> Option<()>,
) -> Option<()> {
    let options = Object::new();
    Reflect::set(&options, &"durability".into(), &"strict".into()).ok()?;
    let mut transaction =
        Transaction::from(database.transaction(name, "readwrite", &options).ok()?);
    if change(&transaction.object_store(name).ok()?).is_none() {
        _ = transaction.abort();
        return None;
    }
    // Awaiting the transaction itself would stop listening at an error, before the abort arrives.
    let (complete, completed) = oneshot::channel();
    let (abort, aborted) = oneshot::channel();
    transaction.on_complete(|_| _ = complete.send(true));
    transaction.on_abort(|_| _ = abort.send(false));
    select(completed, aborted).await.factor_first().0.ok()?.then_some(())
}

async fn read(database: &Connection, request: &Request) -> Option<Vec<(String, Option<String>)>> {
    let store = for_reading(database, RECORDS)?;
    let mut found = Vec::new();
    for prefix in &request.read {
        let range = between(prefix, &format!("{prefix}\u{ffff}"))?;
        let keys: Vec<_> = texts(store.get_all_keys(Some(range), None).ok()?.await.ok()?).collect();
        // One request reads from the first key that is not known to the last.
        let is_new = |key: &String| !request.known.contains(key);
        let (first, last) = (keys.iter().position(is_new), keys.iter().rposition(is_new));
        let mut values = Vec::new();
        if let Some((first, last)) = first.zip(last) {
            let range = between(&keys[first], &keys[last])?;
            values.resize(first, None);
            values.extend(texts(store.get_all(Some(range), None).ok()?.await.ok()?).map(Some));
        }
        values.resize(keys.len(), None);
        found.extend(keys.into_iter().zip(values));
    }
    Some(found)
}

fn for_reading(database: &Connection, name: &str) -> Option<ObjectStore> {
    Transaction::from(database.transaction(name, "readonly", &Object::new()).ok()?)
        .object_store(name)
        .ok()
}

fn between(first: &str, last: &str) -> Option<Query> {
    KeyRange::bound(&first.into(), &last.into(), None, None).ok().map(Query::from)
}

/// What is not text reads as empty, and so as damaged.
fn texts(values: Vec<JsValue>) -> impl Iterator<Item = String> {
    values.into_iter().map(|value| long_string(&value).unwrap_or_default())
}
