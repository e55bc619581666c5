import { test } from "vitest";
import { expectNoValue, expectValue, tex } from "./read.ts";

test.each([
  [tex`\arg\max_{t \in [0, 1.00001]} (t e^{-t})`, 1],
  [tex`\left[ x e^{-x} \right]_0^\infty`, 0],
  [tex`\left[ x \ln x - x \right]_0^1`, -1],
  [tex`\left[ \arctan x \right]_{-\infty}^\infty`, tex`\pi`],
  [tex`\sum_{k=1}^{4000000} \frac{1}{k(k+1)}`, "4000000/4000001"],
  [tex`\prod_{k=2}^{5000} (1-1/k^2)`, "5001/10000"],
  [tex`\min_{k=0}^{240000} (k/1000-7.0003)^2`, "0.0003^2"],
  [tex`\arg\min_{t \in [-6,6]} (0.7\Phi(-1.25-t)+0.3\Phi(t-1.25))`, tex`0.4\ln(7/3)`],
  [tex`\max_{t \in [0,100]} (t \sin t)`, 95.8237936084657],
  [tex`\arg\max_{t \in [0,1000]} (e^{-10^8(t-77)^2}+1/(2+t))`, 77],
  [tex`\min_{t \in [-1,2]} |t-1/3|`, 0],
  [tex`\arg\min_{t \in [0,2]} e^t`, 0],
])("has a value: %s", (latex, expected) => expectValue(latex, expected, 9));

test.each([
  tex`\left[ \ln x \right]_1^\infty`,
  tex`\left[ \sin x \right]_1^\infty`,
  tex`\arg\min_{t \in [-2,2]} (t^2-1)^2`,
  tex`\min_{t \in [-1,1]} (1/t)`,
])("has none: %s", (latex) => expectNoValue(latex));
