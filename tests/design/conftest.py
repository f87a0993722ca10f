import pytest

from embodied_ai_architect.specs.system import SystemSpec


@pytest.fixture(scope="session")
def drone():
    """A tangible spec. One board is pinned, for a short search; it is too slow until it is optimized."""

    def spec(watts=15, hardware="rk3588"):
        task = {"kind": "obstacle_avoidance", "min_object_size_m": 0.5, "range_m": 5, "min_recall": 0.9}
        return SystemSpec.model_validate(
            {
                "goal": f"A drone at {watts} W",
                "platform_type": "drone",
                "perception": {"tasks": [task], "max_latency_ms": 30},
                "autonomy": {"consumers": ["flight_controller"]},
                "power": {"compute_power_watts": watts},
                "compute": {"hardware": hardware},
            }
        )

    return spec
