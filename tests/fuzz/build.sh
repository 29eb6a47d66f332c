#!/usr/bin/env bash
# Builds everything in build-sanitize with clang: the sanitizers, libFuzzer, and warnings as errors.
set -euo pipefail
cd "$(dirname "$0")/../.."

CC=clang CXX=clang++ CFLAGS=-O1 CXXFLAGS=-O1 cmake -S . -B build-sanitize -DPIPEBENCH_FUZZ=ON -DPIPEBENCH_WERROR=ON >/dev/null
cmake --build build-sanitize --parallel "$(nproc)" >/dev/null
