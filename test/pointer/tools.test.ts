import { belt, keyhole, supply } from 'handfeel';
import { hinge } from 'handfeel/behaviors';
import { BoxGeometry, Mesh } from 'three';
import { expect, test } from 'vitest';
import { at, expectNear } from '../interaction/table.js';
import { worldPosition } from '../three/set.js';
import { createPage } from './page.js';

const between = (from, to) => [to[0] - from[0], to[1] - from[1]];

test.each(['hold', 'toggle'])('the right button works a tool whose holdMode is %s', (holdMode) => {
  const { addBall, hands, mouse, pixelOf, send, wait, releases } = createPage();
  const drill = addBall([0, 1.5, -1], { settings: { grabWith: 'squeeze', holdMode } });
  const uses = [];
  hands.on('use', ({ pressed }) => uses.push(pressed));
  expect(send('contextmenu').defaultPrevented).toBe(false);
  mouse.down(pixelOf(drill));
  wait(0.2);
  if (holdMode === 'toggle') mouse.up();
  const left = holdMode === 'toggle' ? 0 : 1;
  for (const [alone, right] of [
    ['pointerdown', 2],
    ['pointerup', 0],
  ]) {
    const fields = { pointerId: 1, pointerType: 'mouse', clientX: 400, clientY: 300, button: 2, buttons: left + right };
    send(left ? 'pointermove' : alone, fields);
    expect(send('contextmenu').defaultPrevented).toBe(true);
    wait(0.1);
  }
  expect([uses, releases]).toEqual([[true, false], []]);
});

test('a mouse takes from a supply on the belt, and puts a thing in a holster there', () => {
  const { addBall, hands, mouse, pixelOf, wait } = createPage();
  const parent = belt(hands.player);
  const pouch = hands.addSocket({ parent, pose: at([-0.2, 0, 0]), behavior: supply(() => addBall([0, 0, 0])) });
  const holster = hands.addSocket({ parent, pose: at([0.2, 0, 0]) });
  const gun = addBall([0, 1.5, -3]);
  wait(0.1);
  const first = pouch.heldObject;
  const [x, y] = pixelOf(first);
  mouse.down([x, y]);
  mouse.drag([0, -350], 0.5);
  wait(0.3);
  mouse.up();
  wait(0.2);
  expect([first.grabbable.socket, pouch.held && pouch.heldObject !== first]).toEqual([undefined, true]);
  mouse.down([400, 300]);
  mouse.drag(between([400, 300], [800 - x, y]), 0.8);
  wait(0.3);
  mouse.up();
  wait(0.3);
  expect(holster.heldObject).toBe(gun);
});

test('a mouse puts a key in a lock, turns it, turns it back and pulls it out', () => {
  const { hands, scene, mouse, pixelOf, wait } = createPage();
  const cylinder = new Mesh(new BoxGeometry(0.05, 0.05, 0.02)).translateY(1.5).translateZ(-1);
  const key = new Mesh(new BoxGeometry(0.01, 0.06, 0.08)).translateX(0.3).translateY(1.5).translateZ(-0.7);
  scene.add(cylinder, key);
  const turning = hinge({ axis: [0, 0, -1], range: [0, Math.PI / 2] });
  hands.add(cylinder, { behavior: turning });
  hands.add(key);
  const lock = hands.addSocket({ parent: cylinder, pose: at([0, 0, 0.04]), behavior: keyhole() });
  function drag(from, ...legs) {
    mouse.down(from);
    wait(0.1);
    for (const leg of legs) mouse.drag(leg, 0.3);
    wait(0.3);
    mouse.up();
    wait(0.3);
  }
  drag(pixelOf(key), between(pixelOf(key), [400, 300]));
  expectNear(worldPosition(key), [0, 1.5, -0.96]);
  drag([400, 287], [30, -5], [40, 30], [0, 60]);
  expect(turning.value).toBeGreaterThan(1.3);
  expect(lock.heldObject).toBe(key);
  turning.value = 0;
  wait(0.1);
  drag([400, 287], [0, -150]);
  expect(lock.held).toBeUndefined();
  expect(pixelOf(key)[1]).toBeLessThan(200);
});

test.each([
  { distanceGrab: true, from: 4, to: 1.2 },
  { distanceGrab: true, from: 1.7, to: 1.7 },
  { distanceGrab: false, from: 4, to: 4 },
])('with distanceGrab $distanceGrab, a press brings a thing from $from m to $to m', ({ distanceGrab, from, to }) => {
  const { addBall, camera, mouse, pixelOf, wait, releases } = createPage();
  const [x, y, z] = worldPosition(camera);
  const ball = addBall([x, y, z - from], { settings: { distanceGrab } });
  mouse.down(pixelOf(ball));
  wait(1.2);
  expectNear(worldPosition(ball), [x, y, z - to], 0.08);
  mouse.up();
  wait(0.3);
  expect(releases.map(({ kind }) => kind)).toEqual(['drop']);
});

test.each([0, 0.1, 0.6])('drops a distant thing where it arrives, after a click of %f s', (seconds) => {
  const { addBall, camera, mouse, pixelOf, wait, releases } = createPage();
  const [x, y, z] = worldPosition(camera);
  mouse.down(pixelOf(addBall([x, y, z - 4], { settings: { distanceGrab: true } })));
  wait(seconds);
  mouse.up();
  wait(1);
  expect(releases.map(({ kind }) => kind)).toEqual(['drop']);
  expectNear(releases[0].position, [x, y, z - 1.2], 0.08);
});
