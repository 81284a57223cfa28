function worth(roll) {
  const [a, b, c] = [...roll].map(Number);
  if (roll === "421") return 9000;
  if (roll === "111") return 8000;
  if (b === 1) return 1000 * a + 900;
  if (a === c) return 1000 * a + 800;
  return a === b + 1 && b === c + 1 ? 2000 + a : Number(roll);
}

const rolls = require("fs").readFileSync(0, "utf8").trim().split(" ");
console.log(rolls.sort((first, second) => worth(second) - worth(first)));
