//! Each clause.
