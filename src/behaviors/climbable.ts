import { type Behavior, createMount, type Vec3 } from '../index.js';
import { Attachment } from './attachment.js';
import { checkBoolean, checkNumber, checkOptions, refuse } from './checks.js';
import { type Climb, climberOf } from './climber.js';

export interface ClimbableOptions {
  /** What the speed of the last pull is multiplied by as the player lets go. `false` is 0. Default 1. */
  fling?: boolean | number;
  /** False leaves a player who lets go where they are, for your own character controller to move. Default true. */
  fall?: boolean;
  /** In m/s². With 0 the player glides to a stop, and has no floor. Default 9.81. */
  gravity?: number;
  /**
   * The height in the world at which the rig stands, or a function that gives it for a place of the player's head.
   * Nobody climbs or falls below it. Default: the plane on which the rig stood, which moves and leans with a vehicle.
   */
  floor?: number | ((head: Vec3) => number);
}

// The fling is the arm's own motion. In the world a climbing hand stands still, and a ladder's size and mass are no load.
const SETTINGS = { twoHands: 'share', inheritRigVelocity: false, leverage: 0, weight: 0, boost: 1 } as const;

function checkUnsigned(value: unknown, name: string): number {
  const checked = checkNumber('climbable', value, name);
  return checked >= 0 ? checked : refuse('climbable', `${name} must be 0 or more`);
}

/** A ladder, a rung or a rock face. A hand on it stays where it is, and the player moves instead. */
export function climbable(options: ClimbableOptions = {}): Behavior {
  checkOptions('climbable', options, ['fling', 'fall', 'gravity', 'floor']);
  const { fling = 1, fall = true, gravity = 9.81, floor } = options;
  if (floor !== undefined && typeof floor !== 'function') checkNumber('climbable', floor, 'floor');
  const rules = {
    fling: checkUnsigned(typeof fling === 'boolean' ? Number(fling) : fling, 'fling'),
    fall: checkBoolean('climbable', fall, 'fall'),
    gravity: checkUnsigned(gravity, 'gravity'),
    floor,
  };
  const attachment = new Attachment('climbable', []);
  let climb: Climb;

  return {
    attach(object, context) {
      attachment.attach(object, context);
      climb = { ...rules, context, mount: createMount(object, SETTINGS), falling: new Set() };
    },
    detach() {
      // Nothing would move them any more.
      for (const climber of climb.falling) climber.land();
      attachment.detach();
    },
    grab: (_hold, grasp) => climberOf(grasp.hand.player).grab(climb, grasp),
    update({ grasps }) {
      for (const grasp of grasps) climberOf(grasp.hand.player).follow(grasp);
    },
    release: (_hold, grasp, release) => climberOf(grasp.hand.player).release(grasp, release),
    tick(seconds) {
      for (const climber of climb.falling) climber.fall(seconds);
      return climb.falling.size > 0;
    },
  };
}
