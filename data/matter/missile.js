/* global ORIGIN, polar, scale, distance, positionOf, velocityOf, angleOf, spinOf, place */
/* global applyForce, applyTorque, createEngine, addBox, beforeStep, afterStep */
/* global wrapAngle, pdTorque, bearing, lateralDrag, createMotor */
/* exported createModel */
// ---- The laws ----------------------------------------------------------------------------------

/* include steering.js */

/* include grip.js */
/* if ki torque_limit anti_windup delay noise seed filter */

/* include motor.js */
/* endif */

// Steer the velocity, not the nose: point along the velocity that is missing, and push only as far
// as the nose already faces that way. Closing faster than 5 m/s leaves no time to turn.
/** @type {(chase: object, kp: number, kd: number, acceleration: number) => object} */
function intercept(chase, kp, kd, acceleration) {
  const wanted = polar(Math.min(acceleration, 5), bearing(chase.position, chase.target));
  const closing = Matter.Vector.sub(chase.velocity, chase.targetVelocity);
  const error = wrapAngle(bearing(closing, wanted) - chase.heading);
  return { torque: pdTorque(kp, kd, error, chase.spin), throttle: Math.max(0, Math.cos(error)) };
}

// How far along the line from `from` to `to` it first comes within `radius` of the origin, from 0
// to 1; or NaN. A test made once a step would let a fast missile jump over its target.
/** @type {(from: Vec, to: Vec, radius: number) => number} */
function sweptTouch(from, to, radius) {
  const { dot, sub } = Matter.Vector, path = sub(to, from);
  const a = dot(path, path), b = dot(from, path), c = dot(from, from) - radius ** 2;
  const share = c <= 0 ? 0 : (-b - Math.sqrt(b * b - a * c)) / a;
  return radius > 0 && share >= 0 && share <= 1 ? share : NaN;
}

// ---- The model ---------------------------------------------------------------------------------

const MISSILE = { length: 0.3, width: 0.1, mass: 0.3 }; // m, m, kg

const targetVelocity = () => polar(settings.target_speed, settings.target_heading);
const targetAt = (time) =>
  Matter.Vector.add({ x: settings.target_x, y: settings.target_y }, scale(targetVelocity(), time));

/** @type {(chase: object) => number} */
function headingError(chase) {
  const error = bearing(chase.position, chase.target) - chase.heading;
  return settings.wrap === 'on' ? wrapAngle(error) : error;
}

/* if ki torque_limit anti_windup delay noise seed filter */
/* include missile-motor.js */
/* else */
/* heart */
// Matter has no frictionAngular: kd is what brakes the turn.
/** @type {(chase: object) => {torque: number, throttle: number}} */
function guide(chase) {
  const kp = settings.kp, kd = settings.kd;
  if (settings.guidance === 'intercept')
    return intercept(chase, kp, kd, settings.thrust / MISSILE.mass);
  const torque = pdTorque(kp, kd, headingError(chase), chase.spin);
  return { torque, throttle: 1 };
}

// With no fins it slides past the target, and circles it.
/** @type {(body: Matter.Body, chase: object) => void} */
function fly(body, chase) {
  const { torque, throttle } = guide(chase), { velocity, heading } = chase;
  applyTorque(body, torque);
  applyForce(body, polar(throttle * settings.thrust, heading));
  applyForce(body,
    lateralDrag(MISSILE.mass, settings.lateral_drag, velocity, heading));
}
/* end */
/* endif */

/** @type {() => object} */
function createModel() {
  const engine = createEngine(0); // seen from above
  const body = addBox(engine, { ...MISSILE, centre: ORIGIN, angle: settings.heading0 });
  /* if ki torque_limit anti_windup delay noise seed filter */
  body.motor = createMotor(0);
  /* endif */
  const sense = (time) => ({
    position: positionOf(body), velocity: velocityOf(body), heading: angleOf(body),
    spin: spinOf(body), target: targetAt(time), targetVelocity: targetVelocity(),
  });
  let now = 0, hit = false, before;

  beforeStep(engine, (time) => {
    before = sense(time);
    fly(body, before);
    /* if disturbance */
    applyTorque(body, settings.disturbance);
    /* endif */
  });

  afterStep(engine, (time) => {
    const { add, sub } = Matter.Vector, at = positionOf(body);
    const share = sweptTouch(sub(before.target, before.position), sub(targetAt(time), at),
      settings.hit_radius);
    hit = share >= 0;
    now = hit ? time - (1 - share) / settings.step_rate : time;
    if (hit) place(body, add(before.position, scale(sub(at, before.position), share)));
  });

  /** @type {() => object} */
  function read() {
    const chase = sense(now), { position, heading, spin, target } = chase;
    return { ...position, heading, error: headingError(chase), spin,
      goal_x: target.x, goal_y: target.y, distance: distance(position, target) };
  }

  const measure = () => ({ hit: Number(hit), time_to_hit: hit ? now : null });
  return { engine, read, isOver: () => hit, measure };
}

/* include units.js */
