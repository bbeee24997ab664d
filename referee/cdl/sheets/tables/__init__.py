"""From a sheet's cells to its tables of cards."""
