// A move in the making. The server lists the spots to click for each legal move, in order.

export class Gesture {
  constructor(gestures, picked = []) {
    this.gestures = gestures;
    this.picked = picked;
    const fitting = gestures.filter(({ spots }) => picked.every((spot, index) => spots[index] === spot));
    this.isPossible = fitting.length > 0;
    /** The spots that may come next. */
    this.open = new Set(fitting.flatMap(({ spots }) => spots[picked.length] ?? []));
    /** The move that the picks make as they stand, if any. */
    this.move = fitting.find(({ spots }) => spots.length === picked.length)?.move;
  }

  /** A spot that does not follow is unpicked, or else begins another move. */
  after(spot) {
    if (this.open.has(spot)) return this.with([...this.picked, spot]);
    const isPicked = this.picked.includes(spot);
    const changed = this.with(isPicked ? this.picked.filter((other) => other !== spot) : [spot]);
    const isReady = changed.isPossible && changed.open.size > 0;
    return isReady ? changed : this.with([]);
  }

  with(picked) {
    return new Gesture(this.gestures, picked);
  }
}
