/// The version of the ABI. It goes up when a program built on the last one would break.
pub const BB_ABI_VERSION: u32 = 1;
