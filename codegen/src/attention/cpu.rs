//! The call of the CPU's kernel for attention, which covers every shape and option.

use itertools::Itertools;
use palmc_ir::Attention;
use palmc_ir::cpu::{self, Gradients, Kernel, Places};

use super::axes::Axes;
use super::{KEYS, Operands, key_axis, key_operands};
use crate::cpu::{Call, Output, lengths, numbers};
use crate::hlo::{Shape, Tensor, Writer};

pub fn on_cpu(
    writer: &mut Writer,
    options: &Attention,
    operands: &Operands,
    outputs: Vec<Output>,
) -> Vec<Tensor> {
    let Axes { key_heads, group, over, features, queries, keys, .. } = Axes::new(options, operands);
    let queries = [&[queries], &group[..]].concat();
    let axes: Shape = [&key_heads[..], &queries, &[keys, over], &features]
        .concat()
        .into_iter()
        .unique()
        .collect();
    let mut call = Call::new(writer, outputs);
    let mut read = |tensor: &Tensor| call.read(tensor).view(&axes);
    let [key, value, position, document] =
        key_operands(options, operands).each_ref().map(&mut read);
    let (query, own) = (read(&operands.query), &operands.places);
    let query_places = Places { position: read(&own.position), document: read(&own.document) };
    let (output, log_sum, gradients) = match &operands.backward {
        None => (call.written(0).view(&axes), call.written(1).view(&axes), None),
        Some(more) => {
            let [output, log_sum, gradient] =
                [&more.output, &more.log_sum, &more.gradient].map(&mut read);
            let of_log_sum = more.log_sum_gradient.as_ref().map(read);
            let query = call.written(0).view(&axes);
            let [key, value] =
                [1, 2].map(|at| call.written(at).renamed(key_axis(options), KEYS).view(&axes));
            (
                output,
                log_sum,
                Some(Gradients { output: gradient, log_sum: of_log_sum, query, key, value }),
            )
        }
    };
    let attention = cpu::Attention {
        lengths: lengths(&axes),
        heads: numbers(&axes, &key_heads),
        queries: numbers(&axes, &queries),
        keys: numbers(&axes, &[keys]),
        over: numbers(&axes, &[over]),
        features: numbers(&axes, &features),
        scale: options.scale.get() as f32,
        causal: options.causal,
        window: options.window,
        soft_cap: options.soft_cap.map(|cap| cap.get() as f32),
        query,
        key,
        value,
        query_places,
        key_places: Places { position, document },
        output,
        log_sum,
        gradients,
    };
    call.finish(&Kernel::Attention(attention.into()))
}
