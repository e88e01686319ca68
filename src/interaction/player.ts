import { refuse } from '../errors/refuse.js';
import type { InputFrame } from '../input/frame.js';
import { createPose, type Pose } from '../math/pose.js';
import { playFrame } from './frame.js';
import { createHand } from './hand.js';
import type { HandRecord } from './hand-record.js';
import type { Character, Hand, Player } from './handles.js';
import { setHovered } from './hover.js';
import { interrupt } from './intents.js';
import { removeFrom, transact, type World } from './world.js';

export interface PlayerRecord {
  readonly world: World;
  /** Left, then right. */
  readonly hands: HandRecord[];
  /** The default player, who keeps the world's time whenever it has frames. */
  readonly leads: boolean;
  readonly head: Pose;
  handle: Player;
  character: Character;
  /** Seconds of its own play. */
  time: number;
  /** The world's time at its last frame, and for how many of its own seconds that has stood still. */
  sawWorldAt: number;
  unheard: number;
  removed: boolean;
}

const checkCharacter = (character: Character): Character =>
  typeof character === 'object' && character ? character : refuse('a character is an object; use {} for plain hands');

function changeCharacter(player: PlayerRecord, character: Character): void {
  if (character === player.character) return;
  player.hands.forEach(interrupt);
  player.character = character;
}

function removePlayer(player: PlayerRecord): void {
  const { world } = player;
  if (player.removed) return;
  player.removed = true;
  removeFrom(world.players, player);
  if (world.timekeeper === player) world.timekeeper = undefined;
  for (const hand of player.hands) {
    interrupt(hand);
    setHovered(hand, undefined);
    hand.palm?.dispose();
    hand.palm = undefined;
  }
}

class PlayerHandle implements Player {
  readonly #player: PlayerRecord;

  constructor(player: PlayerRecord) {
    this.#player = player;
  }

  get left(): Hand {
    return this.#player.hands[0].handle;
  }

  get right(): Hand {
    return this.#player.hands[1].handle;
  }

  get removed(): boolean {
    return this.#player.removed;
  }

  get character(): Character {
    return this.#player.character;
  }

  set character(character: Character) {
    transact(this.#player.world, changeCharacter, this.#player, checkCharacter(character));
  }

  // Bound, since input sources take it as a callback.
  readonly update = (frame: InputFrame): void => {
    if (typeof frame !== 'object' || !frame) refuse('update() takes an InputFrame, such as { time, left, right }');
    if (!this.#player.removed) transact(this.#player.world, playFrame, this.#player, frame);
  };

  remove(): void {
    transact(this.#player.world, removePlayer, this.#player);
  }
}

export function addPlayer(world: World, leads: boolean, character: Character = {}): Player {
  const player: PlayerRecord = {
    world,
    hands: [],
    leads,
    head: createPose(),
    handle: undefined as never,
    character: checkCharacter(character),
    time: 0,
    sawWorldAt: NaN,
    unheard: 0,
    removed: false,
  };
  player.handle = new PlayerHandle(player);
  player.hands.push(createHand(player, 'left'), createHand(player, 'right'));
  world.players.push(player);
  return player.handle;
}
