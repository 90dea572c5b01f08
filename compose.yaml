# Put POSTGRES_PASSWORD, and any HEADLAND_* settings and provider keys, in .env. See docs/deployment.md.
name: headland

x-headland: &headland
  build: .
  env_file: .env
  environment:
    HEADLAND_DATABASE_URL: postgresql://headland@postgres/headland
    # Apart from the address, where some characters would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped
  # Turns and sends that are under way finish first.
  stop_grace_period: 2m

services:
  server:
    <<: *headland
    command: [serve, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health/ready')"]
      interval: 15s
      start_period: 1m

  worker:
    <<: *headland
    command: [worker]
    deploy:
      replicas: 2

  postgres:
    image: postgres:15
    command: [postgres, -c, max_connections=200]
    environment:
      POSTGRES_USER: headland
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Put POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the first start briefly runs a server on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, headland]
      interval: 5s
      start_period: 1m
    restart: unless-stopped

volumes:
  postgres:
