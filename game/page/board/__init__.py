"""The table: the grid, what stands round it, and its inputs."""
