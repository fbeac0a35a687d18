//! Internal to palmc: from per-device programs to StableHLO.
