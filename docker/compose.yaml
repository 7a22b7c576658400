# From the repository's root: docker compose -f docker/compose.yaml up --build --scale finans=3
name: finans

services:
  proxy:
    image: nginx:stable-alpine
    restart: unless-stopped
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
    ports:
      - '127.0.0.1:${PORT:-3000}:8080'
    healthcheck:
      test: ['CMD', 'wget', '-q', '-O', '/dev/null', 'http://127.0.0.1:8080/health']
      interval: 10s
      timeout: 5s
    depends_on:
      finans:
        condition: service_healthy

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
      # The instances publish no port, so all their callers come through the proxy.
      FINANS_TRUST_PROXY: uniquelocal
      FINANS_ADMIN_TOKEN: ${FINANS_ADMIN_TOKEN:-}
      FINANS_API_KEYS: ${FINANS_API_KEYS:-}
      FINANS_CREATE: ${FINANS_CREATE:-}
      FINANS_QUOTA_MB: ${FINANS_QUOTA_MB:-}
      FINANS_MAX_DATABASE_GB: ${FINANS_MAX_DATABASE_GB:-}
      FINANS_SIGNING_KEY: ${FINANS_SIGNING_KEY:-}
      FINANS_CORS_ORIGINS: ${FINANS_CORS_ORIGINS:-}
      FINANS_WEBHOOK_HOSTS: ${FINANS_WEBHOOK_HOSTS:-}
      FINANS_RATE_LIMIT: ${FINANS_RATE_LIMIT:-}
      FINANS_LOG_LEVEL: ${FINANS_LOG_LEVEL:-}
    # The image brings its own health check, on GET /health, which leaves time for an upgrade.
    depends_on:
      postgres:
        condition: service_healthy

  # It publishes no port, so only the services above reach it.
  postgres:
    image: postgres:15-bookworm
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
