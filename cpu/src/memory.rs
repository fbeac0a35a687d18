//! A call's buffers, and the check that a view stays within one.

#![allow(unsafe_code)]

use std::marker::PhantomData;

use palmc_ir::DType;
use palmc_ir::cpu::View;

use crate::Error;

/// Of the indices that [`offsets`] lists.
const MOST_INDICES: u64 = 1 << 31;

/// An input or an output of a call.
#[derive(Clone, Copy)]
pub struct Buffer<'a> {
    start: *mut u8,
    bytes: usize,
    is_output: bool,
    borrow: PhantomData<&'a [u8]>,
}

impl<'a> Buffer<'a> {
    pub fn input(bytes: &'a [u8]) -> Self {
        let start = bytes.as_ptr().cast_mut();
        Self { start, bytes: bytes.len(), is_output: false, borrow: PhantomData }
    }

    pub fn output(bytes: &'a mut [u8]) -> Self {
        Self { start: bytes.as_mut_ptr(), bytes: bytes.len(), is_output: true, borrow: PhantomData }
    }

    /// # Safety
    /// The bytes must be the call's own while it runs. An output may lie over an input.
    pub unsafe fn from_raw_parts(start: *mut u8, bytes: usize, is_output: bool) -> Self {
        Self { start, bytes, is_output, borrow: PhantomData }
    }
}

/// A view, with how far it reaches.
#[derive(Clone)]
pub struct Operand {
    pub view: View,
    /// From its start to just after its last element.
    pub span: usize,
    is_written: bool,
}

impl Operand {
    pub fn read(view: &View, lengths: &[u64]) -> Result<Self, Error> {
        if view.strides.len() != lengths.len() || lengths.contains(&0) {
            return Err("a view does not match its kernel's axes");
        }
        let reach = |span: u64, (len, stride): (&u64, &u64)| {
            span.checked_add((len - 1).checked_mul(*stride)?)
        };
        let span = lengths.iter().zip(&view.strides).try_fold(1, reach).ok_or(OUTSIDE)?;
        Ok(Self { view: view.clone(), span: span as usize, is_written: false })
    }

    pub fn written(view: &View, lengths: &[u64]) -> Result<Self, Error> {
        Ok(Self { is_written: true, ..Self::read(view, lengths)? })
    }

    pub fn bind<'a>(&self, buffers: &[Buffer<'a>]) -> Result<Array<'a>, Error> {
        let View { buffer, dtype, start, ref picks, .. } = self.view;
        let mut start = u128::from(start);
        for pick in picks {
            let index = buffers.get(pick.buffer).filter(|it| it.bytes == 4).ok_or(OUTSIDE)?;
            // SAFETY: the buffer has four bytes.
            let index = unsafe { index.start.cast::<i32>().read_unaligned() };
            start += u128::from((index.max(0) as u64).min(pick.last)) * u128::from(pick.stride);
        }
        let (buffer, size) = (buffers.get(buffer).ok_or(OUTSIDE)?, dtype.bytes() as usize);
        if start + self.span as u128 > (buffer.bytes / size) as u128 {
            return Err(OUTSIDE);
        }
        if !buffer.start.addr().is_multiple_of(size) {
            return Err("a buffer is not aligned");
        }
        if self.is_written && !buffer.is_output {
            return Err("a kernel would write to its input");
        }
        let start = buffer.start.wrapping_add(start as usize * size);
        Ok(Array { start, dtype, element_bytes: size, borrow: PhantomData })
    }
}

const OUTSIDE: Error = "a view reaches outside its buffer";

/// Where a view starts. Every offset that its strides give is within its buffer.
#[derive(Clone, Copy)]
pub struct Array<'a> {
    start: *mut u8,
    pub dtype: DType,
    pub element_bytes: usize,
    borrow: PhantomData<&'a [u8]>,
}

// SAFETY: a kernel's tasks write different elements, and none reads what another writes.
unsafe impl Sync for Array<'_> {}

impl Array<'_> {
    /// The address of an element.
    #[inline(always)]
    pub fn at<T>(self, offset: usize) -> *mut T {
        self.start.wrapping_add(offset * self.element_bytes).cast()
    }
}

/// How an element lies in memory. In registers every element has 32 bits, and is called an `f32`:
/// integers keep their bits, and booleans are the integers 0 and 1.
pub trait Element: Copy {
    fn widened(self) -> f32;
    fn narrowed(wide: f32) -> Self;
}

impl Element for f32 {
    #[inline(always)]
    fn widened(self) -> f32 {
        self
    }

    #[inline(always)]
    fn narrowed(wide: f32) -> Self {
        wide
    }
}

/// A bf16 is the upper half of an `f32`.
impl Element for u16 {
    #[inline(always)]
    fn widened(self) -> f32 {
        f32::from_bits(u32::from(self) << 16)
    }

    /// To the nearest, and of two to the even one.
    #[inline(always)]
    fn narrowed(wide: f32) -> Self {
        const NAN: u16 = 0x7FC0;
        let bits = wide.to_bits();
        if wide.is_nan() {
            NAN
        } else {
            (bits.wrapping_add(0x7FFF + (bits >> 16 & 1)) >> 16) as u16
        }
    }
}

impl Element for u8 {
    #[inline(always)]
    fn widened(self) -> f32 {
        f32::from_bits(u32::from(self != 0))
    }

    #[inline(always)]
    fn narrowed(wide: f32) -> Self {
        wide.to_bits() as u8
    }
}

/// Evaluates `$body` with `$element` as the [`Element`] of a dtype.
macro_rules! with_element {
    ($dtype:expr, $element:ident => $body:expr) => {
        match $dtype {
            palmc_ir::DType::F32 | palmc_ir::DType::I32 => {
                type $element = f32;
                $body
            }
            palmc_ir::DType::Bf16 | palmc_ir::DType::Bf16Bits => {
                type $element = u16;
                $body
            }
            palmc_ir::DType::Bool | palmc_ir::DType::F8 => {
                type $element = u8;
                $body
            }
        }
    };
}
pub(crate) use with_element;

/// Where each index of some axes lies, in order.
pub fn offsets(view: &View, lengths: &[u64], axes: &[usize]) -> Result<Vec<usize>, Error> {
    let mut offsets = vec![0];
    for &axis in axes {
        let (len, stride) = (lengths[axis], view.strides[axis] as usize);
        if len.saturating_mul(offsets.len() as u64) > MOST_INDICES {
            return Err("a kernel's axes are too long");
        }
        let along = |&outer: &usize| (0..len as usize).map(move |index| outer + index * stride);
        offsets = offsets.iter().flat_map(along).collect();
    }
    Ok(offsets)
}

/// Floats that start on a cache line, where a vector is loaded at twice the rate.
pub struct Scratch(Vec<Line>);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Line([f32; 16]);

impl Scratch {
    /// At least so many zeros.
    pub fn new(len: usize) -> Self {
        Self(vec![Line([0.0; 16]); len.div_ceil(16)])
    }
}

impl std::ops::Deref for Scratch {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        // SAFETY: a line is 16 floats, with no padding.
        unsafe { std::slice::from_raw_parts(self.0.as_ptr().cast(), 16 * self.0.len()) }
    }
}

impl std::ops::DerefMut for Scratch {
    fn deref_mut(&mut self) -> &mut [f32] {
        // SAFETY: as above.
        unsafe { std::slice::from_raw_parts_mut(self.0.as_mut_ptr().cast(), 16 * self.0.len()) }
    }
}
