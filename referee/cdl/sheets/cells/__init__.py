"""From a file to its cells, as their author sees them."""
