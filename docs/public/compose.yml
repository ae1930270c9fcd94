# A public server, behind Caddy, which gets and renews its certificate. See ../hosting.md.
name: lifeboard-public

services:
  server:
    build: ../..
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    # It publishes no port, so only the proxy can reach it.
    environment:
      LIFEBOARD_PUBLIC_URL: "https://${LIFEBOARD_DOMAIN:?Set it to the name of this computer, such as life.example}"
      LIFEBOARD_BEHIND_PROXY: "true"
      LIFEBOARD_GUESTS: "${LIFEBOARD_GUESTS:-none}"
    ulimits:
      nofile: 65536
    volumes:
      - boards:/data

  proxy:
    image: caddy:2
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    ports:
      - "80:80"
      - "443:443"
    environment:
      LIFEBOARD_DOMAIN: "${LIFEBOARD_DOMAIN}"
    ulimits:
      nofile: 65536
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  boards:
  certificates:
