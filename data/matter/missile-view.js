/* global ORIGIN, MISSILE, polar, scale, targetVelocity */
/* exported view */
// ---- What the page shows -----------------------------------------------------------------------

const targetOf = (signals) => ({ x: signals.goal_x, y: signals.goal_y });

const view = {
  hint: 'Drag the target.',
  framed: (signals) => [{ x: -1, y: -1 }, { x: 1, y: 1 }, signals, targetOf(signals)],
  traced: ({ x, y }) => ({ x, y }),
  drag(point, time) {
    const start = Matter.Vector.sub(point, scale(targetVelocity(), time));
    Object.assign(settings, { target_x: start.x, target_y: start.y });
  },
  draw(pen, signals, model) {
    const along = (metres) => Matter.Vector.add(signals, polar(metres, signals.heading));
    const flame = Math.min(0.1 * settings.thrust, 0.5), tail = -MISSILE.length / 2;
    pen.line([along(tail), along(tail - flame)], '#f0764a');
    pen.ring(ORIGIN, 3, 'guide');
    pen.ring(targetOf(signals), Math.max(4, pen.pixels(settings.hit_radius)), 'target');
    const top = { x: signals.goal_x, y: signals.goal_y + settings.hit_radius };
    pen.text(top, model.isOver() ? 'hit' : 'target', 'target');
  },
};
