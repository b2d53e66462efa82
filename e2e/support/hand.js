/** A point on an element, a share of the way down it. */
export async function pointIn(locator, share = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height * share];
}

export const pointOn = (page, rod, share) => pointIn(page.locator(`#rod-${rod}`), share);
export const pointOnDisk = (page, disk) => pointIn(page.locator(`#board [data-disk="${disk}"]`));

/**
 * Real touches and clicks, through the browser's own gesture recognition. Each carries the time
 * of the hand's clock, so that a slow machine cannot turn a tap into a rest.
 */
export class Hand {
  #fingers = new Map();

  static async on(page) {
    const hand = new Hand();
    hand.cdp = await page.context().newCDPSession(page);
    hand.ms = Date.now();
    return hand;
  }

  pause(ms) {
    this.ms += ms;
  }

  #send(method, event) {
    this.pause(16);
    return this.cdp.send(`Input.${method}`, { ...event, timestamp: this.ms / 1000 });
  }

  #touch(type, touchPoints = [...this.#fingers.values()]) {
    return this.#send("dispatchTouchEvent", { type, touchPoints });
  }

  down(id, [x, y], radius = 10) {
    this.#fingers.set(id, { id, x, y, radiusX: radius, radiusY: radius });
    return this.#touch("touchStart");
  }

  /** Moves fingers together: by id, how far across and down. */
  async slide(offsets, steps = 6) {
    for (let i = 0; i < steps; i++) {
      for (const [id, [dx, dy]] of Object.entries(offsets)) {
        const finger = this.#fingers.get(Number(id));
        Object.assign(finger, { x: finger.x + dx / steps, y: finger.y + dy / steps });
      }
      await this.#touch("touchMove");
    }
    this.pause(120); // so that letting go flings nothing
  }

  up(id) {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    return this.#touch("touchEnd", [finger]);
  }

  async tap(point) {
    await this.down(9, point);
    await this.up(9);
  }

  async click([x, y]) {
    for (const type of ["mousePressed", "mouseReleased"])
      await this.#send("dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
  }
}
