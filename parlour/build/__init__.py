"""From sources and npm packages to the files of the site."""
