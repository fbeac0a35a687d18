//! The narrow formats in which some models are published.

use palmc_weights::Dtype;

use super::keys::{Keys, Object};
use crate::Result;

#[derive(Clone, Copy)]
pub enum Quantisation {
    /// A matrix has a scale for each block of so many rows and columns. It is widened to `dtype`.
    Fp8 { block: [u64; 2], dtype: Dtype },
    /// Four bits an element, and a power of two for each 32. Those are exact in bf16.
    Mxfp4,
}

impl Quantisation {
    pub const KEY: &str = "quantization_config";

    /// `keys` are those of the file, and `text` those of its text model.
    pub fn read(keys: &Keys, text: &Keys) -> Result<Option<Self>> {
        text.ignore(Self::KEY);
        let Some(given) = keys.optional::<Object>(Self::KEY)?.filter(|it| !it.is_empty()) else {
            return Ok(None);
        };
        let section = keys.section(Self::KEY, given);
        match section.optional::<String>("quant_method")?.as_deref() {
            Some("mxfp4") => Ok(Some(Self::Mxfp4)),
            Some("fp8") => {
                section.expect("fmt", "e4m3")?;
                let block = match section.optional::<Vec<usize>>("weight_block_size")?.as_deref() {
                    None => [128; 2],
                    Some(&[rows, columns]) if rows > 0 && columns > 0 => {
                        [rows as u64, columns as u64]
                    }
                    _ => {
                        return Err(
                            section.error("weight_block_size", "but must be two numbers from 1")
                        );
                    }
                };
                let named = dtype_name(keys)?.or(dtype_name(text)?);
                let dtype =
                    if named.as_deref() == Some("bfloat16") { Dtype::BF16 } else { Dtype::F32 };
                Ok(Some(Self::Fp8 { block, dtype }))
            }
            _ => {
                let error =
                    keys.error(Self::KEY, "and palmc reads no quantised weights but fp8 and mxfp4");
                Err(error.hint("import the model that this one was made from"))
            }
        }
    }
}

fn dtype_name(keys: &Keys) -> Result<Option<String>> {
    Ok(keys.optional("dtype")?.or(keys.optional("torch_dtype")?))
}
