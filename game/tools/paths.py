"""Where the site's sources lie: beside the package in a checkout, inside it in a wheel."""

from pathlib import Path

PACKAGE = Path(__file__).parent.parent
_PACKED = PACKAGE / "tools" / "sources"
ROOT = _PACKED if _PACKED.is_dir() else PACKAGE.parent
ASSETS = ROOT / "assets"
NODE_MODULES = ROOT / "node_modules"
