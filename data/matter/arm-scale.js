/* exported PX */
// Pixels in a metre. Matter's pins turn a body of few pixels too little, so a link keeps its 20.
const PX = Math.max(100, 20 / settings.link_width);
