import type { Object3D } from 'three';
import { EVENT_NAMES } from '../../interaction/events.js';
import type { Socket } from '../../interaction/handles.js';
import { entityOf } from './entities.js';
import { entitiesBySocket } from './socket.js';
import type { Stage } from './stage.js';

interface Subjects {
  object?: Object3D;
  otherObject?: Object3D;
  socket?: Socket;
  error?: unknown;
}

/** Emits each of the hands' events on the entity that it is about, from where it bubbles to the scene. */
export function forwardEvents({ hands, scene }: Stage): void {
  for (const name of EVENT_NAMES) {
    // An event in every frame would be garbage in every frame.
    if (name === 'frame') continue;
    hands.on(name, (event) => {
      const { object, otherObject, socket, error } = event as Subjects;
      const el = entityOf(object);
      const socketEl = socket && entitiesBySocket.get(socket);
      const detail = { ...event, el, otherEl: entityOf(otherObject), socketEl };
      const target = socketEl ?? el ?? scene;
      const type = `handfeel-${name}`;
      if (name === 'error') console.error(error);
      if (el && !el.contains(target)) el.emit(type, detail, false);
      target.emit(type, detail);
      if (!scene.contains(target)) scene.emit(type, detail);
      if (name === 'beforerelease' && 'velocity' in detail) {
        Object.assign(event, { velocity: detail.velocity, angularVelocity: detail.angularVelocity });
      }
    });
  }
}
