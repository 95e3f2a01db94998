//! What each path answers, and the headers of every answer.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::Router;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use serde_json::json;
use tokio::time::timeout;
use tracing::info;

use super::{NewLinks, Site, polling, websocket};

/// From the end of a request's head to the start of its answer, so it covers the body.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);

const SAFE_HEADERS: [(&str, &str); 4] = [
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub fn all(site: Arc<Site>, new_links: NewLinks) -> Router {
    let for_pages = Router::new()
        .route("/info", get(describe))
        .merge(websocket::routes(new_links.clone()))
        .merge(polling::routes(new_links))
        .route_layer(middleware::from_fn_with_state(site.clone(), check_origin));
    Router::new()
        .route("/", page("index.html"))
        .route("/screen", page("screen.html"))
        .route("/host", page("host.html"))
        .route("/assets/{name}", get(asset))
        .merge(for_pages)
        .layer(middleware::from_fn(finish))
        .with_state(site)
}

fn page(file: &'static str) -> MethodRouter<Arc<Site>> {
    get(async move |State(site): State<Arc<Site>>, request: HeaderMap| {
        let policy = policy(&site.files.inline_hashes(file));
        ([(header::CONTENT_SECURITY_POLICY, policy)], site.files.answer(file, &request))
    })
}

/// `connect-src` cannot list the members, as any who join later may come to host.
fn policy(inline_hashes: &str) -> String {
    format!(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline_hashes}; \
        style-src 'self' {inline_hashes}; img-src 'self' blob: data:; font-src 'self'; \
        worker-src 'self'; connect-src 'self' http: ws:; base-uri 'none'; form-action 'none'; \
        frame-ancestors 'none'"
    )
}

async fn asset(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    request: HeaderMap,
) -> Response {
    if !site.files.assets().contains(&name) {
        return StatusCode::NOT_FOUND.into_response();
    }
    let for_good = [(header::CACHE_CONTROL, "public, max-age=31536000, immutable")];
    (for_good, site.files.answer(&format!("assets/{name}"), &request)).into_response()
}

/// A page whose own script is not among the assets is from another build.
async fn describe(State(site): State<Arc<Site>>) -> impl IntoResponse {
    let info = json!({ "assets": site.files.assets(), "public_url": site.origins.public_url });
    ([(header::CONTENT_TYPE, "application/json")], info.to_string())
}

/// Keeps other sites out of a room that their visitor's browser can reach. What sends no origin is
/// not a page, and could as well speak libp2p to the same port.
async fn check_origin(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let Some(origin) = request.headers().get(header::ORIGIN).cloned() else {
        return next.run(request).await;
    };
    let host = request.headers().get(header::HOST).and_then(|host| host.to_str().ok());
    if !origin.to_str().is_ok_and(|origin| site.origins.allows(origin, host)) {
        info!(?origin, ?host, "refused a page from another origin");
        let why = "This page was not served by the room. Behind a proxy, set --public-url.\n";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    ([(header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)], next.run(request).await).into_response()
}

async fn finish(request: Request, next: Next) -> Response {
    let answered = timeout(REQUEST_TIMEOUT, next.run(request)).await;
    let mut response = answered.unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response());
    let headers = response.headers_mut();
    for (name, value) in SAFE_HEADERS {
        headers.insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    static POLICY: LazyLock<String> = LazyLock::new(|| policy(""));
    headers.entry(header::CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(&POLICY));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
