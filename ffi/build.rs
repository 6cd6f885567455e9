//! Names the shared library after its ABI, which Cargo does not do.

include!("src/abi.rs");

fn main() {
    println!("cargo::rerun-if-changed=src/abi.rs");
    let argument = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "freebsd") => format!("-soname,libbloodberets.so.{BB_ABI_VERSION}"),
        Ok("macos") => format!("-install_name,@rpath/libbloodberets.{BB_ABI_VERSION}.dylib"),
        _ => return,
    };
    println!("cargo::rustc-cdylib-link-arg=-Wl,{argument}");
}
