import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, setTable } from './table.js';

const HOME = [1, 0.84, 0];

function withShelf(options = {}) {
  const t = setTable({ gravity: 9.81, settings: { respawn: true, respawnDelay: 1 }, ...options });
  t.floor();
  t.wall([1, 0.79, 0], [0.2, 0.01, 0.2]);
  const cube = t.box(HOME, [0.04, 0.04, 0.04]);
  t.run(0.2);
  return { t, cube };
}

describe('things that come back', () => {
  it('returns from the floor after the delay, with events before and after', () => {
    const { t, cube } = withShelf();
    cube.setPose(at([3, 0.5, 0]));
    t.run(2);
    const [[stray], [respawn]] = [t.heard('stray'), t.heard('respawn')];
    expect(stray.object).toBe(cube);
    expect(stray.delay).toBe(1);
    expect(respawn.at - stray.at).toBeCloseTo(1, 1);
    expectNear(placeOf(cube), HOME, 0.005);
    t.run(3);
    expect(t.heard('respawn')).toHaveLength(1);
  });

  it('returns from out of bounds, at rest', () => {
    const { t, cube } = withShelf({ bounds: { min: [-5, -1, -5], max: [5, 50, 5] } });
    cube.setPose(at([4, 30, 0]));
    cube.body.setLinvel({ x: 20, y: 0, z: 0 }, true);
    t.run(1.5);
    expectNear(placeOf(cube), HOME, 0.005);
  });

  it('stays where it lies by default, and on a table', () => {
    const { t, cube } = withShelf();
    const plain = t.box([3, 0.5, 0], [0.04, 0.04, 0.04], { settings: { respawn: false } });
    cube.setPose(at([1.12, 0.9, 0.1]));
    t.run(3);
    expect(t.heard('stray')).toEqual([]);
    expect(placeOf(plain)[1]).toBeLessThan(0.05);
    expect(setTable().interaction.settings.respawn).toBe(false);
  });

  it.each([
    { respawnDistance: 2, returns: 1 },
    { respawnDistance: 4, returns: 0 },
    { respawnDistance: undefined, returns: 0 },
  ])('returns $returns times from a ledge 3 m off, at a respawnDistance of $respawnDistance', ({ returns, ...own }) => {
    const { t, cube } = withShelf();
    t.wall([4, 0.99, 0], [0.3, 0.01, 0.3]);
    cube.configure(own);
    cube.setPose(at([4, 1.5, 0]));
    t.run(4);
    expect(t.heard('respawn')).toHaveLength(returns);
    expectNear(placeOf(cube), returns ? HOME : [4, 1.04, 0], 0.02);
  });

  it('is not out of reach while it flies, or while a socket has it', () => {
    const { t, cube } = withShelf({ settings: { respawn: true, respawnDelay: 0.1, respawnDistance: 0.5 } });
    cube.setVelocity([0.3, 8, 0]);
    t.run(1.5);
    t.interaction.addSocket({ pose: at([4, 1.5, 0]) }).insert(cube);
    t.run(1);
    expect(t.heard('stray')).toEqual([]);
  });

  it('never returns while held, even on the floor or when the app asks', () => {
    const { t, cube } = withShelf();
    cube.setPose(at([0, 0.04, 0]));
    t.glide(t.right, [0, 0.08, 0], 0.6);
    t.press(t.right);
    cube.respawn();
    t.run(3);
    expect(t.log.map(({ name }) => name).filter((name) => /stray|respawn/.test(name))).toEqual(['stray', 'unstray']);
    t.press(t.right, 0);
    expect(t.heard('respawn')).toHaveLength(1);
  });

  it('waits until its place is free', () => {
    const { t, cube } = withShelf();
    cube.setPose(at([3, 0.04, 0]));
    const squatter = t.wall([1.03, 0.85, 0], [0.05, 0.05, 0.05]);
    t.run(3);
    expect(t.heard('respawn')).toEqual([]);
    t.world.removeRigidBody(squatter);
    t.run(0.2);
    expectNear(placeOf(cube), HOME, 0.005);
  });

  it('returns only one of two objects that share a place', () => {
    const { t, cube } = withShelf();
    cube.setPose(at([3, 0.04, 0]));
    t.box(HOME, [0.04, 0.04, 0.04]).setPose(at([4, 0.04, 0]));
    t.run(3);
    expect(t.heard('respawn')).toHaveLength(1);
  });

  it('goes back into the socket that it started in', () => {
    const { t } = withShelf();
    const ball = t.ball([2, 1.5, 0]);
    const socket = t.interaction.addSocket({ pose: at([2, 1.5, 0]) });
    socket.insert(ball);
    socket.eject();
    t.run(3);
    expect(socket.held).toBe(ball);
  });
});
