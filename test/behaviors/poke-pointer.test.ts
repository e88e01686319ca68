import { button, climbable, transformable } from 'handfeel/behaviors';
import { createRecorder, readRecording } from 'handfeel/recording';
import { BoxGeometry, Euler, Mesh } from 'three';
import { describe, expect, it } from 'vitest';
import { expectNear } from '../interaction/table.js';
import { createPage } from '../pointer/page.js';
import { worldPosition } from '../three/set.js';

function addBox(page, size, position, behavior = undefined) {
  const mesh = new Mesh(new BoxGeometry(...size));
  mesh.position.fromArray(position);
  page.scene.add(mesh);
  page.hands.add(mesh, { behavior });
  return mesh;
}

function withModel(options, rate) {
  const page = createPage({ rate });
  const viewer = transformable(options);
  const model = addBox(page, [0.3, 0.3, 0.3], [0, 1.5, -1], viewer);
  const wheel = ([clientX, clientY], deltaY) => page.send('wheel', { clientX, clientY, deltaY }).defaultPrevented;
  return { ...page, viewer, model, wheel };
}

describe.each([60, 12])('at %i frames a second', (rate) => {
  it.each(['mouse', 'touch'])('a %s presses the one key under it, however briefly, and not its panel', (type) => {
    const page = createPage({ rate });
    const pointer = page.createPointer(1, type);
    addBox(page, [0.3, 0.3, 0.02], [0, 1.5, -0.512]);
    const log = [];
    const keys = [0, 1, 2].map((i) => {
      const key = button({ axis: [0, 0, -1], travel: 0.003 });
      for (const name of ['press', 'unpress']) key.on(name, () => log.push(`${name} ${i}`));
      return addBox(page, [0.019, 0.019, 0.004], [0.02 * i, 1.5, -0.5], key);
    });
    pointer.moveTo(page.pixelOf(keys[0]));
    pointer.drag([42, 0], 0.5);
    pointer.down(page.pixelOf(keys[1], [8, 0]));
    pointer.up();
    page.wait(0.3);
    pointer.down(page.pixelOf(keys[2]));
    pointer.drag([-60, 0], 0.3);
    expect(log).toEqual(['press 1', 'unpress 1', 'press 2']);
    pointer.up();
    page.wait(0.3);
    expect(log.slice(3)).toEqual(['unpress 2']);
  });

  it('a mouse climbs by dragging, without swaying, and hangs on between drags', () => {
    const page = createPage({ rate });
    addBox(page, [0.6, 10, 0.04], [0, 5, -1.02], climbable());
    const heights = [];
    page.hands.on('rigmove', ({ position }) => heights.push(position[1]));
    for (let i = 0; i < 3; i++) {
      page.mouse.down([400, 150]);
      page.mouse.drag([0, 300], 0.5);
      page.wait(0.3);
      page.mouse.up();
      page.wait(0.5);
    }
    expectNear(worldPosition(page.rig), [0, 3 * Math.tan(Math.PI / 6), 0], 0.02);
    expect(heights.every((height, i) => height >= (heights[i - 1] ?? 0) - 1e-6)).toBe(true);
  });

  it('a mouse moves a model, which stays where a flick ends', () => {
    const page = withModel({}, rate);
    page.mouse.flick(page.model, [200, 0], 0.2);
    expectNear(worldPosition(page.model), [0.3, 1.5, -1], rate > 30 ? 0.04 : 0.15);
  });

  it('the right button turns it about its origin, and so does a plain drag where it cannot move', () => {
    const free = withModel({}, rate);
    free.mouse.down([400, 300], 2);
    expect(free.send('contextmenu').defaultPrevented).toBe(true);
    free.mouse.drag([120, 0], 0.05);
    free.wait(0.3);
    expect(new Euler().setFromQuaternion(free.model.quaternion, 'YXZ').y).toBeCloseTo(1, 2);
    expectNear(worldPosition(free.model), [0, 1.5, -1]);

    const table = withModel({ translate: false, rotate: { y: true } }, rate);
    table.mouse.down([400, 300]);
    table.mouse.drag([200, 40], 0.5);
    table.wait(0.3);
    expect(new Euler().setFromQuaternion(table.model.quaternion, 'YXZ').y).toBeCloseTo(2.18, 1);
  });

  it('the wheel scales it, and is left to the page anywhere else', () => {
    const page = withModel({}, rate);
    page.mouse.moveTo([400, 300]);
    page.wait(0.2);
    for (let i = 0; i < 7; i++) {
      expect(page.wheel([400, 300], -100)).toBe(true);
      page.wait(0.03);
    }
    page.wait(0.6);
    expect(page.model.scale.x).toBeCloseTo(Math.exp(0.7), 2);
    expect([page.wheel([10, 10], 100), page.hands.player.right.held]).toEqual([false, undefined]);
    expect(withModel({ scale: false }, rate).wheel([400, 300], 100)).toBe(false);
  });

  it('two fingers scale and turn it', () => {
    const page = withModel({}, rate);
    const [first, second] = [page.createPointer(2), page.createPointer(3)];
    first.down([360, 300]);
    second.down([440, 300]);
    page.wait(0.2);
    second.drag([40, -120], 0.5);
    page.wait(0.3);
    expect([page.viewer.scale, page.model.rotation.z]).toEqual(
      [1.5 * Math.SQRT2, Math.PI / 4].map((n) => expect.closeTo(n, 2)),
    );
  });
});

it("replays a mouse's wheel, turn and climb from a recording, and leaves the viewer's rig alone", async () => {
  const [live, again] = [withModel({}, 60), withModel({}, 60)];
  const heights = [live, again].map((page) => {
    const seen = [];
    addBox(page, [0.2, 10, 0.04], [0.6, 5, -1], climbable());
    page.hands.on('rigmove', ({ position }) => seen.push(position[1]));
    return seen;
  });
  const recorder = createRecorder();
  live.hands.on('frame', recorder.add);
  live.wheel([400, 300], -100);
  live.wait(0.1);
  for (const [from, button] of [
    [[400, 300], 2],
    [[710, 200], 0],
  ]) {
    live.mouse.down(from, button);
    live.mouse.drag([0, 100], 0.4);
    live.mouse.up();
    live.wait(0.2);
  }
  const { frames } = await readRecording(recorder.drain());
  again.hands.input = { poll: (_, feed) => frames.length && feed(frames.shift()) };
  again.wait(2);
  expect(heights[0].at(-1)).toBeGreaterThan(0.1);
  expect(heights[1]).toEqual(heights[0]);
  expect(again.viewer.scale).toBeGreaterThan(1.05);
  expect(again.model.matrix.compose(again.model.position, again.model.quaternion, again.model.scale)).toEqual(
    live.model.matrix.compose(live.model.position, live.model.quaternion, live.model.scale),
  );
  expect(again.rig.position.y).toBe(0);
});
