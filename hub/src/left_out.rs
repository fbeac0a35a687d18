//! Which tensors of a checkpoint are its text model's, and what the others are.

use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Vision,
    Projector,
    SpareLayers,
}

/// How their names start, after any `model.`. The first that fits decides.
const PARTS: [(&str, Part); 5] = [
    ("visual.merger.", Part::Projector),
    ("visual.", Part::Vision),
    ("vision_tower.", Part::Vision),
    ("multi_modal_projector.", Part::Projector),
    ("mtp.", Part::SpareLayers),
];

/// What stands for a text model's `model.` in a multimodal one that Transformers has loaded.
pub const TEXT_PREFIX: &str = "model.language_model.";

/// How the text model's names start in a multimodal checkpoint, and alone. The first that fits decides.
const TEXT: [(&str, &str); 4] = [
    (TEXT_PREFIX, "model."),
    ("language_model.model.", "model."),
    ("language_model.lm_head.", "lm_head."),
    ("language_model.", "model."),
];

#[derive(Default)]
pub struct LeftOut(BTreeSet<Part>);

impl LeftOut {
    /// The name that a tensor has in the text model alone. If it has none, its part is noted.
    pub fn text_name(&mut self, name: &str) -> Option<String> {
        let own = name.strip_prefix("model.").unwrap_or(name);
        if let Some(&(_, part)) = PARTS.iter().find(|(start, _)| own.starts_with(start)) {
            self.add(part);
            return None;
        }
        let renamed = TEXT
            .iter()
            .find_map(|(within, alone)| Some(format!("{alone}{}", name.strip_prefix(within)?)));
        Some(renamed.unwrap_or_else(|| name.to_owned()))
    }

    pub fn add(&mut self, part: Part) {
        self.0.insert(part);
    }

    pub fn names(&self) -> Vec<&'static str> {
        let name = |part: &Part| match part {
            Part::Vision => "vision tower",
            Part::Projector => "projector",
            Part::SpareLayers => "multi-token prediction layers",
        };
        self.0.iter().map(name).collect()
    }
}

impl FromIterator<Part> for LeftOut {
    fn from_iter<I: IntoIterator<Item = Part>>(parts: I) -> Self {
        Self(parts.into_iter().collect())
    }
}
