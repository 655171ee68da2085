//! The folder that the writer chose for copies, through the File System Access API.

use super::database;
use js_sys::{AsyncIterator, IteratorNext, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

const KEY: &str = "folder";

// web-sys keeps the picker and the permissions behind its flag for unstable interfaces.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = showDirectoryPicker)]
    fn show_directory_picker(options: &Object) -> Result<Promise, JsValue>;

    pub type Folder;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Folder) -> String;
    #[wasm_bindgen(method, js_name = queryPermission)]
    fn query_permission(this: &Folder, options: &Object) -> Promise;
    #[wasm_bindgen(method, js_name = requestPermission)]
    fn request_permission(this: &Folder, options: &Object) -> Promise;
    #[wasm_bindgen(method, js_name = getFileHandle)]
    fn get_file_handle(this: &Folder, name: &str, options: &Object) -> Promise;
    #[wasm_bindgen(method, js_name = removeEntry)]
    fn remove_entry(this: &Folder, name: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn keys(this: &Folder) -> AsyncIterator;

    type File;
    #[wasm_bindgen(method, js_name = createWritable)]
    fn create_writable(this: &File) -> Promise;

    type Writable;
    #[wasm_bindgen(method)]
    fn write(this: &Writable, text: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn close(this: &Writable) -> Promise;
}

pub fn is_supported() -> bool {
    Reflect::has(&window(), &"showDirectoryPicker".into()).unwrap_or(false)
}

pub async fn chosen() -> Option<Folder> {
    database::get_object(KEY).await.filter(JsValue::is_object).map(JsCast::unchecked_into)
}

/// `None` if the writer cancels.
pub async fn choose() -> Option<()> {
    let folder: JsValue = settled(show_directory_picker(&for_writing()).ok()?).await?;
    database::set_object(KEY, &folder).await
}

pub async fn forget() {
    database::set_object(KEY, &JsValue::NULL).await;
}

impl Folder {
    pub async fn is_permitted(&self) -> bool {
        let state = settled::<JsValue>(self.query_permission(&for_writing())).await;
        state.is_some_and(|state| state == "granted")
    }

    /// It must follow a press.
    pub async fn ask_permission(&self) {
        settled::<JsValue>(self.request_permission(&for_writing())).await;
    }

    /// The browser swaps the new text in only once it is whole. Other files with the same `ending`
    /// are removed after that.
    pub async fn replace(&self, stem: &str, ending: &str, text: &str) -> Option<()> {
        let name = format!("{stem}{ending}");
        let existing = settled::<File>(self.get_file_handle(&name, &Object::new())).await;
        let is_new = existing.is_none();
        let file = match existing {
            Some(file) => file,
            None => settled(self.get_file_handle(&name, &option("create", true.into()))).await?,
        };
        let writable: Writable = settled(file.create_writable()).await?;
        settled::<JsValue>(writable.write(text)).await?;
        settled::<JsValue>(writable.close()).await?;
        if is_new {
            let earlier = self.names().await?.into_iter().filter(|other| other.ends_with(ending));
            // A disk that spells the name its own way lists none that is equal to it.
            let (same, earlier): (Vec<_>, Vec<_>) = earlier.partition(|other| *other == name);
            for other in earlier.iter().filter(|_| !same.is_empty()) {
                settled::<JsValue>(self.remove_entry(other)).await;
            }
        }
        Some(())
    }

    async fn names(&self) -> Option<Vec<String>> {
        let keys = self.keys();
        let mut names = Vec::new();
        loop {
            let next: IteratorNext = settled(keys.next().ok()?).await?;
            if next.done() {
                return Some(names);
            }
            names.extend(next.value().as_string());
        }
    }
}

async fn settled<T: JsCast>(promise: Promise) -> Option<T> {
    JsFuture::from(promise).await.ok().map(JsCast::unchecked_into)
}

fn for_writing() -> Object {
    option("mode", "readwrite".into())
}

fn option(name: &str, value: JsValue) -> Object {
    let options = Object::new();
    _ = Reflect::set(&options, &name.into(), &value);
    options
}
