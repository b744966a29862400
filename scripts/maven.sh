#!/bin/sh
# Runs Maven on every module that can be built here. The Paper plugin needs the
# APIs of Paper and PlaceholderAPI, whose repositories can't be reached from
# every machine. Leaves build/paper-left-out behind when they can't.
cd "$(dirname "$0")/../bridge-plugin" || exit
mkdir -p ../build
for api in io.papermc.paper:paper-api:1.21.4-R0.1-SNAPSHOT me.clip:placeholderapi:2.12.2; do
	if ! mvn -B -q -pl paper dependency:get -Dtransitive=false -Dartifact=$api >../build/paper-api.log 2>&1; then
		echo "The Paper plugin was left out: $api can't be fetched here (see build/paper-api.log)." >../build/paper-left-out
		exec mvn -B -ntp -pl core,standalone "$@"
	fi
done
rm -f ../build/paper-left-out
exec mvn -B -ntp "$@"
