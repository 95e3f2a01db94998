//! The built page, whose files are all stored gzipped.

use std::collections::HashMap;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Mutex;
use std::{env, fs};

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use bytes::Bytes;
use flate2::read::GzDecoder;
use include_dir::{Dir, include_dir};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/web");

pub struct Files {
    /// Stands in for `data/web` in a debug build, so that work on the page needs no Rust build.
    folder: Option<PathBuf>,
    /// Shared by all who ask, so that many slow clients cost no more memory than one.
    inflated: Mutex<HashMap<String, Bytes>>,
}

impl Files {
    pub fn new() -> Self {
        let folder = env::var_os("MADANG_WEB_DIR").filter(|_| cfg!(debug_assertions));
        Self { folder: folder.map(PathBuf::from), inflated: Mutex::default() }
    }

    /// The names that are served under `/assets/`.
    pub fn assets(&self) -> Vec<String> {
        let paths: Vec<PathBuf> = match &self.folder {
            Some(folder) => {
                let entries = fs::read_dir(folder.join("assets")).into_iter().flatten();
                entries.flatten().map(|entry| entry.path()).collect()
            }
            None => {
                let files = EMBEDDED.get_dir("assets").into_iter().flat_map(Dir::files);
                files.map(|file| file.path().into()).collect()
            }
        };
        let name = |path: &PathBuf| Some(path.file_name()?.to_str()?.strip_suffix(".gz")?.into());
        paths.iter().filter_map(name).collect()
    }

    pub fn answer(&self, path: &str, request: &HeaderMap) -> Response {
        let headers = [(header::CONTENT_TYPE, media_type(path)), (header::VARY, "accept-encoding")];
        let found = if accepts_gzip(request) {
            let encoding = [(header::CONTENT_ENCODING, "gzip")];
            self.gzipped(path).map(|body| (headers, encoding, body).into_response())
        } else {
            self.plain(path).map(|body| (headers, body).into_response())
        };
        found.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
    }

    /// Of the script and the styles that are written in a page, as a security policy names them.
    pub fn inline_hashes(&self, page: &str) -> String {
        String::from_utf8_lossy(&self.plain(&format!("{page}.hashes")).unwrap_or_default()).into()
    }

    fn gzipped(&self, path: &str) -> Option<Bytes> {
        let path = format!("{path}.gz");
        match &self.folder {
            Some(folder) => fs::read(folder.join(path)).ok().map(Bytes::from),
            None => EMBEDDED.get_file(path).map(|file| Bytes::from_static(file.contents())),
        }
    }

    fn plain(&self, path: &str) -> Option<Bytes> {
        let mut inflated = self.inflated.lock().ok()?;
        if self.folder.is_some() || !inflated.contains_key(path) {
            let mut body = Vec::new();
            GzDecoder::new(&self.gzipped(path)?[..]).read_to_end(&mut body).ok()?;
            inflated.insert(path.into(), body.into());
        }
        inflated.get(path).cloned()
    }
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    let lists = request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|it| it.to_str().ok());
    lists.flat_map(|list| list.split(',')).any(|choice| {
        let (coding, weight) = choice.split_once(';').unwrap_or((choice, ""));
        let declined = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !declined
    })
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("ftl") => "text/plain; charset=utf-8",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
