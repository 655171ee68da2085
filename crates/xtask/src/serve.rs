//! Serves a built site to this machine alone.

use std::{
    net::{Ipv4Addr, TcpListener},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use mindmap_build::Site;
use tiny_http::{Header, Response, ResponseBox, Server};

/// The backend accepts `http://localhost:5181/` as its only development redirect address.
pub const PORT: u16 = 5181;
const CHECK_EVERY: Duration = Duration::from_millis(200);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn listen(port: u16) -> Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| {
        format!("could not listen on port {port} (is Mindmap already running there?)")
    })
}

/// Serves until it is interrupted or `check` fails. `fragment` ends the address that the user is told to open.
pub fn serve(
    site: &Site,
    port: u16,
    fragment: &str,
    mut check: impl FnMut() -> Result<()>,
) -> Result<()> {
    let listener = listen(port)?;
    let port = listener.local_addr()?.port();
    let server = Server::from_listener(listener, None).map_err(|error| anyhow!(error))?;
    println!("\nMindmap is at http://localhost:{port}/{fragment} (Ctrl+C stops it)");
    // Returning lets the caller end the programs that it started.
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))?;
    while !IS_INTERRUPTED.load(Ordering::Relaxed) {
        check()?;
        let Some(request) = server.recv_timeout(CHECK_EVERY)? else { continue };
        let response = respond(site, request.url());
        // A browser that leaves in the middle of a reply is no fault of ours.
        request.respond(response).ok();
    }
    Ok(())
}

/// Answers from memory, so no address can reach a file outside the site.
fn respond(site: &Site, address: &str) -> ResponseBox {
    let name = match address.split('?').next().unwrap_or_default().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(bytes) = site.files.get(name) else {
        return Response::from_string("Not found").with_status_code(404).boxed();
    };
    let header = |name: &str, value: &str| Header::from_bytes(name, value).expect("it is ASCII");
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    Response::from_data(bytes.as_slice())
        .with_header(header("Content-Type", kind.as_ref()))
        .with_header(header("Cache-Control", "no-cache"))
        .with_header(header("Content-Security-Policy", "frame-ancestors 'none'"))
        .boxed()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_sites_files_are_served() {
        let site = Site { files: ["index.html", "app.wasm"].map(|n| (n.into(), vec![])).into() };
        for (address, status, kind) in [
            ("/", 200, "text/html"),
            ("/?code=1&state=2", 200, "text/html"),
            ("/app.wasm", 200, "application/wasm"),
            ("/../Cargo.toml", 404, "text/plain"),
        ] {
            let response = respond(&site, address);
            assert_eq!(response.status_code().0, status, "{address}");
            assert!(response.headers()[0].value.as_str().starts_with(kind), "{address}");
        }
    }
}
