#!/usr/bin/env python
"""The `tablee` command, for a checkout that is not installed."""

from config.cli import main

if __name__ == "__main__":
    main()
