# Paper with the bridge, NATS, and the sidecar. See docs/owners/docker.md.
name: parlor

services:
  minecraft:
    # The bridge is part of the image, so that a new one makes a new container.
    build: { context: ., dockerfile: deploy/Dockerfile, target: minecraft, pull: true }
    restart: unless-stopped
    stop_grace_period: 2m
    ports: ["${MINECRAFT_PORT:-25565}:25565"]
    environment:
      EULA: ${EULA:?read https://aka.ms/MinecraftEULA and, if you accept it, set EULA=TRUE in .env}
      TYPE: PAPER
      VERSION: ${MINECRAFT_VERSION:-26.1.2}
      MEMORY: ${MINECRAFT_MEMORY:-2G}
      # Seconds after which the image kills Java. Keep it just under stop_grace_period.
      STOP_DURATION: "110"
      # Without a value, this is passed on only if .env has it.
      OPS:
      RCON_PASSWORD: &rcon-password ${RCON_PASSWORD:?set RCON_PASSWORD in .env, as by openssl rand -hex 24}
      # Inside spawn protection, only operators could click a board.
      SPAWN_PROTECTION: "0"
      PARLOR_BRIDGE_URLS: nats://nats:4222
      PARLOR_BRIDGE_SERVER_ID: main
      PARLOR_BRIDGE_USER: bridge-main
      PARLOR_BRIDGE_PASSWORD: ${BRIDGE_PASSWORD:?set BRIDGE_PASSWORD in .env, as by openssl rand -hex 24}
    volumes: ["minecraft:/data"]
    networks: [default, backend]
    depends_on:
      nats: { condition: service_healthy }
    healthcheck:
      test: [CMD, mc-health]
      interval: 10s
      start_period: 5m

  sidecar:
    build: { context: ., dockerfile: deploy/Dockerfile, target: sidecar, pull: true }
    restart: unless-stopped
    ports: ["${WEB_PORT:-127.0.0.1:8765}:8765"]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      PARLOR_SIDECAR_SERVER_ID: main
      PARLOR_SIDECAR_HTTP: 127.0.0.1:9464
      PARLOR_NATS_URLS: nats://nats:4222
      PARLOR_NATS_USER: sidecar
      PARLOR_NATS_PASSWORD: ${SIDECAR_PASSWORD:?set SIDECAR_PASSWORD in .env, as by openssl rand -hex 24}
      PARLOR_RCON_ADDR: minecraft:25575
      PARLOR_RCON_PASSWORD: *rcon-password
      PARLOR_WEB_LISTEN: 0.0.0.0:8765
      PARLOR_WEB_URL: ${WEB_URL:-}
    volumes: ["sidecar:/data"]
    # Docker publishes no port of a container that is only on an internal network.
    networks: [default, backend]
    depends_on:
      nats: { condition: service_healthy }
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9464/healthz"]
      interval: 10s
      start_period: 30s

  nats:
    image: nats:2.15.3-alpine
    restart: unless-stopped
    command: [--config, /etc/parlor/nats.conf, --store_dir, /data]
    # NATS parses these as configuration, so they carry their own quotes.
    environment:
      SIDECAR_PASSWORD: '"${SIDECAR_PASSWORD}"'
      BRIDGE_PASSWORD: '"${BRIDGE_PASSWORD}"'
    volumes: ["nats:/data", "./deploy/nats:/etc/parlor:ro"]
    networks: [backend]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz?js-enabled-only=true"]
      interval: 5s
      start_period: 2m

networks:
  backend: { internal: true }

volumes:
  minecraft:
  sidecar:
  nats:
