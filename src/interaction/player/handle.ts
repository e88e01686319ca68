import { refuse } from '../../errors/refuse.js';
import { type InputFrame, type Rig, SIDES } from '../../input/frame.js';
import { outPose } from '../../math/out-argument.js';
import { copyPose, type Pose } from '../../math/pose.js';
import { HandHandle } from '../hand/handle.js';
import { interrupt } from '../hand/intents.js';
import { HandRecord } from '../hand/record.js';
import type { Character, Hand, Player } from '../handles.js';
import { setHovered } from '../targeting/hover.js';
import type { World } from '../world.js';
import { playFrame } from './frame.js';
import type { PlayerRecord } from './record.js';

export const checkCharacter = (character: Character): Character =>
  typeof character === 'object' && character ? character : refuse('a character is an object; use {} for plain hands');

/** The app's view of a player. It makes and removes the player's two hands. */
export class PlayerHandle implements Player {
  readonly #world: World;
  readonly #player: PlayerRecord;
  /** Left, then right. */
  readonly #hands: HandRecord[];

  constructor(world: World, player: PlayerRecord) {
    const { guard } = world.events.emitter;
    this.#world = world;
    this.#player = player;
    this.#hands = SIDES.map((side) => new HandRecord(side, player, guard, (hand) => new HandHandle(world, hand)));
    for (const hand of this.#hands) world.hands.add(hand);
  }

  get left(): Hand {
    return this.#hands[0].handle;
  }

  get right(): Hand {
    return this.#hands[1].handle;
  }

  get removed(): boolean {
    return this.#player.removed;
  }

  get character(): Character {
    return this.#player.character;
  }

  set character(character: Character) {
    if (checkCharacter(character) === this.#player.character) return;
    this.#world.events.transact(() => {
      for (const hand of this.#hands) interrupt(this.#world, hand, 'character-changed');
      this.#player.character = character;
    });
  }

  getHead(given?: Pose): Pose | undefined {
    const out = outPose(this.#world.warn, 'getHead', given);
    const { head } = this.#player.tracking;
    return head && copyPose(out, head);
  }

  getRig(given?: Rig): Required<Rig> {
    const out: Rig = outPose(this.#world.warn, 'getRig', given);
    const { rig } = this.#player.tracking;
    copyPose(out, rig);
    out.scale = rig.scale;
    return out as Required<Rig>;
  }

  // Bound, since input sources take it as a callback.
  readonly update = (frame: InputFrame): void => {
    if (typeof frame !== 'object' || !frame) refuse('update() takes an InputFrame, such as { time, left, right }');
    if (this.#player.isDefault) this.#world.events.emitter.emit('frame', frame);
    if (!this.removed) this.#world.events.transact(() => playFrame(this.#world, this.#player, this.#hands, frame));
  };

  remove(): void {
    const world = this.#world;
    if (this.removed) return;
    world.events.transact(() => {
      this.#player.removed = true;
      world.players.delete(this.#player);
      for (const hand of this.#hands) {
        interrupt(world, hand, 'player-removed');
        setHovered(world, hand, undefined);
        hand.palm.dispose();
        world.hands.delete(hand);
      }
    });
  }
}
