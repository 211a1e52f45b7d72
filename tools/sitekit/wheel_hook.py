"""Puts the built site into the wheel, so that using the wheel needs neither Node nor npm."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.site = TemporaryDirectory()
        if version == "editable":
            return
        build = [sys.executable, str(Path(self.root, "tools", "build.py")), "--out", self.site.name]
        if subprocess.run(build).returncode:
            sys.exit("The site could not be built: the reason is above.")
        build_data["force_include"][self.site.name] = "numbertable_cli/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.site.cleanup()
