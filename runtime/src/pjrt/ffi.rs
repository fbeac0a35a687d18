//! XLA's foreign function interface, by which a program on the CPU calls Rust.
//!
//! The structs are the first fields of those in `pjrt_c_api_ffi_extension.h` and `xla/ffi/api/c_api.h`.

use std::ffi::{CString, c_char, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::plugin::borrowed;
use super::sys::{Headed, Object};
use super::{Error, Plugin, Result};

const FFI_EXTENSION: c_int = 5;
const METADATA_EXTENSION: c_int = 1;
const STRING_ATTRIBUTE: c_int = 4;
const INTERNAL_ERROR: c_int = 13;
/// The oldest that has all of these fields.
const VERSION: [c_int; 2] = [0, 1];

pub(super) type Outcome = std::result::Result<(), String>;
/// A buffer's address and bytes. XLA's buffers are the same or apart.
pub(super) type Extent = (*mut u8, usize);

/// What a `stablehlo.custom_call` with `api_version = 4` runs. Several devices may call it at once.
pub(super) trait Handler {
    const TARGET: &str;

    /// The buffers are the call's own until it returns or, if it [defers](Frame::defer), ends.
    fn handle(frame: &mut Frame) -> Outcome;
}

#[repr(C)]
struct Extension<T> {
    struct_size: usize,
    kind: c_int,
    next: *const Extension<()>,
    fields: T,
}

#[repr(C)]
struct FfiExtension {
    others: [Object; 2],
    register: unsafe extern "C" fn(*mut Registration) -> Object,
}

#[repr(C)]
struct Registration {
    struct_size: usize,
    target: Text,
    handler: unsafe extern "C" fn(*mut Frame) -> Object,
    platform: Text,
    traits: u32,
}

#[repr(C)]
struct Text(*const u8, usize);

#[repr(C)]
pub(super) struct Frame {
    struct_size: usize,
    extension: *const Extension<*mut Metadata>,
    api: *const Headed<Api>,
    context: Object,
    stage: c_int,
    inputs: Headed<Buffers>,
    outputs: Headed<Buffers>,
    attributes: Headed<Attributes>,
    future: Object,
}

#[repr(C)]
struct Metadata {
    struct_size: usize,
    version: Headed<[c_int; 2]>,
    traits: u32,
}

#[repr(C)]
struct Api {
    version: Headed<[c_int; 2]>,
    internal: Object,
    create_error: unsafe extern "C" fn(*mut Headed<Failure>) -> Object,
    others: [Object; 10],
    schedule: unsafe extern "C" fn(*mut Headed<Scheduled>) -> Object,
    count_threads: Object,
    create_future: unsafe extern "C" fn(*mut Headed<Object>) -> Object,
    complete_future: unsafe extern "C" fn(*mut Headed<Object>) -> Object,
    fail_future: unsafe extern "C" fn(*mut Headed<[Object; 2]>) -> Object,
}

#[repr(C)]
struct Scheduled {
    context: Object,
    task: unsafe extern "C" fn(*mut c_void),
    data: *mut c_void,
}

#[repr(C)]
struct Failure(*const c_char, c_int);

#[repr(C)]
struct Buffers {
    count: usize,
    kinds: *const c_int,
    buffers: *const *const Headed<Buffer>,
}

#[repr(C)]
struct Buffer {
    dtype: c_int,
    data: *mut u8,
    rank: usize,
    lengths: *const usize,
}

#[repr(C)]
struct Attributes {
    count: usize,
    kinds: *const c_int,
    names: Object,
    values: *const *const c_void,
}

impl Plugin {
    /// For programs that are compiled afterwards.
    pub(super) fn register_handler<H: Handler>(&self) -> Result<()> {
        let text = |text: &'static str| Text(text.as_ptr(), text.len());
        let (target, platform) = (text(H::TARGET), text("Host"));
        let mut registration = Registration {
            struct_size: size_of::<Registration>(),
            target,
            handler: handle::<H>,
            platform,
            traits: 0,
        };
        // SAFETY: the extensions are a static list, and each is as its kind and its size say.
        unsafe {
            let first = (*self.api).extension_start.cast::<Extension<()>>().cast_const();
            let ffi = std::iter::successors(first.as_ref(), |extension| extension.next.as_ref())
                .find(|it| {
                    it.kind == FFI_EXTENSION
                        && it.struct_size >= size_of::<Extension<FfiExtension>>()
                })
                .ok_or(Error::Misuse("this backend cannot call the host"))?;
            let ffi = std::ptr::from_ref(ffi).cast::<Extension<FfiExtension>>();
            self.outcome(((*ffi).fields.register)(&raw mut registration))
        }
    }
}

/// # Safety
/// `frame` must be XLA's.
unsafe extern "C" fn handle<H: Handler>(frame: *mut Frame) -> Object {
    // SAFETY: XLA keeps the frame, and all that it points to, until this returns.
    let frame = unsafe {
        if let Some(query) = (*frame).extension.as_ref().filter(|it| it.kind == METADATA_EXTENSION)
        {
            ((*query.fields).version, (*query.fields).traits) = (Headed::new(VERSION), 0);
            return Object::default();
        }
        &mut *frame
    };
    let outcome = without_panic(H::TARGET, || H::handle(frame));
    outcome.map_or_else(|message| frame.api().error(message), |()| Object::default())
}

/// No panic may unwind into XLA.
pub(super) fn without_panic(target: &str, run: impl FnOnce() -> Outcome) -> Outcome {
    catch_unwind(AssertUnwindSafe(run)).unwrap_or_else(|_| Err(format!("`{target}` panicked")))
}

// Only `handle` makes a reference to a frame, which is then a live one of XLA's.
impl Frame {
    fn api(&self) -> &'static Api {
        // SAFETY: the table is static.
        unsafe { &(*self.api).fields }
    }

    /// The strings in the call's `backend_config`, in the order of their keys.
    pub fn texts(&self) -> impl Iterator<Item = &[u8]> {
        let Attributes { count, kinds, values, .. } = self.attributes.fields;
        // SAFETY: the frame is alive, and each value is as its kind says.
        unsafe {
            let all = borrowed(kinds, count).iter().zip(borrowed(values, count));
            let texts = all.filter(|(kind, _)| **kind == STRING_ATTRIBUTE);
            texts.map(|(_, it)| &*it.cast::<Text>()).map(|text| borrowed(text.0, text.1))
        }
    }

    /// The inputs and the outputs.
    pub fn buffers(&self) -> std::result::Result<[Vec<Extent>; 2], String> {
        // SAFETY: the frame is alive.
        unsafe { Ok([extents(&self.inputs.fields)?, extents(&self.outputs.fields)?]) }
    }

    /// Lets the call go on after the handler has returned, if `start` succeeds.
    pub fn defer(&mut self, start: impl FnOnce(Pending) -> Outcome) -> Outcome {
        let (api, mut future) = (self.api(), Headed::new(Object::default()));
        // SAFETY: the call only fills in its argument.
        unsafe { (api.create_future)(&mut future) };
        start(Pending { api, future: future.fields })?;
        self.future = future.fields;
        Ok(())
    }

    /// Queues a task on the pool that runs XLA's own ops. If there is none, the task is dropped.
    pub fn schedule(&self, task: Box<dyn FnOnce() + Send>) {
        type Task = Box<dyn FnOnce() + Send>;
        unsafe extern "C" fn run(task: *mut c_void) {
            // SAFETY: it is the box from below, and XLA runs a task once.
            let task = unsafe { Box::from_raw(task.cast::<Task>()) };
            let _ = catch_unwind(AssertUnwindSafe(task));
        }
        let data = Box::into_raw(Box::new(task));
        let scheduled = Scheduled { context: self.context, task: run, data: data.cast() };
        // SAFETY: the context is alive, and XLA keeps the task only if it gives no error.
        unsafe {
            if !(self.api().schedule)(&mut Headed::new(scheduled)).is_null() {
                drop(Box::from_raw(data));
            }
        }
    }
}

/// A call that XLA is waiting for.
pub(super) struct Pending {
    api: &'static Api,
    future: Object,
}

// SAFETY: the table never changes, and any thread may set a future.
unsafe impl Send for Pending {}

impl Pending {
    pub fn set(self, outcome: Outcome) {
        let Self { api, future } = self;
        // SAFETY: a future lives until it is set, and takes the error over.
        unsafe {
            match outcome {
                Ok(()) => (api.complete_future)(&mut Headed::new(future)),
                Err(message) => (api.fail_future)(&mut Headed::new([future, api.error(message)])),
            };
        }
    }
}

impl Api {
    fn error(&self, message: String) -> Object {
        let message = CString::new(message).unwrap_or_default();
        // SAFETY: the message is copied during the call.
        unsafe { (self.create_error)(&mut Headed::new(Failure(message.as_ptr(), INTERNAL_ERROR))) }
    }
}

/// Each buffer's address and bytes.
///
/// # Safety
/// The list must be a live one of XLA's.
unsafe fn extents(list: &Buffers) -> std::result::Result<Vec<Extent>, String> {
    // SAFETY: passed on from the caller.
    let buffers = unsafe { borrowed(list.buffers, list.count) };
    let extent = |&buffer: &*const Headed<Buffer>| {
        // SAFETY: as above.
        let (Buffer { dtype, data, .. }, lengths) = unsafe {
            let buffer = &(*buffer).fields;
            (buffer, borrowed(buffer.lengths, buffer.rank))
        };
        // PRED and F8E4M3FN; U16 and BF16; S32, U32 and F32.
        let element = match dtype {
            1 | 20 => 1,
            7 | 16 => 2,
            4 | 8 | 11 => 4,
            _ => return Err(format!("a call to the host has elements of type {dtype}")),
        };
        Ok((*data, element * lengths.iter().product::<usize>()))
    };
    buffers.iter().map(extent).collect()
}
