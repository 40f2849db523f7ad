"""The ten-round total that the coach reaches about once in a million matches, by `poker-squares bench --limits`."""

MATCH_LIMITS: dict[str, int] = {"classic": 1868, "pro": 1336, "ultra": 1640}
