/* global toMatter, TICK, ORIGIN */
/* exported JOINED, addPin */
// Bodies on one pin overlap, and would jam. Those in one negative group never collide.
const JOINED = { collisionFilter: { group: -1 } };

// A pin is a constraint of length 0. Matter's correction ignores that it also turns the bodies, so
// with true inertia the usual stiffness of 1 overshoots and explodes. This one just closes the gap.
/** @type {(engine: Matter.Engine, bodyA: ?Matter.Body, bodyB: Matter.Body, point: Vec) => void} */
function addPin(engine, bodyA, bodyB, point) {
  const offset = (body) => Matter.Vector.sub(toMatter(point), body ? body.position : ORIGIN);
  let slides = 0, turns = 0;
  for (const body of bodyA ? [bodyA, bodyB] : [bodyB]) { // no bodyA pins bodyB to the ground
    slides += body.inverseMass;
    turns += body.inverseInertia * Matter.Vector.magnitudeSquared(offset(body));
  }
  const weakened = Math.min(1, 1 / (settings.step_rate * TICK)); // by Matter, at a short step
  const stiffness = slides / (slides + turns) / weakened;
  Matter.Composite.add(engine.world, Matter.Constraint.create(
    { bodyA, bodyB, pointA: offset(bodyA), pointB: offset(bodyB), length: 0, stiffness }));
  engine.constraintIterations = 10;
}
