const COMMANDS =
  "αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda μmu µmu νnu ξxi " +
  "πpi ρrho σsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma " +
  "ΦPhi ΨPsi ΩOmega ℓell ℏhbar ≤le ⩽le ≥ge ⩾ge ≠ne ≈approx ≃approx ≡equiv ≔coloneqq ∼sim ∝propto ∈in ∉notin ⊂subset " +
  "⊆subseteq ∩cap ∪cup ∖setminus ∅emptyset ×times ·cdot ⋅cdot ∙cdot ÷div ±pm ∓mp ∞infty ∂partial ∇nabla ∑sum ∏prod " +
  "∫int ∬iint √sqrt →to ↦mapsto ⇒implies ⟹implies ⇔iff ⟺iff ∀forall ∧land ∨lor …ldots ⋯ldots ⌊lfloor ⌋rfloor " +
  "⌈lceil ⌉rceil ⟨langle ⟩rangle ‖| ∣mid ⊤top ≪ll ≫gg";

const SYMBOLS: ReadonlyMap<string, string> = new Map([
  ...COMMANDS.split(" ").map((entry): [string, string] => [entry[0], `\\${entry.slice(1)}`]),
  ...[..."ℕℤℚℝℂ𝔼"].map((letter, index): [string, string] => [letter, `\\mathbb{${"NZQRCE"[index]}}`]),
  ["−", "-"],
  ["–", "-"],
  ["∗", "*"],
  ["∕", "/"],
  ["′", "'"],
  ["’", "'"],
  ["″", "''"],
  ["°", "^\\circ"],
  ["∛", "\\sqrt[3]"],
]);

/** One character, or a run of raised or lowered ones. */
export const NON_ASCII = /([⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵀ]+)|([₀-₉₊₋ₐₑₓₕ-ₜᵢⱼ]+)|./suy;

/** The LaTeX for a match of `NON_ASCII`, or undefined where it has none. */
export function latexOfUnicode([whole, raised, lowered]: RegExpExecArray): string | undefined {
  const plain = whole.normalize("NFKC");
  if (raised || lowered) return `${raised ? "^" : "_"}{${plain}}`;
  if (/^\d+⁄\d+$/.test(plain)) return `\\frac{${plain.replace("⁄", "}{")}}`;
  if (/^[\s\u200b\u2061-\u2063]$/.test(whole)) return " ";
  return SYMBOLS.get(whole) ?? (plain === whole ? undefined : plain);
}
