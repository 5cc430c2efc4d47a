/* exported createMotor, readSensor, pidStep, driveMotor */
// A real motor: its sensor is late and noisy, and its torque has a limit. `axis` tells one motor's
// noise from another's.
/** @type {(axis: number) => object} */
function createMotor(axis) {
  return { integral: 0, history: [], random: scramble(2 * settings.seed + axis) };
}

// Math.random takes no seed. This gives the same noise as the tutor does.
/** @type {(bits: number) => number} */
function scramble(bits) {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

// Box and Muller's transform: a normal number with a standard deviation of 1.
/** @type {(motor: object) => number} */
function normal(motor) {
  const next = () => (motor.random = (motor.random + 0x9e3779b9) | 0);
  const uniform = () => (scramble(next()) + 0.5) / 2 ** 32;
  return Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

// Once a step. The spin gets the change of the angle's error over dt, and then a low-pass filter.
/** @type {(motor: object, angle: number, spin: number) => {angle: number, spin: number}} */
function readSensor(motor, angle, spin) {
  const { history } = motor, dt = 1 / settings.step_rate, error = settings.noise * normal(motor);
  if (history.length === 0) Object.assign(motor, { lastError: error, spin });
  history.push({ angle, spin });
  while (history.length > 1 + Math.round(settings.delay * settings.step_rate)) history.shift();
  const raw = history[0].spin + (error - motor.lastError) / dt;
  motor.spin += (dt / (settings.filter + dt)) * (raw - motor.spin);
  motor.lastError = error;
  return { angle: history[0].angle + error, spin: motor.spin };
}

/** @type {(motor: object, error: number, spin: number) => number} */
function pidStep(motor, error, spin) {
  motor.integral += error / settings.step_rate;
  return settings.kp * error + settings.ki * motor.integral - settings.kd * spin;
}

// The torque that it gives. At the limit, anti-windup takes back what the step added up.
/** @type {(motor: object, asked: number, error: number) => number} */
function driveMotor(motor, asked, error) {
  if (settings.torque_limit === 0 || Math.abs(asked) <= settings.torque_limit) return asked;
  if (settings.anti_windup === 'on' && error * asked > 0)
    motor.integral -= error / settings.step_rate;
  return Math.sign(asked) * settings.torque_limit;
}
