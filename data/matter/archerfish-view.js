/* global ORIGIN, imageOf */
/* exported view */
// ---- What the page shows -----------------------------------------------------------------------

const perchOf = () => ({ x: settings.target_x, y: settings.target_y });
const eyeOf = () => ({ x: 0, y: -settings.eye_depth });

const view = {
  hint: 'Drag the insect. The shot is in slow motion, and rings mark what is too small to see.',
  holdsStill: true, // while it is dragged
  framed(signals) {
    const drop = { x: signals.drop_x, y: signals.drop_y };
    return [{ x: -0.1, y: -0.1 }, eyeOf(), perchOf(), imageOf(perchOf()), drop];
  },
  traced: (signals) => ({ x: signals.drop_x, y: signals.drop_y }),
  drag({ x, y }) {
    Object.assign(settings, { target_x: x, target_y: Math.max(y, 0.02) });
  },
  draw(pen, signals) {
    const insect = { x: signals.insect_x, y: signals.insect_y }, image = imageOf(perchOf());
    const eye = eyeOf(), entry = { x: (image.x * -eye.y) / (image.y - eye.y), y: 0 };
    pen.line([{ x: -1000, y: 0 }, { x: 1000, y: 0 }], 'body');
    pen.line([perchOf(), entry, eye], '#6b6a3c');
    pen.line([entry, image], 'fixed', [6, 6]);
    pen.ring(image, 6, 'guide');
    pen.text(image, 'where it seems to be', 'guide');
    pen.line([ORIGIN, eye], 'white');
    pen.ring(eye, 4, 'white');
    pen.text({ x: 0, y: eye.y - 28 / pen.pixels(1) }, "the fish's eye", 'white');
    pen.ring(insect, Math.max(10, pen.pixels(settings.insect_radius)), 'target');
    pen.text(insect, 'insect', 'target');
    pen.ring(view.traced(signals), Math.max(4, pen.pixels(settings.drop_radius)), 'body');
  },
};
