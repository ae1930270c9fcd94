services:
  server:
    build: .
    restart: unless-stopped
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"
    # One variable both publishes the port and tells the server where, so the two cannot disagree.
    # With this computer's own address, such as 192.0.2.7:3323, others join by the links that
    # `docker compose exec server lifeboard links` prints.
    ports:
      - "${LIFEBOARD_PUBLISHED:-127.0.0.1:3323}:3323"
    environment:
      LIFEBOARD_CONTAINER: "true"
      LIFEBOARD_PUBLISHED: "${LIFEBOARD_PUBLISHED:-127.0.0.1:3323}"
      LIFEBOARD_PUBLIC_URL: "${LIFEBOARD_PUBLIC_URL:-}"
      LIFEBOARD_GUESTS: "${LIFEBOARD_GUESTS:-none}"
    volumes:
      - boards:/data

volumes:
  boards:
