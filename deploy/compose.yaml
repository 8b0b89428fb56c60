# Hamsieve on PostgreSQL and Redis, for a proxy on the host:
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > deploy/.env
#   docker compose -f deploy/compose.yaml up
name: hamsieve

services:
  blog:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DATABASE_URL: postgresql://hamsieve:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/hamsieve
      REDIS_URL: redis://redis
      # Docker's own networks, from which the host's proxy seems to call.
      HAMSIEVE_TRUSTED_PROXIES: 172.16.0.0/12 192.168.0.0/16
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: hamsieve
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=hamsieve]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

  # It needs no volume: all that it holds is rebuilt from PostgreSQL.
  redis:
    image: redis:7.0
    restart: unless-stopped

volumes:
  postgres:
