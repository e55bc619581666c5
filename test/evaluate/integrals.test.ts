import { test } from "vitest";
import { expectNoValue, expectValue, tex } from "./read.ts";

test.each([
  [tex`\int_0^\infty \frac{x^{-0.4}}{(1+x)^{150.6}} dx`, tex`\Gamma(0.6)\Gamma(150)/\Gamma(150.6)`],
  [tex`\int_{-10^6}^{10^6} (1+\frac{1}{1+x^8}) dx`, tex`2000000+\frac{\pi/4}{\sin(\pi/8)}`],
  [tex`\int_0^\infty (e^{-x}+\frac{1}{1+(x-10^5)^8}) dx`, tex`1+\frac{\pi/4}{\sin(\pi/8)}`],
  [tex`\int_0^\infty e^{-x^2-10^4/x^2} dx`, tex`\sqrt\pi e^{-200}/2`],
  [tex`\int_0^{10^{17}} \min(1, 1/x^2) dx`, 2],
  [tex`\int_{-\infty}^\infty e^{-10^8 (x-7000)^2} dx`, tex`\sqrt{\pi}/10^4`],
  [tex`\int_0^{100} (1+e^{-10^6 (x-7)^2}) dx`, tex`100+\sqrt{\pi}/1000`],
  [tex`\int_{-\infty}^\infty \frac{10^{-6}}{10^{-12}+(x-500)^2} dx`, tex`\pi`],
  [tex`\int_0^1 e^{-10^9 x} dx`, "10^{-9}"],
  [tex`\int_0^\infty e^{-x/10^9} dx`, "10^9"],
  [tex`\int_0^\infty x^{50} e^{-x} dx`, "50!"],
  [tex`\int_0^\infty \frac{1}{x} e^{-(\ln x - 20)^2} dx`, tex`\sqrt\pi`],
  [tex`\int_0^1 x^{1000000} dx`, "1/1000001"],
  [tex`\int_0^1 x^{700}(1-x)^{300} dx`, tex`\frac{1}{1001 \binom{1000}{300}}`],
])("a narrow or far-off feature: %s", (latex, expected) => expectValue(latex, expected, 8));

test.each([
  [tex`\int_2^\infty \frac{dx}{x (\ln x)^2}`, tex`1/\ln 2`],
  [tex`\int_0^{1/2} \frac{dx}{x (\ln x)^2}`, tex`1/\ln 2`],
])("logarithmic convergence: %s", (latex, expected) => expectValue(latex, expected, 8));

test.each([
  [tex`\int_0^\infty \frac{\sin x}{x} dx`, tex`\pi/2`],
  [tex`\int_0^\infty \frac{\sin^2 x}{x^2} dx`, tex`\pi/2`],
  [tex`\int_0^\infty \frac{\sin x}{\sqrt x} dx`, tex`\sqrt{\pi/2}`],
  [tex`\int_0^\infty \cos(x^2) dx`, tex`\sqrt{\pi/8}`],
  [tex`\int_{-\infty}^\infty \frac{\cos 3x}{1+x^2} dx`, tex`\pi e^{-3}`],
  [tex`\int_0^\infty \frac{x \sin x}{1+x^2} dx`, tex`\pi/(2e)`],
  [tex`\int_0^\infty \frac{1-\cos x}{x^2} dx`, tex`\pi/2`],
  [tex`\int_0^\infty \frac{\sin 100x}{x} dx`, tex`\pi/2`],
  [tex`\int_0^\infty \frac{\sin (x/1000)}{x} dx`, tex`\pi/2`],
  [tex`\int_0^1 \sin(1/x) dx`, 0.5040670619069283],
  [tex`\int_0^\infty e^{-x/100} \sin x dx`, "1/(1+10^{-4})"],
  [tex`\int_0^{\pi} x \sin(1000 x) dx`, tex`-\pi/1000`],
  [tex`\int_0^\infty \frac{x}{\sinh x} dx`, tex`\pi^2/4`],
])("oscillation: %s", (latex, expected) => expectValue(latex, expected, 9));

test.each([
  [tex`\int_{-\infty}^{\infty}\frac{x^4}{\sqrt{2\pi}}e^{-x^2/2}\,dx`, 3],
  [tex`\int_0^\infty\frac{x^3}{e^x-1}\,dx`, tex`\pi^4/15`],
  [tex`\int_{-\infty}^\infty \frac{e^x}{(1+e^x)^2} dx`, 1],
  [tex`\int_{-\infty}^\infty \frac{x^2 e^{-x}}{(1+e^{-x})^2} dx`, tex`\pi^2/3`],
  [tex`\int_{-\infty}^\infty e^{-x-e^{-x}} dx`, 1],
  [tex`\int_1^\infty x^{-1.01} dx`, 100],
  [tex`\int_0^\infty \frac{\ln x}{1+x^2} dx`, 0],
  [tex`\int_0^\infty \frac{e^{-x}-e^{-2x}}{x} dx`, tex`\ln 2`],
  [tex`\int_0^\infty (\frac{1}{x} - \frac{1}{\sqrt{x^2+1}}) x^{1/2} dx`, 1.6944261695879526],
  [tex`\int_1^\infty (\frac1x - \frac{1}{x+1}) dx`, tex`\ln 2`],
  [tex`\int_{-\infty}^\infty \int_{-\infty}^\infty e^{-x^2-xy-y^2} dy dx`, tex`2\pi/\sqrt3`],
  [tex`\int_0^\infty \frac{dx}{(1+x)\sqrt x}`, tex`\pi`],
  [tex`\int_0^\infty (1-\Phi(x)) dx`, tex`1/\sqrt{2\pi}`],
])("an infinite range: %s", (latex, expected) => expectValue(latex, expected));

test.each([
  [tex`\int_0^1\sqrt{x+\frac1x-2}\,dx`, "4/3"],
  [tex`\int_0^2\sqrt{x+\frac1x-2}\,dx`, tex`\frac{8-2\sqrt2}{3}`],
  [tex`\int_0^1\ln(\Gamma(x))\cos(6\pi x)\,dx`, "1/12"],
  [tex`\int_0^1 x^{-0.99} dx`, 100],
  [tex`\int_0^1 x^{-0.9}(1-x)^{-0.8} dx`, tex`\Gamma(0.1)\Gamma(0.2)/\Gamma(0.3)`],
  [tex`\int_{-1}^1 \frac{dx}{\sqrt{1-x^2}}`, tex`\pi`],
  [tex`\int_0^1 \ln x \ln(1-x) dx`, tex`2-\pi^2/6`],
  [tex`\int_0^1 \frac{\ln x}{\sqrt{x}} dx`, -4],
  [tex`\int_0^1 \frac{\ln x}{1-x} dx`, tex`-\pi^2/6`],
  [tex`\int_0^{\pi/2} \ln(\sin x) dx`, tex`-\pi \ln(2)/2`],
  [tex`\int_0^{\pi/2} \sqrt{\tan x} dx`, tex`\pi/\sqrt2`],
  [tex`\int_0^3 \frac{dx}{\sqrt{|x-1|}}`, tex`2+2\sqrt2`],
  [tex`\int_0^3 (x-1)^{-2/3} dx`, tex`3+3 \cdot 2^{1/3}`],
  [tex`\int_0^{10} |\sin x| dx`, tex`7+\cos(10)`],
  [tex`\int_0^{10} \lfloor x \rfloor x dx`, 307.5],
  [tex`\int_0^1 \frac{dx}{\sqrt{x+10^{-10}}}`, tex`2\sqrt{1+10^{-10}}-2\cdot 10^{-5}`],
  [tex`\int_0^1 \int_0^1 |x-y| dx dy`, "1/3"],
  [tex`\int_0^1 x^x dx`, 0.7834305107121344],
  [tex`\int_3^1 x dx`, -4],
  [tex`\int_{-1}^1 \frac{\sin x}{x} dx`, 1.8921661407343662],
  [tex`\int_0^1 \frac{x-1}{\ln x} dx`, tex`\ln 2`],
])("a finite range, with kinks and singularities: %s", (latex, expected) => expectValue(latex, expected));

test.each([
  tex`\int_{-1}^1 \frac{dx}{x}`,
  tex`\int_{-1}^1 \frac{dx}{x^2}`,
  tex`\int_0^1 \frac{dx}{x}`,
  tex`\int_0^1 x^{-1.001} dx`,
  tex`\int_0^{\pi} \tan x dx`,
  tex`\int_0^{\pi/2} \tan x dx`,
  tex`\int_1^\infty \frac{dx}{x}`,
  tex`\int_2^\infty \frac{dx}{x \ln x}`,
  tex`\int_2^\infty \frac{dx}{x \sqrt{\ln x}}`,
  tex`\int_0^\infty \sin x dx`,
  tex`\int_0^\infty x \sin x dx`,
  tex`\int_1^\infty \frac{\sin^2 x}{x} dx`,
  tex`\int_1^\infty \frac{\sin x + 0.1}{\sqrt x} dx`,
  tex`\int_1^\infty (1+1/x)\sin x dx`,
  tex`\int_{-\infty}^\infty \frac{x}{1+x^2} dx`,
  tex`\int_1^\infty \frac{x^{10}}{x^{11}+1} dx`,
  tex`\int_1^\infty (\sqrt{x^2+1}-x) dx`,
  tex`\int_1^\infty \ln(1+1/x) dx`,
  tex`\int_1^\infty (1-\cos(1/\sqrt{x})) dx`,
  tex`\int_0^1 \frac{1-\cos x}{x^3} dx`,
  tex`\int_0^\infty (e^{-x}+10^{-20}) dx`,
  tex`\int_0^\infty e^{-x^2+x^3/100} dx`,
  tex`\int_0^2 \sqrt{1-x} dx`,
  tex`\int_0^1 \frac{dx}{\cos x - x}`,
  tex`\int_0^1 \frac{dx}{1-x}`,
])("divergent or undefined: %s", (latex) => expectNoValue(latex));

test("a peak narrower than the doubles around it has no value, rather than 0", () => {
  expectNoValue(tex`\int_{-\infty}^\infty e^{-10^{24} (x-10^6)^2} dx`);
});
