/**
 * Changes to a body's settings that may overlap and end in any order, as when two interactions share a world. The
 * latest one that has not ended applies, and the last to end puts the body's own settings back.
 */
export class OverrideStack<Body extends object, Settings> {
  readonly #stacks = new WeakMap<Body, { own: Settings; overrides: { settings: Settings }[] }>();

  constructor(
    private readonly read: (body: Body) => Settings,
    private readonly write: (body: Body, settings: Settings) => void,
  ) {}

  /** The body's own settings, if they are overridden now. */
  ownSettings(body: Body): Settings | undefined {
    return this.#stacks.get(body)?.own;
  }

  /** Returns the undoing, which leaves alone a body that no longer `exists`. */
  push(body: Body, change: (own: Settings) => Settings, exists: (body: Body) => boolean): () => void {
    const stack = this.#stacks.get(body) ?? { own: this.read(body), overrides: [] };
    const { own, overrides } = stack;
    const override = { settings: change(own) };
    this.#stacks.set(body, stack);
    overrides.push(override);
    this.write(body, override.settings);
    return () => {
      if (!overrides.includes(override)) return;
      overrides.splice(overrides.indexOf(override), 1);
      if (!overrides.length) this.#stacks.delete(body);
      if (exists(body)) this.write(body, overrides[overrides.length - 1]?.settings ?? own);
    };
  }
}
