# Three NATS nodes in place of one. From the repository's root:
#   docker compose -f docker-compose.yml -f deploy/compose.cluster.yml up -d
x-cluster: &cluster
  CLUSTER_LISTEN: '"0.0.0.0:6222"'
  CLUSTER_PASSWORD: '"${CLUSTER_PASSWORD:?set CLUSTER_PASSWORD in .env, as by openssl rand -hex 24}"'
  CLUSTER_ROUTES: >-
    ["nats://route:${CLUSTER_PASSWORD}@nats:6222",
    "nats://route:${CLUSTER_PASSWORD}@nats2:6222",
    "nats://route:${CLUSTER_PASSWORD}@nats3:6222"]

services:
  minecraft:
    environment:
      PARLOR_BRIDGE_URLS: &urls nats://nats:4222,nats://nats2:4222,nats://nats3:4222

  sidecar:
    environment:
      PARLOR_NATS_URLS: *urls
      PARLOR_NATS_REPLICAS: "3"

  nats:
    command: [--config, /etc/parlor/cluster.conf, --store_dir, /data, --name, nats]
    environment: *cluster
    volumes: ["nats1:/data"]

  nats2:
    extends: { file: docker-compose.yml, service: nats }
    command: [--config, /etc/parlor/cluster.conf, --store_dir, /data, --name, nats2]
    environment: *cluster
    volumes: ["nats2:/data"]

  nats3:
    extends: { file: docker-compose.yml, service: nats }
    command: [--config, /etc/parlor/cluster.conf, --store_dir, /data, --name, nats3]
    environment: *cluster
    volumes: ["nats3:/data"]

volumes:
  nats1:
  nats2:
  nats3:
