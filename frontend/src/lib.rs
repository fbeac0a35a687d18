//! Internal to palmc: from .palm source to a typed program.
