"""The app to double-click, as an archive in dist/."""
