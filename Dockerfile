FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm run build

# The bundle holds the workspace's own packages, so only the root's libraries are needed to run it.
FROM node:24-bookworm-slim AS libraries
WORKDIR /app
COPY package.json pnpm-lock.yaml ./
RUN npm run pnpm -- install --prod --frozen-lockfile --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 SOFT17_DATA=/data
# See "The tail" in docs/performance.md.
ENV NODE_OPTIONS=--v8-pool-size=0
COPY package.json LICENSE ./
COPY --from=libraries /app/node_modules node_modules
COPY --from=build /src/dist dist
RUN ln -s /app/dist/soft17.js /usr/local/bin/soft17 && install -d -o node -g node /data
USER node
EXPOSE 3000
HEALTHCHECK --interval=5s --timeout=3s --start-period=15s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["soft17"]
CMD ["serve"]
