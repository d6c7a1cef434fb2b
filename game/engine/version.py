"""The app's version, which packaging also reads from here."""

VERSION = "0.1.0"
