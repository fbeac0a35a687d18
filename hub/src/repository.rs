//! One commit of a model on the hub, fetched into the cache that Hugging Face's own clients use.
//!
//! The `hf-hub` crate does not serve. Its small versions ignore the system's certificates or fail
//! on mirrors, and its current one brings an async runtime and a storage client.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use palmc_ir::Diagnostic;
use serde::Deserialize;
use ureq::config::RedirectAuthHeaders;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use crate::{Result, cannot, plain};

/// How long the hub may be silent. A mirror may first have to fetch the file itself.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Repository {
    agent: Agent,
    /// What the addresses of its files start with.
    url: String,
    snapshot: PathBuf,
}

#[derive(Deserialize)]
struct Commit {
    sha: String,
    siblings: Vec<Sibling>,
}

#[derive(Deserialize)]
struct Sibling {
    rfilename: String,
}

impl Repository {
    /// Takes `OWNER/NAME` or `OWNER/NAME@REVISION`. Also returns the names of its files.
    pub fn open(name: &str) -> Result<(Self, Vec<String>)> {
        let (id, revision) = name.split_once('@').unwrap_or((name, "main"));
        if id.split('/').count() > 2 || !is_plain(id) || !is_plain(revision) {
            let error = Diagnostic::new(format!("there is no file or folder {name}"));
            return Err(error.hint("a model on the hub is named OWNER/NAME or OWNER/NAME@REVISION"));
        }
        let endpoint = variable("HF_ENDPOINT").unwrap_or("https://huggingface.co".to_owned());
        let (endpoint, agent) = (endpoint.trim_end_matches('/'), agent());
        let url = format!("{endpoint}/api/models/{id}/revision/{}", revision.replace('/', "%2F"));
        let commit = get(&agent, &url)
            .and_then(|mut body| body.read_to_vec().map_err(plain))
            .and_then(|json| serde_json::from_slice::<Commit>(&json).map_err(plain))
            .map_err(because(format!("there is no folder {name}, and {url} cannot be read")))?;
        if !is_plain(&commit.sha) {
            return Err(Diagnostic::new(format!("{url} names no commit")));
        }
        let cache = variable("HF_HUB_CACHE").map_or_else(|| home().join("hub"), PathBuf::from);
        let folder = format!("models--{}/snapshots/{}", id.replace('/', "--"), commit.sha);
        let url = format!("{endpoint}/{id}/resolve/{}", commit.sha);
        let listing = commit.siblings.into_iter().map(|sibling| sibling.rfilename).collect();
        Ok((Self { agent, url, snapshot: cache.join(folder) }, listing))
    }

    /// Downloads the file, unless the cache has it.
    pub fn file(&self, name: &str) -> Result<PathBuf> {
        let (path, url) = (self.snapshot.join(name), format!("{}/{name}", self.url));
        if path.exists() {
            return Ok(path);
        }
        let body = get(&self.agent, &url).map_err(because(format!("cannot fetch {url}")))?;
        let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}");
        let progress = ProgressBar::new(body.content_length().unwrap_or_default())
            .with_style(style.expect("the template is valid"))
            .with_message(name.to_owned())
            .with_finish(ProgressFinish::AndClear);
        save(progress.wrap_read(body.into_reader()), &path).map_err(cannot("download", &path))?;
        Ok(path)
    }
}

/// The file appears whole or not at all, however many processes fetch it at once.
fn save(mut body: impl io::Read, path: &Path) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    io::copy(&mut body, &mut file)?;
    Ok(file.persist(path).map(drop)?)
}

/// It takes its proxy from the environment.
#[allow(deprecated, reason = "the provider that replaces `ring` is a large C library")]
fn agent() -> Agent {
    // This fails only if there is a provider already.
    rustls::crypto::ring::default_provider().install_default().ok();
    let config = Agent::config_builder()
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .redirect_auth_headers(RedirectAuthHeaders::SameHost)
        .timeout_connect(Some(PATIENCE))
        .timeout_per_read(Some(PATIENCE));
    config.build().into()
}

fn get(agent: &Agent, url: &str) -> Result<Body> {
    let mut request = agent.get(url);
    if let Some(token) = variable("HF_TOKEN").or(fs::read_to_string(home().join("token")).ok()) {
        request = request.header("Authorization", format!("Bearer {}", token.trim()));
    }
    request.call().map(|response| response.into_body()).map_err(|error| match error {
        ureq::Error::StatusCode(status @ (401 | 403 | 404)) => {
            Diagnostic::new(format!("the hub answers {status}"))
                .hint("check the name; a private or gated model needs HF_TOKEN")
        }
        other => plain(other),
    })
}

fn because(what: String) -> impl FnOnce(Diagnostic) -> Diagnostic {
    move |cause| Diagnostic { message: format!("{what}: {}", cause.message), ..cause }
}

fn home() -> PathBuf {
    let cache = variable("XDG_CACHE_HOME").map(PathBuf::from);
    let cache = cache.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cache"));
    variable("HF_HOME").map_or(cache.join("huggingface"), PathBuf::from)
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

fn is_plain(name: &str) -> bool {
    name.split('/').all(|part| {
        part.starts_with(|first: char| first.is_ascii_alphanumeric())
            && part.chars().all(|each| each.is_ascii_alphanumeric() || "-_.".contains(each))
    })
}
