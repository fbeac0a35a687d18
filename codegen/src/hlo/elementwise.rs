//! Constants and elementwise ops.

use itertools::Itertools;
use palmc_ir::{Comparison, DType};

use super::{Label, Shape, Tensor, Writer, names};

pub fn literal(value: f64, dtype: DType) -> String {
    let single = value as f32;
    match dtype {
        DType::Bool => (value != 0.0).to_string(),
        DType::I32 => (value as i32).to_string(),
        DType::Bf16Bits => (single.to_bits() >> 16).to_string(),
        _ if single.is_finite() => format!("{single:.8e}"),
        DType::F8 => "0x7F".to_owned(),
        DType::F32 => format!("0x{:08X}", single.to_bits()),
        DType::Bf16 => format!("0x{:04X}", single.to_bits() >> 16),
    }
}

impl Writer {
    pub fn scalar(&mut self, value: f64, dtype: DType) -> Tensor {
        self.filled(value, dtype, Shape::new())
    }

    pub fn int(&mut self, value: u64) -> Tensor {
        self.scalar(value as f64, DType::I32)
    }

    pub fn filled(&mut self, value: f64, dtype: DType, shape: Shape) -> Tensor {
        if !shape.is_empty() {
            let scalar = self.scalar(value, dtype);
            return self.broadcast(&scalar, &shape);
        }
        self.short_op(
            format_args!("stablehlo.constant dense<{}>", literal(value, dtype)),
            dtype,
            shape,
        )
    }

    pub fn table(&mut self, label: Label, values: &[f64], dtype: DType) -> Tensor {
        let list = values.iter().map(|&value| literal(value, dtype)).join(", ");
        let shape = vec![(label, values.len() as u64)];
        self.short_op(format_args!("stablehlo.constant dense<[{list}]>"), dtype, shape)
    }

    pub fn iota(&mut self, label: Label, len: u64) -> Tensor {
        self.short_op("stablehlo.iota dim = 0", DType::I32, vec![(label, len)])
    }

    /// Brings operands to one shape, in the order of the first that has the most axes.
    pub fn align(&mut self, operands: &[&Tensor]) -> Vec<Tensor> {
        let widest_first = operands.iter().sorted_by_key(|tensor| usize::MAX - tensor.shape.len());
        let shape: Shape = widest_first.flat_map(|tensor| tensor.shape.clone()).unique().collect();
        operands.iter().map(|operand| self.broadcast(operand, &shape)).collect()
    }

    /// An op, such as `add`, whose operands and result have one type.
    pub fn map(&mut self, op: &str, operands: &[&Tensor]) -> Tensor {
        let operands = self.align(operands);
        let Tensor { dtype, shape, .. } = operands[0].clone();
        self.short_op(format_args!("stablehlo.{op} {}", names(&operands)), dtype, shape)
    }

    pub fn map_constant(&mut self, op: &str, operand: &Tensor, constant: f64) -> Tensor {
        let constant = self.scalar(constant, operand.dtype);
        self.map(op, &[operand, &constant])
    }

    /// A function that the backend expands into StableHLO.
    pub fn special(&mut self, op: &str, operand: &Tensor) -> Tensor {
        let head = format_args!("\"chlo.{op}\"({operand})");
        self.op(head, &[operand], operand.dtype, operand.shape.clone())
    }

    pub fn compare(&mut self, comparison: Comparison, left: &Tensor, right: &Tensor) -> Tensor {
        let operands = self.align(&[left, right]);
        let direction = format!("{comparison:?}").to_uppercase();
        let head = format_args!("stablehlo.compare {direction}, {}", names(&operands));
        self.op(head, &[&operands[0], &operands[1]], DType::Bool, operands[0].shape.clone())
    }

    pub fn select(&mut self, condition: &Tensor, yes: &Tensor, no: &Tensor) -> Tensor {
        let [yes, no, condition] = &self.align(&[yes, no, condition])[..] else { unreachable!() };
        let head = format_args!("stablehlo.select {condition}, {yes}, {no}");
        self.op(head, &[condition, yes, no], yes.dtype, yes.shape.clone())
    }

    /// `value` where the condition holds, and a constant elsewhere.
    pub fn select_or(&mut self, condition: &Tensor, value: &Tensor, otherwise: f64) -> Tensor {
        let otherwise = self.scalar(otherwise, value.dtype);
        self.select(condition, value, &otherwise)
    }

    pub fn convert(&mut self, operand: &Tensor, dtype: DType) -> Tensor {
        if operand.dtype == dtype {
            return operand.clone();
        }
        let result = match operand.dtype {
            DType::Bf16Bits => {
                let single = self.widen_bits(operand);
                self.convert(&single, dtype)
            }
            _ if dtype == DType::Bf16Bits => {
                let rounded = self.convert(operand, DType::Bf16);
                self.bitcast(&rounded, dtype)
            }
            _ => {
                let head = format_args!("stablehlo.convert {operand}");
                self.op(head, &[operand], dtype, operand.shape.clone())
            }
        };
        let is_exact = matches!(operand.dtype, DType::Bf16 | DType::Bf16Bits) && dtype.is_float();
        self.viewing(operand, result, |place| is_exact.then_some(place))
    }

    /// Clears an f32's sign and mantissa.
    pub fn power_of_two(&mut self, operand: &Tensor) -> Tensor {
        let word = self.bitcast(operand, DType::I32);
        let exponent = self.map_constant("and", &word, f32::INFINITY.to_bits().into());
        self.bitcast(&exponent, DType::F32)
    }

    fn bitcast(&mut self, operand: &Tensor, dtype: DType) -> Tensor {
        let head = format_args!("stablehlo.bitcast_convert {operand}");
        self.op(head, &[operand], dtype, operand.shape.clone())
    }

    /// A bf16 is the upper half of an f32.
    fn widen_bits(&mut self, bits: &Tensor) -> Tensor {
        let head = format_args!("stablehlo.convert {bits}");
        let word = self.op(head, &[bits], DType::I32, bits.shape.clone());
        let word = self.map_constant("shift_left", &word, 16.0);
        self.bitcast(&word, DType::F32)
    }
}
