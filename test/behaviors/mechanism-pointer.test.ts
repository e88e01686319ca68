import { hinge, slider } from 'handfeel/behaviors';
import { BoxGeometry, Mesh, Object3D, OrthographicCamera } from 'three';
import { expect, test } from 'vitest';
import { createPage } from '../pointer/page.js';
import { X, Y, Z } from './workbench.js';

/** The camera is 1.5 m up, and looks along -Z. */
function setPage(options = {}) {
  const page = createPage({ showHands: false, ...options });

  /** A box with its origin at `position`, its middle at `middle` from there, and a marker on it at `held`. */
  function mount(behavior, size, position, { middle = [0, 0, 0], held = middle, parent = page.scene, ...how } = {}) {
    const mesh = new Mesh(new BoxGeometry(...size).translate(...middle));
    const marker = new Object3D();
    marker.position.fromArray(held);
    parent.add(mesh.add(marker));
    mesh.position.fromArray(position);
    page.hands.add(mesh, { behavior, ...how });
    return Object.assign(mesh, { pixel: () => page.pixelOf(marker) });
  }

  function press(mesh, pointer = page.mouse) {
    pointer.down(mesh.pixel());
    page.wait(0.1);
  }

  function drag(by, pointer = page.mouse) {
    pointer.drag(by, 0.3);
    page.wait(0.1);
  }

  /** Goes anticlockwise round a pixel. */
  function circle(pointer, [x, y], radius, angle, seconds) {
    for (let step = 1; step <= 60; step++) {
      page.wait(seconds / 60);
      pointer.moveTo([x + radius * Math.cos((angle * step) / 60), y - radius * Math.sin((angle * step) / 60)]);
    }
  }

  return { ...page, mount, press, drag, circle };
}

const orthographic = () => new OrthographicCamera(-0.8, 0.8, 0.6, -0.6).translateY(1.5);
const DOOR = { middle: [0.4, 0, 0], held: [0.7, 0, 0.02] };

test.each([
  { by: 'mouse', options: {} },
  { by: 'touch', options: {} },
  { by: 'mouse', options: { rate: 12 } },
  { by: 'mouse', options: { camera: orthographic() } },
])('a dial follows a $by round it for two turns (%#)', ({ by, options }) => {
  const page = setPage(options);
  const pointer = page.createPointer(1, by);
  const dial = hinge({ axis: Z });
  const mesh = page.mount(dial, [0.08, 0.08, 0.002], [0.2, 1.4, -0.7], { held: [0.03, 0, 0] });
  page.press(mesh, pointer);
  page.circle(pointer, page.pixelOf(mesh), 40, -4 * Math.PI, 2);
  page.wait(0.2);
  expect(dial.value).toBeCloseTo(-4 * Math.PI, 1);
});

test('a dial that is pressed in its very middle does not jump as the pointer leaves it', () => {
  const page = setPage();
  const dial = hinge({ axis: Z });
  const mesh = page.mount(dial, [0.08, 0.08, 0.02], [0, 1.5, -0.7]);
  page.press(mesh);
  page.drag([40, 0]);
  expect(dial.value).toBeCloseTo(0, 1);
  page.circle(page.mouse, page.pixelOf(mesh), 40, 2, 0.5);
  page.wait(0.1);
  expect(dial.value).toBeCloseTo(2, 1);
});

test('a wheel that is spun and let go spins on', () => {
  const page = setPage();
  const wheel = hinge({ axis: Z, momentum: true });
  const mesh = page.mount(wheel, [0.4, 0.4, 0.02], [0, 1.5, -1], { held: [0.15, 0, 0] });
  page.press(mesh);
  page.circle(page.mouse, page.pixelOf(mesh), 80, 3, 0.5);
  page.mouse.up();
  page.wait(2.2);
  expect(wheel.value).toBeGreaterThan(6);
});

/** Drags a part from its zero, straight to the pixel at which the held place appears when its value is `goal`. */
function dragFromZero(page, mechanism, mesh, goal) {
  const [to, from] = [goal, 0].map((value) => {
    mechanism.value = value;
    page.wait(0.05);
    return mesh.pixel();
  });
  page.press(mesh);
  page.drag([to[0] - from[0], to[1] - from[1]]);
}

test.each([
  { seen: 'from the side', axis: X, at: [0, 1.3, -1] },
  { seen: 'from above', axis: Z, at: [0.1, 0.8, -1] },
])('a slider that is seen $seen stays under the pointer', ({ axis, at }) => {
  const page = setPage();
  const drawer = slider({ axis, range: [0, 0.3] });
  const mesh = page.mount(drawer, [0.05, 0.05, 0.002], at);
  dragFromZero(page, drawer, mesh, 0.15);
  expect(drawer.value).toBeCloseTo(0.15, 2);
});

test.each([1.55, 1.5, 1.4, 1.2, 1])(
  'a drawer at a height of %d m comes toward the camera as it is dragged down',
  (y) => {
    const page = setPage();
    const drawer = slider({ axis: Z, range: [0, 0.3] });
    page.press(page.mount(drawer, [0.3, 0.1, 0.02], [0, y, -1]));
    page.drag([0, 40]);
    expect(drawer.value).toBeGreaterThan(0.05);
    expect(drawer.value).toBeLessThan(0.29);
    page.drag([0, 160]);
    expect(drawer.value).toBe(0.3);
    page.drag([0, -200]);
    expect(drawer.value).toBeCloseTo(0, 4);
  },
);

test.each([
  { opens: 'toward', range: [-1.6, 0], by: [-200, 0] },
  { opens: 'toward', range: [-1.6, 0], by: [0, 200] },
  { opens: 'away from', range: [0, 1.6], by: [-200, 0] },
  { opens: 'away from', range: [0, 1.6], by: [0, -200] },
])('a door opens $opens the camera when it is dragged by $by, and shuts again', ({ range, by }) => {
  const page = setPage();
  const swing = hinge({ axis: Y, range });
  page.press(page.mount(swing, [0.8, 2, 0.04], [-0.4, 1.1, -2], DOOR));
  page.drag(by);
  expect(Math.abs(swing.value)).toBeGreaterThan(0.7);
  page.drag([-by[0], -by[1]]);
  expect(swing.value).toBeCloseTo(0, 4);
});

test('a lever that leans toward and away from the camera reaches both of its ends', () => {
  const page = setPage();
  const lever = hinge({ axis: X, range: [-1, 1] });
  page.press(page.mount(lever, [0.03, 0.3, 0.03], [0, 1.1, -1], { middle: [0, 0.15, 0], held: [0, 0.28, 0] }));
  page.drag([0, 150]);
  expect(lever.value).toBe(1);
  page.drag([0, -300]);
  expect(lever.value).toBe(-1);
});

test('one pointer tilts a joystick both ways', () => {
  const page = setPage();
  const [pitch, roll] = [X, Z].map((axis) => hinge({ axis, range: [-0.5, 0.5] }));
  const gimbal = page.mount(pitch, [0.04, 0.04, 0.04], [0, 1.2, -0.8], { enabled: false });
  page.press(
    page.mount(roll, [0.03, 0.2, 0.03], [0, 0, 0], { middle: [0, 0.1, 0], held: [0, 0.18, 0], parent: gimbal }),
  );
  page.drag([40, 0]);
  expect([pitch.value, roll.value]).toEqual([expect.closeTo(0, 2), expect.closeTo(-0.3, 1)]);
  page.drag([0, -40]);
  expect(pitch.value).toBeLessThan(-0.2);
});

test("a door's handle pulls it open in one drag, and its dial leaves it shut", () => {
  const page = setPage();
  const [swing, latch, dial] = [
    hinge({ axis: Y, range: [-1.6, 0] }),
    hinge({ axis: Z, range: [0, 0.8] }),
    hinge({ axis: Z }),
  ];
  const door = page.mount(swing, [0.8, 2, 0.04], [-0.4, 1.1, -2], DOOR);
  const knob = page.mount(dial, [0.1, 0.1, 0.02], [0.4, 0.4, 0.03], { held: [0.04, 0, 0], parent: door });
  const handle = page.mount(latch, [0.12, 0.02, 0.02], [0.7, 0, 0.06], { middle: [-0.06, 0, 0], parent: door });
  page.press(knob);
  page.circle(page.mouse, page.pixelOf(knob), 30, 4, 0.5);
  page.mouse.up();
  page.wait(0.2);
  expect([swing.value, dial.value]).toEqual([0, expect.closeTo(4, 0)]);
  swing.range = [0, 0];
  latch.on('change', ({ value }) => value > 0.6 && Object.assign(swing, { range: [-1.6, 0] }));
  page.press(handle);
  page.drag([0, 30]);
  page.drag([-120, 80]);
  expect(swing.value).toBeLessThan(-0.7);
});

test.each([
  { x: -1.3, goal: 0.4 },
  { x: -0.1, goal: -0.4 },
])('a door that is seen from the side follows a drag along its real path ($goal)', ({ x, goal }) => {
  const page = setPage();
  const swing = hinge({ axis: Y, range: goal > 0 ? [0, 1.6] : [-1.6, 0] });
  const door = page.mount(swing, [0.8, 2, 0.04], [x, 1.3, -1.3], DOOR);
  dragFromZero(page, swing, door, goal);
  expect(swing.value / goal).toBeGreaterThan(0.3);
});

const TURNTABLE = { axis: Y, size: [0.4, 0.02, 0.4], held: [0, 0, 0.2] };
const LEVER = { axis: X, size: [0.02, 0.3, 0.02], middle: [0, 0.15, 0], held: [0, 0.28, 0.01] };
const LEAF = { axis: Y, size: [0.8, 2, 0.04], ...DOOR };

test.each([
  { name: 'a turntable', ...TURNTABLE, at: [0, 1.2, -1.1], goal: 0.9 },
  { name: 'a turntable with no perspective', ...TURNTABLE, at: [0.2, 1.2, -1.1], goal: -0.9, flat: true },
  { name: 'a lever', ...LEVER, at: [0.1, 0.8, -1], goal: 0.8 },
  { name: 'a door that is pushed', ...LEAF, at: [-0.4, 1.3, -2], range: [0, 1.6], goal: 0.7 },
  { name: 'a door that is pulled', ...LEAF, at: [-0.4, 1.3, -2], range: [-1.6, 0], goal: -1.1 },
])('$name stays under the pointer when it is seen edge on', ({ axis, size, at, range, goal, middle, held, flat }) => {
  const page = setPage(flat ? { camera: orthographic() } : {});
  const turning = hinge({ axis, range });
  const mesh = page.mount(turning, size, at, { middle, held });
  dragFromZero(page, turning, mesh, goal);
  expect(turning.value).toBeCloseTo(goal, 1);
});
