export const LESSON = String.raw`# Discs and fractions

Two fractions over one denominator, for $x > 1$:

<!-- stepcheck
let f = \frac{1}{x - 1}
claim if x > 1
-->
$$ f - \frac{1}{x + 1} = \frac{2}{x^2 - 1} \tag{1} $$

<!-- stepcheck: from (1) if x > 1 -->
$$ (x^2 - 1) f = x + 1 \tag{2} $$

A slip:

<!-- stepcheck: claim -->
$$ (y - 1)^2 = y^2 + 2y + 1 $$

<!-- stepcheck
let D = \{ (u, v) : u^2 + v^2 < r^2 \}
check \sqrt{16} = 4
figure plot u \in [-2, 2], v \in [-2, 2] "A disc of radius $r$."
figure slider r = 1, 0.5 \le r \le 2 "radius"
figure area D "disc"
-->
`;

const SCRIPT = "<script>window.hit = 1</script>";
const IMAGE = "<img src=https://example.invalid/a.png onerror=window.hit=1>";

/** Markup wherever a document has text. */
export const MARKUP = String.raw`# Heading ${IMAGE} [link](javascript:window.hit=1)

${SCRIPT}

Prose ${IMAGE} <a href="javascript:window.hit=1">raw</a> [link](javascript:window.hit=1) <javascript:window.hit=1>
[entity](&#106;avascript:window.hit=1) [titled](https://example.invalid "$a = a$") ![image](https://example.invalid/b.png)

<iframe src="https://example.invalid"></iframe><style>body { display: none }</style>

<!-- stepcheck
name "><img src=x onerror=window.hit=1>
skip </section>${SCRIPT}
-->
$$ x = \text{</span>${SCRIPT}} $$

$$ \href{javascript:window.hit=1}{x} = \includegraphics{https://example.invalid/c.png} \htmlStyle{color:red}{y} \htmlClass{changed}{z} \tag{${IMAGE}} $$

<!-- stepcheck
figure plot x \in [0, 1], y \in [0, 1] "</figure>${SCRIPT}"
figure slider a = 1, 0 \le a \le 2 "" onfocus="window.hit=1"
figure curve y = a x "${IMAGE}"
-->
`;
