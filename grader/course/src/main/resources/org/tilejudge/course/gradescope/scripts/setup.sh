#!/usr/bin/env bash
set -e
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless bubblewrap

# Fills the cache now, so that no submission waits for that.
TILEJUDGE_CACHE=/var/cache/tilejudge java -jar "$(dirname "$0")/tilejudge.jar" judge reference:table --count >/dev/null || true
