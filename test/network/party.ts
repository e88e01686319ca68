import {
  createInteraction,
  createPose,
  type Grabbable,
  type GrabbableOptions,
  type GrabEvent,
  type ReleaseEvent,
  type Rig,
  type Settings,
  type Vec3,
} from 'handfeel';
import {
  createRoomServer,
  joinRoom,
  type LinkOptions,
  type RoomServerOptions,
  simulateLink,
  type Transport,
} from 'handfeel/network';
import { createSimulatedPlayer, type SimulatedPlayerOptions } from 'handfeel/testing';
import { type BodyOptions, box, type Engine, sphere } from '../support/worlds.js';

// Frames at 60, 72, 90 and 120 Hz all fall on these ticks.
const TICKS_PER_SECOND = 360;

export interface ClientOptions extends SimulatedPlayerOptions {
  name?: string;
  engine?: Engine;
  link?: LinkOptions;
  /** What its clock reads at the start, and how fast that runs. */
  clock?: { start: number; speed: number };
  /** Physics steps a second. Default 60. */
  stepRate?: number;
  settings?: Partial<Settings>;
  identity?: unknown;
}

export const BALL: BodyOptions = { shape: sphere(0.04), mass: 0.15, restitution: 0.4, damping: 0 };

/** A player who stands at `x` and `z`, and faces -Z or else +Z. */
export const standing = (x: number, z: number, turned = false, scale = 1): Rig => ({
  position: [x, 0, z],
  orientation: turned ? [0, 1, 0, 0] : [0, 0, 0, 1],
  scale,
});

export const positionOf = (thing: Pick<Grabbable, 'getPose'>): Vec3 => thing.getPose(createPose()).position;

/** One person's world, with a floor, in a room. */
export function createClient(engine: Engine, transport: Transport, options: ClientOptions = {}) {
  const { name, engine: _, link: linkOptions, clock, stepRate = 60, settings, identity, ...rest } = options;
  const world = engine.createWorld([0, -9.81, 0], 1 / stepRate);
  world.add({ shape: box(200, 1, 200), position: [0, -0.5, 0], type: 'fixed' });
  const interaction = createInteraction({ physics: world.physics, settings });
  const link = simulateLink(transport, linkOptions);
  const room = joinRoom(interaction, link, { name });
  const person = createSimulatedPlayer(rest);
  const things = new Map<string, Grabbable>();
  const grabs: GrabEvent[] = [];
  const releases: ReleaseEvent[] = [];
  const errors: unknown[] = [];
  interaction.on('grab', (event) => grabs.push(event));
  interaction.on('release', (event) => releases.push(event));
  interaction.on('error', ({ error }) => errors.push(error));
  room.on('error', ({ error }) => errors.push(error));
  room.on('status', () => {});

  const client = {
    world,
    interaction,
    link,
    room,
    person,
    things,
    grabs,
    releases,
    rate: rest.rate ?? 90,
    /** While true it has no frames, as in a hidden tab, and still hears the server. */
    hidden: false,
    /** Called after each frame. */
    onFrame: undefined as (() => void) | undefined,
    thing: (id: string) => things.get(id) as Grabbable,
    /** This player's own releases, each as its kind and any cause. */
    ownReleases: () =>
      releases
        .filter(({ player }) => player === interaction.player)
        .map(({ kind, cause }) => (cause ? `${kind} ${cause}` : kind)),
    /** Another member's player, by name. */
    sees: (other: string) => room.members.find((member) => member.name === other)?.player,
    /** Adds and shares an object, with a body unless `body` is undefined. */
    add(id: string, body: BodyOptions | undefined, more: GrabbableOptions = {}, data?: unknown): Grabbable {
      const object = interaction.add(body ? { ...more, body: world.add(body).body } : more);
      things.set(id, object);
      room.share(id, object, data);
      return object;
    },
    /** A ball that lies at `position`, on a stand of its own. */
    addBall(id: string, [x, y, z]: Vec3, body: Partial<BodyOptions> = {}, more: GrabbableOptions = {}): Grabbable {
      world.add({ shape: box(0.06, 0.02, 0.06), position: [x, y - 0.05, z], type: 'fixed' });
      return client.add(id, { ...BALL, ...body, position: [x, y, z] }, more);
    },
    frame(time: number): void {
      if (client.hidden) return;
      person.run(1 / client.rate, (frame) => {
        interaction.update({ ...frame, time: (clock?.start ?? 0) + time * (clock?.speed ?? 1) });
      });
      interaction.stepPhysics();
      if (errors.length > 0) throw errors[0];
      client.onFrame?.();
    },
    dispose(): void {
      room.leave();
      interaction.dispose();
      world.dispose();
    },
  };
  return client;
}

export type Client = ReturnType<typeof createClient>;

/** A room's server and its clients, each with a world and a link of its own, on simulated time. */
export function createParty(engine: Engine, furnish: (client: Client) => void, rules?: RoomServerOptions) {
  const server = createRoomServer(rules);
  const clients: Client[] = [];
  let ticks = 0;

  function tick(): void {
    const time = ++ticks / TICKS_PER_SECOND;
    if (ticks % 6 === 0) server.update(time);
    clients.forEach((client, index) => {
      client.link.update(time);
      if ((ticks + index) % (TICKS_PER_SECOND / client.rate) === 0) client.frame(time);
    });
  }

  return {
    server,
    clients,
    get time() {
      return ticks / TICKS_PER_SECOND;
    },
    join(options: ClientOptions = {}): Client {
      const transport: Transport = { connect: (listener) => server.connect(listener, options.identity) };
      const client = createClient(options.engine ?? engine, transport, options);
      client.link.update(ticks / TICKS_PER_SECOND);
      furnish(client);
      clients.push(client);
      return client;
    },
    run(seconds: number): void {
      for (let left = Math.round(seconds * TICKS_PER_SECOND); left > 0; left--) tick();
    },
    /** Says whether it came true in time. */
    until(condition: () => unknown, seconds = 5): boolean {
      for (let left = seconds * TICKS_PER_SECOND; left > 0 && !condition(); left--) tick();
      return !!condition();
    },
    /** The farthest apart, in metres, that two clients in the room draw any one object. */
    disagreement(): number {
      const present = clients.filter(({ room }) => room.status !== 'closed');
      const gaps = present.flatMap((a) =>
        present.flatMap((b) =>
          [...a.things].map(([id, thing]) => {
            const other = b.things.get(id);
            if (!other || other.removed || thing.removed) return 0;
            const [here, there] = [positionOf(thing), positionOf(other)];
            return Math.hypot(...here.map((value, axis) => value - there[axis]));
          }),
        ),
      );
      return Math.max(0, ...gaps);
    },
    dispose(): void {
      for (const client of clients) client.dispose();
    },
  };
}

export type Party = ReturnType<typeof createParty>;
