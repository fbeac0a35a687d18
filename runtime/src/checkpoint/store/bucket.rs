//! A bucket in S3 or Google Cloud Storage, with the credentials of the environment.

use std::ops::Range;
use std::time::Duration;
use std::{env, io};

use bytes::Bytes;
use futures_util::{StreamExt, TryStreamExt};
use object_store::aws::{AmazonS3Builder, AmazonS3ConfigKey};
use object_store::gcp::{GoogleCloudStorageBuilder, GoogleConfigKey};
use object_store::path::Path;
use object_store::{
    ClientConfigKey, GetOptions, ObjectStore, ObjectStoreExt, PutMode, RetryConfig,
};
use tokio::runtime::Runtime;

use super::Store;

/// How long a request is tried again. Credentials are not renewed meanwhile, and may have only five
/// minutes left.
const PATIENCE: Duration = Duration::from_secs(240);
/// The same for the first request, whose failure more likely means a wrong address.
const FIRST_PATIENCE: Duration = Duration::from_secs(5);
/// For one try, which may share the network with many others.
const TIMEOUT: &str = "120s";

pub struct Bucket {
    store: Box<dyn ObjectStore>,
    prefix: Path,
    runtime: Runtime,
}

impl Bucket {
    pub fn open(address: &str) -> io::Result<Self> {
        // This fails only if there is one already.
        #[allow(deprecated, reason = "the other provider is a large C library to build")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let prefix = address.splitn(4, '/').nth(3).unwrap_or_default();
        let first = Self {
            store: connect(address, FIRST_PATIENCE).map_err(plain)?,
            prefix: Path::parse(prefix).map_err(io::Error::other)?,
            runtime: tokio::runtime::Builder::new_multi_thread()
                .worker_threads(crate::checkpoint::WORKERS)
                .enable_all()
                .build()?,
        };
        first.list("")?;
        Ok(Self { store: connect(address, PATIENCE).map_err(plain)?, ..first })
    }

    fn path(&self, name: &str) -> Path {
        self.prefix.parts().chain(Path::from(name).parts()).collect()
    }

    fn wait<T>(&self, request: impl Future<Output = object_store::Result<T>>) -> io::Result<T> {
        self.runtime.block_on(request).map_err(plain)
    }
}

impl Store for Bucket {
    fn put(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()> {
        self.wait(self.store.put(&self.path(name), contents.into_iter().collect())).map(drop)
    }

    fn create(&self, name: &str, contents: Vec<Bytes>) -> io::Result<()> {
        let (path, payload) = (self.path(name), contents.iter().cloned().collect());
        match self.wait(self.store.put_opts(&path, payload, PutMode::Create.into())) {
            // The user has said that this store takes no conditions.
            Err(error) if error.kind() == io::ErrorKind::Unsupported => self.put(name, contents),
            created => created.map(drop),
        }
    }

    fn get(&self, name: &str, range: Option<Range<u64>>) -> io::Result<Bytes> {
        let path = self.path(name);
        let options = GetOptions { range: range.clone().map(Into::into), ..GetOptions::default() };
        let bytes = self.wait(async { self.store.get_opts(&path, options).await?.bytes().await });
        let Some(range) = range else { return bytes };
        match bytes {
            Ok(bytes) if bytes.len() as u64 == range.end - range.start => Ok(bytes),
            // A range that starts past the end is refused like any other bad request.
            Err(error) if self.wait(self.store.head(&path))?.size >= range.end => Err(error),
            _ => Err(io::ErrorKind::UnexpectedEof.into()),
        }
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let found = self.wait(self.store.list_with_delimiter(Some(&self.path(folder))))?;
        let paths = found.objects.iter().map(|file| &file.location).chain(&found.common_prefixes);
        Ok(paths.filter_map(Path::filename).map(str::to_owned).collect())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path(name);
        let inside = self.store.list(Some(&path)).map_ok(|file| file.location).boxed();
        self.wait(self.store.delete_stream(inside).try_for_each(async |_| Ok(())))?;
        self.remove_if_empty(name)
    }

    /// Most stores have no folders, and the others remove one as they do a file.
    fn remove_if_empty(&self, folder: &str) -> io::Result<()> {
        crate::files::if_found(self.wait(self.store.delete(&self.path(folder)))).map(drop)
    }
}

fn connect(address: &str, patience: Duration) -> object_store::Result<Box<dyn ObjectStore>> {
    let retry =
        RetryConfig { max_retries: usize::MAX, retry_timeout: patience, ..RetryConfig::default() };
    Ok(match address.starts_with("s3") {
        true => Box::new(
            AmazonS3Builder::from_env()
                .with_url(address)
                .with_retry(retry)
                .with_config(AmazonS3ConfigKey::Client(ClientConfigKey::Timeout), TIMEOUT)
                // It matters only to a user who has named an `http://` endpoint.
                .with_allow_http(true)
                .build()?,
        ),
        false => Box::new(
            GoogleCloudStorageBuilder::from_env()
                .with_url(address)
                .with_retry(retry)
                .with_config(GoogleConfigKey::Client(ClientConfigKey::Timeout), TIMEOUT)
                .build()?,
        ),
    })
}

fn plain(error: object_store::Error) -> io::Error {
    let kind = match error {
        object_store::Error::NotFound { .. } => io::ErrorKind::NotFound,
        object_store::Error::AlreadyExists { .. } => io::ErrorKind::AlreadyExists,
        object_store::Error::NotImplemented { .. } => io::ErrorKind::Unsupported,
        _ => io::ErrorKind::Other,
    };
    let variables = env::vars_os()
        .filter_map(|(name, value)| Some((name.into_string().ok()?, value.into_string().ok()?)));
    io::Error::new(kind, without_credentials(error.to_string(), variables))
}

/// A server's refusal may quote the request, and an endpoint may hold a password.
fn without_credentials(
    mut text: String,
    variables: impl Iterator<Item = (String, String)>,
) -> String {
    if let Some(body) = text.find('<') {
        let code = text.split_once("<Code>").and_then(|(_, rest)| rest.split_once('<'));
        text = format!("{}{}", &text[..body], code.map_or("", |(code, _)| code));
    }
    for (name, value) in variables {
        let is_secret = ["KEY", "TOKEN", "SECRET"].iter().any(|word| name.contains(word));
        let user = value.split_once("://").and_then(|(_, rest)| Some(rest.rsplit_once('@')?.0));
        let secret = user.or(is_secret.then_some(&value)).filter(|secret| !secret.is_empty());
        if let Some(secret) =
            secret.filter(|_| name.starts_with("AWS_") || name.starts_with("GOOGLE_"))
        {
            text = text.replace(secret, "***");
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::without_credentials;

    #[test]
    fn errors_keep_their_cause_and_lose_their_credentials() {
        let variables = [
            ("AWS_ACCESS_KEY_ID", "name"),
            ("AWS_ENDPOINT", "http://me:word@store"),
            ("AWS_REGION", "west"),
            ("AWS_SESSION_TOKEN", ""),
        ];
        let variables = variables.map(|(name, value)| (name.to_owned(), value.to_owned()));
        let text = "GET http://me:word@store/west as name: <Error><Code>Denied</Code>token</Error>";
        assert_eq!(
            without_credentials(text.to_owned(), variables.into_iter()),
            "GET http://***@store/west as ***: Denied"
        );
    }
}
