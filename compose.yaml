# The service with a PostgreSQL of its own. docs/deploying.md says how to start it.
name: addicat

services:
  addicat:
    build: .
    # Otherwise `up` would go on running the image that it built first.
    pull_policy: build
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - ${ADDICAT_LISTEN:-127.0.0.1:8000}:8000
    env_file: .env
    environment:
      DATABASE_URL: postgresql://addicat@database/addicat
      # Outside the URL, a password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      ADDICAT_SECRET_KEY: ${ADDICAT_SECRET_KEY:?set it in .env}
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: addicat
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new database answers only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, addicat]
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config:
        # A proxy on the host arrives from this network's first address. It is fixed so that it can be trusted.
        - subnet: ${ADDICAT_SUBNET:-172.29.83.0/24}

volumes:
  database:
