//! Internal to palmc: planning, fusion, differentiation and partitioning.
