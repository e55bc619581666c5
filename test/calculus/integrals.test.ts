import { describe } from "vitest";
import { neverProves, proves, provesInTheEnd } from "./support.ts";

describe("integrals by antiderivative", () => {
  proves`
    \int_0^2(3x^2-x+1)\,dx = 8
    \int_a^{2b}x\,dx = \frac{4b^2-a^2}2
    \int_0^1(2x+1)^{99}\,dx = \frac{3^{100}-1}{200}
    \int_1^x\frac{dt}t = \ln x
    \int_{-2}^{-1}\frac{dx}x = -\ln2
    \int_0^1x^p\,dx = \frac1{p+1}
    \int_0^1 2^x\,dx = \frac1{\ln2}
    \int_{-1}^8\sqrt[3]x\,dx = \frac{45}4
    \int_0^t\lambda e^{-\lambda x}\,dx = 1-e^{-\lambda t}
    \int_0^1x\sin(1+x^2)\,dx = \frac{\cos1-\cos2}2
    \int_0^1x^3\sqrt{1+x^2}\,dx = \frac{2(1+\sqrt2)}{15}
    \int_0^{\pi/4}x\tan(x^2)\,dx = -\frac12\ln\left(\cos(\pi^2/16)\right)
    \int_1^\pi\frac{\cos(\ln x)}x\,dx = \sin(\ln\pi)
    \int_e^{e^2}\frac{dx}{x\ln x} = \ln2
    \int_0^1\frac{dx}{1+e^x} = 1+\ln2-\ln(1+e)
    \int_0^4e^{\sqrt x}\,dx = 2e^2+2
    \int_0^1\frac{dx}{1+\sqrt x} = 2-2\ln2
    \int_1^{64}\frac{dx}{\sqrt x+\sqrt[3]x} = 11-6\ln\frac32
    \int_0^3x\sqrt{x+1}\,dx = \frac{116}{15}
    \int_0^1x^2e^x\,dx = e-2
    \int_0^1\arctan x\,dx = \frac\pi4-\frac{\ln2}2
    \int_0^1x\arcsin x\,dx = \frac\pi8
    \int_1^e(\ln x)^2\,dx = e-2
    \int_0^\pi e^x\sin x\,dx = \frac{e^\pi+1}2
    \int_1^e\sin(\ln x)\,dx = \frac{e\sin1-e\cos1+1}2
    \int_0^1\frac{xe^x}{(1+x)^2}\,dx = \frac e2-1
    \int_0^1\cosh^2x\,dx = \frac12+\frac{\sinh2}4
    \int_0^2tf''(t)\,dt = 2f'(2)-f(2)+f(0)
    \int_a^bf'(g(x))g'(x)\,dx = f(g(b))-f(g(a))
  `;
});

describe("rational integrands", () => {
  proves`
    \int_0^1\frac{x^4(1-x)^4}{1+x^2}\,dx = \frac{22}7-\pi
    \int_2^3\frac{dx}{x^2-1} = \frac12\ln\frac32
    \int_0^1\frac{dx}{x^3+1} = \frac{\ln2}3+\frac\pi{3\sqrt3}
    \int_4^5\frac{dx}{x^3-6x^2+11x-6} = \frac12\ln\frac{32}{27}
    \int_0^1\frac{dx}{(x^2+1)^2} = \frac14+\frac\pi8
    \int_0^1\frac{dx}{x^2-2} = \frac1{2\sqrt2}\ln\frac{\sqrt2-1}{\sqrt2+1}
    \int_{-\infty}^\infty\frac{dx}{x^4+1} = \frac\pi{\sqrt2}
    \int_{-\infty}^\infty\frac{dx}{x^2+x+1} = \frac{2\pi}{\sqrt3}
    \int_{-\infty}^\infty\frac{dx}{(x^2+a^2)(x^2+b^2)} = \frac\pi{ab(a+b)} if a>0, b>0
    \int_2^\infty\frac{dt}{t^4-1} = \frac{\ln3}4+\frac12\arctan2-\frac\pi4
  `;
});

describe("trigonometric integrands and radicals", () => {
  proves`
    \int_0^{\pi/2}\sin^8x\,dx = \frac{35\pi}{256}
    \int_0^{\pi/2}\sin^3x\cos^2x\,dx = \frac2{15}
    \int_0^{\pi/4}\sec^3x\,dx = \frac{\sqrt2+\ln(1+\sqrt2)}2
    \int_0^{\pi/4}\tan^4x\,dx = \frac\pi4-\frac23
    \int_0^Lx\sin^2\left(\frac{\pi x}L\right)dx = \frac{L^2}4 if L>0
    \int_0^L\sin^2\left(\frac{n\pi x}L\right)dx = \frac L2 if L>0, n>0
    \int_{-\pi}^\pi\sin(mx)\sin(nx)\,dx = 0 if m>n>0
    \int_{-\pi}^\pi x\sin(nx)\,dx = \frac{2\pi(-1)^{n+1}}n
    \int_0^{2\pi}\frac{dx}{2+\cos x} = \frac{2\pi}{\sqrt3}
    \int_0^{2\pi}\frac{dx}{a+b\cos x} = \frac{2\pi}{\sqrt{a^2-b^2}} if a>b>0
    \int_0^\pi\frac{dx}{1+\sin^2x} = \frac\pi{\sqrt2}
    \int_0^{\pi/2}\sqrt{\sin x}\cos^3x\,dx = \frac8{21}
    \int_{-r}^r\sqrt{r^2-x^2}\,dx = \frac{\pi r^2}2 if r>0
    \int_0^4\frac{dx}{(4+x^2)^{3/2}} = \frac1{2\sqrt5}
    \int_0^1\sqrt{1+4x^2}\,dx = \frac{\sqrt5}2+\frac14\ln(2+\sqrt5)
    \int_1^2\frac{\sqrt{x^2-1}}x\,dx = \sqrt3-\frac\pi3
    \int_0^2\frac{dx}{\sqrt{2x-x^2}} = \pi
    \int_{-1}^1\frac{\sqrt{1-x^2}}{1+x^2}\,dx = \pi(\sqrt2-1)
    \int_{-1}^1\sqrt{\frac{1+x}{1-x}}\,dx = \pi
    \int_{-\infty}^\infty\frac{dx}{(x^2+d^2)^{3/2}} = \frac2{d^2}
  `;
  neverProves`
    \int_0^{2\pi}\frac{dx}{2+\cos x} = 0
    \int_{-\pi}^\pi\sin(mx)\sin(nx)\,dx = 0
    \int_0^\pi\cos(nx)\,dx = 0
    \int_{-r}^r\sqrt{r^2-x^2}\,dx = \frac{\pi r^2}2
    \int_0^a\frac{dx}{\sqrt{a^2-x^2}} = \frac\pi2
  `;
});

describe("integrands with kinks and jumps", () => {
  proves`
    \int_{-1}^2|x|\,dx = \frac52
    \int_0^3|x^2-3x+2|\,dx = \frac{11}6
    \int_0^{2\pi}|\sin x|\,dx = 4
    \int_0^{\pi/2}|\sin x-\cos x|\,dx = 2\sqrt2-2
    \int_0^1|x-a|\,dx = a^2-a+\frac12 if 0<a<1
    \int_{-5}^5\frac{dx}{\sqrt{|x-1|}} = 4+2\sqrt6
    \int_0^2\min(x,x^2)\,dx = \frac{11}6
    \int_0^3\lfloor x\rfloor\,dx = 3
    \int_0^2\begin{cases}x&x<1\\2&x\ge1\end{cases}\,dx = \frac52
    \int_0^2\sqrt{x+\frac1x-2}\,dx = \frac{8-2\sqrt2}3
    \int_{-3\pi/4}^{-\pi/4}\frac{\sqrt{2-2\cos2x}}2\,dx = \sqrt2
    \int_0^{2\pi}\sqrt{2-2\cos t}\,dt = 8
    \int_0^\pi\sqrt{1-\sin^2x}\,dx = 2
    \int_1^2\sqrt{1+\left(\frac{x^2}2-\frac1{2x^2}\right)^2}\,dx = \frac{17}{12}
    \int_{-\infty}^\infty\frac{x^2}{2b}e^{-|x|/b}\,dx = 2b^2 if b>0
  `;
  neverProves`
    \int_0^2\sqrt{x+\frac1x-2}\,dx = \frac{2\sqrt2}3
    \int_0^\pi\sqrt{1-\sin^2x}\,dx = 0
    \int_0^1|x-a|\,dx = a^2-a+\frac12
  `;
});

describe("improper integrals", () => {
  proves`
    \int_e^\infty\frac{dx}{x(\ln x)^p} = \frac1{p-1} if p>1
    \int_t^1\frac{dx}x = \left[\ln|x|\right]_t^1
    \int_0^1\ln x\,dx = -1
    \int_1^\infty\frac{dx}{x^p} = \frac1{p-1}
    \int_0^\infty e^{-st}\,dt = \frac1s
    \int_0^\infty e^{-st}\sin t\,dt = \frac1{s^2+1} if s>0
    \int_0^\infty te^{-st}\cos(at)\,dt = \frac{s^2-a^2}{(s^2+a^2)^2} if s>0
    \int_{-1}^1\frac{dx}{x^{2/3}} = 6
    \int_{-\infty}^\infty\frac{dx}{\cosh x} = \pi
    \int_k^\infty x\frac{ak^a}{x^{a+1}}\,dx = \frac{ak}{a-1} if a>1, k>0
    \left[-xe^{-x}\right]_0^\infty = 0
    \left[x\ln x-x\right]_0^1 = -1
    \left[\ln|x|\right]_a^b = \ln\frac ba if 0<a<b
  `;
  neverProves`
    \int_{-1}^1\frac{dx}{x^2} = -2
    \int_{-1}^1\frac{dx}x = 0
    \int_{-1}^0\frac{dx}x+\int_0^1\frac{dx}x = 0
    \int_0^\pi\tan x\,dx = 0
    \int_0^\pi\sec^2x\,dx = 0
    \int_{-\infty}^\infty\frac x{1+x^2}\,dx = 0
    \int_{-\infty}^\infty\sin x\,dx = 0
    \int_0^\infty\cos x\,dx = 0
    \int_0^\infty x^{-3/2}e^{-x}\,dx = -2\sqrt\pi
    \int_0^\infty e^{-st}\,dt = \frac1s if s<0
    \int_0^\infty\lambda e^{-\lambda x}\,dx = 1
    \left[x^n\right]_0^1 = 1 if n \ge 0
    \left[x\ln x\right]_a^1 > 0 if 0 \le a<1
    \int_0^\infty ax^{a-1}e^{-x^a}\,dx = 1 if a \ge 0
    \int_0^1ax^{a-1}\,dx = 1 if a \ge 0
    \int_{-2}^{-1}\int_0^\infty e^{-xy}\,dx\,dy = -\ln2
  `;
});

describe("the classical families", () => {
  proves`
    \int_{-\infty}^\infty e^{-ax^2+bx}\,dx = \sqrt{\frac\pi a}e^{b^2/(4a)} if a>0
    \int_{-\infty}^\infty\frac{x^4}{\sqrt{2\pi}}e^{-x^2/2}\,dx = 3
    \int_{-\infty}^t\frac1{\sigma\sqrt{2\pi}}e^{-\frac{(x-\mu)^2}{2\sigma^2}}\,dx = \Phi\left(\frac{t-\mu}\sigma\right) if \sigma>0
    \int_{-\infty}^\infty\frac{e^{-\frac{(x-\mu)^2}{2\sigma^2}}}{\sigma\sqrt{2\pi}}\left(\frac{x^2}2-\frac{(x-\mu)^2}{2\sigma^2}-\ln\sigma\right)dx = \frac{\sigma^2+\mu^2-1}2-\ln\sigma if \sigma>0
    \int_0^\infty\frac1{\sigma\sqrt{2\pi}}e^{-\frac{(\ln x-\mu)^2}{2\sigma^2}}\,dx = e^{\mu+\sigma^2/2} if \sigma>0
    \int_{-\infty}^\infty e^{-x^2}\cos(2bx)\,dx = \sqrt\pi e^{-b^2}
    \int_{-\infty}^\infty\cos(tx)e^{-(x-\mu)^2/2}\,dx = \sqrt{2\pi}e^{-t^2/2}\cos(\mu t)
    \int_{-\infty}^\infty x^{2n}e^{-x^2}\,dx = \Gamma\left(n+\frac12\right) if n \ge 0
    \int_0^\infty x^ne^{-x}\,dx = n! if n \ge 0
    \int_0^\infty x\frac{\beta^\alpha}{\Gamma(\alpha)}x^{\alpha-1}e^{-\beta x}\,dx = \frac\alpha\beta if \alpha>0, \beta>0
    \int_0^\infty x\frac k\lambda\left(\frac x\lambda\right)^{k-1}e^{-(x/\lambda)^k}\,dx = \lambda\Gamma\left(1+\frac1k\right) if k>0, \lambda>0
    \int_0^\infty x^{-a-1}e^{-b/x}\,dx = \frac{\Gamma(a)}{b^a} if a>0, b>0
    \int_0^\infty x^{a-1}e^{-x}\ln x\,dx = \Gamma(a)\operatorname{digamma}(a) if a>0
    \int_0^1x^a(1-x)^b\,dx = \frac{\Gamma(a+1)\Gamma(b+1)}{\Gamma(a+b+2)} if a>0, b>0
    \int_0^t x^{a-1}(t-x)^{b-1}\,dx = t^{a+b-1}\frac{\Gamma(a)\Gamma(b)}{\Gamma(a+b)} if a>0, b>0, t>0
    \int_0^1x^a(\ln x)^2\,dx = \frac2{(a+1)^3} if a>0
    \int_0^1(-\ln x)^p\,dx = \Gamma(p+1) if p>0
    \int_0^\infty\frac{t^{a-1}}{1+t}\,dt = \frac\pi{\sin(\pi a)} if 0<a<1
    \int_{-\infty}^\infty\left(1+\frac{x^2}\nu\right)^{-\frac{\nu+1}2}dx = \frac{\sqrt{\nu\pi}\,\Gamma(\nu/2)}{\Gamma\left(\frac{\nu+1}2\right)} if \nu>0
    \int_0^\infty\frac{\ln x}{1+x^2}\,dx = 0
    \int_0^{\pi/2}\sqrt{\tan x}\,dx = \frac\pi{\sqrt2}
    \int_0^{\pi/2}\ln(\sin x)\,dx = -\frac\pi2\ln2
    \int_0^\infty\frac{x^3}{e^x-1}\,dx = \frac{\pi^4}{15}
    \int_0^\infty\frac x{e^x+1}\,dx = \frac{\pi^2}{12}
    \int_0^\infty\frac{x^4e^x}{(e^x-1)^2}\,dx = \frac{4\pi^4}{15}
    \int_0^1\frac{\ln x}{1-x}\,dx = -\frac{\pi^2}6
    \int_0^1\frac{\ln(1+x)}x\,dx = \frac{\pi^2}{12}
    \int_0^\infty\frac{\sin x}x\,dx = \frac\pi2
    \int_{-\infty}^\infty\frac{\sin^2x}{x^2}\,dx = \pi
    \int_0^\infty\sin(x^2)\,dx = \sqrt{\frac\pi8}
    \int_0^\infty\frac{e^{-ax}-e^{-bx}}x\,dx = \ln\frac ba if a>0, b>0
    \int_0^\infty e^{-ax}\frac{\sin x}x\,dx = \arctan\frac1a if a>0
    \int_{-\infty}^\infty\frac{\cos x}{x^2+a^2}\,dx = \frac\pi ae^{-a} if a>0
    \int_{-\infty}^\infty\frac{x\sin x}{x^2+1}\,dx = \frac\pi e
    \int_0^\infty e^{-x^2-1/x^2}\,dx = \frac{\sqrt\pi}{2e^2}
    \int_{-\infty}^0\frac{dx}{e^x+e^{-x}} = \frac\pi4
    \int_0^\infty\left(\sum_{i=1}^na_i\right)\frac{\sin x}x\,dx = \frac\pi2\sum_{i=1}^na_i
    \int_0^{2\pi}\cos^{2n}x\,dx = 2\pi\binom{2n}n4^{-n} if n \ge 0
    \int_{-1}^1x^3e^{\cos x}\,dx = 0
    \int_0^\pi\frac{x\sin x}{1+\cos^2x}\,dx = \frac{\pi^2}4
  `;
  provesInTheEnd`
    \int_0^\infty\left(\frac x{e^x-1}+\frac{e^{-x}-e^{-2x}}x\right)dx = \frac{\pi^2}6+\ln2
    \int_{-\infty}^\infty\Phi(a+bx)\frac{e^{-x^2/2}}{\sqrt{2\pi}}\,dx = \Phi\left(\frac a{\sqrt{1+b^2}}\right)
    \int_0^{\pi/4}\ln(1+\tan x)\,dx = \frac{\pi\ln2}8
    \int_0^1\frac{\ln(1+x)}{1+x^2}\,dx = \frac{\pi\ln2}8
  `;
});

describe("repeated integrals", () => {
  proves`
    \int_0^1\int_0^x xy\,dy\,dx = \frac18
    \int_0^{2\pi}\int_0^\infty e^{-r^2}r\,dr\,d\theta = \pi
    \int_0^a\int_0^{b(1-x/a)}\int_0^{c(1-x/a-y/b)}1\,dz\,dy\,dx = \frac{abc}6 if a>0, b>0, c>0
    \int_{-1}^1\int_0^2|y-x^2|\,dy\,dx = \frac{46}{15}
    \int_0^1\int_0^1|x-y|\,dx\,dy = \frac13
    \int_0^1\int_0^1\frac{x^2-y^2}{(x^2+y^2)^2}\,dy\,dx = \frac\pi4
    \int_0^1\int_y^1e^{x^2}\,dx\,dy = \frac{e-1}2
  `;
  neverProves`
    \int_0^1\int_0^1\frac{x^2-y^2}{(x^2+y^2)^2}\,dx\,dy = \frac\pi4
  `;
});

describe("integrals that are not evaluated", () => {
  proves`
    \int\cos^2t\,dt = \frac t2+\frac{\sin2t}4+C
    \int\frac{dx}x = \ln|x|+C
    \int|x|\,dx = \frac{x^2}2\operatorname{sgn}(x)+C
    \int_{-1}^0f(|x|)\,dx+\int_0^1f(|x|)\,dx = \int_{-1}^0f(-x)\,dx+\int_0^1f(x)\,dx
    \int_0^qf(x)\,dx = qf(0)+\frac{q^2}2f'(0)+\int_0^q\frac{(x-q)^2}2f''(x)\,dx
    \int xe^x\,dx = xe^x-\int e^x\,dx
    \int_a^b(2f(x)+g(x))\,dx = 2\int_a^bf(t)\,dt+\int_a^bg(u)\,du
    \int_a^bf(x)\,dx+\int_b^cf(x)\,dx = \int_a^cf(x)\,dx
    \int_a^bf(x)\,dx = -\int_b^af(x)\,dx
    \int_0^1\left(e^{x^2}+2x\right)dx = \int_0^1e^{t^2}\,dt+1
    \int_a^{2a}\frac{e^x}x\,dx = \int_1^2\frac{e^{at}}t\,dt if a>0
    \int_{-a}^af(x^2)\,dx = 2\int_0^af(x^2)\,dx
    \int_{-\infty}^\infty e^{-\cosh x}\,dx = 2\int_0^\infty e^{-\cosh x}\,dx
    \int_a^b2f(2x)\,dx = \int_{2a}^{2b}f(u)\,du
    \int_0^1xf(x^2)\,dx = \frac12\int_0^1f(u)\,du
    \int_0^{\pi/2}f(\sin x)\,dx = \int_0^1\frac{f(u)}{\sqrt{1-u^2}}\,du
    \int_{-\infty}^\infty f(x-c)\,dx = \int_{-\infty}^\infty f(y)\,dy
    \int_0^1e^{x^2}\,dx = \int_0^1\frac{e^u}{2\sqrt u}\,du
    \int_a^bf(x)g'(x)\,dx = \left[f(x)g(x)\right]_a^b-\int_a^bf'(x)g(x)\,dx
    \int_0^1x^ne^x\,dx = e-n\int_0^1x^{n-1}e^x\,dx if n \ge 1
    \int_0^{\pi/4}\tan^nx\,dx = \frac1{n-1}-\int_0^{\pi/4}\tan^{n-2}x\,dx if n \ge 2
    \int_1^e(\ln x)^n\,dx = e-n\int_1^e(\ln x)^{n-1}\,dx if n \ge 1
    \int_2^x\frac{dt}{\ln t} = \frac x{\ln x}-\frac2{\ln2}+\int_2^x\frac{dt}{(\ln t)^2} if x>2
  `;
  neverProves`
    \int\cos^2t\,dt = \frac t2-\frac{\sin2t}4+C
    \int x\,dx = x if x = 1
    \int e^{-|x|}\,dx = -\operatorname{sgn}(x)e^{-|x|}+C
    \int1\,dx = x+\lfloor x\rfloor
    \int(-1)\,dx = \max(x,|x|)
    \int(-2)\,dx = \left||x|-x\right|
    \int_a^{2a}\frac{e^x}x\,dx = \int_1^2\frac{e^{at}}t\,dt if a \ge 0
    \int_{-1}^1f(x^2)\,dx = 0
    \int_{-a}^af(x)\,dx = 2\int_0^af(x)\,dx
    \int_a^bf(2x)\,dx = \int_{2a}^{2b}f(u)\,du
    \int_0^1f(x)g(x)\,dx = \int_0^1f(x)\,dx\cdot\int_0^1g(x)\,dx
  `;
});
