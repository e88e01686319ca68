import { type Object3D, Vector3 } from 'three';
import { createSet, type SetOptions } from '../three/set.js';

type Point = [x: number, y: number];

/** A scene on a page that draws `rate` frames a second, and pointers that report `eventRate` times a second. */
export function createPage({
  rate = 60,
  eventRate = 125,
  ...options
}: SetOptions & { rate?: number; eventRate?: number } = {}) {
  const set = createSet(options);
  const canvas = set.renderer.domElement;
  let now = 1000;
  let drawnAt = now;

  function wait(seconds: number) {
    now += seconds * 1000;
    while (drawnAt + 1000 / rate <= now) {
      drawnAt += 1000 / rate;
      set.tick(drawnAt);
    }
  }

  function send(type: string, fields: object = {}): Event {
    const event = Object.assign(new Event(type, { cancelable: true }), fields);
    canvas.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: now }));
    return event;
  }

  function createPointer(pointerId: number, pointerType = 'touch') {
    let [clientX, clientY, buttons] = [0, 0, 0];
    const tell = (type: string, button = 0) =>
      send(type, { pointerId, pointerType, clientX, clientY, pageX: clientX, pageY: clientY, button, buttons });
    const pointer = {
      tell,
      moveTo(to: Point) {
        [clientX, clientY] = to;
        tell('pointermove');
      },
      down(at: Point, button = 0) {
        [clientX, clientY, buttons] = [...at, 1];
        return tell('pointerdown', button);
      },
      drag([right, down]: Point, seconds: number) {
        const steps = Math.round(seconds * eventRate);
        for (let i = 0; i < steps; i++) {
          wait(seconds / steps);
          pointer.moveTo([clientX + right / steps, clientY + down / steps]);
        }
      },
      up() {
        buttons = 0;
        tell('pointerup');
      },
      flick(object: Object3D, by: Point, seconds: number) {
        pointer.down(pixelOf(object));
        wait(0.2);
        pointer.drag(by, seconds);
        pointer.up();
        wait(0.4);
        return set.releases[set.releases.length - 1];
      },
    };
    return pointer;
  }

  function pixelOf(object: Object3D, [right, down]: Point = [0, 0]): Point {
    set.scene.updateMatrixWorld();
    const { x, y } = object.getWorldPosition(new Vector3()).project(set.camera);
    return [400 * (x + 1) + right, 300 * (1 - y) + down];
  }

  wait(0.3);
  return { ...set, canvas, wait, send, pixelOf, createPointer, mouse: createPointer(1, 'mouse') };
}
