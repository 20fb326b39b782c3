FROM --platform=$BUILDPLATFORM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /upgradelint ./cmd/upgradelint

FROM alpine:3
# --base runs git, which would refuse a mounted checkout that another user owns.
RUN apk add --no-cache git && git config --system safe.directory '*'
COPY --from=build /upgradelint /usr/local/bin/upgradelint
USER 65532:65532
WORKDIR /repo
ENTRYPOINT ["upgradelint"]
CMD ["check"]
