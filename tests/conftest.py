import os

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a browser test often waits. Each may have a browser, and so there is a limit."""
    return min(os.process_cpu_count() + 1, 8)
