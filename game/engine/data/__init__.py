"""The one YAML loader: text to a tree with line numbers, the tree to typed records, folders to content."""
