//! Requests to the hub, tried again while it is busy or the connection breaks.

use std::fs::File;
use std::io::{ErrorKind, Read, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use palmc_ir::Diagnostic;
use serde::de::DeserializeOwned;
use ureq::config::RedirectAuthHeaders;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Body};

use super::settings;
use crate::plain;

/// How long the hub may be silent, or ask to be left alone. A mirror may first have to fetch the file itself.
const PATIENCE: Duration = Duration::from_secs(300);
/// The seconds to wait before each further try. They start anew whenever more of a file arrives.
const PAUSES: [u64; 5] = [1, 2, 4, 8, 8];

pub struct Client(Agent);

pub enum Fault {
    /// Asking again would change nothing.
    Refused(Diagnostic),
    /// There is no such host, or nothing listens there.
    Unreachable(String),
    /// It may pass, perhaps after as long as the hub says.
    Passing(String, Option<Duration>),
}

impl Fault {
    pub fn explain(&self, what: &str) -> Diagnostic {
        let cause = match self {
            Self::Refused(cause) => cause.clone(),
            Self::Unreachable(cause) | Self::Passing(cause, _) => plain(cause),
        };
        Diagnostic { message: format!("{what}: {}", cause.message), ..cause }
    }
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        use ureq::Error::{BadUri, ConnectionFailed, HostNotFound, Http, Io, Rustls, Tls};
        match &error {
            HostNotFound | ConnectionFailed => Self::Unreachable(error.to_string()),
            Io(cause) if cause.kind() == ErrorKind::ConnectionRefused => {
                Self::Unreachable(error.to_string())
            }
            BadUri(_) | Http(_) | Rustls(_) | Tls(_) => Self::Refused(plain(error)),
            _ => Self::Passing(error.to_string(), None),
        }
    }
}

impl Client {
    /// It takes its proxy from the environment.
    #[allow(deprecated, reason = "the provider that replaces `ring` is a large C library")]
    pub fn new() -> Self {
        // This fails only if there is a provider already.
        rustls::crypto::ring::default_provider().install_default().ok();
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .http_status_as_error(false)
            .timeout_connect(Some(PATIENCE))
            .timeout_per_read(Some(PATIENCE));
        Self(config.build().into())
    }

    pub fn json<T: DeserializeOwned>(&self, url: &str) -> Result<T, Fault> {
        let mut pauses = PAUSES.into_iter();
        loop {
            match self.get(url, 0).and_then(|mut answer| Ok(answer.body_mut().read_to_vec()?)) {
                Ok(json) => return serde_json::from_slice(&json).map_err(refused),
                Err(fault @ Fault::Passing(..)) => wait(fault, pauses.next())?,
                Err(fault) => return Err(fault),
            }
        }
    }

    /// Appends what a file lacks.
    pub fn download(&self, url: &str, name: &str, file: &File) -> Result<(), Fault> {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {bytes}/{total_bytes}");
        let progress = ProgressBar::no_length()
            .with_style(style.expect("the template is valid"))
            .with_message(name.to_owned())
            .with_finish(ProgressFinish::AndClear);
        let (mut pauses, mut furthest) = (PAUSES.into_iter(), 0);
        while let Err(fault) = self.append(url, file, &progress) {
            if progress.position() > furthest {
                (pauses, furthest) = (PAUSES.into_iter(), progress.position());
            }
            wait(fault, pauses.next())?;
        }
        Ok(())
    }

    fn append(&self, url: &str, mut file: &File, progress: &ProgressBar) -> Result<(), Fault> {
        // Asking for the last byte again keeps the range valid even if the file is whole.
        let held = file.metadata().map_err(refused)?.len().saturating_sub(1);
        let answer = self.get(url, held)?;
        let start = if answer.status() == 206 { held } else { 0 };
        file.set_len(start).map_err(refused)?;
        progress.set_position(start);
        progress.set_length(start + answer.body().content_length().unwrap_or_default());
        let (mut body, mut buffer) = (answer.into_body().into_reader(), vec![0; 1 << 16]);
        loop {
            match body.read(&mut buffer).map_err(|cause| Fault::Passing(cause.to_string(), None))? {
                0 => return Ok(()),
                count => {
                    file.write_all(&buffer[..count]).map_err(refused)?;
                    progress.inc(count as u64);
                }
            }
        }
    }

    /// From that byte on, if the server takes ranges.
    fn get(&self, url: &str, start: u64) -> Result<Response<Body>, Fault> {
        let mut request = self.0.get(url);
        if let Some(token) = settings::token() {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        if start > 0 {
            request = request.header("Range", format!("bytes={start}-"));
        }
        let answer = request.call()?;
        let status = answer.status().as_u16();
        let said = format!("the hub answers {status}");
        let pause =
            answer.headers().get("Retry-After").and_then(|it| it.to_str().ok()?.parse().ok());
        match status {
            200 | 206 => Ok(answer),
            408 | 429 | 500.. => Err(Fault::Passing(said, pause.map(Duration::from_secs))),
            401 | 403 | 404 => {
                let hint = "check the name; a private or gated model needs HF_TOKEN";
                Err(Fault::Refused(plain(said).hint(hint)))
            }
            _ => Err(refused(said)),
        }
    }
}

/// Gives the fault back if no further try is to be made.
fn wait(fault: Fault, pause: Option<u64>) -> Result<(), Fault> {
    let pause = match (&fault, pause) {
        (Fault::Refused(_), _) | (_, None) => return Err(fault),
        (Fault::Passing(_, Some(asked)), _) => PATIENCE.min(*asked),
        (_, Some(seconds)) => Duration::from_secs(seconds),
    };
    std::thread::sleep(pause);
    Ok(())
}

fn refused(cause: impl std::fmt::Display) -> Fault {
    Fault::Refused(plain(cause))
}
