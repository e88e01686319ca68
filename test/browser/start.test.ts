import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { withTab } from '../support/browser/index.js';
import { ready } from '../support/browser/playground.js';

const script = (name: string) => fileURLToPath(new URL(`../../scripts/${name}.mjs`, import.meta.url));

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, free: () => new Promise((done) => server.close(done)) };
}

/** Starts the server, and returns what it has printed once it is serving. */
async function start(...flags: string[]): Promise<string> {
  const child = spawn(process.execPath, [script('start'), ...flags], { stdio: ['ignore', 'pipe', 'inherit'] });
  onTestFinished(() => void child.kill());
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (printed.includes('Ctrl+C')) return printed;
  }
  throw new Error(`It ended after printing: ${printed}`);
}

function expectRefusal(name: string, flags: string[], message: RegExp, env = process.env): void {
  const { status, stderr } = spawnSync(process.execPath, [script(name), ...flags], { encoding: 'utf8', env });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
}

describe('npm start', () => {
  test('serves the playground on the port asked for, and says how a headset reaches it', async () => {
    const { port, free } = await occupyPort();
    await free();
    const printed = await start('--port', String(port));
    expect(printed).toContain(`http://localhost:${port}/`);
    expect(printed).toContain(`adb reverse tcp:${port} tcp:${port}`);
    expect(printed).not.toContain('█');
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>handfeel playground</title>');
    await withTab(`http://127.0.0.1:${port}/`, { path: '?scene=range' }, ready);
  });

  test('serves HTTPS and prints a QR code on request', async () => {
    const printed = await start('--lan', '--host', '127.0.0.1', '--port', '0');
    expect(printed).toContain('█');
    const port = printed.match(/https:\/\/localhost:(\d+)/)?.[1];
    expect(port).toBeDefined();
    const [response] = await once(get(`https://127.0.0.1:${port}/`, { rejectUnauthorized: false }), 'response');
    expect(response.resume().statusCode).toBe(200);
  });

  test('names a busy port, and does not take another', async () => {
    const { port, free } = await occupyPort();
    onTestFinished(async () => void (await free()));
    expectRefusal('start', ['--port', String(port)], new RegExp(`${port} is already in use.*--port N`));
  });

  test.each(['abc', '70000', '80.5', '', '-1'])('refuses the port "%s"', (port) => {
    expectRefusal('start', [`--port=${port}`], /--port must be a whole number from 0 to 65535/);
  });

  test('answers an unknown option with its usage', () => {
    expectRefusal('start', ['--prot', '80'], /--prot[\s\S]*Usage: npm start/);
  });
});

test('npm test says so when the chosen browser does not run', () => {
  const env = { ...process.env, CHROMIUM_PATH: script('no-such-browser') };
  expectRefusal('test', [], /CHROMIUM_PATH is .*no-such-browser.*does not run/, env);
});
