"""Set up, build and serve the game."""

import sys
from argparse import ArgumentParser

from sitekit import ROOT, page_lists, runtimes, site

sys.path.insert(0, str(ROOT / "py"))
from numbertable_cli.server import PORT, Handler, port_number, serve

# The built site's service worker would answer for the checkout if the two shared an address.
DEV_PORT = PORT + 1


class CheckoutHandler(Handler):
    cache_control = "no-store"

    def do_GET(self) -> None:  # noqa: N802
        if self.path.partition("?")[0] in ("/", f"/{page_lists.PAGE}"):
            page_lists.refresh()
        super().do_GET()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--dev", action="store_true", help="serve the sources: edit and reload")
    parser.add_argument("--port", type=port_number, help=f"{PORT}, or {DEV_PORT} with --dev")
    parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
    args = parser.parse_args()
    runtimes.set_up()
    page_lists.refresh()
    if args.dev:
        port = DEV_PORT if args.port is None else args.port
        serve(ROOT, port, browser=not args.no_browser, handler=CheckoutHandler)
    else:
        print("Building the site…", flush=True)
        site.write_site(ROOT / "dist", site.make_site(site.read_inputs()))
        serve(ROOT / "dist", PORT if args.port is None else args.port, browser=not args.no_browser)


if __name__ == "__main__":
    main()
