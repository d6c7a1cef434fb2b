"""The kit that every screen and table is drawn with. It knows no title."""
