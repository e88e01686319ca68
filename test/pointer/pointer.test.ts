import { ColliderDesc, JointData, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import fc from 'fast-check';
import { createInteraction, type InputFrame, type Release } from 'handfeel';
import { BoxGeometry, Mesh, OrthographicCamera, PerspectiveCamera } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { describe, expect, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { speedOf, weightlessWorld, worldPosition } from '../three/set.js';
import { createPage } from './page.js';

describe('picking', () => {
  test.each([
    { type: 'mouse', beside: 12, taken: true },
    { type: 'mouse', beside: 24, taken: false },
    { type: 'touch', beside: 28, taken: true },
    { type: 'touch', beside: 40, taken: false },
  ])('a $type $beside pixels beside a distant ball takes it: $taken', ({ type, beside, taken }) => {
    const page = createPage();
    const ball = page.addBall([0, 1.5, -20]);
    page.createPointer(2, type).down(page.pixelOf(ball, [beside, 0]));
    page.wait(0.3);
    expect(page.hands.player.right.held === ball.grabbable).toBe(taken);
    expect(distance(worldPosition(ball), [0, 1.5, -20])).toBeLessThan(1e-6);
  });

  test('what is under the pointer beats what is beside it, and near beats far', () => {
    const page = createPage();
    const [, , wanted] = [page.addBall([0.06, 1.5, -1]), page.addBall([0, 1.5, -4]), page.addBall([0, 1.5, -2])];
    page.addBall([0, 1.5, 1]);
    page.addBall([0, 1.5, -1.5], { enabled: false });
    page.mouse.down([400, 300]);
    page.wait(0.1);
    expect(page.hands.player.right.held).toBe(wanted.grabbable);
  });

  test('a long thing is taken by its end', () => {
    const page = createPage();
    const pole = new Mesh(new BoxGeometry(2, 0.03, 0.03)).translateY(1.5).translateZ(-2);
    page.hands.add(pole);
    page.mouse.down(page.pixelOf(pole, [240, 10]));
    page.wait(0.1);
    expect(page.grabs[0].object).toBe(pole);
  });

  test.each([2, 8])(
    'a ball falling at %d m/s is caught by a press where it was 0.1 s ago, and comes to the pointer',
    (speed) => {
      const page = createPage({ world: weightlessWorld() });
      const ball = page.addBall([0.5, 1.5 + 0.3 * speed, -2]);
      ball.body.setLinvel({ x: 0, y: -speed, z: 0 }, true);
      page.wait(0.3);
      const seen = page.pixelOf(ball);
      page.wait(0.1);
      page.mouse.down(seen);
      page.wait(0.8);
      expect(page.grabs.map(({ kind }) => kind)).toEqual(['catch']);
      expect(distance(page.pixelOf(ball), seen)).toBeLessThan(20);
    },
  );

  test('a mouse hovers, and gives the cursor back', () => {
    const page = createPage();
    const ball = page.addBall([0, 1.5, -1]);
    page.canvas.style.cursor = 'crosshair';
    page.mouse.moveTo([400, 300]);
    page.wait(0.1);
    expect([page.hands.player.right.hovered === ball.grabbable, page.canvas.style.cursor]).toEqual([true, 'grab']);
    page.mouse.tell('pointerleave');
    page.wait(0.1);
    expect([page.hands.player.right.hovered, page.canvas.style.cursor]).toEqual([undefined, 'crosshair']);
  });

  test('camera controls and page scrolling get every press but the ones that pick', () => {
    const page = createPage();
    page.addBall([0, 1.5, -1]);
    const controls = vi.fn();
    page.canvas.addEventListener('pointerdown', controls);
    page.mouse.down([100, 100]);
    page.mouse.down([400, 300], 2);
    expect([controls.mock.calls.length, page.send('touchstart').defaultPrevented]).toEqual([2, false]);
    page.mouse.down([400, 300]);
    expect([controls.mock.calls.length, page.send('touchstart').defaultPrevented]).toEqual([2, true]);
    page.hands.dispose();
    page.mouse.down([400, 300]);
    expect(controls).toHaveBeenCalledTimes(3);
  });

  test('orbit controls follow one finger and not the other, which holds something', () => {
    const page = createPage();
    page.addBall([0, 1.5, -1]);
    const root = new EventTarget();
    Object.assign(page.canvas, { ownerDocument: root, getRootNode: () => root, setPointerCapture() {} });
    const camera = new PerspectiveCamera().translateZ(5);
    const controls = new OrbitControls(camera, page.canvas);
    // There is no bubbling here, and the controls listen for moves on the document.
    page.canvas.addEventListener('pointermove', (event) => {
      const { pointerId, pointerType, clientX: pageX, clientY: pageY } = event;
      root.dispatchEvent(Object.assign(new Event('pointermove'), { pointerId, pointerType, pageX, pageY }));
    });
    const [holding, orbiting] = [page.createPointer(2), page.createPointer(3)];
    holding.down([400, 300]);
    orbiting.down([100, 100]);
    holding.drag([100, 0], 0.2);
    expect(controls.getAzimuthalAngle()).toBe(0);
    orbiting.drag([-60, 0], 0.2);
    expect(controls.getAzimuthalAngle()).toBeCloseTo(Math.PI / 5);
  });

  test('a locked pointer picks nothing', () => {
    const page = createPage();
    page.addBall([0, 1.5, -1]);
    Object.assign(page.canvas, { ownerDocument: { pointerLockElement: page.canvas } });
    expect(page.mouse.down([400, 300]).defaultPrevented).toBe(false);
    page.wait(0.1);
    expect(page.grabs).toHaveLength(0);
  });
});

describe('dragging', () => {
  test.each(['perspective', 'orthographic'])(
    'keeps the object under the pointer of an %s camera, and drops it',
    (kind) => {
      const flat = new OrthographicCamera(-2, 2, 1.5, -1.5).translateY(1.5);
      const page = createPage(kind === 'orthographic' ? { camera: flat } : {});
      page.rig
        .rotateY(1)
        .translateX(4)
        .scale.setScalar(kind === 'orthographic' ? 1 : 2);
      const ball = page.addBall(page.camera.localToWorld(page.rig.position.clone().set(0.2, 0, -1)).toArray());
      const goal = page.pixelOf(ball, [-150, -100]);
      page.mouse.down(page.pixelOf(ball));
      page.mouse.drag([-150, -100], 0.3);
      page.wait(0.3);
      page.mouse.up();
      page.wait(0.1);
      expect(distance(page.pixelOf(ball), goal)).toBeLessThan(8);
      expect(page.releases.map((release) => [release.kind, speedOf(release) < 0.05])).toEqual([['drop', true]]);
    },
  );

  test('the wheel pushes a held thing away', () => {
    const page = createPage();
    const ball = page.addBall([0, 1.5, -1]);
    page.mouse.down([400, 300]);
    page.wait(0.1);
    for (let i = 0; i < 7; i++) page.send('wheel', { deltaY: -100 });
    page.wait(0.5);
    expect(ball.position.z).toBeCloseTo(-2, 0);
  });

  test('pulls a drawer toward the camera', () => {
    const world = weightlessWorld();
    const page = createPage({ world });
    page.camera.rotateX(-0.4);
    const drawer = page.addBall([0, 1, -1.2]);
    const chest = world.createRigidBody(RigidBodyDesc.fixed().setTranslation(0, 1, -1.2));
    const zero = { x: 0, y: 0, z: 0 };
    world.createImpulseJoint(JointData.prismatic(zero, zero, { x: 0, y: 0, z: 1 }), chest, drawer.body, true);
    page.mouse.down(page.pixelOf(drawer));
    page.mouse.drag([0, 60], 0.5);
    page.wait(0.5);
    expect(page.releases).toHaveLength(0);
    expect(drawer.position.z).toBeGreaterThan(-1);
  });

  test('slides a ball along the table that it is pressed onto', () => {
    const world = weightlessWorld();
    world.createCollider(ColliderDesc.cuboid(2, 0.1, 2).setTranslation(0, 0.85, 0));
    const page = createPage({ world });
    const ball = page.addBall([0, 1, -1.6]);
    page.mouse.down(page.pixelOf(ball));
    page.mouse.drag([0, 100], 1);
    page.wait(0.5);
    expect(page.releases).toHaveLength(0);
    expect(ball.position.z).toBeGreaterThan(-1.3);
  });

  test('a toggled object follows the mouse from one click to the next', () => {
    const page = createPage();
    const ball = page.addBall([0, 1.5, -1], { settings: { holdMode: 'toggle' } });
    page.mouse.down([400, 300]);
    page.mouse.up();
    page.mouse.drag([200, 0], 2);
    page.wait(0.2);
    expect(page.releases).toHaveLength(0);
    expect(distance(page.pixelOf(ball), [600, 300])).toBeLessThan(15);
    page.mouse.down([600, 300]);
    page.mouse.up();
    page.wait(0.1);
    expect(page.releases.map(({ kind }) => kind)).toEqual(['drop']);
  });

  test('two fingers hold two things, a third is left to the page, and a cancelled touch throws nothing', () => {
    const page = createPage();
    const balls = [-0.3, 0, 0.3].map((x) => page.addBall([x, 1.3, -1]));
    const fingers = [2, 3, 4].map((id) => page.createPointer(id));
    expect(fingers.map((finger, i) => finger.down(page.pixelOf(balls[i])).defaultPrevented)).toEqual([
      true,
      true,
      false,
    ]);
    for (const [finger, ending] of [
      [fingers[0], 'pointerup'],
      [fingers[1], 'pointercancel'],
    ] as const) {
      finger.drag([0, -200], 0.2);
      finger.tell(ending);
      page.wait(0.3);
    }
    expect(page.releases.map(({ hand, kind }) => `${hand} ${kind}`)).toEqual(['right throw', 'left cancel']);
  });
});

describe('a flick', () => {
  function flick(by: [number, number], seconds: number, options?: Parameters<typeof createPage>[0], depth = 1) {
    const page = createPage({ world: weightlessWorld(), ...options });
    return page.mouse.flick(page.addBall([0, 1.5 - 0.3 * depth, -depth]), by, seconds);
  }

  test('upward throws up and away, faster the faster it is, up to a limit', () => {
    const throws = [0.4, 0.2, 0.1, 0.02].map((seconds) => flick([0, -240], seconds));
    expect(throws.map((release) => Math.round(speedOf(release)))).toEqual([3, 6, 10, 12]);
    for (const { velocity } of throws) expect(Math.atan2(velocity[1], -velocity[2])).toBeCloseTo(0.6, 1);
  });

  test('leans the way that it is made, and goes down when it is made downward', () => {
    expect(flick([100, -200], 0.2).velocity.map(Math.sign)).toEqual([1, 1, -1]);
    expect(flick([-100, -200], 0.2).velocity.map(Math.sign)).toEqual([-1, 1, -1]);
    expect(flick([0, 150], 0.15).velocity[1]).toBeLessThan(-3);
  });

  test.each([
    { rate: 10, eventRate: 10 },
    { rate: 30, eventRate: 60 },
    { rate: 144, eventRate: 1000 },
  ])('is the same at $rate frames and $eventRate events a second, and from any distance', (rates) => {
    const usual = flick([0, -360], 0.3);
    expect(distance(flick([0, -360], 0.3, rates, 3).velocity, usual.velocity) / speedOf(usual)).toBeLessThan(0.03);
  });

  test('is multiplied by the strength', () => {
    expect(speedOf(flick([0, -240], 0.4, { pointer: { strength: 2 } })) / speedOf(flick([0, -240], 0.4))).toBeCloseTo(
      2,
      1,
    );
  });

  test('replays from its frames alone', () => {
    const page = createPage();
    const frames: InputFrame[] = [];
    page.hands.on('frame', (frame) => frames.push(structuredClone(frame)));
    const live = page.mouse.flick(page.addBall([0, 1.3, -1]), [50, -200], 0.2);
    const interaction = createInteraction();
    const replayed: Release[] = [];
    interaction.add({
      shape: { type: 'sphere', radius: 0.05 },
      pose: { position: [0, 1.3, -1], orientation: [0, 0, 0, 1] },
    });
    interaction.on('release', (release) => replayed.push(release));
    for (const frame of frames) interaction.update(frame);
    expect(replayed).toHaveLength(1);
    expect(distance(replayed[0].velocity, live.velocity)).toBeLessThan(1e-6);
  });
});

test('whatever two pointers do, every grab ends in one bounded release', () => {
  const point = fc.tuple(fc.integer({ min: 340, max: 460 }), fc.integer({ min: 250, max: 350 }));
  const action = fc.tuple(fc.nat(1), fc.constantFrom('down', 'move', 'pointerup', 'pointercancel'), point, fc.nat(60));
  const property = fc.property(fc.array(action, { minLength: 5, maxLength: 30 }), (actions) => {
    const page = createPage();
    for (const x of [-0.1, 0, 0.1]) page.addBall([x, 1.5, -1]);
    const pointers = [page.mouse, page.createPointer(2)];
    for (const [who, what, at, milliseconds] of actions) {
      if (what === 'down') pointers[who].down(at);
      else if (what === 'move') pointers[who].moveTo(at);
      else pointers[who].tell(what);
      page.wait(milliseconds / 1000);
    }
    for (const pointer of pointers) pointer.up();
    page.wait(0.5);
    expect(page.releases).toHaveLength(page.grabs.length);
    for (const release of page.releases) expect(speedOf(release)).toBeLessThan(13);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
