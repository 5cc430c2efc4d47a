/* global ORIGIN, JOINED, polar, distance, positionOf, angleOf, spinOf, place, applyForce */
/* global applyTorque, createEngine, addBox, addPin, beforeStep, afterStep, wrapAngle, pdTorque */
/* global createMotor, PX, toMatter */
/* exported createModel */
// ---- The laws ----------------------------------------------------------------------------------

/** @typedef {{shoulder: number, elbow: number}} Joints */

/* include steering.js */

/** @type {(l1: number, l2: number, angle: Joints) => Vec} */
function forwardKinematics(l1, l2, angle) {
  return Matter.Vector.add(polar(l1, angle.shoulder), polar(l2, angle.shoulder + angle.elbow));
}

// The law of cosines gives the elbow, and the shoulder turns back by the angle that the bend adds.
// The common recipe divides by the distance, so a target on the base gives it NaN.
/** @type {(l1: number, l2: number, target: Vec, elbowUp: boolean) => Joints} */
function inverseKinematics(l1, l2, target, elbowUp) {
  const reach = Math.min(Math.hypot(target.x, target.y), 0.999 * (l1 + l2));
  const d = Math.max(reach, 1.001 * Math.abs(l1 - l2));
  const cosine = (d * d - l1 * l1 - l2 * l2) / (2 * l1 * l2);
  const elbow = (elbowUp ? -1 : 1) * Math.acos(Math.max(-1, Math.min(cosine, 1)));
  const added = Math.atan2(l2 * Math.sin(elbow), l1 + l2 * Math.cos(elbow));
  return { shoulder: wrapAngle(Math.atan2(target.y, target.x) - added), elbow };
}

/* if ki torque_limit anti_windup delay noise seed filter */
/* include motor.js */
/* else */
// The elbow's motor is mounted on the upper arm, which feels the opposite torque.
/** @type {(kp: number, kd: number, target: Joints, angle: Joints, spin: Joints) => object} */
function jointPd(kp, kd, target, angle, spin) {
  const motor = (joint) => pdTorque(kp, kd, wrapAngle(target[joint] - angle[joint]), spin[joint]);
  return { upper: motor('shoulder') - motor('elbow'), forearm: motor('elbow') };
}
/* endif */

// What holds each joint still: every weight beyond it, times how far out that weight hangs.
/** @type {(l1: number, l2: number, m1: number, m2: number, g: number, angle: Joints) => Joints} */
function gravityTorque(l1, l2, m1, m2, g, angle) {
  const elbow = (m2 * g * l2 * Math.cos(angle.shoulder + angle.elbow)) / 2;
  return { shoulder: (m1 / 2 + m2) * g * l1 * Math.cos(angle.shoulder) + elbow, elbow };
}

// ---- The model ---------------------------------------------------------------------------------

const WALL = { length: 0.2, width: 8, mass: 1, centre: { x: 1.7, y: 0 } };
const SHELF = { length: 8, width: 0.2, mass: 1, centre: { x: 4.8, y: -0.1 } };
const CRATE = { length: 2, width: 2, centre: { x: 2.8, y: 1 } };
const SURFACE = { friction: 0.4, restitution: 0.1 };
const SHOVE_TIME = 3; // s

const joints = (arm, of) => ({ shoulder: of(arm.upper), elbow: of(arm.forearm) - of(arm.upper) });
const tipOf = ({ forearm }) =>
  Matter.Vector.add(positionOf(forearm), polar(forearm.toTip, angleOf(forearm)));

/** @type {(time: number) => {target: Vec, goal: Joints}} */
function aim(time) {
  if (settings.aim === 'angles') {
    const goal = { shoulder: settings.shoulder_set, elbow: settings.elbow_set };
    return { target: forwardKinematics(settings.l1, settings.l2, goal), goal };
  }
  const target = { x: settings.target_x + settings.target_speed * time, y: settings.target_y };
  const up = settings.elbow === 'up';
  return { target, goal: inverseKinematics(settings.l1, settings.l2, target, up) };
}

/* if ki torque_limit anti_windup delay noise seed filter */
/* include arm-motors.js */
/* else */
// The common recipe turns each link against the world, with no reaction at the elbow.
/** @type {(kp: number, kd: number, target: Joints, angle: Joints, spin: Joints) => object} */
function linkPd(kp, kd, target, angle, spin) {
  return {
    upper: pdTorque(kp, kd, wrapAngle(target.shoulder - angle.shoulder), spin.shoulder),
    forearm: pdTorque(kp, kd, wrapAngle(target.elbow - angle.elbow), spin.shoulder + spin.elbow),
  };
}

/* heart */
// Without gravity compensation it sags for good, by about load / kp.
/** @type {(arm: object, goal: Joints) => void} */
function driveMotors(arm, goal) {
  const angle = joints(arm, angleOf), spin = joints(arm, spinOf);
  const pd = settings.drive === 'joint' ? jointPd : linkPd;
  const torque = pd(settings.kp, settings.kd, goal, angle, spin);
  const g = settings.gravity_comp === 'on' ? settings.gravity : 0;
  const held = gravityTorque(settings.l1, settings.l2,
    arm.upper.mass, settings.link_density * settings.l2, g, angle);
  applyTorque(arm.upper, torque.upper + held.shoulder - held.elbow);
  applyTorque(arm.forearm, torque.forearm + held.elbow);
}
/* end */
/* endif */

// Setting the angles takes no force, so no wall can stop it.
/** @type {(arm: object, angle: Joints) => void} */
function setPose({ upper, forearm }, angle) {
  place(upper, polar(settings.l1 / 2, angle.shoulder), angle.shoulder);
  place(forearm, forwardKinematics(settings.l1, settings.l2 / 2, angle),
    angle.shoulder + angle.elbow);
}

/* if payload */
// A pin would stretch under it, so it becomes part of the forearm, whose centre moves out.
/** @type {(forearm: Matter.Body) => void} */
function addPayload(forearm) {
  const mass = forearm.mass + settings.payload, shift = (forearm.toTip * settings.payload) / mass;
  const inertia = forearm.inertia + forearm.mass * shift * forearm.toTip * PX ** 2;
  Matter.Body.setCentre(forearm, toMatter(polar(shift, angleOf(forearm))), true);
  Matter.Body.setMass(forearm, mass);
  Matter.Body.setInertia(forearm, inertia);
  forearm.toTip -= shift;
}

/* endif */
/** @type {(engine: Matter.Engine) => {upper: Matter.Body, forearm: Matter.Body}} */
function addArm(engine) {
  const [upper, forearm] = [settings.l1, settings.l2].map((length) => addBox(engine,
    { length, width: settings.link_width, mass: settings.link_density * length, centre: ORIGIN },
    { ...JOINED, ...SURFACE }));
  forearm.toTip = settings.l2 / 2; // from its centre
  setPose({ upper, forearm }, { shoulder: settings.shoulder0, elbow: settings.elbow0 });
  if (settings.drive === 'teleport') {
    for (const link of [upper, forearm]) Matter.Body.setStatic(link, true);
  } else {
    /* if payload */
    addPayload(forearm);
    /* endif */
    addPin(engine, null, upper, ORIGIN);
    addPin(engine, upper, forearm, polar(settings.l1, settings.shoulder0));
  }
  return { upper, forearm };
}

// Returns the crate, if there is one. Matter's contacts are rough: they part two bodies equally,
// whatever they weigh, and their friction does not grow with the push.
/** @type {(engine: Matter.Engine) => ?Matter.Body} */
function addObstacle(engine) {
  if (settings.obstacle === 'none') return null;
  Matter.Body.setStatic(addBox(engine, settings.obstacle === 'wall' ? WALL : SHELF), true);
  if (settings.obstacle === 'wall') return null;
  return addBox(engine, { ...CRATE, mass: settings.crate_mass }, { ...SURFACE, label: 'crate' });
}

/** @type {() => object} */
function createModel() {
  const engine = createEngine(settings.gravity), arm = addArm(engine), crate = addObstacle(engine);
  /* if ki torque_limit anti_windup delay noise seed filter */
  arm.motors = { shoulder: createMotor(0), elbow: createMotor(1) };
  /* endif */
  let now = 0;

  beforeStep(engine, (time) => {
    const rate = settings.step_rate;
    if (settings.drive === 'teleport') setPose(arm, aim(time).goal);
    else driveMotors(arm, aim(time).goal);
    if (Math.round(time * rate) === Math.round(SHOVE_TIME * rate))
      applyForce(arm.forearm, { x: 0, y: -settings.shove * rate }, tipOf(arm));
  });
  afterStep(engine, (time) => (now = time));

  /** @type {() => object} */
  function read() {
    const tip = tipOf(arm), angle = joints(arm, angleOf), { target } = aim(now);
    return { tip_x: tip.x, tip_y: tip.y, shoulder_angle: angle.shoulder, elbow_angle: angle.elbow,
      goal_x: target.x, goal_y: target.y, tip_distance: distance(tip, target),
      crate_travel: crate ? positionOf(crate).x - CRATE.centre.x : 0 };
  }

  const measure = (last) => ({ tip_error: last.tip_distance });
  return { engine, read, isOver: () => false, measure };
}

/* include units.js */

/* include pins.js */
