//! Internal to palmc: runs compiled programs through PJRT.
