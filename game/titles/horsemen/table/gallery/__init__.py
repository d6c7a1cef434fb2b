"""The whole box on show, outside a game: in the card gallery, and in the pickers of the setup screen."""
