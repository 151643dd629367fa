import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

interface Hash {
  update(data: string | Uint8Array): Hash;
  digest(): string;
}

/** SHA-256 in hexadecimal, which is all that hilo asks for. A browser's own has to be waited for, and needs HTTPS. */
export function createHash(): Hash {
  const state = sha256.create();
  const hash: Hash = {
    update(data) {
      state.update(typeof data === "string" ? new TextEncoder().encode(data) : data);
      return hash;
    },
    digest: () => bytesToHex(state.digest()),
  };
  return hash;
}
