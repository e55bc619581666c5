// Documents of any size, along each way in which a text can grow. All their claims are true and distinct.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const square = (k) => `$$ (x + ${k})^2 - 1 = x^2 + ${2 * k}x + ${k * k - 1} = (x + ${k - 1})(x + ${k + 1}) $$\n\n`;

export const GROWTH = {
  formulas: (count) => ({ "a.md": times(count, square).join("") }),
  "chain length": (count) => ({
    "a.md": `$$\n\\begin{aligned}\nx^2 + x\n${times(count, (k) => `&= (x + ${k})(x - ${k}) + x + ${k * k} \\\\\n`).join("")}\\end{aligned}\n$$\n`,
  }),
  definitions: (count) => ({
    "a.md": times(
      count,
      (k) => `<!-- stepcheck\nlet c_{${k}} = x + ${k}\nclaim\n-->\n$$ c_{${k}}^2 = x^2 + ${2 * k}x + ${k * k} $$\n\n`,
    ).join(""),
  }),
  files: (count) => Object.fromEntries(times(count, (k) => [`${k}.md`, square(k)])),
};
