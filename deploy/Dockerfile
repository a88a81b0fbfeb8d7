# Kith with its own Redis, in one container. From the repository's root:
#
#   docker build -f deploy/Dockerfile -t kith .
#   docker run -p 127.0.0.1:8080:8080 -v kith-data:/data --stop-timeout 90 kith
#
# Set KITH_REDIS to use another Redis instead.

FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/kith .

FROM alpine:3.22
RUN apk add --no-cache ca-certificates redis tzdata \
    && addgroup -S -g 10001 kith \
    && adduser -S -H -u 10001 -G kith kith \
    && install -d -o kith -g kith -m 0700 /data
COPY --from=build /out/kith /usr/local/bin/kith
USER 10001:10001
ENV KITH_LISTEN=0.0.0.0:8080 KITH_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --start-period=60s CMD ["wget", "-q", "-O", "/dev/null", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["kith"]
