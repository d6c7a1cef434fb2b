"""Every screen and dialog of the app. The modules here are the parts that the folders share."""
