//! A built site, held in memory.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha256};

use crate::{Access, Config, folders, offline, page};

/// The other sheets build on these, so they come first.
const FIRST_SHEETS: [&str; 2] = ["tokens.css", "frame.css"];

/// The files under a folder, by their path from it, with `/` between the parts.
#[derive(Debug, Default)]
pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut site = Self::default();
        site.add(folder, "").with_context(|| format!("could not read {}", folder.display()))?;
        Ok(site)
    }

    fn add(&mut self, folder: &Path, prefix: &str) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = format!("{prefix}{}", entry.file_name().display());
            if entry.path().is_dir() {
                self.add(&entry.path(), &format!("{name}/"))?;
            } else {
                self.files.insert(name, fs::read(entry.path())?);
            }
        }
        Ok(())
    }

    /// The folder's style sheets as one, in the order in which they apply.
    pub fn style_sheet(&self) -> String {
        let mut sheets: Vec<_> =
            self.files.iter().filter(|(name, _)| name.ends_with(".css")).collect();
        sheets.sort_by_key(|(name, _)| FIRST_SHEETS.map(|first| first != *name));
        let sheets: Vec<_> = sheets.iter().map(|(_, text)| String::from_utf8_lossy(text)).collect();
        sheets.join("\n")
    }

    /// `page` with `styles` inlined, under the policy that the wasm calls for.
    pub fn finish_page(&self, page: &str, styles: &str) -> Result<String> {
        page::finish(page, styles, &self.config()?)
    }

    /// Checks that this is a whole site, built with exactly the `expected` settings.
    pub fn verify(&self, expected: &Config) -> Result<()> {
        let (page, built) = (self.page()?, self.config()?);
        let (found, wanted) = (built.access.name(), expected.access.name());
        ensure!(found == wanted, "the wasm is from the {found} build, not the {wanted} one");
        for (setting, found, wanted) in [
            ("backend", &built.backend, &expected.backend),
            ("OAuth client", &built.client, &expected.client),
        ] {
            let [found, wanted] = [found, wanted].map(|value| value.as_deref().unwrap_or("none"));
            ensure!(found == wanted, "the wasm's {setting} is {found}, not {wanted}");
        }

        let before_scripts = page.split("<script").next().unwrap_or_default();
        ensure!(
            before_scripts.contains(&page::policy_element(page, &built)),
            "index.html lacks the Content-Security-Policy that this build calls for"
        );
        ensure!(
            built.access != Access::Production || !page.contains(".well-known/trunk"),
            "index.html holds the reload script of `trunk serve`"
        );
        for address in page.split("href=\"").skip(1).filter_map(|rest| rest.split('"').next()) {
            let is_here = |name| self.files.contains_key(name);
            ensure!(
                address.starts_with("data:") || address.strip_prefix("./").is_some_and(is_here),
                "index.html needs {address}, which is not a relative path to one of the site's files"
            );
        }
        folders::verify(self, page)?;
        offline::verify(self)
    }

    pub fn page(&self) -> Result<&str> {
        self.text("index.html")
    }

    pub(crate) fn text(&self, path: &str) -> Result<&str> {
        let bytes = self.files.get(path).with_context(|| format!("the site has no {path}"))?;
        str::from_utf8(bytes).with_context(|| format!("{path} is not UTF-8"))
    }

    fn config(&self) -> Result<Config> {
        let mut configs = Vec::new();
        for (_, wasm) in self.files.iter().filter(|(name, _)| name.ends_with(".wasm")) {
            configs.extend(Config::from_wasm(wasm)?);
        }
        match configs.as_slice() {
            [config] => Ok(config.clone()),
            [] => bail!(
                "no wasm file holds a build stamp; `main` must call \
                 `std::hint::black_box(env!(\"MINDMAP_BUILD_STAMP\"))`"
            ),
            _ => bail!("the site holds the wasm of more than one build"),
        }
    }
}

/// Sixteen hex digits that stand for `parts`.
pub(crate) fn fingerprint<'a>(parts: impl Iterator<Item = &'a [u8]>) -> String {
    let hash = parts.fold(Sha256::new(), Sha256::chain_update).finalize();
    hash[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<!-- policy --><script type=\"module\">start()\r\n</script>\
                        <!-- styles --><link rel=\"preload\" href=\"./app.wasm\">\
                        <meta name=\"build\" content=\"\" />\
                        <meta name=\"pdf\" content=\"pdf-fdd59fc971c44b2f\" />\
                        <meta name=\"editor\" content=\"editor-fa9a713c17c68534\" />\
                        <meta name=\"locales\" content=\"locales-6c3b153259c6004e\" />\
                        <meta name=\"converter\" content=\"converter-fdd59fc971c44b2f\" />";
    const SPANISH: &str = "locales-6c3b153259c6004e/es.ftl";
    const EDITOR: &str = "editor-fa9a713c17c68534/editor.js";
    const CONVERTER: &str = "converter-fdd59fc971c44b2f/worker.js";

    fn config(access: Access, backend: &str) -> Config {
        Config { access, backend: Some(backend.into()), client: Some("mindmap".into()) }
    }

    fn production() -> Config {
        config(Access::Production, "https://example.org/api")
    }

    fn site(files: &[(&str, &str)]) -> Site {
        Site { files: files.iter().map(|&(name, text)| (name.into(), text.into())).collect() }
    }

    fn built(config: &Config) -> Site {
        let stamp = config.stamp();
        let styles = [("chat.css", "c"), ("frame.css", "f"), ("tokens.css", "t"), ("a.md", "!")];
        let page = site(&[("app.wasm", &stamp)]).finish_page(PAGE, &site(&styles).style_sheet());
        let mut site = site(&[
            ("index.html", &page.unwrap()),
            ("app.wasm", &stamp),
            (CONVERTER, ""),
            (EDITOR, ""),
            ("pdf-fdd59fc971c44b2f/worker.js", ""),
            (SPANISH, ""),
            (offline::WORKER, include_str!("../../../web/service-worker.js")),
        ]);
        offline::prepare_for_offline(&mut site).unwrap();
        site
    }

    #[track_caller]
    fn check_rejected(site: &Site, cause: &str) {
        let error = site.verify(&production()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }

    #[test]
    fn a_production_page_reaches_its_backend_alone() {
        let site = built(&production());
        site.verify(&production()).unwrap();
        let page = site.page().unwrap();
        assert!(page.contains("connect-src 'self' https://example.org/api/;"), "{page}");
        assert!(page.contains("<style>t\nf\nc</style>") && !page.contains('\r'), "{page}");
        assert!(!page.contains("unsafe-inline"));
    }

    #[test]
    fn another_builds_wasm_is_rejected_behind_a_production_page() {
        for (stamp, cause) in [
            (config(Access::Open, "https://example.org/api").stamp(), "the ungated build"),
            (config(Access::Gated, "https://example.org/api").stamp(), "gated development"),
            (config(Access::Production, "https://example.com").stamp(), "backend is"),
            (config(Access::Production, "http://localhost").stamp(), "needs an https"),
            (Config { client: Some("other".into()), ..production() }.stamp(), "client is other"),
            (production().stamp().repeat(2), "more than one"),
            (String::new(), "build stamp"),
        ] {
            let mut site = built(&production());
            site.files.insert("app.wasm".into(), stamp.into());
            check_rejected(&site, cause);
        }
    }

    #[test]
    fn a_missing_or_altered_converter_is_rejected() {
        let mut site = built(&production());
        site.files.insert(CONVERTER.into(), "other".into());
        check_rejected(&site, "converter");
        site.files.remove(CONVERTER);
        check_rejected(&site, "converter");
    }

    #[test]
    fn the_service_worker_lists_exactly_the_sites_files() {
        let mut site = built(&production());
        let worker = site.text(offline::WORKER).unwrap();
        assert!(["app.wasm", CONVERTER, EDITOR, SPANISH].iter().all(|path| worker.contains(path)));
        site.files.insert("chunk.wasm".into(), Vec::new());
        check_rejected(&site, "service-worker.js listed them");
    }

    #[test]
    fn an_edited_page_is_rejected() {
        for (from, to, cause) in [
            ("connect-src 'self'", "connect-src *", "Content-Security-Policy"),
            ("start()", "other()", "Content-Security-Policy"),
            ("./app.wasm", "/app.wasm", "not a relative path"),
            ("./app.wasm", "./gone.wasm", "gone.wasm"),
        ] {
            let mut site = built(&production());
            let page = site.page().unwrap().replace(from, to);
            site.files.insert("index.html".into(), page.into());
            check_rejected(&site, cause);
        }
    }
}
