import { Box3, BoxGeometry, Group, Mesh, Object3D, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { at, expectNear, turn } from '../interaction/table.js';
import { createPlay, weightlessWorld, worldPosition } from './set.js';

describe('grips that are nodes', () => {
  function addSpear(options = {}) {
    const play = createPlay();
    const spear = new Mesh(new BoxGeometry(0.1, 0.1, 2)).translateY(1).rotateY(1);
    const [butt, tip] = [0.8, -0.4].map((z) => new Object3D().translateZ(z).rotateX(Math.PI / 2));
    butt.name = 'butt';
    spear.add(butt, tip).scale.setScalar(0.5);
    play.scene.add(spear);
    const gripPoints = [{ node: 'butt', endNode: tip, name: 'shaft', ...options }, { position: [0, 0, 0.1] }];
    return { ...play, spear, butt, grabbable: play.hands.add(spear, { gripPoints }) };
  }

  test('are read in metres and follow the scale, which numbers do not', () => {
    const { grabbable, spear, run } = addSpear();
    const [shaft] = grabbable.gripPoints;
    expectNear([...shaft.position], [0, 0, 0.4]);
    expectNear(shaft.end, [0, 0, -0.2]);
    expectNear(shaft.orientation, turn([1, 0, 0], 90));
    expect(shaft.name).toBe('shaft');
    spear.scale.setScalar(2);
    run(0.1);
    expectNear(grabbable.gripPoints[0].position, [0, 0, 1.6]);
    expectNear(grabbable.gripPoints[1].position, [0, 0, 0.1]);
  });

  test('are read again on request, until the app assigns other grips', () => {
    const { grabbable, spear, butt, hands } = addSpear({ oriented: false });
    butt.position.z = 0.2;
    hands.reshape(spear);
    expectNear(grabbable.gripPoints[0].position, [0, 0, 0.1]);
    expect(grabbable.gripPoints[0].orientation).toBeUndefined();
    grabbable.gripPoints = [];
    hands.reshape(spear);
    expect(grabbable.gripPoints).toEqual([]);
    hands.setGripPoints(spear, [{ node: butt }]);
    expect(() => hands.setGripPoints(spear, [{ node: 'hilt' }])).toThrow('no node "hilt"');
    expect(grabbable.gripPoints).toHaveLength(1);
  });
});

describe.each([false, true])('a ghost, with physics %s,', (physics) => {
  function approach(options = {}, own = {}) {
    const play = createPlay({ world: physics ? weightlessWorld() : undefined, ...options });
    const ball = play.addBall([0, 1, 0]);
    ball.add(new Mesh(new BoxGeometry(0.02, 0.02, 0.02)).translateY(0.1)).scale.setScalar(2);
    const socket = play.hands.addSocket({ pose: at([0.6, 1, 0], turn([0, 0, 1], -90)), ...own });
    play.take([0, 1, 0]);
    play.move([1, 0, 0], 0.5);
    return { ...play, socket, ghost: () => play.scene.getObjectByName('handfeel ghost') };
  }

  test('shows the whole object where the socket would put it, until it is let go', () => {
    const { ghost, right, run } = approach();
    const { min, max } = new Box3().setFromObject(ghost());
    expectNear(min.toArray(), [0.5, 0.9, -0.1]);
    expectNear(max.toArray(), [0.82, 1.1, 0.1]);
    right.squeeze = 0;
    run(0.05);
    expect(ghost()).toBeUndefined();
  });

  test('can be turned off, and does not outlast the hands', () => {
    expect(approach({}, { ghost: false }).ghost()).toBeUndefined();
    expect(approach({ ghost: false }).ghost()).toBeUndefined();
    const { ghost, hands } = approach({ ghost: false }, { ghost: true });
    expect(ghost()).toBeDefined();
    hands.dispose();
    expect(ghost()).toBeUndefined();
  });
});

test('a socket on a node keeps up with it, and has nothing else drawn twice', () => {
  const { addBall, hands, take, move } = createPlay({ world: weightlessWorld() });
  const [bow, arrow, feather] = [addBall([0, 1, 0]), addBall([2, 1, 0]), addBall([2, 1.2, 0])];
  const rest = new Group().translateY(0.3);
  bow.add(rest);
  arrow.attach(feather);
  take([0, 1, 0]);
  hands.addSocket({ parent: rest, pose: at([0, 0, 0]) }).insert(arrow);
  move([1, 0, 0], 0.2);
  const drawn = vi.spyOn(bow.position, 'fromArray');
  move([1, 0, 0], 1 / 90);
  expect(drawn).toHaveBeenCalledTimes(1);
  expectNear(worldPosition(arrow), worldPosition(rest));
  expectNear(worldPosition(feather), [2, 1.2, 0]);
});

const SIGNS = [1, -1].flatMap((x) => [1, -1].flatMap((y) => [1, -1].map((z) => [x, y, z])));

test.each(['node', 'object', 'grabbable'])(
  'a socket on a mirrored %s is where a child would be, and as upright',
  (kind) => {
    const { scene, hands, addBall, run } = createPlay();
    const upOf = (object) => new Vector3(0, 1, 0).transformDirection(object.matrixWorld).toArray();
    const pose = at([0.1, 0.2, 0.3], turn([0.6, 0, 0.8], 50));
    const ball = addBall([0, 0, 0]);
    for (const [outer, own] of SIGNS.flatMap((outer) => SIGNS.map((own) => [outer, own]))) {
      const child = new Object3D();
      const tray = new Mesh(new BoxGeometry(0.1, 0.1, 0.1)).translateY(1).rotateZ(0.4).add(child);
      const level = new Group().rotateY(1).add(tray);
      scene.add(level);
      level.scale.fromArray(outer);
      tray.scale.fromArray(own);
      child.position.fromArray(pose.position);
      child.quaternion.fromArray(pose.orientation);
      const grabbable = kind === 'node' ? undefined : hands.add(tray);
      const socket = hands.addSocket({ parent: kind === 'grabbable' ? grabbable : tray, pose });
      socket.insert(ball);
      run(0.03);
      expectNear(worldPosition(ball), worldPosition(child));
      expectNear(upOf(ball), upOf(child));
      socket.setPose(at(child.position.set(-0.2, 0.1, 0.1).toArray()));
      run(0.03);
      expectNear(worldPosition(ball), worldPosition(child));
      socket.remove();
    }
  },
);
