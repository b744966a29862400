name: Parlor
version: ${project.version}
main: io.github.parlormc.bridge.paper.ParlorPlugin
api-version: '1.21.4'
description: Hosts the games of a Parlor sidecar.
# Worlds exist by then, and the server accepts no connection until afterwards.
load: POSTWORLD
softdepend: [PlaceholderAPI]
# It loads its worlds as it starts, and Parlor must be there to give its own their terrain.
loadbefore: [Multiverse-Core]
