# The sidecar. From the repository's root: docker build -f deploy/Dockerfile .
FROM golang:1.26.0-alpine3.23 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY internal internal
COPY pkg pkg
COPY sidecar sidecar
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /parlor ./sidecar/cmd/parlor

FROM alpine:3.23.3
# The same id as the Minecraft image's user, so that the two can share files.
RUN adduser -D -H -u 1000 parlor && install -d -o parlor -g parlor -m 750 /data
COPY --from=build /parlor /usr/local/bin/parlor
USER 1000:1000
VOLUME /data
# Every command's default data folder is "data".
WORKDIR /
ENTRYPOINT ["parlor"]
CMD ["serve"]
