#!/bin/sh
# Runs Maven on every module that can be built here. The Paper plugin needs
# paper-api, and PaperMC's repository can't be reached from every machine.
# Leaves build/paper-left-out behind when it can't.
cd "$(dirname "$0")/../bridge-plugin" || exit
mkdir -p ../build
api=io.papermc.paper:paper-api:1.21.4-R0.1-SNAPSHOT
if mvn -B -q -pl paper dependency:get -Dtransitive=false -Dartifact=$api >../build/paper-api.log 2>&1; then
	rm -f ../build/paper-left-out
	exec mvn -B -ntp "$@"
fi
echo "The Paper plugin was left out: $api can't be fetched here (see build/paper-api.log)." >../build/paper-left-out
exec mvn -B -ntp -pl core,standalone "$@"
