import type { Player } from 'handfeel';
import type { Member } from 'handfeel/network';
import { Vector3 } from 'three';
import { createPose } from '../common/pose.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import type { Connection } from './connection.js';
import { areOpposite, SEATS } from './seats.js';

const COLORS = [palette.teal, palette.coral, palette.sky, palette.sun, palette.plum, palette.rose];
/** Metres below and ahead of the eyes at which a throw is best caught. On a screen it has to stay in sight. */
const CATCH = { below: 0.33, ahead: 0.4, aheadOnScreen: 1.2 };

const head = createPose();

/** Someone on the lawn: this player, another member of the room, or the robot. */
export interface Participant {
  readonly player: Player;
  readonly name: string;
  readonly color: string;
  /** An index into `SEATS`. */
  readonly seat: number;
  readonly member?: Member;
}

/** Who is on the lawn, and where. Every page works out the same seats from the order of the room's members. */
export interface Party {
  readonly everyone: readonly Participant[];
  readonly me: Participant;
  /** Whether this player has a mouse or a finger, and no hands on the lawn. */
  readonly onScreen: boolean;
  /** The robot's hands, while it plays. */
  robot: Player | undefined;
  /** Those whom this one would throw to: the other row, or failing that anyone who is not away. */
  partnersOf(thrower: Participant): Participant[];
  catchPointOf(catcher: Participant, out?: Vector3): Vector3;
}

export const nameOf = ({ name, id }: Member): string => name || `Player ${id}`;
export const colorOf = ({ id }: Member): string => COLORS[id % COLORS.length];

const screenKey = (seat: number): string => `screen-${seat}`;

export function createParty(stage: Stage, connection: Connection): Party {
  const { hands, rig, renderer } = stage;
  const alone: Participant = { player: hands.player, name: 'You', color: palette.coral, seat: 0 };
  let everyone = [alone];
  let me = alone;
  let robot: Player | undefined;

  function seatEveryone(): void {
    everyone = (connection.room?.members ?? []).map((member, index) => ({
      player: member.player,
      name: nameOf(member),
      color: colorOf(member),
      seat: index % SEATS.length,
      member,
    }));
    me = everyone.find(({ player }) => player === hands.player) ?? alone;
    if (me === alone) everyone = [alone];
    if (robot) everyone.push({ player: robot, name: 'Robot', color: palette.steel, seat: 1 });
    rig.position.copy(SEATS[me.seat].position);
    rig.quaternion.copy(SEATS[me.seat].quaternion);
  }

  const party: Party = {
    get everyone() {
      return everyone;
    },
    get me() {
      return me;
    },
    get onScreen() {
      return !renderer.xr.isPresenting && !hands.input;
    },
    get robot() {
      return robot;
    },
    set robot(player) {
      robot = player;
      seatEveryone();
    },
    partnersOf(thrower) {
      const present = everyone.filter(({ player, member }) => player !== thrower.player && !member?.away);
      const opposite = present.filter(({ seat }) => areOpposite(seat, thrower.seat));
      return opposite.length > 0 ? opposite : present;
    },
    catchPointOf({ player, seat, member }, out = new Vector3()) {
      const onScreen = player === hands.player ? party.onScreen : member && connection.room?.get(screenKey(seat));
      if (player.getHead(head)) SEATS[seat].worldToLocal(out.fromArray(head.position));
      else out.set(0, 1.6, 0);
      out.y -= CATCH.below;
      out.z -= onScreen ? CATCH.aheadOnScreen : CATCH.ahead;
      return SEATS[seat].localToWorld(out);
    },
  };

  for (const name of ['status', 'join', 'leave'] as const) connection.on(name, seatEveryone);
  stage.onFrame(() => {
    const { room } = connection;
    const key = screenKey(me.seat);
    if (room?.status === 'connected' && room.get(key) !== party.onScreen) room.set(key, party.onScreen);
  });
  seatEveryone();
  return party;
}
