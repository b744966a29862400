#!/bin/sh
# Prints the home of a JDK 25, or nothing. JAVA_HOME and the java on PATH come first.
on_path=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p')
for home in "$JAVA_HOME" "$on_path" "$(/usr/libexec/java_home -v 25 2>/dev/null)" \
	/usr/lib/jvm/* /usr/java/* /opt/java/* /opt/*jdk* /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
	"$HOME"/.sdkman/candidates/java/* "$HOME"/.jdks/*; do
	if [ -x "$home/bin/javac" ] && grep -qs '^JAVA_VERSION="25[."]' "$home/release"; then
		echo "$home"
		exit
	fi
done
