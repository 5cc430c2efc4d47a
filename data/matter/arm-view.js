/* global ORIGIN, polar */
/* exported view */
// ---- What the page shows -----------------------------------------------------------------------

const view = {
  hint: 'Drag the target.',
  framed() {
    const reach = settings.l1 + settings.l2;
    return [{ x: -reach, y: -0.8 * reach }, { x: reach, y: 0.8 * reach }];
  },
  traced: (signals) => ({ x: signals.tip_x, y: signals.tip_y }),
  drag({ x, y }, time) {
    Object.assign(settings,
      { aim: 'target', target_x: x - settings.target_speed * time, target_y: y });
  },
  draw(pen, signals) {
    const target = { x: signals.goal_x, y: signals.goal_y };
    for (const reach of [settings.l1 + settings.l2, Math.abs(settings.l1 - settings.l2)])
      pen.ring(ORIGIN, pen.pixels(reach), 'fixed');
    for (const pin of [ORIGIN, polar(settings.l1, signals.shoulder_angle)])
      pen.ring(pin, 5, 'white');
    pen.ring(target, 10, 'target');
    pen.text(target, 'target', 'target');
  },
};
