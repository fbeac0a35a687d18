//! Addresses, loads, stores and asynchronous copies.

use itertools::Itertools;
use palmc_ir::Comparison::Ne;
use palmc_ir::DType;

use super::control::names;
use super::{Reg, Thread, Ty};

/// The widest access, of which a warp's 32 fill four cache lines.
pub const ACCESS_BYTES: u64 = 16;

impl Thread {
    /// The start of the block's shared memory.
    pub fn shared(&mut self) -> Reg {
        self.op(Ty::Shared, "llvm.mlir.addressof @shared : !llvm.ptr<3>")
    }

    /// So many bytes after `base`, and so many more for each of the indices.
    pub fn address(&mut self, base: Reg, bytes: u64, indices: &[(Reg, u64)]) -> Reg {
        let mut offsets = Vec::new();
        for &(index, stride) in indices.iter().filter(|(_, stride)| *stride > 0) {
            let index =
                if base.ty == Ty::Global { self.cast("extui", index, Ty::I64) } else { index };
            offsets.push(self.with_constant("muli", index, stride as f64));
        }
        // Added last, the constant becomes a part of the instruction.
        offsets.extend((bytes > 0).then(|| self.constant(bytes as f64, Ty::I64)));
        offsets.into_iter().fold(base, |base, offset| {
            let (ty, types) = (base.ty, format!("({}, {})", base.ty, offset.ty));
            self.op(ty, format_args!("llvm.getelementptr {base}[{offset}] : {types} -> {ty}, i8"))
        })
    }

    /// Consecutive elements, from an address that is a multiple of their size or of 16 bytes. In
    /// global memory, they must be an operand's.
    pub fn load(&mut self, address: Reg, dtype: DType, count: u64) -> Vec<Reg> {
        let bytes = count * dtype.bytes();
        let mut words = Vec::new();
        for start in (0..bytes).step_by(ACCESS_BYTES as usize) {
            let address = self.address(address, start, &[]);
            words.extend(self.load_words(address, bytes.min(ACCESS_BYTES)));
        }
        let places = words.into_iter().cartesian_product(0..4 / dtype.bytes());
        places.take(count as usize).map(|(word, at)| self.element(word, at, dtype)).collect()
    }

    /// As for [`Self::load`]. Numbers are rounded to `dtype`.
    pub fn store(&mut self, address: Reg, dtype: DType, values: &[Reg]) {
        let bytes = (values.len() as u64 * dtype.bytes()).min(ACCESS_BYTES);
        let in_words = values.chunks(4 / dtype.bytes() as usize);
        let words = in_words.map(|elements| self.word(elements, dtype)).collect_vec();
        for (at, words) in (0..).zip(words.chunks(4)) {
            let (address, ty) = (self.address(address, at * ACCESS_BYTES, &[]), access_type(bytes));
            let value = match bytes {
                4 => words[0],
                ..4 => self.op(Ty::Other, format_args!("arith.trunci {} : i32 to {ty}", words[0])),
                _ => {
                    self.op(Ty::Other, format_args!("vector.from_elements {} : {ty}", names(words)))
                }
            };
            let types = format!("{ty}, {}", address.ty);
            self.line(format_args!(
                "llvm.store {value}, {address} {{alignment = {bytes}}} : {types}"
            ));
        }
    }

    /// Starts to copy 16 bytes into shared memory, or zeros if `is_real` does not hold.
    pub fn start_copy(&mut self, to: Reg, from: Reg, is_real: Option<Reg>) {
        let (size, ty) = is_real.map_or((String::new(), ""), |is_real| {
            let whole = self.int(ACCESS_BYTES);
            (format!(", {}", self.select_or(is_real, whole, 0.0)), ", i32")
        });
        self.line(format_args!(
            "nvvm.cp.async.shared.global {to}, {from}, {ACCESS_BYTES}, cache = cg{size} \
             : !llvm.ptr<3>, !llvm.ptr<1>{ty}"
        ));
    }

    /// Waits for this thread's copies. Other threads may read them after a barrier.
    pub fn finish_copies(&mut self) {
        self.commit_copies();
        self.wait_for_copies(0);
    }

    /// Makes a group of the copies that were started since the last one.
    pub fn commit_copies(&mut self) {
        self.line("nvvm.cp.async.commit.group");
    }

    /// Waits for all but so many of the latest groups.
    pub fn wait_for_copies(&mut self, pending: u64) {
        self.line(format_args!("nvvm.cp.async.wait.group {pending}"));
    }

    pub fn barrier(&mut self) {
        self.line("gpu.barrier");
    }

    fn load_words(&mut self, address: Reg, bytes: u64) -> Vec<Reg> {
        let (ty, space) = (access_type(bytes), address.ty);
        let invariant = if space == Ty::Global { " invariant" } else { "" };
        let load =
            format!("llvm.load {address}{invariant} {{alignment = {bytes}}} : {space} -> {ty}");
        let loaded = self.op(Ty::I32, load);
        let extract = |at| format!("vector.extract {loaded}[{at}] : i32 from {ty}");
        match bytes {
            4 => vec![loaded],
            ..4 => vec![self.op(Ty::I32, format_args!("arith.extui {loaded} : {ty} to i32"))],
            _ => (0..bytes / 4).map(|at| self.op(Ty::I32, extract(at))).collect(),
        }
    }

    fn element(&mut self, word: Reg, at: u64, dtype: DType) -> Reg {
        let bits = match (dtype, at) {
            (DType::I32, _) => return word,
            (DType::Bool, _) => {
                let byte = self.with_constant("andi", word, f64::from(0xff << (8 * at)));
                return self.is(byte, Ne, 0.0);
            }
            (DType::F32, _) => word,
            (_, 0) => self.with_constant("shli", word, 16.0),
            _ => self.with_constant("andi", word, f64::from(-1 << 16)),
        };
        self.cast("bitcast", bits, Ty::F32)
    }

    fn word(&mut self, elements: &[Reg], dtype: DType) -> Reg {
        match dtype {
            DType::I32 => elements[0],
            DType::F32 => self.cast("bitcast", elements[0], Ty::I32),
            DType::Bool => {
                let byte = |(at, &bit)| (self.convert(bit, DType::I32), 1_u64 << (8 * at));
                let bytes = elements.iter().enumerate().map(byte).collect_vec();
                self.linear(0, &bytes)
            }
            _ => self.pack([elements[0], elements[elements.len() - 1]]),
        }
    }
}

fn access_type(bytes: u64) -> String {
    if bytes <= 4 { format!("i{}", 8 * bytes) } else { format!("vector<{}xi32>", bytes / 4) }
}
