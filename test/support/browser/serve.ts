import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createServer, type Plugin, type PreviewServer, type ViteDevServer } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.js';

const checkout = fileURLToPath(new URL('../../../', import.meta.url));

export interface Site {
  url: string;
  close(): Promise<void>;
}

function answerFavicon({ middlewares }: ViteDevServer | PreviewServer): void {
  middlewares.use('/favicon.ico', (_, response) => response.writeHead(204).end());
}

/** The browser asks for an icon unbidden, and would report a missing one as an error. */
export const noFavicon: Plugin = {
  name: 'no-favicon',
  configureServer: answerFavicon,
  configurePreviewServer: answerFavicon,
};

/** Serves a folder of the checkout, with its own Vite config if it has one, on a free loopback port. */
export async function serve(folder: string): Promise<Site> {
  const root = resolve(checkout, folder);
  const server = await createServer({
    root,
    // A cache for each root, or each would throw away what the one before had prepared.
    cacheDir: resolve(checkout, 'node_modules/.vite', `test-${basename(root)}`),
    logLevel: 'error',
    resolve: { alias: sourceAliases },
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: { ignored: () => true }, fs: { allow: [checkout, root] } },
    plugins: [noFavicon],
  });
  await server.listen();
  // Babylon takes only this name for a secure context.
  return { url: String(server.resolvedUrls?.local[0]).replace('127.0.0.1', 'localhost'), close: () => server.close() };
}
