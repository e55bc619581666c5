import { describe } from "vitest";
import { neverProves, proves } from "./support.ts";

describe("lengths", () => {
  proves`
    \operatorname{length}\{x : x^2<4\} = 4
    \operatorname{length}\{x : 1<|x|<3\} = 4
    \operatorname{length}\{x : \ln x<0\} = 1
    \operatorname{length}\{v : 0\le x\le a, 0\le v\le b, v>qx/a\} = b-\frac{qx}a if a>0, q>0, b\ge q, 0<x<a
    \operatorname{length}\{u : 0\le u\le a, 0\le y\le b, y>qu/a\} = \frac{ay}q if a>0, q>0, b\ge q, 0<y<q
    \operatorname{length}\{u : 0\le u\le a, 0\le y\le q^2, y>u^2\} = \sqrt y if 0<q\le a, 0<y<q^2
    \operatorname{length}\{v : 0\le v\le b, v<c\} = \min(b,c) if b>0, c>0
  `;
  neverProves`
    \operatorname{length}\{x : a<x<b\} = b-a
    \operatorname{length}\{x : x>0\} = 0
    \operatorname{length}\{x : -4<x<0, |x|-|a-x|<a\} = 4 if a\ge0
  `;
});

describe("areas", () => {
  proves`
    \operatorname{area}\{(u,v) : 0\le u\le a, 0\le v\le b, v>qu/a\} = \frac{a(2b-q)}2 if a>0, q>0, b\ge q
    \operatorname{area}\{(u,v) : 0\le u\le a, 0\le v\le b, v>qu/a\} = \frac{ab^2}{2q} if a>0, b>0, q>b
    \operatorname{area}\{(u,v) : 0\le u\le a, 0\le v\le q^2, v>u^2\} = \frac{2q^3}3 if 0<q\le a
    \operatorname{area}\{(u,v) : 0\le u\le a, 0\le v\le q^2, v<u^2\} = aq^2-\frac{2q^3}3 if 0<q\le a
    \operatorname{area}\{(u,v) : 0\le u\le 1, 0\le v\le 1, v>u^3\} = \frac34
    \operatorname{area}\{(x,y) : x^2+y^2\le r^2\} = \pi r^2 if r>0
    \operatorname{area}\{(x,y) : 1\le x^2+y^2\le4\} = 3\pi
    \operatorname{area}\{(x,y) : x^2<y<x+2\} = \frac92
    \operatorname{area}\{(x,y) : |x|+|y|\le1\} = 2
    \operatorname{area}\{(x,y) : x>0, 0<y<e^{-x}\} = 1
    \operatorname{area}\{(x,y) : 0\le y\le\sqrt{1-x^2}\} = \frac\pi2
  `;
  neverProves`
    \operatorname{area}\{(u,v) : 0\le u\le a, 0\le v\le b, v>qu/a\} = \frac{a(2b-q)}2 if a>0, q>0, b>0
    \operatorname{area}\{(x,y) : 0<x<1, y>x\} = 0
    \operatorname{area}\{(x,y) : x>1, 0<y<1/x\} = 0
  `;
});
