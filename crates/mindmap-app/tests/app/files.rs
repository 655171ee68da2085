//! A tab's disk, clipboard and converter.

use crate::world::Tab;
use mindmap_app::import_export::{ConvertError, Destination, FileEffect, OpenFiles, PickedFile};
use mindmap_app::{Effect, Intent};
use mindmap_authorship::Intl;
use mindmap_converter::Host;
use std::rc::Rc;

const HOST: Host = Host {
    transcode: |_, _| None,
    intl: Intl {
        plural: |_, count| if count == 1 { "one" } else { "other" }.into(),
        date: |_, at| format!("day {}", at / 86_400),
    },
};

pub fn picked(files: &[(&str, &str)]) -> Vec<PickedFile> {
    let pick = |&(name, text): &(&str, &str)| PickedFile {
        name: name.into(),
        size: text.len() as u64,
        handle: Rc::new(text.to_owned()),
    };
    files.iter().map(pick).collect()
}

impl Tab {
    pub fn drop_files(&mut self, destination: Destination, files: &[(&str, &str)]) {
        self.act(OpenFiles { files: picked(files), destination, is_dropped: true });
        self.finish_files();
    }

    /// The name and the text of what `intent` downloads or copies.
    pub fn export(&mut self, intent: impl Intent) -> (String, String) {
        self.act(intent);
        self.finish_files().pop().expect("something was downloaded or copied")
    }

    /// Performs the file effects until there are none. Returns what was downloaded or copied.
    pub fn finish_files(&mut self) -> Vec<(String, String)> {
        let mut output = Vec::new();
        loop {
            let next =
                self.effects.extract_if(.., |effect| matches!(effect, Effect::Files(_))).next();
            let Some(Effect::Files(effect)) = next else { return output };
            match effect {
                FileEffect::Read(file, reply) => {
                    let text = file.handle.downcast_ref::<String>();
                    self.act(reply.with(text.map(|text| text.clone().into_bytes())));
                }
                FileEffect::Convert(request, input, reply) => {
                    self.act(
                        reply.with(request.answer(&input, HOST).map_err(ConvertError::Refused)),
                    );
                }
                FileEffect::Catalogue(tag, reply) => {
                    let path = format!(
                        "{}/../../locales/{tag}/authorship.ftl",
                        env!("CARGO_MANIFEST_DIR")
                    );
                    self.act(reply.with(std::fs::read_to_string(path).ok()));
                }
                FileEffect::ReadPdf(.., reply) => {
                    _ = self.act(reply.with(Err(ConvertError::Unavailable)))
                }
                FileEffect::Paint(_, reply) => _ = self.act(reply.with(None)),
                FileEffect::Download { name, bytes } => {
                    output.push((name, String::from_utf8_lossy(&bytes).into()));
                }
                FileEffect::Copy { text, html, reply } => {
                    output.push((text, html));
                    self.act(reply.with(true));
                }
            }
        }
    }
}
