"""Players. Each is named by a spec, such as `mcts:simulations=1000`; `registry` makes them."""
