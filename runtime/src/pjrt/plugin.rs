//! Loading a plugin, calling into it, and owning what it returns.

use std::collections::BTreeMap;
use std::ffi::c_void;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{env, mem, slice};

use palmc_ir::hardware::Platform;

use super::sys::{self, Call, Destroy, Object};
use super::{Error, Result, conditions, options};

/// The oldest minor version of the API that has all that `sys` declares.
const OLDEST_API: i32 = 81;

/// Without these, libtpu asks a cloud metadata server what machine it is on. The accelerator type
/// need not be the one compiled for.
const AWAY_FROM_A_TPU: [(&str, &str); 5] = [
    ("TPU_SKIP_MDS_QUERY", "1"),
    ("TPU_ACCELERATOR_TYPE", "v5p-8"),
    ("TPU_WORKER_HOSTNAMES", "localhost"),
    ("TPU_WORKER_ID", "0"),
    ("ALLOW_MULTIPLE_LIBTPU_LOAD", "1"),
];

/// Failures come back as errors, so logs are off unless the user asks for them.
const QUIET: [(&str, &str); 3] =
    [("TPU_LOG_STARTUP_SUMMARY", "0"), ("TF_CPP_MIN_LOG_LEVEL", "3"), ("TPU_LOG_DIR", "disabled")];

/// The CUDA plugin would pin at most 64 GB of the host's memory. The planner knows what a host has.
const PINNED_LIMIT: (&str, &str) = ("XLA_PJRT_GPU_HOST_MEMORY_LIMIT_GB", "65536");

/// One of XLA's backends. A plugin is loaded once and stays, as its threads outlive any client.
pub struct Plugin {
    pub(super) platform: Platform,
    pub(super) api: *const sys::Api,
    functions: &'static [Option<sys::Function>],
    pub(super) conditions: Option<String>,
}

// SAFETY: a plugin's table is static and never changes.
unsafe impl Send for Plugin {}
// SAFETY: as for `Send`.
unsafe impl Sync for Plugin {}

impl Plugin {
    /// Loads a plugin to run programs on this machine's devices.
    pub fn load(platform: Platform, path: &Path) -> Result<&'static Self> {
        Self::load_once(platform, path, &[])
    }

    /// Loads libtpu as a compiler alone, which needs neither a TPU nor a network.
    pub fn load_tpu_compiler(path: &Path) -> Result<&'static Self> {
        Self::load_once(Platform::Tpu, path, &AWAY_FROM_A_TPU)
    }

    fn load_once(platform: Platform, path: &Path, vars: &[(&str, &str)]) -> Result<&'static Self> {
        static LOADED: Mutex<BTreeMap<PathBuf, &Plugin>> = Mutex::new(BTreeMap::new());
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        let failed = |reason| Error::Load { path: path.to_owned(), reason };
        let path = path.canonicalize().map_err(|error| failed(error.to_string()))?;
        if let Some(plugin) = loaded.get(&path) {
            return Ok(plugin);
        }
        // A plugin that is already running reads the environment unlocked. The only second plugin
        // of a command is the CPU's for a one-device reference, which needs none of these.
        let is_first = loaded.is_empty();
        let flags = (platform == Platform::Cpu).then(options::cpu_flags);
        let flags = flags.as_deref().map(|flags| ("XLA_FLAGS", flags));
        let defaults = QUIET.iter().chain([&PINNED_LIMIT]);
        let defaults = defaults.filter(|(name, _)| env::var_os(name).is_none());
        for (name, value) in defaults.chain(&flags).filter(|_| is_first).chain(vars) {
            // SAFETY: Rust's own readers lock the environment, and no plugin is loaded yet.
            unsafe { env::set_var(name, value) };
        }
        let plugin = open(platform, &path).map_err(failed)?;
        // SAFETY: the call has no arguments.
        unsafe { plugin.call(sys::PluginInitialize {}) }?;
        if platform == Platform::Cpu {
            plugin.register_handler::<super::cpu_kernels::CpuKernels>()?;
        }
        Ok(loaded.entry(path).or_insert(Box::leak(Box::new(plugin))))
    }

    /// Calls a function, and returns its arguments with the outputs filled in.
    ///
    /// # Safety
    /// The arguments must be as the header asks, and their objects must be this plugin's.
    pub(super) unsafe fn call<C: Call>(&self, args: C) -> Result<C> {
        // SAFETY: passed on from the caller.
        let (args, error) = unsafe { self.invoke(args) }?;
        // SAFETY: the call has just returned it.
        unsafe { self.outcome(error) }.map(|()| args)
    }

    /// # Safety
    /// `error` must be null, or this plugin's and the caller's to destroy.
    pub(super) unsafe fn outcome(&self, error: Object) -> Result<()> {
        if error.is_null() {
            return Ok(());
        }
        // SAFETY: the error is ours until it is destroyed, and its message is copied before that.
        unsafe {
            let (text, _) = self.invoke(sys::ErrorMessage { error, ..Default::default() })?;
            let message = String::from_utf8_lossy(borrowed(text.message, text.message_size));
            let message = message.trim().to_owned();
            let (sys::ErrorCode { code, .. }, _) =
                self.invoke(sys::ErrorCode { error, code: 0 })?;
            self.invoke(sys::ErrorDestroy { error })?;
            Err(match code {
                sys::RESOURCE_EXHAUSTED => Error::OutOfMemory(message),
                // The CPU plugin gives this the code of an internal error.
                _ if message.contains("Out of memory allocating") => Error::OutOfMemory(message),
                _ => Error::Backend(message),
            })
        }
    }

    /// # Safety
    /// As for `call`. The two error functions that return nothing give a meaningless object.
    unsafe fn invoke<C: Call>(&self, args: C) -> Result<(C, Object)> {
        let function = self.functions.get(C::SLOT).copied().flatten();
        let missing = || Error::Backend(format!("it lacks function {} of PJRT", C::SLOT));
        let mut args = sys::growable(args);
        // SAFETY: the slot's function takes this struct, as the test against the header shows.
        let error = unsafe { function.ok_or_else(missing)?((&raw mut args).cast::<c_void>()) };
        Ok((args.fields.known, error))
    }
}

/// The loader's own words.
pub(crate) fn describe(error: libloading::Error) -> String {
    std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string)
}

fn open(platform: Platform, path: &Path) -> std::result::Result<Plugin, String> {
    // SAFETY: a plugin is trusted code. `GetPjrtApi` has this type and returns a static table of
    // `struct_size` bytes, which stays valid because the library is never closed.
    unsafe {
        let library = mem::ManuallyDrop::new(libloading::Library::new(path).map_err(describe)?);
        let get = library.get::<unsafe extern "C" fn() -> *const sys::Api>("GetPjrtApi");
        let api = get.map_err(describe)?();
        let sys::ApiVersion { major_version, minor_version } = (*api).version.fields;
        if major_version != 0 || minor_version < OLDEST_API {
            return Err(format!(
                "it speaks PJRT {major_version}.{minor_version}, and palmc needs 0.{OLDEST_API} \
                 or a later 0.x"
            ));
        }
        let count = ((*api).struct_size - size_of::<sys::Api>()) / size_of::<sys::Function>();
        let functions = slice::from_raw_parts((&raw const (*api).functions).cast(), count);
        Ok(Plugin { platform, api, functions, conditions: conditions::of(platform, path) })
    }
}

/// An array that a plugin lends, which may be null when it is empty.
///
/// # Safety
/// `start` must point to `length` values that outlive `'a`.
pub(super) unsafe fn borrowed<'a, T>(start: *const T, length: usize) -> &'a [T] {
    // SAFETY: passed on from the caller.
    if length == 0 { &[] } else { unsafe { slice::from_raw_parts(start, length) } }
}

/// An object that the call `D` frees.
pub(super) struct Owned<D: Destroy> {
    pub plugin: &'static Plugin,
    pub raw: Object,
    destroy: PhantomData<D>,
}

// SAFETY: PJRT's objects may be used and freed from any thread.
unsafe impl<D: Destroy> Send for Owned<D> {}
// SAFETY: PJRT's objects lock themselves.
unsafe impl<D: Destroy> Sync for Owned<D> {}

impl<D: Destroy> Owned<D> {
    /// # Safety
    /// `raw` must be an object of this plugin, of the kind that `D` frees, with no other owner.
    pub unsafe fn new(plugin: &'static Plugin, raw: Object) -> Self {
        Self { plugin, raw, destroy: PhantomData }
    }
}

impl<D: Destroy> Drop for Owned<D> {
    fn drop(&mut self) {
        // SAFETY: `new` made this the object's only owner.
        let _ = unsafe { self.plugin.call(D::of(self.raw)) };
    }
}

/// The end of some asynchronous work.
pub(super) type Event = Owned<sys::EventDestroy>;

impl Event {
    pub fn wait(&self) -> Result<()> {
        // SAFETY: the event is alive.
        unsafe { self.plugin.call(sys::EventAwait { event: self.raw }) }.map(drop)
    }

    /// Frees `bytes` when the work ends, and not before.
    pub fn keep_until_done(self, bytes: Vec<u8>) -> Result<()> {
        type Kept = (&'static Plugin, Vec<u8>);
        unsafe extern "C" fn free(error: Object, kept: Object) {
            // SAFETY: the plugin calls this once, with the box below and an error that is ours.
            let _ = unsafe { Box::from_raw(kept.cast::<Kept>()).0.outcome(error) };
        }
        let kept: Box<Kept> = Box::new((self.plugin, bytes));
        let (callback, user_arg) = (free as Object, Box::into_raw(kept).cast());
        // SAFETY: the event is alive, and its callback outlives our handle to it.
        unsafe { self.plugin.call(sys::EventOnReady { event: self.raw, callback, user_arg }) }
            .map(drop)
    }
}
