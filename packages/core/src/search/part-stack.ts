import { withRoom } from '../support/words.js';

/** Words in a part: the two of its key, then its `MOVER`. */
export const PART = 3;
/** The player whose move starts with this part, or `SAME_MOVE`; negated if the move leaves nothing. */
export const MOVER = 2;
export const SAME_MOVE = 0;

/** The moves of the positions being searched, each as the keys of its independent parts. */
export class PartStack {
  words = new Int32Array(256 * PART);
  end = 0;

  push(low: number, high: number, mover: number): void {
    const { end } = this;
    if (end + PART > this.words.length) this.words = withRoom(this.words, end + PART);
    const { words } = this;
    words[end] = low;
    words[end + 1] = high;
    words[end + MOVER] = mover;
    this.end = end + PART;
  }

  /** The places of the parts from one place on. */
  placesFrom(first: number): number[] {
    const places: number[] = [];
    for (let at = first; at < this.end; at += PART)
      if (this.words[at + MOVER]! >= 0) places.push(at);
    return places;
  }

  /** Where the third words are promises: brings the most promising entry of a stretch to its front. */
  promote(first: number, end: number): void {
    const { words } = this;
    let best = first;
    for (let at = first + PART; at < end; at += PART)
      if (words[at + 2]! > words[best + 2]!) best = at;
    for (let k = 0; k < PART; k++) {
      const word = words[best + k]!;
      words[best + k] = words[first + k]!;
      words[first + k] = word;
    }
  }

  /** Makes the parts from a place on into one move, which may leave nothing. */
  endMove(first: number, mover: number): void {
    if (this.end === first) this.pushNothing(mover);
    else this.words[first + MOVER] = mover;
  }

  pushNothing(mover: number): void {
    this.push(0, 0, -mover);
  }
}
