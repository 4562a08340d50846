not Java any more
