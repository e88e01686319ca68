import {
  createInteraction,
  type InputFrame,
  type InteractionOptions,
  type Pose,
  type Quat,
  type ReleaseEvent,
  type Shape,
  type Vec3,
} from 'handfeel';

export interface BodyOptions {
  shape: Shape;
  position?: Vec3;
  orientation?: Quat;
  /** Default 'dynamic'. */
  type?: 'dynamic' | 'fixed' | 'kinematic';
  /** Default 0.2 kg. */
  mass?: number;
  restitution?: number;
  friction?: number;
  damping?: number;
  gravityScale?: number;
  sensor?: boolean;
  /** Makes a box out of triangles, as level geometry is. A compound of boxes becomes one mesh. */
  mesh?: boolean;
  asleep?: boolean;
}

/** A body of any engine, seen in right-handed coordinates. */
export interface TestBody {
  /** The engine's own, for `interaction.add({ body })`. */
  body: unknown;
  pose(): Pose;
  velocity(): Vec3;
  spin(): Vec3;
  setVelocity(velocity: Vec3, spin?: Vec3): void;
  /** Lets an unturned body turn only about the vertical. */
  lockUpright(): void;
  /** Everything that a hold might change and must put back. */
  settings(): unknown;
  remove(): void;
}

export type JointKind = 'hinge' | 'slider' | 'weld' | 'ball';

export interface TestWorld {
  physics: NonNullable<InteractionOptions['physics']>;
  /** Another adapter for the same world. */
  createPhysics(): TestWorld['physics'];
  /** The engine's own world or scene. */
  native: unknown;
  add(options: BodyOptions): TestBody;
  /** Ties an unturned body to the world, at a point and along an axis given in world space. */
  join(body: TestBody, kind: 'hinge' | 'slider', at: Vec3, axis: Vec3, limits?: [number, number]): void;
  /** Joins two unturned bodies in the same way. They do not collide with each other. */
  link(parent: TestBody, child: TestBody, kind: JointKind, at: Vec3, axis?: Vec3, limits?: [number, number]): void;
  step(): void;
  setTimestep(seconds: number): void;
  countBodies(): number;
  dispose(): void;
}

export interface Engine {
  name: string;
  createWorld(gravity: Vec3, timestep: number): TestWorld;
}

export const sphere = (radius: number): Shape => ({ type: 'sphere', radius });
/** By its whole size. */
export const box = (x: number, y = x, z = x): Shape => ({ type: 'box', halfExtents: [x / 2, y / 2, z / 2] });

export interface SceneOptions extends Omit<InteractionOptions, 'physics' | 'gravity'> {
  /** Downward, in m/s². Default 9.81. */
  gravity?: number;
  /** Frames a second. Default 90. */
  rate?: number;
  /** Steps a second. Default: the frame rate. */
  stepRate?: number;
  /** Who steps: the app from an accumulator (default), the app once a frame whatever the rates, or handfeel. */
  loop?: 'accumulator' | 'once' | 'stepPhysics';
}

/** A world, an interaction and a right hand, played frame by frame. Change `frame` and `hand` between frames. */
export function createScene(engine: Engine, options: SceneOptions = {}) {
  const { gravity = 9.81, rate = 90, stepRate = rate, loop = 'accumulator', ...rest } = options;
  const world = engine.createWorld([0, -gravity, 0], 1 / stepRate);
  const interaction = createInteraction({ ...rest, physics: world.physics });
  const hand = { position: [0, 1, 0] as Vec3, orientation: [0, 0, 0, 1] as Quat, trigger: 0 };
  const frame: InputFrame = { time: 0, right: hand };
  const releases: ReleaseEvent[] = [];
  interaction.on('release', (release) => releases.push(release));
  let owed = 0;

  /** One frame, `seconds` after the last. */
  function tick(seconds = 1 / rate): void {
    frame.time += seconds;
    interaction.update(frame);
    if (loop === 'stepPhysics') interaction.stepPhysics();
    else owed += loop === 'once' ? 1 / stepRate : seconds;
    for (; owed > 1 / stepRate - 1e-9; owed -= 1 / stepRate) {
      interaction.beforeStep(1 / stepRate);
      world.step();
    }
  }

  /** `move` is given the seconds since the run began, before each frame; `look` is called after it. */
  function run(seconds: number, move?: (time: number) => void, look?: (time: number) => void): void {
    for (let i = 1; i <= Math.round(seconds * rate); i++) {
      move?.(i / rate);
      tick();
      look?.(i / rate);
    }
  }

  function addGrabbable(body: BodyOptions) {
    const made = world.add(body);
    const object = interaction.add({ body: made.body });
    return { ...made, object, drawn: () => object.getPose({ position: [0, 0, 0], orientation: [0, 0, 0, 1] }) };
  }

  /** Adds a body, by default at the hand, and closes the hand on it before it can fall. */
  function hold(body: BodyOptions) {
    run(0.05);
    const thing = addGrabbable({ position: [...hand.position], ...body });
    hand.trigger = 1;
    run(0.05);
    if (interaction.player.right.held !== thing.object) throw new Error('The hand did not take the body.');
    return thing;
  }

  return { world, interaction, rate, hand, frame, releases, tick, run, addGrabbable, hold, owed: () => owed };
}

export type Scene = ReturnType<typeof createScene>;

/** The triangles of a box, or of a compound of unturned boxes, anticlockwise from outside. */
export function boxMesh(shape: Shape): { vertices: number[]; indices: number[] } {
  const faces = [
    0, 2, 1, 1, 2, 3, 4, 5, 6, 5, 7, 6, 0, 1, 4, 1, 5, 4, 2, 6, 3, 3, 6, 7, 0, 4, 2, 2, 4, 6, 1, 3, 5, 3, 7, 5,
  ];
  const mesh = { vertices: [] as number[], indices: [] as number[] };
  for (const part of shape.type === 'compound' ? shape.parts : [{ shape, pose: { position: [0, 0, 0] } }]) {
    if (part.shape.type !== 'box') throw new Error('Only boxes become meshes.');
    mesh.indices.push(...faces.map((index) => index + mesh.vertices.length / 3));
    for (let corner = 0; corner < 8; corner++) {
      const offsets = part.shape.halfExtents.map((half, axis) => ((corner >> axis) & 1 ? half : -half));
      mesh.vertices.push(...offsets.map((offset, axis) => offset + part.pose.position[axis]));
    }
  }
  return mesh;
}
