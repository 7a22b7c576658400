# From the repository's root: docker compose -f docker/compose.yaml up --build
name: finans

services:
  finans:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    init: true
    restart: unless-stopped
    environment:
      DATABASE_URL: postgresql://finans@postgres:5432/finans
      # Apart from the URL, so that it needs no percent-encoding.
      PGPASSWORD: ${POSTGRES_PASSWORD:-finans}
      FINANS_ADMIN_TOKEN: ${FINANS_ADMIN_TOKEN:-}
    ports:
      - '127.0.0.1:${PORT:-3000}:3000'
    # The image brings its own health check, on GET /health.
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only the service above reaches it.
  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: finans
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-finans}
      POSTGRES_DB: finans
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the temporary server of the first start answers on the socket only.
      test: ['CMD', 'pg_isready', '--host=127.0.0.1', '--username=finans', '--dbname=finans']
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  postgres:
