"""Level files and solutions as other Sokoban programs write them."""
