# Paper with the bridge, and the sidecar, from the same source so that they always match.
# For the sidecar alone, from the repository's root: docker build -f deploy/Dockerfile .
FROM maven:3-eclipse-temurin-25 AS build-bridge
WORKDIR /src
COPY LICENSE NOTICES.txt ./
COPY bridge-plugin bridge-plugin
RUN --mount=type=cache,target=/root/.m2 cd bridge-plugin && mvn -B -ntp -pl core,paper -DskipTests package

FROM itzg/minecraft-server:2026.9.1-java25 AS minecraft
# The image copies /plugins into the server's folder at each start. By default it would keep a newer
# jar that is there, and so undo a rollback.
ENV SYNC_SKIP_NEWER_IN_DESTINATION=false
COPY --from=build-bridge /src/bridge-plugin/paper/target/parlor-bridge.jar /plugins/

# With no patch version, each build has Go's latest security fixes.
FROM golang:1.26-alpine AS build-sidecar
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY internal internal
COPY pkg pkg
COPY sidecar sidecar
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /parlor ./sidecar/cmd/parlor

FROM alpine:3.23 AS sidecar
# The same id as the Minecraft image's user, so that the two can share files.
RUN adduser -D -H -u 1000 parlor && install -d -o parlor -g parlor -m 750 /data
COPY --from=build-sidecar /parlor /usr/local/bin/parlor
USER 1000:1000
VOLUME /data
# Every command's default data folder is "data".
WORKDIR /
ENTRYPOINT ["parlor"]
CMD ["serve"]
