//! Rounds the operands of the marked matmuls to FP8, and scales their results back.
//!
//! ```text
//! x @ w   ->   (round(x / s) @ round(w / t)) * s * t
//! ```
//!
//! An activation has a scale for each token, and a matrix has one. Each is the power of two that
//! brings the largest element into the format's top range, over all devices that share the token or
//! the matrix. So no scale depends on the mesh, on microbatches or on another token.
//!
//! A weight's gradient sums over tokens, so their scales cannot wait until after the matmul. Each
//! token's two rows are scaled down by how far its scales fall short of the largest on this device.
//! A power of two changes no digits, so that choice bears only on terms that are too small to count.

use itertools::Itertools;
use palmc_ir::{
    Builder, Collective, DType, Dim, Edge, Func, Function, Layout, Op, OpKind, Precision,
    Reduction, Rewrite, Type, Value, ValueMap,
};
use rustc_hash::FxHashMap;

use crate::Plan;
use crate::forms::{Ir, PerDevice};
use crate::local::Local;

/// The largest element comes to lie between this and twice as much. The format ends at 448.
const TOP: f64 = 128.0;
/// Scales lie within this and its inverse, so that the product of two is a normal f32, even for a
/// tensor of zeros or with an infinity.
const LARGEST_SCALE: f64 = (1u64 << 60) as f64;

pub fn run(mut ir: Ir<PerDevice>, plan: &Plan) -> Ir<PerDevice> {
    if plan.precision != Precision::Fp8 {
        return ir;
    }
    let (source, mut local) = (&ir.step, Local::new(&mut ir.schema.dims, &plan.mesh));
    let mut pass = Pass {
        map: local.builder.copy_params(source),
        local,
        plan,
        source,
        definitions: source.definitions(),
        stacks: source.stacks_of_slices(),
        products: FxHashMap::default(),
    };
    pass.block(&source.body);
    ir.step = pass.local.builder.finish_copy(source, &pass.map);
    ir
}

/// It stands for the product of the two.
#[derive(Clone, Copy)]
struct Scaled {
    values: Value,
    scale: Value,
}

struct Pass<'a> {
    local: Local<'a>,
    plan: &'a Plan,
    source: &'a Function,
    definitions: Vec<Option<&'a Op>>,
    stacks: FxHashMap<Value, (Value, Dim)>,
    map: ValueMap,
    /// The old results whose scale is the same on all devices that have a term of them.
    products: FxHashMap<Value, Scaled>,
}

impl<'a> Rewrite<'a> for Pass<'a> {
    fn builder(&mut self) -> &mut Builder {
        &mut self.local.builder
    }

    fn op(&mut self, op: &Op) {
        let old = op.results[0];
        let product = match &op.kind {
            OpKind::Dot { over, format: Some(Precision::Fp8), .. } => {
                match op.operands().map(|it| self.is_activation(it)) {
                    [true, true] => self.over_tokens(op, over),
                    _ => self.with_matrix(op),
                }
            }
            // A sum that comes straight from its matmul can run beside it, in ring steps.
            OpKind::Collective(
                sum @ (Collective::ReduceScatter(..) | Collective::AllReduce(..)),
            ) if let Some(&terms) = self.products.get(&op.operands[0]) => self.moved(terms, sum),
            _ => return self.local.builder.copy_typed_op(self.source, op, &mut self.map),
        };
        let scale = self.local.cast(product.scale, self.source.ty(old).dtype);
        let result = self.apply(Func::Mul, product.values, scale);
        self.bind(old, result);
    }

    fn read(&mut self, old: Value, _: Edge) -> Value {
        self.map[old]
    }

    fn bind(&mut self, old: Value, new: Value) {
        self.local.builder.bind(self.source, old, new, &mut self.map);
    }
}

impl Pass<'_> {
    fn is_activation(&self, old: Value) -> bool {
        self.plan.layouts(self.local.dims).is_activation(self.source.ty(old))
    }

    /// The forward matmul, or that of its input's gradient.
    fn with_matrix(&mut self, op: &Op) -> Scaled {
        let [left, right] = op.operands();
        let sides = [(left, right), (right, left)].map(|(own, other)| {
            let tokens = self.source.ty(own).dims_except(&self.source.ty(other).dims);
            self.scaled(own, if self.is_activation(own) { &tokens } else { &[] })
        });
        let [of_tokens, of_matrix] = if self.is_activation(left) { [0, 1] } else { [1, 0] };
        let product = Scaled {
            values: self.multiply(op, sides.map(|side| side.values)),
            scale: self.apply(Func::Mul, sides[of_tokens].scale, sides[of_matrix].scale),
        };
        self.products.insert(op.results[0], product);
        product
    }

    /// The matmul of a weight's gradient.
    fn over_tokens(&mut self, op: &Op, tokens: &[Dim]) -> Scaled {
        let [left, right] = op.operands().map(|it| self.scaled(it, tokens));
        let scales = self.apply(Func::Mul, left.scale, right.scale);
        let scales = self.masked(scales, tokens, LARGEST_SCALE.powi(-2));
        let largest = self.largest_here(scales, tokens);
        // It differs between devices, as the terms that it scales do.
        let largest = self.local.retype(largest, &[], &Layout::default());

        // Each side takes half of a token's shortfall, which doubles the range.
        let shortfall = self.apply(Func::Div, scales, largest);
        let root = self.local.op(OpKind::Map(Func::Sqrt), &[shortfall]);
        let of_left = self.power_of_two(root);
        let of_right = self.apply(Func::Div, shortfall, of_left);
        let sides = [(left, of_left), (right, of_right)].map(|(side, factor)| {
            let wide = self.local.cast(side.values, DType::F32);
            let lowered = self.apply(Func::Mul, wide, factor);
            self.local.cast(lowered, DType::F8)
        });
        Scaled { values: self.multiply(op, sides), scale: largest }
    }

    fn multiply(&mut self, op: &Op, mut sides: [Value; 2]) -> Value {
        if !self.plan.cluster.chip.has_fp8() {
            sides = sides.map(|side| self.local.cast(side, DType::Bf16));
        }
        let (over, ty) = (op.kind.multiplies_over().expect("it is a dot"), op.results[0]);
        let ty = self.source.ty(ty).clone();
        self.local.builder.typed_op(OpKind::dot(over.to_vec(), ty.dtype), &sides, vec![ty])[0]
    }

    /// An old value in FP8, with a scale for each index of the dimensions `apart`. It is rounded as
    /// early as can be: before it is gathered and, if it is a layer's weights, once for the whole step.
    fn scaled(&mut self, old: Value, apart: &[Dim]) -> Scaled {
        let is_matrix = !self.is_activation(old);
        if let Some(&(stack, layer)) = self.stacks.get(&old).filter(|_| is_matrix) {
            let Scaled { values, scale } = self.scaled(stack, &[apart, &[layer]].concat());
            let [values, scale] = [values, scale].map(|it| self.local.builder.slice(it, layer));
            return Scaled { values, scale };
        }
        let Some(op) = self.definitions[old.index()] else { return self.rounded(old, apart) };
        match &op.kind {
            OpKind::Map(Func::Cast(DType::Bf16)) if is_matrix => self.scaled(op.operands[0], apart),
            OpKind::Collective(gather @ Collective::AllGather(..)) => {
                let shard = self.scaled(op.operands[0], apart);
                self.moved(shard, gather)
            }
            OpKind::Mask(_, fill) if fill.get() == 0.0 => {
                let unmasked = self.scaled(op.operands[0], apart);
                Scaled { values: self.local.op(op.kind.clone(), &[unmasked.values]), ..unmasked }
            }
            _ => self.rounded(old, apart),
        }
    }

    fn rounded(&mut self, old: Value, apart: &[Dim]) -> Scaled {
        let wide = self.local.cast(self.map[old], DType::F32);
        let others = self.local.ty(wide).dims_except(apart);
        let sizes = self.local.op(OpKind::Map(Func::Abs), &[wide]);
        let sizes = self.masked(sizes, &others, 0.0);
        let mut largest = self.largest_here(sizes, &others);
        let sharers = self.local.ty(largest).layout.pending.into_iter().collect_vec();
        if !sharers.is_empty() {
            largest =
                self.local.collective(largest, Collective::AllReduce(Reduction::Max, sharers));
        }
        let scale = self.with_constant(Func::Div, largest, TOP);
        let scale = self.power_of_two(scale);

        let one = self.local.builder.constant(1.0, DType::F32);
        let ty = self.local.ty(scale);
        let inverse = self.local.builder.typed_op(OpKind::Map(Func::Div), &[one, scale], vec![ty]);
        let raised = self.apply(Func::Mul, wide, inverse[0]);
        let mut values = self.local.cast(raised, DType::F8);
        // XLA would drop the rounding wherever the values are widened again.
        self.local.barrier(vec![&mut values]);
        Scaled { values, scale }
    }

    /// The values go through a collective, and the scales follow them where they have its dimension.
    fn moved(&mut self, Scaled { values, scale }: Scaled, collective: &Collective) -> Scaled {
        let has = |dim: &Dim| self.local.ty(scale).has(*dim);
        let of_scale = match collective {
            Collective::AllGather(dim, _) if has(dim) => Some(collective.clone()),
            Collective::ReduceScatter(dim, axes) if has(dim) => {
                Some(Collective::Slice(*dim, axes.clone()))
            }
            _ => None,
        };
        Scaled {
            values: self.local.collective(values, collective.clone()),
            scale: of_scale.map_or(scale, |it| self.local.collective(scale, it)),
        }
    }

    /// This device's maximum, which is left pending where a dimension is split.
    fn largest_here(&mut self, value: Value, over: &[Dim]) -> Value {
        if over.is_empty() {
            return value;
        }
        let ty = self.local.ty(value);
        let dims = ty.dims_except(over);
        let mut layout = ty.layout.restricted_to(&dims);
        layout.pending.extend(over.iter().flat_map(|&dim| ty.layout.axes(dim)));
        let kind = OpKind::Reduce(Reduction::Max, over.to_vec());
        self.local.builder.typed_op(kind, &[value], vec![Type { dims, layout, ..ty }])[0]
    }

    fn masked(&mut self, value: Value, dims: &[Dim], fill: f64) -> Value {
        // The padding of a fused dimension is zeros already.
        let unfused = dims.iter().filter(|&&dim| !self.local.dims.is_fused(dim)).collect_vec();
        unfused.into_iter().fold(value, |value, &dim| self.local.mask(value, dim, fill))
    }

    /// The next below, within the range of scales. A NaN counts as an infinity.
    fn power_of_two(&mut self, value: Value) -> Value {
        let power = self.local.op(OpKind::Map(Func::PowerOfTwo), &[value]);
        let power = self.with_constant(Func::Max, power, LARGEST_SCALE.recip());
        self.with_constant(Func::Min, power, LARGEST_SCALE)
    }

    fn with_constant(&mut self, func: Func, value: Value, constant: f64) -> Value {
        let constant = self.local.builder.constant(constant, DType::F32);
        self.apply(func, value, constant)
    }

    /// The first operand has all the dimensions.
    fn apply(&mut self, func: Func, first: Value, second: Value) -> Value {
        self.local.op(OpKind::Map(func), &[first, second])
    }
}
