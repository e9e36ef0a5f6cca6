"""Motion files and previews."""
