//! `cargo xtask run`: builds the app and serves it, with or without a model beside it.

use anyhow::{Context, Result, bail};
use xshell::Shell;

use crate::{
    build::{self, Edition},
    engine::{self, Engine},
    model::{self, Model},
    serve,
};

#[derive(Debug, PartialEq)]
struct Options {
    port: u16,
    model: Option<Model>,
}

impl Options {
    fn parse(arguments: &[&str]) -> Result<Self> {
        let mut options = Self { port: serve::PORT, model: None };
        let mut arguments = arguments.iter().copied().peekable();
        while let Some(option) = arguments.next() {
            match (option, arguments.next_if(|value| !value.starts_with("--"))) {
                ("--port", Some(port)) => {
                    options.port =
                        port.parse().with_context(|| format!("{port:?} is not a port"))?;
                }
                ("--port", None) => bail!("--port needs a number"),
                ("--model", name) => {
                    options.model = Some(Model::named(name.unwrap_or(model::DEFAULT))?);
                }
                _ => bail!("`run` takes --port and --model, not {option:?}"),
            }
        }
        Ok(options)
    }
}

pub fn run(shell: &Shell, arguments: &[&str]) -> Result<()> {
    let Options { port, model } = Options::parse(arguments)?;
    // A busy port should be reported before the build, not minutes later.
    drop(serve::listen(port)?);
    let model = model.map(|model| model.provide(shell)).transpose()?;
    if model.is_some() {
        engine::provide(shell)?;
    }
    let site = build::site(shell, Edition::Ungated, "dist")?;
    let Some(model) = model else { return serve::serve(&site, port, "", || Ok(())) };
    let mut engine = Engine::start(shell, &model)?;
    let name = model.file_stem().unwrap_or_default().to_string_lossy();
    let mut link = form_urlencoded::Serializer::new(String::new());
    let link = link.append_pair("model", &name).append_pair("port", &engine.port.to_string());
    serve::serve(&site, port, &format!("#{}", link.finish()), || engine.check())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_model_without_a_name_is_the_default() {
        let expected = Options { port: 80, model: Some(Model::named(model::DEFAULT).unwrap()) };
        assert_eq!(Options::parse(&["--model", "--port", "80"]).unwrap(), expected);
        assert_eq!(Options::parse(&["--port", "80", "--model"]).unwrap(), expected);
        assert_eq!(Options::parse(&[]).unwrap().model, None);
        assert!(Options::parse(&["--port"]).is_err());
    }
}
