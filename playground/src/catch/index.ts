import { addEffects } from '../stage/effects.js';
import type { CreateScene } from '../stage/scene.js';
import { createSavedValue, versionedJson } from '../storage/saved-value.js';
import { addAimTargets } from './aim-targets.js';
import { createAutoplay } from './autoplay.js';
import { createConnection } from './connection.js';
import { type Court, keepGravity } from './court.js';
import { addFigures } from './figures.js';
import { invitationTo, makeRoomName } from './invitation.js';
import { addLawn } from './lawn.js';
import { createParty, nameOf } from './party.js';
import { createRally } from './rally.js';
import { addRobotPartner } from './robot-partner.js';
import { addScreenPlay } from './screen-play.js';
import { addToys } from './toys.js';
import { createHeadsetDisplay } from './ui/headset.js';
import { createInvitePanel } from './ui/invite.js';
import { createPageDisplay } from './ui/page.js';
import { report } from './ui/words.js';

/**
 * A helping hand at both ends of a throw. An open palm would only bat the ball away.
 * A toy that lands on another table goes back to its own.
 */
const SETTINGS = { catchAssist: 1.5, aimAssist: 0.8, palm: false, respawnDistance: 1 };
/** Milliseconds between refreshes of the displays. */
const REFRESH = 80;

const createCatch: CreateScene = (stage) => {
  const { hands, params, notify } = stage;
  stage.setView({ position: [0, 1.6, 1], target: [0, 1.25, -2], fov: 66, across: 50, headroom: 1 });
  hands.configure(SETTINGS);
  keepGravity(stage);
  addLawn(stage);
  const toys = addToys(stage);
  const roomName = params.get('room') || makeRoomName();
  const connection = createConnection(stage, roomName, toys);
  const party = createParty(stage, connection);
  const rally = createRally(stage, connection, party, toys, addEffects(stage));
  const court: Court = { stage, party, rally, toys };
  addFigures(stage, connection);
  addAimTargets(court);
  addScreenPlay(court);

  const format = versionedJson(1, (value) => typeof value === 'string');
  const savedName = createSavedValue({ key: 'handfeel.name', label: 'name', format, notify });
  let playerName = params.get('name') ?? savedName.load() ?? '';
  const actions = { callRobot: addRobotPartner(court), rejoin: () => connection.join(playerName) };
  const invitePanel = createInvitePanel(invitationTo(roomName), playerName, (name) => {
    playerName = name;
    savedName.save(name);
    actions.rejoin();
  });
  const displays = [createPageDisplay(court, invitePanel), createHeadsetDisplay(court)];
  let refreshedAt = -Infinity;
  stage.onDraw(() => {
    if (performance.now() - refreshedAt < REFRESH) return;
    refreshedAt = performance.now();
    const latest = report(court, connection, actions);
    for (const display of displays) display(latest);
  });

  connection.on('join', ({ member }) => {
    actions.callRobot(false);
    if (connection.status !== 'connected') return;
    invitePanel.hidePopover();
    notify(`${nameOf(member)} has joined.`);
  });
  connection.on('leave', ({ member }) => connection.status === 'connected' && notify(`${nameOf(member)} has left.`));
  actions.rejoin();
  if (connection.room && !params.get('room')) {
    // A reload then comes back to the same room.
    const address = new URL(location.href);
    address.searchParams.set('room', roomName);
    history.replaceState(null, '', address);
    invitePanel.showPopover();
  }

  if (params.has('autoplay')) hands.input = createAutoplay(court);
  // With no server, a simulated player would have nobody to play with.
  if (hands.input && !connection.room) actions.callRobot(true);
  return { shared: true, reset() {} };
};

export default createCatch;
