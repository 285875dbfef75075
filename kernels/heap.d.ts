// The stub runtime has this, and AssemblyScript's own declarations leave it out.
declare namespace heap {
  export function reset(): void;
}
