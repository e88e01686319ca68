import type { Solid } from './shape.js';
import { scaleSolid } from './solid.js';

/** Scales a solid again and again, each time from the original, since a scaled mesh asks the one that it was made from. */
export class SolidScaler {
  #original: Solid | undefined;
  #latest: Solid | undefined;
  #scale = 1;

  scale(owner: { readonly solid: Solid; setShape(shape: Solid['shape']): void }, factor: number): void {
    if (!this.#original || owner.solid !== this.#latest) {
      this.#original = owner.solid;
      this.#scale = 1;
    }
    this.#scale *= factor;
    owner.setShape(scaleSolid(this.#original, this.#scale).shape);
    this.#latest = owner.solid;
  }
}
