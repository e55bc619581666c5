import { test } from "vitest";
import { expectNoValue, expectValue, tex } from "./read.ts";

const area = (condition) => tex`\operatorname{area}\{(x, y) : ${condition}\}`;

test.each(["x>0, y>0", "x>1, 0<y<1/x"])("an infinite area: %s", (latex) => expectNoValue(area(latex)));

test.each([
  [
    tex`0<x<1, 0<y<1, (y-1/4-x/2)(\operatorname{length}\{u: 0<u<1, y>1/4+u/2\}\operatorname{length}\{v: 1/4+x/2<v<1\}-\operatorname{length}\{u: 0<u<1, y<1/4+u/2\}\operatorname{length}\{v: 0<v<1/4+x/2\})<0`,
    "1/16",
  ],
])("its own inequality uses lengths: %s", (latex, expected) => expectValue(area(latex), expected));

test.each([
  ["1<x^2+y^2<1+10^{-9}", tex`\pi 10^{-9}`],
  ["(x-10^6)^2+(y+10^5)^2<10^{-6}", tex`\pi 10^{-6}`],
  ["(x-1000)^2+(y-1000)^2<10^{-12}", tex`\pi 10^{-12}`],
  ["x^2-2000x+y^2+10^6<10^{-4}", tex`\pi 10^{-4}`],
  ["0<x<1, x<y<x+10^{-9}", "10^{-9}"],
  [tex`0<x<3, |y-\sin x|<10^{-12}`, tex`6 \cdot 10^{-12}`],
  ["((x-500)^2+(y-300)^2)^2<10^{-4}((x-500)^2-(y-300)^2)", "10^{-4}"],
  ["(x^2+y^2-1)((x-100)^2+y^2-10^{-4})<0", tex`\pi(1+10^{-4})`],
  ["0<y<e^{-(x-1000)^2}", tex`\sqrt\pi`],
  ["e^{(x-50)^2+y^2}+(x-50)^2+y^2<e^{0.0001}+0.0001", tex`\pi/10^4`],
  ["(x-10^{20})^2+(y-3)^2<10^{-6}", tex`\pi/10^6`],
  ["(x-0.1)^2+(y-0.7)^2<10^{-24}", tex`\pi/10^{24}`],
  ["0<y<1, 0<x-y<10^{-20}", "10^{-20}"],
  ["(x-1000)^2+(y-1000)^2<10^{-8}, y>x", tex`\pi/(2 \cdot 10^8)`],
  ["(x-1000)^4+(y-1000)^4<10^{-16}", tex`10^{-8}\Gamma(1/4)^2/(2\sqrt\pi)`],
  ["0<x<1, x^2<y<x^2+10^{-10}x", "10^{-10}/2"],
  ["x^2+y^2<1, y>1-10^{-8}", tex`\frac{4\sqrt2}{3}10^{-12}(1-0.15 \cdot 10^{-8})`],
  ["1<x^4+y^4<1+10^{-8}", tex`\frac{\Gamma(1/4)^2}{2\sqrt\pi}(10^{-8}/2-10^{-16}/8)`],
])("thin, tiny or far off: %s", (latex, expected) => expectValue(area(latex), expected));

test.each([
  ["0<y<e^{-x^2}", tex`\sqrt\pi`],
  ["x>1, 0<y<1/x^2", 1],
  ["x>1, y>0, x^2y<1", 1],
  [tex`0<x<1, 0<y<1/\sqrt x`, 2],
  ["|y|(1+x^2)<1", tex`2\pi`],
  ["x>0, y>0, x^2 y<1, x y^2<1", 3],
  ["x>0, y>0, x^2 y<1, x y^{1/2}<1, y<1", 2],
  [tex`0<y<0.7e^{-(x+1.25)^2/2}/\sqrt{2\pi}, y<0.3e^{-(x-1.25)^2/2}/\sqrt{2\pi}`, 0.09356544285297894],
])("unbounded: %s", (latex, expected) => expectValue(area(latex), expected));

test.each([
  ["x^2+y^2<1", tex`\pi`],
  ["1<x^2+y^2<4", tex`3\pi`],
  ["x^2+y^2<1, (x-1)^2+y^2<1", tex`2\pi/3-\sqrt3/2`],
  ["x^2+xy+y^2<1", tex`2\pi/\sqrt3`],
  ["|x|+|y|<1", 2],
  [tex`\max(|x|,|y|)<1`, 4],
  ["|x|^{2/3}+|y|^{2/3}<1", tex`3\pi/8`],
  ["x^{2/3}+y^{2/3}<1", tex`3\pi/8`],
  [tex`\sqrt x+\sqrt y<1`, "1/6"],
  ["y^2<x^3, x<1", "4/5"],
  ["y^2<x^2(1-x^2)", "4/3"],
  ["x^4+y^4<1", tex`\Gamma(1/4)^2/(2\sqrt\pi)`],
  ["(x^2+y^2)^2<x^2-y^2", 1],
  ["x^3+y^3<3xy, x>0, y>0", "3/2"],
  ["(x^2+y^2-x)^2<x^2+y^2", tex`3\pi/2`],
  ["(x^2+y^2-1)^3<x^2y^3", 3.6619727258182735],
  ["x^3-x<y<0, x>0", "1/4"],
  ["y^3-y<x<0, y>0", "1/4"],
  ["0<x<2, 0<y<2, xy<1", tex`1+\ln 4`],
  ["0<x<2, 0<y<2, x/y+y/x<5/2", 2],
  [tex`0<x<20, 0<y<\sin x`, tex`7-\cos 20`],
  [tex`x^2+y^2<4, y>\sin x`, tex`2\pi`],
  ["e^{x^2+y^2}+x^2+y^2<e+1", tex`\pi`],
  [tex`0<x<5, 0<y<\lfloor x \rfloor`, 10],
  ["x^2+y^2<-1", 0],
  ["x^4+y^4+xy<1, (x-3)^4+y^4+y<1", 0],
  ["x^2+y^2<1, y>0x-2", tex`\pi`],
  ["0<x<1, 0<y<1, y>0x+1/4", 0.75],
  ["x=y, 0<x<1", 0],
  ["0<x<1, 0<y<x^{10}", "1/11"],
  ["x^2+y^2<1, (x-0.5)^2+y^2>0.25", tex`3\pi/4`],
])("bounded: %s", (latex, expected) => expectValue(area(latex), expected));

test.each([
  [tex`\operatorname{length}\{x: x^3-x<0, x>-5\}`, 5],
  [tex`\operatorname{length}\{x: 0<x<1000\pi, \sin x>1/2\}`, tex`1000\pi/3`],
  [tex`\operatorname{length}\{x: e^x<x^3\}`, "4.536403654973528-1.857183860207835"],
  [tex`\operatorname{length}\{x: (x-1)/(x-3)<0\}`, 2],
  [tex`\operatorname{length}\{x: x+1/x<3, x>0\}`, tex`\sqrt5`],
  [tex`\operatorname{length}\{x: |x-10^9|<10^{-6}\}`, "2/10^6"],
])("length: %s", (latex, expected) => expectValue(latex, expected));

test.each([tex`\operatorname{length}\{x: x>0, \sin x>1/2\}`])("an infinite length: %s", (latex) =>
  expectNoValue(latex),
);
