"""The designer's tools. The package itself exports what is public."""
