// True claims in mathjs syntax, with holes. u, v, w take any expression; p, q a positive one;
// A, B, C a small positive integer. The right side of each can be evaluated without stepcheck.
const POSITIVE = ["a > 0", "b > 0"];
const COUNT = ["n \\in \\mathbb{N}", "n \\ge 1"];
const CHANCE = ["0 < r < 1"];

export const IDENTITIES = {
  algebra: [
    ["(u+v)^2 == u^2+2*u*v+v^2"],
    ["(u-v)*(u^2+u*v+v^2) == u^3-v^3"],
    ["(u+v+w)^2-(u-v-w)^2 == 4*u*(v+w)"],
    ["u/p+v/q == (u*q+v*p)/(p*q)"],
    ["1/p-1/(p+A) == A/(p*(p+A))"],
    ["(u/p)/(q/A) == A*u/(p*q)"],
    ["A*u^2+B*u == A*(u+B/(2*A))^2-B^2/(4*A)"],
    ["(x^2-A^2)^40/(x+A)^39 == (x-A)^40*(x+A)"],
  ],
  radical: [
    ["sqrt(p*q) == sqrt(p)*sqrt(q)"],
    ["sqrt(u^2*p) == abs(u)*sqrt(p)"],
    ["(sqrt(p)+sqrt(q))^2 == p+q+2*sqrt(p*q)"],
    ["A/(sqrt(p+A)+sqrt(p)) == sqrt(p+A)-sqrt(p)"],
    ["sqrt(A+B+2*sqrt(A*B)) == sqrt(A)+sqrt(B)"],
    ["max(u,v) == (u+v+abs(u-v))/2"],
    ["min(u,v)+max(u,v) == u+v"],
    ["abs(u*v)-abs(u) == abs(u)*(abs(v)-1)"],
    ["floor(x+A)+y == floor(x)+A+y"],
    ["p^(1/A)*p^(1/B) == p^((A+B)/(A*B))"],
  ],
  "exp-log": [
    ["exp(u)*exp(v) == exp(u+v)"],
    ["log(p^A/q) == A*log(p)-log(q)"],
    ["log(1+exp(u)) == u+log(1+exp(-u))"],
    ["p^x*q^x/p == exp(x*log(p*q)-log(p))"],
    ["exp(u)/(exp(u)+exp(v)) == 1/(1+exp(v-u))"],
    ["log(A*B^2*p) == log(A)+2*log(B)+log(p)"],
  ],
  trigonometric: [
    ["sin(u+v) == sin(u)*cos(v)+cos(u)*sin(v)"],
    ["cos(2*u) == 1-2*sin(u)^2"],
    ["sin(3*u) == 3*sin(u)-4*sin(u)^3"],
    ["cos(u)+cos(v) == 2*cos((u+v)/2)*cos((u-v)/2)"],
    ["cosh(u-v) == cosh(u)*cosh(v)-sinh(u)*sinh(v)"],
    ["atan(p) == pi/2-atan(1/p)"],
    ["cos(atan(u)) == 1/sqrt(1+u^2)"],
    ["sin(u+A*pi) == (-1)^A*sin(u)"],
  ],
  special: [
    ["gamma(p+2) == p*(p+1)*gamma(p)"],
    ["erf(-u)+v == v-erf(u)"],
    ["(n+2)!/n! == (n+1)*(n+2)", COUNT],
    ["combinations(n+2,2) == (n+1)*(n+2)/2", COUNT],
    ["gamma(a)*gamma(a+1/2) == 2^(1-2*a)*sqrt(pi)*gamma(2*a)", POSITIVE],
  ],
  derivative: [
    ["D(sin(A*x+y)*exp(B*x),x) == (A*cos(A*x+y)+B*sin(A*x+y))*exp(B*x)"],
    ["D(log(x^2+A)/B,x) == 2*x/(B*(x^2+A))"],
    ["D((A*x+y)/(x^2+B),x) == (A*B-A*x^2-2*x*y)/(x^2+B)^2"],
    ["D(atan(x/a)^A,x) == A*a*atan(x/a)^(A-1)/(a^2+x^2)", POSITIVE],
    ["D(D(exp(-A*x^2+B*y),x),x) == (4*A^2*x^2-2*A)*exp(-A*x^2+B*y)"],
    ["D(a^(A*a+B),a) == a^(A*a+B)*(A*log(a)+A+B/a)", POSITIVE],
  ],
  integral: [
    ["Integral(t^A+B*t,t,0,x) == x^(A+1)/(A+1)+B*x^2/2"],
    ["Integral(t^A*exp(-B*a*t),t,0,Infinity) == A!/(B*a)^(A+1)", POSITIVE],
    ["Integral(exp(-A*(t-x)^2)*(t+B),t,-Infinity,Infinity) == (x+B)*sqrt(pi/A)"],
    ["Integral(t*sin(A*t),t,0,x) == sin(A*x)/A^2-x*cos(A*x)/A"],
    ["Integral(1/((t+A)*(t+A+B)),t,0,a) == log((a+A)*(A+B)/(A*(a+A+B)))/B", POSITIVE],
    ["Integral(t^(A-1/2)*(1-t)^B,t,0,1) == gamma(A+1/2)*B!/gamma(A+B+3/2)"],
    ["Integral(C*abs(t-A),t,0,A+B) == C*(A^2+B^2)/2"],
    ["Integral(C/(A^2+t^2),t,0,Infinity) == C*pi/(2*A)"],
  ],
  limit: [
    ["Limit((A*t^2+x*t)/(B*t^2+C),t,Infinity) == A/B"],
    ["Limit((1-cos(A*x*t))/(B*t^2),t,0) == A^2*x^2/(2*B)"],
    ["Limit((1+x/(A*t))^(B*t),t,Infinity) == exp(B*x/A)"],
    ["Limit(sqrt(t^2+A*x*t+B)-t,t,Infinity) == A*x/2"],
    ["Limit((exp(A*t)-1-A*t)/(t*log(1+B*t)),t,0) == A^2/(2*B)"],
    ["Limit(log(exp(A*t)+t^B)/t+y,t,Infinity) == A+y"],
  ],
  sum: [
    ["Sum(A*k+B,k,1,n) == A*n*(n+1)/2+B*n", COUNT],
    ["Sum(C/((k+A)*(k+A+1)),k,1,n) == C/(A+1)-C/(n+A+1)", COUNT],
    ["Sum(A*r^(k+B),k,0,Infinity) == A*r^B/(1-r)", CHANCE],
    ["Sum((k+A)*x^k/k!,k,0,Infinity) == (x+A)*exp(x)"],
    ["Sum(combinations(n,k)*A^k*B^(n-k),k,0,n) == (A+B)^n", COUNT],
    ["Sum(A*k^2-B*k,k,0,n) == n*(n+1)*(2*A*n+A-3*B)/6", COUNT],
  ],
  inequality: [
    ["u^2+v^2 >= 2*u*v"],
    ["p+q >= 2*sqrt(p*q)"],
    ["exp(u) >= 1+u"],
    ["log(p) <= p-1"],
    ["abs(u+v) <= abs(u)+abs(v)"],
    ["p/(p+q) < 1"],
    ["A*a+B/a >= 2*sqrt(A*B)", POSITIVE],
  ],
};

/** Conclusions, each with its assumptions and its premise. */
export const STEPS = [
  ["z == (v-u)/p", [], "p*z+u == v"],
  ["z == log(q/p)/A", [], "p*exp(A*z) == q"],
  ["z == sqrt(p+A)-B", ["z > -B"], "(z+B)^2 == p+A"],
  ["z == p*q/(p+q)", [], "1/z == 1/p+1/q"],
  ["z == p^2-u", [], "sqrt(z+u) == p"],
];
