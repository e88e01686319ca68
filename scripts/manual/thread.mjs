// Serves the manual on a free loopback port, and posts its address to the thread that started this one.
import { parentPort, workerData } from 'node:worker_threads';
import { createServer } from 'vitepress';

const server = await createServer(workerData.folder, { base: workerData.base, host: '127.0.0.1', port: 0 });
await server.listen();
parentPort?.postMessage(server.resolvedUrls?.local[0]);
