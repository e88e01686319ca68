import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkNode, prepareCheckout } from './setup/packages.mjs';
import { fail, root } from './setup/run.mjs';

const USAGE = `Usage: npm start [-- options]

Installs what is missing and serves the playground, its rooms and the manual, to this machine only unless asked.

  --port N        the port (default: the first free one from 5173)
  --lan           serve over HTTPS to the local network, and print a QR code for a headset
  --host ADDRESS  listen on this address only
  --help`;

function readOptions() {
  try {
    const [text, flag] = /** @type {const} */ ([{ type: 'string' }, { type: 'boolean' }]);
    return parseArgs({ options: { port: text, host: text, lan: flag, help: { ...flag, short: 'h' } } }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

/** The path under which the playground's own address leads to the rooms, so that one port and one certificate do. */
const ROOMS = '/rooms';

async function proxyToRooms() {
  const { tsImport } = await import('tsx/esm/api');
  /** @type {typeof import('../playground/serve-rooms.js')} */
  const { serveRooms } = await tsImport('../playground/serve-rooms.ts', {
    parentURL: import.meta.url,
    tsconfig: join(root, 'tsconfig.json'),
  });
  return { target: await serveRooms(), ws: true, rewrite: (/** @type {string} */ path) => path.slice(ROOMS.length) };
}

/**
 * A page that vanishes cuts its socket, which is no fault of the server's.
 * @param {import('vite').Logger} logger
 */
function ignoreLostSockets(logger) {
  const { error } = logger;
  logger.error = (message, options) => {
    if (!/ws proxy.*\n.*(ECONNRESET|EPIPE)/.test(message)) error(message, options);
  };
  return logger;
}

/** @param {{ port?: string, lan?: boolean, host?: string }} options */
async function serve({ port, lan, host = lan ? '0.0.0.0' : '127.0.0.1' }) {
  const [{ createLogger, createServer }, proxy] = await Promise.all([import('vite'), proxyToRooms()]);
  const server = await createServer({
    configFile: join(root, 'playground/vite.config.ts'),
    clearScreen: false,
    logLevel: 'warn',
    customLogger: ignoreLostSockets(createLogger('warn', { allowClearScreen: false })),
    plugins: lan ? [(await import('@vitejs/plugin-basic-ssl')).default()] : [],
    server: { host, port: Number(port ?? 5173), strictPort: port !== undefined, proxy: { [`${ROOMS}/`]: proxy } },
  });
  await server.listen().catch((/** @type {Error} */ error) => {
    fail(`cannot serve on ${host}: ${error.message}. Choose another port with "npm start -- --port N".`);
  });
  const { local = [], network = [] } = server.resolvedUrls ?? {};
  // Only now is the port known. Pages read these as import.meta.env.
  Object.assign(server.config.env, { VITE_ROOM_SERVER: ROOMS, VITE_LAN_ADDRESS: network[0] });
  const [address] = [...local, ...network].map((url) => url.replace('//127.0.0.1:', '//localhost:'));
  console.log(`\nThe playground is at ${address}\nThe manual is at ${address}manual/\n`);
  if (lan) await showLan(network, address);
  else {
    const { port } = new URL(address);
    console.log(`On a headset by USB:    adb reverse tcp:${port} tcp:${port}, then open that address on it`);
    console.log('On a headset by Wi-Fi:  npm start -- --lan');
  }
  console.log('Ctrl+C stops it.');
}

/**
 * @param {string[]} addresses
 * @param {string} local
 */
async function showLan(addresses, local) {
  const { renderUnicodeCompact } = await import('uqr');
  if (addresses.length === 0)
    console.log('No network address is being served. Join the network that the headset is on.');
  for (const address of addresses.length > 0 ? addresses : [local]) {
    console.log(`${renderUnicodeCompact(address, { border: 2 })}\n${address}\n`);
  }
  console.log('The certificate is self-signed: on the warning page choose Advanced, then Proceed.');
}

const options = readOptions();
if (options.help) console.log(USAGE);
else {
  const { port } = options;
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    fail(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  checkNode();
  prepareCheckout();
  await serve(options);
}
