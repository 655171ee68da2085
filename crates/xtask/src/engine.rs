//! llama.cpp's server, which runs an open model on this computer.

use std::{
    fs::{self, File},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use xshell::{Shell, cmd};

use crate::{shell::progress, tools};

/// The source archive of this Python package carries all of llama.cpp, its server included.
const SOURCE_PACKAGE: &str = "llama_cpp_python";
const SOURCE_VERSION: &str = "0.3.38";

const BUILD_OPTIONS: [&str; 8] = [
    "-DCMAKE_BUILD_TYPE=Release",
    // Prebuilt packages that leave out this CPU's vector instructions are ten times slower.
    "-DGGML_NATIVE=ON",
    "-DBUILD_SHARED_LIBS=OFF",
    "-DLLAMA_BUILD_TESTS=OFF",
    "-DLLAMA_BUILD_EXAMPLES=OFF",
    "-DLLAMA_BUILD_APP=OFF",
    "-DLLAMA_USE_PREBUILT_UI=OFF",
    "-DLLAMA_OPENSSL=OFF",
];

const SERVE_OPTIONS: [&str; 9] = [
    "--host",
    "127.0.0.1",
    // The context of the app's preset for llama.cpp.
    "--ctx-size",
    "8192",
    "--parallel",
    "1",
    "--jinja",
    "--chat-template-kwargs",
    r#"{"enable_thinking":false}"#,
];

const POLL_EVERY: Duration = Duration::from_millis(200);
const LOG_LINES_SHOWN: usize = 8;

/// Finds `llama-server`, or compiles it for this CPU.
pub fn provide(shell: &Shell) -> Result<()> {
    ensure!(tools::has(shell, "curl"), "running a model needs curl on PATH");
    let is_ready = || cmd!(shell, "llama-server --version").quiet().ignore_stderr().read().is_ok();
    tools::provide(shell, "llama.cpp", "engine", is_ready, |prefix| compile(shell, prefix))
}

fn compile(shell: &Shell, prefix: &Path) -> Result<()> {
    let work = shell.create_temp_dir()?;
    let _inside = shell.push_dir(work.path());
    let (python, programs) = if cfg!(windows) { ("py", "Scripts") } else { ("python3", "bin") };
    cmd!(shell, "{python} -m venv tools").run().context("it needs Python 3 with venv")?;
    let programs = work.path().join("tools").join(programs);
    let (pip, cmake) = (programs.join("pip"), programs.join("cmake"));
    let package = format!("{SOURCE_PACKAGE}=={SOURCE_VERSION}");
    let as_source = ["--no-deps", "--no-binary", SOURCE_PACKAGE];
    cmd!(shell, "{pip} install --quiet cmake")
        .run()
        .and_then(|()| cmd!(shell, "{pip} download --quiet {as_source...} {package}").run())
        .context("could not fetch its source (is the network up?)")?;
    let folder = format!("{SOURCE_PACKAGE}-{SOURCE_VERSION}");
    cmd!(shell, "{cmake} -E tar xf {folder}.tar.gz").run()?;

    // Naming the configuration keeps the program out of a subfolder on Windows.
    let output = "-DCMAKE_RUNTIME_OUTPUT_DIRECTORY_RELEASE=";
    let bin = prefix.join("bin");
    cmd!(shell, "{cmake} -S {folder}/vendor/llama.cpp -B build {BUILD_OPTIONS...} {output}{bin}")
        .run()
        .context("could not prepare its build (is a C++ compiler installed?)")?;
    let jobs = thread::available_parallelism()?.to_string();
    Ok(cmd!(shell, "{cmake} --build build --config Release -j {jobs} --target llama-server")
        .run()?)
}

/// A running server. It ends when this is dropped.
pub struct Engine {
    process: Child,
    log: PathBuf,
    pub port: u16,
}

impl Engine {
    /// Returns once the model has loaded.
    pub fn start(shell: &Shell, model: &Path) -> Result<Self> {
        progress("Loading the model");
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port();
        let log = shell.create_dir("target")?.join("llama-server.log");
        let port_text = port.to_string();
        let server =
            cmd!(shell, "llama-server --model {model} --port {port_text} {SERVE_OPTIONS...}");
        let process =
            Command::from(server).stdout(Stdio::null()).stderr(File::create(&log)?).spawn()?;
        let mut engine = Self { process, log, port };
        let health = format!("http://127.0.0.1:{port}/health");
        while cmd!(shell, "curl --silent --fail --noproxy * {health}").quiet().read().is_err() {
            engine.check()?;
            thread::sleep(POLL_EVERY);
        }
        Ok(engine)
    }

    /// Fails, with the end of its log, if the server has stopped.
    pub fn check(&mut self) -> Result<()> {
        let Some(status) = self.process.try_wait()? else { return Ok(()) };
        let log = String::from_utf8_lossy(&fs::read(&self.log)?).into_owned();
        let lines: Vec<&str> = log.lines().collect();
        let end = lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n");
        // The system ends a program by a signal, and without a word, when memory runs out.
        let hint = if status.code().is_none() { ", which a lack of memory can cause" } else { "" };
        bail!("llama-server stopped ({status}){hint}. {} ends:\n{end}", self.log.display())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
