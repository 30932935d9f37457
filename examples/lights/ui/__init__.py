"""The parts of the page that belong to Lights Out."""
