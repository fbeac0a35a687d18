//! Lowers a GPU kernel to PTX, with LLVM's own backend.

use melior::ir::Attribute;
use melior::ir::attribute::StringAttribute;
use melior::ir::operation::OperationLike;

use crate::{Error, Mlir, operations};

impl Mlir {
    /// `text` is one `gpu.module`. `capability` is the major number of the card's compute capability.
    pub fn ptx(&self, text: &str, capability: u64) -> Result<String, Error> {
        let mut module = self.parse(text)?;
        // Hopper's own instructions are outside the set that later cards also run.
        let own = if capability == 9 { "a" } else { "" };
        self.run(&mut module, &format!(
            "cse, convert-scf-to-cf, \
             gpu.module(convert-gpu-to-nvvm{{index-bitwidth=32}}, convert-nvvm-to-llvm, reconcile-unrealized-casts), \
             nvvm-attach-target{{chip=sm_{capability}0{own} features=+ptx87 O=3}}, gpu-module-to-binary{{format=isa}}"
        ))?;
        // MLIR's C interface reaches the code only as a string literal within the printed attribute.
        let objects =
            operations(module.body()).first().and_then(|binary| binary.attribute("objects").ok());
        let printed = objects.map(|objects| objects.to_string()).unwrap_or_default();
        let literal =
            printed.split_once("assembly = ").and_then(|(_, rest)| rest.strip_suffix(">]"));
        let literal = literal.and_then(|literal| Attribute::parse(&self.context, literal));
        let ptx = literal.and_then(|literal| StringAttribute::try_from(literal).ok());
        ptx.map(|ptx| ptx.value().to_owned())
            .ok_or_else(|| Error::Refused("it gave no PTX".to_owned()))
    }
}
