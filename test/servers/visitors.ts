import { setTimeout } from 'node:timers/promises';
import { createInteraction } from 'handfeel';
import { colyseusTransport } from 'handfeel/colyseus';
import { joinRoom } from 'handfeel/network';
import type { RoomProcess } from './processes.js';

const PATIENCE_SECONDS = 90;

/** Clients with no hands or objects, on the real clock. */
export function createVisitors() {
  const all: ReturnType<typeof join>[] = [];

  function join({ address }: RoomProcess, roomName: string) {
    const interaction = createInteraction();
    const room = joinRoom(interaction, colyseusTransport(address, roomName));
    const reasons: string[] = [];
    room.on('status', ({ reason }) => reason && reasons.push(reason));
    return { interaction, room, reasons };
  }

  return {
    join: (through: RoomProcess, roomName: string) => all[all.push(join(through, roomName)) - 1],
    /** Runs everyone's frames until it is true. Returns the seconds that took. */
    async until(condition: () => unknown): Promise<number> {
      const start = performance.now() / 1000;
      for (let time = start; ; time = performance.now() / 1000) {
        if (condition()) return time - start;
        if (time - start > PATIENCE_SECONDS) throw new Error(`It never came true: ${condition}`);
        for (const { interaction } of all) interaction.update({ time });
        await setTimeout(20);
      }
    },
    leave() {
      for (const { room } of all) room.leave();
    },
  };
}
