"""List the files of py/numbertable in pyscript.toml. Run it after adding or removing one."""

from sitekit.sources import refresh_config

if __name__ == "__main__":
    refresh_config()
