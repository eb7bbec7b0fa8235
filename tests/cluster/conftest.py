import pytest
from ray._private import ray_constants
from ray.cluster_utils import Cluster

STORE = 100_000_000  # bytes


class Nodes(Cluster):
    """Each is a raylet with an object store and workers of its own."""

    def join(self, cpus=1, **environment):
        quiet = {"include_dashboard": False, "object_store_memory": STORE}
        return self.add_node(num_cpus=cpus, env_vars=environment, **quiet)

    def kill(self, node):
        self.remove_node(node, allow_graceful=False)


@pytest.fixture(scope="module")
def cluster():
    """A head with no cores, and two nodes of one core each, all on loopback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ray_constants, "ENABLE_RAY_CLUSTER", False)
        patch.setenv(ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR, "0")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_AUTH_MODE", "disabled")
        patch.setenv("RAY_health_check_period_ms", "500")  # so that a dead node is soon noticed
        cluster = Nodes()
        for cpus in (0, 1, 1):
            cluster.join(cpus)
        yield cluster
        cluster.shutdown()
