"""Makes the weights of Blokparty's computer from games that it plays against itself."""
