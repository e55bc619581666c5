// A seeded k-nearest-neighbour experiment, for further/5-nearest-neighbours.md. Load it with --functions.
// The classes are unit normals in the plane, centred at -SHIFT and SHIFT on the first axis.
const SHIFT = 1.324262;
const TRAINING_POINTS = 200;
const TEST_POINTS = 20_000;

/** @typedef {{ count: number, inFirstClass: number, columns: Float64Array[] }} Sample The first class comes first. */

/** Standard normals by Box and Muller, from Marsaglia's 32-bit xorshift. */
function normalsFrom(seed) {
  let state = Math.imul(seed, 0x9e3779b9);
  const uniform = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

/**
 * Each feature has its own seed, so that adding noise features leaves the others as they were.
 * @returns {Sample}
 */
function draw(seed, count, inFirstClass, noiseFeatures, noiseScale) {
  const columns = Array.from({ length: 2 + noiseFeatures }, (_, feature) => {
    const normal = normalsFrom(seed + feature);
    const centre = (index) => (feature > 0 ? 0 : index < inFirstClass ? -SHIFT : SHIFT);
    return new Float64Array(count).map((_, index) => centre(index) + (feature < 2 ? 1 : noiseScale) * normal());
  });
  return { count, inFirstClass, columns };
}

/** Divides each feature of both samples by its standard deviation in the training sample. */
function standardise(training, test) {
  training.columns.forEach((column, feature) => {
    const mean = column.reduce((sum, value) => sum + value) / column.length;
    const deviation = Math.sqrt(column.reduce((sum, value) => sum + (value - mean) ** 2, 0) / column.length);
    for (const { columns } of [training, test]) columns[feature] = columns[feature].map((value) => value / deviation);
  });
}

function squaredDistances(training, sample, point, distances) {
  distances.fill(0);
  for (let feature = 0; feature < training.columns.length; feature++) {
    const column = training.columns[feature];
    const coordinate = sample.columns[feature][point];
    for (let index = 0; index < column.length; index++) distances[index] += (column[index] - coordinate) ** 2;
  }
}

/** The value that would stand at `rank` after sorting, by Hoare's selection. Reorders `values`. */
function select(values, rank) {
  for (let low = 0, high = values.length - 1; low < high; ) {
    const pivot = values[rank];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const held = values[left];
      values[left++] = values[right];
      values[right--] = held;
    }
    if (right < rank) low = left;
    if (rank < left) high = right;
  }
  return values[rank];
}

/** With `k` odd, a class wins the vote when it is the first to have (k + 1) / 2 neighbours. */
function errorRate(k, training, sample) {
  const distances = new Float64Array(training.count);
  const classes = [distances.subarray(0, training.inFirstClass), distances.subarray(training.inFirstClass)];
  const rank = (k - 1) / 2;
  const reach = (own) => (rank < own.length ? select(own, rank) : Number.POSITIVE_INFINITY);
  let mistakes = 0;
  for (let point = 0; point < sample.count; point++) {
    squaredDistances(training, sample, point, distances);
    if (reach(classes[0]) < reach(classes[1]) !== point < sample.inFirstClass) mistakes++;
  }
  return mistakes / sample.count;
}

const results = new Map();

function experiment(design) {
  const { k, inFirstClass = 101, noiseFeatures = 0, noiseScale = 1, isStandardised, isOnTraining } = design;
  const isWithin = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;
  const isValid = k % 2 === 1 && [k, inFirstClass, noiseFeatures].every((value) => isWithin(value, TRAINING_POINTS));
  if (!isValid) return Number.NaN;
  const key = [k, inFirstClass, noiseFeatures, noiseScale, isStandardised, isOnTraining].join();
  if (!results.has(key)) {
    const training = draw(1000, TRAINING_POINTS, inFirstClass, noiseFeatures, noiseScale);
    const test = draw(2000, TEST_POINTS, TEST_POINTS / 2, noiseFeatures, noiseScale);
    if (isStandardised) standardise(training, test);
    results.set(key, errorRate(k, training, isOnTraining ? training : test));
  }
  return results.get(key);
}

export const trainingError = (k) => experiment({ k, isOnTraining: true });
export const testError = (k) => experiment({ k });
export const splitError = (k, inFirstClass) => experiment({ k, inFirstClass });
export const noisyError = (k, noiseFeatures, noiseScale) => experiment({ k, noiseFeatures, noiseScale });
export const standardisedError = (k, noiseFeatures, noiseScale) =>
  experiment({ k, noiseFeatures, noiseScale, isStandardised: true });
