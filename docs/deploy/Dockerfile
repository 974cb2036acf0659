FROM golang:1.26-trixie AS build
WORKDIR /src
COPY . .
RUN go build -tags nodynamic -trimpath -o /lingxi ./cmd/lingxi

FROM debian:trixie-slim
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 lingxi && install -d -o lingxi -m 700 /data
COPY --from=build /lingxi /usr/local/bin/lingxi
USER lingxi
ENV LINGXI_ADDR=:8080 LINGXI_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["lingxi"]
CMD ["serve"]
