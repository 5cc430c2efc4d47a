/* global MAX_SPEED */
/* exported scale, polar, distance, angleOf, spinOf, setSpin, positionOf, velocityOf */
/* exported setVelocity, place, ORIGIN */
/* exported applyForce, applyTorque, createEngine, addBox, beforeStep, afterStep, hasDiverged */
// ---- Units -------------------------------------------------------------------------------------
// The model is in SI, with y up and angles anticlockwise. Matter.js has pixels and milliseconds,
// with y down and angles clockwise. Every conversion is in this part.

/** @typedef {{x: number, y: number}} Vec */

/* if link_width */
/* include arm-scale.js */
/* else */
const PX = 100; // pixels in a metre
/* endif */
const TICK = 1 / 60; // s. Matter's velocities are per tick, however long the step is
const ACCELERATION = PX / 1000 ** 2; // 1 m/s^2, in px/ms^2

const ORIGIN = { x: 0, y: 0 };
const scale = (v, k) => ({ x: k * v.x, y: k * v.y });
const polar = (length, angle) => ({ x: length * Math.cos(angle), y: length * Math.sin(angle) });
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const toMatter = (v, k = PX) => ({ x: k * v.x, y: -k * v.y });
const fromMatter = (v, k = PX) => ({ x: v.x / k, y: -v.y / k });

const positionOf = (body) => fromMatter(body.position);
const velocityOf = (body) => fromMatter(Matter.Body.getVelocity(body), PX * TICK);
const angleOf = (body) => -body.angle;
const spinOf = (body) => -Matter.Body.getAngularVelocity(body) / TICK;
const setVelocity = (body, v) => Matter.Body.setVelocity(body, toMatter(v, PX * TICK));
const setSpin = (body, spin) => Matter.Body.setAngularVelocity(body, -spin * TICK);

/** @type {(body: Matter.Body, position: Vec, angle?: number) => void} */
function place(body, position, angle = angleOf(body)) {
  Matter.Body.setPosition(body, toMatter(position));
  Matter.Body.setAngle(body, -angle);
}

// Matter clears forces and torques after every step, so apply them in beforeStep.
/** @type {(body: Matter.Body, newtons: Vec, point?: Vec) => void} */
function applyForce(body, newtons, point) {
  const at = point ? toMatter(point) : body.position;
  Matter.Body.applyForce(body, at, toMatter(newtons, ACCELERATION));
}

/** @type {(body: Matter.Body, newtonMetres: number) => void} */
function applyTorque(body, newtonMetres) {
  body.torque -= newtonMetres * ACCELERATION * PX;
}

// The gains were tuned at this step. In a game: Matter.Runner.create({ delta: stepMs() }).
const stepMs = () => 1000 / settings.step_rate;
const createEngine = (gravity) =>
  Matter.Engine.create({ gravity: { y: gravity, scale: ACCELERATION } });
const beforeStep = (engine, act) =>
  Matter.Events.on(engine, 'beforeUpdate', (event) => act((event.timestamp - stepMs()) / 1000));
const afterStep = (engine, act) =>
  Matter.Events.on(engine, 'afterUpdate', (event) => act(event.timestamp / 1000));

// Left alone, Matter gives every body an air drag of 0.6 /s, and 4 times its true inertia.
/** @type {(engine: Matter.Engine, body: Matter.Body, kg: number, kgM2: number) => Matter.Body} */
function addBody(engine, body, kg, kgM2) {
  body.frictionAir = settings.air_drag * TICK;
  Matter.Body.setMass(body, kg);
  Matter.Body.setInertia(body, settings.inertia_scale * kgM2 * PX ** 2);
  Matter.Composite.add(engine.world, body); // a body that is not in the world never moves
  return body;
}

/** @type {(engine: Matter.Engine, box: object, options?: object) => Matter.Body} */
function addBox(engine, { length, width, mass, centre, angle = 0 }, options = {}) {
  const { x, y } = toMatter(centre);
  const body = Matter.Bodies.rectangle(x, y, PX * length, PX * width, options);
  Matter.Body.setAngle(body, -angle);
  return addBody(engine, body, mass, (mass * (length ** 2 + width ** 2)) / 12);
}

// Too fast, turning more than half a turn in a step, or no longer a number.
const hasDiverged = (engine) => !Matter.Composite.allBodies(engine.world).every((body) =>
  Matter.Vector.magnitude(velocityOf(body)) <= MAX_SPEED &&
  Math.abs(spinOf(body)) <= Math.PI * settings.step_rate);
