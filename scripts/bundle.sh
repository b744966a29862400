#!/bin/sh
# Usage: bundle.sh JAR OUT PLATFORM...
# Copies a jar to OUT with those platforms' sidecars from build/sidecar inside.
set -eu
jar=$1 out=$2
shift 2
# A server that is running keeps the jar it opened.
mkdir -p "$(dirname "$out")"
cp "$jar" "$out.new"
for platform; do
	shift
	set -- "$@" -C build "sidecar/$platform"
done
[ $# = 0 ] || "$JAVA_HOME/bin/jar" --update --file "$out.new" --date 2026-01-01T00:00:00Z "$@"
mv "$out.new" "$out"
