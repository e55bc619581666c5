import { describeIdentities } from "./identity-files.ts";

describeIdentities(new URL("identities.txt", import.meta.url), ({ claim, algebra }) =>
  algebra.showEqual(claim.left, claim.right),
);
