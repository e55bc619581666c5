import { describe } from "vitest";
import { neverProves, proves } from "./support.ts";

describe("integrals, by their integrands", () => {
  proves`
    \int_t^\infty\frac{e^{-x}}{1+x}\,dx \le \int_t^\infty e^{-x}\,dx if t>0
    \int_1^\infty\frac{dx}{x^3+x+1} < \int_1^\infty\frac{du}{u^3}
    \int_1^\infty\frac{\sin^2x}{x^2}\,dx \le \int_1^\infty\frac{dx}{x^2}
    \int_0^{\pi/2}\sin^{n+1}x\,dx \le \int_0^{\pi/2}\sin^nx\,dx if n \ge 0
    \int_0^1e^{x^3}\,dx < e
    \int_1^0e^{x^3}\,dx < 0
    \int_0^a\sqrt{1+x^3}\,dx \ge a if a \ge 0
    \int_a^bf(x)^2\,dx \ge 0 if a<b
  `;
  neverProves`
    \int_0^1e^{x^3}\,dx < 1
    \int_1^0e^{x^3}\,dx > 0
    \int_0^ae^{x^3}\,dx \ge 0
    \int_0^ae^{x^3}\,dx > 0 if a \ge 0
    \int_0^1c\,e^{x^3}\,dx > 0 if c \ge 0
    \int_0^1\max(0,x-2)e^{x^3}\,dx > 0
    \int_0^\infty e^{-x^3-x}\,dx \ge 5
    \int_1^\infty\frac{dx}{x+e^{-x}} < \int_1^\infty\frac{dx}{x-e^{-x}}
    \int e^{x^3}\,dx+\int_0^1e^{x^3}\,dx > \int e^{x^3}\,dx
  `;
});

describe("sums, by their terms", () => {
  proves`
    \sum_{i=1}^n(x_i-\mu)^2 \ge 0
    \sum_{i=1}^n2x_iy_i \le \sum_{i=1}^nx_i^2+\sum_{j=1}^ny_j^2
    \sum_{i=1}^n(x_i^2+1) \ge n if n \ge 0
    \sum_{k=1}^\infty\frac1{2^k+k} < \sum_{k=1}^\infty\frac1{2^k}
  `;
  neverProves`
    \sum_{i=1}^ne^{x_i} > 0
    \sum_{i=1}^nx_i^2 > 0 if n \ge 1
    \sum_{i=1}^nx_i^2 \ge \sum_{i=1}^mx_i^2
    c\sum_{i=1}^nx_i^2 \ge 0
    \sum_{k=1}^\infty\frac1{k+\sqrt k} < \sum_{k=1}^\infty\frac1k
  `;
});

describe("equations in which only one side has a closed form", () => {
  proves`
    \frac x2\sum_{k=0}^\infty\frac{(-1)^k}{2^k}x^{2k} = \sum_{k=0}^\infty\frac{(-1)^k}{2^{k+1}}x^{2k+1}
    \sum_{k=0}^\infty2^kx^k+\sum_{k=0}^\infty(1-2^k)x^k = \sum_{k=0}^\infty x^k
    \sum_{k=0}^\infty\frac{n!}{k!} = \sum_{k=0}^n\frac{n!}{k!}+\sum_{k=n+1}^\infty\frac{n!}{k!} if n \ge 0
    \int_x^0\frac{dt}{1+t^3} = -\int_0^x\frac{dt}{1+t^3}
  `;
  neverProves`
    \sum_{k=0}^\infty\frac1{k!} = \sum_{k=0}^n\frac1{k!}+\sum_{k=n}^\infty\frac1{k!} if n \ge 0
  `;
});

describe("limits, by their bodies", () => {
  proves`
    \lim_{R\to\infty}\int_e^R\frac{dx}{x(\ln x)^p} = \lim_{R\to\infty}\int_1^{\ln R}u^{-p}\,du
    \lim_{R\to\infty}\int_0^R2xe^{-x^6}\,dx = \lim_{S\to\infty}\int_0^{S^2}e^{-u^3}\,du
  `;
  neverProves`
    \lim_{x\to\infty}f(x) = \lim_{x\to-\infty}f(x)
    \lim_{x\to\infty}\frac{f(x)}x = \lim_{y\to\infty}\frac{f(x)}y
    \lim_{x\to0^+}\frac{|x|}xf(1/x) = \lim_{x\to0^-}f(1/x)
  `;
});
