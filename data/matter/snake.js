/* global JOINED, distance, positionOf, velocityOf, angleOf, spinOf, applyForce, applyTorque */
/* global createEngine, addBox, addPin, beforeStep, afterStep */
/* global wrapAngle, pdTorque, bearing, lateralDrag */
/* exported createModel */
// ---- The laws ----------------------------------------------------------------------------------

/* include steering.js */

/* include grip.js */

// Every joint follows the same sine, each `phase` ahead of the one behind it, so the bends travel
// from the head to the tail, which is joint 0.
/** @type {(...values: number[]) => number} */
function serpenoid(amplitude, frequency, phase, steer, joint, time) {
  return amplitude * Math.sin(frequency * time + joint * phase) + steer;
}

// Joint i lies between links i and i + 1, and its motor turns one forward and the other back. The
// damping on the link ahead is -kd (its spin - the other's): the common recipe prints a plus.
/** @type {(kp: number, kd: number, target: number[], ...links: number[][]) => number[]} */
function chainTorques(kp, kd, target, angle, spin) {
  const torque = angle.map(() => 0);
  target.forEach((wanted, i) => {
    const bend = wrapAngle(angle[i + 1] - angle[i]);
    const motor = pdTorque(kp, kd, wanted - bend, spin[i + 1] - spin[i]);
    torque[i] -= motor;
    torque[i + 1] += motor;
  });
  return torque;
}

// Curve the body toward the goal, but not so far that it curls into a ring.
/** @type {(position: Vec, heading: number, goal: Vec) => number} */
function steerToGoal(position, heading, goal) {
  const error = wrapAngle(bearing(position, goal) - heading);
  return Math.max(-0.25, Math.min(0.4 * error, 0.25));
}

// ---- The model ---------------------------------------------------------------------------------

const LINK = { length: 0.4, width: 0.12, mass: 0.48 }; // m, m, kg

const mean = (links, of) => links.reduce((sum, link) => sum + of(link), 0) / links.length;
const centreOf = (links) =>
  ({ x: mean(links, (link) => positionOf(link).x), y: mean(links, (link) => positionOf(link).y) });

// Straight along x, from the tail to the head.
/** @type {(engine: Matter.Engine) => Matter.Body[]} */
function addChain(engine) {
  const links = [];
  for (let i = 0; i < settings.links; i++) {
    const x = (i - (settings.links - 1) / 2) * LINK.length;
    links.push(addBox(engine, { ...LINK, centre: { x, y: 0 } }, JOINED));
    if (i > 0) addPin(engine, links[i - 1], links[i], { x: x - LINK.length / 2, y: 0 });
  }
  return links;
}

/** @type {(links: Matter.Body[]) => number} */
function steering(links) {
  if (settings.navigate === 'off') return settings.steer;
  const goal = { x: settings.goal_x, y: settings.goal_y };
  return settings.steer + steerToGoal(centreOf(links), mean(links, angleOf), goal);
}

/* heart */
/** @type {(links: Matter.Body[], time: number) => number[]} */
function jointTargets(links, time) {
  const steer = steering(links);
  return links.slice(1).map((link, joint) => serpenoid(settings.amplitude,
    settings.frequency, settings.phase, steer, joint, time));
}

// The wave only bends it. What moves it is the ground's sideways grip.
/** @type {(links: Matter.Body[], time: number) => void} */
function crawl(links, time) {
  const torque = chainTorques(settings.kp, settings.kd,
    jointTargets(links, time), links.map(angleOf), links.map(spinOf));
  links.forEach((link, i) => {
    applyTorque(link, torque[i]);
    applyForce(link, lateralDrag(LINK.mass, settings.lateral_drag,
      velocityOf(link), angleOf(link)));
  });
}
/* end */

/** @type {() => object} */
function createModel() {
  const engine = createEngine(0), links = addChain(engine); // seen from above
  const middle = Math.floor((links.length - 1) / 2);
  let now = 0;
  beforeStep(engine, (time) => crawl(links, time));
  afterStep(engine, (time) => (now = time));

  const read = () => ({
    ...centreOf(links),
    heading: mean(links, angleOf),
    joint_angle: wrapAngle(angleOf(links[middle + 1]) - angleOf(links[middle])),
    joint_target: jointTargets(links, now)[middle],
  });
  const measure = (last, halfway, seconds) => ({ speed: distance(last, halfway) / seconds });
  return { engine, read, isOver: () => false, measure };
}

/* include units.js */

/* include pins.js */
