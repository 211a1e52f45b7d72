"""The Python sources that the page loads, and their list in pyscript.toml."""

from sitekit import ROOT
from sitekit.files import Tree, read_tree, write_tree

CONFIG = "pyscript.toml"
HEADING = "[files]\n"


def app_sources() -> Tree:
    """The package's modules and data, by their path below py/."""
    return {
        name: content
        for name, content in read_tree(ROOT / "py", "numbertable/**/*").items()
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        and not name.endswith(("~", ".tmp", ".typed"))
    }


def fresh_config() -> str:
    settings, _, _ = (ROOT / CONFIG).read_text(encoding="utf-8").partition(HEADING)
    files = "".join(f'"py/{name}" = "{name}"\n' for name in sorted(app_sources()))
    return settings + HEADING + files


def refresh_config() -> None:
    write_tree(ROOT, {CONFIG: fresh_config().encode()})
