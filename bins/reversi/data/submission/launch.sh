#!/bin/sh
# The referee runs this in its own folder, as: ./launch.sh STATE black|white
exec "$(dirname "$0")/@ENGINE@" tournament "$@"
