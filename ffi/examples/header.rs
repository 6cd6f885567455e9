//! Prints the C header, for `scripts/generate`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ffi = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let config = cbindgen::Config::from_file(ffi.join("cbindgen.toml"))?;
    let bindings = cbindgen::Builder::new().with_config(config).with_src(ffi.join("src/lib.rs"));
    bindings.generate()?.write(std::io::stdout());
    Ok(())
}
