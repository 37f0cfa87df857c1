#!/bin/sh
# The engine is compiled already; a zip file may have lost its permissions.
cd "$(dirname "$0")" && chmod +x @ENGINE@ launch.sh && ./@ENGINE@ --version
