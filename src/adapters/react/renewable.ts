/** A stand-in that keeps its identity while what it stands for is disposed and made again. */
export interface Renewable<Api> {
  readonly api: Api;
  /** Disposes the instance. Unless `forGood`, the next use makes another. */
  end(forGood: boolean): void;
}

/**
 * Strict mode and Fast Refresh run every effect again, children first and with no render between, so a child must be
 * able to use the hands before `<Hands>` has had its turn.
 */
export function createRenewable<Api extends { dispose(): void }>(create: () => Api): Renewable<Api> {
  let instance: Api | undefined;
  let over = false;
  function current(): Api {
    instance ??= create();
    return instance;
  }
  return {
    api: new Proxy({} as Api, {
      get: (_, name) => Reflect.get(current(), name),
      set: (_, name, value) => Reflect.set(current(), name, value),
    }),
    end(forGood) {
      over ||= forGood;
      instance?.dispose();
      if (!over) instance = undefined;
    },
  };
}
