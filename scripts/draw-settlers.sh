#!/bin/sh
# Draws the pictures of docs/players/settlers.md again. Needs Go, and pngquant to make them small.
set -eu
cd "$(dirname "$0")/.."
command -v pngquant >/dev/null || { echo "pngquant is not installed: get it from https://pngquant.org" >&2; exit 1; }

draw() {
	picture=docs/images/settlers-$1.png
	go run ./sidecar/cmd/parlor settlers island --seed 7 --view "$1" --width "$2" --team "$3" -o "$picture"
	pngquant --nofs --strip --force --output "$picture" "$picture"
}

draw island 760 blue
draw hut 420 blue
draw city 420 red
draw wreck 480 red
draw map 384 blue
