#!/bin/sh
# Usage: dist.sh FOLDER PLATFORM...
# Puts a release together from what "make dist" has built.
set -eu
dist=$1
shift
mkdir -p "$dist"
rm -f "$dist"/parlor-* "$dist/SHA256SUMS"
plugin=bridge-plugin/paper/target/parlor-bridge.jar

for platform; do
	for binary in build/sidecar/"$platform"/parlor*; do
		cp "$binary" "$dist/parlor-$platform${binary##*/parlor}"
	done
	[ -e build/paper-left-out ] || sh scripts/bundle.sh $plugin "$dist/parlor-bridge-$platform.jar" "$platform"
done
[ -e build/paper-left-out ] || cp $plugin "$dist"
sh scripts/bundle.sh bridge-plugin/standalone/target/parlor-standalone.jar "$dist/parlor-standalone.jar" "$@"
cp LICENSE NOTICES.txt "$dist"

cd "$dist"
if command -v sha256sum >/dev/null; then set -- sha256sum; else set -- shasum -a 256; fi
"$@" parlor-* LICENSE NOTICES.txt >SHA256SUMS
