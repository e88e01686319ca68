import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { get, request } from 'node:https';
import { type AddressInfo, createServer } from 'node:net';
import { json } from 'node:stream/consumers';
import { Protocol } from '@colyseus/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { withTab } from '../support/browser/index.js';
import { ready } from '../support/browser/playground.js';
import { script, start } from '../support/browser/start.js';
import { watchExample } from './examples-support.js';
import { searchFor, throwInLiveExample } from './manual-support.js';

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { port: (server.address() as AddressInfo).port, free: () => new Promise((done) => server.close(done)) };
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
    const { printed } = await start('--port', String(port));
    expect(printed).toContain(`http://localhost:${port}/`);
    expect(printed).toContain(`adb reverse tcp:${port} tcp:${port}`);
    expect(printed).not.toContain('█');
    expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain('<title>handfeel playground</title>');
    await withTab(`http://127.0.0.1:${port}/`, { path: '?scene=range' }, ready);
  });

  test('serves the manual with its search and live examples', async () => {
    const address = (await start('--port', '0')).printed.match(/The manual is at (\S+)/)?.[1];
    const options = {
      path: 'three.html',
      viewport: { width: 640, height: 600 },
      headset: false,
      prepare: watchExample,
    };
    await withTab(String(address), options, async (tab) => {
      expect(await throwInLiveExample(tab)).toHaveLength(1);
      await searchFor(tab, 'keyhole', 'A key in a lock');
    });
  });

  test('serves HTTPS, with rooms over WSS, and prints a QR code on request', async () => {
    const { printed } = await start('--lan', '--host', '127.0.0.1', '--port', '0');
    expect(printed).toContain('█');
    const port = printed.match(/https:\/\/localhost:(\d+)/)?.[1];
    expect(port).toBeDefined();
    const [response] = await once(get(`https://127.0.0.1:${port}/`, { rejectUnauthorized: false }), 'response');
    expect(response.resume().statusCode).toBe(200);

    const rooms = `127.0.0.1:${port}/rooms`;
    const asking = { method: 'POST', headers: { 'content-type': 'application/json' }, rejectUnauthorized: false };
    const asked = request(`https://${rooms}/matchmake/joinOrCreate/handfeel`, asking).end('{"room":"lan"}');
    const { processId, roomId, sessionId } = await json((await once(asked, 'response'))[0]);
    const address = `wss://${rooms}/${processId}/${roomId}?sessionId=${sessionId}`;
    const socket = new WebSocket(address, { rejectUnauthorized: false });
    const [[code]] = await once(socket, 'message');
    socket.close();
    expect(code).toBe(Protocol.JOIN_ROOM);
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
