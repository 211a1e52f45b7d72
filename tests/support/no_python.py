"""The built site with a few lines of JavaScript in place of Python, which takes seconds to start.

It is for tests of what js/ does by itself. The page is at home unless its address has a `#`.
"""

import gzip

from sitekit import site

STAND_IN = b"""
import { keepOffline } from "./offline.js";

export async function start({ build, parsed, ready }) {
  const { dataset } = document.documentElement;
  const show = () => (dataset.screen = location.hash ? "turn" : "home");
  keepOffline(build.app, ready);
  await parsed;
  addEventListener("hashchange", show);
  show();
  dataset.ready = "";
}
"""


def start_without_python(inputs):
    return site.Start(STAND_IN, {}, {"extras.bin": gzip.compress(b"", mtime=0)}, {})


def site_without_python(inputs=None):
    return site.make_site(inputs or site.read_inputs(), start_without_python)
