/* global MISSILE, polar, applyForce, applyTorque, lateralDrag, intercept, headingError */
/* global readSensor, pidStep, driveMotor */
/* exported fly */
/* heart */
// With kp 1 and kd 0, intercept's torque is the error of its own aim.
/** @type {(seen: object) => {error: number, throttle: number}} */
function guide(seen) {
  if (settings.guidance === 'pursuit')
    return { error: headingError(seen), throttle: 1 };
  const aim = intercept(seen, 1, 0, settings.thrust / MISSILE.mass);
  return { error: aim.torque, throttle: aim.throttle };
}

// The steering knows only what the sensor says.
/** @type {(body: Matter.Body, chase: object) => void} */
function fly(body, chase) {
  const { velocity, heading } = chase, { motor } = body;
  const { angle, spin } = readSensor(motor, heading, chase.spin);
  const { error, throttle } = guide({ ...chase, heading: angle, spin });
  applyTorque(body, driveMotor(motor, pidStep(motor, error, spin), error));
  applyForce(body, polar(throttle * settings.thrust, heading));
  applyForce(body,
    lateralDrag(MISSILE.mass, settings.lateral_drag, velocity, heading));
}
/* end */
