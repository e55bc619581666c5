import { describe, expect, it } from "vitest";
import { proveAny } from "../../src/exact/structures/prove.ts";
import { symbol } from "../../src/expr/build.ts";
import { problemOf } from "../order/problems.ts";

const r = String.raw;
const column = { kind: "array", shape: [symbol("n")] };
const square = { kind: "array", shape: [symbol("n"), symbol("n")] };
const types = new Map(Object.entries({ A: square, B: square, x: column, b: column }));
const proofOf = (line) => proveAny({ ...problemOf(line), types }, "quick");

describe("an operator on matrices of any size", () => {
  it.each([
    r`A x = \lambda x |- \nabla_x (x^\top A x) = 2 \lambda x`,
    r`A x = 0 |- \nabla_x (x^\top A x) = 0`,
    r`A x = t x |- \int_0^1 x^\top A x \, dt = \frac12 x^\top x`,
    r`A x = t x |- \frac{d}{dt} x^\top A x = x^\top x`,
    r`t > 0 |- \int_{-1}^1 x^\top (|t| A) x \, dt = 0`,
    r`\frac{d}{dt} \det(A + t B) = c |- c = 0`,
    r`\sum_{k=1}^3 \det(A + k B) = c |- c = 3 \det(A + k B)`,
    r`|- \nabla_x \sum_{i=1}^n x_i^2 = 0`,
    r`|- \nabla_x (x_1 + b^\top x) = b`,
    r`|- \nabla_x \det(A + x_1 B) = 0`,
    r`|- \frac{d}{d x_1} (x^\top x) = 0`,
  ])("does not prove %s", (line) => {
    expect(proofOf(line)).toBeUndefined();
  });

  it.each([
    r`A^\top = A, A x = \lambda x |- \nabla_x (x^\top A x) = 2 \lambda x`,
    r`A^\top A x = A^\top b |- \nabla_x \|A x - b\|^2 = 0`,
    r`\nabla_x \|A x - b\|^2 = 0 |- A^\top A x = A^\top b`,
    r`A^\top A = I |- \nabla_x \|A x\|^2 = 2 x`,
    r`A x = s x |- \int_0^1 t x^\top A x \, dt = \frac{s}{2} x^\top x`,
  ])("proves %s", (line) => {
    expect(proofOf(line)).toBeDefined();
  });
});

it("does not read alternatives between matrices as a contradiction", () => {
  expect(proofOf(r`A x = b \text{ or } B x = b |- A = B`)).toBeUndefined();
});
