import { once } from 'node:events';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createServer, type Plugin, type ProxyOptions, type ServerOptions, type ViteDevServer } from 'vite';
import { exampleConfig, LIVE_EXAMPLES } from './live-examples.js';
import { checkout } from './pages.js';

type Start = (base: string, options: ServerOptions) => Promise<ViteDevServer>;

/** Hands the requests under `base` to another Vite server, which starts with the first of them. */
function mount({ middlewares, httpServer }: ViteDevServer, base: string, start: Start): void {
  let started: Promise<ViteDevServer> | undefined;
  middlewares.use((request, response, next) => {
    if (`${request.url}/` === base) return response.writeHead(302, { location: base }).end();
    if (!request.url?.startsWith(base)) return next();
    started ??= start(base, { middlewareMode: true, hmr: { server: httpServer as Server } });
    started.then((server) => server.middlewares(request, response), next);
  });
  httpServer?.once('close', () => started?.then((server) => server.close()));
}

const MANUAL = '/manual/';

/** Compiling and indexing the manual takes seconds, in which the rooms that share this port would pass nothing on. */
function proxyToThread(): ProxyOptions {
  let options: ProxyOptions;
  let started: Promise<void> | undefined;

  async function start(): Promise<void> {
    const workerData = { folder: join(checkout, 'docs'), base: MANUAL };
    const thread = new Worker(join(checkout, 'scripts/manual/thread.mjs'), { workerData });
    const [address] = await once(thread, 'message');
    thread.unref();
    options.target = new URL(address).origin;
  }

  return {
    ws: true,
    configure(_, given) {
      options = given;
    },
    // The thread starts with the first request, which waits here.
    bypass: () => (started ??= start()),
  };
}

/** Serves the manual and its live examples from the source, at the addresses that they have when published. */
export const serveManual = (): Plugin => ({
  name: 'serve-manual',
  config: () => ({ server: { proxy: { [MANUAL]: proxyToThread() } } }),
  configureServer(playground) {
    // The manual names its icon only once its script has run, and by then the browser has asked for this one.
    playground.middlewares.use('/favicon.ico', (_, response) =>
      response.writeHead(302, { location: '/src/icon.svg' }).end(),
    );
    for (const name of Object.keys(LIVE_EXAMPLES)) {
      mount(playground, `${MANUAL}examples/${name}/`, (base, server) =>
        createServer({ ...exampleConfig(name), base, server }),
      );
    }
    playground.middlewares.use((request, response, next) =>
      `${request.url}/` === MANUAL ? response.writeHead(302, { location: MANUAL }).end() : next(),
    );
  },
});
