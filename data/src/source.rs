//! One value of `--data`.

use std::convert::Infallible;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

/// `PATH`, `PATH:WEIGHT` or `random`. [`Data::open`](crate::Data::open) checks it.
#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub path: PathBuf,
    pub weight: Option<f64>,
}

impl Source {
    pub fn is_random(&self) -> bool {
        self.path.as_os_str() == "random"
    }
}

impl<T: AsRef<OsStr>> From<T> for Source {
    fn from(value: T) -> Self {
        let whole = Path::new(&value);
        let weighted = || {
            let bytes = whole.as_os_str().as_bytes();
            let colon = bytes.iter().rposition(|&byte| byte == b':')?;
            let weight = str::from_utf8(&bytes[colon + 1..]).ok()?.parse().ok()?;
            Some(Self { path: OsStr::from_bytes(&bytes[..colon]).into(), weight: Some(weight) })
        };
        weighted()
            .filter(|_| !whole.exists())
            .unwrap_or_else(|| Self { path: whole.to_owned(), weight: None })
    }
}

impl FromStr for Source {
    type Err = Infallible;

    fn from_str(value: &str) -> Result<Self, Infallible> {
        Ok(value.into())
    }
}
