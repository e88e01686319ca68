import type { Vec3 } from 'handfeel';
import { MathUtils, type Vector3 } from 'three';
import { fallTime } from '../../common/ballistics.js';
import { HOUSE, NET, SEATS } from '../layout.js';
import { flightPoint, TUMBLE } from '../rules/flight.js';
import { WAVING } from '../rules/waves.js';
import { carry, touchesLips } from './carrying.js';
import type { Field } from './field.js';
import { meetingPoint } from './rescuer.js';
import { enter, type Phase, type Tot } from './tot.js';

/** The height of a sitting tot's middle. */
const SITTING = 0.17;
/** Seconds past the hands at which the umbrella folds. */
const OVERSHOOT = 0.55;
/** With Labs' gravity turned right down, a throw might never land. */
const LONGEST_FALL = 8;
const MISSED_SECONDS = 3;

const point: Vec3 = [0, 0, 0];

function fly({ position, velocity }: Tot, gravity: number, seconds: number): void {
  position.addScaledVector(velocity, seconds).y -= (gravity * seconds * seconds) / 2;
  velocity.y -= gravity * seconds;
  if (position.z < HOUSE.front + 0.3 && velocity.z < 0) velocity.z *= -0.4;
}

/** Where a falling tot will come down to the height of the net. */
export function predictLanding({ position, velocity }: Tot, gravity: number): Vector3 {
  const seconds = Math.min(fallTime(velocity.y, position.y - NET.y, Math.max(gravity, 0.1)), LONGEST_FALL);
  return position.clone().addScaledVector(velocity, seconds).setY(NET.y);
}

/** Opens the umbrella of one that was let go gently, and floats it round for another try. */
export function floatAgain(tot: Tot, field: Field): void {
  const to = meetingPoint(field.rescuer, tot.faller.lane);
  tot.flight = { from: tot.position.toArray(), to, seconds: field.game.requeue(tot.faller), tumbles: false };
  enter(tot, 'gliding');
  field.cue('umbrella', tot);
}

/** Hops a tot over to the seat that has been taken longest, whose sitter goes home. */
export function seat(tot: Tot, field: Field): void {
  const [x, z] = SEATS[field.seated++ % SEATS.length];
  const sitter = field.tots.find(({ phase, flight }) => phase === 'saved' && flight.to[0] === x);
  if (sitter) leave(sitter, field);
  tot.flight = { from: tot.position.toArray(), to: [x, SITTING, z], seconds: 1, tumbles: false };
  enter(tot, 'saved');
}

function leave(tot: Tot, field: Field): void {
  enter(tot, 'away');
  field.cue('leave', tot);
}

function bounce(tot: Tot, field: Field, upward: number): void {
  tot.position.y = SITTING;
  tot.velocity.multiplyScalar(0.6).y = upward;
  tot.sinceBounce = 0;
  field.cue('bounce', tot);
}

/** What a tot does in each phase, for one input frame. */
export const MOTIONS: Record<Phase, (tot: Tot, field: Field, seconds: number) => void> = {
  away() {},

  waving(tot, field) {
    if (tot.age < WAVING) return;
    tot.flight.to = meetingPoint(field.rescuer, tot.faller.lane);
    enter(tot, 'gliding');
    field.cue('jump', tot);
  },

  gliding(tot, field, seconds) {
    const { flight, age, position } = tot;
    if (flight.tumbles && age >= TUMBLE && age - seconds < TUMBLE) field.cue('umbrella', tot);
    // It steers for a player who moves or sits down, but holds its line at the end, when the hand is on its way.
    if (age < flight.seconds - 1) {
      const wanted = meetingPoint(field.rescuer, tot.faller.lane);
      for (let axis = 0; axis < 3; axis++) flight.to[axis] = MathUtils.damp(flight.to[axis], wanted[axis], 3, seconds);
    }
    position.fromArray(flightPoint(point, flight, age));
    if (age < flight.seconds + OVERSHOOT) return;
    tot.velocity.set(0, -0.5, 0);
    tot.thrown = false;
    enter(tot, 'falling');
  },

  held(tot, field, seconds) {
    carry(tot, field.rescuer, seconds);
    if (touchesLips(tot, field.rescuer) && tot.age > 0.25) field.game.kiss(tot.faller);
  },

  falling(tot, field, seconds) {
    const { position, velocity } = tot;
    fly(tot, field.gravity, seconds);
    const place = field.places.find(
      ({ open, position: middle, reach }) =>
        open &&
        position.y < middle.y + SITTING &&
        Math.abs(position.x - middle.x) < reach.x &&
        Math.abs(position.z - middle.z) < reach.z,
    );
    if (place && velocity.y < 0) {
      place.bounce();
      seat(tot, field);
      field.game.rescue(tot.faller, place.name);
    } else if (position.y < SITTING || tot.age > LONGEST_FALL) {
      enter(tot, 'missed');
      bounce(tot, field, 4.2);
      // One that lands at the player's feet bounces out to where it can be seen to be unhurt.
      if (!tot.thrown) velocity.z = -2.2;
      field.game.miss(tot.faller);
    }
  },

  missed(tot, field, seconds) {
    fly(tot, field.gravity, seconds);
    if (tot.age > MISSED_SECONDS) leave(tot, field);
    else if (tot.position.y >= SITTING) return;
    else if (tot.velocity.y < -1.5) bounce(tot, field, -0.55 * tot.velocity.y);
    else {
      tot.position.y = SITTING;
      tot.velocity.setScalar(0);
    }
  },

  saved({ flight: { from, to, seconds }, age, position }) {
    const share = Math.min(age / seconds, 1);
    for (let axis = 0; axis < 3; axis++) point[axis] = MathUtils.lerp(from[axis], to[axis], share);
    position.fromArray(point).y += 4.5 * share * (1 - share);
  },
};
