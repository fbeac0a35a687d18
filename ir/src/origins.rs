//! Where a model's parameters come from, and what it takes from the records of its data.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::DType;

/// What sets some parameters apart when weights are loaded and saved. All are known by path.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Origins {
    /// They start from their initial values if the given weights lack them.
    pub new: BTreeSet<String>,
    /// Each is a frozen copy of what the other starts from.
    pub copies: BTreeMap<String, String>,
    /// Those of a teacher or a reference, which are no part of the model that is trained.
    pub of_other_models: BTreeSet<String>,
    /// Frozen ones that a run does not save, if they lie in a file that it can name.
    pub borrowed: BTreeSet<String>,
    /// Frozen ones that are known to come in bf16, and so are held in it.
    pub in_bf16: BTreeSet<String>,
    /// The name of the dimension along which given weights may be too short, for added tokens.
    pub growing: Option<String>,
}

/// What a model takes from a record beside its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    /// If there are any, an example is one document for each of these fields, side by side in a row.
    pub answers: Vec<String>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub name: String,
    /// `I32` or `F32`.
    pub dtype: DType,
    /// The number of classes, if it is the target.
    pub below: Option<u64>,
}
