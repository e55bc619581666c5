// The English that bears on whether a formula is a claim. In the words around a formula, each inline one reads "X".

export const DENIAL =
  /\b(wrong(ly)?|incorrect(ly)?|false(ly)?\b(?![ -](pos|neg|al|disc))|fallac|mistake|erroneous|flaw|absurd|nonsens|invalid|na[iï]ve(ly)?\b(?! Bayes)|tempt|sloppy|bogus|not (true|correct|valid|the case|hold)|(cannot|can't|never|isn't|doesn't) (be )?(hold|true|right|correct)|(is|which's) impossible)/i;
/** Words that lead into a formula which the author does not vouch for. */
export const DISCLAIMER =
  /\b(disprove|(common|frequent|typical) errors?|(student|friend|classmate|colleague|someone|somebody)s? (\w+ )?(writes?|wrote|claims?|says?|thinks?|argues?)|(do|does|should|must|can) ?n[o']t (get|write|say|follow|mean|conclude)|not possible|sake of argument|guess|counter.?example|blindly|careless(ly)?|pretend(ing)?|not (claim|say|assert)ing|(do|does) ?n[o']t (give|confuse|claim|imply)|(be (nice|convenient)|(might|may) (hope|expect|think)))\b|["“`]proof["”']/i;
/** What would follow from something that is not so. */
export const COUNTERFACTUAL =
  /\b(had (we|you|one)|if (we|you|one) (had|could|were|tried)|would (have|be|get|find|give|conclude)|forg[eo]t\w*|beware)\b/i;
export const REBUTTAL =
  /^[\s,.]*(fails|is not|(explain|find|spot|identify|correct) (the|their|his|her) errors?\b(?! (bound|term|in (the|this) (approx|estim))))/i;
export const OPERATION =
  /(\b(times|twice|plus|minus)|(%|\b(percent|half|root|square|log|logarithm|derivative)) of)\s*$/i;
/** A sentence that has ended asks about the next formula only if it points to it. */
export const QUESTION = /\bwhether\b([^,.]*|[^,]*\b(following|this|these|below|true|holds?|correct)\b[^,]*)$/i;
export const CONTRADICTION = /\b(contradict|paradox)/i;
export const SYMMETRY = /\b(even|odd|periodic)\b|symmetr/i;
export const STIPULATION =
  /\b(let|set|setting|take|taking|choos|choice|namely|put|suppos|assum|defin|if|when|want|need|requir|solv|find|such that|satisf|must|equating|condition|where|meet|intersect|cross(es)?\b(?!.prod)|equilibri|conserv|balanc|continu(ity|ous)|look(ing)? for|seek|precisely|pythagor|similar triangles|multiplier|demand|obey|agree|coincid|indifferen|equidistant|fixed point|means\b(?! that))/gi;
export const WISH = /\b(want|wish|hop(e|ing)|look(ing)? for|seek|such that|an? function with)\b[^,]*$/i;
export const CONCLUSION = /\b(then|so|thus|hence|therefore|gives?|get|obtain|yields?|have|follows)\b/i;
export const OTHER_ARITHMETIC =
  /\b[pb]?mod(ulo|ular)?\b|\b(binary|octal|hexadecimal|boolean|finite field|floating.point|overflows?|concatenat\w+|on a clock|in base.(\d+|two|three|five|eight|sixteen))\b/i;
/** Structures in which sums and products follow other rules than those of numbers. */
export const OTHER_ALGEBRA =
  /\\mathbb\s*\{?(Z\}?\s*\/|[FZ]\}?_\{?[\dpqnm])|\bGF\b|\b(characteristic \$?(\d|two|p\b)|boolean (algebra|ring)|semirings?|semigroups?|monoids?|(non.?)?abelian|(dihedral|cyclic|symmetric|permutation|quotient|finite) (group|ring|field)|be an? (commutative )?(group|ring)\b(?! of)|quaternions?|pauli|commutation r\w+|not commute|anti.?commut\w+|non.?commut\w+|(exterior|grassmann|clifford|lie) algebra|ordinals|ideals|regular expressions?|cycles compose|binary operation)\b/i;
export const QUOTIENT = /[QRZ]\}?\s*\//;
export const OWN_OPERATION = /^\s*[a-z]\s*(\*|\\ast|\\star)\s*[a-z]\s*:?=/;
/** Words that tie symbols to each other without a formula. */
export const PROPERTY =
  /\b(idempotent|nilpotent|involution|orthogonal|orthonormal|perpendicular|uncorrelated|operators?|plus or minus one|roots? of unity|indifferen\w+|equidistant|(at|on) the (optimum|boundary|minimum|maximum)|steady.state|for (very )?large|binary (label|variable|outcome)s?|indicators?|commutators?|(along|on) (the|this|that|each|any) [^.,]{0,20}(axis|line|curve|circle|path|boundary|surface|sphere|edge))\b/i;
/** A statement in words, not in a formula, from which the sentence goes on to conclude. */
export const REASON =
  /\b(since|because|as)\b[^,]*\b(is|are|has|have|only|takes?|lies?)\b(?!\s*X)[^,]*,|\b(is|are|has|only|takes?|lies?)\b[^,.]+[,.]\s+(and )?((so|hence|thus|therefore|then|which)\b|and\s*$)|\b(assume|suppose)( that)?( [a-z]+){2}/i;
export const DESCRIPTION = /^\s*(is|be|denotes?|takes?)\s+[a-z]/;
export const ZERO_MEAN =
  /\b(zero.mean|(mean|expectation|average)s? (of |is |are )?(zero|\$?0\b)|(sums?|adds?( up)?|averages?) to zero|averages? out|unbiased|cent(e?red)\b(?! (at|on|a))|standardi[sz]ed|white noise)\b/i;
/** Words by which a covariance or an inner product is zero. */
export const UNRELATED = /\b(independent|uncorrelated|orthogonal|orthonormal|perpendicular)\b/i;
export const COMPLEX = /\b(complex|imaginary|conjugates?)\b/i;
export const SKEWNESS = /\b(skew|anti).?(symmetric|hermitian)/i;
/** Words that turn from one case, body or curve to its counterpart, whose equation often differs by just a sign. */
export const COUNTERPART =
  /\b(the other(?! (side|hand))|another|(for|on|in) the (second|left|right)(?!.(hand|side|term|equation|integral))|whereas|(by|in) contrast|conversely|instead|opposite|(upper|lower|top|bottom|left|right) (half|branch|part|piece)|(going|coming|moving|way) (up|down|back)|replacing X by|reflect\w*|mirror\w*|swap\w*|together with|(up|down)wards?)\b/i;
const INFERENCE =
  /\b(so|thus|hence|therefore|then|whence|consequently|since|because|i\.e|vice versa|in (other words|terms of)|(we|one) (\w+ )?(ha(ve|s)|finds?|sees?)|gets?|giving|yielding)\b/;
const POINTING_BACK = /\b(which|this|these|that|now|finally|also|again|above|last|previous|from (the|eq\w*))\b/;
const OUTCOME =
  /\b(obtain|arriv|follow(s|ed)|becom|lead(s|ing)|impl[iy]|reduc|result|equivalent|deduc|deriv[ei]|recall)|(^\W*|ing\b.*)\b(gives|yields)\b|X\s+(is|as)\s*$/;
const MANIPULATION =
  /\b((using|taking|add(ing)?)\b|rewrit|written|appl(y|ie)|substitut|subtract|plug|insert|eliminat|combin|rearrang|isolat|solv(e for|ing)|divid|multiply|expand|simplif|squaring|factor(i|ed)|cancel|collect|clearing|inverting|differentiating|integrating|algebra)/;
/** Words by which one formula is got from another. They are few, while the names of cases and objects are without end. */
export const WORKING = new RegExp(
  [INFERENCE, POINTING_BACK, OUTCOME, MANIPULATION].map(({ source }) => source).join("|"),
  "is",
);
/** Words that set up another situation, so that "then" and "we get" do not go on from the formula before them. */
export const NEW_SITUATION =
  /\b((?<!only )if(?! and only| (we|you|one)\b)|when(?! (we|you|one)\b)|suppos\w+|assum\w+|similarly|likewise|the same (argument|reasoning|calculation|way|at|for|with)|analogous\w*|while|otherwise)\b/i;
/** A sentence that opens by saying where or of what it speaks, as "For a square" and "At the top" do. */
export const SCENE =
  /^\W*(for|at|on|in|against|(in|out)side|above|below|beyond|during|under|near|along|between) (the|an?|its|their) (?!(\w+ )?(equation|formula|expression|identity|step|line|term|form|end|sake|moment)s?\b)/i;
export const OWN_CASE = /^[\s,]*(when|if|for)\s+[a-z]/;
export const SEVERAL = /\b(two|three|four|both|each|pair|system|cases|respectively|[a-z]{3,}s (are|have))\b/i;
export const LOCUS =
  /\b(line|curve|circle|ellipse|parabola|hyperbola|plane|surface|sphere|cone|cylinder|\w+oid|asymptote)s?( is| are| has equation)?[\s:]*(X[\s,]*(and\s*)?)*$/i;
export const METHOD =
  /\b(taylor|maclaurin|tangent line|(linear|quadratic|constant) approx|newton's method|euler's method|simpson|trapezoid|midpoint rule|riemann sum|partial sum|(two|three|four|five|few) terms|stirling)/i;
export const SOLUTION =
  /^[\s,.;]*(and |which |this )?(so|thus|hence|therefore|whence|gives|giving|yields|forces|implies|means)\b[^.]{0,30}$/i;
export const CONNECTIVE =
  /^[\s,.;]*(and )?(so|thus|hence|therefore|which (gives|yields|means)|giving|i\.e\.|that is)( that| we (get|have|find|obtain))?[\s,:]*$/i;
export const APPROXIMATION =
  /\b(neglect|ignor|dropping|(first|second|leading|lowest).order|small|approximat|estimate|up to|lineari[sz]|roughly|absorb|discard|omit)/i;
