#!/usr/bin/env bash
set -e
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless
