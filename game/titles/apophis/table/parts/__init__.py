"""The parts of the table. Each draws itself from a `Scenery`, and offers its pieces to the focus."""
