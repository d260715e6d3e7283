"""The project directory: raw records, kept modules and finalized databases."""
