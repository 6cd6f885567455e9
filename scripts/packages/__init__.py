"""What scripts/package is made of: a file to each kind of package."""
