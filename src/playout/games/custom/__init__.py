"""Games from outside the package: a file of kernels, a plain Python class, or OpenSpiel's."""
