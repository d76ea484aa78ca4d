#!/usr/bin/env bash
# Lints the Dockerfile and the Compose file, with no container engine. Needs npm and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

# Some faults are only warnings to it, so anything that it says is a failure.
said=$(npx --yes dockerfile-utils@0.16.3 lint Dockerfile) && [[ -z $said ]] || {
    echo "$said"
    exit 1
}

compose=build/compose/bin/docker-compose
[[ -x $compose ]] ||
    micromamba create --quiet --yes --prefix ./build/compose --override-channels -c conda-forge \
        docker-compose
POSTGRES_PASSWORD=any $compose config --quiet
