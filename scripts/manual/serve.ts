import type { Server } from 'node:http';
import { join } from 'node:path';
import { createServer, type Plugin, type ServerOptions, type ViteDevServer } from 'vite';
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

/** Serves the manual and its live examples from the source, at the addresses that they have when published. */
export const serveManual = (): Plugin => ({
  name: 'serve-manual',
  configureServer(playground) {
    // The manual names its icon only once its script has run, and by then the browser has asked for this one.
    playground.middlewares.use('/favicon.ico', (_, response) =>
      response.writeHead(302, { location: '/src/icon.svg' }).end(),
    );
    for (const name of Object.keys(LIVE_EXAMPLES)) {
      mount(playground, `/manual/examples/${name}/`, (base, server) =>
        createServer({ ...exampleConfig(name), base, server }),
      );
    }
    mount(playground, '/manual/', async (base, server) =>
      (await import('vitepress')).createServer(join(checkout, 'docs'), { ...server, base }),
    );
  },
});
