//! The page's files.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::HOST;
use crate::http::{get, request};
use crate::peer::Machine;

const GZIP: [&str; 1] = ["Accept-Encoding: gzip, deflate"];

fn inflated(gzipped: &[u8]) -> Vec<u8> {
    let mut plain = Vec::new();
    GzDecoder::new(gzipped).read_to_end(&mut plain).unwrap();
    plain
}

#[test]
fn host_and_guest_serve_the_committed_page_and_it_is_never_cached() {
    let machine = Machine::default();
    let mut host = machine.start("Hana", HOST);
    let mut guest = machine.join("Duri", &mut host, "");
    let stored = fs::read("data/web/index.html.gz").unwrap();
    for member in [host.socket(), guest.socket()] {
        let page = get(member, "/?from=camera", &GZIP);
        assert_eq!((page.status, page.header("content-encoding")), (200, "gzip"));
        assert!(page.body == stored);
        assert_eq!(page.header("content-type"), "text/html; charset=utf-8");
        assert_eq!(page.header("cache-control"), "no-store");
        assert_eq!(page.header("x-content-type-options"), "nosniff");
        let policy = page.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("'unsafe-"));
    }
    for declining in [&[][..], &["Accept-Encoding: identity"], &["Accept-Encoding: br, gzip;q=0"]] {
        let page = get(host.socket(), "/", declining);
        assert!(page.header("content-encoding").is_empty() && page.body == inflated(&stored));
    }
}

#[test]
fn only_the_guests_page_may_have_a_script_and_styles_written_in_it() {
    let machine = Machine::default();
    let mut host = machine.start("Hana", HOST);
    for (path, hashes) in [("/", 4), ("/screen", 0), ("/host", 0), ("/info", 0), ("/x", 0)] {
        let answer = get(host.socket(), path, &GZIP);
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';"), "{path}");
        assert_eq!(policy.matches("'sha256-").count(), hashes, "{path}");
    }
}

#[test]
fn every_asset_is_listed_typed_and_cached_for_good() {
    let machine = Machine::default();
    let mut host = machine.start("Hana", HOST);
    let info: Value = serde_json::from_slice(&get(host.socket(), "/info", &[]).body).unwrap();
    let listed = info["assets"].as_array().unwrap();
    assert_eq!(listed.len(), fs::read_dir("data/web/assets").unwrap().count());
    for name in listed.iter().map(|name| name.as_str().unwrap()) {
        let asset = get(host.socket(), &format!("/assets/{name}"), &GZIP);
        assert!(asset.body == fs::read(format!("data/web/assets/{name}.gz")).unwrap(), "{name}");
        assert!(asset.header("cache-control").contains("immutable"), "{name}");
        assert_ne!(asset.header("content-type"), "application/octet-stream", "{name}");
    }
}

#[test]
fn nothing_else_is_served() {
    let machine = Machine::default();
    let mut host = machine.start("Hana", HOST);
    for path in ["/assets/old.js", "/assets/..%2Findex.html", "/assets/../../Cargo.toml", "/x"] {
        let answer = get(host.socket(), path, &GZIP);
        assert_eq!((answer.status, answer.header("cache-control")), (404, "no-store"), "{path}");
    }
    assert_eq!(request(host.socket(), "DELETE /", &[], &[]).unwrap().status, 405);
}
