import { describe } from "vitest";
import { neverProves, proves } from "./support.ts";

describe("power series", () => {
  proves`
    \frac{d}{dx}\sum_{k=1}^\infty\frac{x^k}{k^3} = \sum_{k=1}^\infty\frac{x^{k-1}}{k^2} if -1<x<1
    \frac{d}{dx}\sum_{k=0}^\infty a_kx^k = \sum_{k=0}^\infty(k+1)a_{k+1}x^k
    \frac{d^2}{dx^2}\sum_{k=0}^\infty a_k(x-c)^k = \sum_{k=2}^\infty k(k-1)a_k(x-c)^{k-2}
    \int_0^x\sum_{k=0}^\infty a_kt^k\,dt = \sum_{k=0}^\infty\frac{a_kx^{k+1}}{k+1}
    \int_0^1\sum_{k=0}^\infty\frac{(-1)^kx^{2k}}{(2k+1)!}\,dx = \sum_{k=0}^\infty\frac{(-1)^k}{(2k+1)(2k+1)!}
    \int\sum_{k=0}^\infty a_kx^k\,dx = C+\sum_{k=0}^\infty\frac{a_k}{k+1}x^{k+1}
  `;
  neverProves`
    \frac{d}{dx}\sum_{k=0}^\infty a_kx^k = \sum_{k=1}^\infty a_kx^{k-1}
    \frac{d}{dx}\sum_{k=1}^\infty\frac{\sin(k^2x)}{k^2} = \sum_{k=1}^\infty\cos(k^2x)
    \frac{d}{dx}\sum_{k=0}^\infty k!\,x^k = \sum_{k=1}^\infty k\,k!\,x^{k-1}
    \int_0^2\sum_{k=0}^\infty x^k\,dx = \sum_{k=0}^\infty\frac{2^{k+1}}{k+1}
    \int_0^x\sum_{k=0}^\infty(-1)^k(k+1)t^k\,dt < \frac12 if 0<x \le 1
    \lim_{x\to0^+}\sum_{k=1}^\infty\frac{\sin(kx)}k = 0
  `;
});

describe("finite sums", () => {
  proves`
    \int_0^1\sum_{k=0}^na_kx^k\,dx = \sum_{k=0}^n\frac{a_k}{k+1}
    \int_{-\infty}^\infty x\sum_{k=1}^nw_ke^{-(x-c_k)^2}\,dx = \sqrt\pi\sum_{k=1}^nw_kc_k
    \lim_{x\to0}\sum_{k=1}^n\frac{\sin(a_kx)}x = \sum_{k=1}^na_k
    \ln\prod_{i=1}^n\frac{\lambda^{x_i}e^{-\lambda}}{x_i!} = \sum_{i=1}^n\left(x_i\ln\lambda-\lambda-\ln(x_i!)\right)
    \ln\prod_{i=1}^n\frac{a_i}{\Gamma(b_i)} = \sum_{i=1}^n\ln\frac{a_i}{\Gamma(b_i)}
    \sum_{i=1}^n\sum_{j=1}^ia_{ij} = \sum_{j=1}^n\sum_{i=j}^na_{ij}
    \sum_{i=1}^{n-1}\sum_{j=i+1}^na_{ij} = \sum_{j=2}^n\sum_{i=1}^{j-1}a_{ij}
  `;
  neverProves`
    \lim_{n\to\infty}\sum_{k=1}^n\frac{a_k}n = 0
    \ln\prod_{i=1}^na_i = \sum_{i=1}^n\ln a_i+\ln\prod_{i=1}^ma_i
    \sum_{i=1}^n\sum_{j=i}^na_{ij} = \sum_{j=1}^n\sum_{i=1}^{j-1}a_{ij}
    \sum_{i=1}^n\sum_{j=i}^1a_{ij} = a_{1,1}
  `;
});
