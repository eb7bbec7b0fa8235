"""Records, kernels, random numbers and the Game contract: what every layer above shares."""
