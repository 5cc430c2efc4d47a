/* global polar, scale */
/* exported bearing, lateralDrag */
/** @type {(from: Vec, to: Vec) => number} */
function bearing(from, to) {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

// Fins and scales resist only the part of the velocity that is across the body. `rate` is per
// second: the common recipe gives Matter a share per step as a force, which is 278 times too much.
/** @type {(mass: number, rate: number, velocity: Vec, heading: number) => Vec} */
function lateralDrag(mass, rate, velocity, heading) {
  const left = polar(1, heading + Math.PI / 2);
  return scale(left, -mass * rate * Matter.Vector.dot(velocity, left));
}
