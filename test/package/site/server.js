import * as elements from 'freecell-game';
import * as engine from 'freecell-game/engine';
import 'freecell-game/locales/ja';

const start = engine.deal(617);
const { won } = engine.replay(start, engine.solve(start).moves);
console.log(JSON.stringify({ elements: Object.keys(elements), engine: Object.keys(engine), won }));
