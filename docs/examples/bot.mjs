// finans simulate --bots docs/examples/bot.mjs,investor --rotate
// It builds and buys while it has kr. 5,000 to spare, and otherwise gives the plain answer.

const WANTED = ['build', 'buy-share', 'buy-plot'];
const RESERVE = 5000;

export default function decide({ game, actions, you }) {
  const { cash } = game.players.find(({ seat }) => seat === you.seat);
  const affordable = actions.filter(({ cashChange }) => cash + cashChange >= RESERVE);
  const [purchase] = WANTED.flatMap((type) => affordable.filter(({ command }) => command.type === type));
  return (purchase ?? actions[0]).command;
}
