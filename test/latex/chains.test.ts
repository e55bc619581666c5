import { expect, it } from "vitest";
import { chainsOf, layoutOf } from "./read.ts";

const { raw } = String;
const align = (rows) => `\\begin{align*}${rows}\\end{align*}`;

it.each([
  [raw`a = b < c.`, ["a = b < c"]],
  [raw`a = b \qquad c = d`, ["a = b", "c = d"]],
  [raw`a = b \quad = c`, ["a = b = c"]],
  [raw`a = b, c = d \implies p = q`, ["a = b", "c = d", "p = q"]],
  [raw`a = 1 + \cdots + n = b = c`, ["a = ? = b = c"]],
  [raw`x = 5 \text{ m/s}`, ["x = 5"]],
  [raw`2 + 3 = 5\;\;\;\;(2.1)`, ["2 + 3 = 5"]],
  [raw`2 + 3 = 5~~~~[4]`, ["2 + 3 = 5"]],
  [raw`1 + 1 = 2!`, ["1 + 1 = 2!"]],
  [align(raw`a &= b \\[2pt] &= c \\ p = & q`), ["a = b = c", "p = q"]],
  [align(raw`a &= b + \\ & + c \\ &\quad - p \\ &= q`), ["a = b + c - p = q"]],
  [align(raw`a &= b \\ -p &= q`), ["a = b", "-p = q"]],
  [align(raw`a &= b & p &= q \\ &= c & &= r`), ["a = b = c", "p = q = r"]],
  [align(raw`a &= b && \text{since $u = 1$} \\ &= c && (\text{by parts})`), ["a = b = c", "u = 1"]],
  [align(raw`a &= b \intertext{Now put $u = 2$, so} &= c`), ["a = b = c", "u = 2"]],
  [align(raw`a &= b & p &= q \\ c &= r & &= s`), ["a = b", "p = q", "c = r = s"]],
  [align(raw`& a + b \\ &= c`), ["a + b = c"]],
  [align(raw`a &= 2\left(b \right. \\ &\left. + c\right)`), ["a = 2(b + c)"]],
  [raw`\begin{eqnarray} a &=& b \nonumber \\ &=& c \end{eqnarray}`, ["a = b = c"]],
  [raw`\begin{equation}\begin{split} a &= b \\ &= c \; . \end{split}\end{equation}`, ["a = b = c"]],
  [raw`\begin{multline} a + b \\ - c = p \end{multline}`, ["a + b - c = p"]],
  [raw`\begin{cases} x + y = 1 \\ x - y = 0 \end{cases}`, ["x + y = 1", "x - y = 0"]],
  [
    raw`y = \begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}`,
    [raw`y = \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}`],
  ],
])("splits %s", (latex, chains) => {
  expect(layoutOf(latex)).toEqual(chains);
});

it("says what joins each chain to the one before", () => {
  const chains = chainsOf(raw`a = 1 \text{ or } a = 2 \Rightarrow b = 3 \quad \text{for } x > 0, y > 0`);
  expect(chains.map(({ joint }) => joint)).toEqual(["row", "or", "implies", "proviso", "proviso"]);
});

it("keeps what is written over a sign, and the labels of its row", () => {
  const [{ signs }] = chainsOf(align(raw`a &:= b \label{one} \\ &\overset{\eqref{two}}{=} c \\ &\stackrel{!}{=} 0`));
  expect(signs).toMatchObject([
    { marked: "definition", labels: ["one"] },
    { marked: "explained", cites: ["two"], labels: [] },
    { marked: "demand", operator: "=" },
  ]);
});
