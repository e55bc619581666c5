import { describe } from "vitest";
import { neverProves, proves } from "./support.ts";

describe("derivatives", () => {
  proves`
    \frac{d}{dx}x^x = x^x(\ln x+1) if x>0
    \frac{d}{dx}|x| = \frac x{|x|}
    \frac{d}{dx}\left(x|x|\right) = 2|x|
    \frac{d}{dx}\left(x\sqrt x\right) = \frac32\sqrt x if x \ge 0
    \frac{d^{10}}{dx^{10}}\left(xe^x\right) = (x+10)e^x
    \frac{d^6}{dx^6}\frac1{1-x} = \frac{720}{(1-x)^7}
    \frac{\partial^2}{\partial x\,\partial y}\left(x^2y^3\right) = 6xy^2
    \frac{\partial}{\partial t}\left(\frac{e^{-x^2/(4Dt)}}{\sqrt t}\right) = D\frac{\partial^2}{\partial x^2}\left(\frac{e^{-x^2/(4Dt)}}{\sqrt t}\right)
    \frac{d^2}{dx^2}\left(f(x)g(x)\right) = f''(x)g(x)+2f'(x)g'(x)+f(x)g''(x)
    \frac{d}{dx}\int_0^{x^2}e^{t^2}\,dt = 2xe^{x^4}
    \frac{d}{dx}\int_x^{2x}\frac{\sin t}t\,dt = \frac{\sin2x-\sin x}x if x>0
    \frac{d}{da}\int_0^1f(ax)\,dx = \int_0^1xf'(ax)\,dx
    \frac{d}{da}\int_1^2\frac{e^{ax}}x\,dx = \frac{e^{2a}-e^a}a
    \frac{d}{d\mu}\sum_{i=1}^n(x_i-\mu)^2 = -2\sum_{i=1}^n(x_i-\mu)
    \left.\frac{d}{dx}\sin x\right|_{x=0} = 1
    \left.\frac{d}{dx}\left(x|x|\right)\right|_{x=0} = 0
    \left.\frac{d}{dx}\begin{cases}x^2\sin(1/x)&x\ne0\\0&x=0\end{cases}\right|_{x=0} = 0
    \frac{d}{dx}\sqrt x > 0 if x>0
    \frac{d}{dx}|ax+b| = a\operatorname{sign}(ax+b)
    \frac{d}{dx}\left(x\sqrt{1-x^2}+\arcsin x\right) = 2\sqrt{1-x^2} if 0 \le x \le 1
    \frac{d}{dx}\max(x,|x|) = 1 if x>0
    \frac{d}{dx}a^x \le 0 if x>0, 0 \le a < 1
    \frac{d}{dw}\sum_{i=1}^n a_i^w = \sum_{i=1}^n a_i^w\ln a_i
  `;
  neverProves`
    \left.\frac{d}{dx}|x|\right|_{x=0} = 0
    \left.\frac{d}{dx}\left(x|x|\right)\right|_{x=0} = 5
    \frac{d}{dx}\left(x|x|\right) > 0
    \frac{d}{dx}\left(x|x|\right) = 5 if x = 0
    \frac{d}{dx}x^2 = 0 if x = 1
    \frac{d}{dx}\max(x,|x|) = -1
    \frac{d}{dx}\left||x|-x\right| = -2
    \frac{d}{dx}|nx| \ge 1 if x>0
    \frac{d}{dx}|x|^3 = 5 if x \ge 0, x \le 0
    \frac{d}{dx}|x|^3 \ge 3 if x^2(x-1) \ge 0
    \frac{d}{dx}a^x < 0 if x>0, 0 \le a < 1
    \frac{d}{dx}a^x \ge 1 if x>1, a \ge 0, a^2 \ge 3a
    \frac{d}{dx}\left(x+\operatorname{sign}(|x|-x)\right) \ge 1+x
    \frac{d}{dx}\begin{cases}x&|x|=x\\2x&\text{otherwise}\end{cases} = 2
    x^2\frac{d}{dx}\int_0^x\frac t{\arctan t}\,dt > 0
    \left.\frac{d}{dx}\prod_{i=1}^n\sin(xa_i)\right|_{x=0} = 0 if n \ge 1
    \left.\frac{d}{dx}x^n\right|_{x=0} = 5 if n \ge 0, n \le 0
    \frac{dy}{dx} = 0
    \frac{d}{da}\int_0^\infty\frac{\sin(ax)}x\,dx = 1 if a>0
  `;
});

describe("extrema", () => {
  proves`
    \min_{x\in[0,3]}\left(x^2-2x\right) = -1
    \max_{x\in[-2,3]}\left(x^3-3x\right) = 18
    \arg\max_{x\in[0,5]}xe^{-x} = 1
    \max_{p\in[0,1]}p(1-p) = \frac14
    \arg\min_{x\in[0,1]}|x-a| = a if 0<a<1
    \arg\min_{t\in[-6,6]}\left(0.7\,\Phi(-t-1.25)+0.3\,\Phi(t-1.25)\right) = 0.4\ln\frac73
  `;
  neverProves`
    \arg\min_{x\in[-2,2]}\left(x^2-1\right)^2 = 1
    \min_{x\in[0,1]}(x-a)^2 = 0
    \max_{x\in[-2,3]}\left(x^3-3x\right) = 2
  `;
});
