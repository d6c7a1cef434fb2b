"""The sound effects under art/, one module for each folder there."""
