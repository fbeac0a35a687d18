//! How each type of attribute is written and read.

use std::rc::Rc;

use itertools::Itertools;

use super::parse::{Parser, Result};
use super::print::Names;
use crate::{Axis, DType, Dim, LoopKind, Number, Precision, Reduction, Rotation};

pub(crate) trait Attribute {
    /// Nothing if it is left out, with its keyword.
    fn write(&self, names: &mut Names) -> Option<String>;

    /// Reads what follows its keyword.
    fn read(&mut self, parser: &mut Parser) -> Result<()>;

    fn may_be_left_out(&self) -> bool {
        false
    }

    fn rename(&mut self, _rename: &mut dyn FnMut(Dim) -> Dim) {}
}

/// One word, which the type's `Display` writes and its `FromStr` reads.
macro_rules! word {
    ($($ty:ty: $expected:literal),*) => {$(
        impl Attribute for $ty {
            fn write(&self, _: &mut Names) -> Option<String> {
                Some(self.to_string())
            }

            fn read(&mut self, parser: &mut Parser) -> Result<()> {
                *self = parser.word_as($expected, |word| word.parse().ok())?;
                Ok(())
            }
        }
    )*};
}

word!(
    u32: "a count",
    u64: "a count",
    usize: "a count",
    Precision: "`f32`, `bf16` or `fp8`",
    Reduction: "`sum`, `max` or `min`",
    LoopKind: "a kind of loop, such as `layers`"
);

impl Attribute for Number {
    fn write(&self, _: &mut Names) -> Option<String> {
        Some(format!("{:?}", self.get()))
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.word_as("a number", |word| word.parse::<f64>().ok())?.into();
        Ok(())
    }
}

impl Attribute for Dim {
    fn write(&self, names: &mut Names) -> Option<String> {
        Some(names.dim(*self).to_owned())
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.dim()?;
        Ok(())
    }

    fn rename(&mut self, rename: &mut dyn FnMut(Dim) -> Dim) {
        *self = rename(*self);
    }
}

/// A dimension, and the one that takes its place.
impl Attribute for (Dim, Dim) {
    fn write(&self, names: &mut Names) -> Option<String> {
        Some(format!("{} to {}", names.dim(self.0), names.dim(self.1)))
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        self.0 = parser.dim()?;
        parser.expect("to")?;
        self.1 = parser.dim()?;
        Ok(())
    }

    fn rename(&mut self, rename: &mut dyn FnMut(Dim) -> Dim) {
        *self = (rename(self.0), rename(self.1));
    }
}

impl Attribute for Axis {
    fn write(&self, names: &mut Names) -> Option<String> {
        Some(names.mesh.name(*self))
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.axis()?;
        Ok(())
    }
}

impl Attribute for Rotation {
    fn write(&self, names: &mut Names) -> Option<String> {
        Some(format!("{} plus {}", names.mesh.name(self.axis), self.ahead))
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        self.axis = parser.axis()?;
        parser.expect("plus")?;
        self.ahead.read(parser)
    }
}

/// It is always that of the op's first result, which has been written already.
impl Attribute for DType {
    fn write(&self, _: &mut Names) -> Option<String> {
        None
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.result_dtype;
        Ok(())
    }
}

/// The keyword alone, if it is true.
impl Attribute for bool {
    fn write(&self, _: &mut Names) -> Option<String> {
        self.then(String::new)
    }

    fn read(&mut self, _: &mut Parser) -> Result<()> {
        *self = true;
        Ok(())
    }

    fn may_be_left_out(&self) -> bool {
        true
    }
}

impl<T: Attribute + Default> Attribute for Option<T> {
    fn write(&self, names: &mut Names) -> Option<String> {
        self.as_ref()?.write(names)
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        self.insert(T::default()).read(parser)
    }

    fn may_be_left_out(&self) -> bool {
        true
    }

    fn rename(&mut self, rename: &mut dyn FnMut(Dim) -> Dim) {
        self.iter_mut().for_each(|item| item.rename(rename));
    }
}

impl<T: Attribute + Default> Attribute for Vec<T> {
    fn write(&self, names: &mut Names) -> Option<String> {
        Some(format!("[{}]", self.iter().filter_map(|item| item.write(names)).join(", ")))
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.list(Parser::attribute)?;
        Ok(())
    }

    fn rename(&mut self, rename: &mut dyn FnMut(Dim) -> Dim) {
        self.iter_mut().for_each(|item| item.rename(rename));
    }
}

impl Attribute for Rc<[Number]> {
    fn write(&self, names: &mut Names) -> Option<String> {
        self.to_vec().write(names)
    }

    fn read(&mut self, parser: &mut Parser) -> Result<()> {
        *self = parser.list(Parser::attribute::<Number>)?.into();
        Ok(())
    }
}
