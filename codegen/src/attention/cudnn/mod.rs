//! cuDNN's fused attention. It masks by a token's place in memory, where palmc masks by positions
//! and document ids, so the device looks at those and takes the fastest path that is right for them.

mod call;
mod documents;

use itertools::Itertools;
use palmc_ir::cudnn::Problem;
use palmc_ir::hardware::Chip;
use palmc_ir::{Attention, AttentionOperands, Backward, Places};

use super::{Kernel, Operands, Sample, key_axis, plain};
use crate::hlo::{Label, Shape, Tensor, Writer, elements};
use call::{Call, FEATURES, HEADS, ROWS, TOKENS};
use documents::{Documents, Segments};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Path {
    /// Each row is one document, in order.
    Whole,
    /// Documents lie end to end, each in order, and a row has at most so many on average.
    Packed(u64),
    Fallback,
}

impl Path {
    fn documents_per_row(self) -> u64 {
        if let Self::Packed(most) = self { most } else { 1 }
    }
}

pub struct Cudnn<'a> {
    chip: &'a Chip,
    options: &'a Attention,
    /// The axes that positions have beside the sequence.
    rows: Shape,
    length: u64,
    key_heads: Shape,
    /// Those of the key, then those within a group.
    heads: Shape,
    over: Shape,
    features: Shape,
    /// The paths through cuDNN, fastest first.
    paths: Vec<Path>,
    fallback: Option<Box<dyn Kernel + 'a>>,
}

impl<'a> Cudnn<'a> {
    pub fn new(
        chip: &'a Chip,
        options: &'a Attention,
        operands: &Operands,
        fallback: Option<Box<dyn Kernel + 'a>>,
    ) -> Result<Self, String> {
        let Operands { query, key, value, places: Places { position, .. }, .. } = operands;
        let (along, over) = (Label::Dim(options.along), Label::Dim(options.over));
        let rows = position.labels_except(&[along]);
        let key_heads = key.labels_except(&[&rows[..], &[key_axis(options), over]].concat());
        let group = query.labels_except(&[&key.labels()[..], &[along]].concat());
        let heads = [key_heads.clone(), group].concat();
        let features = value.shape_of(&value.labels_except(&key.labels_except(&[over])));
        let length = query.len(along);
        let problem = Problem {
            options,
            dtype: query.dtype,
            rows: elements(&query.shape_of(&rows)),
            length,
            heads: elements(&query.shape_of(&heads)),
            head_sizes: [query.len(over), elements(&features)],
        };
        let per_row = problem.documents_per_row(chip)?;
        let packed = (per_row > 1).then_some(Path::Packed(per_row));
        Ok(Self {
            chip,
            options,
            rows: query.shape_of(&rows),
            length,
            key_heads: query.shape_of(&key_heads),
            heads: query.shape_of(&heads),
            over: query.shape_of(&[over]),
            features,
            paths: [Path::Whole].into_iter().chain(packed).collect(),
            fallback,
        })
    }

    fn take(&self, writer: &mut Writer, path: Path, operands: &Operands) -> Vec<Tensor> {
        let results = self.result_shapes(operands);
        let segments = match path {
            Path::Whole => None,
            Path::Packed(most) => Some(self.documents(writer, operands).segments(writer, most)),
            Path::Fallback => {
                let found = match &self.fallback {
                    Some(kernel) => kernel.lower(writer, operands),
                    None => plain::lower(writer, self.options, operands),
                };
                return arranged(writer, &found, results);
            }
        };
        let operands = self.arranged(writer, operands);
        let found = self.call(writer, segments.as_ref(), &operands);
        reshaped(writer, &found, &results)
    }

    fn call(&self, writer: &mut Writer, segments: Option<&Segments>, x: &Operands) -> Vec<Tensor> {
        let tokens = [(ROWS, elements(&self.rows)), (TOKENS, self.length)];
        let size = elements(&self.over);
        let mut by_head = |x: &Tensor| {
            let heads = elements(&x.shape) / elements(&tokens) / size;
            writer.reshape(x, [&tokens[..], &[(HEADS, heads), (FEATURES, size)]].concat())
        };
        let [query, key, value] = [&x.query, &x.key, &x.value].map(&mut by_head);
        let call = Call { options: self.options, query, key, value, segments };
        let Some(Backward { output, log_sum, gradient, .. }) = &x.backward else {
            return call.forward(writer);
        };
        let [output, gradient] = [output, gradient].map(by_head);
        let log_sum = writer.reshape(log_sum, output.shape_of(&[ROWS, HEADS, TOKENS]));
        call.backward(writer, [&output, &log_sum, &gradient])
    }

    fn documents(&self, writer: &mut Writer, operands: &Operands) -> Documents {
        let shape = vec![(ROWS, elements(&self.rows)), (TOKENS, self.length)];
        let Places { position, document } =
            operands.places.clone().map(|it| writer.reshape(&it, shape.clone()));
        Documents::new(writer, &position, &document)
    }

    /// How the backward op's operands lie for cuDNN.
    fn shapes(&self) -> AttentionOperands<Shape> {
        let Self { rows, key_heads, heads, over, features, .. } = self;
        let along = &vec![(Label::Dim(self.options.along), self.length)];
        let shape = |parts: &[&Shape]| parts.iter().copied().flatten().copied().collect::<Shape>();
        let (tokens, output) = (shape(&[rows, along]), shape(&[rows, along, heads, features]));
        let log_sum = shape(&[rows, heads, along]);
        AttentionOperands {
            query: shape(&[rows, along, heads, over]),
            key: shape(&[rows, along, key_heads, over]),
            value: shape(&[rows, along, key_heads, features]),
            places: Places { position: tokens.clone(), document: tokens },
            backward: Some(Backward {
                gradient: output.clone(),
                output,
                log_sum,
                log_sum_gradient: None,
            }),
            key_places: None,
        }
    }

    fn arranged(&self, writer: &mut Writer, operands: &Operands) -> Operands {
        Operands::of(arranged(writer, &operands.clone().list(), self.shapes().list()))
    }

    /// The forward op gives operands of the backward one, which gives the gradients of the first three.
    fn result_shapes(&self, operands: &Operands) -> Vec<Shape> {
        let AttentionOperands { query, key, value, backward, .. } = self.shapes();
        match backward.filter(|_| operands.backward.is_none()) {
            Some(Backward { output, log_sum, .. }) => vec![output, log_sum],
            None => vec![query, key, value],
        }
    }
}

impl Kernel for Cudnn<'_> {
    fn name(&self) -> &'static str {
        palmc_ir::Kernels::Cudnn.name()
    }

    fn fallback(&self) -> Option<&dyn Kernel> {
        self.fallback.as_deref()
    }

    fn scope(&self) -> String {
        match self.paths.last() {
            Some(Path::Packed(most)) => format!("for up to {most} documents a row"),
            _ => "for one document a row".to_owned(),
        }
    }

    fn lower(&self, writer: &mut Writer, operands: &Operands) -> Vec<Tensor> {
        let operands = self.arranged(writer, operands);
        let choice = self.documents(writer, &operands).first_that_fits(writer, &self.paths);
        let paths = self.paths.iter().copied().chain([Path::Fallback]);
        writer.case(&choice, paths, |writer, path| {
            // Left to itself, XLA lays out what all branches share to suit the plain one.
            let pinned = |writer: &mut Writer, tensors: &[Tensor]| match path {
                Path::Fallback => tensors.iter().map(|x| call::row_major(writer, x)).collect(),
                _ => tensors.to_vec(),
            };
            let operands = Operands::of(pinned(writer, &operands.clone().list()));
            let results = self.take(writer, path, &operands);
            pinned(writer, &results)
        })
    }

    /// Rows of several tiles. Packed ones hold three documents, which end inside tiles.
    fn samples(&self) -> Vec<Sample> {
        let sample = |&path| {
            let document = if path == Path::Whole { 320 } else { 131 };
            Sample { row: 320, document, longest_window: 100, rotation: 0 }
        };
        self.paths.iter().map(sample).collect()
    }

    fn lower_sample(
        &self,
        writer: &mut Writer,
        sample: &Sample,
        options: &Attention,
        operands: &Operands,
    ) -> Vec<Tensor> {
        let small =
            Cudnn::new(self.chip, options, operands, None).expect("only its sizes have changed");
        let path = small.paths[usize::from(sample.document < sample.row)];
        small.take(writer, path, operands)
    }
}

fn reshaped(writer: &mut Writer, tensors: &[Tensor], shapes: &[Shape]) -> Vec<Tensor> {
    tensors
        .iter()
        .zip(shapes)
        .map(|(tensor, shape)| writer.reshape(tensor, shape.clone()))
        .collect()
}

fn arranged(writer: &mut Writer, tensors: &[Tensor], shapes: Vec<Shape>) -> Vec<Tensor> {
    tensors.iter().zip(shapes).map(|(tensor, shape)| writer.broadcast(tensor, &shape)).collect_vec()
}
