# From the repository's root: docker build -f docker/Dockerfile -t finans .

FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run prepare
# Prisma's command line and TypeScript are optional peers of its client, so omitting dev alone would keep them.
RUN npm prune --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund

# Not Alpine: the embedded database's lock needs glibc.
FROM node:24-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 FINANS_DATA_DIR=/data
WORKDIR /app
COPY --from=build /app/package.json /app/openapi.yaml /app/prisma.config.ts ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/prisma prisma
COPY --from=build /app/dist dist
RUN install -d -m 0700 -o node -g node /data
USER node
# The embedded database, used when DATABASE_URL is not set.
VOLUME /data
EXPOSE 3000
# An upgrade fills in its projections before the service listens, which can take hours. The first success ends the period.
HEALTHCHECK --interval=10s --timeout=5s --start-period=24h \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
CMD ["serve"]
