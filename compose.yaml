# Tablée on PostgreSQL and Redis. docs/deploying.md says how to use it.
services:
  tablee:
    build: .
    command: tablee serve --host 0.0.0.0 --workers ${TABLEE_WORKERS:-2}
    environment:
      DATABASE_URL: postgres://tablee:${POSTGRES_PASSWORD:?choose one, of letters and digits}@postgres/tablee
      REDIS_URL: redis://redis
      TABLEE_PACK_MATCHES: ${TABLEE_PACK_MATCHES:-on}
      # Passed on if they are set.
      TABLEE_DAILY_ZONE:
      TABLEE_HTTPS:
      TABLEE_METRICS_TOKEN:
      TABLEE_PUBLIC_URL:
      TABLEE_SECRET_KEY:
      TABLEE_TRUSTED_PROXIES:
    # On loopback, for a proxy on this machine that ends TLS.
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["tablee:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    init: true
    restart: unless-stopped
    stop_grace_period: 30s

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tablee
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username tablee
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    # Nothing in it needs to last.
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

volumes:
  postgres:
  tablee:
