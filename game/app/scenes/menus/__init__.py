"""The library, and the dialogs about the app itself."""
