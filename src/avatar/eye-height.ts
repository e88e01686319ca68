/** Metres. A head that is lower is on the floor, on a desk or in a space with no floor, and says nothing of its height. */
const LOWEST = 0.9;
const HIGHEST = 2.3;
const USUAL_EYE_HEIGHT = 1.6;
/** A head counts as taller once it has stayed this many metres higher for this many seconds, which a jump does not. */
const RISE = 0.03;
const RISE_TIME = 0.7;
/** Seconds in which the avatar makes 95 % of a change in size. */
const RESIZE_TIME = 0.3;

/** How high a player's eyes are when standing, in the player's own metres. */
export class EyeHeight {
  value = USUAL_EYE_HEIGHT;
  private given: number | undefined;
  private measured: number | undefined;
  private deviceSeen = false;
  private lowestInRise = Infinity;
  private riseSeconds = 0;

  /** Takes the app's word, or with none starts measuring again. */
  reset(given: number | undefined): void {
    this.given = given;
    this.measured = undefined;
    this.value = given ?? this.value;
  }

  /** `head` is the head's height, if it is tracked. `onDevice` says that a controller or a bare hand is. */
  follow(seconds: number, head: number | undefined, onDevice: boolean): void {
    if (this.given !== undefined || head === undefined) return;
    // On a flat screen the head is a camera, whose height stops counting once the player is in a headset.
    if (this.deviceSeen && !onDevice && this.measured !== undefined) return;
    if (onDevice && !this.deviceSeen) this.measured = undefined;
    this.deviceSeen ||= onDevice;
    const height = Math.min(head, HIGHEST);
    if (this.measured === undefined) {
      if (height < LOWEST) return;
      this.value = this.measured = height;
    }
    const rising = height > this.measured + RISE;
    this.lowestInRise = rising ? Math.min(this.lowestInRise, height) : Infinity;
    this.riseSeconds = rising ? this.riseSeconds + seconds : 0;
    if (this.riseSeconds > RISE_TIME) {
      this.measured = this.lowestInRise;
      this.lowestInRise = Infinity;
      this.riseSeconds = 0;
    }
    this.value = this.measured + (this.value - this.measured) * Math.exp((-3 * seconds) / RESIZE_TIME);
  }
}
