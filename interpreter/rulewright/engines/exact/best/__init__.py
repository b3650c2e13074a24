"""Best play: the states of exact odds, with decisions among them."""
