//! Prints every JSON Schema, for `scripts/generate`.

fn main() {
    println!("{:#}", bloodberets_core::schemas());
}
