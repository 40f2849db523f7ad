"""The ten-round total that the coach reaches about once in a million matches, by `poker-squares bench --limits`."""

MATCH_LIMITS: dict[str, int] = {"classic": 1830, "pro": 1380, "ultra": 1660}
