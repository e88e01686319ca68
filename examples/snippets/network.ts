import { createInteraction, createPose, type Pose, type Socket, supply } from 'handfeel';
import { colyseusTransport } from 'handfeel/colyseus';
import { createRoomServer, joinRoom, type Member, simulateLink } from 'handfeel/network';
import type { Hands } from 'handfeel/three';
import type { Object3D, Scene } from 'three';

declare const hands: Hands;
declare const scene: Scene;
declare const ball: Object3D;
declare const lever: Object3D;
declare const shelf: Socket;
declare const rackPose: Pose;
declare const list: HTMLElement;
declare function createHead(): Object3D;
declare function addBall(color: string): Object3D;
declare function destroy(object: Object3D): void;
declare function onFrame(callback: (seconds: number) => void): void;

// #region join
const room = joinRoom(hands, colyseusTransport('http://localhost:2567', 'garden'), { name: 'Ada' });
room.share('ball', ball);
// #endregion

// #region share
room.share('lever', lever);
room.share('shelf', shelf);
// #endregion

// #region objects
room.share(crypto.randomUUID(), addBall('teal'), 'teal');

room.on('add', ({ id, data }) => typeof data === 'string' && room.share(id, addBall(data)));
room.on('remove', ({ object }) => destroy(object));

room.remove('ball');
// #endregion

// #region supply
function addSharedBall(): Object3D {
  const next = addBall('teal');
  room.share(crypto.randomUUID(), next, 'teal');
  return next;
}
room.share('rack', hands.addSocket({ pose: rackPose, behavior: supply(addSharedBall, { limit: 20 }) }));
// #endregion

// #region heads
const heads = new Map<Member, Object3D>();
room.on('join', ({ member }) => {
  const head = createHead();
  heads.set(member, head);
  scene.add(head);
});
room.on('leave', ({ member }) => {
  heads.get(member)?.removeFromParent();
  heads.delete(member);
});

const pose = createPose();
onFrame(() => {
  for (const [{ player }, head] of heads) {
    head.visible = !!player.getHead(pose);
    head.position.fromArray(pose.position);
    head.quaternion.fromArray(pose.orientation);
  }
});
// #endregion

// #region status
function showWhoIsHere(reason?: string): void {
  list.textContent = reason ?? `${room.status}: ${room.members.map(({ name }) => name).join(', ')}`;
}
room.on('status', ({ reason }) => showWhoIsHere(reason));
room.on('join', () => showWhoIsHere());
room.on('leave', () => showWhoIsHere());
// #endregion

// #region state
hands.on('grab', ({ player, kind }) => {
  if (player === hands.player && kind === 'catch') room.set('rally', Number(room.get('rally') ?? 0) + 1);
});
room.on('change', ({ key, value }) => console.log(key, 'is now', value));

room.send({ emote: 'wave' });
room.on('message', ({ member, data }) => console.log(member.name, 'sent', data));
// #endregion

// #region testing
const server = createRoomServer();
const clients = [1, 2].map((seed) => {
  const interaction = createInteraction();
  const link = simulateLink(server, { delay: 0.08, jitter: 0.02, stallRate: 0.1, seed });
  return { interaction, link, room: joinRoom(interaction, link) };
});

for (let time = 0; time < 1; time += 1 / 90) {
  server.update(time);
  for (const { interaction, link } of clients) {
    link.update(time);
    interaction.update({ time });
  }
}
console.log(clients[0].room.members.length);
// #endregion
