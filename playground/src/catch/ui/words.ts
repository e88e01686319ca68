import { type Device, deviceOf } from '../../stage/device.js';
import type { Choice } from '../../stage/menu/menu.js';
import type { Connection } from '../connection.js';
import type { Court } from '../court.js';
import type { Participant } from '../party.js';

const BY_HAND = 'Throw it over, and close your hand to catch.';
const HOW: Record<Device, string> = {
  mouse: 'Flick a ball up to throw it. Click it in its ring to catch.',
  touch: 'Swipe a ball up to throw it. Tap it in its ring to catch.',
  controller: BY_HAND,
  hand: BY_HAND,
};

const STATES: Record<Connection['status'], string> = {
  'no-server': 'No server',
  connecting: 'Connecting…',
  connected: 'Connected',
  reconnecting: 'Reconnecting…',
  closed: 'Disconnected',
};

/** What the page and the headset both show. */
export interface Report {
  status: Connection['status'];
  state: string;
  advice: string;
  people: { text: string; color: string }[];
  /** Each is there only while it can be chosen. */
  robot: Choice | undefined;
  rejoin: Choice | undefined;
}

export interface Actions {
  callRobot(wanted: boolean): void;
  rejoin(): void;
}

function describe({ name, member }: Participant): string {
  if (member?.local) return `${name} (you)`;
  return member?.away ? `${name} (away)` : name;
}

function advise({ stage, party, rally }: Court, { status, reason }: Connection): string {
  if (status === 'reconnecting') return 'The server is not answering. Your place is kept for a moment.';
  if (party.partnersOf(party.me).length > 0) {
    if (stage.params.has('autoplay')) return 'A simulated player is playing for you.';
    return rally.hasCaught ? '' : HOW[deviceOf(stage)];
  }
  if (status === 'no-server') return 'This site has no game server, so friends cannot join. “npm start” runs one.';
  if (status === 'closed') return reason ?? 'You have left the room.';
  if (status === 'connecting') return 'Looking for the room.';
  if (party.everyone.length > 1) return 'The others are away. A hidden tab does not play.';
  return stage.renderer.xr.isPresenting ? 'Leave VR to invite a friend.' : 'Nobody else is here yet.';
}

export function report(court: Court, connection: Connection, { callRobot, rejoin }: Actions): Report {
  const { everyone, me, robot } = court.party;
  const { status } = connection;
  // To 10 ms, since the headset's board is drawn again with every change.
  const ping = status === 'connected' ? 10 * Math.round(100 * (me.member?.ping ?? 0)) : 0;
  const robotChoice = { label: robot ? 'Stop the robot' : 'Play with the robot', act: () => callRobot(!robot) };
  return {
    status,
    state: ping ? `${STATES[status]} · ${ping} ms` : STATES[status],
    advice: advise(court, connection),
    people: everyone.map((each) => ({ text: describe(each), color: each.color })),
    robot: robot || everyone.length === 1 ? robotChoice : undefined,
    rejoin: status === 'closed' ? { label: 'Join again', act: rejoin } : undefined,
  };
}
