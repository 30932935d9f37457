"""Complete games that are not on the site. Each works unchanged as a folder of games/."""
