"""Where maps come from: the shipped collections with their par, and the generator."""
