/* global joints, angleOf, spinOf, applyTorque, wrapAngle, gravityTorque */
/* global readSensor, pidStep, driveMotor */
/* exported driveMotors */
/* heart */
// The elbow's motor is mounted on the upper arm, which feels the opposite
// torque. With drive 'link', each link is turned against the world.
/** @type {(arm: object, goal: Joints) => void} */
function driveMotors(arm, goal) {
  const angle = joints(arm, angleOf), spin = joints(arm, spinOf);
  for (const [joint, motor] of Object.entries(arm.motors)) {
    const seen = readSensor(motor, angle[joint], spin[joint]);
    [angle[joint], spin[joint]] = [seen.angle, seen.spin];
  }
  const g = settings.gravity_comp === 'on' ? settings.gravity : 0;
  const held = gravityTorque(settings.l1, settings.l2,
    arm.upper.mass, settings.link_density * settings.l2, g, angle);
  if (settings.drive === 'link') {
    spin.elbow += spin.shoulder;
    held.shoulder -= held.elbow;
  }
  const [shoulder, elbow] = ['shoulder', 'elbow'].map((joint) => {
    const motor = arm.motors[joint];
    const error = wrapAngle(goal[joint] - angle[joint]);
    const asked = pidStep(motor, error, spin[joint]) + held[joint];
    return driveMotor(motor, asked, error);
  });
  const reaction = settings.drive === 'link' ? 0 : elbow;
  applyTorque(arm.upper, shoulder - reaction);
  applyTorque(arm.forearm, elbow);
}
/* end */
