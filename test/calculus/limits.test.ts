import { describe, expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";
import { neverProves, proves } from "./support.ts";

describe("limits of a calculus course", () => {
  proves`
    \lim_{x\to2}(x^2+3x) = 10
    \lim_{x\to1}\frac{x^3-1}{x-1} = 3
    \lim_{x\to\infty}\frac{3x^2+1}{2x^2-x} = \frac32
    \lim_{x\to0}\frac{1-\cos x}{x^2} = \frac12
    \lim_{x\to0}\frac{\sin x-x}{x^3} = -\frac16
    \lim_{x\to0}\frac{\tan x-\sin x}{x^3} = \frac12
    \lim_{x\to0}\frac{\sin(\tan x)-\tan(\sin x)}{x^7} = -\frac{1}{30}
    \lim_{x\to0}\left(\frac1{\sin^2x}-\frac1{x^2}\right) = \frac13
    \lim_{x\to0}\frac{\arcsin x-\arctan x}{x^3} = \frac12
    \lim_{x\to0}(\cos x)^{1/x^2} = e^{-1/2}
    \lim_{x\to0}\frac{(1+x)^{1/x}-e}{x} = -\frac e2
    \lim_{x\to\pi/2}(\sec x-\tan x) = 0
    \lim_{x\to\pi/2^-}\tan x = \infty
    \lim_{x\to0^+}x^x = 1
    \lim_{x\to0}x\ln x = 0
    \lim_{x\to0}\frac1{x^2} = \infty
    \lim_{x\to0^-}\frac{|x|}{x} = -1
    \lim_{x\to0^-}e^{1/x} = 0
    \lim_{x\to2^-}\lfloor x\rfloor = 1
    \lim_{x\to-\infty}\frac{\sqrt{x^2+1}}{x} = -1
    \lim_{x\to-\infty}2e^x\sinh x = -1
    \lim_{x\to\infty}\left(\sqrt[3]{x^3+x^2}-x\right) = \frac13
    \lim_{x\to\infty}x\left(\frac\pi2-\arctan x\right) = 1
    \lim_{x\to1^-}\frac{\arccos x}{\sqrt{1-x}} = \sqrt2
    \lim_{x\to\infty}\tanh x = 1
    \lim_{n\to\infty}\sqrt[n]{n} = 1
    \lim_{x\to\infty}\frac{x^{100}}{e^x} = 0
    \lim_{x\to\infty}(3^x+5^x)^{1/x} = 5
  `;
  neverProves`
    \lim_{x\to0}\frac1x = \infty
    \lim_{x\to0}\frac{|x|}{x} = 1
    \lim_{x\to0}e^{-1/x} = 0
    \lim_{x\to0}\arctan\frac1x = \frac\pi2
    \lim_{x\to2}\lfloor x\rfloor = 2
    \lim_{x\to0}\operatorname{sgn}(x^2) = 0
    \lim_{x\to\infty}(x-\ln x) = 0
    \lim_{x\to\infty}(x)-\lim_{t\to\infty}(t) = 0
  `;
});

describe("limits with parameters", () => {
  proves`
    \lim_{n\to\infty}\left(1-\frac{\lambda}{n}\right)^n = e^{-\lambda}
    \lim_{x\to\infty}\left(\sqrt{x^2+ax}-x\right) = \frac a2
    \lim_{x\to0}\frac{\sin ax}{\sin bx} = \frac ab
    \lim_{p\to0}\frac{x^p-1}{p} = \ln x
    \lim_{p\to0}\left(\frac{a^p+b^p}{2}\right)^{1/p} = \sqrt{ab} if a>0, b>0
    \lim_{p\to\infty}(a^p+b^p)^{1/p} = b if 0<a<b
    \lim_{x\to\infty}x^ae^{-x} = 0
    \lim_{x\to\infty}\frac{\ln x}{x^a} = 0 if a>0
    \lim_{n\to\infty}r^n = 0 if -1<r<1
    \lim_{n\to\infty}\frac{1-r^n}{1-r} = \frac1{1-r} if 0<r<1
    \lim_{x\to\infty}\frac{ax}{2x-1} = \frac a2
    \lim_{h\to0}\frac{\sqrt{x+h}-\sqrt x}{h} = \frac1{2\sqrt x}
    \lim_{h\to0}\frac{\sin(x+h)-\sin x}{h} = \cos x
    \lim_{h\to0}\frac{(x+h)^n-x^n}{h} = nx^{n-1} if x>0
    \lim_{x\to a}\frac{x^3-a^3}{x-a} = 3a^2
    \lim_{c\to\infty}Mc^2\left(\frac1{\sqrt{1-v^2/c^2}}-1\right) = \frac12Mv^2
    \lim_{h\to0}\frac{h\nu}{e^{h\nu/(kT)}-1} = kT
    \lim_{b\to\infty}\left(1+\frac1{2b-q}\left(\frac{ab}x-q\right)\right) = 1+\frac a{2x}
    \lim_{h\to0}\frac{f(x+h)-f(x)}{h} = f'(x)
    \lim_{h\to0}\frac{f(x+h)-2f(x)+f(x-h)}{h^2} = f''(x)
    \lim_{h\to0}\frac{f(g(x+h))-f(g(x))}{h} = f'(g(x))g'(x)
  `;
  neverProves`
    \lim_{x\to\infty}\frac{ax+1}{ax+2} = 1
    \lim_{x\to\infty}e^{-ax} = 0 if a \ge 0
    \lim_{x\to\infty}\frac{x}{ax^2+x} = 0
    \lim_{x\to0}\frac{a}{a+x^2} = 1
    \lim_{x\to0}x^n = 0 if n \ge 0
    \lim_{x\to0^+}x^a = 0 if a \ge 0
    \lim_{n\to\infty}r^n = 0 if -1 \le r<1
    \lim_{x\to\infty}f(1/x)x = f'(0)
  `;
});

describe("limits with oscillating parts", () => {
  proves`
    \lim_{x\to\infty}\frac{\sin x}x = 0
    \lim_{x\to0}x\sin\frac1x = 0
    \lim_{x\to\infty}\frac{x+\sin x}{x-\cos x} = 1
    \lim_{x\to\infty}x(2+\sin x) = \infty
    \lim_{n\to\infty}\frac{(-1)^n}{n} = 0
    \lim_{x\to\infty}\frac{\lfloor x\rfloor}{x} = 1
    \lim_{x\to\infty}e^{-x}(\sin x+\cos x) = 0
  `;
  neverProves`
    \lim_{x\to\infty}\sin x = 0
    \lim_{x\to\infty}x(1+\sin x) = \infty
    \lim_{x\to\infty}\frac1{x\sin x} = 0
    \lim_{x\to\infty}\frac{\tan x}{x} = 0
    \lim_{x\to\infty}\frac{1}{1+x\sin^2x} = 0
    \lim_{x\to\infty}e^{-x\sin^2x} = 0
    \lim_{n\to\infty}(-1)^n = 1
  `;
});

describe("limits of special functions, sums and integrals", () => {
  proves`
    \lim_{n\to\infty}\frac{n!\,e^n}{n^n\sqrt n} = \sqrt{2\pi}
    \lim_{n\to\infty}\frac{(n!)^{1/n}}{n} = \frac1e
    \lim_{n\to\infty}\frac{x^n}{n!} = 0
    \lim_{n\to\infty}\binom{2n}{n}\frac{\sqrt n}{4^n} = \frac1{\sqrt\pi}
    \lim_{x\to\infty}\frac{\Gamma(x+a)}{\Gamma(x)x^a} = 1
    \lim_{n\to\infty}\binom nm\left(\frac\lambda n\right)^m\left(1-\frac\lambda n\right)^{n-m} = \frac{\lambda^me^{-\lambda}}{m!} if m \ge 0, \lambda>0
    \lim_{x\to0}x\,\Gamma(x) = 1
    \lim_{x\to\infty}xe^{x^2/2}(1-\Phi(x)) = \frac1{\sqrt{2\pi}}
    \lim_{x\to-\infty}\Phi(x) = 0
    \lim_{n\to\infty}\sum_{k=1}^n\frac{k^2}{n^3} = \frac13
    \lim_{n\to\infty}\sum_{k=1}^n\frac1{k^2} = \frac{\pi^2}6
    \lim_{n\to\infty}\left(\sum_{k=1}^{2n}\frac1k-\sum_{k=1}^n\frac1k\right) = \ln2
    \lim_{n\to\infty}\frac1{\ln n}\sum_{k=0}^n\frac1{2k+1} = \frac12
    \lim_{n\to\infty}\sum_{k=1}^n\frac1{n+k} = \ln2
    \lim_{n\to\infty}\sum_{k=1}^n\frac{b-a}{n}f\left(a+k\frac{b-a}n\right) = \int_a^bf(x)\,dx
    \lim_{x\to\infty}xe^{-x^2}\int_0^xe^{t^2}\,dt = \frac12
    \lim_{R\to\infty}\int_{\ln3}^{\ln R}\frac{dx}{x\ln x} = \infty
    \lim_{n\to\infty}\left|\frac{(-1)^{n+1}x^{n+1}n}{(-1)^nx^n(n+1)}\right| = |x|
    \lim_{R\to\infty}\int_1^R\frac{dx}{x^2} = 1
    \lim_{R\to\infty}\int_1^R\frac{dx}{x} = \infty
    \lim_{t\to0^+}\int_t^1\frac{dx}{\sqrt x} = 2
    \lim_{x\to0}\frac1{x^3}\int_0^x\sin(t^2)\,dt = \frac13
    \lim_{h\to0}\frac1h\int_x^{x+h}f(t)\,dt = f(x)
    \lim_{R\to\infty}\int_0^Re^{-x^3}\,dx = \Gamma(4/3)
  `;
  neverProves`
    \lim_{n\to\infty}\sum_{n=1}^n\frac1{\sqrt n} = 1
    \lim_{x\to\infty}e^x\int_{1/x}^{1/x+e^{-x}}(2+t)^t\,dt = 2
  `;
  test("a sum that is multiplied by itself is no Riemann sum", async () => {
    const square = String.raw`\lim_{n\to\infty} S \cdot S = \int_0^1 e^{2t^2}\,dt`;
    expect(await verdictOf(square, { let: [String.raw`S = \sum_{k=1}^n e^{k^2/n^2} / \sqrt n`] })).toBe("refuted");
  });
});

describe("limits over several rates of growth", () => {
  proves`
    \lim_{x\to\infty}e^x\left(e^{1/x-e^{-x}}-e^{1/x}\right) = -1
    \lim_{x\to\infty}e^x\left(\exp\left(\frac1x+e^{-x}+e^{-x^2}\right)-\exp\left(\frac1x-e^{-e^x}\right)\right) = 1
    \lim_{x\to\infty}\left(\exp\left(\frac{e^{x-e^{-x}}}{1-1/x}\right)-\exp(e^x)\right) = \infty
    \lim_{x\to\infty}\left(\exp\left(\exp\left(\frac{e^x}{1-1/x}\right)\right)-\exp\left(\exp\left(\frac{e^x}{1-1/x-(\ln x)^{-\ln x}}\right)\right)\right) = -\infty
    \lim_{x\to\infty}\frac{\exp(\exp(\exp(x+e^{-x})))}{\exp(\exp(\exp(x)))} = \infty
    \lim_{x\to\infty}\frac{\exp(\exp(\exp(x)))}{\exp(\exp(\exp(x-e^{-e^x})))} = \infty
    \lim_{x\to\infty}\frac{\exp(\exp(\exp(x)))}{\exp(\exp(\exp(x-e^{-e^{e^x}})))} = 1
    \lim_{x\to\infty}\frac{\exp(e^x)}{\exp\left(\exp\left(x-e^{-e^{e^x}}\right)\right)} = 1
    \lim_{x\to\infty}\frac{(\ln x)^2\exp\left(\sqrt{\ln x}(\ln(\ln x))^2\exp\left(\sqrt{\ln(\ln x)}(\ln(\ln(\ln x)))^3\right)\right)}{\sqrt x} = 0
    \lim_{x\to\infty}\frac{x\ln(x)\left(\ln(xe^x-x^2)\right)^2}{\ln\left(\ln\left(x^2+2\exp(\exp(3x^3\ln x))\right)\right)} = \frac13
    \lim_{x\to\infty}\frac{\exp\left(\frac{xe^{-x}}{e^{-x}+e^{-2x^2/(x+1)}}\right)-e^x}{x} = -e^2
    \lim_{x\to\infty}\frac{x}{\ln\left(x^{\ln\left(x^{\ln2/\ln x}\right)}\right)} = \infty
    \lim_{x\to\infty}\frac{\exp\left(\exp\left(2\ln(x^5+x)\ln(\ln x)\right)\right)}{\exp\left(\exp\left(10\ln(x)\ln(\ln x)\right)\right)} = \infty
    \lim_{x\to\infty}\frac{4\exp\left(\exp\left(\frac52x^{-5/7}+\frac{21}8x^{6/11}+2x^{-8}+\frac{54}{17}x^{49/45}\right)\right)^8}{9\left(\ln\left(\ln\left(-\ln\left(\frac43x^{-5/14}\right)\right)\right)\right)^{7/6}} = \infty
    \lim_{x\to\infty}\frac{\exp\left(\frac{4xe^{-x}}{e^{-x}+e^{-2x^2/(x+1)}}\right)-e^x}{(e^x)^4} = 1
    \lim_{x\to\infty}\frac{\exp\left(\frac{xe^{-x}}{e^{-x}+e^{-2x^2/(x+1)}}\right)}{e^x} = 1
    \lim_{x\to\infty}\left(\frac{\exp\left(\frac{e^{-x/(1+e^{-x})}}{1}\right)\exp\left(-\frac{x}{1+e^{-x/(1+e^{-x})}}\right)\exp\left(e^{-x+e^{-x/(1+e^{-x})}}\right)}{\left(e^{-x/(1+e^{-x})}\right)^2}-e^x+x\right) = 2
    \lim_{x\to\infty}\frac{\ln(x)\left(\ln(\ln x+\ln(\ln x))-\ln(\ln x)\right)}{\ln\left(\ln x+\ln(\ln(\ln x))\right)} = 1
    \lim_{x\to\infty}\exp\left(\frac{\ln\left(\ln\left(x+e^{\ln(x)\ln(\ln x)}\right)\right)}{\ln\left(\ln\left(\ln\left(e^x+x+\ln x\right)\right)\right)}\right) = e
    \lim_{x\to\infty}e^x\left(\sin\left(\frac1x+e^{-x}\right)-\sin\left(\frac1x+e^{-x^2}\right)\right) = 1
    \lim_{x\to\infty}e^{e^x}\left(\exp\left(\sin\left(\frac1x+e^{-e^x}\right)\right)-\exp\left(\sin\left(\frac1x\right)\right)\right) = 1
    \lim_{x\to\infty}\left(\operatorname{erf}\left(x-e^{-e^x}\right)-\operatorname{erf}(x)\right)e^{e^x}e^{x^2} = -\frac2{\sqrt\pi}
    \lim_{x\to\infty}e^x\left(\Gamma(x+e^{-x})-\Gamma(x)\right) = \infty
    \lim_{x\to\infty}\left(\exp\left(\Gamma(x-e^{-x})e^{1/x}\right)-\exp(\Gamma(x))\right) = \infty
    \lim_{x\to\infty}\frac{\Gamma\left(x+\frac1{\Gamma(x)}\right)-\Gamma(x)}{\ln x} = 1
    \lim_{x\to\infty}x\left(\Gamma\left(x-\frac1{\Gamma(x)}\right)-\Gamma(x)+\ln x\right) = \frac12
    \lim_{x\to\infty}\left(\frac{\Gamma\left(x+\frac1{\Gamma(x)}\right)-\Gamma(x)}{\ln x}-\cos\frac1x\right)x\ln x = -\frac12
    \lim_{x\to\infty}\left(\frac{\Gamma(x+1)}{\sqrt{2\pi}}-e^{-x}\left(x^{x+1/2}+\frac{x^{x-1/2}}{12}\right)\right) = \infty
    \lim_{x\to\infty}\frac{\ln(\Gamma(\Gamma(x)))}{e^x} = \infty
    \lim_{x\to\infty}\frac{\exp(\exp(\operatorname{digamma}(\operatorname{digamma}(x))))}{x} = e^{-1/2}
    \lim_{x\to\infty}\frac{\exp(\exp(\operatorname{digamma}(\ln x)))}{x} = e^{-1/2}
    \lim_{x\to\infty}\frac{\max(x,e^x)}{\ln\left(\min\left(e^{-x},e^{-e^x}\right)\right)} = -1
  `;
});
