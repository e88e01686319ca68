import * as v from 'valibot';
import type { Vec3 } from '../../math/pose.js';
import { isVec3 } from '../../math/valid.js';
import { quote } from '../../parsing/format.js';
import { isRecord } from '../../parsing/record.js';
import { type Fault, parse } from '../../parsing/schema.js';

// A frame with two hands takes about 12,000.
const LONGEST_MESSAGE = 256 * 1024;
// The old service answers /v7.json with frames that have every field read here.
const VERSIONS: unknown[] = [6, 7];

const vector = v.custom<Vec3>(isVec3);
const basis = v.tuple([vector, vector, vector]);

const fingerSchema = v.object({
  type: v.optional(v.number()),
  carpPosition: v.optional(vector),
  mcpPosition: vector,
  pipPosition: vector,
  dipPosition: vector,
  btipPosition: v.optional(vector),
  tipPosition: vector,
  bases: v.optional(v.tuple([basis, basis, basis, basis])),
});

const handSchema = v.object({
  id: v.number(),
  type: v.picklist(['left', 'right']),
  confidence: v.fallback(v.number(), 1),
  pinchStrength: v.fallback(v.optional(v.pipe(v.number(), v.finite())), undefined),
  palmPosition: vector,
  palmNormal: vector,
  direction: vector,
  wrist: v.optional(vector),
  elbow: v.optional(vector),
  armBasis: v.optional(basis),
});

const frameSchema = v.object({
  timestamp: v.pipe(v.number(), v.finite()),
  hands: v.array(handSchema),
  pointables: v.array(v.looseObject({ handId: v.optional(v.number()), tool: v.optional(v.unknown()) })),
});

/** The X, Y and Z axes of a bone. */
export type Basis = v.InferOutput<typeof basis>;
export type LeapFinger = v.InferOutput<typeof fingerSchema>;
/** In millimetres, in the sensor's frame. `fingers` run from the thumb to the little finger. */
export type LeapHand = v.InferOutput<typeof handSchema> & { fingers: LeapFinger[] };

export interface LeapFrame {
  /** Seconds on the sensor's clock. */
  time: number;
  hands: LeapHand[];
}

const errorAt =
  (...place: unknown[]) =>
  ({ keys, found }: Fault): Error =>
    new Error(`"${[...place, ...keys].join('.')}" is ${found === undefined ? 'missing' : 'wrong'}`);

function readFrame(message: unknown): LeapFrame {
  const { timestamp, hands, pointables } = parse(frameSchema, message, errorAt());
  return {
    time: timestamp / 1e6,
    hands: hands.map((hand) => {
      const fingers = pointables
        .flatMap((pointable, i) =>
          pointable.handId === hand.id && !pointable.tool
            ? [parse(fingerSchema, pointable, errorAt('pointables', i))]
            : [],
        )
        // Fingers that have no type come in order.
        .sort((a, b) => (a.type ?? 0) - (b.type ?? 0));
      if (fingers.length === 5 && fingers.every(({ type }, i) => (type ?? i) === i)) return { ...hand, fingers };
      throw new Error(`hand ${hand.id} does not have one of each finger`);
    }),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error('it is not valid JSON', { cause });
  }
}

/** The frame in a message, or undefined for a header or a device event. Throws the cause for anything else. */
export function readMessage(data: unknown): LeapFrame | undefined {
  if (typeof data !== 'string') throw new Error('it is not text');
  if (data.length > LONGEST_MESSAGE) throw new Error(`it is over the limit of ${LONGEST_MESSAGE / 1024} kB`);
  const message: unknown = parseJson(data);
  if (!isRecord(message)) throw new Error(`it is ${quote(message)}, not an object`);
  if ('hands' in message || !('event' in message || 'version' in message)) return readFrame(message);
  if ('event' in message || VERSIONS.includes(message.version)) return undefined;
  throw new Error(`the service speaks version ${quote(message.version)}, not 6. End the url with /v6.json`);
}
