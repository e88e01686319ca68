import { type HandInput, SIDES, type Side } from '../../input/frame.js';
import { createDevice, type Device, readDevice } from './device.js';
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

  function deviceOf(source: XRInputSource): Device {
    const device = known.get(source) ?? createDevice(source);
    known.set(source, device);
    return device;
  }

  // Compared in every frame, since runtimes differ on whether the change is announced before it or after.
  function relist(): void {
    const sources = session.inputSources;
    let same = sources.length === listed.length;
    for (let i = 0; same && i < sources.length; i++) same = sources[i] === listed[i].source;
    if (same) return;
    const before = listed;
    listed = Array.from(sources, deviceOf);
    // Removal cancels a press too, and a hold outlasts that.
    for (const device of listed) device.cancelled &&= before.includes(device);
    sides = assignSides(listed, sides);
    for (const side of SIDES) bySide[side] = listed.filter((device) => sides.get(device) === side);
  }

  for (const action of ['select', 'squeeze']) {
    const begun = new WeakSet<XRInputSource>();
    const completed = new WeakSet<XRInputSource>();
    listen(session, action, ({ inputSource }: XRInputSourceEvent) => completed.add(inputSource));
    listen(session, `${action}start`, ({ inputSource }: XRInputSourceEvent) => {
      begun.add(inputSource);
      if (action === 'select') deviceOf(inputSource).selecting = true;
    });
    listen(session, `${action}end`, ({ inputSource }: XRInputSourceEvent) => {
      const device = deviceOf(inputSource);
      // An action that ends without having completed was taken away from the player.
      const meant = completed.delete(inputSource);
      if (begun.delete(inputSource) && !meant) device.cancelled = true;
      if (action === 'select') device.selecting = false;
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
    readHand(side, frame) {
      relist();
      const before = watch.active[side];
      const devices = bySide[side];
      // A transient pointer is gone by the next frame, and leaving alone would count as a throw.
      if (before?.cancelled && before.input.source === 'pointer' && !devices.includes(before)) {
        before.cancelled = false;
        before.input.cancelled = true;
        return before.input;
      }
      for (let i = 0; i < devices.length; i++) {
        const device = devices[i];
        readDevice(device, side, frame, base);
        // Losing tracking cancels a press too, and a hold outlasts that.
        device.input.cancelled =
          (device.cancelled && (device.tracked || device.input.source === 'pointer')) || undefined;
        device.cancelled = false;
      }
      const device = chooseDevice(devices, before);
      watch.active[side] = device;
      return device?.tracked || device?.input.cancelled ? device.input : undefined;
    },
    stop() {
      listening.abort();
      watch.active.left = watch.active.right = undefined;
    },
  };
  return watch;
}
