import { type HandInput, SIDES, type Side } from '../../input/frame.js';
import { Device } from './device.js';
import { assignSides, chooseDevice } from './sides.js';

/** What has to be remembered from one frame of a session to the next. */
export interface SessionWatch {
  readonly session: XRSession;
  /** The session's first reference space. Poses read in it do not jump when the app swaps in another. */
  readonly base: XRReferenceSpace;
  /** The device that speaks for each side. */
  readonly active: Partial<Record<Side, Device>>;
  /** Set by events, and cleared by the frame that reports them. */
  wasReset: boolean;
  wasHidden: boolean;
  /** Call once in each frame, before reading the hands. */
  relist(): void;
  readHand(side: Side, frame: XRFrame): HandInput | undefined;
  stop(): void;
}

export function watchSession(session: XRSession, base: XRReferenceSpace): SessionWatch {
  const listening = new AbortController();
  const listen = <E extends Event>(target: EventTarget, name: string, listener: (event: E) => void): void =>
    target.addEventListener(name, listener as EventListener, { signal: listening.signal });
  const bySide: Record<Side, Device[]> = { left: [], right: [] };
  const known = new WeakMap<XRInputSource, Device>();
  let sides = new Map<Device, Side>();
  let listed: Device[] = [];
  // The device that last spoke for each side, kept after its source has left.
  const latest: Partial<Record<Side, Device>> = {};

  function deviceOf(source: XRInputSource): Device {
    const device = known.get(source) ?? new Device(source);
    known.set(source, device);
    return device;
  }

  // Compared in every frame, since runtimes differ on whether the change is announced before it or after.
  function relist(): void {
    const sources = session.inputSources;
    let same = sources.length === listed.length;
    for (let i = 0; same && i < sources.length; i++) same = sources[i] === listed[i].source;
    for (let i = 0; i < listed.length; i++) if (listed[i].refresh()) same = false;
    if (same) return;
    const before = listed;
    listed = Array.from(sources, deviceOf);
    // Removal cancels a press too, and a hold outlasts that.
    for (const device of listed) device.cancelled &&= before.includes(device);
    sides = assignSides(listed, sides);
    for (const side of SIDES) {
      bySide[side] = listed.filter((device) => sides.get(device) === side);
      const previous = latest[side];
      if (!previous || listed.includes(previous)) continue;
      for (const device of bySide[side]) if (!before.includes(device)) device.takeOverFrom(previous);
    }
  }

  for (const action of ['select', 'squeeze'] as const) {
    const begun = new WeakSet<XRInputSource>();
    const completed = new WeakSet<XRInputSource>();
    listen(session, action, ({ inputSource }: XRInputSourceEvent) => completed.add(inputSource));
    listen(session, `${action}start`, ({ inputSource }: XRInputSourceEvent) => {
      begun.add(inputSource);
      deviceOf(inputSource).actions[action] = true;
    });
    listen(session, `${action}end`, ({ inputSource }: XRInputSourceEvent) => {
      const device = deviceOf(inputSource);
      // An action that ends without having completed was taken away from the player.
      const meant = completed.delete(inputSource);
      if (begun.delete(inputSource) && !meant) device.cancelled = true;
      device.actions[action] = false;
    });
  }
  listen(session, 'visibilitychange', () => {
    watch.wasHidden ||= session.visibilityState !== 'visible';
  });
  listen(base, 'reset', () => {
    watch.wasReset = true;
  });
  listen(session, 'end', () => watch.stop());

  const watch: SessionWatch = {
    session,
    base,
    active: {},
    wasReset: false,
    wasHidden: false,
    relist,
    readHand(side, frame) {
      const before = watch.active[side];
      const devices = bySide[side];
      // A transient pointer lets go by leaving. It has this frame to itself, or another device would cancel its throw.
      if (before?.input.source === 'pointer' && !devices.includes(before)) {
        watch.active[side] = undefined;
        before.input.cancelled = before.cancelled;
        return before.cancelled ? before.input : undefined;
      }
      for (let i = 0; i < devices.length; i++) devices[i].read(side, frame, base);
      const device = chooseDevice(devices, before);
      watch.active[side] = device;
      if (!device) return undefined;
      latest[side] = device;
      return device.tracked || device.input.poseLost || device.input.cancelled ? device.input : undefined;
    },
    stop() {
      listening.abort();
      watch.active.left = watch.active.right = undefined;
    },
  };
  return watch;
}
