//! Finds the model that `cargo xtask run --model` names, or downloads it.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};
use sysinfo::{MemoryRefreshKind, RefreshKind, System};
use xshell::{Shell, cmd};

use crate::{shell::progress, tools};

/// Openly licensed, good in many languages, and answers without a reasoning phase.
pub const DEFAULT: &str = "qwen3-4b";

/// Short names, with each one's repository and file on Hugging Face.
const NAMED: [(&str, &str); 2] = [
    (DEFAULT, "unsloth/Qwen3-4B-Instruct-2507-GGUF/Qwen3-4B-Instruct-2507-Q4_K_M.gguf"),
    ("smollm3-3b", "ggml-org/SmolLM3-3B-GGUF/SmolLM3-Q4_K_M.gguf"),
];

const HUB: &str = "https://huggingface.co";
/// What a small model needs beside its weights, for a context of 8,192 tokens.
const WORKING_MEMORY: u64 = 1_500_000_000;

#[derive(Debug, PartialEq)]
pub enum Model {
    File(PathBuf),
    OnHub { repository: String, file: String },
}

impl Model {
    /// Takes a file, a short name, or `owner/repository/file.gguf`.
    pub fn named(name: &str) -> Result<Self> {
        if Path::new(name).is_file() {
            return Ok(Self::File(std::path::absolute(name)?));
        }
        let known = NAMED.iter().find(|(short, _)| short.eq_ignore_ascii_case(name));
        let parts: Vec<&str> = known.map_or(name, |(_, long)| long).split('/').collect();
        let is_plain = |part: &&str| part.starts_with(|first: char| first.is_ascii_alphanumeric());
        match parts[..] {
            [owner, repository, file] if file.ends_with(".gguf") && parts.iter().all(is_plain) => {
                Ok(Self::OnHub { repository: format!("{owner}/{repository}"), file: file.into() })
            }
            _ => bail!(
                "there is no file {name:?}, and it names no model. Give a .gguf file, \
                 owner/repository/file.gguf on Hugging Face, or one of: {}",
                NAMED.map(|(short, _)| short).join(", ")
            ),
        }
    }

    /// The model's file, once it is on this computer and would fit in its memory.
    pub fn provide(self, shell: &Shell) -> Result<PathBuf> {
        let path = match self {
            Self::File(path) => path,
            Self::OnHub { repository, file } => {
                let path = tools::cache("models")?.join(&repository).join(&file);
                if !path.is_file() {
                    progress(&format!("Downloading {file}; this happens once"));
                    let hub = env::var("HF_ENDPOINT").unwrap_or(HUB.into());
                    download(shell, &format!("{hub}/{repository}/resolve/main/{file}"), &path)?;
                }
                path
            }
        };
        check_memory(fs::metadata(&path)?.len(), available_memory())?;
        Ok(path)
    }
}

/// A download that is cut short goes on from there the next time.
fn download(shell: &Shell, address: &str, path: &Path) -> Result<()> {
    let partial = path.with_extension("partial");
    let curl = cmd!(
        shell,
        "curl --fail --location --progress-bar --create-dirs --continue-at - --output {partial} {address}"
    );
    match Command::from(curl).status().context("downloading a model needs curl")?.code() {
        Some(0) => Ok(fs::rename(partial, path)?),
        Some(22) => bail!("the hub has no model at {address}, or does not let you have it"),
        Some(23) => bail!("could not write {}: is the disk full?", partial.display()),
        _ => bail!("could not fetch {address}: is the network up? Run this again to go on"),
    }
}

fn available_memory() -> u64 {
    let memory = RefreshKind::nothing().with_memory(MemoryRefreshKind::nothing().with_ram());
    System::new_with_specifics(memory).available_memory()
}

fn check_memory(weights: u64, available: u64) -> Result<()> {
    let gigabytes = |bytes: u64| bytes as f64 / 1e9;
    ensure!(
        weights + WORKING_MEMORY <= available,
        "this model needs about {:.1} GB of memory, and {:.1} GB is free. \
         Close other programs, or name a smaller model",
        gigabytes(weights + WORKING_MEMORY),
        gigabytes(available)
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::thread;

    use tiny_http::{Response, Server};

    use super::*;

    #[test]
    fn a_model_is_a_file_a_short_name_or_a_place_on_the_hub() {
        let on_hub = |repository: &str, file: &str| Model::OnHub {
            repository: repository.into(),
            file: file.into(),
        };
        assert_eq!(Model::named("a/b/c.gguf").unwrap(), on_hub("a/b", "c.gguf"));
        assert_eq!(Model::named("SmolLM3-3B").unwrap(), Model::named(NAMED[1].1).unwrap());
        assert!(
            matches!(Model::named("Cargo.toml").unwrap(), Model::File(path) if path.is_absolute())
        );
        for name in ["missing.gguf", "../../c.gguf", "/a/c.gguf", "a/b/c.bin", ""] {
            assert!(Model::named(name).unwrap_err().to_string().contains(DEFAULT), "{name}");
        }
    }

    #[test]
    fn a_download_lands_whole_or_names_the_cause() {
        let server = Server::http("127.0.0.1:0").unwrap();
        let hub = format!("http://{}", server.server_addr());
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let status = if request.url() == "/model" { 200 } else { 404 };
                request.respond(Response::from_string("GGUF").with_status_code(status)).unwrap();
            }
        });
        let shell = Shell::new().unwrap();
        shell.set_var("NO_PROXY", "*");
        let folder = shell.create_temp_dir().unwrap();
        let path = folder.path().join("owner/model.gguf");

        let missing = download(&shell, &format!("{hub}/other"), &path).unwrap_err();
        assert!(missing.to_string().contains("has no model"), "{missing}");
        assert!(!path.exists());

        download(&shell, &format!("{hub}/model"), &path).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "GGUF");

        let blocked = download(&shell, &format!("{hub}/model"), &path.join("model.gguf"));
        assert!(blocked.unwrap_err().to_string().contains("could not write"));
    }

    #[test]
    fn a_lack_of_memory_is_named_with_both_amounts() {
        assert!(check_memory(2_500_000_000, 4_000_000_000).is_ok());
        let lack = check_memory(2_500_000_000, 3_200_000_000).unwrap_err().to_string();
        assert!(lack.contains("4.0 GB of memory, and 3.2 GB is free"), "{lack}");
    }
}
